"""A node that Karpenter has to replace cannot go. That is about the present, so no write is ever asked about it."""

from collections.abc import Sequence

from webhook.checks.base.check import Check, CheckDoc
from webhook.checks.base.finding import Finding
from webhook.diagnosis.disruptions import Blockage
from webhook.model.karpenter import NodeClaim
from webhook.model.labelled import Labelled

_DOC = CheckDoc(
    "Karpenter cannot replace a node",
    "Karpenter has marked a node as drifted, or is deleting it because it has expired or was told to, and "
    "something holds it: a PodDisruptionBudget that allows no eviction, `karpenter.sh/do-not-disrupt` on a pod or "
    "on the node, a NodePool's budget of 0 nodes, or a pod that no pool would take again. The finding is on what "
    "holds the node. `audit` and the background audit report it, and `audit -A` adds those on nodes and "
    "NodePools. It is a note if the annotated pod runs to completion. A `terminationGracePeriod` overrides "
    "PodDisruptionBudgets and the annotations of pods.",
    "Open the budget, remove the annotation, or let a NodePool take the pod, as it says.",
)


def finding_for(blockages: Sequence[Blockage], now: float) -> Finding:
    """Returns the one finding for all the nodes that one thing holds. It names a deleted one first."""
    _, claim, cause, topic, _ = min(blockages, key=lambda each: (not each.claim.deleted, each.claim.node))
    nodes = len({each.claim.node for each in blockages})
    state = "drifted" if not claim.deleted else "expired" if claim.expires <= now else "deleted"
    return Finding(
        check=CHECK.id,
        outcome=f'Karpenter cannot remove {state} Node "{claim.node}"{f" and {nodes - 1} more" * (nodes > 1)}',
        cause=cause,
        topic=topic,
        magnitude=nodes,
        note=all(each.passing for each in blockages),
    )


CHECK = Check(id="disruption-blocked", doc=_DOC, applies_to=Labelled, reads=(NodeClaim,))
CHECKS = [CHECK]

"""As much of a cluster as could be read at one time."""

import msgspec
from msgspec.structs import replace

from webhook.checks import pods_rejected, quota_exceeded, rollout_blocked
from webhook.checks.omissions import PLACEMENT
from webhook.checks.registry import EXPLAINED
from webhook.cluster.index import Cluster
from webhook.forecast.demand import Assumptions
from webhook.kube.resources import RESOURCES
from webhook.manifests.release import Key
from webhook.model import admission, autoscalers, gates, storage
from webhook.model.devices import DeviceClass
from webhook.model.labelled import Labelled
from webhook.model.node import Node
from webhook.model.wire import Record
from webhook.policy.schema import Policy
from webhook.policy.scope import Scope, scope_of
from webhook.survey.results import Gap

# Kinds without which a forecast is still an upper bound, and the checks that then see less.
OPTIONAL: dict[type[Record], tuple[str, ...]] = {
    Node: PLACEMENT,
    gates.Quota: (quota_exceeded.ID, rollout_blocked.ID),
    gates.LimitRange: (pods_rejected.ID, quota_exceeded.ID),
    gates.ServiceAccount: (pods_rejected.ID,),
    gates.PriorityClass: (pods_rejected.ID,),
    gates.RuntimeClass: (pods_rejected.ID,),
    storage.Volume: PLACEMENT,
    storage.StorageClass: PLACEMENT,
    autoscalers.AutoscalerStatus: PLACEMENT,
    autoscalers.APIService: (),
    storage.Driver: (),
    DeviceClass: (),
    **dict.fromkeys((*admission.MUTATING, *admission.VALIDATING), ()),
    gates.Namespace: (),
}


class Snapshot(msgspec.Struct):
    cluster: Cluster = msgspec.field(default_factory=Cluster)
    # Those of which it holds everything; None for all.
    namespaces: frozenset[str] | None = None
    scalable: dict[tuple[str, str], bool] = {}
    # It holds the nodes, and every pod that takes room on them.
    knows_nodes: bool = False
    # The JSON of the objects that were asked for.
    kept: dict[Key, bytes] = {}
    gaps: list[Gap] = []

    def scope(self, policy: Policy, record: Labelled) -> Scope:
        return scope_of(policy, record, self.cluster.named(gates.Namespace).get(record.namespace))

    def assumptions(self, scope: Scope) -> Assumptions:
        return replace(scope.assumptions, knows_nodes=self.knows_nodes)


def forbidden_gaps(cluster: Cluster) -> list[Gap]:
    kinds = [kind for kind, checks in OPTIONAL.items() if checks and kind in cluster.partial]
    checks = tuple(check for check in EXPLAINED if any(check in OPTIONAL[kind] for kind in kinds))
    names = [RESOURCES[kind].plural for kind in kinds]
    return [Gap(checks, f"you may not list {', '.join(names)}")] if kinds else []


def offline() -> Snapshot:
    """The manifests' own quotas, LimitRanges and mutators are taken for all that their namespaces have."""
    snapshot = Snapshot()
    snapshot.cluster.partial.update(OPTIONAL, [storage.Claim])
    snapshot.cluster.partial.difference_update((gates.LimitRange, gates.Namespace, *admission.MUTATING))
    needs = "offline, there are no nodes, running pods, or quotas and classes beyond these files"
    on_their_own = ("pdb-overlap", "pdb-unsupported-owner", "pdb-blocks-eviction", "pdb-selects-nothing")
    snapshot.gaps = [Gap(tuple(check for check in EXPLAINED if check not in on_their_own), needs)]
    return snapshot

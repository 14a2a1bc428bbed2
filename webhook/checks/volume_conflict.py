"""Replicas on several nodes share a claim that attaches to only one."""

from collections.abc import Iterator

from webhook.checks.base.check import CheckDoc, StateCheck
from webhook.checks.base.finding import Finding
from webhook.checks.base.target import Target
from webhook.forecast.causes import Basis
from webhook.forecast.workloads.shared_claims import claim_conflict
from webhook.model.storage import CSIDriver, PersistentVolume, PersistentVolumeClaim, StorageClass
from webhook.model.workloads.owner import PodOwner

_DOC = CheckDoc(
    "Replicas on several nodes share a single-node volume",
    "The replicas share a ReadWriteOnce claim whose volume is attached to a node, and anti-affinity, a host port, "
    "a spread or their size keeps them from sharing that node; or they have been placed on several. The others "
    "then wait for ever with a Multi-Attach error.",
    "Use a ReadWriteMany claim, give each pod its own claim in a StatefulSet, or run one replica.",
)


def _run(target: Target) -> Iterator[Finding]:
    workload = target.workload
    if workload.template.spec.claims and (conflict := claim_conflict(target.demand, target.cluster)):
        most, cause = conflict
        of_all = f"of {workload.replicas} {'pods' if workload.runs_on_each_node else 'replicas'}"
        yield Finding(
            outcome=f"{'at most' if Basis.CHOICE in cause.basis else 'only'} {most} {of_all} can run",
            further_outcome=f"a further limit stops {workload.replicas - most} {of_all}",
            cause=cause,
            magnitude=workload.replicas - most,
        )


CHECKS = [
    StateCheck(
        id="volume-conflict",
        doc=_DOC,
        applies_to=PodOwner,
        reads=(PersistentVolumeClaim, PersistentVolume, StorageClass, CSIDriver),
        run=_run,
        caused_by_others=False,
    ),
]

"""As much of a cluster as could be read at one time."""

from collections.abc import Sequence

import msgspec

from webhook.checks.base.change import Change
from webhook.checks.base.check import ScenarioCheck, StateCheck
from webhook.checks.registry import ids_where, reading_any
from webhook.cluster.index import Cluster
from webhook.cluster.overlay import Overlay
from webhook.cluster.view import ClusterView
from webhook.forecast.controllers.crash_loops import mark_crash_loops
from webhook.kube.resources import RESOURCES, SURROUNDINGS
from webhook.model import admission, admission_objects, autoscalers, storage
from webhook.model.cluster_autoscaler import AutoscalerStatus
from webhook.model.devices import DeviceClass
from webhook.model.karpenter import NodePool
from webhook.model.labelled import Labelled
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.wire import Record, Reference
from webhook.model.workloads.kinds import CUSTOM_OWNERS, POD_OWNERS
from webhook.pipeline.question import Question
from webhook.pipeline.report import Skipped

PODS_AND_OWNERS: tuple[type[Record], ...] = (Pod, *POD_OWNERS)

# Kinds without which a forecast is still an upper bound.
OPTIONAL: tuple[type[Record], ...] = (
    *(Node, admission_objects.ResourceQuota, admission_objects.LimitRange, admission_objects.ServiceAccount),
    *(admission_objects.PriorityClass, admission_objects.RuntimeClass, admission_objects.Namespace),
    *(storage.PersistentVolume, storage.StorageClass, storage.CSIDriver, DeviceClass),
    *(AutoscalerStatus, autoscalers.APIService, *admission.MUTATING, *admission.VALIDATING),
    NodePool,
    *CUSTOM_OWNERS,
    *SURROUNDINGS,
)
_OFFLINE = (
    "--offline: the files' workloads were judged against their own budgets, HPAs, quotas, LimitRanges and Pod "
    "Security levels. Nodes, running pods and the cluster's own objects were not read"
)


class Snapshot(msgspec.Struct):
    cluster: Cluster = msgspec.field(default_factory=Cluster)
    # Those of which it holds everything; None for all.
    namespaces: frozenset[str] | None = None
    # It holds the nodes, and every pod that takes room on them.
    knows_nodes: bool = False
    # The JSON of the objects that were asked for.
    kept: dict[Reference, bytes] = {}
    skipped: list[Skipped] = []
    # How its Source says that a kind cannot be had.
    lacks: str = ""

    def question(
        self,
        cluster: ClusterView,
        now: float,
        changes: Sequence[Change] = (),
        targets: Sequence[Labelled] = (),
    ) -> Question:
        """Returns a person's question about the snapshot's cluster, or about an overlay on it."""
        return Question(
            cluster=cluster,
            now=now,
            changes=changes,
            targets=targets,
            asked_by_person=True,
            knows_nodes=self.knows_nodes,
        )

    def between_crashes(self, now: float, cluster: ClusterView | None = None) -> Overlay:
        """Returns its cluster, or an overlay on that, with each crash-looping pod unready."""
        overlay = Overlay(cluster or self.cluster)
        for namespace in self.cluster.namespaces(Pod):
            mark_crash_loops(overlay, self.cluster.seen(Pod, namespace).values(), now)
        return overlay


def skipped_as_forbidden(cluster: ClusterView, lacks: str) -> list[Skipped]:
    # Admission policies are only looked at to say that pods were not tried against them.
    kinds = [k for k in OPTIONAL if k in cluster.partial and k not in admission.VALIDATING and reading_any(k)]
    kinds[:0] = (kind for kind in RESOURCES if kind in cluster.partial and kind not in OPTIONAL)
    checks = reading_any(*kinds)
    names = [RESOURCES[kind].plural for kind in kinds]
    return [Skipped(checks, f"{lacks} {', '.join(names)}")] if kinds else []


def offline() -> Snapshot:
    """Returns an empty snapshot, in which the manifests are assumed to hold every quota, LimitRange and mutator."""
    snapshot = Snapshot()
    snapshot.cluster.partial.update(OPTIONAL, [storage.PersistentVolumeClaim])
    snapshot.cluster.partial.difference_update(
        (admission_objects.LimitRange, admission_objects.Namespace, *admission.MUTATING)
    )
    checks = ids_where(
        lambda check: not isinstance(check, StateCheck | ScenarioCheck) or check.id in reading_any(Pod)
    )
    snapshot.skipped = [Skipped(checks, _OFFLINE)]
    return snapshot

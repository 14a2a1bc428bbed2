"""All that the filters need to know of a pod, and that no other pod can change."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import chain

import msgspec
from msgspec.structs import replace

from webhook.cluster.view import ClusterView
from webhook.forecast.causes import Cause
from webhook.forecast.creation.new_pod import NewPod
from webhook.forecast.scheduler.confinement import Rule, contradiction, fixed_labels, rules_of
from webhook.forecast.scheduler.plugins.attachments import VolumeLimits
from webhook.forecast.scheduler.plugins.capacity import capacities_for
from webhook.forecast.scheduler.plugins.devices import as_nodes_count
from webhook.forecast.scheduler.plugins.node_fit import NodeFit
from webhook.forecast.scheduler.plugins.obstacles import Obstacle
from webhook.forecast.scheduler.plugins.volumes import (
    VolumeAffinity,
    absence,
    driver_of,
    ephemeral_claims,
    out_of_volumes,
    static_volumes_left,
    volumes_of,
)
from webhook.model.node import Node
from webhook.model.storage import PersistentVolumeClaim

NodeFilter = Callable[[Node], Obstacle | None]


class Schedulable(msgspec.Struct, frozen=True, eq=False, kw_only=True, dict=True):
    pod: NewPod
    cluster: ClusterView
    # The claims that it names, with None for one that does not exist; and those that are made with it.
    named: dict[str, PersistentVolumeClaim | None]
    ephemeral: list[PersistentVolumeClaim]
    volumes: Sequence[VolumeAffinity]
    volume_limits: VolumeLimits
    # Storage capacity, and whatever else a question rules out.
    more_filters: Sequence[NodeFilter]

    @cached_property
    def fit(self) -> NodeFit:
        return NodeFit(self.pod.spec)

    @property
    def claims(self) -> list[PersistentVolumeClaim]:
        return [*filter(None, self.named.values()), *self.ephemeral]

    @cached_property
    def exclusive_claims(self) -> list[str]:
        return [n for n, claim in self.named.items() if claim and "ReadWriteOncePod" in claim.access_modes]

    @cached_property
    def storage_filters(self) -> list[NodeFilter]:
        return [*(volume.filter for volume in self.volumes), *self.more_filters]

    @cached_property
    def rules(self) -> list[Rule]:
        return rules_of(self.pod.spec, self.volumes)

    @cached_property
    def fixed_labels(self) -> set[str]:
        return fixed_labels(self.rules)

    @property
    def has_hard_spread(self) -> bool:
        return any(
            rule.when_unsatisfiable == "DoNotSchedule" for rule in self.pod.spec.topology_spread_constraints
        )

    @cached_property
    def has_pod_rules(self) -> bool:
        """Returns whether other pods decide where it can go, other than by the room that they take."""
        spec, affinity = self.pod.spec, self.pod.spec.affinity
        terms = affinity.pod_affinity.required or affinity.pod_anti_affinity.required
        return bool(self.has_hard_spread or terms or spec.host_ports or self.exclusive_claims)

    @cached_property
    def impossible(self) -> Cause | None:
        """Returns why no node could ever take it."""
        causes = chain(
            (absence(name, claim, self.cluster) for name, claim in self.named.items()),
            (_unbindable(claim, self.pod.namespace, self.cluster) for claim in self.ephemeral),
            [contradiction(self.rules)],
        )
        return next(filter(None, causes), None)

    def filter(self, node: Node) -> Obstacle | None:
        """Returns why the node would not take it even if it were empty."""
        obstacle = self.fit.filter(node)
        # A taint is no cause on a node that the pod was never meant for.
        for other in () if obstacle and obstacle.by_design else self.storage_filters:
            if found := other(node):
                if found.by_design:
                    return found
                obstacle = obstacle or found
        return obstacle

    def with_spec(self, **changes: object) -> "Schedulable":
        return replace(self, pod=replace(self.pod, spec=replace(self.pod.spec, **changes)))


def schedulable(
    pod: NewPod,
    cluster: ClusterView,
    unmade: Sequence[PersistentVolumeClaim] = (),
    drivers: Iterable[str] = (),
) -> Schedulable:
    """Takes, for a StatefulSet, the claims that each copy needs storage for and the drivers that each attaches."""
    named = {name: cluster.named(PersistentVolumeClaim, pod.namespace).get(name) for name in pod.spec.claims}
    ephemeral = ephemeral_claims(pod.spec, cluster)
    claims = [*filter(None, named.values()), *ephemeral]
    own = chain((driver_of(claim, cluster) for claim in ephemeral), drivers)
    return Schedulable(
        pod=as_nodes_count(pod, cluster),
        cluster=cluster,
        named=named,
        ephemeral=ephemeral,
        volumes=volumes_of(claims, cluster),
        volume_limits=VolumeLimits(pod.namespace, named, own, cluster),
        more_filters=[capacity.filter for capacity in capacities_for([*claims, *unmade], cluster)],
    )


def _unbindable(claim: PersistentVolumeClaim, namespace: str, cluster: ClusterView) -> Cause | None:
    none_left = static_volumes_left(claim, namespace, cluster) == 0
    return out_of_volumes(claim, 0) if none_left else absence(claim.name, claim, cluster)

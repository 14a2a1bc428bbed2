"""Required pod affinity and anti-affinity."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.view import ClusterView
from webhook.forecast.controllers.kinds import plan_of
from webhook.forecast.creation.new_pod import NewPod
from webhook.forecast.scheduler.plugins.obstacles import Obstacle, ObstacleKind
from webhook.forecast.scheduler.plugins.occupancy import NodeOccupancy
from webhook.model.admission_objects import Namespace
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.scheduling import AffinityTerm
from webhook.model.workloads.scalable import Workload


class PodAffinities:
    """Where the pods that exist let the new one go, and how its copies restrict each other."""

    def __init__(self, pod: NewPod, owner: str, occupancy: NodeOccupancy) -> None:
        self._pod, self._occupancy, self._cluster = pod, occupancy, occupancy.cluster
        self._nodes = occupancy.cluster.named(Node)
        self.forbidden: dict[str, dict[str | None, Obstacle]] = {}
        self._counted: dict[str, set[Pod]] = {}
        # Topologies in which a domain takes one copy at most, and in which all copies share a domain.
        self.anti_affinity_keys: list[str] = []
        self.affinity_keys: list[str] = []
        # Its affinity is to pods of which none exists.
        self.awaits_partner = False
        # The scheduler tries a preemption with every lower pod gone, and gives up if that takes the partners.
        self.no_preemption_on: set[str] = set()
        for term in self._merged(pod.spec.affinity.pod_anti_affinity.required):
            self._forbid(term.topology_key, self.matching(term), ObstacleKind.ANTI_AFFINITY)
            if self._reaches_new_pod(term, pod.namespace):
                self.anti_affinity_keys.append(term.topology_key)
        for others in self._cluster.pods.repelling(pod.namespace, pod.labels):
            other = next(iter(others))
            for term in other.spec.affinity.pod_anti_affinity.required:
                if self._reaches_new_pod(term, other.namespace):
                    self._forbid(term.topology_key, others, ObstacleKind.REPELLED)
        self._attracted = self._merged(pod.spec.affinity.pod_affinity.required)
        self._allowed = self._partner_domains(owner) if self._attracted else None

    @property
    def labels(self) -> frozenset[str]:
        """Returns the topology keys for which a node's domain matters, beyond whether that domain is forbidden."""
        shared = (key for key in self.anti_affinity_keys if not self._cluster.node_table.names_each_node(key))
        return frozenset((*shared, *(term.topology_key for term in self._attracted)))

    @property
    def is_attracted(self) -> bool:
        return bool(self._attracted)

    def filter(self, node: Node) -> Obstacle | None:
        for term in self._attracted:
            domain = node.labels.get(term.topology_key)
            if domain is None:
                return Obstacle(ObstacleKind.UNLABELLED, term.topology_key)
            if self._allowed is not None and (term.topology_key, domain) not in self._allowed:
                return Obstacle(ObstacleKind.AFFINITY, str(term.label_selector))
        for key, domains in self.forbidden.items():
            if key in node.labels and (obstacle := domains.get(node.labels[key])):
                return obstacle
        return None

    def _merged(self, terms: Iterable[AffinityTerm]) -> list[AffinityTerm]:
        labels = self._pod.labels
        return [
            replace(
                term,
                label_selector=term.label_selector.narrowed("In", term.match_label_keys, labels).narrowed(
                    "NotIn", term.mismatch_label_keys, labels
                ),
            )
            if term.label_selector is not None
            else term
            for term in terms
        ]

    def _forbid(self, key: str, pods: Iterable[Pod], kind: ObstacleKind) -> None:
        checkpoint()
        obstacle = Obstacle(kind, key)
        # Replicas that are kept apart come here twice, as each repels the next and is avoided by it.
        counted = self._counted.setdefault(key, set())
        new = set(pods) - counted
        counted |= new
        if domains := self._domains(key, filter(self._occupancy.stays, new)):
            self.forbidden[key] = {**dict.fromkeys(domains, obstacle), **self.forbidden.get(key, {})}

    def _domains(self, key: str, pods: Iterable[Pod]) -> list[str]:
        nodes = self._nodes
        return [node.labels[key] for pod in pods if (node := nodes.get(pod.node)) and key in node.labels]

    def _namespaces(self, term: AffinityTerm) -> list[str]:
        if not term.crosses_namespaces:
            return [self._pod.namespace]
        names = {*term.namespaces, *self._cluster.named(Namespace)}
        return [name for name in names if covers_namespace(term, self._pod.namespace, name, self._cluster)]

    def matching(self, term: AffinityTerm) -> Iterator[Pod]:
        for namespace in self._namespaces(term):
            yield from self._cluster.pods.by_labels.matching(namespace, term.label_selector)

    def _reaches(self, term: AffinityTerm, home: str, namespace: str, labels: Mapping[str, str]) -> bool:
        checkpoint()
        selector = term.label_selector
        return (
            selector is not None
            and selector.matches(labels)
            and covers_namespace(term, home, namespace, self._cluster)
        )

    def _reaches_new_pod(self, term: AffinityTerm, home: str) -> bool:
        return self._reaches(term, home, self._pod.namespace, self._pod.labels)

    def _attracts(self, namespace: str, labels: Mapping[str, str]) -> bool:
        """Returns whether a pod matches every affinity term.

        As in `podMatchesAllAffinityTerms`, only such a pod counts for any.
        """
        return all(self._reaches(term, self._pod.namespace, namespace, labels) for term in self._attracted)

    def _partners_coming(self, owner: str) -> bool:
        cluster = self._cluster
        unsettled = (uid for name in self._namespaces(self._attracted[0]) for uid in cluster.unsettled[name])
        return any(
            isinstance(other, Workload)
            and other.uid != owner
            and self._attracts(other.namespace, other.template.labels)
            and not (other.deleting or (other.observed and plan_of(other.state(cluster)).is_stuck))
            for other in map(cluster.by_uid, unsettled)
        )

    def _partner_domains(self, owner: str) -> set[tuple[str, str]] | None:
        """Returns the domains that satisfy the pod's affinity; None if it may go to any."""
        first, occupancy = self._attracted[0], self._occupancy
        partners = [
            pod
            for pod in self.matching(first)
            if occupancy.exists(pod) and self._attracts(pod.namespace, pod.labels)
        ]
        pending = any(not pod.node and pod.problem is None for pod in partners)
        if not occupancy.final and (pending or self._partners_coming(owner)):
            return None  # We cannot tell where they will land.
        present = list(filter(occupancy.present, partners))
        if self._attracts(self._pod.namespace, self._pod.labels) and not any(map(occupancy.stays, present)):
            self.affinity_keys = [] if present else [term.topology_key for term in self._attracted]
            return None
        self.awaits_partner = not present
        partners_in: dict[tuple[str, str], list[Pod]] = {}
        for term in self._attracted:
            for pod in present:
                for domain in self._domains(term.topology_key, [pod]):
                    partners_in.setdefault((term.topology_key, domain), []).append(pod)
        for pods in partners_in.values():
            if all(pod.node == pods[0].node and pod.spec.priority < self._pod.spec.priority for pod in pods):
                self.no_preemption_on.add(pods[0].node)
        return set(partners_in)


def covers_namespace(term: AffinityTerm, home: str, namespace: str, cluster: ClusterView) -> bool:
    """Returns whether a term that a pod in `home` carries applies to pods in `namespace`."""
    if not term.crosses_namespaces:
        return namespace == home
    if namespace in term.namespaces:
        return True
    record = cluster.named(Namespace).get(namespace)
    return term.namespace_selector is not None and term.namespace_selector.matches(
        record.labels if record else {}
    )

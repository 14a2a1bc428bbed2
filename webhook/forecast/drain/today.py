"""The cluster from which scenarios start. What it works out is shared by all the scenarios of one question."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Set
from functools import cached_property
from itertools import islice

from msgspec.structs import replace

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.overlay import Overlay
from webhook.cluster.view import ClusterView
from webhook.forecast.budgets.eviction import status_today
from webhook.forecast.budgets.owners import Scalable
from webhook.forecast.budgets.status import BudgetStatus
from webhook.forecast.demand import Assumptions
from webhook.forecast.drain.backlog import Backlog
from webhook.forecast.drain.move import Move
from webhook.forecast.drain.replacement import Replacement, replacement_for
from webhook.forecast.drain.scenario import Action, Scenario
from webhook.forecast.new_pod import new_pod
from webhook.forecast.placement.ceilings import node_supply
from webhook.forecast.placement.obstacles import HOSTNAME
from webhook.forecast.placement.supply import Sign
from webhook.forecast.quota import QuotaUsage
from webhook.model.budget import PodDisruptionBudget
from webhook.model.labelled import Labelled
from webhook.model.node import ZONE_LABEL, Node
from webhook.model.pod import Pod
from webhook.model.pod_health import mark_crash_loop_unready, may_be_starting
from webhook.model.pod_status import Reason
from webhook.model.sharing import Labels
from webhook.model.storage import PersistentVolumeClaim
from webhook.model.wire import Owner
from webhook.model.workloads.scalable import DEFAULT_DEADLINE, Workload, ordinal_of

# Of the pods that one workload lacks, how many compete with those that are evicted.
_MOST_MISSING = 100


class Today:
    def __init__(
        self,
        cluster: ClusterView,
        now: float,
        scalable: Scalable,
        assumptions: Callable[[Labelled], Assumptions],
    ) -> None:
        self.cluster, self.now, self.scalable, self._assumptions = (
            Overlay(cluster),
            now,
            scalable,
            assumptions,
        )
        # Pods that are taken to be ready before they are, and pods that manifests have yet to bring.
        self.starting: set[Pod] = set()
        self.planned: set[Pod] = set()
        # The uids of the workloads that manifests have changed, and that have been brought to rest.
        self.rolled_out: set[str] = set()
        self._namespaces_seen: set[str] = set()
        self._replacements: dict[Hashable, Replacement] = {}
        self._budgets: dict[tuple[str, Labels], list[PodDisruptionBudget]] = {}
        self._statuses: dict[tuple[str, str], BudgetStatus | None] = {}
        self._quotas: dict[str, QuotaUsage] = {}
        self._backlogs: dict[tuple[str, bool], Backlog] = {}

    def over(self, cluster: ClusterView) -> "Today":
        """Returns the same question's starting point for another view."""
        return Today(cluster, self.now, self.scalable, self._assumptions)

    def settle_health(self, namespaces: Iterable[str]) -> None:
        """Makes crash-looping pods unready, and pods that are starting as their siblings did ready."""
        for namespace in set(namespaces) - self._namespaces_seen:
            checkpoint()
            self._namespaces_seen.add(namespace)
            for pod in [p for p in self.cluster.all(Pod, namespace) if p.crash or not p.ready]:
                if not (pod.node and pod.active):
                    continue
                if (looping := mark_crash_loop_unready(pod, self.now)) is not pod:
                    self.cluster.put(looping)
                elif not pod.ready and self._is_starting(pod):
                    self.cluster.put(started := replace(pod, ready=True, phase="Running", problem=None))
                    self.starting.add(started)

    def _is_starting(self, pod: Pod) -> bool:
        if not may_be_starting(pod) or self.now - pod.unready_since > DEFAULT_DEADLINE:
            return False
        siblings = self.cluster.pods_of(pod.owner.uid) if pod.owner else ()
        return pod.problem is None or any(other.ready and other not in self.starting for other in siblings)

    def replacement_for(self, pod: Pod) -> Replacement:
        creator = pod.owner and self.cluster.by_uid(pod.owner.uid)
        alike = isinstance(creator, Workload) and not creator.has_ordinals
        key = (pod.owner.uid, pod.labels) if pod.owner and alike else (pod.namespace, pod.name.rstrip())
        if key not in self._replacements:
            checkpoint()
            self._replacements[key] = replacement_for(pod, self.cluster)
        return self._replacements[key]

    def budgets_over(self, namespace: str, labels: Labels) -> list[PodDisruptionBudget]:
        if (namespace, labels) not in self._budgets:
            found = self.cluster.budgets_selecting(namespace, labels)
            self._budgets[namespace, labels] = sorted(found, key=lambda budget: budget.name)
        return self._budgets[namespace, labels]

    def status_of(self, budget: PodDisruptionBudget) -> BudgetStatus | None:
        key = (budget.namespace, budget.name)
        if key not in self._statuses:
            self._statuses[key] = status_today(budget, self.cluster, self.scalable)
        return self._statuses[key]

    def quota_usage(self, namespace: str) -> QuotaUsage:
        if namespace not in self._quotas:
            self._quotas[namespace] = QuotaUsage(namespace, self.cluster)
        return self._quotas[namespace]

    def node_supply(self, replacement: Replacement) -> Sign | None:
        return node_supply(replacement.pod, self._assumptions(replacement.workload), self.cluster)

    def backlogs(self, namespaces: Set[str], *, nodes_join: bool) -> list[Backlog]:
        """Returns the pods that wait for a node or for quota, and that evictions in these namespaces may let in."""
        keys = [(namespace, nodes_join) for namespace in ("", *sorted(namespaces))]
        for key in keys:
            if key not in self._backlogs:
                self._backlogs[key] = Backlog(self._waiting(key[0], nodes_join=nodes_join), self.ties_of)
        return [self._backlogs[key] for key in keys]

    def ties_of(self, move: Move) -> Iterator[Hashable]:
        """Yields the move's workload and budgets."""
        yield move.replacement.uid
        for labels in (move.replacement.labels, *([move.origin.labels] if move.origin else [])):
            yield from (budget.reference for budget in self.budgets_over(move.key[0], labels))

    def _waiting(self, namespace: str, *, nodes_join: bool) -> Iterator[Move]:
        """Yields those of one namespace; or, without one, those that compete whichever pods are evicted."""
        pods = self._unplaced.get(namespace, [])
        if nodes_join:
            pods = [] if namespace else [pod for group in self._unplaced.values() for pod in group]
        for pod in sorted(pods, key=lambda pod: (pod.created, pod.namespace, pod.name)):
            move = Move(self.replacement_for(pod), pod.name, None, pod)
            if not move.replacement.pod.unmodelled:
                yield move
        for workload in map(self.cluster.by_uid, sorted(self.cluster.unsettled[namespace])):
            if isinstance(workload, Workload) and not (workload.deleting or workload.revision_of):
                yield from islice(self.missing_pods(workload), _MOST_MISSING)

    def missing_pods(self, workload: Workload) -> Iterator[Move]:
        """Yields a move for each pod that the workload has yet to create."""
        state, pods = workload.state(self.cluster), self.cluster.active_pods(workload.uid)
        if len(pods) >= workload.replicas:
            return
        new, creator = new_pod(state, self.cluster), state.creator_of(state.current) or workload
        owner = Owner(creator.api_version, creator.kind, creator.name, creator.uid, controller=True)
        taken = {ordinal_of(pod.name.rstrip(), workload.name) for pod in pods}
        names = (
            (f"{workload.name}-{ordinal}" for ordinal in workload.ordinals if ordinal not in taken)
            if workload.has_ordinals
            else (f"{workload.name} (new {number + 1})" for number in range(len(pods), workload.replicas))
        )
        for name in names:
            # A claim that does not exist yet is assumed to be provisioned wherever the pod goes.
            own = (f"{template.name}-{name}" for template in workload.claim_templates)
            kept = [
                claim for claim in own if claim in self.cluster.named(PersistentVolumeClaim, new.namespace)
            ]
            pod = Pod.planned(new.namespace, name, new.labels, new.spec)
            yield Move(
                self.replacement_for(replace(pod, owner=owner, claims=(*pod.claims, *kept))), f"{name} "
            )

    @cached_property
    def _unplaced(self) -> dict[str, list[Pod]]:
        """Returns the pods that the scheduler has turned away by namespace, and under "" the other pending ones."""
        found: dict[str, list[Pod]] = {}
        for pod in self.cluster.pods.by_node[""]:
            turned_away = pod.problem is not None and pod.problem.reason is Reason.UNSCHEDULABLE
            found.setdefault(pod.namespace if turned_away else "", []).append(pod)
        return found


def gets_new_node(replacement: Replacement, today: Today, scenario: Scenario) -> bool:
    """Returns whether a node autoscaler would add a node for the pod if none took it."""
    subject, sign = replacement.subject, today.node_supply(replacement)
    if not (sign and sign.trusted) or subject.impossible or HOSTNAME in subject.fixed_labels:
        return False
    if scenario.action is not Action.OUTAGE or (
        ZONE_LABEL not in subject.fixed_labels and not subject.volumes
    ):
        return True
    # No node comes in a zone that is down.
    alive = today.cluster.named(Node).keys() - set(scenario.nodes)
    return any(subject.filter(today.cluster.named(Node)[name]) is None for name in alive)

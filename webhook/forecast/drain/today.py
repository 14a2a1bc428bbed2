"""The cluster from which scenarios start. What it works out is shared by all the scenarios of one question."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Set
from functools import cache, cached_property, lru_cache, partial
from itertools import islice
from typing import Any, TypeVar

from msgspec.structs import replace

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.overlay import Overlay
from webhook.cluster.view import ClusterView
from webhook.forecast.budgets.eviction import expected_scale, passing_refusal, status_today
from webhook.forecast.budgets.operators import Operator, operator_of
from webhook.forecast.budgets.status import BudgetStatus
from webhook.forecast.causes import Basis
from webhook.forecast.controllers.crash_loops import mark_crash_loops
from webhook.forecast.controllers.kinds import plan_of
from webhook.forecast.controllers.terminating import stuck_terminating
from webhook.forecast.creation.new_pod import new_pod
from webhook.forecast.creation.quota import QuotaUsage
from webhook.forecast.drain.backlog import Backlog
from webhook.forecast.drain.dead_nodes import Census, DeadNodes, census_of, is_about_to_be_evicted
from webhook.forecast.drain.eviction_admission import EvictionAdmission, eviction_admission
from webhook.forecast.drain.move import Move
from webhook.forecast.drain.scenario import Action, Disposition, Scenario
from webhook.forecast.drain.webhooks import ServedWebhook, served_webhooks
from webhook.forecast.scheduler.plugins.obstacles import HOSTNAME
from webhook.forecast.scheduler.plugins.volumes import identifies_a_node
from webhook.forecast.scheduler.supply import NodeSupply
from webhook.forecast.workloads.demand import Assumptions
from webhook.forecast.workloads.replacement import Replacement, replacement_for
from webhook.model.admission import PODS, Service
from webhook.model.budget import PodDisruptionBudget
from webhook.model.labelled import Labelled
from webhook.model.node import REGION_LABEL, ZONE_LABEL, Node
from webhook.model.pod import Pod
from webhook.model.pod_health import may_be_starting
from webhook.model.pod_status import Reason
from webhook.model.probe import EvictionProbe
from webhook.model.scheduling import UNREACHABLE
from webhook.model.selector import Selector
from webhook.model.sharing import Labels
from webhook.model.storage import PersistentVolume, PersistentVolumeClaim
from webhook.model.wire import Owner, Reference
from webhook.model.workloads.scalable import DEFAULT_DEADLINE, Workload

# Of the pods that one workload lacks, how many compete with those that are evicted.
_MOST_MISSING = 100
K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Today:
    def __init__(
        self, cluster: ClusterView, now: float, assumptions: Callable[[Labelled], Assumptions]
    ) -> None:
        self.cluster, self.now, self.assumed_for = (view := Overlay(cluster)), now, assumptions
        # Pods that are taken to be ready before they are, and pods that manifests have yet to bring.
        self.starting: set[Pod] = set()
        self.planned: set[Pod] = set()
        # The uids of the workloads that manifests have changed, and that have been brought to rest.
        self.rolled_out: set[str] = set()
        # What had to be guessed to bring them to rest, if anything.
        self.guessed = ""
        # Pods that manifests push off their nodes, and why.
        self.displaced: dict[Pod, str] = {}
        # Those that have kept some pod terminating for good.
        self.stuck_finalizers: set[str] = set()
        self._namespaces_seen: set[str] = set()
        # Pods on dead nodes that the node controller is about to evict. They are taken to have been.
        self._doomed: list[Pod] = []
        self._known: dict[Hashable, Any] = {}
        self._last_dead: tuple[Scenario, DeadNodes] | None = None
        self._replacements: dict[Hashable, Replacement] = {}
        self._statuses: dict[tuple[str, str], BudgetStatus | None] = {}
        self.budgets_over = cache(partial(_budgets_over, self.cluster))
        self.expected_scale = lru_cache(maxsize=1024)(partial(expected_scale, view))
        self._admission = cache(partial(eviction_admission, cluster=self.cluster))
        self.quota_usage = cache(partial(QuotaUsage, cluster=self.cluster))
        budgets = partial(view.named, PodDisruptionBudget)
        self.passing_refusal = cache(lambda namespace, name: passing_refusal(budgets(namespace)[name], view))
        self._backlog = cache(
            lambda name, join: Backlog(self._waiting(name, nodes_join=join), self.ties_of, self._fits_nowhere)
        )
        self.node_supply = cache(lambda r: NodeSupply(r.pod, view, assumptions(r.workload).autoscaling))

    def settle_health(self, namespaces: Iterable[str]) -> None:
        """Makes crash-looping pods unready, and pods that are starting as their siblings did ready."""
        if not self._namespaces_seen:
            self._namespaces_seen.add("")
            self._settle_nodes()
        for namespace in set(namespaces) - self._namespaces_seen:
            checkpoint()
            self._namespaces_seen.add(namespace)
            mark_crash_loops(self.cluster, self.cluster.all(Pod, namespace), self.now)
            for pod in [pod for pod in self.cluster.all(Pod, namespace) if not pod.ready]:
                if not pod.node:
                    self._note_if_stuck(pod)
                elif pod.active and self._is_starting(pod):
                    self.cluster.put(started := replace(pod, ready=True, phase="Running", problem=None))
                    self.starting.add(started)

    def _settle_nodes(self) -> None:
        """Does what the node controller has yet to do, and finds the pods that are terminating for good."""
        cluster = self.cluster
        for node in [node for node in cluster.unusual_nodes if node.lost]:
            checkpoint()
            if not any(taint.temporary and taint.effect == "NoSchedule" for taint in node.taints):
                cluster.put(replace(node, taints=(*node.taints, replace(UNREACHABLE, effect="NoSchedule"))))
            for pod in tuple(cluster.pods.by_node[node.name]):
                if not cluster.belongs_to_node(pod) and is_about_to_be_evicted(pod, node, self._census):
                    self._doomed.append(pod)
                    cluster.put(replace(pod, ready=False, terminating=True))
                elif pod.ready:
                    cluster.put(replace(pod, ready=False))
        for name in list(cluster.pods.stopping_by_node):
            checkpoint()
            for pod in tuple(cluster.pods.stopping_by_node[name]):
                self._note_if_stuck(pod)

    def _note_if_stuck(self, pod: Pod) -> None:
        if cause := stuck_terminating(pod, self.cluster, self.now):
            self.cluster.put(replace(pod, lingers=True, ready=False))
            if Basis.OTHER_CONTROLLER in cause.basis:
                self.stuck_finalizers.update(pod.finalizers)

    @cached_property
    def _census(self) -> Census:
        return census_of(self.cluster.all(Node))

    @cached_property
    def _doomed_owners(self) -> set[str]:
        return {self.replacement_for(pod).uid for pod in self._doomed}

    @cached_property
    def awaiting_eviction(self) -> dict[Hashable, str]:
        """Returns the workloads and budgets that have a pod on a node which has only just died, with that node."""
        moves = (Move.of(self.replacement_for(pod), pod) for pod in self._doomed)
        return {tie: move.origin.node for move in moves for tie in self.ties_of(move) if move.origin}

    def dead_in(self, scenario: Scenario) -> DeadNodes:
        if self._last_dead is None or self._last_dead[0] is not scenario:
            dying = scenario.nodes if scenario.action is Action.OUTAGE else ()
            self._last_dead = scenario, DeadNodes(dying, self.cluster, self._census if dying else None)
        return self._last_dead[1]

    def once(self, work: Callable[[K, "Today"], V], about: K) -> V:
        """Returns the result of work that no scenario can change, which is done only for the first."""
        if (work, about) not in self._known:
            self._known[work, about] = work(about, self)
        result: V = self._known[work, about]
        return result

    @cached_property
    def unmodelled_nodes(self) -> list[Node]:
        return [node for node in self.cluster.unusual_nodes if node.unmodelled]

    @cached_property
    def labels_of_one_node(self) -> set[str]:
        """Returns the labels by which volumes are tied to single nodes."""
        keys = {key for volume in self.cluster.all(PersistentVolume) for key in volume.tied_by}
        return {key for key in keys if identifies_a_node(key, self.cluster)}

    def webhooks_over(self, replacement: Replacement) -> list[ServedWebhook]:
        """Returns the webhooks that refuse the pod whenever none of their own is ready."""
        return self.once(_webhooks_over, replacement)

    def may_lose(self, webhook: ServedWebhook, scenario: Scenario) -> bool:
        """Returns whether the scenario takes away all the pods that serve the webhook today, if there are any."""
        dead = self.dead_in(scenario)
        return all(
            pod.node in dead
            or (pod.node in scenario.nodes and scenario.disposition(pod, self.cluster) is Disposition.EVICT)
            for pod in self.once(_serving, webhook)
        )

    def eviction_admission(self, pod: Pod) -> EvictionAdmission:
        return self._admission(pod.namespace, self.cluster.seen(EvictionProbe, pod.namespace).get(pod.name))

    def operator_of(self, budget: PodDisruptionBudget) -> Operator | None:
        return self.once(_operator_of, budget.reference)

    def _is_starting(self, pod: Pod) -> bool:
        if not may_be_starting(pod) or self.now - pod.unready_since > DEFAULT_DEADLINE:
            return False
        if (node := self.cluster.seen(Node).get(pod.node)) and node.lost:
            return False
        # The disk that it waits for is with a pod that never stops.
        if any(
            other.lingers
            for claim in pod.claims
            for other in self.cluster.pods.by_claim[pod.namespace, claim]
        ):
            return False
        siblings = self.cluster.pods_of(pod.owner.uid) if pod.owner else ()
        return pod.problem is None or any(other.ready and other not in self.starting for other in siblings)

    def replacement_for(self, pod: Pod) -> Replacement:
        creator = pod.owner and self.cluster.by_uid(pod.owner.uid)
        alike = isinstance(creator, Workload) and not creator.has_ordinals
        key = (pod.owner.uid, pod.labels) if pod.owner and alike else (pod.namespace, pod.own_name)
        if key not in self._replacements:
            checkpoint()
            self._replacements[key] = replacement_for(pod, self.cluster)
        return self._replacements[key]

    def budgets_of(self, move: Move) -> Iterator[PodDisruptionBudget]:
        """Yields those that select its pod, or may select the replacement. One may come twice."""
        namespace, labels = move.key[0], move.replacement.labels
        yield from self.budgets_over(namespace, labels)
        if move.origin and move.origin.labels is not labels:
            yield from self.budgets_over(namespace, move.origin.labels)
        yield from self.zonal_budgets(move.replacement)

    def zonal_budgets(self, replacement: Replacement) -> list[PodDisruptionBudget]:
        """Returns those that select the pod in some zone or region, if it gets those labels from its node."""
        zonal = self.once(_zonal_budgets, replacement.pod.namespace)
        return [budget for budget, rest in zonal if rest.matches(replacement.labels)]

    def is_changing(self, replacement: Replacement) -> bool:
        """Returns whether its workload is rolling out or scaling down."""
        return self.once(_is_changing, replacement.uid)

    def status_of(self, budget: PodDisruptionBudget) -> BudgetStatus | None:
        key = (budget.namespace, budget.name)
        if key not in self._statuses:
            self._statuses[key] = status_today(budget, self.cluster)
        return self._statuses[key]

    def backlogs(self, namespaces: Set[str], *, nodes_join: bool) -> list[Backlog]:
        """Returns the pods that wait for a node or for quota, and that evictions in these namespaces may let in."""
        return [self._backlog(namespace, nodes_join) for namespace in ("", *sorted(namespaces))]

    def ties_of(self, move: Move) -> Iterator[Hashable]:
        """Yields the move's workload and budgets."""
        yield move.replacement.uid
        yield from (budget.reference for budget in self.budgets_of(move))

    def _fits_nowhere(self, move: Move) -> bool:
        return self.once(_fits_nowhere, move.replacement)

    def _waiting(self, namespace: str, *, nodes_join: bool) -> Iterator[Move]:
        """Yields those of one namespace; or, without one, those that compete whichever pods are evicted."""
        pods = self._unplaced.get(namespace, [])
        if nodes_join:
            pods = [] if namespace else [pod for group in self._unplaced.values() for pod in group]
        for pod in sorted(pods, key=lambda pod: (pod.created, pod.namespace, pod.name)):
            move = Move.of(self.replacement_for(pod), pod, placed=False)
            if not move.replacement.pod.unmodelled:
                yield move
        # Any other workload lacks pods for want of quota, which only its own namespace can free.
        doomed = self._doomed_owners
        uids = set(self.cluster.unsettled[namespace]) - doomed if namespace else doomed
        for workload in map(self.cluster.by_uid, sorted(uids)):
            if isinstance(workload, Workload) and not (workload.deleting or workload.revision_of):
                yield from islice(self.missing_pods(workload), _MOST_MISSING)
        for pod in () if namespace else self._doomed:
            replacement = self.replacement_for(pod)
            if pod.owner and replacement.wanted and not isinstance(replacement.workload, Workload):
                yield Move(replacement, pod.name, generation=1)

    def missing_pods(self, workload: Workload) -> Iterator[Move]:
        """Yields a move for each pod that the workload has yet to create."""
        state, pods = workload.state(self.cluster), self.cluster.active_pods(workload.uid)
        if len(pods) >= workload.replicas:
            return
        new, creator = new_pod(state, self.cluster), state.creator_of(state.current) or workload
        owner = Owner(creator.api_version, creator.kind, creator.name, creator.uid, controller=True)
        for name in plan_of(state).missing_names([pod.own_name for pod in pods]):
            # A claim that does not exist yet is assumed to be provisioned wherever the pod goes.
            own = (f"{template.name}-{name}" for template in workload.claim_templates)
            kept = [
                claim for claim in own if claim in self.cluster.named(PersistentVolumeClaim, new.namespace)
            ]
            pod = Pod.planned(new.namespace, name, new.labels, new.spec)
            yield Move(
                self.replacement_for(replace(pod, owner=owner, claims=(*pod.claims, *kept))),
                name,
                generation=1,
            )

    @cached_property
    def _unplaced(self) -> dict[str, list[Pod]]:
        """Returns the pods that the scheduler has turned away by namespace, and under "" the other pending ones."""
        found: dict[str, list[Pod]] = {}
        for pod in self.cluster.pods.by_node[""]:
            turned_away = pod.problem is not None and pod.problem.reason is Reason.UNSCHEDULABLE
            found.setdefault(pod.namespace if turned_away else "", []).append(pod)
        return found


def _budgets_over(cluster: ClusterView, namespace: str, labels: Labels) -> list[PodDisruptionBudget]:
    # What the controller has yet to count passes within minutes, so it is only a doubt.
    return [budget.settled for budget in cluster.budgets_selecting(namespace, labels)]


def _serving(webhook: ServedWebhook, today: Today) -> list[Pod]:
    today.settle_health([webhook.service.namespace])
    return list(webhook.ready_pods(today.cluster))


def _webhooks_over(replacement: Replacement, today: Today) -> list[ServedWebhook]:
    cluster, pod = today.cluster, replacement.pod
    found = served_webhooks(PODS, pod.namespace, pod.labels, cluster) if cluster.is_complete(Service) else ()
    # One that has let a dry run pass without a pod is served in some way that we do not see.
    return [webhook for webhook in found if today.once(_serving, webhook) or pod.probe is None]


def _zonal_budgets(namespace: str, today: Today) -> list[tuple[PodDisruptionBudget, Selector]]:
    """Returns the budgets that select by topology, each with the rest of its selector."""
    found = []
    for budget in today.cluster.all(PodDisruptionBudget, namespace):
        checkpoint()
        every = tuple(budget.spec.selector.requirements()) if budget.spec.selector else ()
        rest = tuple(each for each in every if each.key not in (ZONE_LABEL, REGION_LABEL))
        if len(rest) < len(every):
            found.append((budget.settled, Selector(match_expressions=rest)))
    return found


def _is_changing(uid: str, today: Today) -> bool:
    cluster, workload = today.cluster, today.cluster.by_uid(uid)
    if not isinstance(workload, Workload):
        return False
    if uid not in cluster.unsettled[workload.namespace] or uid in today.rolled_out:
        return False
    state = workload.state(cluster)
    return bool(state.old_pods) or len(state.pods) > workload.replicas


def _operator_of(reference: Reference, today: Today) -> Operator | None:
    budget = today.cluster.named(PodDisruptionBudget, reference.namespace)[reference.name]
    return operator_of(budget, today.cluster, today.assumed_for(budget))


def _fits_nowhere(replacement: Replacement, today: Today) -> bool:
    """Returns whether it is too large for every node or selects none, and no node of another sort may come."""
    if today.node_supply(replacement).could_help:
        return False
    fit, table = replacement.subject.fit, today.cluster.node_table
    if any(
        amount > today.once(_most_allocatable, name) for name, amount in replacement.spec.node_cost.items()
    ):
        return True
    # An upgrade's nodes have new names.
    by_name = (
        fit.reads_each_node or HOSTNAME in fit.labels or not fit.labels.isdisjoint(today.labels_of_one_node)
    )
    return not (by_name or any(map(fit.selects, table.classes(fit.labels).examples.values())))


def _most_allocatable(resource: str, today: Today) -> int:
    return max((node.allocatable.get(resource, 0) for node in today.cluster.all(Node)), default=0)

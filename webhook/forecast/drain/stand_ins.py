"""The forecast of a drain that moves each workload's pods in turn, and starts stand-ins where they are needed."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from webhook.cluster.overlay import Overlay
from webhook.cluster.view import ClusterView
from webhook.forecast.budgets.remedies import runs_alone, single_node_volume
from webhook.forecast.budgets.status import replicas_needed
from webhook.forecast.causes import Cause
from webhook.forecast.drain.forecast import ScenarioForecast
from webhook.forecast.drain.move import Move
from webhook.forecast.drain.playthrough import Playthrough
from webhook.forecast.drain.rollouts import at_rest
from webhook.forecast.drain.scenario import Disposition, Scenario
from webhook.forecast.drain.today import Today
from webhook.forecast.workloads.replacement import Replacement
from webhook.model.budget import PodDisruptionBudget
from webhook.model.pod import Pod
from webhook.model.stand_in import STANDS_IN_FOR, StandIn
from webhook.model.template import HASH_LABEL
from webhook.model.workloads.scalable import Workload

# The scheduler picks a preemption's victims partly by chance.
_PLAYS = 8


class ReplaceFirst(StrEnum):
    AUTO = "auto"
    ALWAYS = "always"
    NEVER = "never"


class Handling(NamedTuple):
    """How one workload's pods leave."""

    replacement: Replacement
    pods: Sequence[Pod]
    # How many ready pods it has, once those that are on their way have come.
    ready: int
    # Its only ready pod leaves; and the budget that only a further pod would open.
    is_lone: bool
    shut: PodDisruptionBudget | None
    # Why no stand-in may be started.
    obstacle: Cause | None

    @property
    def surges(self) -> bool:
        return not self.obstacle and (self.is_lone or self.shut is not None)


def is_needed(stand_in: StandIn, serving: int, cluster: ClusterView) -> bool:
    """Takes how many of its workload's own pods serve."""
    workload, pod = cluster.by_uid(stand_in.workload), stand_in.pod
    return pod.ready and pod.active and isinstance(workload, Workload) and serving < workload.replicas


def without_stand_ins(cluster: ClusterView, stand_ins: Iterable[StandIn]) -> Overlay:
    """Returns the cluster as it will be once an earlier drain's stand-ins have done their work."""
    overlay = Overlay(cluster)
    for stand_in in stand_ins:
        overlay.remove(*stand_in.pod.reference)
    return overlay


class PacedForecast:
    """Takes in `refused`, by a workload's uid, why its stand-in would not be admitted."""

    def __init__(
        self,
        today: Today,
        scenario: Scenario,
        mode: ReplaceFirst,
        refused: Mapping[str, str],
        unread: str = "",
    ) -> None:
        self.scenario, self._mode, self._refused, self._unread = scenario, mode, refused, unread
        self._today = today = _recovered(today, scenario)
        groups: dict[str, list[Pod]] = {}
        for pod in scenario.pods(Disposition.EVICT, scenario.nodes, today.cluster):
            # A custom kind's pod that is not restarted, such as a workflow's, may never have a successor.
            if today.replacement_for(pod).serves and pod.spec.restart_policy == "Always":
                groups.setdefault(today.replacement_for(pod).uid, []).append(pod)
        self.handlings = {uid: self._handling(pods) for uid, pods in groups.items()}

    def _handling(self, pods: list[Pod]) -> Handling:
        today, serving = self._today, [pod for pod in pods if pod.ready]
        replacement = today.replacement_for((serving or pods)[0])
        ready = sum(pod.ready for pod in today.cluster.active_pods(replacement.uid))
        shut = next(filter(None, map(self._shut_over, serving)), None)
        handling = Handling(replacement, pods, ready, len(serving) == ready == 1, shut, None)
        if rule := self._rule_against(handling):
            return handling._replace(obstacle=Cause(rule, ""))
        return handling._replace(obstacle=self._unplaced(replacement)) if handling.surges else handling

    def _shut_over(self, pod: Pod) -> PodDisruptionBudget | None:
        today = self._today
        budgets = today.budgets_over(pod.namespace, pod.labels)
        status = (
            today.status_of(budgets[0]) if len(budgets) == 1 and not today.operator_of(budgets[0]) else None
        )
        return budgets[0] if status and status.expected and status.healthy == status.desired else None

    def _rule_against(self, handling: Handling) -> str:
        """Returns why a second copy may be unsafe, or would not help."""
        replacement, shut, cluster = handling.replacement, handling.shut, self._today.cluster
        workload = replacement.workload
        if self._mode is ReplaceFirst.NEVER:
            return "--replace-first is never"
        if not (isinstance(workload, Workload) and workload.has_replica_sets) or workload.is_custom:
            kind = (
                workload.kind
                if isinstance(workload, Workload) or not replacement.owner
                else replacement.owner.kind
            )
            return f"it is a {kind}"
        labels = {key: value for key, value in replacement.labels.items() if key != HASH_LABEL}
        reasons = (
            runs_alone(workload),
            single_node_volume(workload, cluster, or_unseen=True),
            "it is rolling out or scaling down" * self._today.is_changing(replacement),
            f"only {handling.ready} of its {workload.replicas} replicas are ready"
            * (handling.ready < workload.replicas),
            "its pods tolerate the cordon" * replacement.subject.fit.tolerates_cordon,
            "its budget would not count that pod"
            * bool(shut and not shut.selects(labels | {STANDS_IN_FOR: ""})),
            "its budget allows no eviction at any count, which takes --replace-first always"
            * bool(shut and replicas_needed(shut.spec) is None and self._mode is not ReplaceFirst.ALWAYS),
            self._refused.get(replacement.uid, ""),
        )
        return next(filter(None, reasons), "")

    def _unplaced(self, replacement: Replacement) -> Cause | None:
        """Returns why a stand-in would not run beside the pods that there are."""
        play = Playthrough(self._today, self.scenario, [move := _stand_in(replacement)])
        play.close_nodes()
        play.come_to_rest()
        if any(play.simulation.moves[key].replacement.spec.priority >= 0 for key in play.preempted):
            return Cause("it would preempt other pods", "add nodes")
        move = play.simulation.moves[move.key]
        return None if move.pod and move.pod.ready else play.cause_of(move)

    @cached_property
    def forecast(self) -> ScenarioForecast:
        """Returns that of kubectl's drain, had each budget that stand-ins open allowed one eviction."""
        today, cluster = self._today, Overlay(self._today.cluster)
        held = {each.shut.reference for each in self.handlings.values() if each.shut and not each.surges}
        for budget in (each.shut for each in self.handlings.values() if each.shut):
            if budget.reference not in held and (status := today.status_of(budget)):
                spec = replace(budget.spec, min_available=max(0, status.desired - 1), max_unavailable=None)
                cluster.put(replace(budget, spec=spec))
        opened = Today(cluster, today.now, today.assumed_for)
        opened.planned, opened.rolled_out, opened.guessed = today.planned, today.rolled_out, today.guessed
        return ScenarioForecast(opened, self.scenario, unread=self._unread)

    def preempted(self) -> Iterator[tuple[Replacement, Replacement]]:
        """Yields each workload that may lose its last ready pod to a preemption, with the one that takes its room.

        No order of evictions prevents that, and a stand-in makes it likelier, as it holds room of its own.
        """
        forecast, seen = self.forecast, set()
        highest = max((move.replacement.spec.priority for move in forecast.moves), default=0)
        cluster = forecast.today.cluster
        stand_ins = [_stand_in(each.replacement) for each in self.handlings.values() if each.surges]
        for seed in range(_PLAYS * any(0 <= priority < highest for priority in cluster.pods.priorities)):
            play = Playthrough(forecast.today, self.scenario, stand_ins * (seed % 2), seed).play()
            moves = play.simulation.moves
            victims = {key: moves[key].replacement for key in play.preempted if key in moves}
            lost = Counter(victim.uid for victim in victims.values())
            for key, victim in victims.items():
                # One of its other pods may be on the move.
                spare = lost[victim.uid] + (victim.uid in self.handlings)
                is_last = cluster.count_ready(victim.uid, at_most=spare + 1) <= spare
                if is_last and victim.serves and victim.spec.priority >= 0 and victim.uid not in seen:
                    seen.add(victim.uid)
                    yield victim, play.preempted[key]


def _stand_in(replacement: Replacement) -> Move:
    return Move(replacement, f"(stand-in of {replacement.uid})", generation=1)


def _recovered(today: Today, scenario: Scenario) -> Today:
    """Returns the cluster once the workloads on the nodes have the pods that are on their way."""
    pods = [pod for node in scenario.nodes for pod in today.cluster.pods.by_node[node]]
    namespaces = {pod.namespace for pod in pods}
    today.settle_health(namespaces)
    short = {
        each.uid: each.workload
        for each in map(today.replacement_for, pods)
        if isinstance(each.workload, Workload)
        and not today.is_changing(each)
        and sum(bool(pod.node) for pod in today.cluster.active_pods(each.uid)) < each.workload.replicas
    }
    if short:
        today = at_rest(today, short.values())
        today.settle_health(namespaces)
    return today

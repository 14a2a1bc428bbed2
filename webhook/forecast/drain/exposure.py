"""What a drain would do to one namespace's workloads, for someone who sees no more than that namespace."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from webhook.cluster.view import Unreadable
from webhook.forecast.budgets.owners import UnknownOwner
from webhook.forecast.causes import Cause
from webhook.forecast.drain.forecast import interrupted_among
from webhook.forecast.drain.held import why_held
from webhook.forecast.drain.move import Move
from webhook.forecast.drain.playthrough import Playthrough
from webhook.forecast.drain.scenario import Action, Scenario
from webhook.forecast.drain.simulation import ELSEWHERE
from webhook.forecast.drain.today import Today
from webhook.model.labelled import Labelled
from webhook.model.pod import Pod
from webhook.model.selector import NotUnderstood


class Exposure(NamedTuple):
    workload: Labelled
    effect: Literal["hangs", "down"]
    cause: Cause


class _WithRoom(Playthrough):
    """The drain of one namespace's pods, in a cluster that has a node for every replacement."""

    def _best_node(self, move: Move) -> str:
        return ELSEWHERE

    def evict_in_turn(self, pods: list[Pod]) -> None:
        while (evicted := self._evict_all(pods)) or self._release_one(pods):
            pods = [pod for pod in pods if pod not in evicted]
            self.come_to_rest()
        self.stuck += self._stuck(pods)


def exposures_in(namespace: str, today: Today, only: str = "", node: str = "") -> list[Exposure]:
    """Returns the workloads on which the drain of one of their nodes hangs, or which it takes down.

    It takes the uid of the `only` one to ask about, and the only `node`.
    """
    found: dict[str, Exposure] = {}
    with suppress(Unreadable, UnknownOwner, NotUnderstood):
        today.settle_health([namespace])
        by_node: dict[str, list[Pod]] = {}
        for pod in today.cluster.all(Pod, namespace):
            if (
                pod.node
                and node in ("", pod.node)
                and pod.active
                and pod.owner
                and not today.cluster.belongs_to_node(pod)
            ):
                by_node.setdefault(pod.node, []).append(pod)
        # Nodes with like pods fare alike, and a large workload is on thousands.
        alike = {
            frozenset(Counter((p.owner, p.labels, p.ready) if p.ready else p for p in pods).items()): pods
            for pods in by_node.values()
            if not only or any(today.replacement_for(pod).uid == only for pod in pods)
        }
        for uid, exposure in (each for pods in alike.values() for each in _on_node(pods, today)):
            if only in ("", uid) and (uid not in found or exposure.effect == "hangs"):
                found[uid] = exposure
    return sorted(found.values(), key=lambda each: (each.workload.kind, each.workload.name))


def _on_node(pods: Sequence[Pod], today: Today) -> Iterator[tuple[str, Exposure]]:
    scenario = Scenario(action=Action.DRAIN, name="", nodes=[pods[0].node])
    for entry in interrupted_among(
        [Move.of(today.replacement_for(pod), pod) for pod in pods], scenario, today
    ):
        cause = Cause("it has one ready pod", "run two under a PodDisruptionBudget, if it must stay up")
        if entry.pods > 1:
            cause = Cause(
                f"all {entry.pods} of its ready pods are on one node", "let a budget keep one ready"
            )
        yield entry.replacement.uid, Exposure(entry.replacement.workload, "down", cause)
    if any(today.budgets_over(pod.namespace, pod.labels) for pod in pods):
        play = _WithRoom(today, scenario, ())
        play.evict_in_turn(list(pods))
        for replacement, stuck in {today.replacement_for(each.pod): each for each in play.stuck}.items():
            yield replacement.uid, Exposure(replacement.workload, "hangs", why_held(stuck, today))

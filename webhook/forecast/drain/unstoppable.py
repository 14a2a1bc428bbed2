"""The pods that stay on a drained node for another reason than a budget."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from msgspec.structs import replace

from webhook.forecast.causes import Basis, Cause
from webhook.forecast.controllers.terminating import held_by_finalizers, is_held_for_good, stuck_terminating
from webhook.forecast.drain.eviction_admission import Answer
from webhook.forecast.drain.scenario import Action, Scenario
from webhook.forecast.drain.today import Today
from webhook.forecast.wording import listed
from webhook.forecast.workloads.replacement import Replacement
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.scheduling import UNREACHABLE


class Stay(Enum):
    # Its eviction is refused, and kubectl tries again or gives up.
    RETRIED = auto()
    FAILED = auto()
    TERMINATING = auto()


class Unstoppable(NamedTuple):
    pod: Pod
    stay: Stay
    cause: Cause
    # Why it may go after all.
    doubt: str
    # The same for the pods that one remedy frees.
    topic: str


def unstoppable_among(
    evicted: Iterable[Pod], nodes: Sequence[str], today: Today, scenario: Scenario
) -> Iterator[Unstoppable]:
    """Yields each reason for which one of these pods stays, or one that is terminating on the nodes already."""
    if scenario.action is Action.OUTAGE:
        return
    cluster, dead = today.cluster, today.dead_in(scenario)
    for pod in (*evicted, *scenario.awaited_pods(nodes, cluster)):
        verdict = today.eviction_admission(pod) if pod.active else None
        if verdict and verdict.cause and not (verdict.is_moving and scenario.retries_refusals):
            stay = Stay.RETRIED if verdict.answer is Answer.RETRIED else Stay.FAILED
            yield Unstoppable(pod, stay, verdict.cause, verdict.doubt, verdict.cause.remedy)
        if on_dead_node := pod.node in dead and not pod.finished:
            fact = f'Node "{pod.node}" is not ready, so its pods stay Terminating'
            remedy = "pass --skip-wait-for-delete-timeout=60, or delete the node once it is powered off"
            doubt = f'it depends on whether the kubelet of Node "{pod.node}" can still stop pods'
            has_failed = today.once(_has_failed_to_stop, pod.node)
            if has_failed and not today.node_supply(today.replacement_for(pod)).autoscaler:
                doubt = ""
            yield Unstoppable(pod, Stay.TERMINATING, Cause(fact, remedy, Basis.HEALTH), doubt, pod.node)
        # What has failed to release one pod will fail to release the next.
        if not today.stuck_finalizers.isdisjoint(pod.finalizers):
            doubt = f"it depends on whether a controller removes the finalizer {listed(pod.finalizers)}"
            doubt = "" if is_held_for_good(pod, today.now) else doubt
            fact = f"the finalizer {listed(pod.finalizers)} keeps it Terminating"
            yield Unstoppable(pod, Stay.TERMINATING, replace(held_by_finalizers(pod), fact=fact), doubt, fact)
        elif not on_dead_node and (cause := stuck_terminating(pod, cluster, today.now)):
            doubt = f'it depends on whether the kubelet of Node "{pod.node}" stops pod "{pod.name}"'
            yield Unstoppable(pod, Stay.TERMINATING, cause, doubt, pod.name)
        elif pod.terminating and pod.finished and _awaits_successor(pod, today):
            yield kept_by_job(pod, today.replacement_for(pod), today.replacement_for(pod).refusal)


def doubt_about_successor(replacement: Replacement) -> str:
    return f"it depends on whether {replacement.title} can create a pod, as it keeps the old one until then"


def kept_by_job(pod: Pod, replacement: Replacement, refusal: Cause | None) -> Unstoppable:
    fact = "its Job keeps it Terminating until it has a successor"
    cause = (
        replace(refusal, fact=f"{fact}, and {refusal.fact}")
        if refusal
        else Cause(fact, "wait, or remove what stops the Job's new pods", Basis.HEALTH)
    )
    return Unstoppable(pod, Stay.TERMINATING, cause, doubt_about_successor(replacement), replacement.uid)


def returns_to_node(pod: Pod) -> Unstoppable:
    fact = "it tolerates the cordon and returns to its node, which EKS waits to see empty"
    cause = Cause(fact, "tolerate only the taints that it must", Basis.CHOICE)
    return Unstoppable(pod, Stay.FAILED, cause, "it depends on where the scheduler places that pod", fact)


def _awaits_successor(pod: Pod, today: Today) -> bool:
    owner = today.cluster.by_uid(pod.owner.uid) if pod.owner else None
    return bool(owner and owner.keeps_replaced_pods)


def _has_failed_to_stop(name: str, today: Today) -> bool:
    """Returns whether the node is silent, and a pod's grace period has run out on it.

    A kubelet that reports NotReady may still stop pods, and a node autoscaler deletes a dead node.
    """
    is_silent = any(
        (taint.key, taint.effect) == (UNREACHABLE.key, UNREACHABLE.effect)
        for taint in today.cluster.named(Node)[name].taints
    )
    stopping = today.cluster.pods.stopping_by_node[name]
    return is_silent and any(0 < pod.deleted < today.now and not pod.finished for pod in stopping)

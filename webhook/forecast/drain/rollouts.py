"""Bringing changed workloads to rest, so that a scenario starts from where a fix would leave the cluster."""

from collections.abc import Iterable
from itertools import islice

from webhook.forecast.drain.playthrough import Playthrough
from webhook.forecast.drain.scenario import Action, Scenario
from webhook.forecast.drain.today import Today
from webhook.forecast.placement.together import MAX_PODS
from webhook.model.pod import Pod
from webhook.model.workloads.scalable import Workload, ordinal_of


def at_rest(today: Today, workloads: Iterable[Workload]) -> Today:
    """Returns the cluster once these workloads have rolled out, with each new pod where it is likeliest to go."""
    changed = list(workloads)
    for workload in changed:
        for pod in _removed(workload, today):
            today.cluster.remove(*pod.reference)
    missing = [move for workload in changed for move in islice(today.missing_pods(workload), MAX_PODS)]
    [waiting] = today.backlogs(frozenset(), nodes_join=True)
    playthrough = Playthrough(
        today, Scenario(action=Action.DRAIN, name="", nodes=()), [*waiting.moves, *missing]
    )
    playthrough.come_to_rest()
    after = today.over(playthrough.simulation.cluster)
    after.rolled_out = {workload.uid for workload in changed}
    after.planned = {move.pod for move in playthrough.simulation.moves.values() if move.pod and move.pod.node}
    return after


def _removed(workload: Workload, today: Today) -> list[Pod]:
    state = workload.state(today.cluster)
    if not workload.has_ordinals:
        kept = state.pods if workload.paused else state.current.pods
        surplus = sorted(kept, key=lambda pod: (not pod.ready, pod.created, pod.name))[workload.replicas :]
        return [*([] if workload.paused else state.old_pods), *surplus]
    ordinals = {pod: ordinal_of(pod.name, workload.name) for pod in state.pods}
    outdated = [pod for pod in state.old_pods if ordinals[pod] in workload.replaced_ordinals]
    return [*outdated, *(pod for pod in state.pods if ordinals[pod] not in workload.ordinals)]

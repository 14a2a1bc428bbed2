"""Bringing changed workloads to rest, so that a scenario starts from where a fix would leave the cluster."""

from collections.abc import Iterable
from itertools import islice

from msgspec.structs import replace

from webhook.cluster.view import ClusterView
from webhook.forecast.drain.dead_nodes import outlasts
from webhook.forecast.drain.playthrough import Playthrough
from webhook.forecast.drain.scenario import Action, Scenario, belongs_to_node
from webhook.forecast.drain.today import Today
from webhook.forecast.placement.together import MAX_PODS
from webhook.forecast.victims import victims_of
from webhook.forecast.wording import titled
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.workloads.scalable import Workload, ordinal_of
from webhook.model.workloads.state import Revision


def at_rest(today: Today, workloads: Iterable[Workload]) -> Today:
    """Returns the cluster once these workloads have rolled out, with each new pod where it is likeliest to go."""
    changed, guessed = list(workloads), ""
    today.settle_health(())
    for workload in changed:
        removed, is_guess = _removed(workload, today)
        if is_guess:
            title = f"{titled(workload.kind, workload.name)} in {workload.namespace}"
            guessed = f"it depends on which of its like pods {title} removes as it scales down"
        for pod in removed:
            today.cluster.remove(*pod.reference)
    missing = [move for workload in changed for move in islice(today.missing_pods(workload), MAX_PODS)]
    [waiting] = today.backlogs(frozenset(), nodes_join=True)
    playthrough = Playthrough(
        today, Scenario(action=Action.DRAIN, name="", nodes=()), [*waiting.moves, *missing]
    )
    playthrough.come_to_rest()
    after = today.over(playthrough.simulation.cluster)
    after.guessed = guessed
    after.rolled_out = {workload.uid for workload in changed}
    after.planned = {move.pod for move in playthrough.simulation.moves.values() if move.pod and move.pod.node}
    return after


def _removed(workload: Workload, today: Today) -> tuple[list[Pod], bool]:
    """Returns the pods that the controller removes or replaces, and whether it may pick some on other nodes."""
    state = workload.state(today.cluster)
    if workload.has_ordinals:
        replaced = [
            p for p in state.old_pods if ordinal_of(p.name, workload.name) in workload.replaced_ordinals
        ]
    elif workload.paused:
        # It replaces nothing, and its revisions shrink together.
        replaced, state = [], replace(state, current=Revision(workload.template, state.pods), old=[])
    else:
        replaced, state = state.old_pods, replace(state, old=[])
    victims = victims_of(state, None, today.now)
    surplus = [pod for each in victims for pod in (*each.certain, *each.tied[: each.of_tied])]
    tied = any(each.of_tied and len({pod.node for pod in each.tied}) > 1 for each in victims)
    return [*replaced, *surplus], tied or bool(
        surplus and workload.paused and workload.state(today.cluster).old_pods
    )


def displaced_from(node: Node, cluster: ClusterView) -> list[Pod]:
    """Returns the pods that a changed node turns out: for a NoExecute taint, or as they no longer fit."""
    displaced, left = list[Pod](), dict(node.allocatable)
    for pod in sorted(
        cluster.pods.by_node[node.name], key=lambda p: (not belongs_to_node(p, cluster), p.created, p.name)
    ):
        tolerated = all(outlasts(pod, taint) for taint in node.taints if taint.effect == "NoExecute")
        # A resource that the node does not list is something else's to count.
        if tolerated and all(left[name] >= cost for name, cost in pod.spec.node_cost.items() if name in left):
            left.update(
                {name: left[name] - cost for name, cost in pod.spec.node_cost.items() if name in left}
            )
        elif not belongs_to_node(pod, cluster):
            displaced.append(pod)
    return displaced

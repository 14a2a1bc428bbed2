"""Bringing changed workloads to rest, so that a scenario starts from where a fix would leave the cluster."""

from collections.abc import Iterable
from itertools import islice

from webhook.cluster.view import ClusterView
from webhook.forecast.controllers.kinds import plan_of
from webhook.forecast.drain.dead_nodes import outlasts
from webhook.forecast.drain.playthrough import Playthrough
from webhook.forecast.drain.scenario import Action, Scenario
from webhook.forecast.drain.today import Today
from webhook.forecast.scheduler.together import MAX_PODS
from webhook.forecast.wording import titled
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.workloads.scalable import Workload


def at_rest(today: Today, workloads: Iterable[Workload]) -> Today:
    """Returns the cluster once these workloads have rolled out, with each new pod where it is likeliest to go."""
    changed, guessed = list(workloads), ""
    today.settle_health(())
    for workload in changed:
        removed, is_guess = plan_of(workload.state(today.cluster)).removed(today.now)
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
    after = Today(playthrough.simulation.cluster, today.now, today.assumed_for)
    after.guessed = guessed
    after.rolled_out = {workload.uid for workload in changed}
    after.planned = {move.pod for move in playthrough.simulation.moves.values() if move.pod and move.pod.node}
    return after


def displaced_from(node: Node, cluster: ClusterView) -> list[Pod]:
    """Returns the pods that a changed node turns out: for a NoExecute taint, or as they no longer fit."""
    displaced, left = list[Pod](), dict(node.allocatable)
    for pod in sorted(
        cluster.pods.by_node[node.name], key=lambda p: (not cluster.belongs_to_node(p), p.created, p.name)
    ):
        tolerated = all(outlasts(pod, taint) for taint in node.taints if taint.effect == "NoExecute")
        # A resource that the node does not list is something else's to count.
        if tolerated and all(left[name] >= cost for name, cost in pod.spec.node_cost.items() if name in left):
            left.update(
                {name: left[name] - cost for name, cost in pod.spec.node_cost.items() if name in left}
            )
        elif not cluster.belongs_to_node(pod):
            displaced.append(pod)
    return displaced

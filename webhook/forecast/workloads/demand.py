"""A number of pods that one template is asked for."""

from typing import Self

import msgspec

from webhook.cluster.view import ClusterView
from webhook.forecast.creation.new_pod import NewPod, without_own_claims
from webhook.forecast.creation.quota import QuotaUsage
from webhook.forecast.scheduler.pools.pool import Autoscaling
from webhook.forecast.scheduler.supply import NodeSupply
from webhook.forecast.workloads.neighbours import Neighbours, QuotaShare
from webhook.model.pod import Pod
from webhook.model.workloads.state import WorkloadState


class Assumptions(msgspec.Struct, frozen=True):
    autoscaling: Autoscaling = Autoscaling()
    # False where the nodes, or the pods on them, could not be read. Room that we cannot see is taken to be there.
    knows_nodes: bool = True
    # All that is under way ends well for the workload: nobody else gets a new pod, passing taints are lifted,
    # and a terminating pod is replaced where it is if that helps.
    best_case: bool = False
    # Patterns for the field managers that the policy calls release tools.
    release_managers: tuple[str, ...] = ()


NOTHING_ASSUMED = Assumptions()
FIXED_NODES = Autoscaling(declared=False)


class Demand(msgspec.Struct, frozen=True, kw_only=True):
    state: WorkloadState
    pod: NewPod
    wanted: int
    # The pods that already count towards `wanted`.
    own: list[Pod]
    # Its own pods that are removed before the first new one comes, and those that are removed along the way.
    removed_first: list[Pod] = []
    removed_during: list[Pod] = []
    assumed: Assumptions = NOTHING_ASSUMED
    # How many pods beyond `wanted` the rollout holds at its peak.
    surge: int = 0
    neighbours: Neighbours
    usage: QuotaUsage
    # The workloads whose unmade pods `usage` already holds.
    ahead: str = ""

    @classmethod
    def of(cls, state: WorkloadState, neighbours: Neighbours, assumed: Assumptions) -> Self:
        workload = state.workload
        usage, ahead = (
            QuotaShare(QuotaUsage(workload.namespace, neighbours.cluster))
            if assumed.best_case
            else neighbours.quota_share(workload)
        )
        return cls(
            state=state,
            pod=neighbours.new_pod_of(state),
            wanted=workload.replicas,
            own=state.current.pods,
            assumed=assumed,
            neighbours=neighbours,
            usage=usage,
            ahead=ahead,
        )

    def node_supply(self, cluster: ClusterView) -> NodeSupply:
        pod = without_own_claims(self.pod, self.state.workload)
        return NodeSupply(pod, cluster, self.assumed.autoscaling)

    @property
    def placed(self) -> list[Pod]:
        return [pod for pod in self.own if pod.node]

"""A number of pods that one template is asked for."""

from typing import Self

import msgspec

from webhook.cluster.index import Cluster
from webhook.forecast.neighbours import Turn, settled_ledger
from webhook.forecast.new_pod import NewPod, new_pod
from webhook.forecast.quota import Ledger
from webhook.forecast.revisions import Family
from webhook.model.pod import Pod


class Assumptions(msgspec.Struct, frozen=True):
    # Whether nodes come on demand; None to look for the signs.
    node_autoscaler: bool | None = None
    # False where the nodes, or the pods on them, could not be read. Room that we cannot see is taken to be there.
    knows_nodes: bool = True
    # Other workloads' pods that make way.
    vacating: list[Pod] = []
    # All that is under way ends well for the workload: nobody else gets a new pod, and passing taints are lifted.
    best_case: bool = False
    # Where many workloads are judged together, what was worked out for all of them at once.
    turn: Turn | None = None


NOTHING_ASSUMED = Assumptions()


class Demand(msgspec.Struct, frozen=True, kw_only=True):
    family: Family
    pod: NewPod
    wanted: int
    # The pods that already count towards `wanted`.
    own: list[Pod]
    # Pods that are removed before the first new one comes, and pods that are removed along the way.
    gone: list[Pod] = []
    going: list[Pod] = []
    assumed: Assumptions = NOTHING_ASSUMED
    # How many pods beyond `wanted` the rollout holds at its peak.
    surge: int = 0
    ledger: Ledger
    # The quoted names of workloads whose unmade pods the ledger already holds.
    ahead: list[str]

    @classmethod
    def of(cls, family: Family, cluster: Cluster, assumed: Assumptions) -> Self:
        workload = family.workload
        pod = cluster.remember((NewPod, *family.revisions), lambda: new_pod(family, cluster))
        vacating = {other for other in assumed.vacating if other.namespace == workload.namespace}
        ahead: list[str] = []
        if assumed.best_case:
            ledger = Ledger(workload.namespace, cluster)
        elif assumed.turn:
            ledger, ahead = assumed.turn.ledger, assumed.turn.ahead
        else:
            ledger, ahead = cluster.remember(
                (Ledger, workload.uid, workload.namespace), lambda: settled_ledger(workload, cluster)
            )
        return cls(
            family=family,
            pod=pod,
            wanted=family.workload.replicas,
            own=family.current.pods,
            assumed=assumed,
            ledger=ledger.without(vacating) if vacating else ledger,
            ahead=ahead,
        )

    @property
    def placed(self) -> list[Pod]:
        return [pod for pod in self.own if pod.node]

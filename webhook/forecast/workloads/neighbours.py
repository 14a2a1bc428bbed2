"""The workloads of one view that are on the move. A forecast is about where they will have come to rest.

Those that lack pods are served in one order, whoever asks: the quicker first, and then the one written earlier.
"""

from collections.abc import Sequence
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.view import ClusterView
from webhook.forecast.controllers.kinds import plan_of
from webhook.forecast.controllers.plan import ControllerPlan, Pace
from webhook.forecast.creation.new_pod import NewPod, new_pod
from webhook.forecast.creation.quota import REPLICA_SETS, PodRequest, QuotaUsage
from webhook.forecast.creation.refusals import refusal_of
from webhook.forecast.scheduler.plugins.occupancy import Leaving
from webhook.forecast.wording import listed
from webhook.forecast.workloads.ordinals import MissingOrdinals
from webhook.forecast.workloads.under_way import in_deleted_namespaces, of_deleted_owner
from webhook.model.pod import Pod
from webhook.model.podspec import PodSpec
from webhook.model.quantity import UNIT
from webhook.model.wire import Record
from webhook.model.workloads.kinds import BUILT_IN_WORKLOADS
from webhook.model.workloads.replica_set import ReplicaSet
from webhook.model.workloads.scalable import Workload
from webhook.model.workloads.state import Revision, WorkloadState


class QuotaShare(NamedTuple):
    """What a workload finds in its quotas, once those ahead of it have their pods."""

    usage: QuotaUsage
    # The names of those that are charged for unmade pods, as a message lists them.
    ahead: str = ""


class Neighbours:
    """Works each thing out once for one question, however many workloads it is about."""

    def __init__(self, cluster: ClusterView, written: Sequence[Record] = ()) -> None:
        """Takes the objects that the view has been given and the cluster has not, in the order of their writing."""
        self.cluster, self.written = cluster, written
        self.positions = {record.uid: position for position, record in enumerate(written)}
        self._written_namespaces = frozenset(record.namespace for record in written)
        self._states: dict[str, WorkloadState] = {}
        self._pods: dict[Revision, NewPod] = {}
        self._queues: dict[str, tuple[list[ControllerPlan], list[Pod]]] = {}
        self._shares: dict[str, dict[str | None, QuotaShare]] = {}
        # By uid, for each workload that its namespace's shares have served: what it gave up, asked for and got.
        self._served: dict[str, tuple[list[tuple[PodSpec, int]], PodRequest | None, int]] = {}
        self._ahead: dict[str, list[str]] = {}
        self._replica_sets: dict[tuple[str, bool], set[str]] = {}

    def state_of(self, workload: Workload) -> WorkloadState:
        if workload.uid not in self._states:
            self._states[workload.uid] = workload.state(self.cluster)
        return self._states[workload.uid]

    def new_pod_of(self, state: WorkloadState) -> NewPod:
        if state.current not in self._pods:
            self._pods[state.current] = new_pod(state, self.cluster)
        return self._pods[state.current]

    def queue(self, namespace: str) -> list[ControllerPlan]:
        """Returns the plans of the namespace's unsettled workloads, in the order in which they are served."""
        return self._unsettled(namespace)[0]

    def rank(self, plan: ControllerPlan) -> tuple[Pace, int, int, str]:
        workload = plan.workload
        version = int(workload.version) if workload.version.isdecimal() else 0
        return plan.pace, self.positions.get(workload.uid, -1), version, workload.name

    def is_alone(self, workload: Workload) -> bool:
        """Returns whether nothing else in its namespace is on the move, as is usual."""
        return all(uid == workload.uid for uid in self.cluster.unsettled[workload.namespace])

    def sharing_nodes(self, workload: Workload) -> frozenset[str]:
        """Returns the namespaces whose unmade pods are fitted to the nodes together with this workload's.

        Those are its own, and the others that are written to along with it. A write costs no look at any more.
        """
        if workload.namespace in self._written_namespaces and len(self._written_namespaces) > 1:
            return self._written_namespaces
        return frozenset(() if self.is_alone(workload) else (workload.namespace,))

    @cached_property
    def giving_way(self) -> Leaving:
        """Returns the pods, in any namespace, that may be about to give up their node."""
        pods = in_deleted_namespaces(self.cluster)
        for plans, ownerless in map(self._unsettled, tuple(self.cluster.unsettled)):
            # Which pods a controller picks can be a tie.
            pods += chain(ownerless, *(p.state.pods for p in plans if p.leaving or p.replaced_by_name))
        return Leaving(pods)

    def quota_share(self, workload: Workload) -> QuotaShare:
        if workload.namespace not in self._shares:
            usage = QuotaUsage(workload.namespace, self.cluster)
            if not usage.quotas or self.is_alone(workload):
                return QuotaShare(usage)
            self._shares[workload.namespace] = self._allocate_in_order(workload.namespace, usage)
        shares = self._shares[workload.namespace]
        return shares.get(workload.uid, shares[None])

    def last_quota_share(self, workload: Workload) -> QuotaShare:
        """Returns what it finds once every other workload has been served, as when an HPA grows it later."""
        share = self.quota_share(workload)
        if workload.uid not in self._served:
            return share
        usage = self._shares[workload.namespace][None].usage.without(())
        released, request, made = self._served[workload.uid]
        for spec, times in released:
            usage.charge(spec, times)
        if request:
            _charge(request, made, self.state_of(workload), usage, -1)
        ahead, own = self._ahead[workload.namespace], f'"{workload.name}"'
        others = [name for name in ahead[:4] if not (made and name == own)][:3]
        return QuotaShare(usage, listed(others, total=len(ahead) - bool(made)) if others else "")

    def staying_replica_sets(self, namespace: str, *, best_case: bool) -> set[str]:
        """Returns the uids of the ReplicaSets that a quota will go on counting."""
        if (namespace, best_case) not in self._replica_sets:
            sets = self.cluster.all(ReplicaSet, namespace)
            self._replica_sets[namespace, best_case] = {
                s.uid for s in sets if self._stays(s, best_case=best_case)
            }
        return self._replica_sets[namespace, best_case]

    def _stays(self, replica_set: ReplicaSet, *, best_case: bool) -> bool:
        """Returns False for a set that follows its deleted Deployment, or that the end of a rollout may prune."""
        if replica_set.deleting or replica_set.revision_of is None:
            return not replica_set.deleting
        cluster, uid = self.cluster, replica_set.revision_of.uid
        owner = cluster.by_uid(uid)
        deleted = owner.deleting if owner else cluster.partial.isdisjoint(BUILT_IN_WORKLOADS)
        return not (deleted or (best_case and uid in cluster.unsettled[replica_set.namespace]))

    def _unsettled(self, namespace: str) -> tuple[list[ControllerPlan], list[Pod]]:
        """Returns its queue, and the pods that go with a deleted owner."""
        if namespace not in self._queues:
            plans, ownerless = [], []
            for uid in tuple(self.cluster.unsettled[namespace]):
                checkpoint()
                if isinstance(workload := self.cluster.by_uid(uid), Workload) and not workload.deleting:
                    plans.append(plan_of(self.state_of(workload)))
                else:
                    ownerless += of_deleted_owner(uid, self.cluster)
            self._queues[namespace] = sorted(plans, key=self.rank), ownerless
        return self._queues[namespace]

    def _allocate_in_order(self, namespace: str, usage: QuotaUsage) -> dict[str | None, QuotaShare]:
        """Returns each moving workload's share by its uid, and under None what is left for any other."""
        plans = [(plan, self._released(plan), self._request(plan)) for plan in self.queue(namespace)]
        for pod in self._unsettled(namespace)[1]:
            usage.charge(pod.spec, -1)
        for _, released, request in plans:
            for spec, times in released:
                usage.charge(spec, -times)
            if request:
                # A quota that is raised must hold all of them, whichever is asked about.
                usage.reserve(request, request.pods)
        shares: dict[str | None, QuotaShare] = {}
        ahead = self._ahead[namespace] = []
        for plan, released, request in plans:
            if request:
                usage.reserve(request, request.pods, -1)
            # Its own forecast plays its own pods' departure.
            own = usage.without(())
            for spec, times in released:
                own.charge(spec, times)
            shares[plan.workload.uid] = QuotaShare(own, listed(ahead) if ahead else "")
            made = usage.fitting_under_all(request) if request and plan.pace < Pace.BACKING_OFF else 0
            if request:
                _charge(request, made, plan.state, usage)
            if made:
                ahead.append(f'"{plan.workload.name}"')
            self._served[plan.workload.uid] = released, request, made
        return shares | {None: QuotaShare(usage, listed(ahead) if ahead else "")}

    def _released(self, plan: ControllerPlan) -> list[tuple[PodSpec, int]]:
        """Returns the charges that a plan takes off its quotas. A pod that only grows in place is overtaken."""
        released = [(pod.spec, 1) for pod in plan.leaving]
        if old := set(plan.replaced_by_name).difference(plan.leaving):
            spec = self.new_pod_of(plan.state).spec
            for pod in old:
                if any(spec.quota_cost.get(key, 0) < amount for key, amount in pod.spec.quota_cost.items()):
                    released += [(pod.spec, 1), (spec, -1)]
        return released

    def _request(self, plan: ControllerPlan) -> PodRequest | None:
        state = plan.state
        if plan.missing <= 0 or plan.pace is Pace.NEVER:
            return None
        pod = self.new_pod_of(state)
        if refusal_of(pod, self.cluster):
            return None
        if not state.workload.claim_templates:
            return PodRequest(pod.spec, plan.missing)
        return PodRequest(
            pod.spec, plan.missing, MissingOrdinals(state.workload, state.pods, self.cluster).claim_cost
        )


class Later(Neighbours):
    """The neighbours of a workload that grows alone, once all that is under way has been served."""

    def __init__(self, cluster: ClusterView, written: Sequence[Record], before: Neighbours) -> None:
        super().__init__(cluster, written)
        self._before = before

    @cached_property
    def giving_way(self) -> Leaving:
        return self._before.giving_way

    def quota_share(self, workload: Workload) -> QuotaShare:
        return self._before.last_quota_share(workload)

    def sharing_nodes(self, workload: Workload) -> frozenset[str]:
        return frozenset()


def _charge(request: PodRequest, made: int, state: WorkloadState, usage: QuotaUsage, times: int = 1) -> None:
    """Charges the pods that are made, and reserves the rest."""
    usage.charge(request.spec, made * times)
    usage.charge_objects(request.claim_cost(made), times)
    usage.reserve(request, request.pods, times)
    usage.reserve(request, made, -times)
    if made and lacks_replica_set(state):
        usage.charge_objects({REPLICA_SETS: UNIT}, times)


def lacks_replica_set(state: WorkloadState) -> bool:
    """Returns whether its controller has a ReplicaSet to create before any pod."""
    return state.workload.has_replica_sets and state.current.replica_set is None

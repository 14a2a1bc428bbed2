"""Emptying the nodes that are drained at one time. Each step follows from a fresh look, so any run can go on."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Sequence
from http import HTTPStatus
from typing import NamedTuple

from webhook.answers.budget_status import problem_text
from webhook.answers.drain_plan import Consent, DrainPlan, manifest_of_stand_in
from webhook.answers.stand_ins import is_needed_now, stand_ins_in
from webhook.drainer import writes
from webhook.drainer.look import Looks
from webhook.drainer.nodes import GaveUp, Nodes
from webhook.forecast.budgets.owners import by_owner
from webhook.forecast.drain.scenario import Disposition
from webhook.forecast.drain.stand_ins import is_needed
from webhook.forecast.scheduler.plugins.node_fit import NodeFit
from webhook.forecast.wording import listed, titled
from webhook.kube.client import Api, ApiError
from webhook.model.pod import Pod
from webhook.model.pod_status import Reason
from webhook.model.stand_in import StandIn
from webhook.model.template import HASH_LABEL
from webhook.model.workloads.scalable import Workload
from webhook.snapshot.live import LiveSource

# How long a workload stays as it is before its missing pod is taken not to be coming.
_STUCK_AFTER = 5.0
# Of the pods that come to the nodes after the cordon, how many of one workload are evicted too.
_MOST_ARRIVALS = 3
# A budget takes a moment to count a stand-in that has only just become ready.
_UNDONE_WITHIN = 5.0
KEPT = "stays, as its budget needs this stand-in or it has just changed"
# Waits that every drain has.
_STOPPING, _IN_TURN, _FOR_STAND_IN, _STANDS_IN, _JUST_READY = ROUTINE = (
    "stopping",
    "waits for its turn",
    "waits for its stand-in",
    "stands in",
    "has a pod that has only just become ready",
)


class Moving(NamedTuple):
    """A workload that has to be whole again before the drain goes on."""

    namespace: str
    title: str
    ready: int


class Batch:
    def __init__(
        self,
        api: Api,
        nodes: Nodes,
        names: Sequence[str],
        plan: DrainPlan,
        consent: Consent,
        grace: int | None,
        tell: Callable[[str], None],
    ) -> None:
        self._api, self._source, self._nodes, self._names = api, LiveSource(api), nodes, names
        self._plan, self._consent, self._grace, self._tell = plan, consent, grace, tell
        self._looks = Looks(self._source)
        # By uid: the pods that have to go, and those that stay.
        self._leaving: dict[str, Pod] = {}
        self._staying: set[str] = set()
        self._arrivals: Counter[str] = Counter()
        self._with_stand_ins: set[str] = set()
        self._has_looked = False
        # By a workload's uid: what it is to get back, and the state of its pods with the time that it began.
        self.moving: dict[str, Moving] = {}
        self._states: dict[str, tuple[object, float]] = {}
        # What it is waiting for, by subject.
        self.waits: dict[str, str] = {}
        # The pods that have come to the nodes in spite of the cordon, and stay.
        self.returned: list[Pod] = []
        # Once this is set, no further write begins.
        self.stopped = False

    async def step(self) -> bool:
        """Does all that can be done now, and returns whether the nodes are empty and the workloads whole."""
        await self._nodes.renew()
        await self._look()
        cluster, self.waits = self._looks.cluster, {}
        groups = by_owner((pod for pod in self._leaving.values() if not pod.terminating), cluster)
        ours = [
            each
            for each in self._looks.stand_ins
            if each.from_node in self._names or each.pod.node in self._names or each.workload in groups
        ]
        anothers = await self._nodes.are_anothers({each.from_node for each in ours}.difference(self._names))
        self._with_stand_ins = {each.pod.namespace for each in ours}
        for stand_in in ours:
            if stand_in.from_node in anothers:
                self.waits[_name(stand_in.pod)] = "another drain holds this stand-in"
            else:
                await self._tend(stand_in)
        for pod in (pod for pod in self._leaving.values() if pod.terminating):
            held = f", behind the finalizer {listed(pod.finalizers)}" if pod.finalizers else ""
            self.waits[_name(pod)] = f"{_STOPPING}{held}"
        for uid, (_, pods) in groups.items():
            self._begin(uid, pods[0])
        await self._nodes.owe(
            {
                uid: (m.namespace, m.ready)
                for uid, m in self.moving.items()
                if isinstance(cluster.by_uid(uid), Workload)
            }
        )
        # Stand-ins are made first, so that they are first in the scheduler's queue.
        for uid in sorted({*groups, *self.moving}, key=lambda uid: (not self._surges(uid), uid)):
            await self._move(uid, groups[uid][1] if uid in groups else [])
        if not (self.waits or self._consent.downtime):
            self._require_others_of_returned()
        return not self.waits

    def _begin(self, uid: str, pod: Pod) -> None:
        cluster, handling = self._looks.cluster, self._plan.handlings.get(uid)
        if pod.owner and uid not in self.moving and (handling or isinstance(cluster.by_uid(uid), Workload)):
            title = handling.replacement.title if handling else _name(pod)
            ready = handling.ready if handling else sum(each.ready for each in cluster.active_pods(uid))
            self.moving[uid] = Moving(pod.namespace, title, ready)

    def _require_others_of_returned(self) -> None:
        """Whatever is done to the nodes next would take down a workload that now runs only there."""
        cluster = self._looks.cluster
        for uid, (_, [pod, *_]) in by_owner(self.returned, cluster).items():
            nodes = {each.node for each in cluster.active_pods(uid) if each.ready}
            if isinstance(cluster.by_uid(uid), Workload) and nodes and nodes <= {*self._names}:
                raise GaveUp(f"{_name(pod)} has come back, and its workload has no ready pod on another node")

    async def _look(self) -> None:
        there = [Pod.decode(item) for name in self._names for item in await self._source.pods_on(name)]
        if not self._has_looked:
            earlier = await stand_ins_in(self._source, [""])
            self._with_stand_ins = {each.pod.namespace for each in earlier if each.from_node in self._names}
        namespaces = {pod.namespace for pod in there if pod.uid not in self._staying}
        namespaces |= {each.namespace for each in self.moving.values()} | {p.namespace for p in self.returned}
        namespaces |= {namespace for namespace, _ in self._nodes.owed.values()}
        await self._looks.take(namespaces | self._with_stand_ins)
        cluster, before = self._looks.cluster, self._leaving
        for uid, (namespace, ready) in () if self._has_looked else self._nodes.owed.items():
            if workload := cluster.by_uid(uid):
                self.moving[uid] = Moving(
                    namespace, f"{titled(workload.kind, workload.name)} in {namespace}", ready
                )
        pods = (
            pod
            for name in self._names
            for pod in (*cluster.pods.by_node[name], *cluster.pods.stopping_by_node[name])
        )
        self._leaving = {pod.uid: pod for pod in pods if pod.uid in before or self._has_to_go(pod)}
        self._has_looked = True

    def _has_to_go(self, pod: Pod) -> bool:
        cluster, scenario = self._looks.cluster, self._plan.scenario
        if pod.uid in self._staying or any(each.pod.uid == pod.uid for each in self._looks.stand_ins):
            return False
        disposition = scenario.disposition(pod, cluster)
        if disposition is Disposition.REFUSE and pod.active:
            raise GaveUp(f"{_name(pod)} has no controller, and only --force deletes such a pod")
        if disposition is not Disposition.SKIP and self._has_looked and pod.owner:
            self._arrivals[pod.owner.uid] += 1
            if self._arrivals[pod.owner.uid] > _MOST_ARRIVALS or NodeFit(pod.spec).tolerates_cordon:
                self.returned.append(pod)
                disposition = Disposition.SKIP
        if disposition is Disposition.SKIP:
            self._staying.add(pod.uid)
        return disposition is not Disposition.SKIP

    def _surges(self, uid: str) -> bool:
        return uid in self._plan.handlings and self._plan.handlings[uid].surges

    def _serving(self, uid: str, pods: Sequence[Pod] | None = None) -> list[Pod]:
        cluster = self._looks.cluster
        workload = cluster.by_uid(uid)
        min_ready = workload.min_ready if isinstance(workload, Workload) else 0
        return self._looks.serving(cluster.active_pods(uid) if pods is None else pods, min_ready)

    def _is_stuck(self, uid: str) -> bool:
        """Returns whether none of its pods has come, gone or changed for a while."""
        state = {(pod.uid, pod.node, pod.ready) for pod in self._looks.cluster.active_pods(uid)}
        if self._states.get(uid, (None,))[0] != state:
            self._states[uid] = state, time.monotonic()
        return time.monotonic() - self._states[uid][1] > _STUCK_AFTER

    async def _move(self, uid: str, pods: list[Pod]) -> None:
        """Evicts those of one workload's pods that can be spared now."""
        cluster, handling = self._looks.cluster, self._plan.handlings.get(uid)
        workload, own = cluster.by_uid(uid), cluster.active_pods(uid) if uid else []
        was_known = handling.replacement.creator if handling else uid in self.moving
        is_gone = was_known and (workload is None or workload.deleting)
        for pod in pods:
            if uid not in self.moving or is_gone or not pod.ready:
                await self._evict(pod)
        if uid not in self.moving:
            return
        serving, moving = set(self._serving(uid)), self.moving[uid]
        wanted = (
            0
            if is_gone
            else min(moving.ready, workload.replicas if isinstance(workload, Workload) else moving.ready)
        )
        missing = max(0, wanted - len(serving))
        if missing and self._is_stuck(uid):
            await self._evict_failing_elsewhere(own)
        if missing and self._consent.stranded and self._is_stuck(uid):
            is_starting = (
                any(pod.node and pod not in serving for pod in own) and uid not in self._plan.stranded
            )
            missing = missing if is_starting or any(pod.ready and pod not in serving for pod in own) else 0
        if missing:
            ready = sum(pod.ready for pod in own)
            short = f"{ready} of {wanted} ready{self._cause(uid, own)}"
            self.waits[moving.title] = short if ready < wanted else _JUST_READY
        elif not pods and not any(each.workload == uid for each in self._looks.stand_ins):
            del self.moving[uid]
            self._tell(f"{moving.title} has {len(serving)} of {wanted} pods ready")
        for pod in (pod for pod in pods if pod.ready and not is_gone):
            if await self._try_to_spare(uid, pod, len(serving - {pod}), missing):
                serving.discard(pod)
                missing += 1

    async def _evict_failing_elsewhere(self, pods: Sequence[Pod]) -> None:
        """A StatefulSet makes no pod while an earlier one fails, and on a later node that one has to go anyway."""
        scenario, cluster = self._plan.scenario, self._looks.cluster
        for pod in (
            p for p in pods if not p.ready and p.node in scenario.nodes and p.node not in self._names
        ):
            if (
                scenario.disposition(pod, cluster) is Disposition.EVICT
                and not NodeFit(pod.spec).tolerates_cordon
            ):
                await self._evict(pod)

    async def _try_to_spare(self, uid: str, pod: Pod, others: int, missing: int) -> bool:
        """Returns whether the pod may have gone. `others` serve beside it, and its workload lacks `missing`."""
        cluster, handling = self._looks.cluster, self._plan.handlings.get(uid)
        stand_ins = [each for each in self._looks.stand_ins if each.workload == uid]
        if own := next((each for each in stand_ins if each.replaces == pod.uid), None):
            if self._serving(uid, [own.pod]) and own.pod.node not in self._plan.scenario.nodes:
                return await self._evict(pod)
            self.waits[_name(pod)] = f"{_FOR_STAND_IN}{_problem(own.pod)}"
            return False
        self.waits[_name(pod)] = _IN_TURN
        if (
            handling
            and not handling.obstacle
            and (handling.surges or not (others or missing or self._consent.downtime))
        ):
            if not (missing or stand_ins):
                await self._start_stand_in(pod)
                return True
            return False
        if not others and (missing or not self._consent.downtime):
            if not any(each.ready and each.uid != pod.uid for each in cluster.active_pods(uid)):
                self.waits[_name(pod)] = "waits, as its workload has no other ready pod"
            return False
        workload = cluster.by_uid(uid)
        at_once = max(1, workload.rolling_limits.unavailable if isinstance(workload, Workload) else 1)
        return (
            missing < at_once or bool(cluster.budgets_selecting(pod.namespace, pod.labels))
        ) and await self._evict(pod)

    async def _evict(self, pod: Pod) -> bool:
        """Returns False only if the pod is known to stay."""
        self.waits[_name(pod)] = _STOPPING
        if self.stopped:
            return False
        try:
            await writes.evict(self._api, pod, self._grace)
        except ApiError as error:
            if (
                not (error.is_passing or "is being terminated" in error.message)
                or "more than one" in error.message
            ):
                raise GaveUp(f"the eviction of {_name(pod)} is refused: {error.message}") from error
            budgets = self._looks.cluster.budgets_selecting(pod.namespace, pod.labels)
            by_budget = budgets and "disruption budget" in error.message
            self.waits[_name(pod)] = (
                f"held by {titled(budgets[0].kind, budgets[0].name)}"
                if by_budget
                else f"refused: {error.message}"
            )
            return error.status != HTTPStatus.TOO_MANY_REQUESTS
        self._tell(f"{_name(pod)} evicted")
        return True

    async def _start_stand_in(self, pod: Pod) -> None:
        self._with_stand_ins.add(pod.namespace)
        try:
            manifest = await manifest_of_stand_in(pod, self._source)
            if not self.stopped:
                await writes.create(self._api, manifest)
                self._tell(
                    f"{pod.namespace}/{manifest['metadata']['name']} started, to stand in for {pod.name}"
                )
            self.waits[_name(pod)] = _FOR_STAND_IN
        except ApiError as error:
            # Such as a quota, whose room another stand-in has for now.
            self.waits[_name(pod)] = f"its stand-in is refused: {error.message}"

    async def _tend(self, stand_in: StandIn) -> None:
        """Removes a stand-in that has done its work, or hands it over if its workload finds no other room."""
        cluster, pod, uid = self._looks.cluster, stand_in.pod, stand_in.workload
        old = self._leaving.get(stand_in.replaces)
        if old and old.active and pod.active and pod.node not in self._plan.scenario.nodes:
            return
        self.waits[_name(pod)] = _STOPPING if pod.terminating else _STANDS_IN
        if pod.terminating or self.stopped:
            return
        if not is_needed(stand_in, len(self._serving(uid)), cluster):
            if await writes.remove(self._api, stand_in, self._grace):
                self._tell(f"{_name(pod)} removed")
            else:
                self.waits[_name(pod)] = KEPT
            return
        workload, own = cluster.by_uid(uid), cluster.active_pods(uid)
        assert isinstance(workload, Workload)
        turned_away = any(each.problem and each.problem.reason is Reason.UNSCHEDULABLE for each in own)
        has_no_room = turned_away or (len(own) < workload.replicas and self._is_stuck(uid))
        is_current = workload.state(cluster).labels.get(HASH_LABEL) == stand_in.hash
        if has_no_room and is_current and await writes.hand_over(self._api, stand_in):
            self._tell(f"{_name(pod)} handed over to its Deployment, which has no room for another pod")

    def _cause(self, uid: str, own: Sequence[Pod]) -> str:
        if unready := next((pod for pod in own if not pod.ready and pod.uid not in self._leaving), None):
            return f", and {unready.name} is not ready{_problem(unready)}"
        cluster = self._looks.cluster
        makers = (cluster.by_uid(uid), *cluster.revisions(uid))
        return next((f", and {m.failure}" for m in makers if isinstance(m, Workload) and m.failure), "")

    async def undo(self) -> list[str]:
        """Removes the stand-ins that are not needed, and returns a line on each that there was."""
        ends: dict[str, str] = {}
        mine = set(self._names) - await self._nodes.are_anothers(self._names)
        deadline = time.monotonic() + _UNDONE_WITHIN
        while True:
            await self._looks.take(self._with_stand_ins)
            ends = {name: end for name, end in ends.items() if end == "removed"}
            for each in (s for s in self._looks.stand_ins if s.from_node in mine and not s.pod.terminating):
                if is_needed_now(each, self._looks.cluster, time.time()):
                    ends[_name(each.pod)] = "stays, as its Deployment needs this stand-in"
                else:
                    ends[_name(each.pod)] = "removed" if await writes.remove(self._api, each) else KEPT
            if KEPT not in ends.values() or time.monotonic() > deadline:
                return [f"{name} {end}" for name, end in ends.items()]
            await asyncio.sleep(_UNDONE_WITHIN / 20)


def _name(pod: Pod) -> str:
    return f"{pod.namespace}/{pod.name}"


def _problem(pod: Pod) -> str:
    return f": {problem_text(pod)}" if pod.problem else ""

"""Which pods a shrinking ReplicaSet removes."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from webhook.model.pod import Pod
from webhook.model.workloads.state import WorkloadState

# The controller ranks a moment after we do, by a clock that is not ours.
_CLOCK_SLACK = 10.0
# Past this many, it ranks afresh for a second batch.
_BATCH = 500
_PHASES = {"Unknown": 1, "Running": 2}

# Parts pods into tiers, the first to go first. None where the controller's own order is unspecified.
Step = Callable[[Sequence[Pod]], list[list[Pod]] | None]


class Victims(NamedTuple):
    certain: list[Pod]
    # `of_tied` more go, each being one of `tied`.
    tied: list[Pod]
    of_tied: int
    # Why each of the certain ones is picked.
    reasons: dict[Pod, str]
    # Up to `of_at_risk` more may go and be replaced, if their set acts on a size that it is only passing through.
    at_risk: Sequence[Pod] = ()
    of_at_risk: int = 0


def victims_among(
    sizes: Sequence[tuple[list[Pod], int, int]], state: WorkloadState, now: float
) -> list[Victims]:
    """Returns an entry for each set that shrinks, given its pods, its new size and the lowest that it passes.

    It mirrors `getPodsToDelete` and `ActivePodsWithRanks`.
    """
    # Sets that shrink together change each other's crowding as they go.
    steps = _steps(state, now, alone=len(sizes) == 1 and len(sizes[0][0]) - sizes[0][1] <= _BATCH)
    found = []
    for pods, size, lowest in sizes:
        if len(pods) > lowest:
            victims = _choose(pods, len(pods) - size, steps) if len(pods) > size else Victims([], [], 0, {})
            if (dip := min(size, len(pods)) - lowest) > 0:
                most = _choose(pods, len(pods) - lowest, steps)
                at_risk = [pod for pod in most.certain + most.tied if pod not in victims.reasons]
                victims = victims._replace(at_risk=at_risk, of_at_risk=dip)
            found.append(victims)
    return found


def last_to_go(pods: Sequence[Pod], state: WorkloadState, now: float) -> list[Pod]:
    """Returns the pods of which any may be the last that a shrinking ReplicaSet removes."""
    first = _choose(pods, len(pods) - 1, _steps(state, now, alone=True)).reasons
    return [pod for pod in pods if pod not in first]


def _steps(state: WorkloadState, now: float, *, alone: bool) -> dict[str, Step]:
    """Returns the controller's comparisons in order, as far as their result can be known."""
    workload = state.workload
    # A ReplicaSet without an owner does not count its pods per node.
    crowding = Counter(pod.node for pod in state.pods if workload.has_replica_sets or workload.owner)
    steps = {
        "it has no node": _by(lambda pod: bool(pod.node)),
        "it is not running": _by(lambda pod: _PHASES.get(pod.phase, 0)),
        "it is not ready": _by(lambda pod: pod.ready),
        "its deletion cost is lower": _by(lambda pod: pod.annotated.deletion_cost),
    }
    if alone:
        steps |= {
            "its node has more replicas": _by(lambda pod: -crowding[pod.node]),
            "it ranks first by how long it has been ready": _by_age(
                lambda pod: pod.ready_changed if pod.ready else 0, now
            ),
            "it has restarted more often": _by(lambda pod: -pod.restarts),
            # Newer controllers rank by these here, and older ones do not.
            "its sidecars have restarted more often": lambda pods: (
                None if any(pod.crash and pod.spec.init_containers for pod in pods) else [list(pods)]
            ),
            "it ranks first by age": _by_age(lambda pod: pod.created, now),
        }
    return steps


def _choose(pods: Sequence[Pod], count: int, steps: Mapping[str, Step]) -> Victims:
    if count == len(pods):
        return Victims(list(pods), [], 0, dict.fromkeys(pods, "no pod of its revision stays"))
    reasons: dict[Pod, str] = {}
    for reason, step in steps.items():
        tiers = step(pods)
        if tiers is None:
            break
        for tier in tiers:
            if count < len(tier):
                pods = tier
                break
            reasons |= dict.fromkeys(tier, reason)
            count -= len(tier)
        if not count:
            return Victims(list(reasons), [], 0, reasons)
        if isinstance(pods, _Tie):
            break
    return Victims(list(reasons), sorted(pods, key=lambda pod: pod.name), count, reasons)


class _Tie(list[Pod]):
    """A tier that no later step may part, since the controller's comparison may end before reaching it."""


def _by(key: Callable[[Pod], int]) -> Step:
    return lambda pods: [list(tier) for _, tier in groupby(sorted(pods, key=key), key)]


def _by_age(moment: Callable[[Pod], float], now: float) -> Step:
    """Ages count only by their power of two. In one bucket the smaller UID goes, unless the times are equal."""

    def bucket(pod: Pod, slack: float) -> int:
        return int(max(0.0, now + slack - moment(pod)) * 1e9).bit_length()

    def step(pods: Sequence[Pod]) -> list[list[Pod]]:
        runs: list[list[Pod]] = []
        for pod in sorted(pods, key=lambda pod: -moment(pod)):
            if not runs or bucket(runs[-1][-1], _CLOCK_SLACK) < bucket(pod, -_CLOCK_SLACK):
                runs.append([])
            runs[-1].append(pod)
        tiers: list[list[Pod]] = []
        for run in runs:
            moments = {moment(pod) for pod in run}
            if len(moments) == 1:
                tiers.append(run)
            elif len(moments) == len(run) and bucket(run[0], -_CLOCK_SLACK) == bucket(run[-1], _CLOCK_SLACK):
                tiers += [[pod] for pod in sorted(run, key=lambda pod: pod.uid)]
            else:
                tiers.append(_Tie(run))
        return tiers

    return step

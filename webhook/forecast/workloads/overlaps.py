"""Rollouts that hold a stable and a new revision side by side, at sizes that their strategy fixes."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from webhook.forecast.causes import Basis, Cause, Ceiling
from webhook.forecast.creation.quota import cause_among
from webhook.forecast.wording import counted
from webhook.forecast.workloads.demand import Demand
from webhook.model.workloads.state import Revision, WorkloadState
from webhook.model.workloads.strategy import Overlap


def blocked_overlap(
    demand: Demand, stable: Revision, stops_of: Callable[[Demand], list[Ceiling]]
) -> Cause | None:
    """Returns why the pods of some step cannot all run. It names the step that needs most, so one raise will do."""
    found = []
    for overlap in _largest(demand.state.workload.overlaps()):
        # Which stable pods go is the ReplicaSet's choice, and it matters to the nodes.
        tries = [stops_of(step) for step in _demands(demand, stable, overlap)]
        if all(tries):
            found.append((sum(sum(stop.needs.values()) for stop in tries[0]), overlap, tries))
    if not found:
        return None
    _, overlap, [stops, *others] = max(found, key=lambda each: (each[0], each[1].stable + each[1].new))
    cause = cause_among(stops[0], stops).resting_on(Basis.OTHER_CONTROLLER)
    fact = f"{overlap.name} needs {counted(overlap.new, 'new pod')} beside {overlap.stable} old, and {cause.fact}"
    is_open = others and not all(stop.needs for stop in stops)
    return replace(cause.resting_on(Basis.CHOICE) if is_open else cause, fact=fact)


def _largest(overlaps: Iterable[Overlap]) -> list[Overlap]:
    """Leaves out each that has no more of either revision than another."""
    kept: list[Overlap] = []
    for overlap in sorted(overlaps, key=lambda each: (-each.stable, -each.new)):
        if overlap.new > (kept[-1].new if kept else 0):
            kept.append(overlap)
    return kept


def _demands(demand: Demand, stable: Revision, overlap: Overlap) -> list[Demand]:
    state, unmade = demand.state, overlap.stable - len(stable.pods)
    outdated = [pod for revision in state.old if revision is not stable for pod in revision.pods]
    step = replace(demand, wanted=max(overlap.new, len(demand.own)), removed_during=outdated)
    if unmade < 0:
        pods = sorted(stable.pods, key=lambda pod: (bool(pod.node), pod.node))
        choices = dict.fromkeys((tuple(pods[:-unmade]), tuple(pods[unmade:])))
        return [replace(step, removed_during=[*outdated, *gone]) for gone in choices]
    assert stable.template, "a stable revision is found by its template's label"
    alone = WorkloadState(state.workload, stable, [], stable.template.labels)
    spec, own = demand.neighbours.new_pod_of(alone).spec, demand.pod.spec
    if spec.node_cost == own.node_cost and spec.quota_cost == own.quota_cost:
        return [replace(step, wanted=step.wanted + unmade)]
    # Stable pods of another size are taken to find nodes.
    usage = demand.usage.without(())
    usage.charge(spec, unmade)
    return [replace(step, usage=usage)]

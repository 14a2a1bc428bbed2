"""Scale-ups and creations. The truth is how many pods the controllers and the scheduler went on to run."""

from collections.abc import Sequence

from tools.accuracy import mutators
from tools.accuracy.case import Case
from tools.accuracy.limits import score_limits
from tools.accuracy.messages import count_in, is_preemption
from tools.accuracy.results import Result
from tools.accuracy.steps import cordon_some, placed_neighbours, populate, scale
from tools.sandbox import objects as o
from tools.sandbox.api import Manifest, path_of


def score_count(lines: Sequence[str], wanted: int, ready: int, *, preempted: bool = False) -> Result:
    """Scores the count. One below what ran is a false alarm, as is any warning about a change that went well."""
    said = count_in(lines, wanted)
    unfounded = ready == wanted and any(not (is_preemption(line) and preempted) for line in lines)
    return Result(
        went_wrong=ready < wanted,
        exact=said == ready,
        false_alarm=said < ready or unfounded,
        detail={"said": lines, "ready": ready, "wanted": wanted},
    )


def score_growth(case: Case, kind: str, lines: Sequence[str], wanted: int, neighbours: set[str]) -> Result:
    """Waits for rest, and scores the count, the causes and the remedies."""
    _, ready = case.space.outcome()
    result = score_count(lines, wanted, ready, preempted=not neighbours <= placed_neighbours(case))
    if not result.exact:
        events = case.space.list("Event", fieldSelector="type=Warning")
        result.detail["events"] = sorted({event["message"] for event in events})[:4]
    return score_limits(case, kind, lines, result, least=True)


def scale_up(case: Case) -> Result:
    space, generator = case.space, case.generator
    nodes, neighbours = populate(case)
    start, gates = generator.between(0, 3), generator.gates()
    workload, wanted = _workload(case, start, neighbours), start + _added(case, nodes)
    early = generator.between(0, len(gates))
    space.given(*gates[:early], workload, *gates[early:])
    cordon_some(case, nodes)
    kind, placed = workload["kind"], placed_neighbours(case)
    if generator.chance(0.25):
        # An earlier scale whose pods may not exist yet.
        space.patch(kind, "web/scale", {"spec": {"replicas": generator.between(start, wanted - 1)}})
    return score_growth(case, kind, scale(case, kind, wanted), wanted, placed)


def create(case: Case) -> Result:
    nodes, neighbours = populate(case)
    wanted = case.generator.between(0, 3) + _added(case, nodes)
    workload = _workload(case, wanted, neighbours)
    case.space.create(*case.generator.gates())
    cordon_some(case, nodes)
    kind, placed = workload["kind"], placed_neighbours(case)
    lines = case.space.warnings("POST", path_of(kind, case.space.name), workload)
    return score_growth(case, kind, lines, wanted, placed)


def mutated(case: Case) -> Result:
    """Plays a scale-up under a mutating webhook, whose work shows only in the pods that already exist."""
    space, generator = case.space, case.generator
    nodes, neighbours = populate(case)
    resources = generator.container("any")["resources"]
    replaced = [mutators.add("/spec/containers/0/resources", resources)]
    sidecar = mutators.sidecar(resources)
    mutators.Webhook(case, space).apply(generator.pick(sidecar, sidecar, replaced, mutators.toleration()))
    start = generator.between(1, 3)
    workload, wanted = _workload(case, start, neighbours), start + _added(case, nodes)
    space.given(workload, *generator.gates())
    cordon_some(case, nodes)
    kind, placed = workload["kind"], placed_neighbours(case)
    return score_growth(case, kind, scale(case, kind, wanted), wanted, placed)


def _workload(case: Case, replicas: int, neighbours: list[str]) -> Manifest:
    generator = case.generator
    kind = generator.pick("Deployment", "Deployment", "Deployment", "StatefulSet", "ReplicaSet")
    pod = generator.pod("web", neighbours)
    if kind == "StatefulSet":
        return o.stateful_set(replicas, parallel=generator.chance(0.5), **pod)
    return o.workload(kind, replicas, **pod)


def _added(case: Case, nodes: list[Manifest]) -> int:
    """Returns how many replicas to add, which can be enough to fill a large cluster."""
    return case.generator.between(1, case.generator.pick(3, 6, 12) if len(nodes) <= 6 else 2 * len(nodes))

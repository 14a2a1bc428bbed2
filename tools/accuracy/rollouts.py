"""A new image, sometimes with new requests. The truth is whether the rollout finished."""

from tools.accuracy.case import Case
from tools.accuracy.limits import score_limits
from tools.accuracy.messages import is_preemption
from tools.accuracy.results import Result
from tools.accuracy.steps import cordon_some, is_complete, new_image, placed_neighbours, populate
from tools.sandbox import objects as o
from tools.sandbox.api import Manifest, path_of


def run(case: Case) -> Result:
    space, generator = case.space, case.generator
    nodes, neighbours = populate(case)
    pod: Manifest = generator.pod("web", neighbours) | {"priorityClassName": None, "serviceAccountName": None}
    strategies: list[Manifest] = [{}, generator.strategy(), {"surge": 1, "unavailable": 0}]
    space.given(o.deployment(generator.between(1, 6), **generator.pick(*strategies), **pod))
    if generator.chance(0.4):
        space.create(o.quota({"pods": len(space.pods(None)) + generator.pick(0, 0, 1)}))
    else:
        space.create(*generator.gates())
    cordon_some(case, nodes)
    change = new_image(case, "nginx:2")
    if generator.chance(0.3):
        change["spec"]["template"]["spec"]["containers"][0]["resources"] = generator.container("app")[
            "resources"
        ]
    placed = placed_neighbours(case)
    lines = space.warnings("PATCH", path_of("Deployment", space.name, "web"), change)
    space.rest()
    deployment = space.get("Deployment")
    finished, preempted = is_complete(deployment), not placed <= placed_neighbours(case)
    warned = any(not (is_preemption(line) and preempted) for line in lines)
    status = {key: value for key, value in deployment["status"].items() if key != "conditions"}
    result = Result(
        went_wrong=not finished,
        exact=warned != finished,
        false_alarm=warned and finished,
        detail={"said": lines, "status": status, "strategy": deployment["spec"]["strategy"]},
    )
    return score_limits(case, "Deployment", lines, result, least=False)

"""Drains, upgrades and outages of a random cluster. The truth is what the real kubectl and controllers then do."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from tools.accuracy.case import Case
from tools.accuracy.drain_clusters import populate
from tools.accuracy.messages import check_of
from tools.sandbox import drains
from tools.sandbox import objects as o
from tools.sandbox.api import Manifest
from tools.sandbox.rest import is_ready


@dataclass
class Forecast:
    action: str
    seed: int = 0
    said: str = ""
    certain: bool = False
    real: str = ""
    # Of a drain: what kubectl's dry run foretold, and whether the cordon warned of a hang or of stranded pods.
    dry_run: str = ""
    cordon_warned: bool | None = None
    detail: dict[str, Any] = field(default_factory=dict)

    @property
    def exact(self) -> bool:
        return self.said == self.real != ""


def _forecast(case: Case, action: str, *arguments: str) -> Forecast:
    space = case.space
    space.recount_budgets()
    answer = space.shortfall(f"whatif {action} -o json", *arguments)
    assert answer.returncode in (0, 1), answer.stderr
    [scenario] = json.loads(answer.stdout)["scenarios"]
    detail = {
        "arguments": arguments,
        "doubt": scenario["doubt"],
        "said": [finding["message"] for finding in scenario["findings"] if finding["severity"] != "note"],
        "before": _pods(case),
    }
    return Forecast(action, said=scenario["outcome"], certain=scenario["certain"], detail=detail)


def _played(case: Case, forecast: Forecast, real: str) -> Forecast:
    forecast.real, forecast.detail["after"] = real, _pods(case)
    return forecast


def _pods(case: Case) -> list[str]:
    return [
        f"{pod['metadata']['name']}@{pod['spec'].get('nodeName', '').removeprefix(case.space.name)}"
        + "!" * (not is_ready(pod))
        for pod in case.space.pods(None)
    ]


def _some(case: Case, nodes: Sequence[Manifest]) -> list[str]:
    """Returns one to three of the nodes, and never all."""
    count = min(len(nodes) - 1, case.generator.pick(1, 1, 2, 2, 3))
    return [node["metadata"]["name"] for node in case.generator.random.sample(nodes, count)]


def drain(case: Case) -> Forecast:
    space, nodes = case.space, _some(case, populate(case))
    flags = ["--force"] if case.generator.chance(0.5) else []
    forecast = _forecast(case, "drain", *nodes, *flags)
    forecast.dry_run = drains.dry_run(space, nodes, *flags)
    # A cordon leaves pods without a controller to kubectl.
    comparable = not any(pod["spec"].get("nodeName") in nodes for pod in space.pods("bare"))
    forecast.detail["cordon"] = warnings = drains.cordon(space, nodes)
    if comparable:
        forecast.cordon_warned = any(
            check_of(line) in ("drain-blocked", "pods-stranded") for line in warnings
        )
    return _played(case, forecast, drains.drain(space, nodes, *flags))


def upgrade(case: Case) -> Forecast:
    nodes = [node["metadata"]["name"] for node in populate(case)][: case.generator.between(2, 4)]
    surge, unavailable = case.generator.pick((1, 0), (1, 0), (1, 0), (0, 1), (2, 0), (1, 1))
    forecast = _forecast(
        case, "upgrade", *nodes, f"--surge={surge}", f"--max-unavailable={unavailable}", "--force"
    )
    return _played(case, forecast, drains.upgrade(case.space, nodes, surge, unavailable, "--force"))


def outage(case: Case) -> Forecast:
    every = populate(case)
    zone = case.generator.pick(*every)["metadata"]["labels"][o.ZONE]
    nodes = [node["metadata"]["name"] for node in every if node["metadata"]["labels"][o.ZONE] == zone]
    if len(nodes) == len(every) or case.generator.chance(0.6):
        nodes = _some(case, every)[:2]
    return _played(case, _forecast(case, "outage", *nodes), drains.outage(case.space, nodes))


ACTIONS: dict[str, Callable[[Case], Forecast]] = {"drains": drain, "upgrades": upgrade, "outages": outage}

"""Drains, upgrades and outages of a random cluster. The truth is what the real kubectl and controllers then do."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from tools.accuracy.case import Case
from tools.accuracy.drain_clusters import populate
from tools.accuracy.forked_cli import shortfall
from tools.accuracy.messages import check_of
from tools.sandbox import drains
from tools.sandbox import objects as o
from tools.sandbox.api import Manifest
from tools.sandbox.rest import condition, is_ready


@dataclass
class Forecast:
    action: str
    # The option that plays it.
    family: str = ""
    seed: int = 0
    said: str = ""
    certain: bool = False
    real: str = ""
    # Of a drain: what kubectl's dry run foretold, and whether the cordon warned of a hang or of stranded pods.
    dry_run: str = ""
    cordon_warned: bool | None = None
    drawn: Sequence[str] = ()
    detail: dict[str, Any] = field(default_factory=dict)

    @property
    def exact(self) -> bool:
        return self.said == self.real != ""


def forecast_of(case: Case, action: str, *arguments: str) -> Forecast:
    space, case.is_forecast = case.space, True
    budgets = space.recount_budgets()
    # A pod that is Terminating for good has been so for hours.
    later = 2 * 3600 if case.has("Terminating pod") else 0
    answer = shortfall(space, "whatif", action.removeprefix("untidy "), "-o", "json", *arguments, later=later)
    assert answer.returncode in (0, 1), answer.stderr
    assert answer.stdout, answer.stderr
    [scenario] = json.loads(answer.stdout)["scenarios"]
    detail = {
        "arguments": arguments,
        "notes": case.remarks,
        "doubt": scenario["doubt"],
        "said": [finding["message"] for finding in scenario["findings"] if finding["severity"] != "note"],
        "nodes": _nodes(case),
        "budgets": {b["metadata"]["name"]: _without(b["spec"], "selector") for b in budgets},
        "before": _pods(case),
    }
    return Forecast(
        action, said=scenario["outcome"], certain=scenario["certain"], drawn=case.drawn, detail=detail
    )


def played(case: Case, forecast: Forecast, real: str) -> Forecast:
    forecast.real, forecast.detail["after"] = real, _pods(case)
    if not forecast.exact:
        forecast.detail |= _evidence(case)
    return forecast


def _evidence(case: Case) -> dict[str, object]:
    """Returns what the cluster and kubectl say at the end of a case."""
    space = case.space
    warnings = {
        event["involvedObject"]["name"]: event["message"]
        for event in space.list("Event", fieldSelector="type=Warning")
    }
    waiting = {
        pod["metadata"]["name"]: condition(pod, "PodScheduled").get("message", "").partition(". ")[0]
        for pod in space.pods(None)
        if not is_ready(pod)
    }
    refusals = space.list("Event", fieldSelector="reason=FailedCreate")
    return {
        "waiting": {name: said or warnings.get(name) for name, said in waiting.items()},
        "refused": {event["involvedObject"]["name"]: event["message"] for event in refusals},
        "jobs": [
            (job["metadata"]["name"], _without(job["spec"], "template", "selector"), job["status"])
            for job in space.list("Job")
        ],
        "quotas": [quota["status"] for quota in space.list("ResourceQuota")],
        "kubectl": list(dict.fromkeys(line for line in space.drain_output.splitlines() if "error" in line)),
    }


def _without(spec: Manifest, *fields: str) -> Manifest:
    return {key: value for key, value in spec.items() if key not in fields}


def _nodes(case: Case) -> list[str]:
    return [
        f"{node['metadata']['name']} in {node['metadata']['labels'][o.ZONE][-1]}".removeprefix(
            case.space.name
        )
        + " dead" * (not is_ready(node))
        for node in case.space.list("Node", labelSelector=f"pool={case.space.name}")
    ]


def _pods(case: Case) -> list[str]:
    """Returns each pod and its node. One that is not ready has a `!`."""
    return [
        f"{pod['metadata']['name']}@{pod['spec'].get('nodeName', '').removeprefix(case.space.name)}"
        + "!" * (not is_ready(pod))
        + " Terminating" * ("deletionTimestamp" in pod["metadata"])
        for pod in case.space.list("Pod")
    ]


def some_of(case: Case, nodes: Sequence[Manifest]) -> list[str]:
    """Returns one to three of the nodes, and never all."""
    count = min(len(nodes) - 1, case.generator.pick(1, 1, 2, 2, 3))
    return [node["metadata"]["name"] for node in case.generator.random.sample(nodes, count)]


def drain(case: Case) -> Forecast:
    space, nodes = case.space, some_of(case, populate(case))
    flags = ["--force"] if case.generator.chance(0.5) else []
    forecast = forecast_of(case, "drain", *nodes, *flags)
    forecast.dry_run = drains.dry_run(space, nodes, *flags)
    # A cordon leaves pods without a controller to kubectl.
    comparable = not any(pod["spec"].get("nodeName") in nodes for pod in space.pods("bare"))
    forecast.detail["cordon"] = warnings = drains.cordon(space, nodes)
    if comparable:
        forecast.cordon_warned = any(
            check_of(line) in ("drain-blocked", "pods-stranded") for line in warnings
        )
    return played(case, forecast, drains.drain(space, nodes, *flags, at_rest=True))


def upgrade(case: Case) -> Forecast:
    nodes = [node["metadata"]["name"] for node in populate(case)][: case.generator.between(2, 4)]
    # The sandbox plays GKE's procedure. Without this label, a surge node's zone is a doubt that no case could test.
    for name in nodes:
        case.space.patch("Node", name, {"metadata": {"labels": {"cloud.google.com/gke-nodepool": "pool"}}})
    surge, unavailable = case.generator.pick((1, 0), (1, 0), (1, 0), (0, 1), (2, 0), (1, 1))
    forecast = forecast_of(
        case, "upgrade", *nodes, f"--surge={surge}", f"--max-unavailable={unavailable}", "--force"
    )
    return played(case, forecast, drains.upgrade(case.space, nodes, surge, unavailable, "--force"))


def cloud_upgrade(case: Case) -> Forecast:
    """Plays a cloud's documented procedure, and draws what the cloud leaves to chance."""
    space, draw = case.space, case.generator
    nodes = sorted(node["metadata"]["name"] for node in populate(case)[: draw.between(2, 4)])
    provider, pace = draw.pick("eks", "gke", "aks"), draw.pick(1, 1, 2)
    flag = f"--{'max-unavailable' if provider == 'eks' else 'surge'}={pace}"
    forecast = forecast_of(case, "upgrade", *nodes, f"--provider={provider}", flag, "--force")
    forecast.action, forecast.drawn = "cloud upgrade", [provider]
    if provider == "gke":
        return played(case, forecast, drains.gke_upgrade(space, nodes, pace, 0, "--force"))
    if provider == "eks":
        order = draw.random.sample(nodes, len(nodes))
        return played(case, forecast, drains.eks_upgrade(space, order, pace, "--force"))
    zones = {space.get("Node", name)["metadata"]["labels"][o.ZONE]: name for name in reversed(nodes)}
    likes = (draw.random.sample(list(zones.values()), len(zones)) * pace)[:pace]
    return played(case, forecast, drains.aks_upgrade(space, nodes, likes, "--force"))


def nodes_to_lose(case: Case, every: Sequence[Manifest]) -> list[str]:
    """Returns a zone's nodes, or else one or two of any."""
    zone = case.generator.pick(*every)["metadata"]["labels"][o.ZONE]
    nodes = [node["metadata"]["name"] for node in every if node["metadata"]["labels"][o.ZONE] == zone]
    if len(nodes) == len(every) or case.generator.chance(0.6):
        nodes = some_of(case, every)[:2]
    return nodes


def outage(case: Case) -> Forecast:
    nodes = nodes_to_lose(case, populate(case))
    return played(case, forecast_of(case, "outage", *nodes), drains.outage(case.space, nodes, at_rest=True))


ACTIONS: dict[str, Callable[[Case], Forecast]] = {
    "drains": drain,
    "upgrades": upgrade,
    "cloud-upgrades": cloud_upgrade,
    "outages": outage,
}

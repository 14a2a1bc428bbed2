"""The all-clear: what `audit` says of a cluster, against what then goes wrong in it."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from tools.accuracy.case import Case
from tools.accuracy.forked_cli import shortfall
from tools.accuracy.gate import Offence, Score, Share
from tools.accuracy.generate import TAINT
from tools.accuracy.healthy_clusters import CHANGES, COUNTED, populate
from tools.accuracy.results import UNPLAYED
from tools.sandbox import observing
from tools.sandbox.api import Manifest
from tools.sandbox.rest import is_ready
from tools.sandbox.space import SandboxNamespace

# A share says little about fewer harms than this.
_ENOUGH = 100
_BUDGET, _AUTOSCALER = "PodDisruptionBudget", "HorizontalPodAutoscaler"


@dataclass
class Audited:
    seed: int = 0
    # By KIND/NAME: whether the object came to harm, and what was said of it.
    harmed: dict[str, bool] = field(default_factory=dict)
    said: dict[str, str] = field(default_factory=dict)
    detail: dict[str, Any] = field(default_factory=dict)

    @property
    def missed(self) -> list[str]:
        return [name for name, harmed in self.harmed.items() if harmed and name not in self.said]

    @property
    def false_alarms(self) -> list[str]:
        return [name for name in self.said if not self.harmed.get(name)]


def run(case: Case) -> Audited:
    space, generator = case.space, case.generator
    kinds = populate(case)
    chosen = generator.random.sample(CHANGES, generator.pick(0, 1, 1, 2, 2, 3))
    for change in (change for change in CHANGES if change in chosen):
        change(case, generator.pick(*kinds))
    space.rest()
    answer = shortfall(space, "audit", "--now", "-o", "json")
    assert answer.returncode in (0, 1), answer.stderr
    assert answer.stdout, answer.stderr
    result = Audited(detail={"changes": [change.__name__ for change in chosen]})
    for finding in (f for f in json.loads(answer.stdout)["findings"] if f["severity"] != "note"):
        # Two HPAs on one target share a finding.
        both = (
            re.findall(r'"(.+?)"', finding["cause"].partition(" all scale")[0])
            if " all scale" in finding["cause"]
            else []
        )
        for name in both or [finding["name"]]:
            result.said[f"{finding['kind']}/{name}"] = finding["message"]
    result.harmed = dict([*_autoscalers(space), *_budgets(space), *_workloads(case, kinds, result.said)])
    return result


def _autoscalers(space: SandboxNamespace) -> Iterator[tuple[str, bool]]:
    for autoscaler in space.list(_AUTOSCALER):
        name, spec = autoscaler["metadata"]["name"], autoscaler["spec"]
        # That a quota keeps it from its minimum is its own harm. What else stops pods is the workload's.
        refusals = (event["message"] for event in space.list("Event", fieldSelector="reason=FailedCreate"))
        target = spec["scaleTargetRef"]["name"]
        capped = len(space.pods(target)) < spec["minReplicas"] and any(
            f'"{target}-' in m and "exceeded quota" in m for m in refusals
        )
        yield f"{_AUTOSCALER}/{name}", bool(observing.autoscaler_fault(space, name)) or capped
    space.delete(_AUTOSCALER, "")


def _budgets(space: SandboxNamespace) -> Iterator[tuple[str, bool]]:
    for budget in space.recount_budgets():
        name = budget["metadata"]["name"]
        pod = max(space.pods(name), key=is_ready)["metadata"]["name"]
        yield f"{_BUDGET}/{name}", space.eviction(pod, dry_run=True) != 201


def _workloads(case: Case, kinds: dict[str, str], said: dict[str, str]) -> Iterator[tuple[str, bool]]:
    """Yields whether each is short, or cannot run or replace a pod. Each trial meets the quota as it first was."""
    space = case.space
    short = {app for app, kind in kinds.items() if kind != "CronJob" and _is_short(space, kind, app)}
    for app in short:
        _stop_trying(space, kinds[app], app)
    for app, kind in sorted(kinds.items(), key=lambda entry: entry[1] != "CronJob"):
        name, pods = f"{kind}/{app}", space.names(app)
        if kind == "CronJob":
            yield name, not observing.runs(space, app)
        elif app in short or not pods:
            yield name, app in short
        else:
            pod = _pod_to_lose(case, kind, app, said.get(name, ""))
            lost = space.get("Pod", pod)
            harmed = not observing.comes_back(space, app, pod) and _is_short(space, kind, app)
            if len(space.names(app)) < len(pods):
                _stop_trying(space, kind, app)
                _take_from_quota(space, lost)
            yield name, harmed


def _pod_to_lose(case: Case, kind: str, app: str, message: str) -> str:
    """Returns the pod that a finding names, since only some of a workload's may be affected, or else any."""
    space, names = case.space, case.space.names(app)
    if kind == "DaemonSet":
        # It makes no new pod for a node that has been tainted.
        plain = (
            pod
            for pod in space.pods(app)
            if TAINT not in space.get("Node", pod["spec"]["nodeName"])["spec"].get("taints", [])
        )
        names = [pod["metadata"]["name"] for pod in plain] or names
    return next((name for name in names if f'"{name}"' in message), case.generator.pick(*names))


def _is_short(space: SandboxNamespace, kind: str, app: str) -> bool:
    workload = space.get(kind, app)
    status = workload["status"]
    wanted: int = (
        workload["spec"]["replicas"]
        if kind in COUNTED
        else status["desiredNumberScheduled"] + status["numberMisscheduled"]
    )
    return observing.ready_count(space, app) < wanted


def _stop_trying(space: SandboxNamespace, kind: str, app: str) -> None:
    """Keeps a workload that lacks pods from taking the quota that another's lost pod frees."""
    if kind in ("Deployment", "ReplicaSet"):
        space.patch(kind, app, {"spec": {"replicas": len(space.pods(app))}})
    else:
        space.kubectl("delete", kind, app, "--cascade=orphan")


def _take_from_quota(space: SandboxNamespace, pod: Manifest) -> None:
    cpu = pod["spec"]["containers"][0]["resources"].get("requests", {}).get("cpu", "0m")
    for quota in space.list("ResourceQuota"):
        hard = quota["spec"]["hard"]
        left = {"pods": str(max(0, int(hard["pods"]) - 1))} if "pods" in hard else {}
        if "requests.cpu" in hard:
            left["requests.cpu"] = f"{max(0, _millicores(hard['requests.cpu']) - _millicores(cpu))}m"
        space.patch("ResourceQuota", quota["metadata"]["name"], {"spec": {"hard": left}})


def _millicores(quantity: str) -> int:
    return int(quantity[:-1]) if quantity.endswith("m") else 1000 * int(quantity)


def table(results: Sequence[Audited]) -> str:
    rows = ["| Objects | Tried | Came to harm | Reported | False alarms |", "|---" * 5 + "|"]
    kinds = sorted({name.partition("/")[0] for result in results for name in result.harmed})
    for kind in (*kinds, ""):
        tried = [(r, name) for r in results for name in r.harmed if name.startswith(kind and f"{kind}/")]
        harmed = [name in r.said for r, name in tried if r.harmed[name]]
        share = f"{sum(harmed)} ({sum(harmed) / len(harmed):.1%})" if harmed else "-"
        wrong = sum(name in r.false_alarms for r, name in tried)
        rows.append(f"| {kind or 'All'} | {len(tried)} | {len(harmed)} | {share} | {wrong} |")
    clear = [result for result in results if result.harmed and not result.said]
    true = sum(not result.missed for result in clear)
    said = f"{len(clear)} of {len(results)} clusters had no findings"
    return "\n".join([*rows, "", f"{said}, and in {true} of those nothing went wrong."])


def score(results: Sequence[Audited]) -> Score:
    offences = [Offence("audits", result.seed, UNPLAYED) for result in results if not result.harmed]
    offences += [Offence("audits", r.seed, "raised a false alarm") for r in results if r.false_alarms]
    harms = [
        (f"audit {r.seed}", name in r.said) for r in results for name, harmed in r.harmed.items() if harmed
    ]
    return Score(offences, [Share("harms were reported", 0.98, harms, _ENOUGH)])

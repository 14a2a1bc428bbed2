"""Random budgets over random owners, in random order. The truth is the real eviction API's answer."""

from tools.accuracy.budget_trial import SCALABLE, UNSEEN, Trial
from tools.accuracy.case import Case
from tools.accuracy.generate import CaseGenerator
from tools.accuracy.results import Result
from tools.sandbox import objects as o
from tools.sandbox.api import Manifest, path_of

OWNERS = ("Deployment",) * 6 + (
    "StatefulSet",
    "StatefulSet",
    "ReplicaSet",
    "Widget",
    "Gadget",
    "Pod",
    "Job",
    "DaemonSet",
    "CronJob",
)


def run(case: Case) -> Result:
    space, generator = case.space, case.generator
    space.create(*generator.nodes(roomy=True, most=6))
    owners = [(generator.pick(*OWNERS), f"app-{letter}") for letter in "abc"[: generator.pick(1, 1, 2, 2, 3)]]
    steps = [(kind, name, _owner(generator, kind, name)) for kind, name in owners]
    steps += [
        ("PodDisruptionBudget", name, _budget(generator, name, owners))
        for name in ("first", "second")[: generator.pick(1, 1, 1, 1, 2)]
    ]
    generator.random.shuffle(steps)
    steps.sort(key=lambda step: step[0] not in UNSEEN)
    trial = Trial(space)
    for kind, name, manifest in steps:
        trial.create(kind, name, manifest)
    scalable = [(kind, name) for kind, name in owners if kind in SCALABLE]
    if scalable and generator.chance(0.5):
        kind, name = generator.pick(*scalable)
        path = path_of(kind, space.name, f"{name}/scale")
        trial.write("PATCH", path, {"spec": {"replicas": generator.between(0, 5)}})
        if kind == "Deployment" and generator.chance(0.5):
            trial.autoscale(name, generator.between(1, 3))
    trial.break_pods([name for name in space.names(None) if generator.chance(0.3)])
    return trial.result()


def _owner(generator: CaseGenerator, kind: str, name: str) -> Manifest:
    count, tier = generator.between(1, 4), generator.pick("front", "front", "back")
    pod: Manifest = {"labels": {"tier": tier}, "nodeSelector": {"pool": generator.pool}}
    if kind in UNSEEN:
        return {"count": count, "pod": pod}
    if kind == "Job":
        return o.job(count, name, **pod)
    if kind in ("CronJob", "DaemonSet"):
        return (o.cron_job if kind == "CronJob" else o.daemon_set)(name, **pod)
    return o.workload(kind, count, name, **pod)


def _budget(generator: CaseGenerator, name: str, owners: list[tuple[str, str]]) -> Manifest:
    apps = [app for _, app in owners]
    selector = generator.pick(
        o.selector(generator.pick(*apps)),
        o.selector(generator.pick(*apps)),
        {"matchLabels": {"tier": "front"}},
        {"matchExpressions": [{"key": "app", "operator": generator.pick("In", "NotIn"), "values": apps[:2]}]},
        {"matchExpressions": [{"key": "tier", "operator": "Exists"}]},
        {},
        None if generator.chance(0.3) else {},
    )
    value = generator.pick(0, 1, 1, 2, 3, 5, "0%", "10%", "34%", "50%", "67%", "80%", "100%")
    spec: Manifest = (
        {}
        if generator.chance(0.04)
        else {generator.pick("minAvailable", "minAvailable", "maxUnavailable"): value}
    )
    policy: Manifest = {"unhealthyPodEvictionPolicy": "AlwaysAllow"} if generator.chance(0.2) else {}
    return o.budget(name, selector=selector, **spec, **policy)

"""A healthy random cluster, and changes to it. Whether a change does harm is left to the real control plane."""

from collections.abc import Callable

from tools.accuracy.case import Case
from tools.accuracy.generate import TAINT
from tools.sandbox import objects as o
from tools.sandbox.api import Manifest, path_of
from tools.sandbox.observing import ready_count

COUNTED = ("Deployment", "StatefulSet", "ReplicaSet")


def populate(case: Case) -> dict[str, str]:
    """Creates the cluster, and returns each workload's kind by its name."""
    space, generator = case.space, case.generator
    labels = {"pool": space.name, "disk": "ssd"}
    count = generator.between(3, 5)
    space.create(
        *(o.node(f"{space.name}-{n}", cpu=generator.pick(4, 8), labels=labels) for n in range(count))
    )
    kinds = {
        f"app-{letter}": generator.pick(
            *["Deployment"] * 4, "StatefulSet", "StatefulSet", "ReplicaSet", "DaemonSet", "CronJob"
        )
        for letter in "abcd"[: generator.between(2, 4)]
    }
    for app, kind in kinds.items():
        space.create(*_workload(case, app, kind))
    space.rest()
    for app, kind in kinds.items():
        replicas = ready_count(space, app)
        if kind in COUNTED and generator.chance(0.5):
            spec: Manifest = generator.pick(
                {"maxUnavailable": 1}, {"minAvailable": replicas - 1}, {"maxUnavailable": "50%"}
            )
            space.create(o.budget(app, labels={"app": app}, **spec))
        if kind in COUNTED and replicas > 1 and generator.chance(0.5):
            sized = "requests" in space.pods(app)[0]["spec"]["containers"][0]["resources"]
            space.create(o.autoscaler(replicas, replicas + 2, app, o.metric(utilization=sized), kind=kind))
    return kinds


def _workload(case: Case, app: str, kind: str) -> list[Manifest]:
    generator, pool = case.generator, case.space.name
    needs = [o.manifest("ServiceAccount", app)]
    pod: Manifest = {
        "cpu": generator.pick(None, "100m", "100m", "250m"),
        "serviceAccountName": app,
        "nodeSelector": {"pool": pool} | generator.pick({}, {"disk": "ssd"}),
        "tolerations": generator.pick([], [], [TAINT]),
    }
    if generator.chance(0.3):
        needs.append(o.priority_class(f"{pool}-{app}", 0))
        pod["priorityClassName"] = f"{pool}-{app}"
    if kind in COUNTED and generator.chance(0.3):
        pod |= generator.pick(
            {"affinity": o.apart(app)}, {"topologySpreadConstraints": [o.spread(o.HOSTNAME, 1, app)]}
        )
    if kind == "CronJob":
        workload = o.cron_job(app, **pod)
    else:
        workload = o.workload(kind, generator.between(1, 3) if kind in COUNTED else None, app, **pod)
    return [*needs, o.restricted(workload) if generator.chance(0.5) else workload]


def _quota(case: Case, _: str) -> None:
    pods, pick = case.space.pods(None), case.generator.pick
    requests = (pod["spec"]["containers"][0]["resources"].get("requests", {}) for pod in pods)
    cpu = sum(int(request.get("cpu", "0m")[:-1]) for request in requests)
    by_cpu = {"requests.cpu": f"{max(0, cpu + pick(-50, 0, 100, 1000))}m"}
    case.space.create(o.quota(pick(*[{"pods": max(0, len(pods) + pick(-2, -1, 0, 0, 1, 9))}] * 2, by_cpu)))


def _limit_range(case: Case, _: str) -> None:
    rule: Manifest = case.generator.pick(
        {"min": {"cpu": "50m"}}, {"min": {"cpu": "200m"}}, {"max": {"cpu": "200m"}}, {"max": {"cpu": "1"}}
    )
    case.space.create(o.limit_range(**rule))


def _account(case: Case, app: str) -> None:
    case.space.delete("ServiceAccount", app)


def _priority_class(case: Case, app: str) -> None:
    case.space.delete("PriorityClass", f"{case.space.name}-{app}")


def _nodes(case: Case, _: str) -> None:
    space, generator = case.space, case.generator
    names = [node["metadata"]["name"] for node in space.list("Node", labelSelector=f"pool={space.name}")]
    change: Manifest = generator.pick(
        {"metadata": {"labels": {"disk": None}}},
        {"spec": {"taints": [TAINT]}},
        {"spec": {"unschedulable": True}},
    )
    for name in generator.random.sample(names, generator.pick(1, len(names) - 1, len(names), len(names))):
        space.patch("Node", name, change)


def _pod_security(case: Case, _: str) -> None:
    level = case.generator.pick("baseline", "restricted", "restricted")
    case.space.patch(
        "Namespace", case.space.name, {"metadata": {"labels": {"pod-security.kubernetes.io/enforce": level}}}
    )


def _admission_policy(case: Case, app: str) -> None:
    space = case.space
    rule = {"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}
    refused = [case.generator.pick(app, app, "another"), "canary"]
    validation = {"expression": f"!(object.metadata.labels.app in {refused})", "message": "not this one"}
    selector = {"matchLabels": {"kubernetes.io/metadata.name": space.name}}
    binding = {
        "policyName": space.name,
        "validationActions": ["Deny"],
        "matchResources": {"namespaceSelector": selector},
    }
    space.create(
        o.manifest(
            "ValidatingAdmissionPolicy",
            space.name,
            {"matchConstraints": {"resourceRules": [rule]}, "validations": [validation]},
        ),
        o.manifest("ValidatingAdmissionPolicyBinding", space.name, binding),
    )
    canary = o.pod("canary", "canary")
    space.until(
        lambda: (
            b"not this one" in space.api.send("POST", path_of("Pod", space.name), canary, dryRun="All").data
        )
    )


def _broken_pod(case: Case, app: str) -> None:
    case.space.script("missing", *case.space.names(app)[:1])


def _budget(case: Case, app: str) -> None:
    space = case.space
    if budgets := space.list("PodDisruptionBudget"):
        name = case.generator.pick(*budgets)["metadata"]["name"]
        spec = {"maxUnavailable": None, "minAvailable": case.generator.pick(1, 2, "100%", "50%")}
        space.patch("PodDisruptionBudget", name, {"spec": spec})


def _autoscaler(case: Case, _: str) -> None:
    space, pick = case.space, case.generator.pick
    if not (autoscalers := space.list("HorizontalPodAutoscaler")):
        return
    spec = pick(*autoscalers)["spec"]
    name, kind, low = spec["scaleTargetRef"]["name"], spec["scaleTargetRef"]["kind"], spec["minReplicas"]
    if case.generator.chance(0.25):
        space.create(o.autoscaler(low, low + 2, "second", kind=kind, target=name))
        return
    change: Manifest = pick(
        {"scaleTargetRef": {"name": f"{name}x"}},
        {"metrics": [o.metric(pick("cpu", "memory"))]},
        {"metrics": [o.metric(container=pick("app", "ap"))]},
        {"minReplicas": low + 2},
    )
    space.patch("HorizontalPodAutoscaler", name, {"spec": change})
    if "minReplicas" in change:
        space.until(lambda: space.get(kind, name)["spec"]["replicas"] == low + 2)


def _next_run(case: Case, _: str) -> None:
    for cron_job in case.space.list("CronJob"):
        template = cron_job["spec"]["jobTemplate"]["spec"]["template"]
        template["spec"]["containers"][0]["resources"] = {
            "requests": {"cpu": case.generator.pick("500m", "64")}
        }
        case.space.patch("CronJob", cron_job["metadata"]["name"], {"spec": cron_job["spec"]})


# In the order in which they are made. Each is given the name of one workload.
CHANGES: tuple[Callable[[Case, str], None], ...] = (
    *(_admission_policy, _quota, _limit_range, _account, _priority_class, _nodes, _pod_security),
    *(_broken_pod, _budget, _autoscaler, _next_run),
)

"""What really becomes of an HPA, a CronJob's run and a lost pod."""

from functools import partial

from tools.sandbox import objects as o
from tools.sandbox.api import Client, Manifest
from tools.sandbox.processes import wait_for
from tools.sandbox.rest import condition, is_ready
from tools.sandbox.space import SandboxNamespace

_METRICS = "/apis/metrics.k8s.io/v1beta1"
_NEVER_ON_METRICS = {"scaleUp": {"selectPolicy": "Disabled"}, "scaleDown": {"selectPolicy": "Disabled"}}


def serve_metrics(api: Client) -> None:
    """Serves the metrics API from a custom kind. The HPA controller looks at requests only once it has metrics."""
    definition = o.custom_kind("PodMetrics", scale=False, group="metrics.k8s.io")
    notes = {"api-approved.kubernetes.io": "unapproved, for tests"}
    definition["metadata"] = {"name": "pods.metrics.k8s.io", "annotations": notes}
    definition["spec"]["names"]["plural"] = "pods"
    definition["spec"]["versions"][0]["name"] = "v1beta1"
    if api.send("GET", f"{_METRICS}/pods").status != 200:
        api.create(definition)
        wait_for(lambda: api.send("GET", f"{_METRICS}/pods").status == 200, "the metrics API")


def autoscaler_fault(space: SandboxNamespace, name: str = "web") -> str:
    """Returns the real controller's reason and message if the HPA cannot scale, once every pod has metrics."""
    serve_metrics(space.api)
    # A change of count would hide the conditions that are wanted.
    space.patch("HorizontalPodAutoscaler", name, {"spec": {"behavior": _NEVER_ON_METRICS}})
    for pod in space.pods(None):
        _report_usage(space, pod)
    # One pass shows a second HPA only to the later of the two, and a pass may have begun before the metrics came.
    for _ in range(3):
        space.patch("HorizontalPodAutoscaler", f"{name}/status", {"status": {"conditions": None}})
        found = wait_for(partial(_verdict, space, name), f"the conditions of {name}")
    return "" if found["status"] == "True" else f"{found['reason']}: {found['message']}"


def _verdict(space: SandboxNamespace, name: str) -> Manifest:
    autoscaler = space.get("HorizontalPodAutoscaler", name)
    able = condition(autoscaler, "AbleToScale")
    return able if able.get("reason") == "FailedGetScale" else condition(autoscaler, "ScalingActive")


def _report_usage(space: SandboxNamespace, pod: Manifest) -> None:
    containers = pod["spec"]["containers"] + pod["spec"].get("initContainers", [])
    usage = {
        "apiVersion": "metrics.k8s.io/v1beta1",
        "kind": "PodMetrics",
        "metadata": {key: pod["metadata"][key] for key in ("name", "labels")},
        # The controller discards a sample of cpu from before the pod was ready.
        "timestamp": "2100-01-01T00:00:00Z",
        "window": "1s",
        "containers": [{"name": c["name"], "usage": {"cpu": "10m", "memory": "10Mi"}} for c in containers],
    }
    assert space.api.send("POST", f"{_METRICS}/namespaces/{space.name}/pods", usage).status in (201, 409)


def runs(space: SandboxNamespace, cron_job: str = "nightly") -> bool:
    """Starts a CronJob's Job, and returns whether that gets a ready pod. The Job is then deleted."""
    space.create(o.manifest("Job", "trial", space.get("CronJob", cron_job)["spec"]["jobTemplate"]["spec"]))
    space.rest()
    started = any(map(is_ready, space.pods(cron_job)))
    space.delete("Job", "trial")
    space.until(lambda: not space.list("Pod", labelSelector=f"app={cron_job}"))
    return started


def comes_back(space: SandboxNamespace, app: str = "web", pod: str = "") -> bool:
    """Deletes one of a workload's pods, and returns whether the workload has as many ready again."""
    space.rest()
    before = ready_count(space, app)
    space.delete("Pod", pod or space.names(app)[0])
    space.rest()
    return ready_count(space, app) >= before


def ready_count(space: SandboxNamespace, app: str = "web") -> int:
    return sum(map(is_ready, space.pods(app)))

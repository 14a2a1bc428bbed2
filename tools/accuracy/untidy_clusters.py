"""A random cluster as people run them: that of drain_clusters.py, with a few of the things in `RATES`."""

from datetime import UTC, datetime, timedelta
from functools import partial

from tools.accuracy import drain_clusters, untidy_admission, untidy_workloads
from tools.accuracy.case import Case
from tools.accuracy.untidy_workloads import FINALIZER
from tools.sandbox import drains
from tools.sandbox import objects as o
from tools.sandbox.api import Manifest
from tools.sandbox.csi import DRIVER
from tools.sandbox.nodes import install_driver
from tools.sandbox.rest import is_ready

READER = "reader"
# The share of the clusters that draw each thing. A cluster has about three.
RATES = {
    "read-only user": 0.25,
    "slow pods": 0.3,
    "Jobs": 0.3,
    "attach limits": 0.2,
    "zone labels": 0.2,
    "local volumes": 0.2,
    "ephemeral volumes": 0.12,
    "single disk": 0.2,
    "sidecar ports": 0.12,
    "finalizers": 0.08,
    "Terminating pod": 0.1,
    "dead node": 0.12,
    "pod webhook": 0.15,
    "eviction webhook": 0.08,
    "policy": 0.2,
    "Pod Security": 0.03,
    "storage operator": 0.06,
    "database operator": 0.08,
    "operator's Deployment": 0.08,
    "count/pods quota": 0.12,
    "stale disruptedPods": 0.06,
    "stuck rollout": 0.05,
    "zonal budget": 0.04,
}
# The disruption controller forgets an entry of disruptedPods after two minutes. A stale one has this much left.
_STALE_FOR = timedelta(seconds=20)


def shared_objects() -> list[Manifest]:
    """Returns what lets `READER` read everything, and do nothing else."""
    rules = [{"apiGroups": ["*"], "resources": ["*"], "verbs": ["get", "list", "watch"]}]
    role, subjects = {"kind": "ClusterRole", "name": READER}, [{"kind": "User", "name": READER}]
    return [
        o.manifest("ClusterRole", READER, rules=rules),
        o.manifest("ClusterRoleBinding", READER, roleRef=role, subjects=subjects),
    ]


def populate(case: Case) -> list[Manifest]:
    """Creates the cluster, brings it to rest, and returns its nodes."""
    space, generator = case.space, case.generator
    case.drawn += [name for name, rate in RATES.items() if generator.chance(rate)]
    nodes = drain_clusters.random_nodes(case)
    untidy_workloads.label_nodes(case, nodes)
    space.create(*nodes)
    names = [node["metadata"]["name"] for node in nodes]
    install_driver(space, names, generator.pick(1, 2, 2, 3) if case.has("attach limits") else 25)
    late = {"provisioner": DRIVER, "volumeBindingMode": "WaitForFirstConsumer"}
    space.create(
        o.manifest("StorageClass", untidy_workloads.provisioned_class(case), None, metadata=None, **late)
    )
    untidy_workloads.add_owners(case, nodes)
    apps = drain_clusters.add_applications(case, nodes, partial(untidy_workloads.reshape, case, nodes=nodes))
    _live_through(case, names)
    drain_clusters.change_afterwards(case)
    _add_gates(case, apps)
    space.rest()
    if case.has("stale disruptedPods"):
        _leave_stale_entry(case)
    return nodes


def _live_through(case: Case, nodes: list[str]) -> None:
    """Plays what has happened to the cluster since it was built."""
    space, generator = case.space, case.generator
    if case.has("stuck rollout"):
        containers = space.get("StatefulSet", "queue")["spec"]["template"]["spec"]["containers"]
        containers[0]["image"] = "sandbox/missing"
        space.patch("StatefulSet", "queue", {"spec": {"template": {"spec": {"containers": containers}}}})
        space.rest()
    if case.has("Jobs") and generator.chance(0.15):
        for name in space.names("job-a")[:1]:
            case.note(f"{name} was evicted before")
            space.eviction(name)
        space.rest()
    running = [
        pod for pod in space.pods(None) if is_ready(pod) and pod["metadata"]["name"].startswith("app-")
    ]
    if case.has("Terminating pod") and running:
        name = generator.pick(*running)["metadata"]["name"]
        space.patch("Pod", name, {"metadata": {"finalizers": [FINALIZER]}})
        space.delete("Pod", name)
        space.rest()
    if case.has("dead node"):
        drains.kill(
            space, generator.random.sample(nodes, 2 if len(nodes) > 6 and generator.chance(0.3) else 1)
        )
        space.rest()


def _add_gates(case: Case, apps: list[str]) -> None:
    space, generator = case.space, case.generator
    if case.has("zonal budget"):
        # From Kubernetes 1.33, the sandbox's pods can get their node's zone as a label.
        labels = {"app": generator.pick(*apps), o.ZONE: f"{space.name}-a"}
        space.delete("PodDisruptionBudget", labels["app"])
        space.create(o.budget("zonal", labels=labels, minAvailable=1))
    if case.has("policy"):
        untidy_admission.add_policy(case, generator.pick(*apps))
    if case.has("pod webhook"):
        untidy_admission.add_pod_webhook(case)
    if case.has("eviction webhook"):
        untidy_admission.add_eviction_webhook(case, generator.pick(*apps))
    if case.has("Pod Security"):
        level = {"pod-security.kubernetes.io/enforce": generator.pick("baseline", "restricted")}
        space.patch("Namespace", space.name, {"metadata": {"labels": level}})
    if case.has("count/pods quota"):
        space.create(
            o.quota({"count/pods": len(space.list("Pod")) + generator.pick(0, 0, 1, 2, 5)}, "stored")
        )


def _leave_stale_entry(case: Case) -> None:
    """Makes a budget name a live pod as disrupted, as it does when a StatefulSet's pod is made again quickly."""
    space = case.space
    for budget in space.list("PodDisruptionBudget"):
        name = budget["metadata"]["name"]
        for pod in space.names(name)[:1] if name.startswith("app-") else ():
            evicted = datetime.now(UTC) - timedelta(minutes=2) + _STALE_FOR
            status = {"disruptedPods": {pod: evicted.strftime("%Y-%m-%dT%H:%M:%SZ")}}
            space.patch("PodDisruptionBudget", f"{name}/status", {"status": status})
            return

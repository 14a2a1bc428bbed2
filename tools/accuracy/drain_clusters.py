"""A random cluster to drain: 3 to 12 nodes, several workloads and owners, and some of what goes wrong."""

from collections.abc import Callable

from tools.accuracy.case import Case
from tools.accuracy.claims import storage_class
from tools.accuracy.generate import TAINT
from tools.sandbox import objects as o
from tools.sandbox.api import Manifest
from tools.sandbox.drains import SHORT_WAIT
from tools.sandbox.nodes import UNREACHABLE
from tools.sandbox.rest import is_ready


def populate(case: Case) -> list[Manifest]:
    """Creates the cluster, brings it to rest, and returns its nodes."""
    nodes = random_nodes(case)
    case.space.create(*nodes)
    add_applications(case, nodes)
    change_afterwards(case)
    case.space.rest()
    return nodes


def add_applications(
    case: Case, nodes: list[Manifest], reshape: Callable[[list[Manifest]], None] = lambda _: None
) -> list[str]:
    """Creates workloads and budgets, and returns the applications. `reshape` may change each one's manifests."""
    space, generator = case.space, case.generator
    space.create(storage_class(case))
    if generator.chance(0.3):
        everywhere: Manifest = small_pod(case, "100m") | {"tolerations": [TAINT]}
        space.given(o.daemon_set(**everywhere))
    apps = [f"app-{letter}" for letter in "abcdef"[: generator.between(2, 6)]]
    # The share of the nodes' cpu that the workloads ask for.
    total = sum(int(node["status"]["allocatable"]["cpu"]) for node in nodes) * generator.pick(
        300, 450, 600, 750
    )
    for number, app in enumerate(apps):
        manifests = _workload(case, app, apps[:number], nodes, total // len(apps))
        reshape(manifests)
        space.create(*manifests)
        space.settle()
    if generator.chance(0.15):
        space.create(o.job(1, spec={"backoffLimit": generator.pick(0, 6, 6)}, **small_pod(case, "200m")))
    if generator.chance(0.1):
        space.create(o.pod("bare", "bare", **small_pod(case, "100m")))
    space.rest()
    space.create(*(budget for app in apps for budget in _budgets(case, app)))
    return apps


def random_nodes(case: Case) -> list[Manifest]:
    generator, pool = case.generator, case.space.name
    zones = "abc"[: generator.between(1, 3)]
    return [
        o.node(
            f"{pool}-{number:02}",
            f"{pool}-{zones[number % len(zones)]}",
            cpu=generator.pick(2, 4, 4, 8),
            memory=generator.pick("4Gi", "8Gi", "16Gi"),
            pods=generator.pick(6, 110, 110, 110),
            labels={"pool": pool, "disk": generator.pick("ssd", "ssd", "hdd")},
            taints=[TAINT] if generator.chance(0.07) else [],
        )
        for number in range(generator.pick(generator.between(3, 6), generator.between(3, 12)))
    ]


def small_pod(case: Case, cpu: str) -> Manifest:
    requests = {"cpu": cpu, "memory": case.generator.pick("128Mi", "512Mi", "1Gi")}
    pod = {"nodeSelector": {"pool": case.space.name}, "containers": [o.container(requests=requests)]}
    return pod | SHORT_WAIT | {"serviceAccountName": "default"}


def _workload(
    case: Case, app: str, earlier: list[str], nodes: list[Manifest], millicores: int
) -> list[Manifest]:
    """Returns a workload, after what it needs."""
    generator = case.generator
    replicas = generator.between(1, min(8, len(nodes) + 1))
    pod = small_pod(case, f"{max(100, min(1900, millicores // replicas // 50 * 50))}m") | _rules(
        case, app, earlier
    )
    if generator.chance(0.1):
        pod["containers"][0]["ports"] = [{"containerPort": 80, "hostPort": generator.pick(8080, 9090)}]
    if generator.chance(0.15):
        pod["priorityClassName"] = f"accuracy-{generator.pick('low', 'high')}"
    if generator.chance(0.2):
        pod["tolerations"] = [*pod["tolerations"], TAINT]
    elif generator.chance(0.03):
        pod["tolerations"] = [{"key": UNREACHABLE, "operator": "Exists", "effect": "NoExecute"}]
    needs = [o.manifest("ServiceAccount", app)]
    pod["serviceAccountName"] = app
    kind = generator.pick(*["Deployment"] * 7, "ReplicaSet", "StatefulSet", "StatefulSet")
    if kind != "StatefulSet":
        return [*needs, o.workload(kind, replicas, app, **pod)]
    claim = o.claim(storage_class=case.space.name) if generator.chance(0.7) else None
    for ordinal in range(replicas) if claim else ():
        needs += _bound_claim(case, f"data-{app}-{ordinal}", generator.pick(*nodes)["metadata"]["labels"])
    return [*needs, o.stateful_set(replicas, app, parallel=generator.chance(0.5), claim=claim, **pod)]


def _bound_claim(case: Case, name: str, labels: dict[str, str]) -> list[Manifest]:
    """Returns a claim and its volume, which is in one zone or, one time in eight, on one node."""
    pool = case.space.name
    volume, claim = o.volume(f"{pool}-{name}", pool, zone=labels[o.ZONE]), o.claim(name, pool)
    if case.generator.chance(0.125):
        volume["spec"]["nodeAffinity"] = {"required": o.node_terms(o.HOSTNAME, "In", labels[o.HOSTNAME])}
    claim["spec"]["volumeName"] = volume["metadata"]["name"]
    return [volume, claim]


def _rules(case: Case, app: str, earlier: list[str]) -> Manifest:
    generator, affinity, spreads = case.generator, {}, []
    if generator.chance(0.12):
        affinity["nodeAffinity"] = {
            o.REQUIRED: o.node_terms("disk", "In", generator.pick("ssd", "ssd", "hdd"))
        }
    if generator.chance(0.2):
        key = generator.pick(*[o.HOSTNAME] * 5, o.ZONE)
        affinity |= o.apart(generator.pick(app, app, app, *earlier[:1]), key)
    if earlier and generator.chance(0.08):
        affinity |= o.beside(generator.pick(*earlier), generator.pick(o.HOSTNAME, o.ZONE))
    if generator.chance(0.22):
        policy: Manifest = generator.pick(
            {}, {}, {"nodeTaintsPolicy": "Honor"}, {"whenUnsatisfiable": "ScheduleAnyway"}
        )
        spreads.append(
            o.spread(generator.pick(o.ZONE, o.ZONE, o.HOSTNAME), generator.pick(1, 1, 2), app, **policy)
        )
    return {"affinity": affinity, "topologySpreadConstraints": spreads}


def _budgets(case: Case, app: str) -> list[Manifest]:
    generator, pods = case.generator, len(case.space.pods(app))
    if not generator.chance(0.5):
        return []
    spec: Manifest = generator.pick(
        *[{"maxUnavailable": 1}] * 6,
        *[{"minAvailable": max(1, pods - 1)}] * 2,
        {"minAvailable": 1},
        {"minAvailable": "50%"},
        {"minAvailable": "80%"},
        {"maxUnavailable": "25%"},
        {"maxUnavailable": 2},
        {"maxUnavailable": 1, "unhealthyPodEvictionPolicy": "AlwaysAllow"},
        {"maxUnavailable": 0},
    )
    names = [app, f"{app}-again"] if generator.chance(0.03) else [app]
    return [o.budget(name, labels={"app": app}, **spec) for name in names]


def change_afterwards(case: Case) -> None:
    """Makes the changes that leave running pods alone, and may stop their replacements."""
    space, generator = case.space, case.generator
    pods = space.pods(None)
    if generator.chance(0.25):
        space.create(o.quota({"pods": len(pods) + generator.pick(-2, -1, 0, 0, 0, 1, 5)}))
    if generator.chance(0.05):
        space.create(o.limit_range(min={"memory": "256Mi"}))
    if generator.chance(0.05):
        space.delete("ServiceAccount", "app-a")
    ready = [pod["metadata"]["name"] for pod in pods if is_ready(pod) and "app-" in pod["metadata"]["name"]]
    if ready and generator.chance(0.1):
        space.script("unready", generator.pick(*ready))

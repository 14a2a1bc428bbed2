"""The nodes, volumes and owners of an untidy cluster, beyond those of drain_clusters.py."""

from tools.accuracy.case import Case
from tools.accuracy.drain_clusters import small_pod
from tools.sandbox import objects as o
from tools.sandbox.api import Manifest
from tools.sandbox.csi import DRIVER
from tools.sandbox.kubelet import EXIT_CODE, START_SECONDS, STOP_SECONDS
from tools.sandbox.operators import as_operator, database_operator, storage_operator

FINALIZER = "example.com/keep"
OLD_ZONE = "failure-domain.beta.kubernetes.io/zone"
NODE_KEYS = ("topology.topolvm.io/node", "openebs.io/nodename")
_DISRUPTED = [{"type": "DisruptionTarget"}]


def label_nodes(case: Case, nodes: list[Manifest]) -> None:
    for node in nodes:
        labels = node["metadata"]["labels"]
        labels |= dict.fromkeys(NODE_KEYS, labels[o.HOSTNAME])
        if case.has("zone labels"):
            labels[OLD_ZONE] = labels[o.ZONE]


def reshape(case: Case, manifests: list[Manifest], nodes: list[Manifest]) -> None:
    """Changes one workload, and the volumes that come with it."""
    generator = case.generator
    local, labelled = case.uses("local volumes", 0.7), case.uses("zone labels", 0.8)
    key, zone_key = generator.pick(*NODE_KEYS), generator.pick(OLD_ZONE, OLD_ZONE, o.ZONE)
    for volume in (manifest for manifest in manifests if manifest["kind"] == "PersistentVolume"):
        spec, home = volume["spec"], generator.pick(*nodes)["metadata"]["labels"]
        if local:
            spec["nodeAffinity"] = {"required": o.node_terms(key, "In", home[key])}
            continue
        spec["csi"]["driver"] = DRIVER
        if labelled:
            del spec["nodeAffinity"]
            volume["metadata"]["labels"] = {zone_key: home[o.ZONE]}
    workload = manifests[-1]
    meta, pod = (workload["spec"]["template"][part] for part in ("metadata", "spec"))
    if case.uses("slow pods", 0.5):
        meta["annotations"] = {
            START_SECONDS: generator.pick("0.3", "1"),
            STOP_SECONDS: generator.pick("0.3", "1"),
        }
    if case.uses("finalizers", 0.35):
        meta["finalizers"] = [FINALIZER]
    if case.uses("sidecar ports", 0.5):
        ports = [{"containerPort": 81, "hostPort": generator.pick(8080, 9090, 9100)}]
        pod["initContainers"] = [
            o.container("proxy", restartPolicy="Always", ports=ports, requests={"memory": "256Mi"})
        ]
    if workload["kind"] != "StatefulSet" and case.uses("ephemeral volumes", 0.4):
        claim = {"spec": o.claim(storage_class=provisioned_class(case))["spec"]}
        pod["volumes"] = [{"name": "scratch", "ephemeral": {"volumeClaimTemplate": claim}}]


def provisioned_class(case: Case) -> str:
    return f"{case.space.name}-provisioned"


def add_owners(case: Case, nodes: list[Manifest]) -> None:
    """Adds what runs beside the applications."""
    space, generator = case.space, case.generator
    if case.has("storage operator"):
        storage_operator(space, [node["metadata"]["name"] for node in nodes], **small_pod(case, "50m"))
    if case.has("database operator"):
        database_operator(
            space, generator.pick(1, 2, 3, 3), affinity=o.apart("db"), **small_pod(case, "100m")
        )
    if case.has("operator's Deployment"):
        _operated_deployment(case)
    if case.has("single disk"):
        space.create(o.claim("disk", provisioned_class(case)))
        recreate = {"strategy": {"type": "Recreate"}}
        space.create(
            o.deployment(1, "store", spec=recreate, volumes=o.mounts("disk"), **small_pod(case, "100m"))
        )
    for app in ("gate", "warden"):
        if case.has("pod webhook" if app == "gate" else "eviction webhook"):
            replicas = generator.pick(1, 2, 2)
            space.create(o.deployment(replicas, app, **small_pod(case, "50m")))
            if replicas > 1 and generator.chance(0.5):
                space.create(o.budget(app, labels={"app": app}, maxUnavailable=1))
    if case.has("stuck rollout"):
        strategy = {"updateStrategy": {"type": "RollingUpdate"}}
        space.create(o.stateful_set(3, "queue", parallel=True, spec=strategy, **small_pod(case, "50m")))
    for name in ("job-a", "job-b")[: generator.pick(1, 1, 2)] if case.has("Jobs") else ():
        space.create(_job(case, name))
    space.settle()


def _operated_deployment(case: Case) -> None:
    """Adds a Deployment and a budget that a custom resource owns, and whose operator never changes them."""
    space, api = case.space, as_operator(case.space, "mesh")
    owned = o.owned_by(api.create(o.manifest("Gadget", "mesh"), space.name))
    spec: Manifest = case.generator.pick({"minAvailable": "80%"}, {"maxUnavailable": 1}, {"minAvailable": 1})
    api.create(o.deployment(3, "mesh", metadata=owned, **small_pod(case, "50m")), space.name)
    api.create(o.budget("mesh", labels={"app": "mesh"}, metadata=owned, **spec), space.name)


def _job(case: Case, name: str) -> Manifest:
    generator = case.generator

    def on_codes(action: str, operator: str, *codes: int) -> Manifest:
        return {"action": action, "onExitCodes": {"operator": operator, "values": list(codes)}}

    ignore = {"action": "Ignore", "onPodConditions": _DISRUPTED}
    spec: Manifest = {"backoffLimit": generator.pick(0, 0, 1, 1, 6, 6)}
    rules: list[Manifest] = generator.pick(
        *[[]] * 5,
        [ignore],
        [ignore],
        [ignore, on_codes("FailJob", "NotIn", 1)],
        [on_codes("FailJob", "In", 42), ignore],
        [on_codes("FailJob", "In", 42)],
        [on_codes("FailJob", "NotIn", 1)],
        [on_codes("Ignore", "In", 137, 143)],
        [{"action": "Count", "onPodConditions": _DISRUPTED}],
        [{"action": "FailJob", "onPodConditions": _DISRUPTED}],
    )
    if generator.chance(0.25):
        spec = {"completionMode": "Indexed", "backoffLimitPerIndex": generator.pick(0, 1, 1)}
        spec |= generator.pick({}, {}, {"maxFailedIndexes": 0})
        rules = generator.pick(rules, rules, [on_codes("FailIndex", "NotIn", 1)])
    if rules:
        spec["podFailurePolicy"] = {"rules": rules}
    elif generator.chance(0.2):
        spec["podReplacementPolicy"] = "Failed"
    exits = {EXIT_CODE: generator.pick("143", "143", "143", "137", "1")}
    job = o.job(generator.pick(1, 1, 2), name, spec=spec, annotations=exits, **small_pod(case, "100m"))
    if not rules and "completionMode" not in spec and generator.chance(0.3):
        job["spec"]["template"]["spec"]["restartPolicy"] = "OnFailure"
    return job

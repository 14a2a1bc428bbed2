"""A StatefulSet with a claim template, on static volumes, some of them tied to a zone."""

from tools.accuracy.case import Case
from tools.accuracy.counts import score_growth
from tools.accuracy.results import Result
from tools.accuracy.steps import cordon_some, scale
from tools.sandbox import objects as o
from tools.sandbox.api import Manifest, path_of


def storage_class(case: Case) -> Manifest:
    """Returns a class of the case's own, which binds at once and provisions nothing."""
    return o.manifest("StorageClass", case.space.name, provisioner="kubernetes.io/no-provisioner")


def spare_volumes(case: Case, count: int) -> list[Manifest]:
    """Returns volumes without a zone, as nobody can tell which of several a new claim gets."""
    return [o.volume(f"{case.space.name}-spare-{number}", case.space.name) for number in range(count)]


def run(case: Case) -> Result:
    space, generator = case.space, case.generator
    nodes = generator.nodes()
    space.create(*nodes)
    start, size = generator.between(0, 2), generator.between(1, 3)
    wanted = start + generator.between(1, 5)
    kept = generator.between(start, wanted)
    _keep_claims(case, nodes, kept, size)
    supply = generator.pick(*["enough"] * 6, "too few", "no class")
    if supply != "no class":
        spare = wanted - kept if supply == "enough" else generator.between(0, max(0, wanted - kept - 1))
        space.create(storage_class(case), *spare_volumes(case, spare))
    claim = o.claim(storage_class=space.name, size=f"{size}Gi")
    workload = o.stateful_set(start, parallel=generator.chance(0.5), claim=claim, **generator.plain_pod())
    if start:
        space.given(workload)
    space.create(*_gates(case, generator.between(kept, wanted), size))
    cordon_some(case, nodes, 0.25)
    if start:
        lines = scale(case, "StatefulSet", wanted)
    else:
        workload["spec"]["replicas"] = wanted
        lines = space.warnings("POST", path_of("StatefulSet", space.name), workload)
    result = score_growth(case, "StatefulSet", lines, wanted, set())
    result.detail |= {"volumes": supply, "kept claims": kept}
    return result


def _keep_claims(case: Case, nodes: list[Manifest], count: int, size: int) -> None:
    """Binds the first ordinals' claims, as an earlier scale-down would have left them."""
    space = case.space
    zones = [node["metadata"]["labels"][o.ZONE] for node in nodes]
    for ordinal in range(count):
        name = f"{space.name}-{ordinal}"
        zone = f"{space.name}-gone" if case.generator.chance(0.08) else case.generator.pick(*zones)
        claim = o.claim(f"data-web-{ordinal}", space.name, size=f"{size}Gi")
        claim["spec"]["volumeName"] = name
        space.create(o.volume(name, space.name, zone=zone), claim)
    space.until(lambda: all(c["status"]["phase"] == "Bound" for c in space.list("PersistentVolumeClaim")))


def _gates(case: Case, room: int, size: int) -> list[Manifest]:
    """Returns a quota with room for that many claims, a LimitRange on their size, or neither."""
    storage = f"{room * size * 1024 + case.generator.pick(0, 512)}Mi"
    options: list[list[Manifest]] = [
        [],
        [],
        [o.quota({"requests.storage": storage})],
        [o.quota({f"{case.space.name}.storageclass.storage.k8s.io/requests.storage": storage})],
        [o.quota({"persistentvolumeclaims": room})],
        [o.quota({"requests.storage": storage, "pods": room + case.generator.pick(0, 1)})],
        [o.limit_range(kind="PersistentVolumeClaim", max={"storage": "1Gi"})],
    ]
    return case.generator.pick(*options)

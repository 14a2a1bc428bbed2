"""The steps that the workload families share, before and at their write."""

from tools.accuracy.case import Case
from tools.sandbox import objects as o
from tools.sandbox.api import Manifest, path_of


def populate(case: Case) -> tuple[list[Manifest], list[str]]:
    """Creates nodes and neighbours, and returns the nodes and the neighbours' names."""
    space, generator = case.space, case.generator
    nodes = generator.nodes()
    space.create(*nodes)
    neighbours = ["api", "db"][: generator.between(0, 2)]
    for name in neighbours:
        pod = generator.pod(name, ["web"]) if generator.chance(0.5) else generator.plain_pod()
        space.given(o.deployment(generator.between(1, 3), name, **pod))
    return nodes, neighbours


def cordon_some(case: Case, nodes: list[Manifest], share: float = 0.12) -> None:
    """Cordons some of the nodes, and waits for rest."""
    for node in nodes:
        if case.generator.chance(share):
            case.space.cordon(node["metadata"]["name"])
    case.space.rest()


def scale(case: Case, kind: str, replicas: int) -> list[str]:
    """Returns the warnings for a scale of `web`."""
    path = path_of(kind, case.space.name, case.generator.pick("web/scale", "web/scale", "web"))
    return case.space.warnings("PATCH", path, {"spec": {"replicas": replicas}})


def placed_neighbours(case: Case) -> set[str]:
    """Returns the uids of the other workloads' pods that have a node."""
    return {
        pod["metadata"]["uid"]
        for pod in case.space.pods(None)
        if pod["spec"].get("nodeName") and pod["metadata"]["labels"]["app"] != "web"
    }


def is_complete(workload: Manifest) -> bool:
    """Returns whether it has just its replicas, all ready and on the current template."""
    counts = ("replicas", "updatedReplicas", "readyReplicas")
    return all(workload["status"].get(name, 0) == workload["spec"]["replicas"] for name in counts)


def zones_of(nodes: list[Manifest]) -> dict[str, str]:
    return {node["metadata"]["name"]: node["metadata"]["labels"][o.ZONE] for node in nodes}


def new_image(case: Case, image: str, kind: str = "Deployment") -> Manifest:
    """Returns the patch that gives `web` this image."""
    containers = case.space.get(kind)["spec"]["template"]["spec"]["containers"]
    containers[0]["image"] = image
    return {"spec": {"template": {"spec": {"containers": containers}}}}

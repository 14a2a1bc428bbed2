"""What the API server and the scheduler say of the pods that the workload `web` lacks."""

from collections.abc import Collection
from copy import deepcopy
from dataclasses import dataclass, field

from tools.sandbox import objects as o
from tools.sandbox.api import Manifest, path_of
from tools.sandbox.rest import condition, owner_of
from tools.sandbox.space import SandboxNamespace

# The API server names one of the quotas that refuse a pod, at random, and one of two as seldom as 1 time in 8.
_DRY_RUNS = 80


@dataclass
class Evidence:
    # The API server's answers to a dry run of the next pod or claim.
    refusals: Collection[str] = ()
    # The scheduler's messages on the pods that have no node.
    pending: Collection[str] = ()
    # The API server does not name a LimitRange, and the scheduler also counts the nodes of other cases.
    limit_ranges: Collection[str] = ()
    nodes: list[Manifest] = field(default_factory=list)


def gather(space: SandboxNamespace, kind: str, quotas: Collection[str] = ()) -> Evidence:
    """Returns the evidence at rest, asking again while any of `quotas` may be behind another quota."""
    refusals: set[str] = set()
    for manifest in _next_objects(space, kind):
        for _ in range(_DRY_RUNS):
            answer = refusal_of(space, manifest)
            refusals |= {answer} - {""}
            if " quota: " not in answer or all(any(f"quota: {q}" in r for r in refusals) for q in quotas):
                break
    return Evidence(
        sorted(refusals),
        sorted({scheduler_message(pod) for pod in pending_pods(space, kind)}),
        [limit_range["metadata"]["name"] for limit_range in space.list("LimitRange")],
        own_nodes(space),
    )


def refusal_of(space: SandboxNamespace, manifest: Manifest) -> str:
    """Returns why the API server would not create it, or an empty string."""
    response = space.api.send("POST", path_of(manifest["kind"], space.name), manifest, dryRun="All")
    return str(response.json()["message"]) if response.status >= 400 else ""


def scheduler_message(pod: Manifest) -> str:
    """Returns the filters' reasons, without those for which preemption did not help."""
    return str(condition(pod, "PodScheduled").get("message", "")).partition(" preemption:")[0]


def own_nodes(space: SandboxNamespace) -> list[Manifest]:
    return space.list("Node", labelSelector=f"pool={space.name}")


def next_pod(workload: Manifest) -> Manifest:
    template = deepcopy(workload["spec"]["template"])
    return o.manifest("Pod", "trial", template["spec"], metadata={"labels": template["metadata"]["labels"]})


def pending_pods(space: SandboxNamespace, kind: str) -> list[Manifest]:
    """Returns the pods of the current template that have no node."""
    image = _image(space.get(kind)["spec"]["template"])
    return [pod for pod in space.pods() if not pod["spec"].get("nodeName") and _image(pod) == image]


def _image(pod: Manifest) -> str:
    """Returns what tells one revision from another, as every rollout here changes it."""
    return str(pod["spec"]["containers"][0]["image"])


def _next_objects(space: SandboxNamespace, kind: str) -> list[Manifest]:
    """Returns the pod, and any claims, that the controller wants and does not have."""
    owner = space.get(kind)
    if kind == "Deployment":
        image = _image(owner["spec"]["template"])
        sets = space.list("ReplicaSet", labelSelector="app=web")
        [owner] = (thing for thing in sets if _image(thing["spec"]["template"]) == image)
    names = {pod["metadata"]["name"] for pod in space.pods() if owner_of(pod) == owner["metadata"]["uid"]}
    if len(names) >= owner["spec"]["replicas"]:
        return []
    claims = {claim["metadata"]["name"] for claim in space.list("PersistentVolumeClaim")}
    return [
        next_pod(owner),
        *(
            o.manifest("PersistentVolumeClaim", "trial", template["spec"])
            for template in owner["spec"].get("volumeClaimTemplates", [])
            if any(
                f"{template['metadata']['name']}-web-{ordinal}" not in claims
                for ordinal in range(owner["spec"]["replicas"])
            )
        ),
    ]

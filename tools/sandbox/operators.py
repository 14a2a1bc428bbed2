"""Stand-in operators. Each owns its pods through a Gadget, and writes budgets that have no owner reference.

They act whenever their namespace is brought to rest, so the sandbox needs `CUSTOM_KINDS`.
"""

from collections.abc import Sequence
from typing import Any

from tools.sandbox import objects as o
from tools.sandbox.api import Client, Manifest, path_of
from tools.sandbox.rest import is_active, is_ready
from tools.sandbox.space import SandboxNamespace

# On a pod that belongs to its node as a DaemonSet's does, and is not missed once the node is drained.
PER_NODE = "example.com/node"


def as_operator(space: SandboxNamespace, name: str) -> Client:
    """Returns a client that writes as an operator's ServiceAccount, and with its field manager."""
    user = f"system:serviceaccount:{space.name}:{name}-operator"
    headers = {
        "Impersonate-User": user,
        "Impersonate-Group": "system:masters",
        "User-Agent": f"{name}-operator",
    }
    return space.api.with_headers(headers)


def storage_operator(space: SandboxNamespace, nodes: Sequence[str], name: str = "engine", **pod: Any) -> None:
    """Binds a pod to each node under a budget of its own, which is deleted after a cordon, as Longhorn does."""
    api, guarded = as_operator(space, name), set(nodes)
    owner = api.create(o.manifest("Gadget", name), space.name)
    for node in nodes:
        labels = {PER_NODE: node}
        api.create(
            o.pod(f"{name}-{node}", name, owner=owner, nodeName=node, labels=labels, **pod), space.name
        )
        api.create(o.budget(f"{name}-{node}", labels={"app": name} | labels, minAvailable=1), space.name)

    def reconcile() -> bool:
        cordoned = {node for node in guarded if _is_cordoned(space, node)}
        for node in cordoned:
            api.delete("PodDisruptionBudget", f"{name}-{node}", space.name)
        guarded.difference_update(cordoned)
        return bool(cordoned)

    space.operators.append(reconcile)
    space.rest()


def database_operator(space: SandboxNamespace, replicas: int, name: str = "db", **pod: Any) -> None:
    """Keeps pods of its own, of which a budget holds the primary.

    After a cordon of the primary's node it promotes a ready replica elsewhere, if there is one.
    """
    api = as_operator(space, name)
    owner = api.create(o.manifest("Gadget", name), space.name)

    def set_role(member: Manifest, role: str) -> None:
        api.patch("Pod", member["metadata"]["name"], {"metadata": {"labels": {"role": role}}}, space.name)

    def reconcile() -> bool:
        pods = space.list("Pod", labelSelector=f"app={name}")
        missing = {f"{name}-{n}" for n in range(replicas)} - {member["metadata"]["name"] for member in pods}
        made = [
            api.send("POST", path_of("Pod", space.name), o.pod(member, name, owner=owner, **pod)).status
            == 201
            for member in sorted(missing)
        ]
        fit = [
            m for m in pods if is_active(m) and is_ready(m) and not _is_cordoned(space, m["spec"]["nodeName"])
        ]
        primaries = [member for member in pods if member["metadata"]["labels"].get("role") == "primary"]
        if not fit or any(member in fit for member in primaries):
            return any(made)
        set_role(fit[0], "primary")
        for member in primaries:
            set_role(member, "replica")
        return True

    space.operators.append(reconcile)
    space.rest()
    api.create(
        o.budget(f"{name}-primary", labels={"app": name, "role": "primary"}, minAvailable=1), space.name
    )


def _is_cordoned(space: SandboxNamespace, node: str) -> bool:
    found = space.list("Node", fieldSelector=f"metadata.name={node}")
    return all(each["spec"].get("unschedulable") for each in found)

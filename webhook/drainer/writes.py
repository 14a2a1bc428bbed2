"""Every write that a drain makes. Each names the very object that it means, by uid or by version."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from typing import Any

from webhook.kube.client import Api, ApiError
from webhook.kube.resources import RESOURCES
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.stand_in import DRAIN_MANAGER, FROM_NODE, OWN_HASH, STANDS_IN_FOR, StandIn
from webhook.model.template import HASH_LABEL

_AS_DRAIN = {"fieldManager": DRAIN_MANAGER}


@contextmanager
def unless_changed() -> Iterator[None]:
    """Lets a write pass whose object has gone or changed, as the next look will show."""
    try:
        yield
    except ApiError as error:
        if error.status not in (HTTPStatus.NOT_FOUND, HTTPStatus.CONFLICT):
            raise


async def patch_node(api: Api, name: str, patch: dict[str, Any]) -> bool:
    """Returns False if the node has gone, or has changed since the version in the patch."""
    with unless_changed():
        await api.write("PATCH", RESOURCES[Node].path("", name), patch, _AS_DRAIN)
        return True
    return False


async def evict(api: Api, pod: Pod, grace: int | None, version: str = "") -> bool:
    preconditions = {"uid": pod.uid} | ({"resourceVersion": version} if version else {})
    options = {"preconditions": preconditions} | ({} if grace is None else {"gracePeriodSeconds": grace})
    metadata = {"name": pod.name, "namespace": pod.namespace}
    body = {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": metadata, "deleteOptions": options}
    with unless_changed():
        await api.call("POST", f"{_path(pod)}/eviction", body=body, retries=0)
        return True
    return False


async def create(api: Api, manifest: dict[str, Any]) -> None:
    with unless_changed():
        await api.write("POST", RESOURCES[Pod].path(manifest["metadata"]["namespace"]), manifest, _AS_DRAIN)


async def remove(api: Api, stand_in: StandIn, grace: int | None = None) -> bool:
    """Returns False if it has changed, as it does when it is adopted, or if its budget needs it.

    One that is ready is evicted, as another drain may be spending the allowance that it brought.
    """
    try:
        if stand_in.pod.ready:
            return await evict(api, stand_in.pod, grace, stand_in.version)
    except ApiError as error:
        if error.status == HTTPStatus.TOO_MANY_REQUESTS and "disruption budget" in error.message:
            return False
    preconditions = {"uid": stand_in.pod.uid, "resourceVersion": stand_in.version}
    with unless_changed():
        await api.call("DELETE", _path(stand_in.pod), body={"preconditions": preconditions})
        return True
    return False


async def hand_over(api: Api, stand_in: StandIn) -> bool:
    """Makes it one of the ReplicaSet's own pods. That then drops the one which has no node, if it has made one."""
    metadata = {
        "resourceVersion": stand_in.version,
        "labels": {HASH_LABEL: stand_in.hash, STANDS_IN_FOR: None},
        "annotations": dict.fromkeys((FROM_NODE, OWN_HASH)),
        "ownerReferences": None,
    }
    with unless_changed():
        await api.write("PATCH", _path(stand_in.pod), {"metadata": metadata}, _AS_DRAIN)
        return True
    return False


def _path(pod: Pod) -> str:
    return RESOURCES[Pod].path(pod.namespace, pod.name)

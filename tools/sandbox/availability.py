"""A watch on a namespace's pods, which notes every moment at which an application has none that is ready."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from threading import Thread

from urllib3.exceptions import HTTPError

from tools.sandbox.api import Manifest, path_of
from tools.sandbox.rest import is_active, is_ready
from tools.sandbox.space import SandboxNamespace


def _versions(pods: list[Manifest]) -> dict[str, str]:
    return {pod["metadata"]["uid"]: pod["metadata"]["resourceVersion"] for pod in pods}


def _serving(pods: Iterable[Manifest]) -> set[str]:
    return {pod["metadata"]["labels"]["app"] for pod in pods if is_active(pod) and is_ready(pod)}


def _is_service(pod: Manifest) -> bool:
    return bool({each["kind"] for each in pod["metadata"].get("ownerReferences", ())} - {"Job", "DaemonSet"})


@contextmanager
def downtimes(space: SandboxNamespace) -> Iterator[set[str]]:
    """Yields the applications that had a ready pod at the start, and then had none. It is complete at the end."""
    listing = space.api.call("GET", path_of("Pod", space.name))
    pods = {pod["metadata"]["uid"]: pod for pod in listing["items"]}
    served, down = _serving(filter(_is_service, listing["items"])), set[str]()
    response, seen = (
        space.api.watch("Pod", space.name, listing["metadata"]["resourceVersion"]),
        [listing["items"]],
    )

    def follow() -> None:
        rest = b""
        # Once the socket is shut down, the last read may return bytes that were never decrypted.
        with suppress(HTTPError, OSError, ValueError):
            for chunk in response.stream():
                *lines, rest = (rest + chunk).split(b"\n")
                for event in map(json.loads, lines):
                    pods[uid := event["object"]["metadata"]["uid"]] = event["object"]
                    if event["type"] == "DELETED":
                        del pods[uid]
                    down.update(served - _serving(pods.values()))
                    seen[0] = list(pods.values())

    (thread := Thread(target=follow, daemon=True)).start()
    try:
        yield down
        space.until(lambda: _versions(seen[0]) == _versions(space.list("Pod")))
    finally:
        # TLS is dropped first, on which the reader may fail and close the socket before we shut it down.
        with suppress(OSError):
            response.shutdown()
        thread.join()
        response.close()

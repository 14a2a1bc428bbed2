"""What a container's status goes through, as measured on a real kubelet, with the waits shortened.

The image picks the behaviour: `sandbox/crash` crashes, and any image outside `sandbox/` runs.
Each behaviour is a generator that updates the status and yields how long it then holds.
"""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from functools import partial
from itertools import count

from tools.sandbox.api import Manifest

STEP = 0.3
LONGEST_BACKOFF = 4 * STEP


def timestamp() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


class Container:
    def __init__(self, spec: Manifest, *, init: bool, warn: Callable[[str, str], None]) -> None:
        self.spec, self.warn = spec, warn
        self.one_off = init and spec.get("restartPolicy") != "Always"
        self.status: Manifest = {
            "name": spec["name"],
            "image": spec["image"],
            "imageID": "",
            "restartCount": 0,
        }
        self.wait("ContainerCreating")

    def wait(self, reason: str, message: str | None = None) -> None:
        self._enter({"waiting": {"reason": reason, "message": message}})

    def run(self, *, ready: bool = True, started: bool = True) -> None:
        if "running" not in self.status["state"]:
            self._enter({"running": {"startedAt": timestamp()}})
        self.status |= {"ready": ready and not self.one_off, "started": started}

    def end(self, code: int, reason: str) -> None:
        run = self.status["state"].get("running", {})
        self._enter({"terminated": {"exitCode": code, "reason": reason, "finishedAt": timestamp(), **run}})
        self.status["ready"] = self.one_off and code == 0

    def restart(self, **how: bool) -> None:
        self.status["restartCount"] += 1
        self.run(**how)

    def _enter(self, state: Manifest) -> None:
        if "terminated" in self.status.get("state", {}):
            self.status["lastState"] = self.status["state"]
        self.status |= {"state": state, "ready": False, "started": False}


def healthy(container: Container) -> Iterator[float]:
    crashed = "terminated" in container.status["state"] or "lastState" in container.status
    start = container.restart if crashed and "running" not in container.status["state"] else container.run
    if "readinessProbe" in container.spec and not container.status["ready"]:
        start(ready=False)
        yield STEP
        start = container.run
    start()
    if container.one_off:
        container.end(0, "Completed")
    yield 0


def crash(container: Container, code: int = 3, reason: str = "Error") -> Iterator[float]:
    """Crashes for ever. Without a readiness probe it is Ready for a moment at every restart."""
    ready = "readinessProbe" not in container.spec
    container.run(ready=ready)
    for attempt in count(1):
        yield STEP
        container.end(code, reason)
        yield STEP
        container.wait("CrashLoopBackOff", f"back-off restarting failed container={container.spec['name']}")
        yield min(attempt * STEP, LONGEST_BACKOFF)
        container.restart(ready=ready)


def crash_once(container: Container) -> Iterator[float]:
    container.run()
    yield STEP
    container.end(3, "Error")
    yield STEP
    container.restart()
    yield 0


def no_command(container: Container) -> Iterator[float]:
    for attempt in count():
        container.end(128, "StartError")
        container.status["restartCount"] = attempt
        container.wait("RunContainerError", 'exec: "/nope": no such file or directory')
        yield STEP
        container.wait("CrashLoopBackOff")
        yield LONGEST_BACKOFF


def probe_fails(container: Container, probe: str) -> Iterator[float]:
    """Restarts for ever. A failing liveness probe hides behind a Ready pod for four restarts."""
    alive = {"ready": probe == "Liveness", "started": probe == "Liveness"}
    container.run(**alive)
    container.warn("Unhealthy", f"{probe} probe failed: connection refused")
    for attempt in count(1):
        yield STEP
        container.end(143, "Error")
        if attempt > 4:
            container.wait("CrashLoopBackOff")
            yield LONGEST_BACKOFF
        container.restart(**alive)


def unready(container: Container) -> Iterator[float]:
    container.run(ready=False)
    if not container.one_off:
        container.warn("Unhealthy", "Readiness probe failed: connection refused")
    yield 0


def missing(container: Container) -> Iterator[float]:
    while True:
        container.wait("ErrImagePull", f'failed to pull image "{container.spec["image"]}": not found')
        yield STEP
        container.wait("ImagePullBackOff", f'Back-off pulling image "{container.spec["image"]}"')
        yield 10 * STEP


def unattachable(container: Container) -> Iterator[float]:
    container.warn("FailedAttachVolume", 'Multi-Attach error for volume "data": it is in use on another node')
    yield 0


Behaviour = Callable[[Container], Iterator[float]]
BEHAVIOURS: dict[str, Behaviour] = {
    "healthy": healthy,
    "crash": crash,
    "oom": partial(crash, code=137, reason="OOMKilled"),
    "exits-zero": partial(crash, code=0, reason="Completed"),
    "crash-once": crash_once,
    "no-command": no_command,
    "liveness-fails": partial(probe_fails, probe="Liveness"),
    "startup-fails": partial(probe_fails, probe="Startup"),
    "unready": unready,
    "missing": missing,
    "unattachable": unattachable,
}


def behaviour_of(image: str) -> Behaviour:
    name = image.partition(":")[0]
    return BEHAVIOURS.get(name.removeprefix("sandbox/"), missing) if name.startswith("sandbox/") else healthy

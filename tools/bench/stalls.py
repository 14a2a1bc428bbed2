"""What the annotator reads from the real API server, and how fast it marks, when many workloads stall at once."""

import time
from contextlib import closing

from tools.bench.figures import against
from tools.sandbox import objects as o
from tools.sandbox.api import path_of
from tools.sandbox.meter import Meter
from tools.sandbox.processes import wait_for
from tools.sandbox.session import Sandbox, running
from tools.sandbox.shortfall import LOCAL, Annotator
from tools.sandbox.space import SandboxNamespace

_RECHECK, _RATE = 5, 10
_BULK = ("pods", "replicasets")


def _await_marks(annotator: Annotator, count: int) -> None:
    """Returns once it has written so many marks. It reads the log, since a scrape would slow it."""
    wait_for(lambda: annotator.log.count('"event": "marked"') >= count, f"{count} marks", 600)


def _await_status(space: SandboxNamespace, replicas: int) -> None:
    def counted() -> int:
        time.sleep(1)
        return sum(each["status"].get("replicas", 0) for each in space.list("Deployment"))

    space.until(lambda: counted() == replicas, 600)


def _reading(sandbox: Sandbox) -> None:
    print("100 Deployments in one namespace, stalled by its quota")
    space, api = SandboxNamespace(sandbox), sandbox.plane.api
    space.create(*(o.deployment(1, f"app-{number}", deadline=2) for number in range(100)))
    _await_status(space, 100)
    space.create(o.quota({"pods": 100}))
    for number in range(100):
        space.patch("Deployment", f"app-{number}", {"spec": {"replicas": 2}})
    with closing(Meter(sandbox.plane)) as meter:
        annotator = Annotator(sandbox.plane, f"--recheck={_RECHECK}", api_port=meter.server_port)
        _await_marks(annotator, 100)
        one = sum(len(api.send("GET", path_of(kind, space.name)).data) for kind in ("Pod", "ReplicaSet"))
        read = meter.bytes_of(*_BULK)
        against(
            f"pods and ReplicaSets read, {read:,} bytes against one list's {one:,}", read / one, at_most=3
        )
        calls, received = len(meter.reads()), sum(call.received for call in meter.calls)
        time.sleep(4 * _RECHECK)
        calls, received = len(meter.reads()) - calls, sum(call.received for call in meter.calls) - received
        against(
            f"all that a recheck of them reads, in {calls / 4:.0f} lists", received / 4 / one, at_most=0.1
        )
        annotator.stop()
    space.close()


def _marking(sandbox: Sandbox, count: int = 450) -> None:
    print(f"{count} Deployments that cannot pull their image, and two annotators at {_RATE} writes a second")
    space = SandboxNamespace(sandbox)
    space.create(*(o.deployment(1, f"app-{n}", image="sandbox/missing", deadline=2) for n in range(count)))
    _await_status(space, count)
    flags = (f"--lease={LOCAL}/{LOCAL}-annotator", f"--writes-per-second={_RATE}")
    with closing(Meter(sandbox.plane)) as meter:
        leader = Annotator(sandbox.plane, *flags)
        _await_marks(leader, 1)
        started = time.monotonic()
        Annotator(sandbox.plane, *flags, api_port=meter.server_port)
        listed = len(meter.reads())
        _await_marks(leader, count)
        took = time.monotonic() - started
        against(
            f"all marked in {took:.0f} s, against what the rate allows", took * _RATE / count, at_most=1.1
        )
        against("the follower's reads after its first lists", len(meter.reads()) - listed, at_most=0, unit="")


def main() -> None:
    with running() as sandbox:
        sandbox.local.unregister()
        sandbox.local.stop()
        for number in range(6):
            sandbox.plane.api.create(o.node(f"node-{number}"))
        _reading(sandbox)
        _marking(sandbox)

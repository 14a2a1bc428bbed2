"""A refused scale through the real API server, beside the same scale with only a warning."""

import time

from tools.bench.figures import percentile
from tools.bench.through_api import NODES, populate, timed_scale
from tools.sandbox.session import running

ROUNDS = 30
_NAMESPACE = "shortfall"
# A denial reopens each watch that has been quiet for a second.
_QUIET = 1.2


def main() -> None:
    times: dict[str, list[float]] = {}
    with running() as sandbox:
        populate(sandbox, [_NAMESPACE])
        sandbox.local.register()
        sandbox.local.catch_up()

        def measure(name: str, mode: str, status: int) -> None:
            sandbox.local.set_policy(f"mode: {mode}")
            response, took = timed_scale(sandbox.plane, _NAMESPACE, 2 * NODES)
            assert response.status == status, f"{name} was answered with {response.status}"
            times.setdefault(name, []).append(1000 * took)

        for _ in range(ROUNDS):
            measure("a warning", "warn", 200)
            time.sleep(_QUIET)
            measure("a denial", "deny", 403)
            measure("a denial straight after another", "deny", 403)
    print(f"A scale past a quota through the API server, {NODES} nodes")
    warning = percentile(times["a warning"], 0.5)
    for name, found in times.items():
        median = percentile(found, 0.5)
        print(f"  {name:32} p50 {median:.0f} ms ({median / warning:.0f}x), slowest {max(found):.0f} ms")

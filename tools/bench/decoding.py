"""A pod event from bytes into the index, against kubernetes-asyncio's models, which index nothing."""

import asyncio
import time
from collections.abc import Callable
from typing import cast

from kubernetes_asyncio import watch

from tools.bench.figures import against, percentile
from tools.bench.generator import event
from tools.bench.shapes import Shapes
from webhook.cluster.index import Cluster
from webhook.kube.client import Api
from webhook.kube.mirror import IndexSink
from webhook.kube.resources import RESOURCES
from webhook.kube.watch import Reflector, Timing
from webhook.model.pod import Pod
from webhook.telemetry.metrics import Metrics


async def _measure() -> tuple[int, float, float]:
    shapes, cluster = Shapes(15_000), Cluster()
    times: dict[str, list[float]] = {"ours": [], "models": []}
    # Applying an event calls no API.
    follower = Reflector(cast(Api, None), RESOURCES[Pod], IndexSink(cluster, Pod), Metrics(), Timing())
    async with watch.Watch() as theirs:
        arms: dict[str, Callable[[bytes], object]] = {
            "ours": follower.apply,
            "models": lambda line: theirs.unmarshal_event(line, "V1Pod"),
        }
        for start in range(0, 6000, 300):
            lines = [event("ADDED", shapes.pod(number)).encode() for number in range(start, start + 300)]
            for name, handle in arms.items():
                began = time.process_time()
                for line in lines:
                    handle(line)
                times[name].append(1e6 * (time.process_time() - began) / len(lines))
    assert cluster.count(Pod) == 6000
    return len(lines[0]), percentile(times["ours"], 0.5), percentile(times["models"], 0.5)


def main() -> None:
    size, ours, models = asyncio.run(_measure())
    print(f"Decoding and indexing a pod event of {size:,} bytes")
    against(f"{ours:.0f} us, against {models:.0f} us for the client's models", models / ours, at_least=30)

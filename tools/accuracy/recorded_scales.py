"""Scales that were played under the real autoscalers, and are forecast again from what the API showed then."""

import json
import lzma
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from tools.accuracy.autoscaler_results import ALONE, DECLARED, Autoscaled, count_in
from tools.sandbox import objects as o
from tools.sandbox.api import Manifest
from tools.sandbox.node_pools import CATALOGUE
from tools.sandbox.quantity import quantity
from tools.sandbox.records import NOW, cluster_of, record, running
from webhook.checks.base.change import Change
from webhook.model.workloads.deployment import Deployment
from webhook.pipeline.answer import answer
from webhook.pipeline.question import Question, with_change
from webhook.pipeline.wording import worded
from webhook.policy.parse import parse_policy

# From Karpenter 1.13.0 and cluster-autoscaler 1.34.0, on Kubernetes 1.34.3. They hold no pods.
RECORDING = Path(__file__).with_name("recorded_scales.jsonl.xz")


def recorded(autoscaler: str, path: Path = RECORDING) -> list[Manifest]:
    return [
        case
        for case in map(json.loads, lzma.decompress(path.read_bytes()).splitlines())
        if case["autoscaler"] == autoscaler
    ]


def save(cases: Iterable[Autoscaled], path: Path) -> None:
    """Stores cases that were played under Karpenter, so that they can be replayed without Go."""
    lines = (
        {"autoscaler": c.autoscaler, "case": f"{c.family}-{c.seed}", "objects": c.objects}
        | ({"scaleTo": c.wanted, "ran": c.ran} if c.wanted else {"drained": c.nodes, "outcome": c.real})
        for c in cases
        if not c.error
    )
    path.write_bytes(lzma.compress("".join(f"{json.dumps(line)}\n" for line in lines).encode()))


def _with_pods(objects: Sequence[Manifest]) -> Iterator[Manifest]:
    """Yields the objects, and their pods dealt out over the nodes as the scheduler does it."""
    nodes = [thing for thing in objects if thing["kind"] == "Node"]
    free = {
        n["metadata"]["name"]: {key: quantity(v) for key, v in n["status"]["allocatable"].items()}
        for n in nodes
    }
    for thing in sorted(objects, key=lambda thing: thing["kind"] != "DaemonSet"):
        kind, name = thing["kind"], thing["metadata"]["name"]
        if kind not in ("Deployment", "DaemonSet"):
            yield thing
            continue
        yield (owner := thing | {"metadata": thing["metadata"] | {"uid": f"{kind}-{name}"}})
        template = thing["spec"]["template"]
        if kind == "Deployment":
            metadata = o.owned_by(owner) | {"uid": f"ReplicaSet-{name}"}
            yield (owner := o.manifest("ReplicaSet", name, thing["spec"], metadata=metadata))
        spec, placed = template["spec"], dict.fromkeys(free, 0)
        cost = {key: quantity(v) for key, v in spec["containers"][0]["resources"].get("requests", {}).items()}
        suited = [
            n["metadata"]["name"]
            for n in nodes
            if spec.get("nodeSelector", {}).items() <= n["metadata"]["labels"].items()
        ]
        for number in range(thing["spec"].get("replicas", len(suited))):
            roomy = [node for node in suited if all(free[node].get(key, 0) >= n for key, n in cost.items())]
            if node := min(roomy, key=placed.__getitem__, default=""):
                placed[node] += 1
                free[node] |= {key: free[node][key] - n for key, n in cost.items()}
                yield running(
                    f"{name}-{number}", node, name, **spec, labels=template["metadata"]["labels"], owner=owner
                )


def warnings_for(case: Manifest, how: str) -> list[str]:
    """Returns what the scale's author is told."""
    objects = case["objects"]
    whole = objects if any(thing["kind"] == "ReplicaSet" for thing in objects) else list(_with_pods(objects))
    cluster = cluster_of(*whole)
    web = record(
        next(thing for thing in whole if (thing["kind"], thing["metadata"]["name"]) == ("Deployment", "web"))
    )
    assert isinstance(web, Deployment)
    shapes = {"nodeGroups": case["nodeGroups"]} if "nodeGroups" in case else {"instanceTypes": CATALOGUE}
    policy = parse_policy(json.dumps(shapes if how == DECLARED else {}).encode())
    view, change = with_change(
        cluster, Change(old=web, new=replace(web, replicas=case["scaleTo"]), through_scale=True)
    )
    found = answer(Question(cluster=view, now=NOW, changes=[change]), policy)
    for failure in found.failures:
        raise failure.error
    return [ruling.finding.message for ruling in worded(found.rulings)]


def replayed(case: Manifest, seed: int = 0) -> Autoscaled:
    texts = {how: "\n".join(warnings_for(case, how)) for how in (ALONE, DECLARED)}
    counts = {how: count_in(text) for how, text in texts.items()}
    return Autoscaled(
        f"{case['autoscaler']}-scales",
        seed,
        case["scaleTo"],
        case["ran"],
        counts,
        texts=texts | {"case": case["case"]},
    )


def play(seeds: Mapping[str, Iterable[int]]) -> list[Autoscaled]:
    """There is one seed for each recording, and a seed past the last starts again from the first."""
    cases = recorded("cluster-autoscaler")
    return [replayed(cases[seed % len(cases)], seed) for family in seeds for seed in seeds[family]]

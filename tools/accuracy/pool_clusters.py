"""Random NodePools and workloads, and what the catalogue says of them. It shares no code with the product."""

from collections.abc import Sequence

from tools.accuracy.generate import CaseGenerator
from tools.sandbox import node_pools as k
from tools.sandbox import objects as o
from tools.sandbox.api import Manifest
from tools.sandbox.quantity import quantity

TAINT = {"key": "dedicated", "value": "batch", "effect": "NoSchedule"}
_TYPES = (
    ["m-4"],
    ["m-4"],
    ["m-2"],
    ["m-8"],
    ["m-2", "m-4"],
    ["m-4", "m-8"],
    ["m-2", "m-4", "m-8"],
    ["g-4", "m-4"],
)


def random_pool(draw: CaseGenerator, name: str, *, may_fail: bool) -> Manifest:
    more, types = [], draw.pick(*_TYPES) if draw.chance(0.7) else []
    if not types and draw.chance(0.4):
        more.append(k.requirement(k.CPU_LABEL, "Lt", draw.pick("5", "9")))
    if draw.chance(0.7):
        more.append(k.requirement(k.ARCH, "In", "amd64"))
    if draw.chance(0.75):
        more.append(k.requirement(k.CAPACITY_TYPE, "In", "on-demand"))
    limits: dict[str, object] = {"cpu": draw.pick(0, 4, 8, 8, 10, 12, 16, 24, 40)} if draw.chance(0.7) else {}
    if draw.chance(0.15):
        limits["memory"] = draw.pick("16Gi", "32Gi", "64Gi")
    return k.node_pool(
        name,
        *more,
        types=types,
        zones=draw.pick(k.ZONES, k.ZONES, k.ZONES, k.ZONES[:2], k.ZONES[:1], k.ZONES[1:], ()),
        limits=limits,
        labels={"team": draw.pick("shop", "data")} if draw.chance(0.4) else {},
        taints=[TAINT] * draw.chance(0.15),
        node_class="missing" if may_fail and draw.chance(0.1) else "default",
        weight=draw.pick(1, 1, 10, 50),
    )


def random_pools(draw: CaseGenerator) -> list[Manifest]:
    names = ("main", "spare", "extra")[: draw.pick(1, 1, 1, 2, 2, 3)]
    return [random_pool(draw, name, may_fail=name != "main") for name in names]


def random_pod(draw: CaseGenerator, app: str = "web", *, modest: bool = False) -> Manifest:
    """Returns a pod's spec. A `modest` one asks for nothing that is unlikely to be there."""
    cpu = draw.pick("250m", "500m", "1", "1", "1", "1500m", "2", "3", *(() if modest else ("4", "6", "20")))
    requests = {"cpu": cpu, "memory": draw.pick("256Mi", "1Gi", "1Gi", "2Gi", "6Gi")}
    requests |= {k.GPU: "1"} if not modest and draw.chance(0.04) else {}
    pod: Manifest = {
        "containers": [o.container(requests=requests, limits={k.GPU: "1"} if k.GPU in requests else None)]
    }
    if draw.chance(0.15 if modest else 0.35):
        usual = ({o.ZONE: draw.pick(*k.ZONES)}, {k.ARCH: "amd64"})
        rare = (
            {"team": "shop"},
            {k.ARCH: "arm64"},
            {k.CAPACITY_TYPE: "spot"},
            {o.ZONE: "zone-d"},
            {k.POOL: "main"},
        )
        pod["nodeSelector"] = draw.pick(*usual, *(() if modest else rare))
    if draw.chance(0.4):
        pod["tolerations"] = [{"key": TAINT["key"], "operator": "Exists"}]
    rule = draw.random.random()
    if rule < 0.18:
        pod["affinity"] = o.apart(app, o.HOSTNAME if rule < 0.12 else o.ZONE)
    elif rule < 0.38:
        key = o.HOSTNAME if rule < 0.22 else o.ZONE
        pod["topologySpreadConstraints"] = [o.spread(key, draw.pick(1, 1, 2), app)]
    return pod


def random_daemons(draw: CaseGenerator) -> list[Manifest]:
    every = [{"operator": "Exists"}]
    return [o.daemon_set(cpu=draw.pick("100m", "500m", "1"), tolerations=every)] * draw.chance(0.3)


def lasting_causes(pod: Manifest, pools: Sequence[Manifest], daemons: Sequence[Manifest]) -> set[str]:
    """Returns what may rightly be blamed for a pod that no higher limit gives a node."""
    requests = pod["containers"][0]["resources"]["requests"]
    taken = sum(
        quantity(d["spec"]["template"]["spec"]["containers"][0]["resources"]["requests"]["cpu"])
        for d in daemons
    )
    found = set()
    for pool in pools:
        spec = pool["spec"]["template"]["spec"]
        types = [entry for entry in k.CATALOGUE if _offers(pool, entry, pod.get("nodeSelector", {}))]
        faults = {
            "taint": spec["taints"] and not pod.get("tolerations"),
            "not ready": spec["nodeClassRef"]["name"] != "default",
            "size": not any(
                all(
                    quantity(n) <= quantity(entry["allocatable"].get(key, "0")) - taken * (key == "cpu")
                    for key, n in requests.items()
                )
                for entry in types
            ),
        }
        found |= ({name for name, holds in faults.items() if holds} or {"topology"}) if types else set()
    return found or {"not offered"}


def _offers(pool: Manifest, entry: Manifest, selector: dict[str, str]) -> bool:
    template = pool["spec"]["template"]
    fixed = (
        entry["labels"]
        | template["metadata"]["labels"]
        | {k.TYPE: entry["name"], k.POOL: pool["metadata"]["name"]}
    )
    values = {key: {value} for key, value in (fixed | {"kubernetes.io/os": "linux"}).items()}
    values |= {o.ZONE: set(k.ZONES), k.CAPACITY_TYPE: {"spot", "on-demand"}}
    for rule in template["spec"]["requirements"]:
        is_in, bound = rule["operator"] == "In", rule["values"]
        values[rule["key"]] = {
            v for v in values[rule["key"]] if (v in bound if is_in else int(v) < int(bound[0]))
        }
    return all(values.values()) and all(value in values.get(key, ()) for key, value in selector.items())

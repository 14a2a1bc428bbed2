"""Random nodes, namespaces and pods. Each case has its own pool of nodes, so cases can run side by side."""

from random import Random
from typing import Any, TypeVar

from tools.sandbox import objects as o
from tools.sandbox.api import Manifest

TAINT = {"key": "dedicated", "value": "x", "effect": "NoSchedule"}
PRIORITIES = {"placeholder": -10, "low": 10, "high": 1000}
_T = TypeVar("_T")


class CaseGenerator:
    def __init__(self, random: Random, pool: str) -> None:
        self.random, self.pool = random, pool

    def pick(self, *options: _T) -> _T:
        return self.random.choice(options)

    def between(self, low: int, high: int) -> int:
        return self.random.randint(low, high)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def nodes(self, *, roomy: bool = False, most: int = 30) -> list[Manifest]:
        """Returns 2 to 6 nodes, or one time in five up to `most`."""
        zones = "abc"[: self.between(1, 3)]
        count = self.between(7, most) if most > 6 and self.chance(0.2) else self.between(2, 6)
        return [
            o.node(
                f"{self.pool}-{number}",
                f"{self.pool}-{self.pick(*zones)}",
                cpu=16 if roomy else self.pick("1", "2", "2500m", "4"),
                memory="64Gi" if roomy else self.pick("2Gi", "4G", "8Gi"),
                pods=110 if roomy else self.pick(4, 8, 110),
                extra={"example.com/gpu": str(self.pick(0, 2, 4))},
                labels={"pool": self.pool, "disk": self.pick("ssd", "ssd", "hdd")},
                taints=[TAINT] if not roomy and self.chance(0.12) else [],
            )
            for number in range(count)
        ]

    def container(self, name: str, **fields: Any) -> Manifest:
        cpu, memory = self.pick(50, 100, 250, 333, 500), self.pick("64Mi", "200M", "0.5Gi", "700Mi")
        resources: Manifest = self.pick(
            {},
            {"requests": {"cpu": f"{cpu}m"}},
            {"requests": {"cpu": f"{cpu}m", "memory": memory}},
            {
                "requests": {"cpu": f"{cpu}m", "memory": memory},
                "limits": {"cpu": f"{2 * cpu}m", "memory": memory},
            },
            {"limits": {"cpu": f"{cpu}m", "memory": memory}},
        )
        return o.container(name, **resources, **fields)

    def plain_pod(self) -> Manifest:
        return {"nodeSelector": {"pool": self.pool}, "containers": [self.container("app")]}

    def pod(self, app: str, others: list[str]) -> Manifest:
        pod = self.plain_pod()
        main = pod["containers"][0]
        extras = [self.container("setup"), self.container("proxy", restartPolicy="Always")]
        pod["initContainers"] = self.random.sample(extras, self.pick(0, 0, 0, 1, 2))
        if self.chance(0.1):
            main["ports"] = [{"containerPort": 80, "hostPort": self.pick(8080, 9090)}]
        if self.chance(0.08):
            main["resources"].setdefault("limits", {})["example.com/gpu"] = "1"
        if self.chance(0.3):
            pod["tolerations"] = [self.pick(TAINT, {"operator": "Exists"}, TAINT | {"value": "y"})]
        if self.chance(0.2):
            pod["priorityClassName"] = f"accuracy-{self.pick(*PRIORITIES)}"
        if self.chance(0.1):
            pod["runtimeClassName"] = "accuracy"
        if self.chance(0.03):
            pod["serviceAccountName"] = "ghost"
        return pod | self._rules(app, others)

    def _rules(self, app: str, others: list[str]) -> Manifest:
        affinity, spreads = {}, []
        if self.chance(0.2):
            affinity["nodeAffinity"] = {
                o.REQUIRED: o.node_terms("disk", self.pick("In", "NotIn"), self.pick("ssd", "hdd"))
            }
        if self.chance(0.25):
            affinity |= o.apart(self.pick(app, app, *others), self.pick(o.HOSTNAME, o.HOSTNAME, o.ZONE))
        if self.chance(0.1):
            affinity |= o.beside(self.pick(app, *others), self.pick(o.HOSTNAME, o.ZONE))
        for key in self.random.sample([o.ZONE, o.HOSTNAME], self.pick(0, 0, 0, 0, 0, 1, 1, 2)):
            policies: Manifest = self.pick({}, {}, {"nodeTaintsPolicy": "Honor"}, {"minDomains": 3})
            spreads.append(o.spread(key, self.pick(1, 1, 2), app, **policies))
        return {"affinity": affinity, "topologySpreadConstraints": spreads}

    def strategy(self) -> Manifest:
        surge = self.pick(0, 1, 2, 3, "10%", "25%", "50%", "100%")
        unavailable = self.pick(0, 1, 2, "10%", "25%", "50%")
        return {"surge": surge, "unavailable": unavailable or (0 if surge else 1)}

    def gates(self) -> list[Manifest]:
        """Returns LimitRanges and quotas."""
        gates = []
        if self.chance(0.4):
            defaults: Manifest = {
                "defaultRequest": {"cpu": "100m", "memory": "128Mi"},
                "default": {"cpu": "1", "memory": "1Gi"},
            }
            bounds = self.pick(
                {},
                {},
                {},
                {"min": {"cpu": "100m"}},
                {"max": {"cpu": "1"}},
                {"maxLimitRequestRatio": {"cpu": "10"}},
            )
            limits = self.pick(defaults | bounds, defaults | bounds, {"default": {"cpu": "300m"}})
            gates.append(o.limit_range("limits", "Container", **limits))
        for name in ("first", "second")[: self.pick(0, 1, 1, 2)]:
            offers: Manifest = {
                "pods": self.between(4, 16),
                "requests.cpu": f"{self.between(10, 60) * 100}m",
                "memory": f"{self.between(2, 10)}Gi",
                "limits.cpu": self.between(4, 16),
            }
            keys = (
                self.random.sample(list(offers), self.between(1, 2))
                if gates
                else [self.pick("pods", "pods", "requests.cpu")]
            )
            scope = {
                "scopeName": "PriorityClass",
                "operator": self.pick("In", "NotIn"),
                "values": ["accuracy-high"],
            }
            scopes: Manifest = self.pick(
                {}, {}, {}, {"scopes": ["NotBestEffort"]}, {"scopeSelector": {"matchExpressions": [scope]}}
            )
            gates.append(o.quota({key: offers[key] for key in keys}, name, **scopes))
        return gates


def shared_objects() -> list[Manifest]:
    overhead = {"podFixed": {"cpu": "120m", "memory": "100Mi"}}
    classes = [o.priority_class(f"accuracy-{name}", value) for name, value in PRIORITIES.items()]
    return [*classes, o.manifest("RuntimeClass", "accuracy", handler="vm", overhead=overhead)]

"""Random nodes, namespaces and pods. Each case has its own pool of nodes, so cases can run side by side."""

from tests.sandbox import objects as o

TAINT = {"key": "dedicated", "value": "x", "effect": "NoSchedule"}
PRIORITIES = {"placeholder": -10, "low": 10, "high": 1000}


class Dice:
    def __init__(self, random, pool):
        self.random, self.pool = random, pool
        self.pick, self.between = (lambda *options: random.choice(options)), random.randint

    def chance(self, probability):
        return self.random.random() < probability

    def nodes(self, *, roomy=False):
        zones = "abc"[: self.between(1, 3)]
        return [
            o.node(
                f"{self.pool}-{number}",
                f"{self.pool}-{self.pick(*zones)}",
                cpu=16 if roomy else self.pick(1, 2, "2500m", 4),
                memory="64Gi" if roomy else self.pick("2Gi", "4G", "8Gi"),
                pods=110 if roomy else self.pick(4, 8, 110),
                extra={"example.com/gpu": str(self.pick(0, 2, 4))},
                labels={"pool": self.pool, "disk": self.pick("ssd", "ssd", "hdd")},
                taints=[TAINT] if not roomy and self.chance(0.12) else [],
            )
            for number in range(self.between(2, 6))
        ]

    def container(self, name, **fields):
        cpu, memory = self.pick(50, 100, 250, 333, 500), self.pick("64Mi", "200M", "0.5Gi", "700Mi")
        resources = self.pick(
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

    def plain_pod(self):
        return {"nodeSelector": {"pool": self.pool}, "containers": [self.container("app")]}

    def pod(self, app, others):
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

    def _rules(self, app, others):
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
            policies = self.pick({}, {}, {"nodeTaintsPolicy": "Honor"}, {"minDomains": 3})
            spreads.append(o.spread(key, self.pick(1, 1, 2), app, **policies))
        return {"affinity": affinity, "topologySpreadConstraints": spreads}

    def gates(self):
        """LimitRanges and quotas."""
        gates = []
        if self.chance(0.4):
            defaults = {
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
            gates.append(
                o.limit_range(**self.pick(defaults | bounds, defaults | bounds, {"default": {"cpu": "300m"}}))
            )
        for name in ("first", "second")[: self.pick(0, 1, 1, 2)]:
            offers = {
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
            scopes = self.pick(
                {}, {}, {}, {"scopes": ["NotBestEffort"]}, {"scopeSelector": {"matchExpressions": [scope]}}
            )
            gates.append(o.quota({key: offers[key] for key in keys}, name, **scopes))
        return gates


def shared_objects():
    overhead = {"podFixed": {"cpu": "120m", "memory": "100Mi"}}
    classes = [o.priority_class(f"accuracy-{name}", value) for name, value in PRIORITIES.items()]
    return [*classes, o.manifest("RuntimeClass", "accuracy", handler="vm", overhead=overhead)]

"""Random budgets over random owners, in random order. The truth is the real eviction API's answer."""

from tests.accuracy.results import Result
from tests.sandbox import objects as o
from tests.sandbox.api import path_of
from tests.sandbox.engine import budgets_today
from tests.sandbox.rest import is_active

OWNERS = ("Deployment",) * 6 + (
    "StatefulSet",
    "StatefulSet",
    "ReplicaSet",
    "Widget",
    "Gadget",
    "Pod",
    "Job",
    "DaemonSet",
    "CronJob",
)
# Their pods are created one by one, in writes that no webhook rule of ours sees.
UNSEEN = ("Widget", "Gadget", "Pod")


def run(space, dice, seed):
    space.create(*dice.nodes(roomy=True))
    owners = [(dice.pick(*OWNERS), f"app-{letter}") for letter in "abc"[: dice.pick(1, 1, 2, 2, 3)]]
    steps = [(kind, name, _owner(dice, kind, name)) for kind, name in owners]
    steps += [
        ("PodDisruptionBudget", name, _budget(dice, name, owners))
        for name in ("first", "second")[: dice.pick(1, 1, 1, 1, 2)]
    ]
    dice.random.shuffle(steps)
    steps.sort(key=lambda step: step[0] not in UNSEEN)
    trial = Trial(space)
    for kind, name, manifest in steps:
        trial.create(kind, name, manifest)
    scalable = [(kind, name) for kind, name in owners if kind in ("Deployment", "StatefulSet", "ReplicaSet")]
    if scalable and dice.chance(0.5):
        kind, name = dice.pick(*scalable)
        trial.write(
            "PATCH", path_of(kind, space.name, f"{name}/scale"), {"spec": {"replicas": dice.between(0, 5)}}
        )
        if kind == "Deployment" and dice.chance(0.5):
            trial.autoscale(name, dice.between(1, 3))
    trial.break_some_pods(dice)
    return Result(
        "budget",
        seed,
        trial.went_wrong,
        not trial.misses,
        bool(trial.unfounded),
        detail={"misses": trial.misses, "unfounded": trial.unfounded, "steps": [step[:2] for step in steps]},
    )


def _owner(dice, kind, name):
    count, pod = (
        dice.between(1, 4),
        {"labels": {"tier": dice.pick("front", "front", "back")}, "nodeSelector": {"pool": dice.pool}},
    )
    if kind in UNSEEN:
        return {"count": count, "pod": pod}
    if kind == "Job":
        return o.job(count, name, **pod)
    if kind in ("CronJob", "DaemonSet"):
        return (o.cron_job if kind == "CronJob" else o.daemon_set)(name, **pod)
    return o.workload(kind, count, name, **pod)


def _budget(dice, name, owners):
    apps = [app for _, app in owners]
    selector = dice.pick(
        o.selector(dice.pick(*apps)),
        o.selector(dice.pick(*apps)),
        {"matchLabels": {"tier": "front"}},
        {"matchExpressions": [{"key": "app", "operator": dice.pick("In", "NotIn"), "values": apps[:2]}]},
        {"matchExpressions": [{"key": "tier", "operator": "Exists"}]},
        {},
        None if dice.chance(0.3) else {},
    )
    value = dice.pick(0, 1, 1, 2, 3, 5, "0%", "10%", "34%", "50%", "67%", "80%", "100%")
    spec = {} if dice.chance(0.04) else {dice.pick("minAvailable", "minAvailable", "maxUnavailable"): value}
    policy = {"unhealthyPodEvictionPolicy": "AlwaysAllow"} if dice.chance(0.2) else {}
    return o.budget(name, selector=selector, **spec, **policy)


class Trial:
    """After each write, every budget's real fault must have been announced, and every warning must be real."""

    def __init__(self, space):
        self.space, self.went_wrong, self.misses, self.unfounded = space, False, [], []
        self.announced = set()

    def create(self, kind, name, manifest):
        space = self.space
        if kind in UNSEEN:
            owner = (
                None
                if kind == "Pod"
                else space.create(o.manifest(kind, name, {"replicas": manifest["count"]}))
            )
            space.given(
                *(
                    o.pod(f"{name}-{n}", name, owner=owner, **manifest["pod"])
                    for n in range(manifest["count"])
                )
            )
        elif kind == "CronJob":
            # Its finding is about its next run, so that run is started before it is judged.
            def start_a_run():
                owner = o.owned_by(space.get(kind, name))
                space.create(o.manifest("Job", name, manifest["spec"]["jobTemplate"]["spec"], metadata=owner))

            self.write("POST", path_of(kind, space.name), manifest, then=start_a_run)
        else:
            self.write(
                "POST",
                path_of(kind, space.name),
                manifest,
                about=name if kind == "PodDisruptionBudget" else None,
            )

    def autoscale(self, name, low):
        """Its finding is about its minimum, so the workload is taken there before it is judged."""
        if self.space.get("Deployment", name)["spec"]["replicas"]:

            def go_to_the_floor():
                self.space.patch("Deployment", name, {"spec": {"replicas": low}})

            self.write(
                "POST",
                path_of("HorizontalPodAutoscaler", self.space.name),
                o.autoscaler(low, 6, name),
                then=go_to_the_floor,
            )

    def write(self, method, path, body, *, about=None, then=lambda: None):
        lines = [
            line
            for line in self.space.warnings(method, path, body)
            if "[pdb-" in line or line.startswith("and ")
        ]
        then()
        self.space.rest()
        faults = self._real_faults()
        for line in lines:
            names = {name for name in ("first", "second") if f'"{name}"' in line} or {about}
            if line.startswith("and "):
                self.announced |= faults.keys()
            elif "blocks at any number of pods" in line and not self._selects_pods(about):
                continue  # About pods yet to come. The write that brings them is judged in its turn.
            elif not all(_borne_out(line, faults.get(name, ())) for name in names):
                self.unfounded.append((line, faults))
            self.announced |= names
        self.announced &= faults.keys()
        self.went_wrong |= bool(faults)
        self.misses += [(name, fault, lines) for name, fault in faults.items() if name not in self.announced]

    def _selects_pods(self, name):
        return name is None or bool(self._selected(self.space.get("PodDisruptionBudget", name)))

    def _selected(self, budget):
        selector = budget["spec"].get("selector")
        if selector is None:
            return []
        terms = [f"{key}={value}" for key, value in selector.get("matchLabels", {}).items()]
        for term in selector.get("matchExpressions", []):
            values = (
                ""
                if term["operator"] == "Exists"
                else f" {term['operator'].lower()} ({','.join(term['values'])})"
            )
            terms.append(term["key"] + values)
        return list(filter(is_active, self.space.list("Pod", labelSelector=",".join(terms))))

    def _evictions(self):
        """The real answer for every pod, each of which the engine's model of today must match."""
        budgets = self.space.recount_budgets()
        real = (
            {name: self.space.eviction(name, dry_run=True) for name in self.space.names(None)}
            if budgets
            else {}
        )
        _, predicted = budgets_today(self.space)
        self.misses += [
            (name, "eviction", answer, predicted[name])
            for name, answer in real.items()
            if predicted[name] != answer
        ]
        return budgets, real

    def _real_faults(self):
        budgets, real = self._evictions()
        faults = {}
        for budget in budgets:
            pods, spec = self._selected(budget), budget["spec"]
            answers = {real[pod["metadata"]["name"]] for pod in pods}
            needs_scale = "maxUnavailable" in spec or isinstance(spec.get("minAvailable"), str)
            found = {
                "overlap": 500 in answers,
                # Where budgets overlap, the eviction API stops before it reads the allowance.
                "blocks": 429 in answers or (answers == {500} and not budget["status"]["disruptionsAllowed"]),
                "miscounts": needs_scale and any("ownerReferences" not in pod["metadata"] for pod in pods),
            }
            if any(found.values()):
                faults[budget["metadata"]["name"]] = {name for name, holds in found.items() if holds}
        return faults

    def break_some_pods(self, dice):
        self.space.script("unready", *(name for name in self.space.names(None) if dice.chance(0.3)))
        self.space.rest()
        self._evictions()


def _borne_out(line, faults):
    claim = "overlap" if line.endswith("[pdb-overlap]") else "miscounts" if "too many" in line else "blocks"
    return claim in faults

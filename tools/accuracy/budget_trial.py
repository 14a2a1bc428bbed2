"""The writes of one budget case, each scored against the real budgets and evictions that follow it."""

import re
from collections.abc import Callable

from tools.accuracy.budget_faults import Announcements, Fault, faults_in, faults_of
from tools.accuracy.messages import has_number, remedy_of
from tools.accuracy.results import Result
from tools.sandbox import objects as o
from tools.sandbox.api import Manifest, path_of
from tools.sandbox.engine import budgets_today
from tools.sandbox.rest import is_active
from tools.sandbox.space import SandboxNamespace

# Their pods are created one by one, in writes that no webhook rule of ours sees.
UNSEEN = ("Widget", "Gadget", "Pod")
SCALABLE = ("Deployment", "StatefulSet", "ReplicaSet")
_BUDGET, _AUTOSCALER = "PodDisruptionBudget", "HorizontalPodAutoscaler"
# A budget that some other program writes over a custom resource's pods is an operator's, and gets no warning.
_PERSON = "kubectl"
# A kind, a name, and fields of its spec.
_Edit = tuple[str, str, Manifest]


class Trial:
    def __init__(self, space: SandboxNamespace) -> None:
        self.space, self._announcements = space, Announcements()
        self._kinds: dict[str, str] = {}
        self._remedies: dict[str, bool] = {}
        self._mispredicted: list[tuple[str, int, int]] = []
        self._writes: list[tuple[str, list[str]]] = []

    def result(self) -> Result:
        faults, unfounded = self._announcements.faults, self._announcements.unfounded
        return Result(
            went_wrong=bool(faults),
            exact=all(faults.values()) and not self._mispredicted,
            false_alarm=bool(unfounded),
            remedies=self._remedies,
            faults=faults,
            detail={"unfounded": unfounded, "evictions": self._mispredicted, "writes": self._writes},
        )

    def create(self, kind: str, name: str, manifest: Manifest) -> None:
        space, self._kinds[name] = self.space, kind
        if kind in UNSEEN:
            count = manifest["count"]
            owner = None if kind == "Pod" else space.create(o.manifest(kind, name, {"replicas": count}))
            space.given(*(o.pod(f"{name}-{n}", name, owner=owner, **manifest["pod"]) for n in range(count)))
        elif kind == "CronJob":
            # Its finding is about its next run, so that run is started before it is scored.
            def start_a_run() -> None:
                owner = o.owned_by(space.get(kind, name))
                space.create(o.manifest("Job", name, manifest["spec"]["jobTemplate"]["spec"], metadata=owner))

            self.write("POST", path_of(kind, space.name), manifest, then=start_a_run)
        else:
            self.write("POST", path_of(kind, space.name), manifest)

    def autoscale(self, name: str, low: int) -> None:
        """Adds an HPA, and takes the workload to its minimum, which is what its finding is about."""
        if self.space.get("Deployment", name)["spec"]["replicas"]:
            self.write(
                "POST",
                path_of(_AUTOSCALER, self.space.name),
                o.autoscaler(low, 6, name),
                then=lambda: self.space.patch("Deployment", name, {"spec": {"replicas": low}}),
            )

    def write(
        self, method: str, path: str, body: Manifest, *, then: Callable[[], object] = lambda: None
    ) -> None:
        lines = self.space.warnings(method, path, body, fieldManager=_PERSON)
        spec = {key: value for key, value in body["spec"].items() if "emplate" not in key}
        self._writes.append((f"{path.partition(self.space.name)[2]} {spec}", lines))
        then()
        self.space.rest()
        real = self._real_faults(*self._compare_evictions())
        budgets = [name for name, kind in self._kinds.items() if kind == _BUDGET]
        # Such a warning is about pods yet to come. The write that brings them is scored in its turn.
        empty = {(name, "blocks") for name in budgets if not self._selected(name)}
        lines = [line for line in lines if not ("any number" in line and faults_in(line, budgets) & empty)]
        self._announcements.score(lines, real, budgets)
        for line in lines:
            for name, fault in faults_in(line, budgets) & real:
                if fault != "overlap":
                    self._score_remedies(line, name)

    def break_pods(self, names: list[str]) -> None:
        self.space.script("unready", *names)
        self.space.rest()
        self._compare_evictions()

    def _score_remedies(self, line: str, budget: str) -> None:
        """Applies each alternative in turn, and undoes it. The budget must then allow what it means, and some."""
        options = self._edits_in(remedy_of(line), budget)
        if not options and has_number(remedy_of(line)):
            self._remedies[line] = False
        for words, edits in options.items():
            if edits:
                undo = self._edit(edits)
                left = self._real_faults(*self._evictions()) & {(budget, "blocks"), (budget, "miscounts")}
                self._remedies[f"{words}, for {budget} at write {len(self._writes)}"] = not left
                self._edit(undo)

    def _edits_in(self, remedy: str, budget: str) -> dict[str, list[_Edit]]:
        """Returns the edits for each alternative. A custom resource has no controller here, and gets none."""
        options: dict[str, list[_Edit]] = {}
        if match := re.search(r"(minAvailable|maxUnavailable): (\d+)", remedy):
            spec = {"minAvailable": None, "maxUnavailable": None, match[1]: int(match[2])}
            options[match[0]] = [(_BUDGET, budget, spec)]
        if match := re.search(r"(\d+) replicas|raise (minReplicas.*) to (\d+)", remedy):
            count, app = int(match[1] or match[3]), self._selected(budget)[0]["metadata"]["labels"]["app"]
            bounds = dict.fromkeys(re.findall(r"m\w+Replicas", match[2] or ""), count)
            edits: list[_Edit] = [(_AUTOSCALER, app, bounds)] if bounds else []
            edits.append((self._kinds[app], app, {"replicas": count}))
            options[match[0]] = edits if self._kinds[app] in SCALABLE else []
        if re.search(r" and (set|replace the budget)", remedy):
            return {
                remedy: [edit for edits in options.values() for edit in edits]
                if all(options.values())
                else []
            }
        return options

    def _edit(self, edits: list[_Edit]) -> list[_Edit]:
        """Makes the edits, and returns those that undo them."""
        undo = [
            (kind, name, {k: self.space.get(kind, name)["spec"].get(k) for k in spec})
            for kind, name, spec in edits
        ]
        for kind, name, spec in edits:
            path = path_of(kind, self.space.name, name)
            self.space.api.call(
                "PATCH", path, {"spec": spec}, "application/merge-patch+json", fieldManager=_PERSON
            )
        if any(kind != _BUDGET for kind, _, _ in edits):
            self.space.rest()
        return undo

    def _selected(self, budget: str) -> list[Manifest]:
        selector = self.space.get(_BUDGET, budget)["spec"].get("selector")
        if selector is None:
            return []
        terms = [f"{key}={value}" for key, value in selector.get("matchLabels", {}).items()]
        for term in selector.get("matchExpressions", []):
            operator = term["operator"].lower()
            terms.append(
                term["key"] + ("" if operator == "exists" else f" {operator} ({','.join(term['values'])})")
            )
        return list(filter(is_active, self.space.list("Pod", labelSelector=",".join(terms))))

    def _evictions(self) -> tuple[list[Manifest], dict[str, int]]:
        """Returns the budgets, counted afresh, and the real answer to each pod's eviction."""
        budgets = self.space.recount_budgets()
        names = self.space.names(None) if budgets else []
        return budgets, {name: self.space.eviction(name, dry_run=True) for name in names}

    def _compare_evictions(self) -> tuple[list[Manifest], dict[str, int]]:
        """Returns the same, and notes each answer that the engine's model of today does not give."""
        budgets, real = self._evictions()
        _, predicted = budgets_today(self.space)
        self._mispredicted += [
            (pod, code, predicted[pod]) for pod, code in real.items() if predicted[pod] != code
        ]
        return budgets, real

    def _real_faults(self, budgets: list[Manifest], answers: dict[str, int]) -> set[Fault]:
        found: set[Fault] = set()
        for budget in budgets:
            name = budget["metadata"]["name"]
            own = [answers[pod["metadata"]["name"]] for pod in self._selected(name)]
            found |= {(name, fault) for fault in faults_of(budget, own)}
        return found

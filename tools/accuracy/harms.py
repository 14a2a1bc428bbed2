"""Scoring `scale-down-risk` both ways, from the pods and claims before and after a scale-down."""

import re
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from tools.accuracy.messages import check_of, count_in
from tools.accuracy.results import Result
from tools.sandbox.api import Manifest
from tools.sandbox.rest import condition, is_ready, owner_of

DELETION_COST = "controller.kubernetes.io/pod-deletion-cost"
# Seconds. The controller ranks by an age's power of two, which for a younger pod turns on the moment it runs.
SETTLED_AGE = 300


@dataclass
class ScaleDown:
    wanted: int
    before: list[Manifest]
    after: list[Manifest]
    # By node.
    zones: Mapping[str, str]
    claims_deleted: int = 0

    @property
    def serving_lost(self) -> int:
        return sum(map(is_ready, self.before)) - sum(map(is_ready, self.after))

    @property
    def keeps_broken_pods(self) -> bool:
        """Returns whether a placed pod is unready. At rest, such a pod stays so."""
        return any(pod["spec"].get("nodeName") and not is_ready(pod) for pod in self.after)

    def emptied_zones(self) -> set[str]:
        """Returns the zones that no longer serve, if enough replicas remain to cover them all."""
        before, after = ({self._zone(p) for p in pods if is_ready(p)} for pods in (self.before, self.after))
        return before - after if self.wanted >= len(before) else set()

    def was_a_tie(self, zone: str) -> bool:
        """Returns whether a ReplicaSet removed a pod of the zone while it kept one of equal rank."""
        left = {pod["metadata"]["name"] for pod in self.after}
        crowding = Counter(pod["spec"].get("nodeName") for pod in self.before)
        gone, kept = set(), set()
        for pod in filter(is_ready, self.before):
            meta = pod["metadata"]
            since = datetime.fromisoformat(condition(pod, "Ready")["lastTransitionTime"]).timestamp()
            if meta["ownerReferences"][0]["kind"] != "ReplicaSet" or time.time() - since >= SETTLED_AGE:
                continue
            # Only a Deployment's ReplicaSet counts the pods on each node.
            neighbours = crowding[pod["spec"]["nodeName"]] if "pod-template-hash" in meta["labels"] else 0
            rank = (owner_of(pod), meta.get("annotations", {}).get(DELETION_COST), neighbours)
            if meta["name"] in left:
                kept.add(rank)
            elif self._zone(pod) == zone:
                gone.add(rank)
        return bool(gone & kept)

    def _zone(self, pod: Manifest) -> str:
        return self.zones[pod["spec"]["nodeName"]]


def score_harms(lines: Sequence[str], change: ScaleDown, result: Result) -> Result:
    """Adds each real harm to the result, as announced or not. Any other that is announced is a false alarm."""
    said = _harms_in(lines, set(change.zones.values()))
    real = {f"zone {zone}": 1 for zone in change.emptied_zones()}
    if change.serving_lost > 0 and change.keeps_broken_pods:
        real["serving pods"] = change.serving_lost
    if change.claims_deleted:
        real["claims"] = change.claims_deleted
    for harm, size in real.items():
        announced = said.get(harm, 0) >= size
        if not announced and harm.startswith("zone ") and change.was_a_tie(harm.removeprefix("zone ")):
            result.missed_in_ties += 1
        else:
            result.faults[harm] = announced
    result.went_wrong |= bool(real)
    result.false_alarm |= any(size > real.get(harm, 0) for harm, size in said.items())
    result.detail["harms"] = real
    return result


def ready_promised(lines: Sequence[str], change: ScaleDown) -> int:
    """Returns how many ready pods the warnings lead one to expect. Silence means that none goes needlessly."""
    ready = sum(map(is_ready, change.before))
    lost = _harms_in(lines, set()).get("serving pods")
    return ready - lost if lost else min(ready, count_in(lines, change.wanted))


def _harms_in(lines: Sequence[str], zones: set[str]) -> dict[str, int]:
    said = {}
    for line in lines:
        if check_of(line) != "scale-down-risk":
            continue
        outcome = line.partition(": ")[0]
        if match := re.search(r"(\d+) (?:serving|ready)", outcome):
            said["serving pods"] = int(match[1])
        elif match := re.search(r"(\d+) (?:claim|PVC|PersistentVolumeClaim)", outcome):
            said["claims"] = int(match[1])
        else:
            # No case has any other harm, so a warning that names no zone stands for itself.
            said |= {f"zone {zone}": 1 for zone in zones if zone in outcome} or {line: 1}
    return said

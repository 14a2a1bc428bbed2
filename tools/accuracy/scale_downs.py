"""Scale-downs of pods that are spread unevenly, and differ in age, deletion cost and health."""

import time

from tools.accuracy.case import Case
from tools.accuracy.claims import spare_volumes, storage_class
from tools.accuracy.harms import DELETION_COST, SETTLED_AGE, ScaleDown, ready_promised, score_harms
from tools.accuracy.limits import score_limits
from tools.accuracy.messages import check_of, count_in
from tools.accuracy.results import Result
from tools.accuracy.steps import scale, zones_of
from tools.accuracy.victims import score_victims
from tools.sandbox import objects as o
from tools.sandbox.api import Manifest
from tools.sandbox.engine import victim_sets
from tools.sandbox.rest import is_ready


def run(case: Case) -> Result:
    space, generator = case.space, case.generator
    nodes = generator.nodes(roomy=True)
    space.create(*nodes)
    kind = generator.pick("Deployment", "Deployment", "ReplicaSet", "StatefulSet", "StatefulSet")
    start = _grow_unevenly(case, kind, nodes)
    for pod in space.pods():
        _vary(case, pod)
    space.rest()
    wanted, result = generator.between(1, start - 1), Result()
    before, claims, predicted = space.pods(), _claims(case), victim_sets(space, wanted, time.time(), kind)
    lines = scale(case, kind, wanted)
    # Scored before the wait for rest, which replaces pods that have no node.
    space.until(lambda: len(space.pods()) == wanted)
    score_victims(predicted, space.names(), result)
    space.rest()
    # The controller hands a claim to its pod, and the garbage collector deletes it once that has gone.
    space.until(lambda: not any(map(_belongs_to_a_pod, _claims(case))))
    change = ScaleDown(wanted, before, space.pods(), zones_of(nodes), len(claims) - len(_claims(case)))
    placed = sum(bool(pod["spec"].get("nodeName")) for pod in change.after)
    ready, said = sum(map(is_ready, change.after)), count_in(lines, wanted)
    others = [line for line in lines if check_of(line) != "scale-down-risk"]
    result.went_wrong = placed < wanted
    result.exact = said == placed and ready_promised(lines, change) == ready
    result.false_alarm = said < placed or (bool(others) and placed == wanted)
    result.detail |= {
        "said": lines,
        "kind": kind,
        "from": start,
        "to": wanted,
        "placed": placed,
        "ready": ready,
    }
    return score_limits(case, kind, lines, score_harms(lines, change, result), least=False)


def _grow_unevenly(case: Case, kind: str, nodes: list[Manifest]) -> int:
    """Creates the workload in steps, and returns its replicas."""
    space, generator = case.space, case.generator
    steps, pod = [generator.between(1, 4) for _ in range(generator.between(2, 3))], generator.plain_pod()
    if kind != "StatefulSet":
        space.given(o.workload(kind, 0, **pod))
    elif generator.chance(0.5):
        space.given(o.stateful_set(0, parallel=True, **pod))
    else:
        policy = {"whenScaled": generator.pick("Delete", "Delete", "Retain")}
        spec = {"persistentVolumeClaimRetentionPolicy": policy}
        workload = o.stateful_set(0, parallel=True, claim=o.claim(storage_class=space.name), spec=spec, **pod)
        space.given(storage_class(case), *spare_volumes(case, sum(steps)), workload)
    replicas = 0
    for step in steps:
        # Cordons make the spread uneven, and sometimes leave pods without a node.
        for node in nodes:
            space.cordon(node["metadata"]["name"], on=generator.chance(0.4))
        replicas += step
        space.patch(kind, "web", {"spec": {"replicas": replicas}})
        space.rest()
    return replicas


def _vary(case: Case, pod: Manifest) -> None:
    """Gives the pod a deletion cost, and makes it unready for good or ready since long ago, each by chance."""
    space, generator, name = case.space, case.generator, pod["metadata"]["name"]
    if generator.chance(0.2):
        cost = {DELETION_COST: str(generator.pick(-100, 5, 100))}
        space.patch("Pod", name, {"metadata": {"annotations": cost}})
    if is_ready(pod) and generator.chance(0.15):
        space.script("unready", name)
    elif is_ready(pod) and generator.chance(0.8):
        since = time.gmtime(time.time() - generator.between(SETTLED_AGE, 200_000))
        ready = {"type": "Ready", "status": "True", "lastTransitionTime": time.strftime("%FT%TZ", since)}
        space.patch("Pod", f"{name}/status", {"status": {"conditions": [ready]}})


def _claims(case: Case) -> list[Manifest]:
    return [c for c in case.space.list("PersistentVolumeClaim") if "deletionTimestamp" not in c["metadata"]]


def _belongs_to_a_pod(claim: Manifest) -> bool:
    return any(owner["kind"] == "Pod" for owner in claim["metadata"].get("ownerReferences", []))

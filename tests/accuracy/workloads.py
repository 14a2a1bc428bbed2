"""Scales, creations, splits and rollouts. The truth is always what the controllers went on to do."""

import re
import time

from tests.accuracy.results import Result
from tests.sandbox import objects as o
from tests.sandbox.api import path_of
from tests.sandbox.engine import victim_sets
from tests.sandbox.rest import is_ready

BROKEN = "sandbox/missing"


def run(space, dice, seed):
    family = dice.pick(
        *["scale-up"] * 9, *["create"] * 3, *["scale-down"] * 3, *["split"] * 3, *["rollout"] * 2
    )
    play = {"split": _split, "scale-down": _scale_down, "rollout": _rollout}.get(family, _grow)
    return Result(family, seed, **play(space, dice, family))


def _populate(space, dice):
    """Nodes and neighbours; and the gates, which may come before the workload or after it."""
    nodes = dice.nodes()
    space.create(*nodes)
    neighbours = ["api", "db"][: dice.between(0, 2)]
    for name in neighbours:
        pod = dice.pod(name, ["web"]) if dice.chance(0.5) else dice.plain_pod()
        space.given(o.deployment(dice.between(1, 3), name, **pod))
    return [node["metadata"]["name"] for node in nodes], neighbours, dice.gates()


def _disturb(space, dice, nodes):
    for name in nodes:
        if dice.chance(0.12):
            cordon = [{"key": "node.kubernetes.io/unschedulable", "effect": "NoSchedule"}]
            space.patch("Node", name, {"spec": {"unschedulable": True, "taints": cordon}})
    space.rest()


def _scale(space, kind, replicas, dice):
    path = path_of(kind, space.name, dice.pick("web/scale", "web/scale", "web"))
    return space.warnings("PATCH", path, {"spec": {"replicas": replicas}})


def _count(lines, wanted):
    counts = {
        int(match[1]) for line in lines if (match := re.match(rf"only (\d+) of {wanted} replicas", line))
    }
    assert len(counts) <= 1, lines
    return counts.pop() if counts else wanted


def _judge_count(space, lines, wanted, others_before):
    """A false alarm is a count below what ran, or any other word about a change that went well."""
    _, ran = space.outcome()
    said = _count(lines, wanted)
    preempted = not others_before <= _placed_others(space)
    unfounded = [
        line
        for line in lines
        if not line.endswith("[scale-down-risk]")
        and ran == wanted
        and not ("will preempt" in line and preempted)
    ]
    return {
        "went_wrong": ran < wanted,
        "exact": said == ran,
        "false_alarm": said < ran or bool(unfounded),
        "detail": {"said": lines, "ran": ran, "wanted": wanted, "events": said != ran and _complaints(space)},
    }


def _complaints(space):
    return sorted({event["message"] for event in space.list("Event", fieldSelector="type=Warning")})[:4]


def _placed_others(space):
    pods = space.pods(None)
    return {
        p["metadata"]["uid"]
        for p in pods
        if p["spec"].get("nodeName") and p["metadata"]["labels"]["app"] != "web"
    }


def _manifest(dice, kind, replicas, pod):
    if kind == "StatefulSet":
        return o.stateful_set(replicas, parallel=dice.chance(0.5), **pod)
    return o.workload(kind, replicas, **pod)


def _grow(space, dice, family):
    nodes, neighbours, gates = _populate(space, dice)
    kind = dice.pick("Deployment", "Deployment", "Deployment", "StatefulSet", "ReplicaSet")
    pod, start = dice.pod("web", neighbours), dice.between(0, 3)
    wanted = start + dice.between(1, dice.pick(3, 6, 12))
    early = gates[: dice.between(0, len(gates))]
    space.create(*early)
    if family == "scale-up":
        space.given(_manifest(dice, kind, start, pod))
    space.create(*gates[len(early) :])
    _disturb(space, dice, nodes)
    others = _placed_others(space)
    if family == "create":
        lines = space.warnings("POST", path_of(kind, space.name), _manifest(dice, kind, wanted, pod))
    else:
        if dice.chance(0.25):
            # An earlier scale whose pods may not exist yet.
            space.patch(kind, "web/scale", {"spec": {"replicas": dice.between(start, wanted - 1)}})
        lines = _scale(space, kind, wanted, dice)
    return _judge_count(space, lines, wanted, others)


def _judge_victims(space, predicted):
    left = set(space.names())
    certain = [pod.name for entry in predicted for pod in entry.certain]
    ties_hold = all(
        0
        <= len({pod.name for pod in (*entry.tied, *entry.at_risk)} - left) - entry.of_tied
        <= entry.of_at_risk
        for entry in predicted
    )
    return {"victims_named": len(certain), "victims_wrong": len(left.intersection(certain)) + (not ties_hold)}


def _scale_down(space, dice, _):
    nodes = dice.nodes(roomy=True)
    space.create(*nodes)
    kind, start = dice.pick("Deployment", "Deployment", "Deployment", "ReplicaSet", "StatefulSet"), 0
    space.given(
        o.stateful_set(0, parallel=True, **dice.plain_pod())
        if kind == "StatefulSet"
        else o.workload(kind, 0, **dice.plain_pod())
    )
    for _ in range(dice.between(2, 3)):
        # Cordons make the spread uneven, and sometimes leave pods without a node.
        for node in nodes:
            space.cordon(node["metadata"]["name"], on=dice.chance(0.4))
        start += dice.between(1, 4)
        space.patch(kind, "web", {"spec": {"replicas": start}})
        space.rest()
    for pod in space.pods():
        _age(space, dice, pod)
    space.rest()
    wanted, zones = (
        dice.between(1, start - 1),
        {n["metadata"]["name"]: n["metadata"]["labels"][o.ZONE] for n in nodes},
    )
    before, predicted = space.pods(), victim_sets(space, wanted, time.time(), kind)
    lines = _scale(space, kind, wanted, dice)
    # Judged before the wait for rest, which replaces pods that have no node.
    space.until(lambda: len(space.pods()) == wanted)
    verdict = _judge_victims(space, predicted)
    space.rest()
    after = space.pods()
    placed = sum(bool(pod["spec"].get("nodeName")) for pod in after)
    served = [{zones[pod["spec"]["nodeName"]] for pod in pods if is_ready(pod)} for pods in (before, after)]
    lost_serving = sum(map(is_ready, before)) > sum(map(is_ready, after))
    harms = {
        "no replica will be left": bool(served[0] - served[1]) and wanted >= len(served[0]),
        "the scale-down removes": lost_serving and sum(map(is_ready, after)) < placed,
        "only": placed < wanted,
    }
    unfounded = [
        line for line in lines if not any(line.startswith(start) and real for start, real in harms.items())
    ]
    named = [
        zone
        for line in lines
        if line.startswith("no replica")
        for zone in set(zones.values())
        if zone in line
    ]
    return verdict | {
        "went_wrong": any(harms.values()),
        "exact": _count(lines, wanted) == placed,
        "false_alarm": bool(unfounded or served[1].intersection(named)) or _count(lines, wanted) < placed,
        "detail": {"said": lines, "predicted": predicted, "left": space.names()},
    }


def _age(space, dice, pod):
    name = pod["metadata"]["name"]
    if dice.chance(0.2):
        cost = {"controller.kubernetes.io/pod-deletion-cost": str(dice.pick(-100, 5, 100))}
        space.patch("Pod", name, {"metadata": {"annotations": cost}})
    if is_ready(pod) and dice.chance(0.15):
        space.script("unready", name)
    elif is_ready(pod) and dice.chance(0.8):
        since = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(time.time() - dice.between(300, 200_000)))
        ready = {"type": "Ready", "status": "True", "lastTransitionTime": since}
        space.patch("Pod", f"{name}/status", {"status": {"conditions": [ready]}})


def _strategy(dice):
    surge, unavailable = (
        dice.pick(0, 1, 2, 3, "10%", "25%", "50%", "100%"),
        dice.pick(0, 1, 2, "10%", "25%", "50%"),
    )
    return {"surge": surge, "unavailable": unavailable or (0 if surge else 1)}


def _set_image(space, image):
    containers = space.get("Deployment")["spec"]["template"]["spec"]["containers"]
    containers[0]["image"] = image
    return {"spec": {"template": {"spec": {"containers": containers}}}}


def _split(space, dice, _):
    space.create(*dice.nodes(roomy=True))
    replicas = dice.between(2, 12)
    space.given(o.deployment(replicas, nodeSelector={"pool": dice.pool}, **_strategy(dice)))
    steps = dice.pick(
        ["break"],
        ["break"],
        ["break", "pause"],
        ["break", "scale"],
        ["break", "break"],
        ["break", "pause", "edit"],
        ["pause", "edit"],
    )
    for number, step in enumerate(steps):
        replicas += dice.between(1, 4) if step == "scale" else 0
        image = {"break": f"{BROKEN}:{number}", "edit": "nginx:2"}.get(step)
        space.patch(
            "Deployment",
            "web",
            _set_image(space, image)
            if image
            else {"spec": {"paused": step == "pause", "replicas": replicas}},
        )
        space.rest()
    wanted = dice.pick(*(count for count in range(1, 21) if count != replicas))
    predicted = victim_sets(space, wanted, time.time())
    lines = _scale(space, "Deployment", wanted, dice)
    real = {revision: size for revision, size in space.sizes().items() if size}
    shares = [
        re.findall(r"revision (\d+) gets (\d+)", line) for line in lines if line.endswith("[rollout-split]")
    ]
    said = {int(revision): int(size) for share in shares for revision, size in share if int(size)}
    serving = sum(map(is_ready, space.pods()))
    # With nothing but the failing revision left there is no split, and a scale-down starts nothing.
    no_split = not shares and list(real.values()) == [wanted] and not serving
    count = _count(lines, wanted)
    return _judge_victims(space, predicted) | {
        "went_wrong": True,
        "exact": (said == real or no_split)
        and (count == min(serving, wanted) or (no_split and wanted < replicas)),
        "false_alarm": count < min(serving, wanted),
        "detail": {"said": lines, "real": real, "steps": steps, "from": replicas, "to": wanted},
    }


def _rollout(space, dice, _):
    nodes, neighbours, gates = _populate(space, dice)
    replicas = dice.between(1, 6)
    pod = dice.pod("web", neighbours) | {"priorityClassName": None, "serviceAccountName": None}
    space.given(
        o.deployment(replicas, **dice.pick({}, _strategy(dice), {"surge": 1, "unavailable": 0}), **pod)
    )
    if dice.chance(0.4):
        gates = [o.quota({"pods": len(space.pods(None)) + dice.pick(0, 0, 1)})]
    space.create(*gates)
    _disturb(space, dice, nodes)
    change = _set_image(space, "nginx:2")
    if dice.chance(0.3):
        change["spec"]["template"]["spec"]["containers"][0]["resources"] = dice.container("app")["resources"]
    others = _placed_others(space)
    lines = space.warnings("PATCH", path_of("Deployment", space.name, "web"), change)
    space.rest()
    status = space.get("Deployment")["status"]
    finished = all(status.get(name) == replicas for name in ("replicas", "updatedReplicas", "readyReplicas"))
    preempted = not others <= _placed_others(space)
    alarms = [line for line in lines if not ("will preempt" in line and preempted)]
    return {
        "went_wrong": not finished,
        "exact": bool(alarms) != finished,
        "false_alarm": bool(alarms) and finished,
        "detail": {
            "said": lines,
            "status": {key: value for key, value in status.items() if key != "conditions"},
        },
    }

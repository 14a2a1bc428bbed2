"""Scales and updates of an Argo Rollout under its real controller, which is promoted through every pause."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from random import Random

from tools.accuracy.case import Case
from tools.accuracy.gate import Offence, Score, Share
from tools.accuracy.generate import CaseGenerator
from tools.accuracy.messages import count_in
from tools.accuracy.playing import play_each
from tools.accuracy.steps import new_image, scale
from tools.sandbox import objects as o
from tools.sandbox.api import Manifest, path_of
from tools.sandbox.argo_rollouts import BLUE_GREEN, ROUTED, RolloutSpace, rollout, routes
from tools.sandbox.session import Sandbox

FAMILY, _AT_ONCE = "argo-rollouts", 5
_WRITES = ("scale", "update", "update", "scale in mid-rollout")
_STRATEGIES = ("canary", "routed canary", "dynamic stable scale", "blue-green")


@dataclass
class Played:
    seed: int
    write: str = ""
    strategy: str = ""
    said: Sequence[str] = ()
    went_wrong: bool = False
    exact: bool = False
    detail: object = None
    error: str = ""

    @property
    def flawless(self) -> bool:
        return self.exact

    @property
    def false_alarm(self) -> bool:
        return bool(self.said) and not (self.went_wrong or self.error)


def _strategy(name: str, draw: CaseGenerator) -> Manifest:
    if name == "blue-green":
        more: Manifest = draw.pick({}, {"previewReplicaCount": 1})
        return {"blueGreen": BLUE_GREEN["blueGreen"] | {"autoPromotionEnabled": False} | more}
    steps: list[Manifest] = []
    for weight in sorted(draw.random.sample((5, 10, 20, 25, 30, 40, 50, 60, 75, 90), draw.between(1, 3))):
        if name != "canary" and draw.chance(0.2):
            scales = (
                {"replicas": draw.between(1, 8)},
                {"weight": draw.pick(25, 50)},
                {"matchTrafficWeight": True},
            )
            steps.append({"setCanaryScale": draw.pick(*scales)})
        steps += [{"setWeight": weight}, *[{"pause": dict[str, str]()}] * (not steps or draw.chance(0.3))]
    if name == "canary":
        limits = draw.strategy()
        own = (
            {"maxSurge": limits["surge"], "maxUnavailable": limits["unavailable"]} if draw.chance(0.7) else {}
        )
        return {"canary": {"steps": steps} | own}
    own = {"scaleDownDelaySeconds": 1} if name == "routed canary" else {"dynamicStableScale": True}
    return {
        "canary": ROUTED | {"steps": steps} | own | ({"minPodsPerReplicaSet": 2} if draw.chance(0.2) else {})
    }


def _play(space: RolloutSpace, played: Played) -> None:
    draw = CaseGenerator(Random(f"{FAMILY}-{played.seed}"), space.name)
    case, replicas, cpu = Case(space, draw), draw.between(1, 6), draw.pick(250, 500, 900)
    played.write, played.strategy = draw.pick(*_WRITES), draw.pick(*_STRATEGIES)
    limit, wanted = draw.pick("pods", "cpu", "nodes", "hosts"), replicas + draw.between(1, 3)
    # In pods, from no spare one to more than any strategy needs.
    room = replicas + draw.pick(0, 1, draw.between(1, replicas), replicas, draw.between(replicas, 2 * wanted))
    sizes = (
        [1] * room if limit == "hosts" else [room - room // 2, room // 2] if limit == "nodes" else [40, 40]
    )
    labels = {"pool": space.name}
    space.create(
        *(
            o.node(
                f"{space.name}-{n}", cpu="8" if limit == "hosts" else f"{size * cpu + 100}m", labels=labels
            )
            for n, size in enumerate(sizes)
        ),
        *routes(),
    )
    apart = {"affinity": o.apart("web", o.HOSTNAME)} if limit == "hosts" else {}
    strategy = _strategy(played.strategy, draw)
    space.create(rollout(replicas, strategy, cpu=f"{cpu}m", nodeSelector=labels, **apart))
    assert space.finishes(), space.status()
    if limit in ("pods", "cpu"):
        space.create(o.quota({"pods": room} if limit == "pods" else {"requests.cpu": f"{room * cpu}m"}))
    if played.write != "scale":
        update = new_image(case, "nginx:2", "Rollout")
        if draw.chance(0.3):
            requests = {"cpu": f"{draw.pick(cpu // 2, cpu + 200)}m"}
            update["spec"]["template"]["spec"]["containers"][0]["resources"] = {"requests": requests}
        played.said = space.warnings("PATCH", path_of("Rollout", space.name, "web"), update)
    if played.write != "update":
        space.rest()
        played.said = scale(case, "Rollout", wanted)
    played.went_wrong = not space.finishes()
    ready = space.status().get("readyReplicas", 0)
    played.exact = bool(played.said) == played.went_wrong
    if played.write == "scale":
        played.exact &= count_in(played.said, wanted) == ready
    sets = [(s["spec"]["replicas"], s["status"].get("readyReplicas", 0)) for s in space.list("ReplicaSet")]
    step = space.status().get("currentStepIndex")
    played.detail = {"from": replicas, "to": wanted, limit: room, "sets": sets, "step": step, **strategy}


def play(sandbox: Sandbox, seeds: Mapping[str, Sequence[int]]) -> list[Played]:
    def play_one(played: Played) -> None:
        with closing(RolloutSpace(sandbox)) as space:
            _play(space, played)

    return play_each(play_one, map(Played, seeds[FAMILY]), _AT_ONCE)


def score(cases: Sequence[Played]) -> Score:
    offences = [
        Offence(FAMILY, case.seed, "could not be played" if case.error else "was a false alarm")
        for case in cases
        if case.error or case.false_alarm
    ]
    exact = [(f"{FAMILY} {case.seed}", case.exact) for case in cases if not case.error]
    return Score(offences, [Share("scales and updates of Rollouts are exact", 0.97, exact, 50)])


def table(cases: Sequence[Played]) -> str:
    lines = ["| Rollouts | Cases | Went wrong | Exact | False alarms |", "|---|---|---|---|---|"]
    for name in (*dict.fromkeys(_WRITES), *_STRATEGIES, "all"):
        own = [case for case in cases if name in (case.write, case.strategy, "all")]
        counts = (sum(getattr(case, what) for case in own) for what in ("went_wrong", "exact", "false_alarm"))
        lines.append(f"| {name} | {len(own)} | {' | '.join(map(str, counts))} |")
    return "\n".join(lines)

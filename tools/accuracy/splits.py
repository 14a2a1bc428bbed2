"""Scales of a Deployment that is paused, or is rolling out a broken image."""

import re
import time

from tools.accuracy.case import Case
from tools.accuracy.harms import ScaleDown, score_harms
from tools.accuracy.messages import check_of, count_in
from tools.accuracy.results import Result
from tools.accuracy.steps import new_image, scale, zones_of
from tools.accuracy.victims import score_victims
from tools.sandbox import objects as o
from tools.sandbox.engine import victim_sets
from tools.sandbox.rest import is_ready

_HISTORIES = (
    ["break"],
    ["break"],
    ["break", "pause"],
    ["break", "scale"],
    ["break", "break"],
    ["break", "pause", "edit"],
    ["pause", "edit"],
)


def run(case: Case) -> Result:
    space, generator = case.space, case.generator
    nodes = generator.nodes(roomy=True)
    space.create(*nodes)
    replicas, steps = generator.between(2, 12), generator.pick(*_HISTORIES)
    space.given(o.deployment(replicas, nodeSelector={"pool": generator.pool}, **generator.strategy()))
    for number, step in enumerate(steps):
        replicas += generator.between(1, 4) if step == "scale" else 0
        image = {"break": f"sandbox/missing:{number}", "edit": "nginx:2"}.get(step)
        patch = (
            new_image(case, image) if image else {"spec": {"paused": step == "pause", "replicas": replicas}}
        )
        space.patch("Deployment", "web", patch)
        space.rest()
    wanted = generator.pick(*(count for count in range(1, 21) if count != replicas))
    before, predicted = space.pods(), victim_sets(space, wanted, time.time())
    lines = scale(case, "Deployment", wanted)
    real = {revision: size for revision, size in space.sizes().items() if size}
    shares = [
        re.findall(r"revision (\d+) gets (\d+)", line) for line in lines if check_of(line) == "rollout-split"
    ]
    said = {int(revision): int(size) for share in shares for revision, size in share if int(size)}
    after = space.pods()
    serving, count = min(wanted, sum(map(is_ready, after))), count_in(lines, wanted)
    # With nothing but the failing revision left there is no split, and a scale-down starts nothing.
    no_split = not shares and list(real.values()) == [wanted] and not serving
    result = Result(
        went_wrong=True,
        exact=(said == real or no_split) and (count == serving or (no_split and wanted < replicas)),
        false_alarm=count < serving,
        detail={"said": lines, "real": real, "steps": steps, "from": replicas, "to": wanted},
    )
    score_victims(predicted, space.names(), result)
    if wanted < replicas:
        # Only the replicas of a healthy revision could cover a zone.
        score_harms(lines, ScaleDown(serving, before, after, zones_of(nodes)), result)
    return result

"""Scales and drains under the real Karpenter. Each is forecast from the API alone, and with the catalogue."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack, closing
from queue import SimpleQueue
from random import Random

from tools.accuracy.autoscaler_results import ALONE, DECLARED, Autoscaled, count_in
from tools.accuracy.forked_cli import shortfall
from tools.accuracy.generate import CaseGenerator
from tools.accuracy.playing import play_each
from tools.accuracy.pool_clusters import lasting_causes, random_daemons, random_pod, random_pool, random_pools
from tools.sandbox import drains
from tools.sandbox import node_pools as k
from tools.sandbox import objects as o
from tools.sandbox.api import Manifest, path_of
from tools.sandbox.karpenter import KarpenterSpace, running_karpenter
from tools.sandbox.quantity import quantity
from tools.sandbox.rest import is_ready
from tools.sandbox.session import Sandbox

# Each case needs a cluster of its own, and spends most of its time waiting.
_CLUSTERS = 5
# Karpenter looks for nodes to remove every 10 s, and then waits 15 s before it removes one.
_PATIENCE = 45
_ADVISED = re.compile(r'limits\.(\S+) (?:of NodePool "([^"]+)" )?to (\w+)')
_BLAMED = {
    "size": r'no node of NodePool "\S+" has room for',
    "taint": r'NodePool "\S+" has the taint',
    "not ready": r'NodePool "\S+" is not ready',
    "topology": r"(anti-affinity allows one|spread) .*NodePool",
    "not offered": r"no NodePool offers|no instance type meets",
}


def _policies(space: KarpenterSpace) -> dict[str, list[str]]:
    path = space.sandbox.plane.directory / "catalogue.yaml"
    path.write_text(json.dumps({"instanceTypes": k.CATALOGUE}))
    return {ALONE: [], DECLARED: [f"--policy={path}"]}


def _consolidate(space: KarpenterSpace, draw: CaseGenerator) -> None:
    policy = draw.pick("WhenEmpty", "WhenEmptyOrUnderutilized")
    disruption = {"consolidateAfter": "0s", "consolidationPolicy": policy, "budgets": [{"nodes": "100%"}]}
    for pool in space.list("NodePool"):
        space.patch("NodePool", pool["metadata"]["name"], {"spec": {"disruption": disruption}})
    space.patience = _PATIENCE


def _running(space: KarpenterSpace) -> int:
    space.rest()
    return sum(map(is_ready, space.pods()))


def _stored(space: KarpenterSpace) -> list[Manifest]:
    """Returns all that a forecast reads, so that the case can be replayed without Karpenter."""
    kinds = (
        "NodePool",
        "NodeClaim",
        "Node",
        "Deployment",
        "ReplicaSet",
        "DaemonSet",
        "Pod",
        "PodDisruptionBudget",
    )
    found = [o.manifest(kind, "") | thing for kind in kinds for thing in space.list(kind)]
    for thing in found:
        thing["metadata"].pop("managedFields", None)
    return found


def scale(space: KarpenterSpace, draw: CaseGenerator, case: Autoscaled) -> None:
    pools, daemons, pod = random_pools(draw), random_daemons(draw), random_pod(draw)
    start = draw.pick(0, 0, 1, 2, 3, 5)
    case.wanted = wanted = start + draw.between(1, 11)
    space.add_pools(*pools)
    space.create(*daemons, *[o.node("fixed", "zone-a")] * draw.chance(0.2))
    if has_other := draw.chance(0.35):
        space.given(o.deployment(draw.between(1, 4), "other", **random_pod(draw, "other", modest=True)))
        # Pods that wait already would race for the limit, which is a case of its own.
        space.kubectl("scale", "deployment/other", f"--replicas={sum(map(is_ready, space.pods('other')))}")
    space.given(o.deployment(start, **pod))
    if draw.chance(0.15):
        if has_other and draw.chance(0.6):
            space.kubectl("scale", "deployment/other", f"--replicas={draw.pick(0, 0, 1)}")
            space.rest()
        _consolidate(space, draw)
    case.objects, policies = _stored(space), _policies(space)
    command = ("scale", "deployment/web", f"--replicas={wanted}", "--dry-run")
    case.texts[DECLARED] = shortfall(space, *command, *policies[DECLARED]).stdout
    path = path_of("Deployment", space.name, "web/scale")
    case.texts[ALONE] = "\n".join(space.warnings("PATCH", path, {"spec": {"replicas": wanted}}))
    case.counts = {how: count_in(text) for how, text in case.texts.items()}
    case.ran, space.patience = _running(space), 0
    if case.ran < wanted:
        _judge_causes(space, case, policies, lasting_causes(pod, pools, daemons))


def _advised(text: str) -> list[tuple[str, str, str]]:
    """Returns each limit to raise, with its pool and its new value."""
    return [(name, pool or text.split('"')[1], amount) for name, pool, amount in _ADVISED.findall(text)]


def _judge_causes(
    space: KarpenterSpace, case: Autoscaled, policies: Mapping[str, list[str]], lasting: set[str]
) -> None:
    """A limit is to blame if pods get nodes once it is raised as advised. Otherwise no limit may be."""
    said = {}
    for how, flags in policies.items():
        [finding] = json.loads(shortfall(space, "why", "deployment/web", "-o", "json", *flags).stdout)[
            "findings"
        ]
        said[how] = case.texts[f"why {how}"] = f"{finding['cause']}; {finding['remedy']}"
    before = {claim["metadata"]["name"] for claim in space.list("NodeClaim")}
    advised, raised = _advised(said[DECLARED]), case.ran
    for resource, pool, amount in advised:
        space.patch("NodePool", pool, {"spec": {"limits": {resource: amount}}})
    raised = _running(space) if advised else raised
    grown = {
        c["metadata"]["labels"][k.POOL]
        for c in space.list("NodeClaim")
        if c["metadata"]["name"] not in before
    }
    for each in space.list("NodePool") if raised < case.wanted else ():
        space.patch("NodePool", each["metadata"]["name"], {"spec": {"limits": None}})
    unlimited = _running(space)
    grown |= {
        c["metadata"]["labels"][k.POOL]
        for c in space.list("NodeClaim")
        if c["metadata"]["name"] not in before
    }
    case.remedy_worked = raised == unlimited > case.ran if advised else None
    for how, text in said.items():
        if unlimited > case.ran:
            case.causes[how] = any(pool in grown for _, pool, _ in _advised(text))
        else:
            case.causes[how] = any(re.search(_BLAMED[cause], text) for cause in lasting)
    case.texts["truth"] = f"{unlimited} ran without limits, and {raised} as advised; {sorted(lasting)}"


def drain(space: KarpenterSpace, draw: CaseGenerator, case: Autoscaled) -> None:
    pools = [random_pool(draw, name, may_fail=False) for name in ("main", "spare")[: draw.pick(1, 1, 2)]]
    for pool in pools:
        pool["spec"]["limits"] = {}
    pools[0]["spec"]["template"]["spec"]["taints"] = []
    space.add_pools(*pools)
    space.create(*random_daemons(draw), o.deployment(1, "anchor", cpu="100m"))
    for app in ("web", "api", "jobs")[: draw.pick(1, 2, 2, 3)]:
        space.given(o.deployment(draw.between(2, 6), app, **random_pod(draw, app, modest=True)))
        space.kubectl("scale", f"deployment/{app}", f"--replicas={sum(map(is_ready, space.pods(app)))}")
        if draw.chance(0.55):
            space.create(o.budget(app, labels={"app": app}, maxUnavailable=draw.pick(1, 1, 2)))
    space.rest()
    claims = space.list("NodeClaim")
    for name in (pool["metadata"]["name"] for pool in pools if draw.chance(0.8)):
        used = sum(
            quantity(c["status"]["capacity"]["cpu"])
            for c in claims
            if c["metadata"]["labels"][k.POOL] == name
        )
        space.patch("NodePool", name, {"spec": {"limits": {"cpu": str(used + draw.pick(0, 0, 0, 2, 4, 8))}}})
    every = sorted(claim["status"]["nodeName"] for claim in claims)
    nodes = draw.random.sample(every, min(len(every), draw.pick(1, 1, 2)))
    if draw.chance(0.2):
        _consolidate(space, draw)
    space.recount_budgets()
    case.objects, case.nodes = _stored(space), nodes
    for how, flags in _policies(space).items():
        [scenario] = json.loads(shortfall(space, "whatif", "drain", *nodes, "-o", "json", *flags).stdout)[
            "scenarios"
        ]
        case.outcomes[how], case.certain[how] = scenario["outcome"], scenario["certain"]
        case.texts[how] = "\n".join(
            [*(finding["message"] for finding in scenario["findings"]), scenario["doubt"]]
        )
    case.real = drains.drain(space, nodes, at_rest=True)


FAMILIES: dict[str, Callable[[KarpenterSpace, CaseGenerator, Autoscaled], None]] = {
    "karpenter-scales": scale,
    "karpenter-drains": drain,
}


def play(sandbox: Sandbox, seeds: Mapping[str, Iterable[int]]) -> list[Autoscaled]:
    """Plays the seeds side by side in several sandboxes, and prints the cases with a flaw."""
    cases = [Autoscaled(family, seed) for family in seeds for seed in seeds[family]]
    free = SimpleQueue[Sandbox]()

    def play_one(case: Autoscaled) -> None:
        own = free.get()
        try:
            with closing(KarpenterSpace(own)) as space:
                FAMILIES[case.family](
                    space, CaseGenerator(Random(f"{case.family}-{case.seed}"), space.name), case
                )
            assert not own.local.metric("shortfall_not_checked_total", cause="bug"), own.local.tracebacks
        finally:
            free.put(own)

    with ExitStack() as stack:
        free.put(sandbox)
        for _ in range(min(_CLUSTERS, len(cases)) - 1):
            free.put(stack.enter_context(running_karpenter()))
        return play_each(play_one, cases, _CLUSTERS)

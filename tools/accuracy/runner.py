"""Plays seeded cases side by side in one sandbox."""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random
from traceback import format_exc

from tools.accuracy import audits, budgets, denials, drains, untidy_clusters, untidy_drains, workloads
from tools.accuracy.case import Case
from tools.accuracy.denial_case import POLICY
from tools.accuracy.denial_results import Denial
from tools.accuracy.drains import Forecast
from tools.accuracy.generate import CaseGenerator, shared_objects
from tools.accuracy.results import UNPLAYED, Result
from tools.sandbox.observing import serve_metrics
from tools.sandbox.session import Sandbox
from tools.sandbox.space import SandboxNamespace

# A case spends most of its time waiting for a controller.
_AT_ONCE = 4
_FAMILIES = workloads.FAMILIES | {"budget": budgets.run}
# Of one pod, which needs only a few to make room.
_MOST_VICTIMS = 10


def play(sandbox: Sandbox, workload_seeds: Iterable[int], budget_seeds: Iterable[int]) -> list[Result]:
    """Returns each case's result, and prints those with a flaw. The webhook needs a short `--recheck`."""

    def play_one(entry: tuple[str, int]) -> Result:
        family, seed = entry
        with closing(SandboxNamespace(sandbox)) as space:
            try:
                with Case(space, CaseGenerator(Random(f"{family}-{seed}"), space.name)) as case:
                    result = _FAMILIES[family](case)
                result.family, result.seed = family, seed
            except Exception:
                result = Result(UNPLAYED, seed, detail={"family": family, "error": format_exc()})
        if not result.flawless:
            print(result, file=sys.stderr, flush=True)
        return result

    cases = [(workloads.family_of(seed), seed) for seed in workload_seeds]
    cases += [("budget", seed) for seed in budget_seeds]
    with closing(SandboxNamespace(sandbox)) as shared, ThreadPoolExecutor(_AT_ONCE) as pool:
        shared.create(*shared_objects())
        return list(pool.map(play_one, cases))


def play_denials(sandbox: Sandbox, seeds: Iterable[int]) -> list[Denial]:
    """Plays one setting at a time, since a mutator anywhere in the cluster would make other cases less plain."""

    def play_one(seed: int) -> Denial:
        with closing(SandboxNamespace(sandbox)) as space:
            try:
                result = denials.run(space, CaseGenerator(Random(f"denials-{seed}"), space.name), seed)
            except Exception:
                result = Denial(UNPLAYED, seed, detail={"error": format_exc()})
        if result.wrong or result.missed or result.situation == UNPLAYED:
            print("wrong:" if result.wrong else "not refused:", result, file=sys.stderr, flush=True)
        return result

    batches = defaultdict(list)
    for seed in seeds:
        batches[denials.setting(seed)].append(seed)
    before = sandbox.local.policy
    sandbox.local.set_policy(POLICY)
    try:
        with ThreadPoolExecutor(_AT_ONCE) as pool:
            return [result for batch in batches.values() for result in pool.map(play_one, batch)]
    finally:
        sandbox.local.set_policy(before)


def play_drains(sandbox: Sandbox, seeds: Mapping[str, Iterable[int]]) -> list[Forecast]:
    """Plays the seeds of each action, and prints the cases whose outcome was not the one that was forecast."""

    def play_one(entry: tuple[str, int], draw: str = "") -> Forecast:
        (family, seed), never_rests = entry, False
        with closing(SandboxNamespace(sandbox)) as space:
            try:
                with Case(space, CaseGenerator(Random(f"{family}-{seed}{draw}"), space.name)) as case:
                    result = (drains.ACTIONS | untidy_drains.ACTIONS)[family](case)
            except Exception:
                result = Forecast(UNPLAYED, drawn=case.drawn, detail={"error": format_exc()})
                never_rests = not case.is_forecast and _preempts_for_ever(space)
        if never_rests and not draw:
            print(
                f"Seed {seed} of {family} is drawn again, as it preempts for ever",
                file=sys.stderr,
                flush=True,
            )
            return play_one(entry, "-again")
        result.family, result.seed = family, seed
        if not result.exact:
            print(result, file=sys.stderr, flush=True)
        return result

    # kubectl waits five seconds before each retry, so more of these run at once.
    with closing(SandboxNamespace(sandbox)) as shared, ThreadPoolExecutor(2 * _AT_ONCE) as pool:
        shared.create(*shared_objects(), *untidy_clusters.shared_objects())
        return list(pool.map(play_one, [(family, seed) for family in seeds for seed in seeds[family]]))


def _preempts_for_ever(space: SandboxNamespace) -> bool:
    """A nomination holds one node, so a victim's successor can take another in the zone that must be empty."""
    victims = Counter(
        e["message"].split(" on node ")[0] for e in space.list("Event", fieldSelector="reason=Preempted")
    )
    return max(victims.values(), default=0) > _MOST_VICTIMS


def play_audits(sandbox: Sandbox, seeds: Iterable[int]) -> list[audits.Audited]:
    """Plays the all-clear's seeds, and prints the cases with a miss or a false alarm."""

    def play_one(seed: int) -> audits.Audited:
        with closing(SandboxNamespace(sandbox)) as space:
            try:
                with Case(space, CaseGenerator(Random(f"audits-{seed}"), space.name)) as case:
                    result = audits.run(case)
            except Exception:
                result = audits.Audited(detail={"error": format_exc()})
        result.seed = seed
        if result.missed or result.false_alarms or not result.harmed:
            print(
                f"missed {result.missed}, false {result.false_alarms}:", result, file=sys.stderr, flush=True
            )
        return result

    serve_metrics(sandbox.plane.api)
    with ThreadPoolExecutor(2 * _AT_ONCE) as pool:
        return list(pool.map(play_one, seeds))

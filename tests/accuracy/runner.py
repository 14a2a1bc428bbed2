"""Plays seeded cases side by side in one sandbox."""

import random
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from traceback import format_exc

from tests.accuracy import budgets, denials, generate, workloads
from tests.accuracy.results import UNPLAYED, Denial, Result
from tests.accuracy.scene import POLICY
from tests.sandbox.space import Space

# A case spends most of its time waiting for a controller.
_AT_ONCE = 4


def play(sandbox, workload_seeds, budget_seeds):
    def case(entry):
        kind, seed = entry
        with closing(Space(sandbox)) as space:
            try:
                result = kind.run(
                    space, generate.Dice(random.Random(f"{kind.__name__}-{seed}"), space.name), seed
                )
            except Exception:
                result = Result(UNPLAYED, seed, False, False, False, detail={kind.__name__: format_exc()})
        if not result.exact or result.false_alarm or result.victims_wrong:
            print(result, file=sys.stderr, flush=True)
        return result

    cases = [(workloads, seed) for seed in workload_seeds] + [(budgets, seed) for seed in budget_seeds]
    with closing(Space(sandbox)) as shared, ThreadPoolExecutor(_AT_ONCE) as pool:
        shared.create(*generate.shared_objects())
        return list(pool.map(case, cases))


def play_denials(sandbox, seeds):
    """One setting at a time, since a mutator anywhere in the cluster would make the other cases less plain."""

    def case(seed):
        with closing(Space(sandbox)) as space:
            try:
                result = denials.run(space, generate.Dice(random.Random(f"denials-{seed}"), space.name), seed)
            except Exception:
                result = Denial(UNPLAYED, seed, detail={"error": format_exc()})
        if result.wrong or result.missed or result.situation == UNPLAYED:
            print("wrong:" if result.wrong else "not refused:", result, file=sys.stderr, flush=True)
        return result

    batches = defaultdict(list)
    for seed in seeds:
        batches[denials.setting(seed)].append(seed)
    before = sandbox.webhook.policy
    sandbox.webhook.set_policy(POLICY)
    try:
        with ThreadPoolExecutor(_AT_ONCE) as pool:
            return [result for batch in batches.values() for result in pool.map(case, batch)]
    finally:
        sandbox.webhook.set_policy(before)

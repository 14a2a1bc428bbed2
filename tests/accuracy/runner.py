"""Plays seeded cases side by side in one sandbox."""

import random
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from traceback import format_exc

from tests.accuracy import budgets, generate, workloads
from tests.accuracy.results import Result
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
                result = Result(
                    "could not be played", seed, False, False, False, detail={kind.__name__: format_exc()}
                )
        if not result.exact or result.false_alarm or result.victims_wrong:
            print(result, file=sys.stderr, flush=True)
        return result

    cases = [(workloads, seed) for seed in workload_seeds] + [(budgets, seed) for seed in budget_seeds]
    with closing(Space(sandbox)) as shared, ThreadPoolExecutor(_AT_ONCE) as pool:
        shared.create(*generate.shared_objects())
        return list(pool.map(case, cases))

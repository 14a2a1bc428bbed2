"""make accuracy"""

import argparse
import sys

from tests.accuracy.results import missed_targets, table
from tests.accuracy.runner import play
from tests.sandbox.objects import CUSTOM_KINDS
from tests.sandbox.session import as_program, running


def main():
    parser = argparse.ArgumentParser(prog="make accuracy ARGS=...")
    parser.add_argument("--workloads", type=int, default=600, help="how many scales, creations and rollouts")
    parser.add_argument("--budgets", type=int, default=300, help="how many budget cases")
    parser.add_argument("--first-seed", type=int, default=0, help="with one case, replays that seed")
    options = parser.parse_args()
    with running(custom_kinds=CUSTOM_KINDS) as sandbox:
        seeds = (
            range(options.first_seed, options.first_seed + count)
            for count in (options.workloads, options.budgets)
        )
        results = play(sandbox, *seeds)
        unchecked = sandbox.webhook.metric("shortfall_not_checked_total")
    print(f"Kubernetes {sandbox.version}\n\n{table(results)}")
    sys.exit(
        "\n".join(missed_targets(results) + ([f"{unchecked:g} writes were not checked"] if unchecked else []))
        or 0
    )


as_program(main)

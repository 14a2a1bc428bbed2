"""make accuracy"""

import argparse
import sys

from tests.accuracy.results import denial_table, missed_denial_targets, missed_targets, table
from tests.accuracy.runner import play, play_denials
from tests.sandbox.objects import CUSTOM_KINDS
from tests.sandbox.session import as_program, running

_FAMILIES = {
    "workloads": (600, "scales, creations and rollouts"),
    "budgets": (300, "budget cases"),
    "denials": (300, "writes under `mode: deny`"),
}


def _seeds():
    """By family."""
    parser = argparse.ArgumentParser(
        prog="make accuracy ARGS=...", description="Given any count, plays only the families that have one."
    )
    for name, (count, what) in _FAMILIES.items():
        parser.add_argument(f"--{name}", type=int, help=f"how many {what} ({count} in a full run)")
    parser.add_argument("--first-seed", type=int, default=0, help="with one case, replays that seed")
    counts = vars(parser.parse_args())
    first = counts.pop("first_seed")
    if all(count is None for count in counts.values()):
        counts = {name: count for name, (count, _) in _FAMILIES.items()}
    return {name: range(first, first + (count or 0)) for name, count in counts.items()}


def _unchecked(sandbox):
    count = sandbox.webhook.metric("shortfall_not_checked_total")
    return [f"{count:g} writes were not checked"] if count else []


def main():
    seeds, missed = _seeds(), []
    if seeds["workloads"] or seeds["budgets"]:
        with running(custom_kinds=CUSTOM_KINDS) as sandbox:
            results = play(sandbox, seeds["workloads"], seeds["budgets"])
            missed += missed_targets(results) + _unchecked(sandbox)
        print(f"Kubernetes {sandbox.version}\n\n{table(results)}\n", flush=True)
    if seeds["denials"]:
        with running(with_features=True) as sandbox:
            denials = play_denials(sandbox, seeds["denials"])
            missed += missed_denial_targets(denials) + _unchecked(sandbox)
        print(f"Kubernetes {sandbox.version}, mode: deny\n\n{denial_table(denials)}", flush=True)
    sys.exit("\n".join(missed) or 0)


as_program(main)

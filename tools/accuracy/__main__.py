"""make accuracy"""

import argparse
import sys

from tools.accuracy import audits, drain_results
from tools.accuracy.denial_results import denial_table, missed_denial_targets
from tools.accuracy.drains import ACTIONS
from tools.accuracy.releases import RECHECK
from tools.accuracy.results import missed_targets, table
from tools.accuracy.runner import play, play_audits, play_denials, play_drains
from tools.accuracy.workloads import FAMILIES, family_of
from tools.sandbox.objects import CUSTOM_KINDS
from tools.sandbox.session import Sandbox, as_program, running

_FAMILIES = {
    "workloads": (600, "scales, creations, rollouts and releases"),
    "budgets": (300, "budget cases"),
    "denials": (300, "writes under `mode: deny`"),
    "drains": (300, "drains"),
    "upgrades": (60, "upgrades"),
    "outages": (60, "outages"),
    "audits": (300, "audits of a cluster that may have been harmed"),
}


def _seeds() -> dict[str, list[int]]:
    """Returns the seeds to play, by option."""
    parser = argparse.ArgumentParser(
        prog="make accuracy ARGS=...", description="Given any count, plays only the families that have one."
    )
    for name, (count, what) in _FAMILIES.items():
        parser.add_argument(f"--{name}", type=int, help=f"how many {what} ({count} in a full run)")
    parser.add_argument("--first-seed", type=int, default=0, help="with one case, replays that seed")
    parser.add_argument(
        "--family", choices=FAMILIES, help="of the workloads' seeds, plays only this family's"
    )
    counts = vars(parser.parse_args())
    first, family = counts.pop("first_seed"), counts.pop("family")
    if all(count is None for count in counts.values()):
        counts = {name: count for name, (count, _) in _FAMILIES.items()}
    seeds = {name: list(range(first, first + (count or 0))) for name, count in counts.items()}
    seeds["workloads"] = [seed for seed in seeds["workloads"] if family in (None, family_of(seed))]
    return seeds


def _unchecked(sandbox: Sandbox) -> list[str]:
    count = sandbox.local.metric("shortfall_not_checked_total")
    logged = [line for line in sandbox.local.log.splitlines() if "not checked" in line]
    return [f"{count:g} writes were not checked:", *logged] if count else []


def main() -> None:
    seeds, missed = _seeds(), []
    if seeds["workloads"] or seeds["budgets"]:
        with running(f"--recheck={RECHECK}", custom_kinds=CUSTOM_KINDS) as sandbox:
            results = play(sandbox, seeds["workloads"], seeds["budgets"])
            missed += missed_targets(results) + _unchecked(sandbox)
        print(f"Kubernetes {sandbox.version}\n\n{table(results)}\n", flush=True)
    if seeds["denials"]:
        with running(with_features=True) as sandbox:
            denials = play_denials(sandbox, seeds["denials"])
            missed += missed_denial_targets(denials) + _unchecked(sandbox)
        print(f"Kubernetes {sandbox.version}, mode: deny\n\n{denial_table(denials)}", flush=True)
    if any(seeds[action] for action in ACTIONS):
        with running() as sandbox:
            forecasts = play_drains(sandbox, {action: seeds[action] for action in ACTIONS})
            missed += drain_results.missed_targets(forecasts) + _unchecked(sandbox)
        print(f"\nKubernetes {sandbox.version}\n\n{drain_results.table(forecasts)}", flush=True)
    if seeds["audits"]:
        with running() as sandbox:
            audited = play_audits(sandbox, seeds["audits"])
            missed += audits.missed_targets(audited) + _unchecked(sandbox)
        print(f"\nKubernetes {sandbox.version}\n\n{audits.table(audited)}", flush=True)
    sys.exit("\n".join(missed) or 0)


as_program(main)

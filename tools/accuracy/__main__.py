"""make accuracy"""

import argparse
import os
import sys
from pathlib import Path

from tools.accuracy.gate import read_baseline, write_baseline
from tools.accuracy.suites import SUITES, judge
from tools.accuracy.workloads import FAMILIES, family_of
from tools.sandbox.install import NEWEST
from tools.sandbox.session import as_program

_FAMILIES = {
    "workloads": (600, "scales, creations, rollouts and releases"),
    "budgets": (300, "budget cases"),
    "denials": (300, "writes under `mode: deny`"),
    "drains": (300, "drains"),
    "upgrades": (60, "upgrades"),
    "cloud-upgrades": (60, "upgrades as EKS, GKE or AKS does them"),
    "outages": (60, "outages"),
    "untidy-drains": (300, "drains of untidy clusters"),
    "untidy-outages": (60, "outages of untidy clusters"),
    "fixed-drains": (250, "drains by kubectl after `apply.sh`"),
    "own-drains": (200, "drains by `shortfall drain`, each beside one by kubectl"),
    "sizes": (120, "pools, on the count of nodes that `size` gives"),
    "audits": (300, "audits of a cluster that may have been harmed"),
    "karpenter-scales": (150, "scales under Karpenter"),
    "karpenter-drains": (40, "drains under Karpenter"),
    "argo-rollouts": (160, "scales and updates under Argo Rollouts"),
    "cluster-autoscaler-scales": (36, "recorded scales under cluster-autoscaler"),
}


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="make accuracy ARGS=...", description="Given any count, plays only the families that have one."
    )
    for name, (count, what) in _FAMILIES.items():
        parser.add_argument(
            f"--{name}", dest=name, metavar="N", type=int, help=f"how many {what} ({count} in a full run)"
        )
    parser.add_argument("--first-seed", type=int, default=0, help="with one case, replays that seed")
    parser.add_argument(
        "--family", choices=FAMILIES, help="of the workloads' seeds, plays only this family's"
    )
    parser.add_argument(
        "--write-baseline", action="store_true", help="stores this run's shares as the baseline"
    )
    parser.add_argument(
        "--record", type=Path, metavar="FILE", help="saves Karpenter's cases for the unit tests"
    )
    return parser.parse_args()


def _seeds(options: argparse.Namespace) -> dict[str, list[int]]:
    """Returns the seeds to play, by family."""
    counts, first, family = (
        {name: getattr(options, name) for name in _FAMILIES},
        options.first_seed,
        options.family,
    )
    if all(count is None for count in counts.values()):
        counts = {name: count for name, (count, _) in _FAMILIES.items()}
    seeds = {name: list(range(first, first + (count or 0))) for name, count in counts.items()}
    seeds["workloads"] = [seed for seed in seeds["workloads"] if family in (None, family_of(seed))]
    return seeds


def main() -> None:
    os.environ["KUBERNETES_VERSION"] = os.environ.get("KUBERNETES_VERSION") or NEWEST
    options, baseline, missed, failed = _options(), read_baseline(), [], []
    seeds = _seeds(options)
    for suite in SUITES:
        if chosen := {family: seeds[family] for family in suite.families if seeds[family]}:
            score, failures = judge(suite, chosen, baseline, options.record)
            missed += score.missed_targets
            failed += failures
            if options.write_baseline:
                write_baseline(score.shares)
    for line in missed:
        print(f"Missed: {line}", flush=True)
    sys.exit("\n".join(f"Failed: {line}" for line in failed) or 0)


as_program(main)

"""Every check, and running them all."""

from collections.abc import Callable, Iterable
from importlib import import_module
from typing import NamedTuple, Protocol

from webhook.checks import progress_stalled
from webhook.checks.context import Context
from webhook.checks.finding import About, Finding


class Check(Protocol):
    ID: str
    ABOUT: About

    @property
    def run(self) -> Callable[[Context], Iterable[Finding]]: ...


# The worst first: findings are shown in this order.
_MODULES = (
    "replicas_unavailable",
    "rollout_split",
    "pods_rejected",
    "quota_exceeded",
    "unschedulable",
    "rollout_blocked",
    "scale_down_risk",
    "scale_overridden",
    "pdb_overlap",
    "pdb_unsupported_owner",
    "pdb_blocks_eviction",
    "pdb_unhealthy_pods",
    "pdb_selects_nothing",
)
CHECKS: list[Check] = [import_module(f"webhook.checks.{name}") for name in _MODULES]


EXPLAINED = {progress_stalled.ID: progress_stalled.ABOUT} | {check.ID: check.ABOUT for check in CHECKS}


class Report(NamedTuple):
    findings: list[Finding]
    # By id, the checks that could not finish.
    failures: dict[str, Exception]


def run_checks(
    context: Context,
    expired: Callable[[], bool] = lambda: False,
    wanted: Callable[[str], bool] = lambda _: True,
) -> Report:
    """One check's failure, be it missing data or a bug, does not cost the others' findings."""
    report = Report([], {})
    for check in (check for check in CHECKS if wanted(check.ID)):
        if expired():
            report.failures[check.ID] = TimeoutError("the request's time ran out")
            continue
        try:
            report.findings.extend(check.run(context))
        except Exception as error:
            report.failures[check.ID] = error
    report.findings.sort(key=lambda finding: finding.secondary)
    return report

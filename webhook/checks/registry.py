"""Every check, and running them all."""

from collections.abc import Callable, Iterable
from importlib import import_module
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from webhook.checks import progress_stalled
from webhook.checks.certainty import doubt_about
from webhook.checks.context import Context
from webhook.checks.finding import About, Finding
from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.index import Unreadable
from webhook.model.limits import TooLarge, require_within_limits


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
    wanted: Callable[[str], bool] = lambda _: True,
    assess: Callable[[str], bool] = lambda _: True,
) -> Report:
    """Returns the findings of the wanted checks. One check's failure, even a bug, does not cost the others'.

    Certainty takes a second forecast, so only the findings of checks that `assess` picks can have it.
    """
    report, checks = Report([], {}), [check for check in CHECKS if wanted(check.ID)]
    try:
        require_within_limits(context.change.new)
    except TooLarge as error:
        return Report([], {check.ID: error for check in checks})
    for check in checks:
        try:
            checkpoint()
            for finding in check.run(context):
                report.findings.append(replace(finding, subject="" if finding.about else context.title))
        except Exception as error:
            report.failures[check.ID] = error
    findings = [assessed(f, context) if assess(f.check) else f for f in report.findings]
    return Report(sorted(findings, key=lambda finding: finding.secondary), report.failures)


def assessed(finding: Finding, context: Context) -> Finding:
    """Returns the finding with its doubt. Whatever goes wrong here costs only its certainty."""
    try:
        return replace(finding, doubt=doubt_about(finding, context))
    except (Unreadable, TimeoutError) as error:
        return replace(finding, doubt=str(error))
    except Exception as error:
        return replace(finding, doubt=f"its assessment failed with {error!r}")

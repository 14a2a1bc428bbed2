"""Every check."""

from collections.abc import Callable
from importlib import import_module

from webhook.checks.base.check import Check, ScenarioCheck
from webhook.model.pod_status import Reason
from webhook.model.wire import Record

# The worst first: findings are shown in this order.
_MODULES = (
    "drain_blocked",
    "pods_stranded",
    "service_interrupted",
    "progress_stalled",
    "replicas_unavailable",
    "pods_terminating",
    "disruption_blocked",
    "stand_in_left",
    "rollout_split",
    "pods_rejected",
    "quota_exceeded",
    "unschedulable",
    "volume_conflict",
    "rollout_blocked",
    "pods_irreplaceable",
    "scale_down_risk",
    "scale_overridden",
    "hpa_ineffective",
    "hpa_unreachable",
    "pdb_overlap",
    "pdb_unsupported_owner",
    "pdb_blocks_eviction",
    "pdb_unhealthy_pods",
    "pdb_selects_nothing",
    "pdb_protects_nothing",
)
CHECKS: list[Check] = [check for name in _MODULES for check in import_module(f"webhook.checks.{name}").CHECKS]
BY_ID = {check.id: check for check in CHECKS}
DOCS = {check.id: check.doc for check in CHECKS}
RANKS = {check: rank for rank, check in enumerate(BY_ID)}


def ids_where(condition: Callable[[Check], object]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(check.id for check in CHECKS if condition(check)))


def reading_any(*kinds: type[Record]) -> tuple[str, ...]:
    """Returns the ids of the checks that see less of an object without one of these kinds."""
    return ids_where(
        lambda check: not (isinstance(check, ScenarioCheck) or set(kinds).isdisjoint(check.reads))
    )


def explaining(reason: Reason) -> str:
    """Returns the id under which a diagnosis is reported: that of the check which claims the fewest reasons."""
    return min(
        (check for check in CHECKS if reason in check.explains), key=lambda check: len(check.explains)
    ).id


def fault_of(check: str) -> str:
    return BY_ID[check].fault or check if check in BY_ID else check


SCENARIO_CHECKS = [check for check in CHECKS if isinstance(check, ScenarioCheck)]

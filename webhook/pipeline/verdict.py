"""What becomes of a finding: silence, a record, a wait, a warning or a refusal."""

from collections.abc import Iterable
from enum import StrEnum
from fnmatch import fnmatchcase
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from webhook.checks.base.budget_faults import operator_behind
from webhook.checks.base.change import Change, Writer
from webhook.checks.base.check import LIMITS
from webhook.checks.base.finding import Audience, Finding, Hold, Impact
from webhook.checks.base.target import Target
from webhook.cluster.view import ClusterView, Unreadable
from webhook.forecast.budgets.owners import UnknownOwner
from webhook.forecast.causes import Basis
from webhook.model.budget import PodDisruptionBudget
from webhook.model.labelled import Labelled
from webhook.model.workloads.scalable import Workload
from webhook.model.workloads.unscaled import UnscaledWorkload
from webhook.policy.schema import Policy
from webhook.policy.scope import Rule, Scope


class Verdict(StrEnum):
    SILENT = "silent"
    AUDIT = "audit"
    HOLD = "hold"
    WARN = "warn"
    DENY = "deny"


class Ruling(NamedTuple):
    finding: Finding
    # The object that the finding is on.
    record: Labelled
    rule: Rule
    verdict: Verdict
    # What a denial becomes if the finding is not certain after all.
    fallback: Verdict
    # The write that is told of it; None for a finding that merely stands.
    change: Change | None = None

    def doubted(self, doubt: str) -> "Ruling":
        return self._replace(
            finding=replace(self.finding, doubt=self.finding.doubt or doubt), verdict=self.fallback
        )


def is_exempt(writer: Writer, policy: Policy, scope: Scope | None = None) -> bool:
    """Returns whether the writer is exempt everywhere, or by an override in that scope."""
    return any(
        any(fnmatchcase(writer.user, glob) for glob in exempt.users)
        or any(fnmatchcase(group, glob) for group in writer.groups for glob in exempt.groups)
        for exempt in (policy.exempt, *(scope.exemptions if scope else ()))
    )


def names_release_tool(names: Iterable[str], policy: Policy) -> bool:
    return any(fnmatchcase(name, glob) for name in names if name for glob in policy.release_managers)


def rule_on(finding: Finding, target: Target, change: Change | None, scope: Scope) -> Ruling:
    """Returns what becomes of a finding. It is the only place that decides that, for the webhook and the CLI alike.

    `scope` is that of the written object, or of the target where there is no write.
    """
    rule, by_members = scope.rule(finding.check), _ignored_by_members(finding, target)
    # A write is refused for what its own author can see: the annotation on another object does not lift that.
    ignored = _is_ignored(finding, target, scope) or (by_members and change is None)
    operator = operator_behind(target, scope.assumptions(target.now))
    # An operator may block evictions on purpose. A drain that it will hold up is a fault all the same.
    in_audit = finding.audience is Audience.AUDITOR
    will_open = operator and operator.opens and finding.impact is not Impact.BLOCKS
    on_purpose = operator and (will_open or (in_audit and not operator.is_fault))
    held = (
        change is not None
        and scope.holds
        and (
            finding.hold is Hold.ALWAYS
            or (finding.hold is Hold.FOR_RELEASE_TOOLS and change.writer.is_release_tool)
        )
    )
    if rule.mode == "disabled" or ignored or by_members:
        fallback = Verdict.SILENT
    elif held:
        fallback = Verdict.HOLD
    elif rule.mode == "audit" or finding.note or on_purpose:
        fallback = Verdict.AUDIT
    else:
        fallback = Verdict.WARN
    enforced = rule.mode == "deny" and scope.complete and not held and not (ignored and scope.allow_ignore)
    # An upgrade must not start to refuse writes, so a limit that is newly modelled denies only by name.
    enforced &= Basis.NEWER_LIMIT not in finding.cause.basis or finding.check in scope.by_check
    verdict = Verdict.DENY if enforced and not operator and may_deny(finding, target, change) else fallback
    return Ruling(finding, target.record, rule, verdict, fallback, change)


def may_deny(finding: Finding, target: Target, change: Change | None) -> bool:
    """Returns whether the finding may refuse the change, or without a change, the target's creation."""
    if not (finding.certain and finding.worse) or finding.note or target.record.owner:
        return False
    # Its pods may be meant for nodes, or a quota, that come later.
    if isinstance(target.record, UnscaledWorkload):
        return False
    try:
        return change is None or _may_refuse(change, target)
    except (Unreadable, TimeoutError):
        return False


def _may_refuse(change: Change, target: Target) -> bool:
    new, old, writer, cluster = change.new, change.stored, change.writer, target.cluster
    if (
        new.owner
        or writer.is_kubernetes
        or isinstance(new, LIMITS)
        # We cannot tell its rollback from any other change.
        or (isinstance(new, Workload) and new.is_custom)
        or (isinstance(target.record, Workload) and target.record is not new)
    ):
        return False
    if not (isinstance(new, Workload) and old):
        return True
    # A refused autoscaler never tries a smaller step.
    if new.replicas < old.replicas or (
        change.through_scale and writer.is_machine and cluster.autoscaler_of(new)
    ):
        return False
    if restores_revision(new, old, cluster):
        return False
    if new.replicas > old.replicas and not change.new_template:
        # More replicas never leave a budget worse off, and a service at zero must be able to come back.
        return target.record is new
    # Any other change to a workload that is already in trouble may be its repair.
    pods = cluster.active_pods(old.uid)
    return len(pods) == old.replicas and all(pod.ready for pod in pods) and not old.failure


def restores_revision(new: Workload, old: Workload, cluster: ClusterView) -> bool:
    """Returns whether the write rolls a Deployment back, or resumes one that was rolled back in a pause."""
    sets = sorted(cluster.revisions(old.uid), key=lambda replica_set: replica_set.revision or 0)
    if old.has_template(new.template):
        sets = sets[:-1] if old.paused and not new.paused else []
    return any(new.has_template(replica_set.template) for replica_set in sets)


def _is_ignored(finding: Finding, target: Target, scope: Scope) -> bool:
    """Returns whether the scope's object, its namespace or the finding's objects ignore the check."""
    if finding.check in scope.ignored or finding.target is None:
        return finding.check in scope.ignored
    stored = target.cluster.seen(type(target.record), target.record.namespace)
    heeding = (
        name for name in finding.names if name not in stored or finding.check not in stored[name].ignored
    )
    # Two budgets that do not ignore their overlap still have one.
    return len(list(islice(heeding, 2))) < min(2, len(finding.names))


def _ignored_by_members(finding: Finding, target: Target) -> bool:
    """Returns whether every workload under a budget ignores the check."""
    if finding.target is None or not isinstance(target.record, PodDisruptionBudget):
        return False
    try:
        return finding.check in target.selection.ignored_by_all
    except (Unreadable, UnknownOwner, TimeoutError):
        return False

"""What becomes of a finding: silence, a record, a wait, a warning or a refusal."""

from collections.abc import Sequence
from enum import StrEnum
from fnmatch import fnmatchcase

from webhook.checks import pdb_blocks_eviction, pdb_unsupported_owner
from webhook.checks.change import Change, Writer
from webhook.checks.finding import NOT_CHECKED, Cure, Finding
from webhook.cluster.index import Cluster
from webhook.model.budget import Budget
from webhook.model.workloads import Workload
from webhook.policy.schema import Policy
from webhook.policy.scope import Scope


class Verdict(StrEnum):
    SILENT = "silent"
    AUDIT = "audit"
    HOLD = "hold"
    WARN = "warn"
    DENY = "deny"


def is_exempt(writer: Writer, policy: Policy) -> bool:
    return any(fnmatchcase(writer.user, glob) for glob in policy.exempt.users) or any(
        fnmatchcase(group, glob) for group in writer.groups for glob in policy.exempt.groups
    )


def verdict_on(
    finding: Finding, change: Change, policy: Policy, scope: Scope, *, deniable: bool, ignored: bool
) -> Verdict:
    mode = scope.rule(finding.check).mode
    if mode == "disabled":
        return Verdict.SILENT
    held = bool(policy.release_managers) and (
        finding.cure is Cure.LIKELY_OBJECT
        or (finding.cure is Cure.NEXT_OBJECT and change.writer.manager in policy.release_managers)
    )
    if mode == "deny" and deniable and scope.complete and not held and not (ignored and scope.allow_ignore):
        return Verdict.DENY
    if ignored:
        return Verdict.SILENT
    if held:
        return Verdict.HOLD
    return Verdict.AUDIT if mode == "audit" else Verdict.WARN


def is_ignored(finding: Finding, change: Change, scope: Scope, cluster: Cluster) -> bool:
    """By an annotation on the written object, on its namespace, or on a budget that the finding is about."""
    budgets = (
        cluster.named(Budget, change.new.namespace)
        if finding.about and Budget not in cluster.unreadable
        else {}
    )
    others = set(finding.about.split("/")) - ({change.new.name} if isinstance(change.new, Budget) else set())
    return finding.check in scope.ignored or any(
        finding.check in budgets[n].ignored for n in others & budgets.keys()
    )


def may_deny(finding: Finding, change: Change, before: Sequence[Finding], cluster: Cluster) -> bool:
    """Only a certain finding that this change makes worse. `before` is what stood on a budget that is edited."""
    new, old, writer = change.new, change.old, change.writer
    if finding.check == NOT_CHECKED or not finding.cause.certain or new.owner or writer.is_kubernetes:
        return False
    if not (isinstance(new, Workload) and isinstance(old, Workload)):
        return not any(earlier.check == NOT_CHECKED or _same_fault(earlier, finding) for earlier in before)
    # A refused autoscaler never tries a smaller step.
    if new.replicas < old.replicas or (
        change.through_scale and writer.is_machine and cluster.autoscaler_of(new)
    ):
        return False
    if new.replicas > old.replicas and new.template.digest == old.template.digest:
        # More replicas never leave a budget worse off, and a service at zero must be able to come back.
        return not finding.about
    # Any other change to a workload that is already in trouble may be its repair.
    pods = cluster.active_pods(old.uid)
    return len(pods) == old.replicas and all(pod.ready for pod in pods) and not old.failure


def _same_fault(one: Finding, other: Finding) -> bool:
    """Both of these leave a budget allowing no eviction."""
    alike = one.check == other.check or {one.check, other.check} == {
        pdb_blocks_eviction.ID,
        pdb_unsupported_owner.ID,
    }
    return alike and one.about == other.about

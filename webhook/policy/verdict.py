"""What becomes of a finding: silence, a record, a wait, a warning or a refusal."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from fnmatch import fnmatchcase

from webhook.checks import pdb_blocks_eviction, pdb_unsupported_owner
from webhook.checks.change import Change, Writer
from webhook.checks.finding import NOT_CHECKED, Cure, Finding
from webhook.cluster.index import Cluster
from webhook.model.budget import Budget
from webhook.model.workloads import Deployment, Workload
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


def names_release_tool(names: Iterable[str], policy: Policy) -> bool:
    return any(fnmatchcase(name, glob) for name in names if name for glob in policy.release_managers)


def verdict_on(
    finding: Finding, change: Change, policy: Policy, scope: Scope, *, deniable: bool, ignored: bool
) -> Verdict:
    mode = scope.rule(finding.check).mode
    if mode == "disabled":
        return Verdict.SILENT
    held = bool(policy.release_managers) and (
        finding.cure is Cure.LIKELY_OBJECT
        or (finding.cure is Cure.NEXT_OBJECT and change.writer.is_release_tool)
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
    names = finding.budgets
    others = names - ({change.new.name} if isinstance(change.new, Budget) else set())
    ignoring = sum(finding.check in budgets[name].ignored for name in others if name in budgets)
    # Two budgets that do not ignore their overlap still have one.
    return finding.check in scope.ignored or (ignoring > 0 and len(names) - ignoring < 2)


def restores_revision(change: Change, cluster: Cluster) -> bool:
    """Returns whether the write rolls a Deployment back, or resumes one that was rolled back in a pause."""
    new, old = change.new, change.old
    if not (isinstance(new, Deployment) and isinstance(old, Deployment)):
        return False
    sets = sorted(cluster.revisions(old.uid), key=lambda replica_set: replica_set.revision or 0)
    if new.template.digest == old.template.digest:
        sets = sets[:-1] if old.paused and not new.paused else []
    return any(replica_set.template.digest == new.template.digest for replica_set in sets)


def may_deny(finding: Finding, change: Change, before: Sequence[Finding], cluster: Cluster) -> bool:
    """Only a certain finding that this change makes worse. `before` is what stood on a budget that is edited."""
    new, old, writer = change.new, change.old, change.writer
    if not finding.certain or new.owner or writer.is_kubernetes or restores_revision(change, cluster):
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
    return alike and one.budgets >= other.budgets

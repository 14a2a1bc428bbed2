"""An HPA or the owning controller will undo the change."""

from collections.abc import Iterator

from msgspec.structs import replace

from webhook.checks.base.change import Change
from webhook.checks.base.check import ChangeCheck, CheckDoc, StateCheck
from webhook.checks.base.finding import Audience, Finding, Hold
from webhook.checks.base.target import Target
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.fixes import Edit, Fix, either
from webhook.model.autoscalers import HorizontalPodAutoscaler
from webhook.model.provenance import is_custom
from webhook.model.workloads.replica_set import ReplicaSet
from webhook.model.workloads.scalable import Workload

_DOC = CheckDoc(
    "An HPA or the owner will undo the count",
    "A HorizontalPodAutoscaler, or the controller that owns the workload, sets the count itself. It does not "
    "fire for a count that was left out, nor for a service account's write to the `/scale` of an HPA's "
    "target.",
    "Change the autoscaler's range, or the owner.",
)

_DEPLOYMENT_CONTROLLER = (
    "system:serviceaccount:kube-system:deployment-controller",
    "system:kube-controller-manager",
)


def _by_autoscaler(target: Target) -> Iterator[Finding]:
    autoscaler = target.cluster.autoscaler_of(target.workload)
    if autoscaler is None:
        return
    replicas, (low, high) = target.workload.replicas, autoscaler.range_fields
    settled = autoscaler.settle(replicas)
    if settled != replicas:
        field = high if replicas > settled else low
        fix = Fix(f"set its {field} to {replicas}", (Edit.of(autoscaler, **{field: replicas}),))
        cause = Cause.of(f"{autoscaler} has {field}: {settled}", either(fix), Basis.OTHER_CONTROLLER)
        yield Finding(
            outcome=f"replicas will go to {settled}", cause=cause, magnitude=abs(replicas - settled)
        )
    elif replicas and autoscaler.measuring and autoscaler.minimum < autoscaler.maximum:
        fact = f"{autoscaler} sets it from its metrics"
        cause = Cause(fact, f"change its {low} or {high} instead", Basis.OTHER_CONTROLLER)
        # That is what an HPA is for, so it is news only to someone who has just set the count.
        yield Finding(outcome="this count will not hold", cause=cause, audience=Audience.WRITER)


def _on_write(finding: Finding, change: Change, target: Target) -> Finding | None:
    if target.record is not change.new or change.count_stated is False:
        return None
    if change.stored:
        # A machine that writes /scale is the autoscaler itself, or one that drives it, such as KEDA.
        told = change.added and not (change.through_scale and change.writer.is_machine)
    else:
        told = finding.audience is Audience.EVERYONE and (
            change.count_stated or target.workload.replicas != 1
        )
    return replace(finding, hold=Hold.FOR_RELEASE_TOOLS) if told else None


def _by_owner(change: Change, target: Target) -> Iterator[Finding]:
    workload, stored, owner = target.workload, change.stored, target.record.owner
    if owner is None or stored is None or workload.deleting or stored.replicas == workload.replicas:
        return
    if workload.revision_of and not is_custom(owner):
        # During a rollout, resizing a set by hand is a way to move it along, and is not simply undone.
        others = (other for other in target.cluster.revisions(owner.uid) if other.uid != workload.uid)
        undone = bool(stored.replicas) + sum(bool(other.replicas) for other in others) <= 1
        basis = Basis.SPECS if undone and change.writer.user not in _DEPLOYMENT_CONTROLLER else None
    else:
        basis = (
            None
            if change.writer.is_machine or target.cluster.autoscaler_of(workload)
            else Basis.OTHER_CONTROLLER
        )
    if basis:
        fact = f'{owner.kind} "{owner.name}" controls this {workload.kind}'
        yield Finding(
            outcome=f"replicas {'will' if basis is Basis.SPECS else 'are likely to'} go back to {stored.replicas}",
            cause=Cause(fact, f"change the count on the {owner.kind} instead", basis),
        )


CHECKS = [
    StateCheck(
        id="scale-overridden",
        doc=_DOC,
        denied_by_mode=True,
        applies_to=Workload,
        reads=(HorizontalPodAutoscaler,),
        run=_by_autoscaler,
        on_write=_on_write,
    ),
    ChangeCheck(
        id="scale-overridden",
        doc=_DOC,
        denied_by_mode=True,
        applies_to=Workload,
        reads=(ReplicaSet,),
        run=_by_owner,
    ),
]

"""An HPA or the owning controller will undo the change."""

from collections.abc import Iterator

from webhook.checks.context import Context
from webhook.checks.finding import About, Cure, Finding
from webhook.forecast.causes import Basis, Cause
from webhook.model.autoscalers import Autoscaler
from webhook.model.workloads import Workload, owned_by_deployment

ID = "scale-overridden"
ABOUT = About(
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


def run(context: Context) -> Iterator[Finding]:
    change, stored = context.change, context.stored
    workload, writer = change.new, change.writer
    if (
        not isinstance(workload, Workload)
        or workload.deleting
        or (stored and stored.replicas == workload.replicas)
    ):
        return
    if owned_by_deployment(workload):
        if stored and writer.user not in _DEPLOYMENT_CONTROLLER and _only_active(workload, context):
            yield _by_owner(workload, stored, Basis.SPECS)
    elif autoscaler := context.cluster.autoscaler_of(workload):
        # A machine that writes /scale is the autoscaler itself, or one that drives it, such as KEDA.
        its_own = change.through_scale and writer.is_machine
        left_out = change.count_stated is False or (
            not stored and change.count_stated is None and workload.replicas == 1
        )
        if not (its_own or left_out):
            yield from _by_autoscaler(workload, autoscaler, created=stored is None)
    elif workload.owner and stored and not writer.is_machine:
        yield _by_owner(workload, stored, Basis.OTHER_CONTROLLER)


def _only_active(replica_set: Workload, context: Context) -> bool:
    """During a rollout, resizing a set by hand is a way to move it along, and is not simply undone."""
    assert replica_set.owner
    active = {other.uid for other in context.cluster.revisions(replica_set.owner.uid) if other.replicas}
    return len(active) <= 1


def _by_owner(workload: Workload, stored: Workload, basis: Basis) -> Finding:
    assert workload.owner
    fact = f'{workload.owner.kind} "{workload.owner.name}" controls this {workload.kind}'
    return Finding(
        check=ID,
        outcome=f"replicas {'will' if basis is Basis.SPECS else 'are likely to'} go back to {stored.replicas}",
        cause=Cause(fact, f"change the count on the {workload.owner.kind} instead", basis),
    )


def _by_autoscaler(workload: Workload, autoscaler: Autoscaler, *, created: bool) -> Iterator[Finding]:
    replicas, (low, high) = workload.replicas, autoscaler.range_fields
    settled = autoscaler.settle(replicas)
    if settled != replicas:
        field = high if replicas > settled else low
        outcome = f"replicas will go to {settled}"
        cause = Cause(
            f"{autoscaler} has {field}: {settled}", f"set its {field} to {replicas}", Basis.OTHER_CONTROLLER
        )
    elif replicas and autoscaler.measuring and autoscaler.minimum < autoscaler.maximum and not created:
        outcome = "this count will not hold"
        cause = Cause(
            f"{autoscaler} sets it from its metrics",
            f"change its {low} or {high} instead",
            Basis.OTHER_CONTROLLER,
        )
    else:
        return
    yield Finding(check=ID, outcome=outcome, cause=cause, cure=Cure.NEXT_OBJECT)

"""A scale during a rollout or a pause is shared with a failing revision, or runs the old template."""

from collections.abc import Iterator

from webhook.checks.base.change import Change
from webhook.checks.base.check import ChangeCheck, CheckDoc
from webhook.checks.base.finding import Finding
from webhook.checks.base.target import Target
from webhook.forecast.causes import Basis, Cause, Stage
from webhook.forecast.controllers.deployment import resumption, way_back
from webhook.forecast.controllers.plan import RevisionForecast
from webhook.forecast.wording import counted, listed
from webhook.model.pod import Pod
from webhook.model.workloads.replica_set import ReplicaSet
from webhook.model.workloads.scalable import Workload

_DOC = CheckDoc(
    "A scale is shared with a failing or old revision",
    "The Deployment controller shares a scale among all active revisions, whatever their health. This fires "
    "when one of them is failing, or when a paused Deployment would run its old template, and gives each "
    "revision's size once the controller is at rest. It does not fire for a write that changes both count and "
    "template. It also fires for an Argo Rollout's canary that has `spec.paused`, which ignores a scale.",
    "Undo the rollout, or resume it.",
)


def _run(change: Change, target: Target) -> Iterator[Finding]:
    deployment = target.workload
    if not (deployment.has_replica_sets and change.added and deployment.replicas) or change.new_template:
        return
    if deployment.ignores_count and (pods := len(target.state.pods)) != deployment.replicas:
        cause = Cause("a paused canary ignores its count", resumption(deployment), Basis.OTHER_CONTROLLER)
        yield Finding(outcome=f"it stays at {counted(pods, 'pod')}", cause=cause)
    portions = [portion for portion in target.split or () if portion.size or portion.replica_set.replicas]
    failures = [portion.failure for portion in portions if portion.failure and portion.size]
    outdated = sum(portion.size for portion in portions if not portion.current)
    if not (failures or outdated):
        return
    wanted, shares = deployment.replicas, listed(map(_share, portions), 4)
    if not failures:
        outcome = f"the Deployment is paused, so {outdated} replicas run an old template"
        yield Finding(outcome=outcome, cause=Cause(shares, resumption(deployment), Basis.INTENT))
        return
    stops = [ceiling.count for ceiling in target.forecast.ceilings if ceiling.stage is not Stage.PREEMPTION]
    serving = min([sum(portion.size for portion in portions if not portion.failure), *stops])
    yield Finding(
        outcome=f"only {serving} of {wanted} replicas will serve"
        if serving < wanted
        else "the scale is shared with a failing revision",
        cause=Cause(f"{shares}, as {failures[-1].fact}", way_back(portions, deployment), Basis.HEALTH),
    )


def _share(portion: RevisionForecast) -> str:
    return (
        f"{'failing ' if portion.failure else ''}revision {portion.replica_set.revision} gets {portion.size}"
    )


CHECKS = [
    ChangeCheck(
        id="rollout-split",
        doc=_DOC,
        denied_by_mode=True,
        applies_to=Workload,
        reads=(Pod, ReplicaSet),
        run=_run,
    ),
]

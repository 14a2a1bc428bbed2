"""A scale during a rollout or a pause is shared with a failing revision, or runs the old template."""

from collections.abc import Iterator

from webhook.checks.context import Context
from webhook.checks.finding import About, Finding
from webhook.forecast.causes import Basis, Cause, Stage, listed
from webhook.forecast.split import Portion
from webhook.model.workloads import Deployment

ID = "rollout-split"
ABOUT = About(
    "A scale is shared with a failing or old revision",
    "The Deployment controller shares a scale among all active revisions, whatever their health. This fires "
    "when one of them is failing, or when a paused Deployment would run its old template, and gives each "
    "revision's size once the controller is at rest. It does not fire for a write that changes both count and "
    "template.",
    "Undo the rollout, or resume it.",
)


def run(context: Context) -> Iterator[Finding]:
    deployment = context.workload
    if (
        not isinstance(deployment, Deployment)
        or not (context.added and deployment.replicas)
        or context.new_template
    ):
        return
    portions = [portion for portion in context.split or () if portion.size or portion.replica_set.replicas]
    failures = [portion.failure for portion in portions if portion.failure and portion.size]
    outdated = sum(portion.size for portion in portions if not portion.current)
    if not (failures or outdated):
        return
    wanted, shares = deployment.replicas, listed(map(_share, portions), 4)
    if not failures:
        outcome = f"the Deployment is paused, so {outdated} replicas run an old template"
        yield Finding(
            check=ID, outcome=outcome, cause=Cause(shares, "run kubectl rollout resume", Basis.INTENT)
        )
        return
    stops = [ceiling.count for ceiling in context.outlook.ceilings if ceiling.stage is not Stage.PREEMPTION]
    serving = min([sum(portion.size for portion in portions if not portion.failure), *stops])
    yield Finding(
        check=ID,
        outcome=f"only {serving} of {wanted} replicas will serve"
        if serving < wanted
        else "the scale is shared with a failing revision",
        cause=Cause(f"{shares}, as {failures[-1].fact}", way_back(portions, deployment), Basis.HEALTH),
    )


def way_back(portions: list[Portion], deployment: Deployment) -> str:
    working = [p.replica_set.revision for p in portions if p.revision.pods and not p.failure]
    undo = f"run kubectl rollout undo --to-revision={working[-1]}" if working else "mend the template"
    return f"resume it, then {undo}" if deployment.paused else undo


def _share(portion: Portion) -> str:
    return (
        f"{'failing ' if portion.failure else ''}revision {portion.replica_set.revision} gets {portion.size}"
    )

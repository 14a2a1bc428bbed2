"""A Deployment's plan, and where it puts its replicas when it is paused or its rollout is failing."""

from functools import cached_property

from webhook.forecast.controllers.plan import ControllerPlan, Pace, RevisionForecast
from webhook.forecast.controllers.proportions import Controller, ReplicaSetSize
from webhook.forecast.controllers.replica_set import Victims, victims_among
from webhook.forecast.wording import kubectl
from webhook.model.pod import Pod
from webhook.model.pod_health import revision_failure
from webhook.model.workloads.scalable import Workload


class DeploymentPlan(ControllerPlan):
    @cached_property
    def leaving(self) -> list[Pod]:
        state = self.state
        if not self.is_stuck:
            return state.old_pods + state.current.pods[self.workload.replicas :]
        sized = [(revision.pods, revision.replica_set) for revision in state.revisions]
        return [pod for pods, owner in sized if owner for pod in pods[owner.replicas :]]

    def victims(self, now: float) -> list[Victims]:
        if (split := self.split(now)) is None:
            return super().victims(now)
        sizes = [(each.revision.pods, each.size, each.lowest) for each in split if each.revision.pods]
        return victims_among(sizes, self.state, now)

    def split(self, now: float) -> list[RevisionForecast] | None:
        state, deployment = self.state, self.workload
        sets = [(revision, s) for revision in state.revisions if (s := revision.replica_set)]
        sets.sort(key=lambda pair: (pair[1].created, pair[1].name))
        if state.current.replica_set and not any(s.replicas for r, s in sets if r is not state.current):
            return None
        if not (
            deployment.paused
            or (
                deployment.strategy.type == "RollingUpdate"
                and revision_failure(state.current.pods, deployment.deadline, now)
            )
        ):
            return None
        failures = [revision_failure(revision.pods, deployment.deadline, now) for revision, _ in sets]
        shares = [
            ReplicaSetSize(
                size=s.replicas,
                new=revision is state.current,
                sized_for=s.sized_for,
                sized_for_max=s.sized_for_max,
                can_serve=0 if failure else None,
            )
            for (revision, s), failure in zip(sets, failures, strict=True)
        ]
        if shares:
            controller = Controller(
                deployment.replicas, deployment.strategy, deployment.paused, deployment.status_replicas
            )
            controller.reconcile_until_stable(shares)
        portions = [
            RevisionForecast(
                revision,
                s,
                share.size,
                share.new,
                failure,
                share.size if share.lowest is None else share.lowest,
            )
            for (revision, s), share, failure in zip(sets, shares, failures, strict=True)
        ]
        return sorted(portions, key=lambda portion: portion.replica_set.revision or 0)


class SteppedPlan(DeploymentPlan):
    """A controller that sizes its sets by the step that it is at, and shares no scale in proportion."""

    @cached_property
    def pace(self) -> Pace:
        return Pace.NEVER if self.workload.awaits_promotion else super().pace

    @cached_property
    def replaced(self) -> list[Pod]:
        return [] if self.workload.awaits_promotion else super().replaced

    def split(self, now: float) -> None:
        return None


def way_back(portions: list[RevisionForecast], deployment: Workload) -> str:
    """Returns the remedy for a Deployment that has a failing revision."""
    working = [p.replica_set.revision for p in portions if p.revision.pods and not p.failure]
    undo = "fix the template"
    if working:
        name, revision = f"deploy/{deployment.name}", f"--to-revision={working[-1]}"
        undo = f"run {kubectl('rollout', 'undo', name, revision, namespace=deployment.namespace)}"
    return f"resume it, then {undo}" if deployment.paused else undo


def resumption(deployment: Workload) -> str:
    """Returns the remedy for a Deployment that is paused."""
    if deployment.is_custom:
        return "set its spec.paused to false"
    return (
        f"run {kubectl('rollout', 'resume', f'deployment/{deployment.name}', namespace=deployment.namespace)}"
    )

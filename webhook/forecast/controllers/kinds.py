"""The plan that goes with each kind of workload."""

from webhook.forecast.controllers.deployment import DeploymentPlan, SteppedPlan
from webhook.forecast.controllers.plan import ControllerPlan
from webhook.forecast.controllers.stateful_set import StatefulSetPlan
from webhook.model.workloads.state import WorkloadState


def plan_of(state: WorkloadState) -> ControllerPlan:
    if state.workload.has_replica_sets:
        return SteppedPlan(state) if state.workload.is_custom else DeploymentPlan(state)
    return StatefulSetPlan(state) if state.workload.has_ordinals else ControllerPlan(state)

"""A StatefulSet's plan, in which each pod's ordinal decides its fate."""

from collections.abc import Iterator
from functools import cached_property

from webhook.forecast.controllers.plan import ControllerPlan, Pace
from webhook.forecast.controllers.replica_set import Victims
from webhook.model.pod import Pod
from webhook.model.pod_health import persistent_problem
from webhook.model.pod_status import PodProblem
from webhook.model.workloads.scalable import ordinal_of
from webhook.model.workloads.state import WorkloadState


class StatefulSetPlan(ControllerPlan):
    @cached_property
    def replaced(self) -> list[Pod]:
        ordinals = self.workload.replaced_ordinals
        numbered = ((self.ordinal_of(pod.name), pod) for pod in self.state.old_pods)
        return [pod for ordinal, pod in numbered if ordinal is not None and ordinal in ordinals]

    @cached_property
    def condemned(self) -> list[Pod]:
        """Returns the pods whose ordinal it no longer has, the highest first."""
        numbered = {n: pod for pod in self.state.pods if (n := self.ordinal_of(pod.name)) is not None}
        ordinals = self.workload.ordinals
        return [numbered[n] for n in sorted(numbered, reverse=True) if n not in ordinals]

    @property
    def replaced_by_name(self) -> list[Pod]:
        return [] if self.pace >= Pace.BACKING_OFF else self.replaced

    @cached_property
    def leaving(self) -> list[Pod]:
        return [] if self.workload.ordered and self.is_stuck else self.condemned

    def missing_names(self, names: list[str]) -> Iterator[str]:
        taken = set(map(self.ordinal_of, names))
        return (
            f"{self.workload.name}-{ordinal}" for ordinal in self.workload.ordinals if ordinal not in taken
        )

    def ordinal_of(self, name: str) -> int | None:
        return ordinal_of(name, self.workload.name)

    def keeps_template(self, name: str, minor_version: int | None) -> bool:
        ordinal = self.ordinal_of(name)
        return ordinal is not None and self.workload.restores_old_template(ordinal, minor_version)

    def awaited(self, now: float) -> tuple[Pod, PodProblem] | None:
        """Under OrderedReady, that is the lowest pod that is broken, or has stopped being ready."""
        workload = self.workload
        if not workload.ordered:
            return None
        unready = []
        for pod in self.state.pods:
            lapsed = pod.problem if pod.problem and pod.problem.was_ready else None
            ordinal = self.ordinal_of(pod.name)
            if ordinal is not None and (problem := persistent_problem(pod, workload.deadline, now) or lapsed):
                unready.append((ordinal, pod, problem))
        unready.sort(key=lambda entry: entry[0])
        kept = [entry for entry in unready if entry[0] in workload.ordinals]
        # A surplus pod is deleted in spite of its health only when it is the lowest unready one.
        blockers = kept or (unready if len(unready) > 1 else [])
        return blockers[0][1:] if blockers else None

    def victims(self, now: float) -> list[Victims]:
        return self._surplus(self.state, now)

    def _surplus(self, state: WorkloadState, now: float) -> list[Victims]:
        going = self.condemned
        return [Victims(going, [], 0, dict.fromkeys(going, "the highest ordinals go first"))] if going else []

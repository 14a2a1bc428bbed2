"""What a controller is going to do with the pods of one workload."""

from collections.abc import Iterator
from enum import IntEnum, auto
from functools import cached_property

import msgspec
from msgspec.structs import replace

from webhook.forecast.controllers.replica_set import Victims, victims_among
from webhook.model.pod import Pod
from webhook.model.pod_health import is_failing
from webhook.model.pod_status import PodProblem, Reason
from webhook.model.workloads.replica_set import ReplicaSet
from webhook.model.workloads.state import Revision, WorkloadState


class Pace(IntEnum):
    """How soon a workload makes the pods that it lacks. Where room is short, the quicker one gets it."""

    AT_ONCE = auto()
    ONE_BY_ONE = auto()
    # It has been refused a pod, and tries again later.
    BACKING_OFF = auto()
    NEVER = auto()


class RevisionForecast(msgspec.Struct, frozen=True):
    revision: Revision
    replica_set: ReplicaSet
    size: int
    current: bool
    failure: PodProblem | None
    # Below `size` if the controller shrinks the set further, and then grows it again.
    lowest: int


class ControllerPlan:
    """The defaults describe a controller that makes its pods at once, and removes them as a ReplicaSet does."""

    def __init__(self, state: WorkloadState) -> None:
        self.state, self.workload = state, state.workload

    @cached_property
    def replaced(self) -> list[Pod]:
        """Returns the old pods that a rollout replaces."""
        waits = self.workload.paused or self.workload.strategy.type == "OnDelete"
        return [] if waits else self.state.old_pods

    @property
    def staying(self) -> list[Pod]:
        """Returns the pods that no rollout replaces."""
        replaced = set(self.replaced)
        return self.state.current.pods + [pod for pod in self.state.old_pods if pod not in replaced]

    @property
    def replaced_by_name(self) -> list[Pod]:
        """Returns the old pods that it is going to replace one for one, each under the same name."""
        return []

    @cached_property
    def leaving(self) -> list[Pod]:
        """Returns as many of its pods as it is going to remove. `victims` says which they are."""
        return self.state.pods[self.workload.replicas :]

    @property
    def missing(self) -> int:
        """Returns how many pods it has yet to create."""
        return self.workload.replicas - len(self.state.pods) + len(self.leaving)

    @cached_property
    def pace(self) -> Pace:
        workload, pods = self.workload, self.state.current.pods
        if workload.failure:
            return Pace.BACKING_OFF
        stopped = (is_failing(p) or (p.problem and p.problem.reason is Reason.UNSCHEDULABLE) for p in pods)
        if workload.paused or (workload.observed and any(stopped)):
            return Pace.NEVER
        return Pace.ONE_BY_ONE if workload.ordered or workload.claim_templates else Pace.AT_ONCE

    @property
    def is_stuck(self) -> bool:
        """Returns whether it has tried this spec, and gets no further."""
        return self.workload.observed and self.pace >= Pace.BACKING_OFF

    def missing_names(self, names: list[str]) -> Iterator[str]:
        """Yields a name for each pod that it lacks while it has pods of these names."""
        return (f"{self.workload.name} (new {n + 1})" for n in range(len(names), self.workload.replicas))

    def ordinal_of(self, name: str) -> int | None:
        return None

    def keeps_template(self, name: str, minor_version: int | None) -> bool:
        """Returns whether an old pod that is lost comes back on its old template."""
        return False

    def split(self, now: float) -> list[RevisionForecast] | None:
        """Returns each ReplicaSet's size at rest; None if the current template is going to get all replicas."""
        return None

    def awaited(self, now: float) -> tuple[Pod, PodProblem] | None:
        """Returns the pod that holds up its next move."""
        return None

    def victims(self, now: float) -> list[Victims]:
        """Returns the pods that a scale-down removes. A healthy rollout has none, as it replaces the old anyway."""
        return [] if self.state.old_pods else self._surplus(self.state, now)

    def removed(self, now: float) -> tuple[list[Pod], bool]:
        """Returns the pods that are gone once it is at rest, and whether it may pick some on other nodes."""
        rest = replace(self.state, current=Revision(self.workload.template, self.staying), old=[])
        victims = self._surplus(rest, now)
        surplus = [pod for each in victims for pod in (*each.certain, *each.tied[: each.of_tied])]
        tied = any(each.of_tied and len({pod.node for pod in each.tied}) > 1 for each in victims)
        # The revisions of a paused workload shrink together.
        shared = bool(surplus and self.workload.paused and self.state.old_pods)
        return [*self.replaced, *surplus], tied or shared

    def _surplus(self, state: WorkloadState, now: float) -> list[Victims]:
        return victims_among([(state.pods, self.workload.replicas, self.workload.replicas)], state, now)

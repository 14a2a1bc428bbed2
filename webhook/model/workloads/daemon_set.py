"""A DaemonSet."""

from typing import ClassVar, Self

from msgspec.structs import replace

from webhook.model.percent import IntOrPercent, resolve
from webhook.model.selector import Selector
from webhook.model.sharing import shared
from webhook.model.template import WireTemplate, read_template
from webhook.model.wire import Json, Meta, Wire, decode
from webhook.model.workloads.owner import owner_fields
from webhook.model.workloads.scalable import Workload, annotated_deadline, annotated_marks
from webhook.model.workloads.state import Dependents, Revision, WorkloadState
from webhook.model.workloads.strategy import ON_DELETE, RollingLimits, RollingUpdate, Strategy
from webhook.model.workloads.unscaled import UnscaledWorkload, counted_fields

_GENERATION_LABEL, _GENERATION = "pod-template-generation", "deprecated.daemonset.template.generation"


class _RollingUpdate(Wire, frozen=True):
    max_surge: IntOrPercent = 0


class _Strategy(Wire, frozen=True):
    type: str = "RollingUpdate"
    rolling_update: _RollingUpdate = _RollingUpdate()

    def as_strategy(self) -> Strategy:
        return shared(Strategy(self.type, RollingUpdate(max_surge=self.rolling_update.max_surge)))


class _Spec(Wire, frozen=True):
    template: WireTemplate = WireTemplate()
    selector: Selector = Selector()
    update_strategy: _Strategy = _Strategy()
    min_ready_seconds: int = 0


class _Status(Wire, frozen=True):
    observed_generation: int = 0
    desired_number_scheduled: int = 0
    current_number_scheduled: int = 0
    updated_number_scheduled: int = 0
    number_misscheduled: int = 0
    number_available: int = 0


class _DaemonSet(Wire, frozen=True):
    metadata: Meta
    spec: _Spec
    status: _Status = _Status()


class DaemonPods(Workload, frozen=True, kw_only=True):
    kind: ClassVar[str] = "DaemonSet"
    runs_on_each_node: ClassVar[bool] = True

    deadline: int
    strategy: Strategy
    # While some pods are of an earlier template: the generation of this one, with which new pods are labelled.
    generation: str | None

    @property
    def rolling_limits(self) -> RollingLimits:
        """Returns a surge if a node's new pod has to be ready before its old one goes."""
        return RollingLimits(resolve(self.strategy.rolling_update.max_surge, self.replicas, round_up=True), 0)

    def state(self, cluster: Dependents) -> WorkloadState:
        pods = self._pods(cluster)
        old = [
            p
            for p in pods
            if self.generation is not None and p.labels.get(_GENERATION_LABEL) != self.generation
        ]
        current = [p for p in pods if p.labels.get(_GENERATION_LABEL) == self.generation] if old else pods
        return WorkloadState(
            self, Revision(self.template, current), [Revision(None, old)], self.template.labels
        )


class DaemonSet(UnscaledWorkload, frozen=True, kw_only=True):
    kind: ClassVar[str] = "DaemonSet"
    plural: ClassVar[str] = "daemonsets"
    short_name: ClassVar[str] = "ds"
    has_controller_revisions: ClassVar[bool] = True
    runs_on_each_node: ClassVar[bool] = True

    as_workload: DaemonPods
    rolling: bool

    @classmethod
    def decode(cls, data: Json) -> Self:
        wire = decode(data, _DaemonSet)
        status = wire.status
        outdated = status.updated_number_scheduled < status.desired_number_scheduled
        meta, spec, observed = (
            wire.metadata,
            wire.spec,
            status.observed_generation >= wire.metadata.generation,
        )
        counts = (status.desired_number_scheduled, status.number_available)
        fields = counted_fields(meta, read_template(spec.template), spec.selector, *counts)
        fields |= {"observed": observed, "status_replicas": status.current_number_scheduled}
        pods = DaemonPods(
            **fields,
            updated=status.updated_number_scheduled,
            min_ready=spec.min_ready_seconds,
            marks=annotated_marks(meta),
            deadline=annotated_deadline(meta),
            strategy=spec.update_strategy.as_strategy(),
            generation=meta.annotations.get(_GENERATION, "") if outdated or not observed else None,
        )
        return cls(
            **owner_fields(meta),
            as_workload=pods,
            concurrent_pods=status.desired_number_scheduled if status.observed_generation else None,
            rolling=not observed
            or status.number_misscheduled > 0
            or (outdated and pods.strategy.type != ON_DELETE.type),
        )

    def as_written(self, old: Self | None) -> Self:
        if old is None:
            return self
        same, stored = old.has_template(self.template), old.as_workload
        generation = stored.generation if same else "(next)"
        pods = replace(self.as_workload, uid=old.uid, replicas=stored.replicas, generation=generation)
        rolling = self.rolling or old.rolling or not same
        return replace(
            self, uid=old.uid, as_workload=pods, concurrent_pods=old.concurrent_pods, rolling=rolling
        )

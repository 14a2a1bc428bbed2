"""An Argo Rollout, and the sizes through which each of its strategies takes its ReplicaSets."""

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, ClassVar, Self

import msgspec
from msgspec.structs import replace

from webhook.model.percent import IntOrPercent
from webhook.model.selector import parse_selector
from webhook.model.sharing import fingerprint
from webhook.model.template import Template, WireTemplate
from webhook.model.wire import Condition, Json, ManagedMeta, Meta, Wire, decode
from webhook.model.workloads.scalable import (
    DEFAULT_DEADLINE,
    WireStatus,
    WireWorkload,
    Workload,
    WorkloadSpec,
    workload_fields,
)
from webhook.model.workloads.state import NEXT_REVISION, Dependents, Revision, WorkloadState
from webhook.model.workloads.strategy import Overlap, RollingLimits, RollingUpdate, Strategy, rolling_limits

_HASH_LABEL = "rollouts-pod-template-hash"
_BESIDE = Strategy("Beside")
# The controller writes these back in a spelling of its own, so they are compared once they have been parsed.
_AMOUNTS = ("resources", "sizeLimit", "overhead", "divisor")


class _CanaryScale(Wire, frozen=True):
    weight: int | None = None
    replicas: int | None = None
    match_traffic_weight: bool = False


class _Step(Wire, frozen=True):
    set_weight: int | None = None
    set_canary_scale: _CanaryScale | None = None


class _Routing(Wire, frozen=True):
    max_traffic_weight: int = 100


class _Canary(Wire, frozen=True):
    steps: tuple[_Step, ...] = ()
    max_surge: IntOrPercent = "25%"
    max_unavailable: IntOrPercent = "25%"
    traffic_routing: _Routing | None = None
    dynamic_stable_scale: bool = False
    min_pods_per_replica_set: int = 0
    canary_metadata: Meta = Meta()
    stable_metadata: Meta = Meta()


class _BlueGreen(Wire, frozen=True):
    active_metadata: Meta = Meta()
    preview_metadata: Meta = Meta()


class _Strategy(Wire, frozen=True):
    canary: _Canary = _Canary()
    blue_green: _BlueGreen | None = None


class _Spec(WorkloadSpec, frozen=True):
    template: WireTemplate = WireTemplate()
    workload_ref: dict[str, Any] | None = None
    paused: bool = False
    progress_deadline_seconds: int = DEFAULT_DEADLINE
    strategy: _Strategy = _Strategy()


class _Progress(Wire, frozen=True):
    current_pod_hash: str = ""
    stable_hash: str = msgspec.field(default="", name="stableRS")
    current_step_index: int = 0
    abort: bool = False
    promote_full: bool = False
    controller_pause: bool = False


class _Status(_Progress, frozen=True):
    observed_generation: str = ""
    selector: str = ""
    replicas: int = 0
    updated_replicas: int = 0
    available_replicas: int = 0
    conditions: tuple[Condition, ...] = ()


class _Rollout(Wire, frozen=True):
    metadata: ManagedMeta
    spec: _Spec = _Spec()
    status: _Status = _Status()


class Rollout(Workload, frozen=True, kw_only=True):
    kind: ClassVar[str] = "Rollout"
    api_version: ClassVar[str] = "argoproj.io/v1alpha1"
    plural: ClassVar[str] = "rollouts"
    short_name: ClassVar[str] = "ro"
    is_custom: ClassVar[bool] = True
    has_replica_sets: ClassVar[bool] = True
    tracks_revisions: ClassVar[bool] = True
    hash_label: ClassVar[str] = _HASH_LABEL
    limits_path: ClassVar[tuple[str, ...]] = ("strategy", "canary")

    paused: bool
    deadline: int
    lacks_template: bool
    plan: _Strategy
    progress: _Progress

    @classmethod
    def decode(cls, data: Json) -> Self:
        wire = decode(data, _Rollout)
        spec, status = wire.spec, wire.status
        seen = int(status.observed_generation) if status.observed_generation.isdecimal() else 0
        counts = WireStatus(seen, status.replicas, status.updated_replicas, status.available_replicas)
        fields = workload_fields(WireWorkload(wire.metadata, spec, counts))
        meta, pod = spec.template.metadata, msgspec.json.decode(spec.template.spec)
        digest = fingerprint((meta.labels, meta.annotations, _as_meant(pod)))
        fields["template"] = replace(fields["template"], digest=digest)
        if spec.workload_ref and status.selector not in ("", "<none>"):
            fields["selector"] = parse_selector(status.selector)
        return cls(
            **fields,
            paused=spec.paused,
            deadline=spec.progress_deadline_seconds,
            lacks_template=bool(spec.workload_ref) or not pod,
            plan=spec.strategy,
            progress=_Progress(*(getattr(status, name) for name in _Progress.__struct_fields__)),
        )

    @property
    def strategy(self) -> Strategy:
        canary = self.plan.canary
        if self.plan.blue_green or canary.traffic_routing:
            return _BESIDE
        return Strategy(rolling_update=RollingUpdate(canary.max_surge, canary.max_unavailable))

    def with_strategy(self, strategy: Strategy) -> Self:
        limits = strategy.rolling_update
        canary = replace(self.plan.canary, max_surge=limits.max_surge, max_unavailable=limits.max_unavailable)
        return replace(self, plan=replace(self.plan, canary=canary))

    @property
    def rolling_limits(self) -> RollingLimits:
        # The API server stores any text in these fields, and only the controller objects.
        with suppress(ValueError):
            if self.strategy is not _BESIDE:
                return rolling_limits(self.strategy, self.replicas)
        return RollingLimits(self.replicas, 0)

    @property
    def ignores_count(self) -> bool:
        return self.paused and not self.plan.blue_green

    @property
    def awaits_promotion(self) -> bool:
        return self.progress.controller_pause

    @property
    def role_labels(self) -> list[dict[str, str]]:
        canary, blue_green = self.plan.canary, self.plan.blue_green or _BlueGreen()
        roles = canary.canary_metadata, canary.stable_metadata, *msgspec.structs.astuple(blue_green)
        return [role.labels for role in roles if role.labels]

    def has_template(self, template: Template) -> bool:
        return super().has_template(template) and template.spec == self.template.spec

    def changes_pods(self, old: Self) -> bool:
        if self.paused:
            return self.replicas != old.replicas
        return old.paused or old.plan != self.plan or super().changes_pods(old)

    def as_written(self, old: Self | None) -> Self:
        progress = old.progress if old else _Progress()
        if old and not old.has_template(self.template):
            # In mid-rollout this may be a return to the stable template, which only the controller can tell.
            at_rest = progress.current_pod_hash == progress.stable_hash
            progress = _Progress(stable_hash=progress.stable_hash if at_rest else "")
        return replace(super().as_written(old), progress=progress)

    def state(self, cluster: Dependents) -> WorkloadState:
        """Its template lacks the defaults that a ReplicaSet's has, so its status says which set is current."""
        progress = self.progress
        wanted = progress.stable_hash if progress.abort else progress.current_pod_hash
        revisions = [
            Revision(s.template, list(cluster.pods_of(s.uid)), s) for s in cluster.revisions(self.uid)
        ]
        for revision in revisions:
            if (template := revision.template) and template.labels.get(_HASH_LABEL) == wanted:
                own = replace(self, template=template) if self.lacks_template else self
                return WorkloadState(
                    own, revision, [r for r in revisions if r is not revision], template.labels
                )
        labels = self.template.labels | {_HASH_LABEL: NEXT_REVISION}
        return WorkloadState(self, Revision(self.template, []), revisions, labels)

    def stable_among(self, revisions: list[Revision]) -> Revision | None:
        wanted = self.progress.stable_hash
        return next(
            (r for r in revisions if r.template and r.template.labels.get(_HASH_LABEL) == wanted), None
        )

    def overlaps(self) -> Iterator[Overlap]:
        count, canary = self.replicas, self.plan.canary
        if self.plan.blue_green:
            yield Overlap(count, count, "blue-green")
            return
        first = len(canary.steps) if self.progress.promote_full else self.progress.current_step_index
        whole = max(1, (canary.traffic_routing or _Routing()).max_traffic_weight)
        weight, scale = 0, _CanaryScale()
        for index, step in enumerate((*canary.steps, _Step(whole, _CanaryScale()))):
            before, weight = weight, weight if step.set_weight is None else step.set_weight
            if step.set_canary_scale:
                scale = (
                    _CanaryScale() if step.set_canary_scale.match_traffic_weight else step.set_canary_scale
                )
            # A step that sets no size, such as a pause, ends without waiting for pods.
            if index < min(first, len(canary.steps)) or step == _Step():
                continue
            name = f"step {index + 1}" if index < len(canary.steps) else "its promotion"
            if canary.traffic_routing:
                yield self._routed(
                    before, weight if scale.weight is None else scale.weight, whole, scale, name
                )
            elif self.rolling_limits.surge and (new := _with_one_more(count, weight)):
                yield Overlap(count + 1 - new, new, name)

    def _routed(self, before: int, weight: int, whole: int, scale: _CanaryScale, name: str) -> Overlap:
        """The stable set shrinks, if at all, only once traffic has left it, and that waits for the new pods."""
        count, canary = self.replicas, self.plan.canary

        def pods(share: int) -> int:
            weighted = -(-count * share // whole)
            return weighted and max(weighted, min(canary.min_pods_per_replica_set, count))

        if scale.replicas is not None:
            return Overlap(count, scale.replicas, name)
        stable = pods(whole - min(before, weight)) if canary.dynamic_stable_scale else count
        return Overlap(stable, pods(weight), name)


def _with_one_more(count: int, weight: int) -> int:
    """Returns the canary's size if a step needs one pod beyond the count to come closest to its weight; else 0."""
    options = []
    for total in (count, count + 1) if 0 < weight < 100 else ():
        exact = total * weight / 100
        sizes = (math.ceil(exact), *([] if exact % 1 == 0.5 else [math.floor(exact)]))
        options += [(size, total) for size in sizes if 0 < size < total]
    size, total = min(options, key=lambda pair: abs(pair[0] * 100 / pair[1] - weight), default=(0, count))
    return size if total > count else 0


def _as_meant(value: Any) -> Any:
    """Returns it without the empty values that the controller adds or drops when it writes the object back."""
    if isinstance(value, list):
        return list(map(_as_meant, value))
    if isinstance(value, dict):
        kept = ((key, _as_meant(part)) for key, part in sorted(value.items()) if key not in _AMOUNTS)
        return {key: part for key, part in kept if part}
    return value

"""Workloads that have no replica count: Jobs, CronJobs and DaemonSets."""

from typing import ClassVar, Self

from webhook.model.labelled import Labelled, metadata_fields
from webhook.model.provenance import release_of
from webhook.model.sharing import Labels, shared_labels
from webhook.model.wire import BaseMeta, Condition, Json, Meta, Wire, condition, decode

SHORT_TTL = 300


class _Template(Wire, frozen=True):
    metadata: BaseMeta = BaseMeta()


class _JobSpec(Wire, frozen=True):
    template: _Template = _Template()
    parallelism: int = 1
    completions: int | None = None
    suspend: bool = False
    ttl_seconds_after_finished: int | None = None

    @property
    def width(self) -> int:
        return min(self.parallelism, self.parallelism if self.completions is None else self.completions)


class _JobTemplate(Wire, frozen=True):
    spec: _JobSpec


class _Strategy(Wire, frozen=True):
    type: str = "RollingUpdate"


class _Spec(_JobSpec, frozen=True):
    update_strategy: _Strategy = _Strategy()
    job_template: _JobTemplate | None = None


class _Status(Wire, frozen=True):
    observed_generation: int = 0
    desired_number_scheduled: int = 0
    updated_number_scheduled: int = 0
    number_misscheduled: int = 0
    conditions: tuple[Condition, ...] = ()


class _Runner(Wire, frozen=True):
    metadata: Meta
    spec: _Spec
    status: _Status = _Status()


class Runner(Labelled, frozen=True, kw_only=True):
    pod_labels: Labels
    # How many pods it runs at once, now or on its next run. None for a DaemonSet that is not yet placed.
    width: int | None
    removes_itself: bool
    deleting: bool
    # A DaemonSet that is replacing or removing pods, or has a change that its controller has yet to see.
    rolling: bool
    release: str

    @classmethod
    def decode(cls, data: Json) -> Self:
        runner = decode(data, _Runner)
        meta = runner.metadata
        job = runner.spec.job_template.spec if runner.spec.job_template else runner.spec
        return cls(
            **metadata_fields(meta),
            pod_labels=shared_labels(job.template.metadata.labels),
            width=cls._width(runner, job),
            removes_itself=cls is Job and _removes_itself(meta, job),
            deleting=meta.deletion_timestamp is not None,
            rolling=cls is DaemonSet and _is_rolling(runner),
            release=release_of(meta),
        )

    @staticmethod
    def _width(runner: _Runner, job: _JobSpec) -> int | None:
        ended = any(
            condition(runner.status.conditions, end).status == "True" for end in ("Complete", "Failed")
        )
        return 0 if ended or runner.spec.suspend or job.suspend else job.width


class Job(Runner, frozen=True, kw_only=True):
    kind: ClassVar[str] = "Job"


class CronJob(Runner, frozen=True, kw_only=True):
    kind: ClassVar[str] = "CronJob"


class DaemonSet(Runner, frozen=True, kw_only=True):
    kind: ClassVar[str] = "DaemonSet"

    @staticmethod
    def _width(runner: _Runner, job: _JobSpec) -> int | None:
        return runner.status.desired_number_scheduled if runner.status.observed_generation else None


def _is_rolling(daemon_set: _Runner) -> bool:
    status = daemon_set.status
    outdated = status.updated_number_scheduled < status.desired_number_scheduled
    return (
        status.observed_generation < daemon_set.metadata.generation
        or status.number_misscheduled > 0
        or (outdated and daemon_set.spec.update_strategy.type != "OnDelete")
    )


def _removes_itself(meta: Meta, job: _JobSpec) -> bool:
    ttl = job.ttl_seconds_after_finished
    return (
        (ttl is not None and ttl <= SHORT_TTL)
        or "hook-succeeded" in meta.annotations.get("helm.sh/hook-delete-policy", "")
        or "HookSucceeded" in meta.annotations.get("argocd.argoproj.io/hook-delete-policy", "")
    )

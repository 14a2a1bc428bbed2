"""A Job."""

from typing import ClassVar, Self

from webhook.model.wire import Condition, Json, Meta, Present, Wire, condition, decode
from webhook.model.workloads.unscaled import TemplateLabels, UnscaledWorkload, unscaled_fields

SHORT_TTL = 300


class JobSpec(Wire, frozen=True):
    template: TemplateLabels = TemplateLabels()
    parallelism: int = 1
    completions: int | None = None
    suspend: bool = False
    ttl_seconds_after_finished: int | None = None
    backoff_limit: int = 6
    backoff_limit_per_index: int | None = None
    pod_failure_policy: Present | None = None
    pod_replacement_policy: str = ""

    @property
    def concurrent_pods(self) -> int:
        wanted = self.parallelism if self.completions is None else min(self.parallelism, self.completions)
        return 0 if self.suspend else wanted


class _Status(Wire, frozen=True):
    failed: int = 0
    conditions: tuple[Condition, ...] = ()


class _Job(Wire, frozen=True):
    metadata: Meta
    spec: JobSpec
    status: _Status = _Status()


class Job(UnscaledWorkload, frozen=True, kw_only=True):
    kind: ClassVar[str] = "Job"
    api_version: ClassVar[str] = "batch/v1"
    plural: ClassVar[str] = "jobs"
    runs_to_completion: ClassVar[bool] = True

    removes_itself: bool
    waits_for_termination: bool
    retries_left: int | None

    @classmethod
    def decode(cls, data: Json) -> Self:
        job = decode(data, _Job)
        notes, ttl = job.metadata.annotations, job.spec.ttl_seconds_after_finished
        ended = any(condition(job.status.conditions, end).status == "True" for end in ("Complete", "Failed"))
        # A failure policy usually lets an eviction pass, and a limit for each index is seldom reached by one.
        counts_evictions = job.spec.pod_failure_policy is None and job.spec.backoff_limit_per_index is None
        return cls(
            **unscaled_fields(job.metadata, job.spec.template),
            concurrent_pods=0 if ended else job.spec.concurrent_pods,
            waits_for_termination=job.spec.pod_replacement_policy == "Failed",
            retries_left=job.spec.backoff_limit - job.status.failed if counts_evictions else None,
            removes_itself=(ttl is not None and ttl <= SHORT_TTL)
            or "hook-succeeded" in notes.get("helm.sh/hook-delete-policy", "")
            or "HookSucceeded" in notes.get("argocd.argoproj.io/hook-delete-policy", ""),
        )

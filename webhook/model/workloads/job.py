"""A Job."""

from typing import ClassVar, Self

from msgspec.structs import replace

from webhook.model.podspec import PodSpec
from webhook.model.selector import Selector
from webhook.model.template import Template, WireTemplate, read_template
from webhook.model.wire import Condition, Json, Meta, Present, Wire, condition, decode
from webhook.model.workloads.owner import owner_fields
from webhook.model.workloads.scalable import Workload
from webhook.model.workloads.unscaled import UnscaledWorkload, counted_fields

SHORT_TTL = 300
_OWN_CONTROLLER = "kubernetes.io/job-controller"
_ENDS = ("Complete", "Failed", "SuccessCriteriaMet", "FailureTarget")
_NO_SPEC, _NO_SELECTOR = PodSpec(), Selector()


class JobSpec(Wire, frozen=True):
    template: WireTemplate = WireTemplate()
    selector: Selector = Selector()
    parallelism: int = 1
    completions: int | None = None
    suspend: bool = False
    ttl_seconds_after_finished: int | None = None
    backoff_limit: int = 6
    backoff_limit_per_index: int | None = None
    pod_failure_policy: Present | None = None
    pod_replacement_policy: str = ""
    managed_by: str = _OWN_CONTROLLER

    @property
    def concurrent_pods(self) -> int:
        wanted = self.parallelism if self.completions is None else min(self.parallelism, self.completions)
        # Another controller, such as MultiKueue, runs the pods in another cluster.
        return 0 if self.suspend or self.managed_by != _OWN_CONTROLLER else wanted

    def pods_wanted(self, succeeded: int, active: int) -> int:
        """Returns how many pods it should have now. Without `completions`, one success ends the making of pods."""
        if self.completions is None:
            return active if succeeded else self.concurrent_pods
        return max(0, min(self.concurrent_pods, self.completions - succeeded))


class _Status(Wire, frozen=True):
    failed: int = 0
    succeeded: int = 0
    active: int = 0
    ready: int = 0
    conditions: tuple[Condition, ...] = ()


class _Job(Wire, frozen=True):
    metadata: Meta
    spec: JobSpec
    status: _Status = _Status()


class JobPods(Workload, frozen=True, kw_only=True):
    kind: ClassVar[str] = "Job"
    api_version: ClassVar[str] = "batch/v1"
    runs_to_completion: ClassVar[bool] = True


class Job(UnscaledWorkload, frozen=True, kw_only=True):
    kind: ClassVar[str] = "Job"
    api_version: ClassVar[str] = "batch/v1"
    plural: ClassVar[str] = "jobs"
    short_name: ClassVar[str] = "job"
    runs_to_completion: ClassVar[bool] = True

    is_hook: bool
    removes_itself: bool
    waits_for_termination: bool
    retries_left: int | None

    @classmethod
    def decode(cls, data: Json) -> Self:
        job = decode(data, _Job)
        notes, ttl = job.metadata.annotations, job.spec.ttl_seconds_after_finished
        ended = any(condition(job.status.conditions, end).status == "True" for end in _ENDS)
        # A failure policy usually lets an eviction pass, and a limit for each index is seldom reached by one.
        counts_evictions = job.spec.pod_failure_policy is None and job.spec.backoff_limit_per_index is None
        spec, status = job.spec, job.status
        wanted = 0 if ended else spec.pods_wanted(status.succeeded, status.active)
        fields = counted_fields(
            job.metadata, read_template(spec.template), spec.selector, wanted, status.ready
        )
        return cls(
            **owner_fields(job.metadata),
            as_workload=JobPods(**fields),
            concurrent_pods=0 if ended else job.spec.concurrent_pods,
            waits_for_termination=job.spec.pod_replacement_policy == "Failed",
            retries_left=job.spec.backoff_limit - job.status.failed if counts_evictions else None,
            is_hook="helm.sh/hook" in notes or "argocd.argoproj.io/hook" in notes,
            removes_itself=(ttl is not None and ttl <= SHORT_TTL)
            or "hook-succeeded" in notes.get("helm.sh/hook-delete-policy", "")
            or "HookSucceeded" in notes.get("argocd.argoproj.io/hook-delete-policy", ""),
        )

    def stripped(self) -> Self:
        """Returns the part that the index keeps. Most Jobs have ended, and will make no more pods."""
        if self.as_workload.replicas:
            return self
        template = Template(self.pod_labels, _NO_SPEC, self.template.digest, b"")
        return replace(
            self, as_workload=replace(self.as_workload, template=template, selector=_NO_SELECTOR, version="")
        )

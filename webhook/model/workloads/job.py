"""A Job."""

import math
from typing import ClassVar, Self

from msgspec.structs import replace

from webhook.model.fields import unmodelled_fields
from webhook.model.pod import Pod
from webhook.model.podspec import PodSpec
from webhook.model.selector import Selector
from webhook.model.template import Template, WireTemplate, read_template
from webhook.model.wire import Condition, Json, Meta, Wire, condition, decode
from webhook.model.workloads.owner import Retries, owner_fields
from webhook.model.workloads.scalable import Workload
from webhook.model.workloads.unscaled import UnscaledWorkload, counted_fields

SHORT_TTL = 300
_OWN_CONTROLLER = "kubernetes.io/job-controller"
_ENDS = ("Complete", "Failed", "SuccessCriteriaMet", "FailureTarget")
_NO_SPEC, _NO_SELECTOR = PodSpec(), Selector()
# What a container returns when SIGTERM ends it, and when SIGKILL does. One that handles the signal may return any.
_EXIT_CODES = (143, 137, *range(1, 256))
_EVICTED = {
    **dict.fromkeys(("DisruptionTarget", "PodScheduled", "Initialized"), "True"),
    **dict.fromkeys(("Ready", "ContainersReady", "PodReadyToStartContainers"), "False"),
}


class _OnExitCodes(Wire, frozen=True):
    operator: str = "In"
    values: tuple[int, ...] = ()


class _Rule(Wire, frozen=True):
    action: str = ""
    on_exit_codes: _OnExitCodes | None = None
    on_pod_conditions: tuple[Condition, ...] | None = None

    def matches_evicted(self, exit_code: int) -> bool:
        """Mirrors `matchPodFailurePolicy`, for a pod that an eviction has ended with that code."""
        if codes := self.on_exit_codes:
            return (exit_code in codes.values) == (codes.operator == "In")
        return any(_EVICTED.get(c.type) == (c.status or "True") for c in self.on_pod_conditions or ())


class _FailurePolicy(Wire, frozen=True):
    rules: tuple[_Rule, ...] = ()

    @property
    def actions_on_eviction(self) -> tuple[str, ...]:
        """Returns what it may do about an evicted pod, the likeliest first."""
        codes = _EXIT_CODES if any(rule.on_exit_codes for rule in self.rules) else _EXIT_CODES[:1]
        first = (next((r.action for r in self.rules if r.matches_evicted(code)), "Count") for code in codes)
        return tuple(dict.fromkeys(first))


class JobSpec(Wire, frozen=True):
    template: WireTemplate = WireTemplate()
    selector: Selector = Selector()
    parallelism: int = 1
    completions: int | None = None
    suspend: bool = False
    ttl_seconds_after_finished: int | None = None
    backoff_limit: int | None = None
    backoff_limit_per_index: int | None = None
    pod_failure_policy: _FailurePolicy | None = None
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
    on_eviction: tuple[str, ...]
    # How many more failures its backoffLimit allows, and how many its backoffLimitPerIndex allows in all.
    backoff_left: float
    backoff_per_index: float
    # It has no completions and one pod has succeeded, so it makes no more.
    winding_down: bool

    @classmethod
    def decode(cls, data: Json) -> Self:
        job = decode(data, _Job)
        notes, ttl = job.metadata.annotations, job.spec.ttl_seconds_after_finished
        ended = any(condition(job.status.conditions, end).status == "True" for end in _ENDS)
        spec, status = job.spec, job.status
        policy, per_index = spec.pod_failure_policy, spec.backoff_limit_per_index
        default_limit = 6 if per_index is None else math.inf
        wanted = 0 if ended else spec.pods_wanted(status.succeeded, status.active)
        fields = counted_fields(
            job.metadata, read_template(spec.template), spec.selector, wanted, status.ready
        )
        return cls(
            **owner_fields(job.metadata),
            as_workload=JobPods(**fields),
            concurrent_pods=0 if ended else job.spec.concurrent_pods,
            waits_for_termination=spec.pod_replacement_policy == "Failed" or policy is not None,
            unmodelled=unmodelled_fields(data, "JobSpec"),
            on_eviction=policy.actions_on_eviction if policy else ("Count",),
            backoff_left=(default_limit if spec.backoff_limit is None else spec.backoff_limit)
            - status.failed,
            backoff_per_index=math.inf if per_index is None else per_index,
            winding_down=spec.completions is None and status.succeeded > 0,
            is_hook="helm.sh/hook" in notes or "argocd.argoproj.io/hook" in notes,
            removes_itself=(ttl is not None and ttl <= SHORT_TTL)
            or "hook-succeeded" in notes.get("helm.sh/hook-delete-policy", "")
            or "HookSucceeded" in notes.get("argocd.argoproj.io/hook-delete-policy", ""),
        )

    @property
    def keeps_replaced_pods(self) -> bool:
        """Mirrors `getPodsWithDelayedDeletionPerIndex`: the old pod holds its index's count of failures."""
        return self.backoff_per_index < math.inf and bool(self.concurrent_pods)

    def retries_after(self, pod: Pod) -> list[Retries]:
        if self.winding_down:
            return [
                Retries(each=0, each_rule="a Job without completions makes no pod once one has succeeded")
            ]
        failed, left = "an eviction is a failure, and", self.backoff_per_index - pod.annotated.index_failures
        counted = Retries(
            self.backoff_left,
            f"{failed} backoffLimit allows {max(0, self.backoff_left)} more",
            left,
            f"{failed} backoffLimitPerIndex allows {max(0, left)} more",
        )
        by_action = {
            "Ignore": Retries(),
            "FailJob": Retries(0, "an evicted pod matches a FailJob rule of its podFailurePolicy"),
            "FailIndex": counted._replace(
                each=0, each_rule="an evicted pod matches a FailIndex rule of its podFailurePolicy"
            ),
        }
        return [by_action.get(action, counted) for action in self.on_eviction]

    def stripped(self) -> Self:
        """Returns the part that the index keeps. Most Jobs have ended, and will make no more pods."""
        if self.as_workload.replicas:
            return self
        template = Template(self.pod_labels, _NO_SPEC, self.template.digest, b"")
        return replace(
            self, as_workload=replace(self.as_workload, template=template, selector=_NO_SELECTOR, version="")
        )

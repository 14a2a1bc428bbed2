"""A CronJob."""

from typing import ClassVar, Self

from webhook.model.selector import Selector
from webhook.model.template import read_template
from webhook.model.wire import Json, Meta, Wire, decode
from webhook.model.workloads.job import JobSpec
from webhook.model.workloads.owner import owner_fields
from webhook.model.workloads.scalable import Workload
from webhook.model.workloads.unscaled import UnscaledWorkload, counted_fields


class _JobTemplate(Wire, frozen=True):
    spec: JobSpec = JobSpec()


class _Spec(Wire, frozen=True):
    job_template: _JobTemplate = _JobTemplate()
    suspend: bool = False


class _CronJob(Wire, frozen=True):
    metadata: Meta
    spec: _Spec


class _NextRun(Workload, frozen=True, kw_only=True):
    kind: ClassVar[str] = "CronJob"
    api_version: ClassVar[str] = "batch/v1"
    runs_to_completion: ClassVar[bool] = True
    creates_first: ClassVar[str] = "count/jobs.batch"


class CronJob(UnscaledWorkload, frozen=True, kw_only=True):
    kind: ClassVar[str] = "CronJob"
    api_version: ClassVar[str] = "batch/v1"
    plural: ClassVar[str] = "cronjobs"
    short_name: ClassVar[str] = "cj"
    runs_later: ClassVar[bool] = True

    @classmethod
    def decode(cls, data: Json) -> Self:
        wire = decode(data, _CronJob)
        job = wire.spec.job_template.spec
        pods, template = (
            0 if wire.spec.suspend else job.concurrent_pods,
            read_template(job.template, "spec.jobTemplate.spec.template"),
        )
        next_run = _NextRun(**counted_fields(wire.metadata, template, Selector(template.labels), pods))
        return cls(**owner_fields(wire.metadata), as_workload=next_run, concurrent_pods=pods)

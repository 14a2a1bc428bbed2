"""A CronJob."""

from typing import ClassVar, Self

from webhook.model.wire import Json, Meta, Wire, decode
from webhook.model.workloads.job import JobSpec
from webhook.model.workloads.unscaled import UnscaledWorkload, unscaled_fields


class _JobTemplate(Wire, frozen=True):
    spec: JobSpec = JobSpec()


class _Spec(Wire, frozen=True):
    job_template: _JobTemplate = _JobTemplate()
    suspend: bool = False


class _CronJob(Wire, frozen=True):
    metadata: Meta
    spec: _Spec


class CronJob(UnscaledWorkload, frozen=True, kw_only=True):
    kind: ClassVar[str] = "CronJob"
    api_version: ClassVar[str] = "batch/v1"
    plural: ClassVar[str] = "cronjobs"
    runs_later: ClassVar[bool] = True

    @classmethod
    def decode(cls, data: Json) -> Self:
        wire = decode(data, _CronJob)
        job = wire.spec.job_template.spec
        return cls(
            **unscaled_fields(wire.metadata, job.template),
            concurrent_pods=0 if wire.spec.suspend else job.concurrent_pods,
        )

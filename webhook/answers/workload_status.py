"""Reading one workload's present state. It needs no annotator."""

from webhook.diagnosis.stall import look_at
from webhook.model.pod_health import crashes_among
from webhook.model.wire import Condition, Wire, decode
from webhook.model.workloads.kinds import workload_of
from webhook.model.workloads.owner import PodOwner
from webhook.pipeline.stalls import WorkloadStatus
from webhook.snapshot.evidence import Reader
from webhook.snapshot.source import Source

_FAILURES = ("Failed", "FailureTarget")


class _Status(Wire, frozen=True):
    conditions: tuple[Condition, ...] = ()


class _Object(Wire, frozen=True):
    status: _Status = _Status()


async def read_status(
    source: Source, reader: Reader, kind: type[PodOwner], namespace: str, name: str
) -> WorkloadStatus:
    now, data = source.now(), await source.get(kind, namespace, name)
    state, cluster = await reader.state(workload_of(kind.decode(data)))
    evidence = await reader.evidence(state, cluster, crashes_among(state.pods, now))
    conditions = decode(data, _Object).status.conditions if state.workload.runs_to_completion else ()
    failure = next((c for c in conditions if c.type in _FAILURES and c.status == "True"), None)
    return WorkloadStatus(evidence, look_at(state, cluster, now).stalled, failure)

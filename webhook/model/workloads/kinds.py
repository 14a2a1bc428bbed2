"""Every kind of workload. Each is watched, indexed, judged and read from manifests because it is listed here."""

from webhook.model.wire import Owner
from webhook.model.workloads import cron_job, daemon_set, deployment, job, replica_set, stateful_set
from webhook.model.workloads.owner import PodOwner
from webhook.model.workloads.scalable import Workload
from webhook.model.workloads.unscaled import UnscaledWorkload

POD_OWNERS: tuple[type[PodOwner], ...] = (
    deployment.Deployment,
    stateful_set.StatefulSet,
    replica_set.ReplicaSet,
    job.Job,
    cron_job.CronJob,
    daemon_set.DaemonSet,
)
WORKLOADS: tuple[type[Workload], ...] = tuple(kind for kind in POD_OWNERS if issubclass(kind, Workload))
UNSCALED_WORKLOADS: tuple[type[UnscaledWorkload], ...] = tuple(
    kind for kind in POD_OWNERS if issubclass(kind, UnscaledWorkload)
)
_INDEXED = {(kind.api_version, kind.kind) for kind in POD_OWNERS}


def is_indexed(owner: Owner) -> bool:
    """Returns whether the owner is of a kind that the index holds."""
    return (owner.api_version, owner.kind) in _INDEXED


def workload_of(owner: PodOwner) -> Workload:
    """Returns the owner as a template and a count, whether or not its kind has one."""
    counted = owner.as_workload if isinstance(owner, UnscaledWorkload) else owner
    assert isinstance(counted, Workload), "every owner is one of the two sorts"
    return counted

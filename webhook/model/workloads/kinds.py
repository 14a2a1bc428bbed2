"""Every kind of workload. Each is watched, indexed, judged and read from manifests because it is listed here."""

from webhook.model.wire import Owner
from webhook.model.workloads import cron_job, daemon_set, deployment, job, replica_set, rollout, stateful_set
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
    rollout.Rollout,
)
# No answer needs the others: where one cannot be read, its ReplicaSets are judged on their own.
BUILT_IN_OWNERS = tuple(kind for kind in POD_OWNERS if not kind.is_custom)
CUSTOM_OWNERS = tuple(kind for kind in POD_OWNERS if kind.is_custom)
WORKLOADS: tuple[type[Workload], ...] = tuple(kind for kind in POD_OWNERS if issubclass(kind, Workload))
BUILT_IN_WORKLOADS = tuple(kind for kind in WORKLOADS if not kind.is_custom)
UNSCALED_WORKLOADS: tuple[type[UnscaledWorkload], ...] = tuple(
    kind for kind in POD_OWNERS if issubclass(kind, UnscaledWorkload)
)
_INDEXED = {(kind.api_version, kind.kind) for kind in BUILT_IN_OWNERS}


def is_indexed(owner: Owner) -> bool:
    """Returns whether the owner is of a kind that the index always holds."""
    return (owner.api_version, owner.kind) in _INDEXED


def workload_of(owner: PodOwner) -> Workload:
    """Returns the owner as a template and a count, whether or not its kind has one."""
    counted = owner.as_workload if isinstance(owner, UnscaledWorkload) else owner
    assert isinstance(counted, Workload), "every owner is one of the two sorts"
    return counted

"""Whether anything that the API shows could keep a new pod from getting its generic ephemeral volumes."""

from webhook.cluster.view import ClusterView
from webhook.forecast.creation.admitters import admitters
from webhook.forecast.creation.new_pod import NewPod
from webhook.forecast.scheduler.plugins.volumes import ephemeral_claims, spare_volumes
from webhook.model.admission import CLAIMS, MUTATING, VALIDATING
from webhook.model.admission_objects import LimitRange, ResourceQuota
from webhook.model.storage import CSIDriver, CSINode, PersistentVolumeClaim, StorageClass


def gets_ephemeral_volumes(pod: NewPod, cluster: ClusterView) -> bool:
    sources = (volume.ephemeral for volume in pod.spec.volumes if volume.ephemeral)
    return all(source.volume_claim_template.spec.is_self_contained for source in sources) and all(
        _is_admitted(claim, pod.namespace, cluster) and _is_provisioned(claim, cluster)
        for claim in ephemeral_claims(pod.spec, cluster)
    )


def _is_admitted(claim: PersistentVolumeClaim, namespace: str, cluster: ClusterView) -> bool:
    """Returns whether nothing that could refuse a claim looks at this one."""
    quotas, ranges = cluster.all(ResourceQuota, namespace), cluster.all(LimitRange, namespace)
    return not (
        any(key in quota.hard for quota in quotas for key in claim.quota_cost)
        or any(limit.type == PersistentVolumeClaim.kind for each in ranges for limit in each.limits)
        or any(any(admitters(phase, CLAIMS, namespace, None, cluster)) for phase in (MUTATING, VALIDATING))
    )


def _is_provisioned(claim: PersistentVolumeClaim, cluster: ClusterView) -> bool:
    """Returns whether a running CSI driver makes the volume where the pod is placed, from no limited room."""
    storage = cluster.seen(StorageClass).get(claim.storage_class or "")
    if not (storage and storage.waits_for_pod) or any(spare_volumes(claim, cluster)):
        return False
    driver = cluster.seen(CSIDriver).get(storage.driver)
    is_unlimited = cluster.is_complete(CSIDriver) and not (driver and driver.reports_capacity)
    return is_unlimited and any(storage.driver in node.limits for node in cluster.seen(CSINode).values())

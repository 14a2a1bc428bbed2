"""Where each kind lives in the API."""

from typing import NamedTuple
from urllib.parse import quote

from webhook.model import admission, admission_objects, autoscalers, storage
from webhook.model.budget import PodDisruptionBudget
from webhook.model.cluster_autoscaler import AutoscalerStatus
from webhook.model.devices import DeviceClass
from webhook.model.karpenter import GROUP as KARPENTER
from webhook.model.karpenter import NodeClaim, NodePool
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.wire import Record
from webhook.model.workloads.kinds import POD_OWNERS


class Resource(NamedTuple):
    api_version: str
    plural: str
    # Set where we read, and so need permission for, only the objects of one name.
    only_name: str = ""
    # Set for a kind that a cluster need not serve: the versions to try, in order.
    optional_versions: tuple[str, ...] = ()

    @property
    def group(self) -> str:
        return self.api_version.rpartition("/")[0]

    def path(self, namespace: str = "", name: str = "") -> str:
        parts = (f"namespaces/{namespace}" if namespace else "", self.plural, quote(name, safe="/:"))
        return "/".join((api_root(self.api_version), *filter(None, parts)))

    @property
    def query(self) -> dict[str, str]:
        return {"fieldSelector": f"metadata.name={self.only_name}"} if self.only_name else {}


def api_root(api_version: str) -> str:
    return f"/apis/{api_version}" if "/" in api_version else f"/api/{api_version}"


def _optional(group: str, plural: str, *versions: str) -> Resource:
    return Resource(f"{group}/{versions[0]}", plural, optional_versions=versions)


_ADMISSION, _POLICY_VERSIONS = "admissionregistration.k8s.io", ("v1", "v1beta1", "v1alpha1")
# All that the index holds.
RESOURCES: dict[type[Record], Resource] = {
    Pod: Resource("v1", "pods"),
    Node: Resource("v1", "nodes"),
    admission_objects.Namespace: Resource("v1", "namespaces"),
    admission_objects.ResourceQuota: Resource("v1", "resourcequotas"),
    admission_objects.LimitRange: Resource("v1", "limitranges"),
    admission_objects.ServiceAccount: Resource("v1", "serviceaccounts"),
    admission_objects.PriorityClass: Resource("scheduling.k8s.io/v1", "priorityclasses"),
    admission_objects.RuntimeClass: Resource("node.k8s.io/v1", "runtimeclasses"),
    admission.MutatingWebhookConfiguration: Resource(f"{_ADMISSION}/v1", "mutatingwebhookconfigurations"),
    admission.ValidatingWebhookConfiguration: Resource(f"{_ADMISSION}/v1", "validatingwebhookconfigurations"),
    admission.MutatingAdmissionPolicy: _optional(_ADMISSION, "mutatingadmissionpolicies", *_POLICY_VERSIONS),
    admission.MutatingAdmissionPolicyBinding: _optional(
        _ADMISSION, "mutatingadmissionpolicybindings", *_POLICY_VERSIONS
    ),
    admission.ValidatingAdmissionPolicy: _optional(_ADMISSION, "validatingadmissionpolicies", "v1"),
    admission.ValidatingAdmissionPolicyBinding: _optional(
        _ADMISSION, "validatingadmissionpolicybindings", "v1"
    ),
    DeviceClass: _optional("resource.k8s.io", "deviceclasses", "v1"),
    **{
        kind: Resource(
            kind.api_version, kind.plural, "", (kind.api_version.partition("/")[2],) * kind.is_custom
        )
        for kind in POD_OWNERS
    },
    PodDisruptionBudget: Resource("policy/v1", "poddisruptionbudgets"),
    storage.PersistentVolumeClaim: Resource("v1", "persistentvolumeclaims"),
    storage.PersistentVolume: Resource("v1", "persistentvolumes"),
    storage.StorageClass: Resource("storage.k8s.io/v1", "storageclasses"),
    storage.CSIDriver: Resource("storage.k8s.io/v1", "csidrivers"),
    storage.CSINode: Resource("storage.k8s.io/v1", "csinodes"),
    storage.VolumeAttachment: Resource("storage.k8s.io/v1", "volumeattachments"),
    storage.CSIStorageCapacity: Resource("storage.k8s.io/v1", "csistoragecapacities"),
    admission.Service: Resource("v1", "services"),
    autoscalers.HorizontalPodAutoscaler: Resource("autoscaling/v2", "horizontalpodautoscalers"),
    AutoscalerStatus: Resource("v1", "configmaps", "cluster-autoscaler-status"),
    NodePool: _optional(KARPENTER, "nodepools", "v1"),
    NodeClaim: _optional(KARPENTER, "nodeclaims", "v1"),
    autoscalers.APIService: Resource("apiregistration.k8s.io/v1", "apiservices"),
}
CLUSTER_WIDE: tuple[type[Record], ...] = (
    *(
        Node,
        admission_objects.Namespace,
        admission_objects.PriorityClass,
        admission_objects.RuntimeClass,
        DeviceClass,
    ),
    *admission.MUTATING,
    *admission.VALIDATING,
    *(storage.PersistentVolume, storage.StorageClass, storage.CSIDriver, autoscalers.APIService),
    *(storage.CSINode, storage.VolumeAttachment, NodePool, NodeClaim),
)
# Kinds that matter only to some pods. They are read from the whole cluster, and never from manifests.
SURROUNDINGS: tuple[type[Record], ...] = (
    storage.CSINode,
    storage.VolumeAttachment,
    storage.CSIStorageCapacity,
    admission.Service,
    NodeClaim,
)
REVISIONS = Resource("apps/v1", "controllerrevisions")

"""Where each kind lives in the API."""

from typing import NamedTuple
from urllib.parse import quote

from webhook.model import admission, autoscalers, gates, runners, storage, workloads
from webhook.model.budget import Budget
from webhook.model.devices import DeviceClass
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.wire import Record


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
    gates.Namespace: Resource("v1", "namespaces"),
    gates.Quota: Resource("v1", "resourcequotas"),
    gates.LimitRange: Resource("v1", "limitranges"),
    gates.ServiceAccount: Resource("v1", "serviceaccounts"),
    gates.PriorityClass: Resource("scheduling.k8s.io/v1", "priorityclasses"),
    gates.RuntimeClass: Resource("node.k8s.io/v1", "runtimeclasses"),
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
    workloads.Deployment: Resource("apps/v1", "deployments"),
    workloads.ReplicaSet: Resource("apps/v1", "replicasets"),
    workloads.StatefulSet: Resource("apps/v1", "statefulsets"),
    runners.DaemonSet: Resource("apps/v1", "daemonsets"),
    runners.Job: Resource("batch/v1", "jobs"),
    runners.CronJob: Resource("batch/v1", "cronjobs"),
    Budget: Resource("policy/v1", "poddisruptionbudgets"),
    storage.Claim: Resource("v1", "persistentvolumeclaims"),
    storage.Volume: Resource("v1", "persistentvolumes"),
    storage.StorageClass: Resource("storage.k8s.io/v1", "storageclasses"),
    storage.Driver: Resource("storage.k8s.io/v1", "csidrivers"),
    autoscalers.Autoscaler: Resource("autoscaling/v2", "horizontalpodautoscalers"),
    autoscalers.AutoscalerStatus: Resource("v1", "configmaps", "cluster-autoscaler-status"),
    autoscalers.APIService: Resource("apiregistration.k8s.io/v1", "apiservices"),
}
CLUSTER_WIDE: tuple[type[Record], ...] = (
    *(Node, gates.Namespace, gates.PriorityClass, gates.RuntimeClass, DeviceClass),
    *admission.MUTATING,
    *admission.VALIDATING,
    *(storage.Volume, storage.StorageClass, storage.Driver, autoscalers.APIService),
)

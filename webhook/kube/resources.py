"""Where each kind lives in the API."""

from typing import NamedTuple

from webhook.model import autoscalers, gates, runners, storage, workloads
from webhook.model.budget import Budget
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.wire import Record


class Resource(NamedTuple):
    api_version: str
    plural: str
    # Set where we read, and so need permission for, a single object.
    only_namespace: str = ""
    only_name: str = ""

    @property
    def group(self) -> str:
        return self.api_version.rpartition("/")[0]

    def path(self, namespace: str = "", name: str = "") -> str:
        namespace = namespace or self.only_namespace
        parts = (f"namespaces/{namespace}" if namespace else "", self.plural, name)
        return "/".join((api_root(self.api_version), *filter(None, parts)))

    @property
    def query(self) -> dict[str, str]:
        return {"fieldSelector": f"metadata.name={self.only_name}"} if self.only_name else {}


def api_root(api_version: str) -> str:
    return f"/apis/{api_version}" if "/" in api_version else f"/api/{api_version}"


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
    gates.Mutator: Resource("admissionregistration.k8s.io/v1", "mutatingwebhookconfigurations"),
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
    autoscalers.AutoscalerStatus: Resource("v1", "configmaps", "kube-system", "cluster-autoscaler-status"),
    autoscalers.AutopilotApi: Resource("apiregistration.k8s.io/v1", "apiservices", "", "v1.auto.gke.io"),
}
CLUSTER_WIDE: tuple[type[Record], ...] = (
    *(Node, gates.Namespace, gates.PriorityClass, gates.RuntimeClass, gates.Mutator),
    *(storage.Volume, storage.StorageClass, storage.Driver, autoscalers.AutopilotApi),
)

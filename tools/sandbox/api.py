"""A small synchronous client. It shares no code with the product, whose judge it is."""

import json
from copy import copy
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlencode

import urllib3

# An API object's JSON, or a part of it.
Manifest = dict[str, Any]

_GROUPS = {
    "apps/v1": "Deployment ReplicaSet StatefulSet DaemonSet ControllerRevision",
    "batch/v1": "Job CronJob",
    "policy/v1": "PodDisruptionBudget",
    "autoscaling/v2": "HorizontalPodAutoscaler",
    "scheduling.k8s.io/v1": "PriorityClass",
    "node.k8s.io/v1": "RuntimeClass",
    "storage.k8s.io/v1": "StorageClass CSIDriver CSINode CSIStorageCapacity VolumeAttachment",
    "coordination.k8s.io/v1": "Lease",
    "admissionregistration.k8s.io/v1": "MutatingWebhookConfiguration ValidatingWebhookConfiguration "
    "ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding",
    "admissionregistration.k8s.io/v1beta1": "MutatingAdmissionPolicy MutatingAdmissionPolicyBinding",
    "resource.k8s.io/v1": "DeviceClass ResourceSlice",
    "apiextensions.k8s.io/v1": "CustomResourceDefinition",
    "rbac.authorization.k8s.io/v1": "Role RoleBinding ClusterRole ClusterRoleBinding",
    "apiregistration.k8s.io/v1": "APIService",
    "wgpolicyk8s.io/v1alpha2": "PolicyReport",
    "openreports.io/v1alpha1": "Report",
    "karpenter.sh/v1": "NodePool NodeClaim",
    "karpenter.kwok.sh/v1alpha1": "KWOKNodeClass",
    "argoproj.io/v1alpha1": "Rollout",
    "networking.k8s.io/v1": "Ingress",
    "example.com/v1": "Widget Gadget Latecomer",
}
VERSIONS = {kind: version for version, kinds in _GROUPS.items() for kind in kinds.split()}


def plural(kind: str) -> str:
    if kind.endswith(("Policy", "Capacity")):
        return kind.lower().removesuffix("y") + "ies"
    return kind.lower() + ("es" if kind.endswith("s") else "s")


def path_of(kind: str, namespace: str = "", name: str = "") -> str:
    root = f"/apis/{VERSIONS[kind]}" if kind in VERSIONS else "/api/v1"
    return "/".join(filter(None, (root, namespace and f"namespaces/{namespace}", plural(kind), name)))


def kubeconfig(url: str, ca_file: Path | str, token: str) -> Manifest:
    return {
        "apiVersion": "v1",
        "kind": "Config",
        "current-context": "sandbox",
        "clusters": [{"name": "sandbox", "cluster": {"server": url, "certificate-authority": str(ca_file)}}],
        "users": [{"name": "sandbox", "user": {"token": token}}],
        "contexts": [{"name": "sandbox", "context": {"cluster": "sandbox", "user": "sandbox"}}],
    }


class Refused(Exception):
    def __init__(self, status: int, body: Manifest) -> None:
        super().__init__(f"{status}: {body.get('message')}")
        self.status = status


class Client:
    def __init__(self, url: str, ca_file: Path | str, token: str) -> None:
        self.url, self.token = url, token
        self._pool = urllib3.PoolManager(ca_certs=str(ca_file), maxsize=16, retries=False, timeout=60)
        self._headers: dict[str, str] = {}

    def with_headers(self, headers: dict[str, str]) -> Self:
        """Returns a client that also sends these headers."""
        other = copy(self)
        other._headers = self._headers | headers
        return other

    def send(
        self,
        method: str,
        path: str,
        body: object = None,
        content_type: str = "application/json",
        **query: str,
    ) -> urllib3.BaseHTTPResponse:
        return self._pool.request(
            method,
            f"{self.url}{path}?{urlencode(query)}",
            body=None if body is None else json.dumps(body),
            headers={"Authorization": f"Bearer {self.token}", "Content-Type": content_type, **self._headers},
        )

    def call(
        self,
        method: str,
        path: str,
        body: object = None,
        content_type: str = "application/json",
        **query: str,
    ) -> Manifest:
        response = self.send(method, path, body, content_type, **query)
        answer: Manifest = response.json()
        if response.status >= 400:
            raise Refused(response.status, answer)
        return answer

    def watch(self, kind: str, namespace: str, since: str) -> urllib3.BaseHTTPResponse:
        """Returns a response that has a line for each event."""
        url = f"{self.url}{path_of(kind, namespace)}?watch=1&resourceVersion={since}"
        headers = {"Authorization": f"Bearer {self.token}"}
        return self._pool.request("GET", url, headers=headers, preload_content=False, timeout=None)

    def create(self, body: Manifest, namespace: str = "", **query: str) -> Manifest:
        return self.call("POST", path_of(body["kind"], namespace), body, **query)

    def get(self, kind: str, name: str, namespace: str = "") -> Manifest:
        return self.call("GET", path_of(kind, namespace, name))

    def list(self, kind: str, namespace: str = "", **query: str) -> list[Manifest]:
        items: list[Manifest] = self.call("GET", path_of(kind, namespace), **query).get("items", [])
        return items

    def patch(self, kind: str, name: str, body: Manifest, namespace: str = "") -> Manifest:
        return self.call("PATCH", path_of(kind, namespace, name), body, "application/merge-patch+json")

    def delete(self, kind: str, name: str = "", namespace: str = "", **query: str) -> None:
        """Deletes the named object, or without a name all of the kind."""
        response = self.send(
            "DELETE", path_of(kind, namespace, name), propagationPolicy="Background", **query
        )
        if response.status >= 400 and response.status != 404:
            raise Refused(response.status, response.json())

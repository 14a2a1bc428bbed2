"""Three ways to change the new pods of a namespace. Each returns once the API server does as it was told."""

import json
from abc import ABC, abstractmethod
from base64 import b64encode
from collections.abc import Callable

from tools.accuracy.case import Case
from tools.accuracy.generate import TAINT
from tools.sandbox import objects as o
from tools.sandbox.api import Manifest, path_of
from tools.sandbox.control_plane import ControlPlane
from tools.sandbox.local_webhook import local_webhook
from tools.sandbox.shortfall import client_config
from tools.sandbox.space import SandboxNamespace

_NEW_PODS = {"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}
_BETA = "admissionregistration.k8s.io/v1beta1"


def add(path: str, value: object) -> Manifest:
    return {"op": "add", "path": path, "value": value}


def toleration(key: str = TAINT["key"]) -> list[Manifest]:
    return [add("/spec/tolerations/-", TAINT | {"key": key})]


def sidecar(resources: Manifest) -> list[Manifest]:
    # In two steps, as the values of a map in CEL must have one type.
    return [
        add("/spec/containers/-", {"name": "injected", "image": "envoy"}),
        add("/spec/containers/1/resources", resources),
    ]


def register(case: Case, kind: str, respond: Callable[[Manifest], Manifest], **webhook: object) -> None:
    """Registers a webhook in this process, for as long as the case lasts."""
    plane = case.space.sandbox.plane
    webhook |= {
        "name": "other.example.com",
        "clientConfig": client_config(plane, case.enter_context(local_webhook(plane, respond))),
        "admissionReviewVersions": ["v1"],
        "sideEffects": "None",
        "timeoutSeconds": 30,
    }
    case.space.create(o.manifest(kind, case.space.name, webhooks=[webhook]))


class _Mutator(ABC):
    """Applies a JSON patch in `space`, which opts in by a label."""

    def __init__(self, case: Case, space: SandboxNamespace) -> None:
        self.case, self.space, self.name = case, space, case.space.name
        self.selector = {"matchLabels": {"injection": self.name}}
        self.version = 0
        self.patch: list[Manifest] = []

    def apply(self, patch: list[Manifest]) -> None:
        self.version += 1
        self.patch = [*patch, add("/metadata/labels/mutated", str(self.version))]
        self._label(self.name)
        self._publish()
        self._await(str(self.version))

    def switch_off(self) -> None:
        self._label(None)
        self._await(None)

    def remove(self) -> None:
        self._withdraw()
        self._await(None)

    @abstractmethod
    def _publish(self) -> None: ...

    @abstractmethod
    def _withdraw(self) -> None: ...

    def _label(self, value: str | None) -> None:
        self.space.patch("Namespace", self.space.name, {"metadata": {"labels": {"injection": value}}})

    def _await(self, version: str | None) -> None:
        def done() -> bool:
            pod = _trial(self.space)
            return pod is not None and pod["metadata"]["labels"].get("mutated") == version

        self.space.until(done)


class Webhook(_Mutator):
    """What it does can change without a trace in the API."""

    def _publish(self) -> None:
        if self.version == 1:
            settings = {"rules": [_NEW_PODS], "namespaceSelector": self.selector}
            register(self.case, "MutatingWebhookConfiguration", self._respond, **settings)

    def _respond(self, _: Manifest) -> Manifest:
        return {"patchType": "JSONPatch", "patch": b64encode(json.dumps(self.patch).encode()).decode()}

    def _withdraw(self) -> None:
        self.space.delete("MutatingWebhookConfiguration", self.name)


class AdmissionPolicy(_Mutator):
    _POLICIES = f"/apis/{_BETA}/mutatingadmissionpolicies"
    _BINDINGS = f"/apis/{_BETA}/mutatingadmissionpolicybindings"

    def _publish(self) -> None:
        api = self.space.api
        steps = ", ".join(
            f'JSONPatch{{op: "add", path: "{step["path"]}", value: {json.dumps(step["value"])}}}'
            for step in self.patch
        )
        spec: Manifest = {
            "mutations": [{"patchType": "JSONPatch", "jsonPatch": {"expression": f"[{steps}]"}}]
        }
        if self.version > 1:
            api.call("PATCH", f"{self._POLICIES}/{self.name}", {"spec": spec}, "application/merge-patch+json")
            return
        self.case.callback(self._withdraw)
        spec |= {"matchConstraints": {"resourceRules": [_NEW_PODS]}, "reinvocationPolicy": "Never"}
        binding = {"policyName": self.name, "matchResources": {"namespaceSelector": self.selector}}
        for path, kind, body in (
            (self._POLICIES, "MutatingAdmissionPolicy", spec),
            (self._BINDINGS, "MutatingAdmissionPolicyBinding", binding),
        ):
            api.call("POST", path, o.manifest(kind, self.name, body, apiVersion=_BETA))

    def _withdraw(self) -> None:
        for path in (self._BINDINGS, self._POLICIES):
            self.space.api.send("DELETE", f"{path}/{self.name}")


class DefaultTolerations:
    """The namespace annotation of the plugin PodTolerationRestriction. It takes only `toleration()`."""

    def __init__(self, _: Case, space: SandboxNamespace) -> None:
        self.space = space

    def apply(self, patch: list[Manifest]) -> None:
        [wanted] = (step["value"] for step in patch)
        annotations = {"scheduler.alpha.kubernetes.io/defaultTolerations": json.dumps([wanted])}
        self.space.patch("Namespace", self.space.name, {"metadata": {"annotations": annotations}})
        self.space.until(lambda: (pod := _trial(self.space)) and wanted in pod["spec"]["tolerations"])


Mechanism = type[Webhook] | type[AdmissionPolicy] | type[DefaultTolerations]


def available(mechanism: Mechanism, plane: ControlPlane) -> Mechanism:
    """Returns the mechanism, or a webhook if this control plane lacks it."""
    lacking = {
        AdmissionPolicy: "MutatingAdmissionPolicy" not in plane.features.gates,
        DefaultTolerations: "PodTolerationRestriction" not in plane.features.admission_plugins,
    }
    return Webhook if lacking.get(mechanism) else mechanism


def _trial(space: SandboxNamespace) -> Manifest | None:
    pod = o.pod("trial", nodeSelector={"disk": "ssd"})
    response = space.api.send("POST", path_of("Pod", space.name), pod, dryRun="All")
    return response.json() if response.status < 400 else None

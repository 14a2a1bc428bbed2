"""Three ways to change the new pods of a namespace. Each returns once the API server does as it was told."""

import json
from base64 import b64encode

from tests.accuracy.generate import TAINT
from tests.sandbox import objects as o
from tests.sandbox.api import path_of
from tests.sandbox.local_webhook import local_webhook
from tests.sandbox.shortfall import client_config

_NEW_PODS = {"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}
_BETA = "admissionregistration.k8s.io/v1beta1"


def add(path, value):
    return {"op": "add", "path": path, "value": value}


def toleration(key=TAINT["key"]):
    return [add("/spec/tolerations/-", TAINT | {"key": key})]


def sidecar(resources):
    # In two steps, as the values of a map in CEL must have one type.
    return [
        add("/spec/containers/-", {"name": "proxy", "image": "envoy"}),
        add("/spec/containers/1/resources", resources),
    ]


def register(scene, kind, respond, **webhook):
    """A webhook in this process, for as long as the scene lasts."""
    plane = scene.space.sandbox.plane
    webhook |= {
        "name": "other.example.com",
        "clientConfig": client_config(plane, scene.enter_context(local_webhook(plane, respond))),
        "admissionReviewVersions": ["v1"],
        "sideEffects": "None",
        "timeoutSeconds": 30,
    }
    scene.space.create(o.manifest(kind, scene.space.name, webhooks=[webhook]))


class _Mutator:
    """Applies a JSON patch in `space`, which opts in by a label."""

    def __init__(self, scene, space):
        self.scene, self.space, self.name = scene, space, scene.space.name
        self.selector = {"matchLabels": {"injection": self.name}}
        self.version, self.patch = 0, []

    def apply(self, patch):
        self.version += 1
        self.patch = [*patch, add("/metadata/labels/mutated", str(self.version))]
        self._label(self.name)
        self._publish()
        self._await(str(self.version))

    def switch_off(self):
        self._label(None)
        self._await(None)

    def remove(self):
        self._withdraw()
        self._await(None)

    def _label(self, value):
        self.space.patch("Namespace", self.space.name, {"metadata": {"labels": {"injection": value}}})

    def _await(self, version):
        def done():
            pod = _trial(self.space)
            return pod and pod["metadata"]["labels"].get("mutated") == version

        self.space.until(done)


class Webhook(_Mutator):
    """What it does can change without a trace in the API."""

    def _publish(self):
        if self.version == 1:
            settings = {"rules": [_NEW_PODS], "namespaceSelector": self.selector}
            register(self.scene, "MutatingWebhookConfiguration", self._respond, **settings)

    def _respond(self, _):
        return {"patchType": "JSONPatch", "patch": b64encode(json.dumps(self.patch).encode()).decode()}

    def _withdraw(self):
        self.space.delete("MutatingWebhookConfiguration", self.name)


class AdmissionPolicy(_Mutator):
    _POLICIES = f"/apis/{_BETA}/mutatingadmissionpolicies"
    _BINDINGS = f"/apis/{_BETA}/mutatingadmissionpolicybindings"

    def _publish(self):
        api = self.space.api
        steps = ", ".join(
            f'JSONPatch{{op: "add", path: "{step["path"]}", value: {json.dumps(step["value"])}}}'
            for step in self.patch
        )
        spec = {"mutations": [{"patchType": "JSONPatch", "jsonPatch": {"expression": f"[{steps}]"}}]}
        if self.version > 1:
            api.call("PATCH", f"{self._POLICIES}/{self.name}", {"spec": spec}, "application/merge-patch+json")
            return
        self.scene.callback(self._withdraw)
        spec |= {"matchConstraints": {"resourceRules": [_NEW_PODS]}, "reinvocationPolicy": "Never"}
        binding = {"policyName": self.name, "matchResources": {"namespaceSelector": self.selector}}
        for path, kind, body in (
            (self._POLICIES, "MutatingAdmissionPolicy", spec),
            (self._BINDINGS, "MutatingAdmissionPolicyBinding", binding),
        ):
            api.call("POST", path, o.manifest(kind, self.name, body, apiVersion=_BETA))

    def _withdraw(self):
        for path in (self._BINDINGS, self._POLICIES):
            self.space.api.send("DELETE", f"{path}/{self.name}")


class DefaultTolerations:
    """The namespace annotation of the plugin PodTolerationRestriction. It takes only `toleration()`."""

    def __init__(self, _, space):
        self.space = space

    def apply(self, patch):
        [wanted] = (step["value"] for step in patch)
        annotations = {"scheduler.alpha.kubernetes.io/defaultTolerations": json.dumps([wanted])}
        self.space.patch("Namespace", self.space.name, {"metadata": {"annotations": annotations}})
        self.space.until(lambda: (pod := _trial(self.space)) and wanted in pod["spec"]["tolerations"])


def available(mechanism, plane):
    """A webhook stands in for what this control plane lacks."""
    lacking = {
        AdmissionPolicy: "MutatingAdmissionPolicy" not in plane.features.gates,
        DefaultTolerations: "PodTolerationRestriction" not in plane.features.admission_plugins,
    }
    return Webhook if lacking.get(mechanism) else mechanism


def _trial(space):
    pod = o.pod("trial", nodeSelector={"disk": "ssd"})
    response = space.api.send("POST", path_of("Pod", space.name), pod, dryRun="All")
    return response.status < 400 and response.json()

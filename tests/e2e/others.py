"""What other people install in a cluster. Each function returns once the API server acts on it."""

import json
from base64 import b64encode
from contextlib import contextmanager

from tools.sandbox import objects as o
from tools.sandbox.api import path_of
from tools.sandbox.local_webhook import local_webhook
from tools.sandbox.node_pools import definitions
from tools.sandbox.shortfall import client_config, served

_NEW_PODS = {"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}
_MARK = {"op": "add", "path": "/metadata/labels/mutated", "value": "yes"}


def only(space):
    """A namespace selector. The API server goes on using a deleted policy for a moment, so none covers all."""
    return {"matchLabels": {"kubernetes.io/metadata.name": space.name}}


def trial_pod(space):
    """Returns the response to the dry run of a small pod."""
    return space.api.send("POST", path_of("Pod", space.name), o.pod("trial", cpu="10m"), dryRun="All")


def is_mutated(space):
    return b"mutated" in trial_pod(space).data


@contextmanager
def mutating_webhook(space, *operations, namespaces=None, seen=None):
    """Installs the webhook "other", and yields the JSON patch that it applies to new pods, as a live list."""
    patch = [*operations, _MARK]

    def respond(request):
        if seen is not None:
            seen.append(request["object"])
        return {"patchType": "JSONPatch", "patch": b64encode(json.dumps(patch).encode()).decode()}

    with local_webhook(space.sandbox.plane, respond) as url:
        hook = {
            "name": "other.example.com",
            "admissionReviewVersions": ["v1"],
            "sideEffects": "None",
            "rules": [_NEW_PODS],
            "namespaceSelector": namespaces or only(space),
            "clientConfig": client_config(space.sandbox.plane, url),
        }
        space.create(o.manifest("MutatingWebhookConfiguration", "other", webhooks=[hook]))
        space.until(lambda: is_mutated(space))
        yield patch


def mutating_policy(space, *patches):
    """Applies these JSONPatch expressions to the new pods of one namespace."""
    mark = 'JSONPatch{op: "add", path: "/metadata/labels/mutated", value: "yes"}'
    spec = {
        "matchConstraints": {"resourceRules": [_NEW_PODS]},
        "reinvocationPolicy": "Never",
        "mutations": [
            {"patchType": "JSONPatch", "jsonPatch": {"expression": f"[{', '.join((*patches, mark))}]"}}
        ],
    }
    binding = {"policyName": space.name, "matchResources": {"namespaceSelector": only(space)}}
    space.create(
        o.manifest("MutatingAdmissionPolicy", space.name, spec),
        o.manifest("MutatingAdmissionPolicyBinding", space.name, binding),
    )
    space.until(lambda: is_mutated(space))


def forbid_pods(space):
    """Refuses the new pods of one namespace, by a policy and a binding that are named after it."""
    spec = {
        "matchConstraints": {"resourceRules": [_NEW_PODS]},
        "validations": [{"expression": "false", "message": "no pods today"}],
    }
    binding = {
        "policyName": space.name,
        "validationActions": ["Deny"],
        "matchResources": {"namespaceSelector": only(space)},
    }
    space.create(
        o.manifest("ValidatingAdmissionPolicy", space.name, spec),
        o.manifest("ValidatingAdmissionPolicyBinding", space.name, binding),
    )
    space.until(lambda: b"no pods today" in trial_pod(space).data)


@contextmanager
def api_group(space, group, kind):
    """Serves a group through a CustomResourceDefinition, as an operator's chart does."""

    def registered():
        return space.api.send("GET", path_of("APIService", "", f"v1.{group}")).status == 200

    name = space.create(o.custom_kind(kind, scale=False, group=group))["metadata"]["name"]
    try:
        space.until(registered)
        yield
    finally:
        space.delete("CustomResourceDefinition", name)
        space.until(lambda: not registered())


@contextmanager
def karpenter_api(space):
    """Serves NodePools and NodeClaims with no Karpenter behind them. The webhook has seen them come, and go."""

    def is_known(wanted):
        there = [space.api.send("GET", path_of(kind)).status == 200 for kind in ("NodePool", "NodeClaim")]
        registered = space.api.send("GET", path_of("APIService", "", "v1.karpenter.sh")).status == 200
        served.cache_clear()
        return {*there, registered} == {wanted}

    names = [space.create(definition)["metadata"]["name"] for definition in definitions()]
    try:
        space.until(lambda: is_known(True))
        space.sandbox.webhook.catch_up()
        yield
    finally:
        for name in names:
            space.delete("CustomResourceDefinition", name)
        space.until(lambda: is_known(False))
        space.sandbox.webhook.catch_up()


@contextmanager
def eviction_webhook(space, respond=lambda _: None):
    """Installs a webhook that is asked about each eviction in one namespace, as KubeVirt's is."""
    with local_webhook(space.sandbox.plane, respond) as url:
        hook = {
            "name": "other.example.com",
            "admissionReviewVersions": ["v1"],
            "sideEffects": "None",
            "rules": [_NEW_PODS | {"resources": ["pods/eviction"]}],
            "namespaceSelector": only(space),
            "clientConfig": client_config(space.sandbox.plane, url),
        }
        space.create(o.manifest("ValidatingWebhookConfiguration", "other", webhooks=[hook]))
        yield

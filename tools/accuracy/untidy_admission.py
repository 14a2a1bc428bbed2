"""The webhooks and policies of an untidy cluster. Each matches its case's namespace alone."""

from tools.accuracy.case import Case
from tools.sandbox import objects as o
from tools.sandbox.api import Manifest, path_of
from tools.sandbox.service_webhook import refusal, service_webhook


def add_pod_webhook(case: Case) -> None:
    """Registers `gate`, which may match its own pods, and wants an ordinal in the name of a StatefulSet's."""
    generator = case.generator

    def respond(request: Manifest) -> Manifest | None:
        meta = request["object"]["metadata"]
        is_member = any(owner["kind"] == "StatefulSet" for owner in meta.get("ownerReferences", []))
        has_ordinal = meta.get("name", "").rpartition("-")[2].isdigit()
        return refusal("the name has no ordinal") if is_member and not has_ordinal else None

    others = {"matchExpressions": [{"key": "app", "operator": "NotIn", "values": ["gate"]}]}
    selector: Manifest = generator.pick(others, others, {})
    policy = generator.pick("Fail", "Fail", "Fail", "Ignore")
    case.note(f"gate: {policy}, {'not ' * bool(selector)}for its own pods")
    case.enter_context(
        service_webhook(case.space, "gate", respond, failurePolicy=policy, objectSelector=selector)
    )


def add_eviction_webhook(case: Case, app: str) -> None:
    """Registers `warden`, which passes every eviction, or else refuses those of one application."""
    code, policy = case.generator.pick(None, None, 429, 500), case.generator.pick("Fail", "Ignore", "Ignore")

    def respond(request: Manifest) -> Manifest | None:
        return refusal("not now", code) if code and request["name"].startswith(f"{app}-") else None

    case.note(f"warden: {policy}, {code or 'passes'} for {app}")
    case.enter_context(
        service_webhook(case.space, "warden", respond, resource="pods/eviction", failurePolicy=policy)
    )


def add_policy(case: Case, app: str) -> None:
    """Adds a policy on pods. Most pass them all, and the others go by who asks, or refuse one application."""
    space = case.space
    other_app = f"object.metadata.labels['app'] != '{app}'"
    expression = case.generator.pick(
        *["object.spec.containers.all(c, c.image != 'forbidden')"] * 3,
        *["request.userInfo.username.startsWith('system:')"] * 2,
        f"request.userInfo.username == 'admin' || {other_app}",
        other_app,
    )
    case.note(f"policy: {expression}")
    rule = {"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}
    # The first validation shows when the policy is in force.
    validations = [{"expression": "!('witness' in object.metadata.labels)", "message": "in force"}]
    spec = {
        "matchConstraints": {"resourceRules": [rule]},
        "validations": [*validations, {"expression": expression}],
    }
    here = {"namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": space.name}}}
    binding = {"policyName": space.name, "validationActions": ["Deny"], "matchResources": here}
    space.create(
        o.manifest("ValidatingAdmissionPolicy", space.name, spec),
        o.manifest("ValidatingAdmissionPolicyBinding", space.name, binding),
    )
    requests = {"memory": "512Mi"}
    witness = o.pod("witness", labels={"witness": ""}, containers=[o.container(requests=requests)])
    space.until(
        lambda: b"in force" in space.api.send("POST", path_of("Pod", space.name), witness, dryRun="All").data
    )

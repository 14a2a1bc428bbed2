"""What dry runs and live pods show about the admission of a controller's pod, and of an eviction."""

import pytest
from msgspec.structs import replace

from tests.unit.world import admission_webhook, deployed
from tools.sandbox import objects as o
from tools.sandbox.records import cluster_of, record
from webhook.forecast.creation.new_pod import new_pod
from webhook.forecast.creation.pod_admission import admission_doubt
from webhook.forecast.drain.eviction_admission import Answer, eviction_admission
from webhook.model.admission import ValidatingAdmissionPolicy
from webhook.model.pod import Pod
from webhook.model.probe import EvictionProbe, Probe, probe_name
from webhook.model.workloads.deployment import Deployment

BEFORE, PODS_MADE, AFTER = (f"2026-01-0{day}T00:00:00Z" for day in (1, 2, 3))
BY_POLICY = "ValidatingAdmissionPolicy 'rule' with binding 'rule' denied request: no"
BY_WEBHOOK = 'admission webhook "hook" denied the request: no'
DOWN = 'Internal error occurred: failed calling webhook "hook": EOF'


def at(when, manifest):
    return manifest | {"metadata": manifest["metadata"] | {"creationTimestamp": when}}


def policy(when, expression="true", resource="pods", **spec):
    rule = {"apiGroups": [""], "operations": ["CREATE"], "resources": [resource]}
    spec |= {"matchConstraints": {"resourceRules": [rule]}, "validations": [{"expression": expression}]}
    binding = o.manifest("ValidatingAdmissionPolicyBinding", "rule", {"policyName": "rule"})
    return [at(when, o.manifest("ValidatingAdmissionPolicy", "rule", spec)), at(when, binding)]


def hook(when, kind="Validating", resource="pods", **settings):
    return [at(when, admission_webhook(kind, resource, name="hook", **settings))]


def world(things):
    workload = (at(PODS_MADE, manifest) for manifest in deployed(o.deployment(2)))
    return cluster_of(at(BEFORE, o.manifest("Namespace", "shop")), *workload, *things)


def verdict(cluster, probe=None):
    web = cluster.seen(Deployment, "shop")["web"]
    if probe is not None:
        cluster.put(Probe(name=probe_name(web.template), namespace="shop", **probe))
    state = web.state(cluster)
    new = new_pod(state, cluster)
    return (
        "refused"
        if new.refusal
        else "doubt"
        if admission_doubt(new, state.pods, "web", cluster)
        else "passes"
    )


BY_USER = "request.userInfo.username != 'me'"
AS_CONTROLLER = {"for_controller": True}


@pytest.mark.parametrize(
    ("things", "probe", "expected"),
    [
        ([], None, "passes"),
        (policy(BEFORE), None, "passes"),
        (policy(AFTER), None, "doubt"),
        (policy(PODS_MADE), None, "doubt"),
        (policy(BEFORE, paramKind={"kind": "ConfigMap"}), None, "doubt"),
        ([*policy(BEFORE), at(AFTER, o.manifest("Namespace", "shop"))], None, "doubt"),
        (hook(BEFORE), None, "doubt"),
        (hook(BEFORE, objectSelector=o.selector("other")), None, "passes"),
        (hook(BEFORE, "Mutating"), None, "passes"),
        (hook(AFTER, "Mutating"), None, "doubt"),
        # A pass as the user.
        (policy(AFTER), {}, "passes"),
        (policy(AFTER, BY_USER), {}, "doubt"),
        (policy(BEFORE, BY_USER), {}, "passes"),
        (hook(AFTER), {}, "doubt"),
        (hook(BEFORE), {}, "passes"),
        (hook(AFTER), AS_CONTROLLER, "passes"),
        # A refusal.
        (policy(AFTER), {"refusal": BY_POLICY}, "refused"),
        (policy(AFTER, BY_USER), {"refusal": BY_POLICY}, "doubt"),
        (policy(BEFORE, BY_USER), {"refusal": BY_POLICY}, "passes"),
        (policy(AFTER, BY_USER), AS_CONTROLLER | {"refusal": BY_POLICY}, "refused"),
        (policy(BEFORE, paramKind={"kind": "ConfigMap"}), {"refusal": BY_POLICY}, "doubt"),
        (hook(AFTER), {"refusal": BY_WEBHOOK}, "refused"),
        (hook(BEFORE), {"refusal": BY_WEBHOOK}, "doubt"),
        (hook(BEFORE, "Mutating"), AS_CONTROLLER | {"refusal": BY_WEBHOOK}, "doubt"),
        (hook(BEFORE), {"refusal": DOWN}, "refused"),
    ],
)
def test_what_is_known_of_the_next_pod(things, probe, expected):
    assert verdict(world(things), probe) == expected


def test_policies_that_could_not_be_read_are_a_doubt():
    cluster = world([])
    cluster.partial.add(ValidatingAdmissionPolicy)
    assert (verdict(cluster), verdict(cluster, {}), verdict(cluster, AS_CONTROLLER)) == (
        "doubt",
        "doubt",
        "passes",
    )


def test_a_refusal_by_a_policy_that_could_not_be_read_stands_only_without_a_live_pod():
    cluster = world([])
    cluster.partial.add(ValidatingAdmissionPolicy)
    assert verdict(cluster, {"refusal": BY_POLICY}) == "doubt"
    assert (
        eviction_admission("shop", cluster.seen(EvictionProbe, "shop").get("web-0"), cluster).answer
        is Answer.NOT_TRIED
    )
    for name in ("web-0", "web-1"):
        cluster.remove(Pod, "shop", name)
    assert verdict(cluster, {"refusal": BY_POLICY}) == "refused"


def test_missing_pods_agree_with_a_refusal_of_the_controller():
    cluster = world(hook(BEFORE))
    cluster.remove(Pod, "shop", "web-1")
    assert verdict(cluster, AS_CONTROLLER | {"refusal": BY_WEBHOOK}) == "refused"


def test_only_the_controllers_pass_overrules_pod_security():
    namespace = record(
        o.manifest(
            "Namespace", "shop", metadata={"labels": {"pod-security.kubernetes.io/enforce": "restricted"}}
        )
    )
    cluster = world([replace(namespace, enforced_since=2e9)])
    assert (verdict(cluster, {}), verdict(cluster, AS_CONTROLLER)) == ("refused", "passes")


EVICTIONS = hook(BEFORE, resource="pods/eviction")


@pytest.mark.parametrize(
    ("things", "probe", "answer", "certain"),
    [
        (hook(BEFORE), None, Answer.UNSEEN, True),
        (hook(BEFORE, resource="pods/eviction", objectSelector=o.selector("web")), None, Answer.UNSEEN, True),
        (EVICTIONS, None, Answer.NOT_TRIED, False),
        (EVICTIONS, {}, Answer.PASSED, False),
        (EVICTIONS, {"code": 429, "refusal": BY_WEBHOOK}, Answer.RETRIED, False),
        (EVICTIONS, {"code": 500, "refusal": DOWN}, Answer.FATAL, False),
        (policy(BEFORE, resource="pods/eviction"), {}, Answer.PASSED, True),
        (policy(BEFORE, resource="pods/eviction"), {"code": 422, "refusal": BY_POLICY}, Answer.FATAL, True),
    ],
)
def test_what_is_known_of_an_eviction(things, probe, answer, certain):
    cluster = world(
        [*things, *([] if probe is None else [EvictionProbe(name="web-0", namespace="shop", **probe)])]
    )
    found = eviction_admission("shop", cluster.seen(EvictionProbe, "shop").get("web-0"), cluster)
    assert (found.answer, not found.doubt) == (answer, certain)
    assert (found.cause is not None) == (answer in (Answer.RETRIED, Answer.FATAL))

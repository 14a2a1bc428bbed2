"""What a dry run proves about a controller's pod and about an eviction, and what it does not."""

import re
import time
from contextlib import contextmanager
from datetime import datetime

import pytest

from tests.e2e.audits import ENFORCE, label, left_out, report_of, reports
from tests.e2e.others import mutating_webhook, only, trial_pod
from tests.e2e.whatif import forecasts, on_first_node
from tools.sandbox import drains
from tools.sandbox import objects as o
from tools.sandbox.api import path_of
from tools.sandbox.local_webhook import local_webhook
from tools.sandbox.service_webhook import refusal
from tools.sandbox.shortfall import client_config

pytestmark = pytest.mark.full
BY_CONTROLLER = "request.userInfo.username.startsWith('system:serviceaccount:kube-system:')"
IRREPLACEABLE = "a lost pod could not be created again * [pods-irreplaceable]"


def creations_of(resource):
    return {"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": [resource]}


@pytest.fixture
def user(bare):
    """Returns the flag for a user who may read everything, and create these resources."""

    def flag(*resources, name=bare.name):
        rules = [{"apiGroups": ["*"], "resources": ["*"], "verbs": ["get", "list"]}]
        rules += [{"apiGroups": [""], "resources": [each], "verbs": ["create"]} for each in resources]
        role = {"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "ClusterRole", "rules": rules}
        bare.kubectl("create", manifests=[role | {"metadata": {"name": bare.name}}])
        bare.kubectl(
            "create", "clusterrolebinding", bare.name, f"--clusterrole={bare.name}", f"--user={name}"
        )
        bare.until(lambda: not bare.kubectl("get", "nodes", f"--as={name}", check=False).returncode)
        return f"--as {name}"

    yield flag
    bare.kubectl("delete", "clusterrole,clusterrolebinding", bare.name, "--ignore-not-found")


def policy(story, expression, resource="pods"):
    """Admits what the expression accepts, and never the pod "witness", whose refusal shows that it is in force."""
    spec = {
        "matchConstraints": {"resourceRules": [creations_of(resource)]},
        "validations": [{"expression": f"request.name != 'witness' && ({expression})", "message": "not you"}],
    }
    binding = {
        "policyName": story.name,
        "validationActions": ["Deny"],
        "matchResources": {"namespaceSelector": only(story)},
    }
    stored = story.create(
        o.manifest("ValidatingAdmissionPolicy", story.name, spec),
        o.manifest("ValidatingAdmissionPolicyBinding", story.name, binding),
    )
    story.until(lambda: b"not you" in witness(story, resource).data)
    return stored


def witness(story, resource):
    if resource == "pods":
        return story.api.send("POST", path_of("Pod", story.name), o.pod("witness"), dryRun="All")
    body = {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": "witness"}}
    return story.api.send("POST", path_of("Pod", story.name, "witness/eviction"), body, dryRun="All")


@contextmanager
def validator(story, respond, resource="pods", **settings):
    """Yields the stored configuration, and the list of the requests that the webhook gets."""
    requests = []

    def noted(request):
        if request.get("name") == "witness":
            return refusal("in force")
        requests.append(request)
        return respond(request)

    with local_webhook(story.sandbox.plane, noted) as url:
        hook = {
            "name": "other.example.com",
            "admissionReviewVersions": ["v1"],
            "sideEffects": "NoneOnDryRun",
            "rules": [creations_of(resource)],
            "namespaceSelector": only(story),
            "clientConfig": client_config(story.sandbox.plane, url),
        }
        stored = story.create(
            o.manifest("ValidatingWebhookConfiguration", "other", webhooks=[hook | settings])
        )
        story.until(lambda: b"in force" in witness(story, resource).data)
        yield stored, requests


def after(story, stored):
    """Returns once a new object would be younger. The API's times are in whole seconds."""
    created = datetime.fromisoformat(stored["metadata"]["creationTimestamp"]).timestamp()
    story.until(lambda: time.time() >= created + 1)


def guarded(story):
    on_first_node(story, o.deployment(3), o.budget(maxUnavailable=1))


def doubt_in(report):
    return report["scenarios"][0]["doubt"]


# The pod that is sent.


def test_each_kind_is_probed_with_the_pod_that_its_controller_sends(story):
    indexed = o.job(spec={"completionMode": "Indexed", "backoffLimitPerIndex": 1})
    story.bind(o.volume("disk"), o.claim("data-db-0"))
    seen = []
    with mutating_webhook(story, seen=seen):
        seen.clear()
        story.given(o.deployment(1), o.stateful_set(1, "db", claim=o.claim()), indexed)
        story.given(o.daemon_set(nodeSelector={o.HOSTNAME: "node-2"}))
        real = {pod["metadata"]["labels"]["app"]: pod for pod in seen if "ownerReferences" in pod["metadata"]}
        seen.clear()
        reports(story)
    probed = {pod["metadata"]["labels"]["app"]: pod for pod in seen}

    def comparable(pod):
        metadata = {key: value for key, value in pod["metadata"].items() if key != "managedFields"}
        text = re.sub(r"kube-api-access-\w+", "token", repr([metadata, pod["spec"]]))
        # The next free ordinal stands for the one in use.
        return text.replace("db-1", "db-0").replace("pod-index': '1'", "pod-index': '0'")

    assert probed.keys() == {"web", "db", "task", "agent"}
    for app, pod in probed.items():
        assert comparable(pod) == comparable(real[app])


@pytest.mark.parametrize("names", [r"web-\d+", "web-[01]"], ids=["any ordinal", "one within the count"])
def test_a_webhook_that_needs_a_members_ordinal_raises_no_alarm(bare, names):
    on_first_node(bare, o.stateful_set(2), o.budget(maxUnavailable=1))
    with validator(bare, lambda r: None if re.fullmatch(names, r.get("name", "")) else refusal("no ordinal")):
        assert reports(bare)["notChecked"] == []
        forecasts(bare, "drain node-1", "ok")
        assert drains.drain(bare, ["node-1"]) == "ok"


# A refusal of the user.


@pytest.mark.parametrize("first", ["the policy", "the pods"])
def test_a_policy_that_lets_only_controllers_create_pods_raises_no_alarm(bare, user, first):
    if first == "the policy":
        after(bare, policy(bare, BY_CONTROLLER))
    guarded(bare)
    if first == "the pods":
        policy(bare, BY_CONTROLLER)
    developer = user("pods")
    assert reports(bare)["notChecked"] == []
    assert "its controller may not get the refusal" in left_out(reports(bare, command=f"audit {developer}"))
    forecasts(bare, "upgrade node-1", "ok")
    # Only pods that came after the policy show that it lets their controller in.
    forecasts(bare, f"drain node-1 {developer}", "ok", certain=first == "the policy")
    assert drains.drain(bare, ["node-1"]) == "ok"


def test_a_webhooks_refusal_is_no_finding_where_a_newer_pod_contradicts_it(bare, user):
    def respond(request):
        return None if "kube-system" in request["userInfo"]["username"] else refusal("controllers only")

    developer = user("pods")
    with validator(bare, respond) as (stored, _):
        after(bare, stored)
        guarded(bare)
        assert "controllers only" in left_out(reports(bare, command=f"audit {developer}"))
        bare.patch("Deployment", "web", {"spec": {"replicas": 4}})
        assert bare.outcome() == (4, 4)


def test_a_webhook_that_has_gone_down_is_a_finding_though_it_let_the_pods_in(bare):
    with validator(bare, lambda _: None) as (stored, _):
        after(bare, stored)
        guarded(bare)
    reports(bare, "a lost pod could not be created again *failed calling webhook* [pods-irreplaceable]")
    bare.delete("Pod", bare.names()[0])
    assert bare.outcome() == (2, 2)


# A pass of the user, and no probe at all.


def test_a_policy_that_exempts_the_user_still_refuses_the_controller(bare, user):
    guarded(bare)
    policy(bare, f"!{BY_CONTROLLER}")
    developer = user("pods")
    assert trial_pod(bare).status == 201
    reports(bare, IRREPLACEABLE)
    assert "as you, and not as their controller" in left_out(reports(bare, command=f"audit {developer}"))
    forecasts(
        bare,
        "drain node-1",
        "blocks",
        "*a dry run of its pod was refused* [drain-blocked]",
        "* [pods-stranded]",
        certain=False,
    )
    assert "as you" in doubt_in(forecasts(bare, f"drain node-1 {developer}", "ok", certain=False))
    assert drains.drain(bare, ["node-1"]) == "blocks"
    # The ReplicaSet now reports the refusal, which the user's pass does not overrule.
    said = [finding["message"] for finding in report_of(bare, f"audit {developer}")["findings"]]
    assert any("its last pod was refused" in message for message in said), said


def test_a_user_who_is_exempt_from_pod_security_is_told_what_the_controller_gets(bare, user):
    guarded(bare)
    label(bare, f"{ENFORCE}=restricted")
    exempt = user("pods", name="exempt-from-pod-security")
    assert (
        bare.kubectl("create", "--dry-run=server", *exempt.split(), manifests=[o.pod("trial")]).returncode
        == 0
    )
    for flag in (exempt, ""):
        reports(
            bare,
            '*the Pod Security level "restricted" refuses* [pods-irreplaceable]',
            command=f"audit {flag}",
        )
        assert report_of(bare, f"whatif drain node-1 {flag}")["scenarios"][0]["outcome"] == "blocks"
    assert drains.drain(bare, ["node-1"]) == "blocks"


def test_a_mutator_that_mends_the_pod_is_believed_whoever_asks(bare, user):
    mended = o.restricted(o.deployment(1))["spec"]["template"]["spec"]
    patch = [
        {"op": "add", "path": "/spec/securityContext", "value": mended["securityContext"]},
        {
            "op": "add",
            "path": "/spec/containers/0/securityContext",
            "value": mended["containers"][0]["securityContext"],
        },
    ]
    guarded(bare)
    developer = user("pods")
    with mutating_webhook(bare, *patch):
        label(bare, f"{ENFORCE}=restricted")
        reports(bare, command=f"audit {developer}")
        assert drains.drain(bare, ["node-1"]) == "ok"


def test_a_reader_gets_no_certainty_past_a_policy_that_no_pod_has_passed(bare, user):
    guarded(bare)
    policy(bare, "false")
    report = forecasts(bare, f"drain node-1 {user()}", "ok", certain=False)
    assert f'ValidatingAdmissionPolicy "{bare.name}"' in doubt_in(report)
    assert drains.drain(bare, ["node-1"]) == "blocks"


def test_a_reader_gets_certainty_from_a_pod_that_has_passed_the_policy(bare, user):
    after(bare, policy(bare, "true"))
    guarded(bare)
    forecasts(bare, f"drain node-1 {user()}", "ok")
    assert drains.drain(bare, ["node-1"]) == "ok"


# Evictions.


@pytest.mark.parametrize(("code", "verb"), [(500, "fail"), (403, "fail"), (429, "hang")])
def test_a_webhook_that_refuses_evictions_stops_the_drain(bare, code, verb):
    guarded(bare)
    names = bare.names()
    with validator(bare, lambda _: refusal("ask the operator", code), "pods/eviction") as (_, requests):
        said = f'* {verb} on Pod *"other.example.com" refused a dry run: ask the operator; * [drain-blocked]'
        forecasts(bare, "drain node-1", "blocks", said, certain=False)
        assert sorted((request["name"], request["dryRun"]) for request in requests) == [
            (n, True) for n in names
        ]
        assert bare.names() == names
        assert drains.drain(bare, ["node-1"]) == "blocks"


def test_a_webhook_on_evictions_that_is_down_stops_the_drain(bare):
    guarded(bare)
    with validator(bare, lambda _: None, "pods/eviction"):
        pass
    said = (
        '* fail on Pod *"other.example.com" fails a dry run: *; repair or remove that webhook [drain-blocked]'
    )
    forecasts(bare, "drain node-1", "blocks", said, certain=False)
    assert drains.drain(bare, ["node-1"]) == "blocks"


def test_an_eviction_that_passes_evicts_nothing_and_a_budgets_refusal_is_not_the_webhooks(bare):
    on_first_node(bare, o.deployment(2), o.deployment(2, "api"), o.budget(maxUnavailable=0))
    names = bare.names(None)
    with validator(bare, lambda _: None, "pods/eviction") as (_, requests):
        report = report_of(bare, "whatif drain node-1")
    assert sorted(request["name"] for request in requests) == names == bare.names(None)
    [blocked] = (finding for finding in report["findings"] if finding["check"] == "drain-blocked")
    assert "maxUnavailable: 0" in blocked["message"]


def test_no_eviction_is_tried_by_a_reader_under_probe_never_or_for_an_outage(bare, user):
    guarded(bare)
    with validator(bare, lambda _: refusal("no", 500), "pods/eviction") as (_, requests):
        never = forecasts(bare, "drain node-1 --probe never", "ok", certain=False)
        reader = forecasts(bare, f"drain node-1 {user()}", "ok", certain=False)
        report_of(bare, "whatif outage node-1")
    assert requests == []
    assert "--probe is never" in left_out(never)
    assert f"you may not evict pods in {bare.name}" in left_out(reader)


@pytest.mark.parametrize(("expression", "outcome"), [("true", "ok"), ("false", "blocks")])
def test_a_policy_gives_a_dry_run_of_an_eviction_its_real_answer(bare, expression, outcome):
    guarded(bare)
    policy(bare, expression, "pods/eviction")
    [scenario] = report_of(bare, "whatif drain node-1")["scenarios"]
    assert (scenario["outcome"], scenario["certain"]) == (outcome, True)
    assert drains.drain(bare, ["node-1"]) == outcome

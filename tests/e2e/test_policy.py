"""What a policy makes of findings."""

import json

import pytest

from tests.e2e.stalls import DEADLINE, cleared, marks, stalled, witness
from tests.wording import assert_says, fits
from tools.sandbox import objects as o
from tools.sandbox.shortfall import Annotator

full = pytest.mark.full
SHORT = "only 3 of * replicas can be created for *: * [quota-exceeded]"
FIXES = "checks: {pdb-unhealthy-pods: fix, pdb-unsupported-owner: fix}"


@pytest.fixture
def policy(story):
    yield story.sandbox.webhook.set_policy
    story.sandbox.webhook.set_policy("")


def denied(story, command, pattern, manifests=()):
    story.sandbox.webhook.catch_up()
    result = story.kubectl(*command.split(), manifests=manifests, check=False)
    assert (result.returncode, "denied the request" in result.stderr) == (1, True), result
    message = result.stderr.partition("denied the request: ")[2].strip()
    assert fits(message, pattern), message
    assert_says([message.rpartition(" (denied by ")[0]], ["*"])


def events(story):
    story.until(lambda: not story.sandbox.webhook.metric("shortfall_events_queued"))
    return [(event["involvedObject"]["name"], event["message"]) for event in story.events(type="Warning")]


def test_a_denial_stores_nothing_and_names_its_rule(story, policy):
    story.given(o.quota({"pods": 3}), o.deployment(3))
    policy("overrides: [{namespaces: [elsewhere], mode: audit}, {namespaces: ['space-*'], mode: deny}]")
    before = story.get("Deployment")["metadata"]["generation"]
    denied(
        story,
        "scale deployment/web --replicas=5",
        f"{SHORT} (denied by Shortfall policy: overrides[1].mode: deny)",
    )
    denied(story, "set image deployment/web app=nginx:2", "* [rollout-blocked] (denied by *")
    policy("checks: {pdb-blocks-eviction: deny}")
    denied(
        story,
        "apply",
        "* (denied by Shortfall policy: checks.pdb-blocks-eviction: deny)",
        [o.budget(minAvailable=3)],
    )
    assert (
        story.get("Deployment")["metadata"]["generation"],
        story.list("PodDisruptionBudget"),
        events(story),
    ) == (before, [], [])
    story.scale(5, SHORT)


def test_no_policy_blocks_a_scale_down_a_repair_or_a_controller(story, policy):
    story.only_on("node-1")
    story.given(o.deployment(3), o.quota({"pods": 3}))
    story.scale(8, SHORT)
    story.rest()
    policy("mode: deny")
    story.scale(6, SHORT)
    story.set_image("nginx:2", "* [rollout-blocked]")
    story.rest()
    story.create(o.autoscaler(9, 9))
    story.until(lambda: story.get("Deployment")["spec"]["replicas"] == 9)


@full
def test_a_budget_may_be_loosened_though_it_still_blocks(story, policy):
    story.given(o.deployment(3), o.budget(minAvailable=5))
    policy("mode: deny")
    story.apply(o.budget(minAvailable=4), "* [pdb-blocks-eviction]")
    story.apply(o.budget(minAvailable=2))
    denied(story, "apply", "* [pdb-blocks-eviction] *", [o.budget(minAvailable=3)])
    story.expect_warnings("scale deployment/web --replicas=2", "* [pdb-blocks-eviction]")


@full
def test_what_is_owned_uncertain_or_an_autoscalers_is_only_warned_about(story, policy):
    owner = story.create(o.manifest("ConfigMap", "operator"))
    story.given(o.quota({"pods": 3}), o.deployment(3), o.autoscaler(1, 9))
    story.kubectl(
        "create", "rolebinding", "keda", "--clusterrole=edit", f"--serviceaccount={story.name}:default"
    )
    scale = f"scale deployment/web --as=system:serviceaccount:{story.name}:default --replicas="
    story.until(lambda: not story.kubectl(*f"{scale}3".split(), check=False).returncode)
    policy("mode: deny")
    story.expect_warnings(f"{scale}5", SHORT)
    story.apply(o.deployment(1, "owned", metadata=o.owned_by(owner)), "only 0 of 1 * [quota-exceeded]")
    story.delete("ResourceQuota", "q")
    story.apply(o.deployment(1, "early", serviceAccountName="later"), "* [pods-rejected]")


def test_audit_is_silent_and_recorded(story, policy):
    story.given(o.quota({"pods": 3}), o.deployment(3))
    policy("mode: audit")
    before = story.sandbox.webhook.metric("shortfall_findings_total", check="quota-exceeded", verdict="audit")
    story.expect_warnings("scale deployment/web --replicas=4 --dry-run=server")
    story.scale(5)
    [(name, message)] = events(story)
    assert_says([message], ["only 3 of 5 replicas * [quota-exceeded]"])
    assert (
        story.sandbox.webhook.metric("shortfall_findings_total", check="quota-exceeded", verdict="audit")
        == before + 2
    )

    def logged():
        entries = map(json.loads, (story.sandbox.plane.directory / "audit.log").read_text().split("\n")[:-1])
        return [
            e["annotations"].get("validate.local.local.svc/quota-exceeded")
            for e in entries
            if story.name == e["objectRef"]["namespace"]
        ]

    assert (name, story.until(lambda: message in logged())) == ("web", True)


@full
def test_an_autoscalers_scale_is_an_event(story):
    story.given(o.quota({"pods": 3}), o.deployment(3), o.autoscaler(5, 9))
    [event] = story.until(lambda: story.events(reason="QuotaExceeded"))
    assert (event["involvedObject"]["kind"], event["message"][:20]) == ("Deployment", "only 3 of 5 replicas")


@full
def test_disabled_exempt_and_a_bad_reload(story, policy):
    story.given(o.quota({"pods": 3}), o.deployment(3))
    for replicas, text in enumerate(
        ("mode: disabled", "exempt: {users: [admin]}", "exempt: {groups: ['system:mas*']}", "mode: dney"), 4
    ):
        policy(text)
        story.expect_warnings(f"scale deployment/web --replicas={replicas}")
    assert story.sandbox.webhook.metric("shortfall_reload_ok", what="policy") == 0
    assert ("the nearest valid one is `deny`" in story.sandbox.webhook.log, events(story)) == (True, [])


@full
@pytest.mark.parametrize("target", ["deployment/web", "namespace/{}"])
def test_the_ignore_annotation(story, policy, target):
    story.given(o.quota({"pods": 3}), o.deployment(3))
    story.kubectl("annotate", target.format(story.name), "shortfall/ignore=unschedulable, quota-exceeded")
    story.scale(4)
    policy("mode: deny")
    denied(story, "scale deployment/web --replicas=5", f"{SHORT} (denied by Shortfall policy: mode: deny)")
    policy("{mode: deny, allowIgnore: true}")
    story.scale(5)
    assert events(story) == []


@full
def test_a_budget_that_blocks_on_purpose_says_so_once(story):
    story.apply(
        o.budget(minAvailable=1, metadata={"annotations": {"shortfall/ignore": "pdb-blocks-eviction"}})
    )
    story.apply(o.deployment(1))


@full
def test_the_policy_says_whether_nodes_come_on_demand(story, policy):
    story.given(o.deployment(1, cpu="3"))
    story.kubectl("label", "namespace", story.name, "nodes=elastic")
    policy("overrides: [{namespaceSelector: {matchLabels: {nodes: elastic}}, nodeAutoscaler: true}]")
    story.scale(4)
    story.create(o.node("added", cpu=0, labels={"karpenter.sh/nodepool": "default"}))
    policy("nodeAutoscaler: false")
    story.scale(5, "only 3 of 5 * [unschedulable]")


@full
def test_a_denial_leaves_a_helm_release_half_applied(story, policy):
    policy("{mode: deny, releaseManagers: []}")
    result = story.helm("install", manifests=[o.budget(minAvailable=1), o.deployment(None)], check=False)
    assert "denied by Shortfall policy: mode: deny" in result.stderr
    assert (len(story.list("PodDisruptionBudget")), story.list("Deployment")) == (1, [])


@pytest.mark.parametrize(
    "apply", ["apply", pytest.param("apply --server-side --force-conflicts", marks=full)]
)
def test_fixes_work_and_are_idempotent(story, policy, apply):
    story.given(o.job(3, "web"))
    policy(FIXES)
    manifests = [o.budget(minAvailable="60%")]
    fixed = (
        "unhealthyPodEvictionPolicy was set to AlwaysAllow for *: * [pdb-unhealthy-pods]",
        "minAvailable was changed from 60% to 2 for *: * [pdb-unsupported-owner]",
    )
    story.expect_warnings(apply, *fixed, manifests=manifests)
    stored = story.get("PodDisruptionBudget", "pdb")
    assert (stored["spec"]["minAvailable"], stored["spec"]["unhealthyPodEvictionPolicy"], story.evict()) == (
        2,
        "AlwaysAllow",
        201,
    )
    originals = {
        key: value for key, value in stored["metadata"]["annotations"].items() if key.startswith("shortfall/")
    }
    assert originals == {
        "shortfall/original-min-available": "60%",
        "shortfall/original-unhealthy-pod-eviction-policy": "unset",
    }
    story.until(lambda: len(events(story)) == 2)
    story.expect_warnings(apply, manifests=manifests)
    again = story.get("PodDisruptionBudget", "pdb")
    assert (again["spec"], again["metadata"]["generation"]) == (stored["spec"], 1)


@full
def test_what_is_not_fixed(story, policy):
    story.given(o.job(3, "web"), o.deployment(3, "api"))
    policy(FIXES)
    stated = {"unhealthyPodEvictionPolicy": "IfHealthyBudget"}
    story.apply(o.budget(maxUnavailable=1, **stated), "* will allow no eviction: * [pdb-unsupported-owner]")
    story.apply(o.budget("api", labels={"app": "api"}, minAvailable="60%", **stated))
    story.given(o.job(2, "pair"))
    story.apply(
        o.budget("pair", labels={"app": "pair"}, minAvailable="60%", **stated),
        "* minAvailable: 1 [pdb-unsupported-owner]",
    )
    assert "shortfall/" not in str(story.list("PodDisruptionBudget"))
    refused = story.kubectl("apply", manifests=[o.budget("bad", minAvailable="lots")], check=False)
    assert ("Invalid value" in refused.stderr, "not-checked" in refused.stderr) == (True, False)


@full
def test_the_annotator_follows_the_policy(story):
    annotator = Annotator(story.sandbox.plane, "--recheck=1")
    try:
        ignoring = {"annotations": {"shortfall/ignore": "progress-stalled"}}
        story.create(o.deployment(1, image="sandbox/missing", deadline=DEADLINE, metadata=ignoring))
        witness(story)
        assert marks(story) == ({}, {})
        story.kubectl("annotate", "deployment/web", "shortfall/ignore-")
        stalled(story, "ImagePull")
        annotator.set_policy(
            "overrides: [{namespaceSelector: {matchLabels: {quiet: 'yes'}}, checks: {progress-stalled: disabled}}]"
        )
        story.kubectl("label", "namespace", story.name, "quiet=yes")
        cleared(story)
        annotator.set_policy("")
        stalled(story, "ImagePull")
        assert story.events(reason="ProgressResumed") == []
    finally:
        annotator.stop()


def test_a_denial_has_the_administrators_words_and_a_log_line_and_some_are_exempt(story):
    webhook = story.sandbox.webhook
    story.given(o.quota({"pods": 1}), o.deployment(1))
    policy = "{mode: deny, message: 'Ask in #platform.', overrides: [{namespaces: [%s], %s}]}"

    def refusal(namespace, setting):
        webhook.set_policy(policy % (namespace, setting))
        webhook.catch_up()
        return story.kubectl(
            "scale", "deploy/web", "--replicas=3", "--dry-run=server", check=False
        ).stderr.strip()

    try:
        assert refusal("elsewhere", "exempt: {users: [admin]}").endswith("mode: deny) Ask in #platform.")
        assert refusal(story.name, "message: See the wiki.").endswith("mode: deny) See the wiki.")
        assert refusal(story.name, "exempt: {users: [admin]}") == ""
    finally:
        webhook.set_policy("")
    lines = [
        json.loads(line) for line in webhook.log.splitlines() if story.name in line and '"denied"' in line
    ]
    said = {
        "level": "info",
        "user": "admin",
        "kind": "Deployment",
        "name": "web",
        "check": "quota-exceeded",
        "rule": "mode",
    }
    assert [said.items() <= line.items() for line in lines] == [True, True]


@pytest.mark.full
def test_an_audit_shows_whom_deny_would_hit(story, tmp_path):
    story.given(o.quota({"pods": 1}), o.deployment(2), o.cron_job(serviceAccountName="absent"))
    (tmp_path / "deny.yaml").write_text("mode: deny")
    report = json.loads(story.shortfall(f"audit --policy {tmp_path}/deny.yaml -o json").stdout)
    assert {(f["name"], f["severity"]) for f in report["findings"]} == {("web", "deny"), ("nightly", "warn")}

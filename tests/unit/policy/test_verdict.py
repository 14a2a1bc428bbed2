import pytest
from msgspec.structs import replace

from tests.unit.world import rulings
from tools.sandbox import objects as o
from tools.sandbox.records import NOW, cluster_of, record
from webhook.checks.base.change import Change, Writer
from webhook.checks.base.finding import Finding, Hold
from webhook.checks.base.target import Facts, Target
from webhook.forecast.causes import Cause
from webhook.pipeline.verdict import names_release_tool, rule_on
from webhook.policy.parse import parse_policy
from webhook.policy.scope import scope_of

SHOP = record(o.manifest("Namespace", "shop", metadata={"labels": {"tier": "prod"}}))
WEB = record(o.deployment(1, metadata={"labels": {"team": "a"}}))


def verdict(text, hold=Hold.NEVER, manager="", namespace=SHOP, *, deniable=True, ignored=False):
    policy = parse_policy(text.encode())
    finding = Finding(
        check="unschedulable", outcome="", cause=Cause("", ""), hold=hold, doubt="" if deniable else "?"
    )
    web = replace(WEB, ignored=("unschedulable",) * ignored)
    change = Change(
        old=None, new=web, writer=Writer("alice", manager, (), names_release_tool([manager], policy))
    )
    return rule_on(
        finding, Target(web, Facts(cluster_of(), NOW)), change, scope_of(policy, web, namespace)
    ).verdict


@pytest.mark.parametrize(
    ("hold", "manager", "policy", "expected"),
    [
        (Hold.NEVER, "helm", "", "warn"),
        (Hold.FOR_RELEASE_TOOLS, "helm", "mode: deny", "hold"),
        (Hold.FOR_RELEASE_TOOLS, "argocd-controller", "", "hold"),
        (Hold.FOR_RELEASE_TOOLS, "kubectl", "", "warn"),
        (Hold.FOR_RELEASE_TOOLS, "ci", "releaseManagers: [ci]", "hold"),
        (Hold.FOR_RELEASE_TOOLS, "ci-7", "releaseManagers: ['ci-*']", "hold"),
        (Hold.FOR_RELEASE_TOOLS, "helm", "releaseManagers: ['ci-*']", "warn"),
        (Hold.FOR_RELEASE_TOOLS, "terraform-provider-helm_v3.0.2_x5", "", "hold"),
        (Hold.ALWAYS, "kubectl", "", "hold"),
        (Hold.ALWAYS, "helm", "releaseManagers: []", "warn"),
    ],
)
def test_what_is_held(hold, manager, policy, expected):
    assert verdict(policy, hold, manager) == expected


@pytest.mark.parametrize(
    ("policy", "expected"),
    [
        ("{mode: deny, checks: {unschedulable: audit}}", "audit"),
        ("overrides: [{namespaces: ['sh*'], mode: deny}]", "deny"),
        ("overrides: [{namespaces: ['prod-*'], mode: deny}]", "warn"),
        ("overrides: [{namespaces: [], mode: deny}]", "warn"),
        ("overrides: [{namespaceSelector: {matchLabels: {tier: prod}}, mode: deny}]", "deny"),
        ("overrides: [{namespaces: [shop], objectSelector: {matchLabels: {team: b}}, mode: deny}]", "warn"),
        (
            "overrides: [{objectSelector: {matchExpressions: [{key: team, operator: Exists}]}, mode: deny}]",
            "deny",
        ),
        ("overrides: [{namespaces: [shop], mode: deny}, {namespaces: ['*'], mode: audit}]", "audit"),
        ("overrides: [{namespaces: [shop], mode: deny, checks: {unschedulable: warn}}]", "warn"),
        ("{checks: {unschedulable: deny}, overrides: [{namespaces: [shop], mode: warn}]}", "warn"),
        ("{checks: {unschedulable: disabled}, overrides: [{namespaces: [shop], mode: deny}]}", "silent"),
        ("{mode: disabled, overrides: [{namespaces: [shop], mode: warn}]}", "warn"),
    ],
)
def test_precedence(policy, expected):
    assert verdict(policy) == expected


def test_what_is_not_denied_falls_back_to_a_warning():
    assert (verdict("mode: deny", deniable=False), verdict("mode: deny", namespace=None)) == ("warn", "warn")


def test_ignoring_lifts_a_denial_only_where_the_policy_allows():
    policies = (
        "",
        "mode: deny",
        "{mode: deny, allowIgnore: true}",
        "{mode: deny, overrides: [{namespaces: [shop], allowIgnore: true}]}",
    )
    assert [verdict(policy, ignored=True) for policy in policies] == ["silent", "deny", "silent", "silent"]


@pytest.mark.parametrize(
    ("mode", "fixes"), [("deny", True), ("warn", True), ("audit", False), ("disabled", False)]
)
def test_a_fix_under_an_overrides_mode(mode, fixes):
    policy = parse_policy(
        f"{{checks: {{pdb-unhealthy-pods: fix}}, overrides: [{{namespaces: [shop], mode: {mode}}}]}}".encode()
    )
    assert scope_of(policy, WEB, SHOP).fixes("pdb-unhealthy-pods") is fixes


@pytest.mark.parametrize(
    ("user", "through_scale", "denied"),
    [
        ("alice", True, True),
        ("system:admin", True, True),
        ("system:vpa-recommender", True, False),
        ("system:serviceaccount:keda:operator", True, False),
        ("system:serviceaccount:kube-system:gitlab-admin", False, True),
        ("system:serviceaccount:kube-system:horizontal-pod-autoscaler", False, False),
        ("system:kube-controller-manager", False, False),
    ],
)
def test_whose_scale_up_may_be_denied(user, through_scale, denied):
    cluster = cluster_of(SHOP, o.autoscaler(1, 9), o.quota({"pods": 1}))
    found = under_deny(cluster, o.deployment(5), WEB, writer=Writer(user), through_scale=through_scale)
    assert found == [("quota-exceeded", "deny" if denied else "warn")]


def under_deny(cluster, new, old=None, **details):
    return [
        (r.finding.check, r.verdict)
        for r in rulings(cluster, new, old, policy="mode: deny", person=False, **details)
    ]


def test_a_service_may_come_back_from_zero_under_a_budget():
    cluster = cluster_of(SHOP, o.budget(minAvailable=1))
    assert under_deny(cluster, o.deployment(1), o.deployment(0)) == [("pdb-blocks-eviction", "warn")]
    assert under_deny(cluster, o.deployment(1)) == [("pdb-blocks-eviction", "deny")]


def test_a_budget_that_blocked_for_another_reason_is_no_worse():
    cluster, new = cluster_of(SHOP, o.job(2, "web")), o.budget(minAvailable=2)
    assert under_deny(cluster, new, o.budget(minAvailable=1)) == [("pdb-blocks-eviction", "deny")]
    assert under_deny(cluster, new, o.budget(minAvailable="60%")) == [("pdb-blocks-eviction", "warn")]

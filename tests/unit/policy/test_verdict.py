import pytest

from tests.sandbox import objects as o
from tests.unit.world import cluster_of, record
from webhook.checks.change import Change, Writer
from webhook.checks.finding import Cure, Finding
from webhook.forecast.causes import Cause
from webhook.policy.parse import parse_policy
from webhook.policy.scope import scope_of
from webhook.policy.verdict import may_deny, names_release_tool, verdict_on

SHOP = record(o.manifest("Namespace", "shop", metadata={"labels": {"tier": "prod"}}))
WEB = record(o.deployment(1, metadata={"labels": {"team": "a"}}))


def verdict(text, cure=Cure.NOTHING, manager="", namespace=SHOP, *, deniable=True, ignored=False):
    policy = parse_policy(text.encode())
    finding = Finding(check="unschedulable", outcome="", cause=Cause("", ""), cure=cure)
    change = Change(
        old=None, new=WEB, writer=Writer("alice", manager, (), names_release_tool([manager], policy))
    )
    return verdict_on(
        finding, change, policy, scope_of(policy, WEB, namespace), deniable=deniable, ignored=ignored
    )


@pytest.mark.parametrize(
    ("cure", "manager", "policy", "expected"),
    [
        (Cure.NOTHING, "helm", "", "warn"),
        (Cure.NEXT_OBJECT, "helm", "mode: deny", "hold"),
        (Cure.NEXT_OBJECT, "argocd-controller", "", "hold"),
        (Cure.NEXT_OBJECT, "kubectl", "", "warn"),
        (Cure.NEXT_OBJECT, "ci", "releaseManagers: [ci]", "hold"),
        (Cure.NEXT_OBJECT, "ci-7", "releaseManagers: ['ci-*']", "hold"),
        (Cure.NEXT_OBJECT, "helm", "releaseManagers: ['ci-*']", "warn"),
        (Cure.NEXT_OBJECT, "terraform-provider-helm_v3.0.2_x5", "", "hold"),
        (Cure.LIKELY_OBJECT, "kubectl", "", "hold"),
        (Cure.LIKELY_OBJECT, "helm", "releaseManagers: []", "warn"),
    ],
)
def test_what_is_held(cure, manager, policy, expected):
    assert verdict(policy, cure, manager) == expected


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


def certain(check, about=""):
    return Finding(check=check, outcome="", cause=Cause("", ""), about=about, doubt="")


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
    change = Change(old=WEB, new=record(o.deployment(5)), writer=Writer(user), through_scale=through_scale)
    assert may_deny(certain("quota-exceeded"), change, [], cluster_of(o.autoscaler(1, 9))) is denied


def test_a_service_may_come_back_from_zero_under_a_budget():
    change = Change(old=record(o.deployment(0)), new=WEB)
    assert not may_deny(certain("pdb-blocks-eviction", "pdb"), change, [], cluster_of())


def test_a_budget_that_blocked_for_another_reason_is_no_worse():
    change = Change(old=record(o.budget(minAvailable="60%")), new=record(o.budget(minAvailable=2)))
    blocks = certain("pdb-blocks-eviction", "pdb")
    assert may_deny(blocks, change, [], cluster_of())
    assert not may_deny(blocks, change, [certain("pdb-unsupported-owner", "pdb")], cluster_of())

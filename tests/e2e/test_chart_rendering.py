"""What the chart renders."""

import json
import re
import socket
import subprocess

import pytest
import yaml

from tools.sandbox import objects as o
from tools.sandbox.control_plane import ROOT
from tools.sandbox.processes import SHORTFALL, wait_for
from tools.sandbox.shortfall import CHART, configurations, render
from webhook.policy.parse import parse_policy

EVERYTHING = {
    **{part: {"enabled": True, "labels": {"release": "x"}} for part in ("serviceMonitor", "alertRules")},
    "networkPolicy": {"enabled": True, "webhookFrom": [{"ipBlock": {"cidr": "192.0.2.0/24"}}]},
    "hostNetwork": True,
    "webhook": {"port": 10250},
    "tolerations": [{"operator": "Exists"}],
    "podLabels": {"team": "true"},
    "policy": {"overrides": [{"namespaces": ["prod-*"], "checks": {"pdb-unhealthy-pods": "fix"}}]},
}


def kinds(plane, values):
    return {manifest["kind"]: manifest for manifest in render(plane, values)}


@pytest.mark.parametrize("values", [{}, EVERYTHING], ids=["default", "everything"])
def test_it_lints_renders_the_same_twice_and_is_valid(sandbox, values):
    plane = sandbox.plane
    plane.run("helm", "lint", "--strict", CHART, "-f", "-", stdin=json.dumps(values))
    manifests = render(plane, values, "default")
    assert manifests == render(plane, values, "default")
    assert "'caBundle'" not in str(manifests)
    built_in = [manifest for manifest in manifests if "coreos" not in manifest["apiVersion"]]
    plane.run(
        "kubectl",
        "apply",
        "--dry-run=server",
        "--validate=strict",
        "-f",
        "-",
        stdin=yaml.safe_dump_all(built_in),
    )


@pytest.mark.parametrize(
    "values",
    [
        dict.fromkeys(["policy", "excludedNamespaces", "podLabels", "tolerations"]),
        {"policy": {"overrides": None, "checks": None}},
    ],
    ids=["top", "policy"],
)
def test_a_key_with_nothing_after_it_is_unset(sandbox, values):
    assert parse_policy(
        kinds(sandbox.plane, values)["ConfigMap"]["data"]["policy.yaml"].encode()
    ) == parse_policy(b"")


def test_the_policy_reaches_the_pods_and_only_a_fix_brings_the_mutating_webhook(sandbox):
    rendered = kinds(sandbox.plane, EVERYTHING)
    assert parse_policy(rendered["ConfigMap"]["data"]["policy.yaml"].encode()).overrides[0].namespaces == (
        "prod-*",
    )
    assert "MutatingWebhookConfiguration" in rendered
    assert "MutatingWebhookConfiguration" not in kinds(sandbox.plane, {"policy": {"mode": "deny"}})


@pytest.mark.parametrize(
    "values",
    [
        {"policy": {"mdoe": "deny"}},
        {"policy": {"checks": {"quota-exeeded": "deny"}}},
        {"policy": {"checks": {"unschedulable": "fix"}}},
        {"policy": {"overrides": [{"mode": "deny"}]}},
        {
            "policy": {
                "overrides": [{"objectSelector": {"matchExpressions": [{"key": "a", "operator": "NotIn"}]}}]
            }
        },
        {"tls": {"source": "secret"}},
        {"image": {"digest": "0123abcd"}},
        {"webhook": {"namespaceSelector": {"team": "shop"}}},
    ],
    ids=str,
)
def test_mistyped_values_are_refused(sandbox, values):
    result = sandbox.plane.run("helm", "template", CHART, "-f", "-", stdin=json.dumps(values), check=False)
    assert re.search("don't meet the specifications|is needed when", result.stderr)


def test_what_is_switched_off_takes_its_permissions_along(sandbox):
    values = yaml.safe_load((ROOT / "certs/cert-manager.values.yaml").read_text()) | {
        "annotator": {"enabled": False},
        "audit": {"enabled": False},
        "metrics": {"authorize": False},
        "webhook": {"secretPath": False},
    }
    rendered = kinds(sandbox.plane, values)
    assert {verb for rule in rendered["ClusterRole"]["rules"] for verb in rule["verbs"]} == {
        "get",
        "list",
        "watch",
        "create",
    }
    assert ("Role" in rendered, len(rendered["Deployment"]["spec"]["template"]["spec"]["containers"])) == (
        False,
        1,
    )
    assert rendered["Certificate"]["spec"]["dnsNames"] == ["local.local.svc"]
    annotations = rendered["ValidatingWebhookConfiguration"]["metadata"]["annotations"]
    assert annotations == {
        "admissions.enforcer/disabled": "true",
        "cert-manager.io/inject-ca-from": "local/local",
    }


def test_each_alert_has_its_line_in_the_manual(sandbox):
    [group] = kinds(sandbox.plane, EVERYTHING)["PrometheusRule"]["spec"]["groups"]
    alerts = (ROOT / "docs/operations.md").read_text().partition("## Alerts")[2].partition("\n## ")[0]
    assert re.findall(r"^\| `(\w+)` \|.+\|.+\|$", alerts, re.MULTILINE) == [
        rule["alert"] for rule in group["rules"]
    ]


def test_it_passes_our_own_checks(story):
    own = [
        m
        for m in render(story.sandbox.plane, {}, story.name)
        if m["kind"] in ("ServiceAccount", "PodDisruptionBudget", "Deployment")
    ]
    own[-1]["spec"]["template"]["spec"] |= {"containers": [o.container()], "volumes": []}
    story.expect_warnings("apply", manifests=own)
    story.rest()
    assert story.evict(story.names(None)[0]) == 201


@pytest.mark.full
def test_doctor_tells_a_blocked_port_from_a_refusal(sandbox):
    plane = sandbox.plane
    sandbox.webhook.unregister()
    try:
        with socket.create_server(("127.0.0.1", 0)) as mute:
            blocked = configurations(plane, f"https://127.0.0.1:{mute.getsockname()[1]}")[
                "ValidatingWebhookConfiguration"
            ]
            blocked["webhooks"][0] |= {"failurePolicy": "Ignore", "timeoutSeconds": 1}
            plane.api.create(blocked)
            command = [SHORTFALL, "doctor", "--name=local"]

            def says_so():
                result = subprocess.run(command, env=plane.environment, capture_output=True, text=True)
                return result.returncode == 1 and "timed out after 1 s, so a firewall" in result.stdout

            wait_for(says_so, "doctor's diagnosis")
    finally:
        sandbox.webhook.unregister()
        sandbox.webhook.register()

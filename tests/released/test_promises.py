"""What a release offered keeps working, and what users stored with it keeps its meaning."""

import json
import subprocess
from pathlib import Path

import yaml

from tests.interface import PINNED, interface
from tools.sandbox import objects as o
from tools.sandbox.install import chosen_version, installed
from tools.sandbox.records import record
from tools.sandbox.shortfall import CHART
from webhook.checks.change import Writer
from webhook.diagnosis.marks import Stall
from webhook.diagnosis.progress import Progress
from webhook.policy.parse import parse_policy
from webhook.policy.scope import scope_of
from webhook.policy.verdict import is_exempt

FIRST = Path(__file__).with_name("0.1")


def test_the_interface_is_as_pinned():
    pinned, offered = set(PINNED.read_text().splitlines()), interface()
    assert pinned - offered == set(), "these were promised to users"
    assert offered - pinned == set(), "run `make generate` to promise these too"


def test_a_policy_of_0_1():
    policy = parse_policy((FIRST / "policy.yaml").read_bytes())

    def meaning(namespace, **labels):
        home = record(o.manifest("Namespace", namespace, metadata={"labels": labels}))
        scope = scope_of(
            policy, record(o.deployment(1, metadata={"labels": {"team": "data"}}), namespace), home
        )
        modes = [scope.rule(check).mode for check in ("quota-exceeded", "unschedulable", "scale-overridden")]
        return *modes, scope.fixes("pdb-unhealthy-pods"), scope.node_autoscaler, scope.allow_ignore

    assert meaning("dev") == ("audit", "audit", "disabled", True, False, False)
    assert meaning("prod-eu") == ("deny", "warn", "disabled", True, False, False)
    assert meaning("jobs", tier="batch") == ("warn", "warn", "disabled", True, True, True)
    writers = (Writer("system:serviceaccount:ci:deploy"), Writer("a", groups=("sre",)), Writer("b"))
    assert [is_exempt(writer, policy) for writer in writers] == [True, True, False]
    assert policy.release_managers == ("helm",)


def leaves(value):
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else None
    return [value] if inner is None else [leaf for item in inner for leaf in leaves(item)]


def test_every_value_of_0_1_reaches_the_manifests():
    command = [
        installed(chosen_version()) / "helm",
        "template",
        "shortfall",
        CHART,
        "-f",
        FIRST / "values.yaml",
    ]
    rendered = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    values = leaves(yaml.safe_load((FIRST / "values.yaml").read_text()))
    assert [value for value in values if not isinstance(value, bool) and str(value) not in rendered] == [
        "certManager"
    ]
    assert ("kind: Certificate" in rendered, "--client-ca=" in rendered) == (True, True)


def test_marks_of_0_1():
    data = (FIRST / "marked-deployment.json").read_bytes()
    message = json.loads(data)["status"]["conditions"][0]["message"]
    assert Progress.decode(data).marks.show(Stall(1767225600, "Unschedulable", message))

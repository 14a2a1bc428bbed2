"""What a release offered keeps working, and what users stored with it keeps its meaning."""

import json
import subprocess
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from tests.interface import PINNED, interface
from tools.sandbox import objects as o
from tools.sandbox.install import chosen_version, installed
from tools.sandbox.records import record
from tools.sandbox.shortfall import CHART
from webhook.answers.baseline import parse_baseline
from webhook.checks.base.change import Writer
from webhook.cli.main import main
from webhook.diagnosis.marks import Stall
from webhook.diagnosis.progress import Progress
from webhook.model.quantity import UNIT
from webhook.model.workloads.daemon_set import DaemonSet
from webhook.model.workloads.stateful_set import StatefulSet
from webhook.pipeline.report import Accepted
from webhook.pipeline.verdict import is_exempt, names_release_tool
from webhook.policy.parse import parse_policy
from webhook.policy.scope import scope_of

FIRST, SECOND, THIRD = (Path(__file__).with_name(version) for version in ("0.1", "0.2", "0.3"))


def test_the_interface_is_as_pinned():
    pinned, offered = set(PINNED.read_text().splitlines()), interface()
    assert pinned - offered == set(), "these were promised to users"
    assert offered - pinned == set(), "run `make generate` to promise these too"


@pytest.mark.parametrize("release", [FIRST, SECOND, THIRD], ids=lambda folder: folder.name)
def test_no_line_that_a_release_promised_has_been_taken_out(release):
    promised = set((release / "interface.txt").read_text().splitlines())
    assert promised - set(PINNED.read_text().splitlines()) == set()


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


def rendered_and_unseen(file):
    """The manifests for a file of values, and the values that are nowhere in them."""
    command = [installed(chosen_version()) / "helm", "template", "shortfall", CHART, "-f", file]
    rendered = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    values = leaves(yaml.safe_load(file.read_text()))
    return rendered, [value for value in values if not isinstance(value, bool) and str(value) not in rendered]


def test_every_value_of_0_1_reaches_the_manifests():
    rendered, unseen = rendered_and_unseen(FIRST / "values.yaml")
    assert unseen == ["certManager"]
    assert ("kind: Certificate" in rendered, "--client-ca=" in rendered) == (True, True)


def test_marks_of_0_1():
    data = (FIRST / "marked-deployment.json").read_bytes()
    message = json.loads(data)["status"]["conditions"][0]["message"]
    assert Progress.decode(data).marks.show(Stall(1767225600, "Unschedulable", message))


def test_a_policy_of_0_2():
    policy = parse_policy((SECOND / "policy.yaml").read_bytes())
    usual, team = (scope_of(policy, record(o.deployment(1), name), None) for name in ("shop", "team-a"))
    checks = ("quota-exceeded", "hpa-ineffective", "volume-conflict")
    assert [usual.denies(check) for check in checks] == [True, True, False]
    assert (usual.message, team.message) == ("Ask the platform team.", "Ask your own team.")
    deployer = Writer("system:serviceaccount:team-a:deploy")
    assert [is_exempt(deployer, policy, scope) for scope in (usual, team)] == [False, True]
    assert [names_release_tool([name], policy) for name in ("deployer-v2", "kubectl")] == [True, False]


def test_every_value_of_0_2_reaches_the_manifests():
    rendered, unseen = rendered_and_unseen(SECOND / "values.yaml")
    assert (unseen, "--audit" in rendered) == ([], False)


@pytest.mark.parametrize("kind", [StatefulSet, DaemonSet])
def test_marks_of_0_2(kind):
    progress = Progress.decode((SECOND / "marked-workload.json").read_bytes(), kind)
    assert progress.marks.show(Stall(1767225600, "Unschedulable", "1 of 3 replicas unavailable"))
    assert progress.workload.deadline == 1200


def test_a_baseline_of_0_2():
    assert parse_baseline((SECOND / "baseline.yaml").read_bytes(), "baseline.yaml").keys() == {
        Accepted("shop", "Deployment", "web", "quota-exceeded", False),
        Accepted("shop", "PodDisruptionBudget", "123", "pdb-protects-nothing", True),
    }


def test_a_policy_of_0_3():
    shapes = parse_policy((THIRD / "policy.yaml").read_bytes()).shapes
    entry, [group] = shapes.instance_types["m6i.xlarge"], shapes.node_groups
    assert (entry.capacity, entry.allocatable) == (
        {"cpu": 4 * UNIT, "memory": 16 * 2**30 * UNIT},
        {"cpu": 392 * UNIT // 100},
    )
    assert (entry.zones, entry.labels) == (("eu-west-1a",), {"kubernetes.io/arch": "amd64"})
    assert (group.name, group.allocatable) == ("gpu-*", {"cpu": 8 * UNIT, "nvidia.com/gpu": UNIT})
    assert (group.labels, [taint.key for taint in group.taints]) == (
        {"accelerator": "l4"},
        ["nvidia.com/gpu"],
    )


@pytest.mark.parametrize("flag", ["--secret-path", "--authorize-metrics"])
def test_the_values_of_0_3_turn_off_what_is_on_without_them(flag):
    without, given = (rendered_and_unseen(folder / "values.yaml")[0] for folder in (SECOND, THIRD))
    assert (flag in without, flag in given) == (True, False)


def test_a_snapshot_and_a_report_of_0_3():
    """Both are in version 1 of their formats, and the report is of that snapshot."""
    flags = f"--snapshot {THIRD / 'snapshot.json.gz'} --compare {THIRD / 'report.json'} -o json"
    now = json.loads(CliRunner().invoke(main, f"report {flags}").stdout)
    assert now["compared"] == {"new": [], "gone": [], "changed": []}
    assert [(action["name"], action["harm"]) for action in now["actions"][:4]] == [
        ("search", "blocks"),
        ("ledger", "blocks"),
        ("sessions", "down"),
        ("orders-db", "majority-lost"),
    ]
    assert [len(pool["nodes"]) for pool in now["pools"]] == [6, 6, 18]

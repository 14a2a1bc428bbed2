"""A snapshot answers as its cluster does, and gives away nothing that it should not."""

import gzip
import json
import re
import stat
from random import Random

import pytest

from tests.e2e.whatif import on_first_node
from tests.wording import fits
from tools.accuracy import drain_clusters, untidy_clusters
from tools.accuracy.case import Case
from tools.accuracy.forked_cli import shortfall
from tools.accuracy.generate import CaseGenerator, shared_objects
from tools.accuracy.safe_drains import apply_fixes
from tools.sandbox import objects as o

KINDS = "nodes,namespaces,pods,rs,deploy,sts,ds,jobs,pdb,hpa"


def questions(space, random):
    nodes = sorted(node["metadata"]["name"] for node in space.list("Node"))
    pool, pod = f"--selector=pool={space.name}", random.choice(space.pods(None))["metadata"]["name"]
    named = [
        f"{kind}/{thing['metadata']['name']}"
        for kind in ("Deployment", "StatefulSet")
        for thing in space.list(kind)
    ]
    budgets = [f"pdb/{budget['metadata']['name']}" for budget in space.list("PodDisruptionBudget")]
    yield from (
        ["whatif", *words]
        for words in (
            ["drain", "--each=node"],
            ["drain", *random.sample(nodes, 2), "--force"],
            ["upgrade", pool],
            ["outage", f"--each={o.ZONE}"],
            ["peak", "-A"],
        )
    )
    yield from (["audit", "-A", "--now"], ["audit"], ["report", "--pool-label=pool"], ["size", pool])
    yield from (["why", target] for target in (*named, *budgets[:2], f"node/{nodes[0]}", f"pod/{pod}"))
    yield from (["scale", target, "--replicas=40", "--dry-run"] for target in named[:1])
    yield ["headroom", "-A"]


def comparable(done):
    """The file has no URL, and two readings differ in their time.

    A live remedy names the kubeconfig, so a `message` is cut elsewhere. Its parts are compared whole.
    """
    assert done.returncode in (0, 1), done.stderr
    text = re.sub(r'"taken": ".*?"|"message": ".*"| (\'?--kubeconfig=[^\s"]+)', "", done.stdout)
    return done.returncode, re.sub(r'https?://[^\s"\\]+', "(a URL)", text).splitlines()


@pytest.mark.parametrize(
    ("populate", "seed"),
    [
        *(pytest.param(drain_clusters.populate, seed, marks=pytest.mark.full) for seed in range(4)),
        *(pytest.param(untidy_clusters.populate, seed, marks=pytest.mark.full) for seed in range(4, 14)),
    ],
)
def test_every_command_answers_from_a_snapshot_as_it_does_live(bare, tmp_path, populate, seed):
    random, file = Random(f"snapshot-{seed}"), tmp_path / "cluster.json.gz"
    bare.create(*shared_objects())
    with Case(bare, CaseGenerator(random, bare.name)) as case:
        populate(case)
        bare.recount_budgets()
        for question in questions(bare, random):
            flags = ["--probe=never"] * (question[0] != "headroom") + ["-ojson"] * (question[0] != "scale")

            def answers(question=question, flags=flags):
                live = shortfall(bare, *question, *flags)
                return comparable(live), comparable(shortfall(bare, *question, *flags, f"--snapshot={file}"))

            # A cluster may change by itself, as when a stale entry of a budget expires.
            if not file.exists() or (both := answers())[0] != both[1]:
                assert shortfall(bare, "snapshot", str(file)).returncode == 0
                both = answers()
            assert both[1] == both[0], question


def with_secrets(name, replicas=2, password="SECRET-1"):
    probe = {"exec": {"command": ["check", "SECRET-2"]}}
    reference = {"secretKeyRef": {"name": "db", "key": "SECRET-3"}}
    app = o.container(cpu="100m") | {
        "command": ["run", "SECRET-4"],
        "args": ["--token=SECRET-5"],
        "env": [{"name": "SECRET_6", "value": password}, {"name": "DB", "valueFrom": reference}],
        "livenessProbe": probe,
        "lifecycle": {"preStop": probe},
    }
    notes = {"example.com/token": "SECRET-7"}
    return o.deployment(replicas, name, containers=[app], annotations=notes, metadata={"annotations": notes})


def test_a_pull_request_is_checked_against_a_snapshot_that_holds_no_secret(bare, tmp_path):
    file = tmp_path / "prod.json.gz"
    on_first_node(
        bare, o.manifest("Secret", "db", stringData={"password": "SECRET-8"}), o.deployment(2, "old")
    )
    bare.kubectl(
        "apply", manifests=[with_secrets("web"), o.budget("old", labels={"app": "old"}, maxUnavailable=0)]
    )
    hook = {
        "name": "hook.example.com",
        "clientConfig": {"url": "https://127.0.0.1:1/SECRET-9"},
        "sideEffects": "None",
        "admissionReviewVersions": ["v1"],
    }
    bare.create(o.manifest("ValidatingWebhookConfiguration", "hook", webhooks=[hook]))
    bare.rest()
    bare.given(o.quota({"pods": 4}))
    bare.patch("Deployment", "web", {"spec": {"strategy": {"rollingUpdate": {"maxUnavailable": 0}}}})
    bare.recount_budgets()
    saved = bare.shortfall("snapshot", str(file))
    assert (saved.returncode, saved.stdout) == (0, f"Saved 3 nodes and 4 pods to {file}.\n")
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert (
        re.findall(
            r'SECRET.\d|"(?:env|command|args|url|path)"|last-applied',
            gzip.decompress(file.read_bytes()).decode(),
        )
        == []
    )

    def caused(*manifests):
        done = bare.shortfall(
            f"check --snapshot {file} -o json", manifests=manifests, kubeconfig=tmp_path / "none"
        )
        assert done.returncode in (0, 1), done.stderr
        return {(finding["check"], finding["name"]) for finding in json.loads(done.stdout)["findings"]}

    def web(**changes):
        thing = with_secrets("web", **changes)
        thing["spec"]["strategy"] = {"rollingUpdate": {"maxUnavailable": 0}}
        thing["metadata"]["namespace"] = bare.name
        return thing

    def budget(name, **spec):
        return o.budget(name, labels={"app": name}, metadata={"namespace": bare.name}, **spec)

    assert caused(web(), budget("old", maxUnavailable=0)) == set()
    assert caused(web(password="another")) == {("rollout-blocked", "web")}
    assert caused(web(), budget("web", minAvailable=2)) == {
        ("pdb-blocks-eviction", "web"),
        ("drain-blocked", "web"),
    }


@pytest.mark.parametrize("form", [pytest.param("json", marks=pytest.mark.full), "yaml"])
def test_the_output_of_kubectl_is_a_snapshot_too(bare, tmp_path, form):
    on_first_node(bare, o.daemon_set(), o.deployment(2), o.budget(minAvailable=2))

    def drained(kinds):
        (file := tmp_path / f"dump.{form}").write_text(bare.kubectl("get", kinds, "-A", "-o", form).stdout)
        return json.loads(bare.shortfall(f"whatif drain node-1 -o json --snapshot {file}").stdout)

    [scenario] = drained(KINDS)["scenarios"]
    assert (scenario["outcome"], [each["check"] for each in scenario["findings"]]) == (
        "blocks",
        ["drain-blocked"],
    )
    partial = drained("nodes,pods,rs,deploy")
    assert [(each["outcome"], each["certain"], each["pods"]) for each in partial["scenarios"]] == [
        ("ok", False, 2)
    ]
    assert any(fits(each["reason"], "*the snapshot holds no *") for each in partial["notChecked"])


@pytest.mark.full
def test_a_dump_of_cluster_info_is_read_as_a_folder(bare, tmp_path):
    on_first_node(bare, o.deployment(2))
    bare.kubectl(
        "cluster-info",
        "dump",
        "-A",
        f"--output-directory={tmp_path}",
        "--pod-running-timeout=1s",
        check=False,
    )
    done = bare.shortfall(f"why deployment/web --snapshot {tmp_path}")
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, "deployment/web: 2 of 2 replicas ready")


@pytest.mark.full
def test_fixes_from_a_snapshot_are_made_in_the_context_that_is_named(bare, tmp_path):
    on_first_node(bare, o.deployment(2), o.budget(maxUnavailable=0))
    bare.shortfall("snapshot", str(file := tmp_path / "prod.json.gz"))
    bare.shortfall(f"audit --snapshot {file} --write-fixes {tmp_path}/fixes")
    with pytest.raises(AssertionError, match="give the name of the context"):
        apply_fixes(bare, tmp_path / "fixes")
    apply_fixes(bare, tmp_path / "fixes", bare.kubectl("config", "current-context").stdout.strip())
    assert bare.get("PodDisruptionBudget", "pdb")["spec"]["maxUnavailable"] == 1

"""A baseline keeps every entry that a run has not shown to be unneeded."""

import json
import os
import resource
import subprocess
from pathlib import Path

import pytest
import yaml

from tools.sandbox import objects as o
from tools.sandbox.processes import SHORTFALL
from tools.sandbox.records import record
from webhook.answers.acceptance import CLUSTER, Acceptance, Inputs
from webhook.answers.baseline import as_text, parse_baseline
from webhook.pipeline.report import Accepted, Report, Skipped, Subject

CHECK = "check --offline"
NAMES = ["1234e56", "0891234", "0o17", "1_0", "0x1f", "1.10", "123", "n", "yes", "null", "1:30", "2024-01-01"]


def app(budget="pdb", *, blocks=True):
    return "\n".join(map(json.dumps, [o.deployment(2), o.budget(budget, maxUnavailable=int(not blocks))]))


def save(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)


def stored(path="accepted"):
    return {(e["namespace"], e["name"]) for e in yaml.safe_load(Path(path).read_text())["accepted"]}


def unneeded(run, arguments, stdin=None):
    report = json.loads(run(f"{CHECK} {arguments} --baseline accepted -o json", stdin).stdout)
    return [entry["name"] for entry in report["unneeded"]]


def by_hand(kind, name, check):
    save(
        "accepted",
        f"version: 1\naccepted:\n- {{namespace: default, kind: {kind}, name: {name}, check: {check}}}\n",
    )


@pytest.mark.parametrize("name", NAMES)
def test_a_name_that_looks_like_a_number_is_text_with_or_without_quotes(run, name):
    save("all.json", app(name))
    assert run(f"{CHECK} -f all.json --write-baseline accepted").exit_code == 0
    assert f"name: '{name}'" in Path("accepted").read_text()
    assert run(f"{CHECK} -f all.json --baseline accepted").exit_code == 0
    by_hand("PodDisruptionBudget", name, "pdb-blocks-eviction")
    assert run(f"{CHECK} -f all.json --baseline accepted").exit_code == 0


def test_any_name_and_any_place_are_read_back():
    texts = ["a\nb", "\x1b[31m", "ünï", "a: b, c}", "\u2028", "\ufeff", "it's", "x" * 300, '# Found in ["x"]']
    baseline = {
        Accepted("shop", "PodDisruptionBudget", text, "pdb-overlap"): frozenset([text]) for text in texts
    }
    baseline[Accepted("shop", "Job", "old", "unschedulable")] = frozenset()
    text = as_text(baseline)
    assert (parse_baseline(text.encode(), "file"), text.count("\n")) == (baseline, 3 + len(baseline))
    assert parse_baseline(text.replace("\n", "\r\n").encode("utf-16"), "file") == baseline
    assert parse_baseline(as_text({}).encode(), "file") == {}


@pytest.mark.parametrize(
    "check", ["unschedulable", "quota-exceeded", "volume-conflict", "progress-stalled", "pods-irreplaceable"]
)
def test_offline_keeps_what_only_a_cluster_can_show(run, check):
    save("all.json", app(blocks=False))
    by_hand("Deployment", "web", check)
    assert unneeded(run, "-f all.json") == []
    run(f"{CHECK} -f all.json --write-baseline accepted")
    assert stored() == {("default", "web")}


def test_an_entry_from_nowhere_goes_once_its_object_is_seen_to_be_fixed(run):
    by_hand("PodDisruptionBudget", "pdb", "pdb-blocks-eviction")
    assert unneeded(run, "-f -", app("other", blocks=False)) == []
    assert unneeded(run, "-f -", app(blocks=False)) == ["pdb"]


@pytest.mark.parametrize(
    ("second", "flags", "both"),
    [
        (app(), "-n staging", {("default", "pdb"), ("staging", "pdb")}),
        (app("other"), "", {("default", "pdb"), ("default", "other")}),
        (app(blocks=False), "", {("default", "pdb")}),
        (app(), "", {("default", "pdb")}),
    ],
    ids=["namespace", "names", "same names and no fault", "same fault"],
)
def test_overlays_share_one_baseline(run, second, flags, both):
    save("prod/all.json", app())
    save("staging/all.json", second)
    for arguments in ("-f prod", f"-f staging {flags}") * 2:
        run(f"{CHECK} {arguments} --write-baseline accepted")
    assert stored() == both
    assert (unneeded(run, "-f prod"), unneeded(run, f"-f staging {flags}")) == ([], [])

    save("staging/all.json", app(blocks=False))
    run(f"{CHECK} -f staging {flags} --write-baseline accepted")
    assert stored() == {("default", "pdb")}
    save("prod/all.json", app(blocks=False))
    assert unneeded(run, "-f ./prod/") == unneeded(run, "-f prod/all.json") == ["pdb"]


def test_charts_that_are_piped_share_one_baseline(run):
    for name in ("first", "second"):
        run(f"{CHECK} -f - --write-baseline accepted", app(name))
    assert stored() == {("default", "first"), ("default", "second")}
    assert unneeded(run, "-f -", app("first", blocks=False)) == ["first"]


def test_a_file_that_is_left_out_keeps_its_entries_and_one_that_is_deleted_does_not(run):
    save("app/web.json", json.dumps(o.deployment(2)))
    save("app/pdb.json", json.dumps(o.budget(maxUnavailable=0)))
    run(f"{CHECK} -f app --write-baseline accepted")
    assert unneeded(run, "-f app --exclude pdb.json") == unneeded(run, "-f app/web.json") == []
    Path("app/pdb.json").unlink()
    assert unneeded(run, "-f app") == ["pdb"]


def test_a_folder_that_has_moved_still_loses_what_is_fixed(run):
    save("old/all.json", app())
    run(f"{CHECK} -f old --write-baseline accepted")
    Path("old").rename("new")
    save("new/all.json", app(blocks=False))
    assert unneeded(run, "-f new") == ["pdb"]


@pytest.mark.parametrize(
    ("places", "inputs", "skipped", "goes"),
    [
        ({CLUSTER}, Inputs(), [], True),
        (set(), Inputs(), [], True),
        ({CLUSTER}, Inputs(), [Skipped(("unschedulable",), "you may not list nodes")], False),
        ({CLUSTER}, Inputs(["app"]), [], False),
        ({CLUSTER, "app"}, Inputs(), [], False),
        ({CLUSTER, "app"}, Inputs(["app"], offline=True), [], False),
        ({CLUSTER, "app"}, Inputs(["app"]), [], True),
    ],
)
def test_an_entry_goes_only_by_a_run_that_could_have_found_it(places, inputs, skipped, goes):
    entry = Accepted("shop", "Deployment", "web", "unschedulable")
    report = Report([Subject(record(o.deployment(1), "shop"))], skipped=skipped)
    baseline = {entry: frozenset(places)}
    assert Acceptance(report, inputs, Path()).rewritten(baseline) == ({} if goes else baseline)


def test_a_full_disk_leaves_the_old_baseline_whole(run):
    save("all.json", app())
    run(f"{CHECK} -f all.json --write-baseline real")
    Path("accepted").symlink_to("real")
    before = Path("real").read_text()
    result = subprocess.run(
        [SHORTFALL, *CHECK.split(), "-f", "all.json", "--write-baseline", "accepted"],
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10)),
        capture_output=True,
    )
    assert (result.returncode, Path("accepted").read_text()) == (2, before)
    assert sorted(path.name for path in Path().iterdir()) == ["accepted", "all.json", "real"]

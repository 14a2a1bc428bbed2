"""`check --fix` changes the bytes of the values, and no others."""

import json
from pathlib import Path

import pytest
import yaml

from tools.sandbox import objects as o

FIX = "check --offline -f app.yaml --fix"
APP = """\
# Ünïcode, and a comment that says replicas: 1.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  # How many.
  replicas: 1   # for now
  selector:
    matchLabels: {app: web}

  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
      - name: app
        image: "nginx"
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
spec:
  minAvailable: 1
  selector:
    matchLabels: {app: web}
"""
FIXED = APP.replace("replicas: 1 ", "replicas: 2 ")
COUNT = "  # How many.\n  replicas: 1   # for now\n"
TWO = FIXED.partition("---")[0] + "---\n"


def budget(spec, name="web"):
    return f"apiVersion: policy/v1\nkind: PodDisruptionBudget\nmetadata: {{name: {name}}}\nspec:{spec}"


def names_in(folder):
    return sorted(path.name for path in Path(folder).iterdir())


def after_fix(run, data, status=0):
    Path("app.yaml").write_bytes(data if isinstance(data, bytes) else data.encode())
    result = run(FIX)
    assert result.exit_code == status, result.output
    return Path("app.yaml").read_bytes(), result.output


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("tail", ["", "\n\n# end"])
def test_a_file_keeps_its_encoding_and_line_ends(run, encoding, ending, tail):
    def saved(text):
        return (text.rstrip() + tail).replace("\n", ending).encode(encoding)

    assert after_fix(run, saved(APP))[0] == saved(FIXED)


def test_files_that_were_joined_keep_each_mark_and_each_line_end(run):
    def saved(text):
        first, _, second = text.partition("---\n")
        return f"\ufeff{second}---\n\ufeff{first.replace('Ünï', '🙂')}".replace("\n", "\r\n", 4).encode()

    assert after_fix(run, saved(APP))[0] == saved(FIXED)


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_count_that_was_left_out_is_added_above_the_first_keys_comment(run, ending):
    text = APP.replace(COUNT, "  # Ours.\n").replace("\n", ending)
    assert after_fix(run, text)[0].decode() == text.replace("  # Ours.", f"  replicas: 2{ending}  # Ours.")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("\n     maxUnavailable:   0 # none\n     {}\n", "\n     maxUnavailable:   1 # none\n     {}\n"),
        ('\n  minAvailable: "100%" # all\n  {}\n', "\n  maxUnavailable: 1 # all\n  {}\n"),
        ("\n  {}\n  'minAvailable': 2", "\n  {}\n  'maxUnavailable': 1"),
        ("\n  minAvailable: 2\n  maxUnavailable:\n  {}\n", "\n  maxUnavailable: 1\n  {}\n"),
        (" {{minAvailable: 2, {}}}\n", " {{maxUnavailable: 1, {}}}\n"),
        (" {{ {} }}\n", " {{ maxUnavailable: 1, {} }}\n"),
        ("\n    {}\n", "\n    maxUnavailable: 1\n    {}\n"),
    ],
)
def test_each_way_to_write_a_budget(run, before, after):
    old, new = (TWO + budget(text.format("selector: {matchLabels: {app: web}}")) for text in (before, after))
    assert after_fix(run, old)[0].decode() == new


@pytest.mark.parametrize("indent", [None, 4, "\t"])
def test_json_stays_json(run, indent):
    def saved(**spec):
        items = [
            o.deployment(2),
            o.manifest("PodDisruptionBudget", "b", spec | {"selector": o.selector("web")}),
        ]
        return json.dumps({"apiVersion": "v1", "kind": "List", "items": items}, indent=indent).encode()

    assert after_fix(run, saved(minAvailable="100%"))[0] == saved(maxUnavailable=1)
    assert after_fix(run, saved())[0] == saved(maxUnavailable=1)


def test_a_value_that_an_alias_shares_is_left_to_a_person(run):
    text = APP.replace("replicas: 1 ", "replicas: &one 1\n  revisionHistoryLimit: *one ")
    data, output = after_fix(run, text, 1)
    assert (data.decode(), "Not fixed: set replicas: 2" in output, "by hand" in output) == (text, True, True)


def test_a_dry_run_prints_the_difference_and_changes_nothing(run):
    Path("app.yaml").write_text(APP)
    result = run(f"{FIX} --dry-run")
    assert "-  replicas: 1   # for now\n+  replicas: 2   # for now\n" in result.output
    assert (result.exit_code, Path("app.yaml").read_text()) == (1, APP)


def test_the_file_behind_a_link_is_replaced_whole_and_keeps_its_mode(run):
    (real := Path("real.yaml")).write_text(APP)
    real.chmod(0o640)
    Path("app.yaml").symlink_to(real)
    with real.open() as reader:
        assert (run(FIX).exit_code, reader.read()) == (0, APP)
    assert (Path("app.yaml").is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (
        True,
        FIXED,
        0o640,
    )
    assert names_in(".") == ["app.yaml", "real.yaml"]


def test_a_rendered_chart_gets_the_name_of_its_template(run):
    text = "---\n# Source: shop/templates/web.yaml\n" + APP
    data, output = after_fix(run, text, 1)
    assert (data.decode(), "Make it in shop/templates/web.yaml" in output) == (text, True)


def test_standard_input_gets_a_patch(run):
    output = run("check --offline -f - --fix", APP).output
    assert ("Apply this patch:" in output, "    replicas: 2\n" in output) == (True, True)


def test_a_deletion_is_left_to_a_person(run):
    spec = " {maxUnavailable: 1, selector: {matchLabels: {app: web}}}\n"
    text = f"{TWO}{budget(spec, 'a')}---\n{budget(spec, 'b')}"
    data, output = after_fix(run, text, 1)
    assert (data.decode(), "Remove the object at app.yaml:24." in output) == (text, True), output


def test_a_finding_that_the_baseline_accepts_is_not_fixed(run):
    Path("app.yaml").write_text(APP)
    run("check --offline -f app.yaml --write-baseline accepted")
    assert (run(f"{FIX} --baseline accepted").exit_code, Path("app.yaml").read_text()) == (0, APP)


def fixes(run, *manifests):
    report = json.loads(run("check --offline -f - -o json", yaml.safe_dump_all(manifests)).stdout)
    return {
        finding["check"]: [
            (fix["description"].replace(" in default", ""), fix["downtime"]) for fix in finding["fixes"]
        ]
        for finding in report["findings"]
    }


LOOSER = (
    'set maxUnavailable: 1 in place of minAvailable on PodDisruptionBudget "pdb", which means downtime',
    True,
)


def test_a_count_that_would_pass_a_quota_is_no_fix(run):
    lone = o.deployment(1), o.budget(minAvailable=1)
    assert fixes(run, *lone)["pdb-blocks-eviction"] == [
        ('set replicas: 2 on Deployment "web"', False),
        LOOSER,
    ]
    assert fixes(run, *lone, o.quota({"pods": 1}))["pdb-blocks-eviction"] == [LOOSER]


@pytest.mark.parametrize(
    "workload", [o.stateful_set(1), o.deployment(1, spec={"strategy": {"type": "Recreate"}})]
)
def test_only_a_person_may_double_what_has_run_alone(run, workload):
    assert fixes(run, workload, o.budget(minAvailable=1))["pdb-blocks-eviction"] == [LOOSER]


@pytest.mark.parametrize(
    ("volumes", "modes", "doubles"),
    [
        (o.mounts(), ["ReadWriteMany"], True),
        (o.mounts(), ["ReadOnlyMany"], True),
        (o.mounts(), ["ReadOnlyMany", "ReadWriteOnce"], False),
        (o.mounts(), None, False),
        ([{"name": "data", "gcePersistentDisk": {"pdName": "data"}}], None, False),
    ],
)
def test_a_second_replica_is_no_fix_where_its_disk_may_be_for_one_node(run, volumes, modes, doubles):
    claim = o.claim("data")
    claim["spec"]["accessModes"] = modes
    found = fixes(run, o.deployment(1, volumes=volumes), o.budget(minAvailable=1), *[claim] * bool(modes))
    assert [downtime for _, downtime in found["pdb-blocks-eviction"]] == [False] * doubles + [True]


def test_budgets_that_share_only_some_pods_are_left_to_a_person(run):
    apps = [o.deployment(2, name, labels={"team": "a"}) for name in ("web", "api")]
    both = o.budget("team", labels={"team": "a"}, maxUnavailable=1)
    assert fixes(run, *apps, both, o.budget(maxUnavailable=1)) == {"pdb-overlap": []}


def test_a_folder_with_other_files_is_not_written_to(run):
    Path("app.yaml").write_text(APP)
    result = run("check --offline -f app.yaml --write-fixes .")
    assert (result.exit_code, "it holds app.yaml" in result.output, names_in(".")) == (2, True, ["app.yaml"])


def test_writing_the_fixes_again_leaves_none_of_the_earlier_ones(run):
    for text, files in ((APP, ["01-deployment.yaml", "apply.sh"]), (FIXED, ["apply.sh"])):
        Path("app.yaml").write_text(text)
        assert run("check --offline -f app.yaml --write-fixes fixes").exit_code == 0
        assert names_in("fixes") == files

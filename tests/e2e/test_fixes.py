"""Fixes, made by their script or their command, and then judged by the real controllers."""

import json
import os
import shutil
import subprocess

import pytest
import yaml

from tests.e2e.audits import report_of, reports
from tests.e2e.test_commands import has_lines, tenant
from tests.e2e.whatif import forecasts, on_first_node
from tools.sandbox import objects as o
from tools.sandbox.availability import downtimes
from tools.sandbox.drains import drain

full = pytest.mark.full
SLOW = {"annotations": {"sandbox/start-seconds": "1"}}
ENOUGH = "The fixes are enough. After them:"


def applied(story, folder, **variables):
    plane = story.sandbox.plane
    environment = plane.environment | {"PATH": f"{plane.programs}:{os.environ['PATH']}"} | variables
    return subprocess.run(
        ["sh", folder / "apply.sh"], env=environment, capture_output=True, text=True, cwd=folder.parent
    )


def specs(story):
    kinds = ("Deployment", "PodDisruptionBudget", "HorizontalPodAutoscaler", "ResourceQuota")
    return [each["spec"] for kind in kinds for each in story.list(kind)]


def fixes_of(story, command="audit"):
    [finding] = report_of(story, command)["findings"]
    return [(fix["description"], fix["downtime"]) for fix in finding["fixes"]]


def test_after_the_script_a_drain_that_hung_finishes_with_no_downtime(bare, tmp_path):
    twice = [o.budget(name, labels={"app": "api"}, maxUnavailable=1) for name in ("api", "api-too")]
    on_first_node(bare, o.deployment(1, **SLOW), o.budget(minAvailable=1), o.deployment(2, "api"), *twice)
    before, folder = specs(bare), tmp_path / "my fixes"
    has_lines(
        bare.shortfall("whatif drain node-1", f"--write-fixes={folder}"),
        0,
        "Wrote 2 fixes *",
        ENOUGH,
        "ok: *",
    )
    has_lines(bare.shortfall("whatif drain node-1", "-f", str(folder)), 0, "ok: *")
    assert specs(bare) == before
    with downtimes(bare) as down:
        assert applied(bare, folder).returncode == 0
        assert drain(bare, ["node-1"]) == "ok"
    assert (down, bare.outcome(), len(bare.list("PodDisruptionBudget"))) == (set(), (2, 2), 2)


@full
def test_the_fix_without_downtime_is_first_and_raises_the_floor_of_an_hpa(story, tmp_path):
    story.given(o.deployment(1), o.autoscaler(1, 3), o.budget(minAvailable=1))
    floor = f'set minReplicas: 2 on HorizontalPodAutoscaler "web" in {story.name}'
    assert [(text == floor, downtime) for text, downtime in fixes_of(story)] == [(True, False), (False, True)]
    has_lines(story.shortfall(f"audit --write-fixes={tmp_path}"), 0, ENOUGH)
    assert applied(story, tmp_path).returncode == 0
    story.until(lambda: len(story.pods()) == 2)
    assert (story.outcome(), story.evict()) == ((2, 2), 201)


@full
def test_two_fixes_that_need_the_same_room_are_not_both_given(bare, tmp_path):
    lone = [(o.deployment(1, app, cpu=1), o.budget(app, labels={"app": app}, minAvailable=1)) for app in "ab"]
    bare.given(o.node("node-1", cpu=3), *lone[0], *lone[1])
    fixed = json.loads(bare.shortfall(f"audit -o json --write-fixes={tmp_path}").stdout)["fixed"]
    assert sorted(finding["fixes"][0]["downtime"] for finding in fixed) == [False, True]
    assert applied(bare, tmp_path).returncode == 0
    assert bare.outcome(None) == (3, 3)
    reports(bare)


@full
def test_a_quota_is_raised_and_keeps_its_other_limits(story, tmp_path):
    story.given(o.quota({"pods": 2, "services": 4}), o.deployment(3))
    before = story.get("ResourceQuota", "q")["spec"]["hard"]
    has_lines(story.shortfall(f"audit --write-fixes={tmp_path}"), 0, "- set hard.pods: 3 on *")
    assert applied(story, tmp_path).returncode == 0
    assert story.get("ResourceQuota", "q")["spec"]["hard"] == before | {"pods": "3"}
    story.until(lambda: story.outcome() == (3, 3))


@full
@pytest.mark.parametrize("change", ["edited", "made again"])
def test_the_script_changes_nothing_once_any_object_has_changed(story, tmp_path, change):
    story.given(o.quota({"pods": 2}), o.deployment(3), o.budget(maxUnavailable=0))
    has_lines(story.shortfall(f"audit --write-fixes={tmp_path}"), 0, "Wrote 2 fixes *")
    if change == "edited":
        story.patch("PodDisruptionBudget", "pdb", {"spec": {"maxUnavailable": 2}})
    else:
        story.delete("PodDisruptionBudget", "pdb")
        story.create(o.budget(maxUnavailable=0))
    before, result = specs(story), applied(story, tmp_path)
    assert (result.returncode, "Nothing was changed" in result.stderr, specs(story)) == (1, True, before)


@full
@pytest.mark.parametrize(
    "name", ["--all", "a'; touch made; '$(touch made)`touch made`", "a\ntouch made #", "a, b=c"]
)
def test_a_tenants_name_stays_text(story, tmp_path, name):
    other = o.budget("other", labels={"app": "api"}, maxUnavailable=1)
    story.given(o.deployment(2), o.deployment(2, "api"), other)
    story.api.create(o.budget(name, maxUnavailable=0), story.name)
    has_lines(story.shortfall(f"audit --write-fixes={tmp_path / 'fixes'}"), 0, ENOUGH)
    result = applied(story, tmp_path / "fixes")
    assert result.returncode == 0, result.stderr
    assert sorted(path.name for path in tmp_path.rglob("*")) == [
        "01-poddisruptionbudget.yaml",
        "apply.sh",
        "fixes",
    ]
    assert [each["spec"]["maxUnavailable"] for each in story.list("PodDisruptionBudget")] == [1, 1]


@full
def test_the_script_keeps_to_the_context_that_it_was_written_for(story, tmp_path):
    story.given(o.deployment(2), o.budget(maxUnavailable=0))
    kubeconfig = tenant(story)
    has_lines(story.shortfall(f"audit --write-fixes={tmp_path}", kubeconfig=kubeconfig), 0, "Wrote 1 fix *")
    config = yaml.safe_load(kubeconfig.read_text())
    kubeconfig.write_text(yaml.safe_dump(config | {"current-context": "another"}))
    assert (applied(story, tmp_path).returncode, story.evict()) == (0, 201)


@full
def test_the_script_never_deletes_the_last_of_two_budgets(story, tmp_path):
    story.given(o.deployment(2), *(o.budget(name, maxUnavailable=1) for name in "ab"))
    has_lines(story.shortfall(f"audit --write-fixes={tmp_path}"), 0, '- delete PodDisruptionBudget "b" *')
    story.delete("PodDisruptionBudget", "a")
    assert (applied(story, tmp_path).returncode, len(story.list("PodDisruptionBudget"))) == (1, 1)


@full
def test_a_script_for_files_waits_until_they_are_applied(story, tmp_path):
    files = [o.deployment(2), *(o.budget(name, maxUnavailable=1) for name in "ab")]
    has_lines(story.shortfall(f"check --write-fixes={tmp_path}", manifests=files), 0, "Wrote 1 fix *")
    story.create(o.budget("a", maxUnavailable=2), o.budget("b", maxUnavailable=1))
    assert applied(story, tmp_path).returncode == 1
    story.kubectl("apply", manifests=files)
    assert (applied(story, tmp_path).returncode, len(story.list("PodDisruptionBudget"))) == (0, 1)


@full
def test_the_script_creates_a_budget_from_any_folder_under_a_relative_kubeconfig(bare, tmp_path):
    on_first_node(bare, o.deployment(2, **SLOW))
    has_lines(bare.shortfall("whatif drain node-1", f"--write-fixes={tmp_path / 'a,b'}"), 0, "- create *")
    shutil.copy(bare.sandbox.plane.kubeconfig, tmp_path / "config")
    assert applied(bare, tmp_path / "a,b", KUBECONFIG="config").returncode == 0
    with downtimes(bare) as down:
        assert drain(bare, ["node-1"]) == "ok"
    assert down == set()


@full
def test_a_fix_says_when_helm_will_undo_it(story):
    story.helm("install", manifests=[o.deployment(2), o.budget(maxUnavailable=1)])
    story.patch("PodDisruptionBudget", "pdb", {"spec": {"maxUnavailable": 0}})
    story.rest()
    [(description, _)] = fixes_of(story)
    assert 'Helm release "app" will undo it at its next upgrade, so make it in the template of' in description


@full
def test_what_an_operator_writes_gets_no_fix(story):
    owner = story.create(o.manifest("ConfigMap", "operator"))
    story.given(o.deployment(2), o.budget(maxUnavailable=0, metadata=o.owned_by(owner)))
    assert fixes_of(story) == []


@full
def test_whatif_merges_a_partial_manifest_as_apply_would(bare):
    on_first_node(bare, o.deployment(1, cpu=3), others=[{"cpu": 2}])
    forecasts(bare, "drain node-1", "degrades", "*[pods-stranded]")
    smaller = {"template": {"spec": {"containers": [{"name": "app", "resources": {"requests": {"cpu": 1}}}]}}}
    part = o.manifest("Deployment", "web", smaller)
    assert report_of(bare, "whatif drain node-1", manifests=[part])["scenarios"][0]["outcome"] == "ok"
    bare.kubectl("apply", manifests=[part])
    assert drain(bare, ["node-1"]) == "ok"


@full
def test_check_fixes_a_file_by_what_the_cluster_has_room_for(story, tmp_path):
    story.given(o.quota({"pods": 1}))
    (path := tmp_path / "app.yaml").write_text(
        yaml.safe_dump_all([o.deployment(1), o.budget(minAvailable=1)])
    )
    has_lines(story.shortfall(f"check -f {path} --fix"), 0, "Fixed: *which means downtime")
    story.kubectl("apply", "-f", path)
    assert (story.outcome(), story.evict()) == ((1, 1), 201)

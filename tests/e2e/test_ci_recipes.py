"""Each recipe of docs/ci.md, run as it is written with the real Helm and kubectl."""

import json
import os
import re
import subprocess

import pytest
import yaml

from tests import manual
from tests.reports import nodes, saved
from tools.sandbox import objects as o
from tools.sandbox.processes import SHORTFALL

PAGE = manual.text_of(manual.RECIPES)
# By the heading above them.
RECIPES = {
    section.partition("\n")[0]: "".join(scripts)
    for section in re.split(r"^## ", PAGE, flags=re.MULTILINE)
    if (scripts := [step.script for step in manual.steps_in(section) if step.shown is None])
}
BASELINE, SCANNING = "Start with a baseline", "Code scanning"
# Every other recipe, a new one included, is a gate. One that reads the cluster is slow.
GATES = [
    pytest.param(name, marks=() if "--offline" in script else pytest.mark.full)
    for name, script in RECIPES.items()
    if name not in (BASELINE, SCANNING)
]


@pytest.fixture
def shell(sandbox, tmp_path):
    """Runs a script in a repository whose production has this many replicas under `minAvailable: 1`."""

    def run(script, replicas):
        web, budget = yaml.safe_dump(o.deployment(7)), yaml.safe_dump(o.budget("web", minAvailable=1))
        production = {
            "namespace": "shop",
            "resources": ["../../base"],
            "replicas": [{"name": "web", "count": replicas}],
        }
        files = {
            "chart/Chart.yaml": "{apiVersion: v2, name: web, version: 1.0.0}",
            "chart/templates/web.yaml": web.replace("replicas: 7", "replicas: {{ .Values.replicas }}"),
            "chart/templates/pdb.yaml": budget,
            "values/prod.yaml": f"replicas: {replicas}",
            "policy.yaml": "mode: deny",
            "base/all.yaml": f"{web}---\n{budget}",
            "base/kustomization.yaml": "resources: [all.yaml]",
            "overlays/prod/kustomization.yaml": yaml.safe_dump(production),
            "overlays/test/kustomization.yaml": "resources: [../../base]",
            "plain/all.yaml": f"{yaml.safe_dump(o.deployment(replicas))}---\n{budget}",
        }
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        saved(tmp_path / "prod.json.gz", *nodes(3))
        path = f"{SHORTFALL.parent}:{sandbox.plane.programs}:{os.environ['PATH']}"
        environment = sandbox.plane.environment | {"PATH": path}
        return subprocess.run(
            ["bash", "-c", script], cwd=tmp_path, env=environment, capture_output=True, text=True
        )

    return run


@pytest.mark.parametrize("recipe", GATES)
def test_a_recipe_fails_on_a_finding_and_passes_without(shell, recipe):
    bad, good = (shell(RECIPES[recipe], replicas) for replicas in (1, 2))
    assert (bad.returncode, "[pdb-blocks-eviction]" in bad.stdout, good.returncode) == (1, True, 0), (
        bad.stderr
    )


def test_the_baseline_is_the_one_that_is_shown(shell, tmp_path):
    assert shell(RECIPES[BASELINE], 1).returncode == 0
    written = (tmp_path / "shortfall-baseline.yaml").read_text().partition("\n")[2]
    assert f"```yaml\n{written}```" in PAGE


def test_sarif_points_at_the_template(shell, tmp_path):
    assert shell(RECIPES[SCANNING], 1).returncode == 0
    [result] = json.loads((tmp_path / "shortfall.sarif").read_text())["runs"][0]["results"]
    assert result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] == "chart/templates/pdb.yaml"


@pytest.mark.full
@pytest.mark.parametrize(
    ("script", "error"),
    [
        ("shortfall check --offline -k plain", "-k needs a folder that holds a kustomization.yaml"),
        ("rm base/all.yaml; shortfall check --offline -k base", "kubectl kustomize failed: "),
        (f"PATH= {SHORTFALL} check --offline -k base", "-k needs kubectl on the PATH"),
        (
            "sed s,policy/v1,policy/v1beta1, plain/all.yaml | shortfall check -f -",
            "does not serve PodDisruptionBudget in policy/v1beta1; use policy/v1",
        ),
    ],
)
def test_what_is_refused(shell, script, error):
    result = shell(script, 2)
    assert (result.returncode, error in result.stderr) == (2, True), result.stderr


@pytest.mark.full
def test_a_custom_kind_that_the_cluster_lacks_is_named(shell):
    result = shell(
        "echo '{apiVersion: a.example.org/v1, kind: Monitor, metadata: {name: a}}' | shortfall check -f -", 2
    )
    assert (result.returncode, "does not serve Monitor in a.example.org/v1" in result.stdout) == (0, True)

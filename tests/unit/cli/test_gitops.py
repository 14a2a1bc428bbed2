"""`check` on repositories of Flux and Argo CD."""

import json
import os

import pytest
import yaml

from tools.sandbox import objects as o

BUDGET = o.budget(minAvailable=1)


def checked(run, tmp_path, *things, flags=""):
    (tmp_path / "all.yaml").write_text(yaml.safe_dump_all(things))
    return run(f"check --offline -f all.yaml {flags}")


def test_what_a_controller_would_render_is_named_and_is_no_all_clear(run, tmp_path):
    kinds = {
        "HelmRelease": "helm.toolkit.fluxcd.io/v2",
        "Kustomization": "kustomize.toolkit.fluxcd.io/v1",
        "Application": "argoproj.io/v1alpha1",
    }
    things = [
        {"apiVersion": version, "kind": kind, "metadata": {"name": "app"}} for kind, version in kinds.items()
    ]
    done = checked(run, tmp_path, *things)
    assert (done.exit_code, done.stdout.splitlines()[-1]) == (0, "No workload was read, so none was checked.")
    assert "No findings" not in done.stdout
    reasons = str(json.loads(checked(run, tmp_path, *things, flags="-o json").stdout)["notChecked"])
    assert all(f'{kind} "app" was not rendered; ' in reasons for kind in kinds)


@pytest.mark.parametrize(
    ("replicas", "status"), [("${N:=1}", 1), ("${N:-2}", 0), ("${N=1}", 1), ("1${N:=0}", 0)]
)
def test_a_variable_takes_its_default(run, tmp_path, replicas, status):
    done = checked(run, tmp_path, o.deployment(replicas, cpu="${CPU:=100m}", labels={"v": "${V:=1}"}), BUDGET)
    assert (done.exit_code, "[pdb-blocks-eviction]" in done.stdout) == (status, bool(status)), done.output


def test_an_object_with_a_variable_that_has_none_is_named_and_raises_no_alarm(run, tmp_path):
    done = checked(run, tmp_path, o.deployment("${N}"), o.deployment(2, "other"), BUDGET, o.autoscaler(2, 3))
    assert (done.exit_code, 'Deployment "web" was not checked, as ${N} has no default' in done.stdout) == (
        0,
        True,
    )
    assert checked(run, tmp_path, o.deployment(None), BUDGET, o.autoscaler("${LOW}", 5)).exit_code == 0


def test_a_variable_in_the_kind_of_a_target(run, tmp_path):
    scaler = o.autoscaler(2, 3)
    scaler["spec"]["scaleTargetRef"]["kind"] = "${KIND:=Deployment}"
    assert checked(run, tmp_path, o.deployment(2), scaler).exit_code == 0


def test_a_shells_variables_are_not_fluxs(run, tmp_path):
    app = o.container(image="app:${TAG}") | {"command": ["sh", "-c", "echo ${HOME}"]}
    assert "[pdb-blocks-eviction]" in checked(run, tmp_path, o.deployment(1, containers=[app]), BUDGET).stdout


def test_a_fix_leaves_a_variable_in_place(run, tmp_path):
    checked(run, tmp_path, o.deployment("${N:=1}"), o.budget(minAvailable="${MIN:=1}"), flags="--fix")
    assert (tmp_path / "all.yaml").read_text().count(":=1}") == 2


def test_enable_helm_is_passed_on(run, tmp_path):
    (tmp_path / "kustomization.yaml").touch()
    script = f"#!/bin/sh\n[ \"$3\" = --enable-helm ] && echo '{json.dumps(o.deployment(1))}'\n"
    (program := tmp_path / "kubectl").write_text(script)
    program.chmod(0o755)
    statuses = [
        run(f"check --offline -k . {flag}", PATH=f"{tmp_path}:{os.defpath}").exit_code
        for flag in ("", "--enable-helm")
    ]
    assert statuses == [2, 0]

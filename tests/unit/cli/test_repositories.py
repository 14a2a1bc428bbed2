"""`check` on a repository as it is: folders that need rendering, bad files, baselines and SARIF."""

import json

import pytest
import yaml

from tools.sandbox import objects as o

BLOCKED = [o.deployment(1), o.budget(minAvailable=1)]
CHECK = "check --offline"


@pytest.fixture
def write(tmp_path):
    def written(name, content):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content if isinstance(content, str) else yaml.safe_dump_all(content))

    return written


@pytest.mark.parametrize(
    ("marker", "advice"),
    [
        (
            "kustomization.yaml",
            "a kustomization, which may change its files; run shortfall check -k 'my app'",
        ),
        ("Kustomization", "this is a kustomization"),
        (
            "Chart.yaml",
            "a Helm chart, which has to be rendered; run helm template 'my app' | shortfall check",
        ),
    ],
)
def test_a_folder_that_needs_rendering_is_never_judged(run, write, marker, advice):
    write("my app/all.yaml", BLOCKED)
    write(f"my app/{marker}", "resources: [all.yaml]")
    for arguments in ("-f 'my app'", "-R -f .", f"-f 'my app/{marker}'", "-f ."):
        result = run(f"{CHECK} {arguments}")
        said = result.stderr.replace("./my app", "my app")
        assert (result.exit_code, result.stdout, advice in said) == (2, "", True), said


def test_one_file_of_a_kustomization_is_judged_with_a_word_about_it(run, write):
    write("app/all.yaml", BLOCKED)
    write("app/kustomization.yaml", "resources: [all.yaml]")
    result = run(f"{CHECK} -f app/all.yaml")
    assert (result.exit_code, "run shortfall check -k app" in result.stdout) == (1, True)


def test_every_bad_file_is_named_and_can_be_excluded(run, write):
    write("app/good.yaml", [o.deployment(1)])
    write("app/values.yaml", "replicas: 1")
    write("docs/deep/tab.yaml", "a:\n\tb: 1")
    write("app/range.yaml", [o.budget(minAvailable="200%")])
    write("chart/Chart.yaml", "name: chart")
    lines = run(f"{CHECK} -R -f .").stderr.splitlines()
    assert sorted(line.split(":")[1].strip() for line in lines) == [
        "./chart",
        "app/range.yaml",
        "app/values.yaml",
        "docs/deep/tab.yaml",
    ]
    assert "docs/deep/tab.yaml:2: found a tab" in str(lines)
    result = run(
        f"{CHECK} -R -f . --exclude values.yaml --exclude 'docs/*' --exclude chart --exclude '**/ra*.yaml'"
    )
    assert (result.exit_code, "No findings in 1 workload" in result.stdout) == (0, True), result.stderr


def test_two_definitions_of_one_object_are_both_named(run, write):
    write("dev/all.yaml", BLOCKED)
    write("prod/all.yaml", [o.deployment(3), o.budget(minAvailable=1)])
    [said] = [line for line in run(f"{CHECK} -R -f .").stdout.splitlines() if " define " in line]
    assert 'both dev/all.yaml:1 and prod/all.yaml:1 define Deployment "web" in default' in said


@pytest.mark.parametrize(
    ("manifest", "error"),
    [
        (
            o.budget(minAvailable=1) | {"kind": "PodDisruptonBudget"},
            "use kind PodDisruptionBudget in policy/v1",
        ),
        (o.deployment(1) | {"kind": "Deplyoment"}, "use kind Deployment in apps/v1"),
        (
            o.budget(MaxUnavailable=1),
            "spec.MaxUnavailable: there is no such field; capitals matter, so use maxUnavailable",
        ),
        (o.deployment(1, nodeselector={"a": "b"}), "use nodeSelector"),
        (o.limit_range(Max={"cpu": 1}), "use max"),
        (o.deployment(1, labels={"Name": "a"}, nodeSelector={"Type": "b"}), None),
        (o.deployment(1) | {"kind": "\uff24eployment"}, "are written in ASCII"),
        (o.manifest("PodTemplate", "a"), None),
        (o.manifest("Service", "a", {"Type": "b"}), None),
    ],
)
def test_a_misspelt_kind_or_field(run, manifest, error):
    result = run(f"{CHECK} -f -", yaml.safe_dump(manifest))
    assert (result.exit_code, (error or "") in result.stderr) == (2 if error else 0, True), result.stderr


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("```yaml\nkind: a", "found character '`'"),
        ("kind:\xa0a", "no-break space"),
        ("a:\xa0b\nc:\xa0[{d: e}]", "no-break space"),
    ],
)
def test_a_character_that_yaml_refuses_is_named(run, text, error):
    result = run(f"{CHECK} -f -", text)
    assert (result.exit_code, error in result.stderr) == (2, True), result.stderr


def test_a_version_that_is_gone_is_named_offline(run):
    result = run(
        f"{CHECK} -f -",
        yaml.safe_dump_all([o.deployment(2), o.budget(minAvailable=1) | {"apiVersion": "policy/v1beta1"}]),
    )
    assert "no longer serves PodDisruptionBudget in policy/v1beta1; use policy/v1" in result.stdout


def test_the_policy_is_not_read_as_a_manifest(run, write, tmp_path):
    write("all.yaml", BLOCKED)
    (tmp_path / "policy.yaml").write_text("mode: deny\n")
    result = run(f"{CHECK} -R -f . --policy policy.yaml --fail-on deny")
    assert (result.exit_code, "[pdb-blocks-eviction]" in result.stdout) == (1, True)


def test_a_baseline_fails_only_on_what_is_new(run, write, tmp_path):
    write("all.yaml", [*BLOCKED, o.deployment(3, "123"), o.quota({"pods": 2})])
    assert run(f"{CHECK} -f . --write-baseline accepted.yaml").exit_code == 0
    assert (tmp_path / "accepted.yaml").read_text().splitlines()[1:] == [
        "version: 1",
        "accepted:",
        "- {namespace: default, kind: Deployment, name: '123', check: quota-exceeded}",
        "- {namespace: default, kind: PodDisruptionBudget, name: pdb, check: pdb-blocks-eviction}",
    ]
    command = f"{CHECK} -f . --baseline accepted.yaml"
    write(
        "all.yaml",
        [o.quota({"pods": 4}), o.budget(minAvailable="100%"), o.deployment(2), o.deployment(9, "123")],
    )
    moved = run(command)
    assert (moved.exit_code, "The baseline accepts 2 findings" in moved.stdout) == (0, True)
    write("all.yaml", [*BLOCKED, o.autoscaler(1, 1, target="wbe")])
    report = json.loads(run(f"{command} --show-suppressed -o json").stdout)
    assert [finding["check"] for finding in report["findings"]] == ["hpa-ineffective"]
    assert [(f["check"], f["suppressedBy"]) for f in report["suppressed"]] == [
        ("pdb-blocks-eviction", "baseline")
    ]
    assert [entry["name"] for entry in report["unneeded"]] == ["123"]
    result = run(command)
    assert (
        result.exit_code,
        'No longer needed in the baseline: quota-exceeded on Deployment "123"' in result.stdout,
    ) == (1, True)


def test_an_overlap_is_accepted_whatever_the_order_and_a_third_budget_is_new(run, write):
    budgets = [o.budget(name, maxUnavailable=1) for name in "abc"]
    write("all.yaml", [o.deployment(2), *budgets[:2]])
    run(f"{CHECK} -f all.yaml --write-baseline accepted")
    write("all.yaml", [budgets[1], budgets[0], o.deployment(2)])
    assert run(f"{CHECK} -f all.yaml --baseline accepted").exit_code == 0
    write("all.yaml", [*budgets, o.deployment(2)])
    assert run(f"{CHECK} -f all.yaml --baseline accepted").exit_code == 1


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("kind: Deployment", "this is not a baseline"),
        ("version: 2", "its version is 2, and this Shortfall reads version 1"),
        ("version: 1\naccepted: [{check: a, kind: b, name: c}]", "`namespace`"),
        ("version: 1\naccepted: [", "file:"),
    ],
)
@pytest.mark.parametrize("flag", ["--baseline", "--write-baseline"])
def test_a_file_that_is_no_baseline_is_refused_and_kept(run, write, tmp_path, flag, text, error):
    write("file", text)
    result = run(f"{CHECK} -f - {flag} file", yaml.safe_dump_all(BLOCKED))
    assert (result.exit_code, error in result.stderr, (tmp_path / "file").read_text()) == (2, True, text), (
        result.stderr
    )


def test_what_an_annotation_hides_can_be_shown(run):
    ignoring = {"annotations": {"shortfall/ignore": "pdb-blocks-eviction"}}
    text = yaml.safe_dump_all([o.deployment(1), o.budget(minAvailable=1, metadata=ignoring)])
    assert "pdb-blocks-eviction]" not in run(f"{CHECK} -f -", text).stdout
    result = run(f"{CHECK} -f - --show-suppressed", text)
    assert (result.exit_code, "Suppressed by annotation: default/pdb/pdb: " in result.stdout) == (0, True)


def test_sarif_has_a_real_place_and_a_fingerprint_that_stays(run, write):
    def result_of(text):
        [result] = json.loads(run(f"{CHECK} -f - -o sarif", text).stdout)["runs"][0]["results"]
        return result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], result[
            "partialFingerprints"
        ]

    web, budget = map(yaml.safe_dump, BLOCKED)
    from_helm = (
        f"---\n# Source: shop/templates/web.yaml\n{web}---\n# Source: shop/templates/pdb.yaml\n{budget}"
    )
    plain, fingerprints = result_of(f"---\n# Source: shop/templates/web.yaml\n{web}\n\n---\n{budget}")
    assert plain == "default/poddisruptionbudget/pdb"
    write("deploy/chart/Chart.yaml", "name: shop")
    assert result_of(from_helm) == ("deploy/chart/templates/pdb.yaml", fingerprints)
    assert result_of(from_helm.replace("name: pdb", "name: other"))[1] != fingerprints


def test_an_accepted_note_hides_no_later_warning(run, write):
    write("all.yaml", [o.deployment(2), o.quota({"pods": 12}), o.autoscaler(2, 100)])
    run(f"{CHECK} -f all.yaml --write-baseline accepted")
    assert run(f"{CHECK} -f all.yaml --baseline accepted --fail-on note").exit_code == 0
    write("all.yaml", [o.deployment(2), o.quota({"pods": 12}), o.autoscaler(40, 100)])
    assert "[hpa-unreachable]" in run(f"{CHECK} -f all.yaml --baseline accepted").stdout


def test_a_star_stays_within_one_name(run, write):
    write("test-runner/all.yaml", BLOCKED)
    write("test-values.yaml", "a: b")
    assert run(f"{CHECK} -R -f . --exclude 'test*.yaml'").exit_code == 1


def test_a_folder_of_patches_is_judged_with_a_word_about_its_kustomization(run, write):
    write("app/patches/all.yaml", BLOCKED)
    write("app/kustomization.yaml", "patches: []")
    assert "run shortfall check -k app" in run(f"{CHECK} -f app/patches").stdout

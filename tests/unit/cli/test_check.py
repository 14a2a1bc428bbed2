"""`check --offline`: files as people save them, sets of manifests, and the formats."""

import json
from xml.etree import ElementTree

import pytest
import yaml

from tools.sandbox import objects as o
from webhook.manifests import documents, files

CLEAN = """\
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 1
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
      - name: app
        resources:
          requests: {cpu: 500m}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: pdb
spec:
  minAvailable: 1
  selector:
    matchLabels: {app: web}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: q}
spec:
  hard: {cpu: 400m}
"""
OBJECTS = list(yaml.safe_load_all(CLEAN))
ANNOTATED = CLEAN.replace("  name: web\n", "  name: web\n  annotations:\n    note: NOTE\n")
EXPORTED = {
    "metadata": OBJECTS[0]["metadata"] | {"uid": "1", "generation": 4, "resourceVersion": "9"},
    "status": {"replicas": 7, "conditions": [{"type": "ReplicaFailure", "reason": "FailedCreate"}]},
}
CHILD = o.pod("web-1") | {"metadata": o.pod("web-1")["metadata"] | o.owned_by(OBJECTS[0] | EXPORTED)}
FORMS = {
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "Latin-1 comment": f"# caf\xe9\n{CLEAN}".encode("latin-1"),
    "huge limit": CLEAN.replace("{cpu: 500m}", "{cpu: 500m}\n          limits: {memory: 16Ei}"),
    "BOM": CLEAN.encode("utf-8-sig"),
    "BOMs of joined files": CLEAN.replace("---\n", "---\n\ufeff"),
    "PowerShell": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "empty documents": f"---\n# Source: a\n---\nnull\n---\n{{}}\n---\n{CLEAN}---\n...\n",
    "JSON stream": "".join(map(json.dumps, OBJECTS)),
    "JSON between dashes": "\n---\n".join(map(json.dumps, OBJECTS)),
    "JSON with tabs and an emoji": json.dumps(
        {"apiVersion": "v1", "kind": "List", "items": OBJECTS, "x": ["\U0001f600", "\\ud83d", "\x7f"]},
        indent="\t",
    ),
    "kubectl get": yaml.safe_dump(
        {"apiVersion": "v1", "kind": "List", "items": [OBJECTS[0] | EXPORTED, CHILD, *OBJECTS[1:]]}
    ),
    "typed list": yaml.safe_dump_all(
        [
            {
                "apiVersion": "apps/v1",
                "kind": "DeploymentList",
                "items": [{k: OBJECTS[0][k] for k in ("metadata", "spec")}],
            },
            *OBJECTS[1:],
        ]
    ),
    "anchors": CLEAN.replace("matchLabels: {", "matchLabels: &app {").replace(
        "labels: {app: web}", "labels: {<<: *app}"
    ),
    "nulls": CLEAN.replace(
        "    spec:\n", "    spec:\n      affinity:\n      tolerations: [~]\n      schedulerName: ''\n"
    ),
    "numbers": CLEAN.replace("500m", "0.5").replace("400m", ".4").replace("replicas: 1", "replicas: 1.0"),
    "date": ANNOTATED.replace("NOTE", "2024-02-30"),
    "equals sign": ANNOTATED.replace("NOTE", "="),
    "time of day": ANNOTATED.replace("NOTE", "12:30"),
    "tag": ANNOTATED.replace("NOTE", "!!str 5"),
    "key twice": CLEAN.replace("  replicas: 1\n", "  replicas: 9\n  replicas: 1\n"),
    "object twice": yaml.safe_dump(o.budget(minAvailable=0)) + "---\n" + CLEAN,
    "unknown kinds": CLEAN
    + "---\n{apiVersion: example.com/v1, kind: Deployment, metadata: 5, spec: {1: on}}",
}
BOMB = "a0: &a0 [x, x, x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30))
BROKEN = [
    (
        CLEAN.replace("500m", "lots"),
        "16: Deployment spec.template.spec.containers[0].resources.requests: 'lots' is not a quantity",
    ),
    (
        CLEAN.replace("500m", "[1]"),
        "16: Deployment spec.template.spec.containers[0].resources.requests: a quantity cannot be",
    ),
    (
        CLEAN.replace("500m", "-1"),
        "13: Deployment spec.template.spec.containers: a resource cannot be negative",
    ),
    (CLEAN.replace("replicas: 1", "replicas: '1'"), "6: Deployment spec.replicas: Expected `int`, got `str`"),
    (CLEAN.replace("replicas: 1", "replicas: -1"), "6: Deployment spec.replicas: -1 is out of range"),
    (CLEAN.replace("replicas: 1", "replicas: {{ .Values.n }}"), "6: a key must be text; is this a template"),
    (CLEAN.replace("  replicas", "\treplicas"), "6: found a tab"),
    (
        CLEAN.replace("minAvailable: 1", "minAvailable: half"),
        "23: PodDisruptionBudget spec.minAvailable: 'half' is neither",
    ),
    (
        CLEAN.replace("minAvailable: 1", "minAvailable: 1\n  maxUnavailable: 1"),
        "24: PodDisruptionBudget spec.maxUnavailable: ",
    ),
    (
        CLEAN.replace("labels: {app: web}", "labels: {app: shop}"),
        "7: Deployment spec.selector: does not match",
    ),
    (CLEAN.replace("kind: PodDisruptionBudget\n", ""), "18: this object has no kind"),
    (CLEAN.replace("  name: pdb\n", "  labels: {}\n"), "20: PodDisruptionBudget metadata: it has no name"),
    (CLEAN.replace("name: pdb", "name: *absent"), "21: the alias *absent has no finished anchor"),
    (CLEAN.replace("name: pdb", "name: \x1b[2J"), "21: control characters are not allowed"),
    (
        CLEAN.replace("apps/v1", "extensions/v1beta1"),
        "1: Deployment apiVersion: extensions/v1beta1 has no such kind",
    ),
    (
        CLEAN.replace("Deployment", "deployment"),
        "1: deployment apiVersion: apps/v1 has no such kind; use kind Deployment",
    ),
    ("just words", "1: this is not a Kubernetes object"),
    ('{"kind": "List",\n "items": [', "3: did not find expected node content"),
    ("a: &a [*a]", "1: the alias *a has no finished anchor"),
    ("a: " + "[" * 300, f"1: nested more than {documents.MAX_DEPTH} levels deep"),
    ('{"a": ' * 100_000, f"1: nested more than {documents.MAX_DEPTH} levels deep"),
    (BOMB, "8: aliases expand to more than 16 MiB"),
]


@pytest.fixture
def check(run):
    def findings(content, flags=""):
        text = yaml.safe_dump_all(content) if isinstance(content, list) else content
        result = run(f"check --offline -f - -o json {flags}", text)
        assert result.exit_code < 2, result.stderr
        return json.loads(result.stdout)["findings"]

    return findings


def checks_of(findings):
    return [(finding["check"], finding["name"]) for finding in findings]


def test_findings_carry_file_and_line(run, tmp_path):
    (tmp_path / "app/more").mkdir(parents=True)
    (tmp_path / "app/web.yaml").write_text(CLEAN)
    (tmp_path / "app/README.md").write_text("not: [yaml")
    (tmp_path / "app/more/hpa.json").write_text(json.dumps(o.autoscaler(2, 3)))
    result = run("check --offline -f app -o json")
    report = json.loads(result.stdout)
    assert result.exit_code == 1
    assert [(f["check"], f["file"], f["line"]) for f in report["findings"]] == [
        ("quota-exceeded", "app/web.yaml", 1),
        ("pdb-blocks-eviction", "app/web.yaml", 18),
    ]
    assert ["unschedulable" in gap["checks"] for gap in report["notChecked"]] == [True, False]
    assert "app/more/hpa.json, need -R" in report["notChecked"][1]["reason"]
    for paths in ("-R -f app", "-f app/web.yaml app/more"):
        assert "pdb-blocks-eviction" not in run(f"check --offline {paths}").stdout


@pytest.mark.parametrize("form", FORMS)
def test_what_kubectl_accepts_gives_the_same_as_its_clean_form(check, form):
    assert [f["message"] for f in check(FORMS[form])] == [f["message"] for f in check(CLEAN)]


@pytest.mark.parametrize(("content", "cause"), BROKEN, ids=[cause[:50] for _, cause in BROKEN])
def test_a_broken_file_is_named_with_line_and_cause(run, content, cause):
    result = run("check --offline -f -", content)
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith(f"Error: <stdin>:{cause}")


def test_input_past_the_limit(run, tmp_path):
    with (tmp_path / "huge.yaml").open("wb") as file:
        file.truncate(files.MAX_BYTES + 1)
    assert "huge.yaml: the input is larger than 64 MiB" in run("check --offline -f huge.yaml").stderr


def scaled_object(**spec):
    body = {"scaleTargetRef": {"name": "web"}, **spec}
    return o.manifest("ScaledObject", "web", body) | {"apiVersion": "keda.sh/v1alpha1"}


@pytest.mark.parametrize(
    ("stated", "autoscaler", "remedy"),
    [
        (None, o.autoscaler(2, 5), None),
        (1, o.autoscaler(2, 5), None),
        (5, o.autoscaler(1, 5), "raise minReplicas to 2"),
        (None, scaled_object(minReplicaCount=2), None),
        (0, scaled_object(minReplicaCount=1), "raise minReplicaCount to 2"),
        (3, scaled_object(), "raise minReplicaCount to 2"),
    ],
)
def test_an_autoscaler_in_the_set_is_the_floor(check, stated, autoscaler, remedy):
    findings = check([o.budget(minAvailable=1), o.deployment(stated), autoscaler])
    assert [finding["remedy"].partition(", or ")[0] for finding in findings] == ([remedy] if remedy else [])


def test_the_flag_only_fills_in_a_missing_namespace(check):
    manifests = [o.deployment(1, metadata={"namespace": "shop"}), o.budget(minAvailable=1)]
    assert checks_of(check(manifests, "-n shop")) == [("pdb-blocks-eviction", "pdb")]
    assert check(manifests, "-n other") == []


def test_what_a_cluster_may_hold_is_no_finding_offline(check):
    needy = o.deployment(9, cpu="999", serviceAccountName="app", priorityClassName="high", volumes=o.mounts())
    agent = [o.daemon_set(), o.budget("agent", labels={"app": "agent"}, minAvailable=1)]
    assert check([needy, o.stateful_set(1, "db", claim=o.claim()), *agent]) == []


def test_an_idle_budget_is_a_finding_unless_a_custom_kind_may_make_its_pods(check):
    manifests = [o.deployment(2, "shop"), o.budget(maxUnavailable=1)]
    assert checks_of(check(manifests)) == [("pdb-selects-nothing", "pdb")]
    assert check([*manifests, o.manifest("Widget", "web")]) == []


def test_a_limit_range_gets_the_api_servers_defaults(check):
    [finding] = check([o.limit_range(max={"cpu": 1}), o.quota({"cpu": 2}), o.deployment(3)])
    assert finding["outcome"] == "only 2 of 3 replicas can be created"


def test_hooks_count_only_if_an_install_leaves_them(check):
    def with_hook(hook):
        job = o.job(labels={"app": "web"}, metadata={"annotations": {"helm.sh/hook": hook}})
        return checks_of(check([o.deployment(2), o.budget(maxUnavailable=1), job]))

    assert (with_hook("test"), with_hook("post-install")) == ([], [("pdb-unsupported-owner", "pdb")])


def test_an_overlap_is_said_once(check):
    manifests = [o.deployment(3), o.budget("a", maxUnavailable=1), o.budget("b", maxUnavailable=1)]
    assert checks_of(check(manifests)) == [("pdb-overlap", "a")]


@pytest.mark.parametrize(
    ("policy", "ignored", "severities", "statuses"),
    [
        ("{}", False, ["warn"], [1, 1, 0, 0]),
        ("mode: audit", False, ["note"], [1, 0, 0, 0]),
        ("mode: deny", True, ["deny"], [1, 1, 1, 0]),
        # The annotation is on the Deployment, and it is the budget's write that the webhook refuses.
        ("{mode: deny, allowIgnore: true}", True, ["deny"], [1, 1, 1, 0]),
        ("{}", True, [], [0, 0, 0, 0]),
        ("checks: {pdb-blocks-eviction: disabled}", False, [], [0, 0, 0, 0]),
    ],
)
def test_the_policy_sets_the_severity(run, check, tmp_path, policy, ignored, severities, statuses):
    (tmp_path / "policy.yaml").write_text(policy)
    metadata = {"annotations": {"shortfall/ignore": "pdb-blocks-eviction"}} if ignored else {}
    text = yaml.safe_dump_all([o.deployment(1, metadata=metadata), o.budget(minAvailable=1)])
    assert [finding["severity"] for finding in check(text, "--policy=policy.yaml")] == severities
    command = "check --offline -f - --policy=policy.yaml --fail-on="
    assert [run(command + level, text).exit_code for level in ("note", "warn", "deny", "never")] == statuses


def test_text_stays_text_in_every_format(run, tmp_path):
    name, file = "\x1b]0;x\x07\n[red]<b>&]]>[a](b){0}\u202e", "a b#\x1b[2J.yaml"
    (tmp_path / file).write_text(
        yaml.safe_dump_all([o.deployment(2), o.quota({"pods": 1}, name), o.budget(name, minAvailable=2)])
    )
    table, junit, sarif = (
        run(f"check --offline -f . -o {form}").stdout for form in ("table", "junit", "sarif")
    )
    assert all(line.isprintable() for output in (table, junit, sarif) for line in output.split("\n"))
    assert (len(table.splitlines()), "[red]<b>&]]>" in table) == (6, True)

    suite = ElementTree.fromstring(junit).find("testsuite")
    assert suite.attrib == {"name": "shortfall", "tests": "4", "failures": "2", "skipped": "1"}
    assert "[red]<b>&]]>" in suite.find("testcase/failure").text

    result = json.loads(sarif)["runs"][0]["results"][0]
    assert "[a] (b){{0}}" in result["message"]["text"]
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "a%20b%23%1B%5B2J.yaml"},
        "region": {"startLine": 1},
    }


SHARING = o.deployment(2, affinity=o.apart(), volumes=o.mounts())
EXTERNAL_V1 = {
    "apiVersion": "autoscaling/v1",
    "kind": "HorizontalPodAutoscaler",
    "metadata": {"name": "web", "annotations": {"autoscaling.alpha.kubernetes.io/metrics": "[{}]"}},
    "spec": {key: value for key, value in o.autoscaler(2, 3)["spec"].items() if key != "metrics"},
}


def rollout(**spec):
    return {
        "apiVersion": "argoproj.io/v1alpha1",
        "kind": "Rollout",
        "metadata": {"name": "web"},
        "spec": spec,
    }


def on_rollout(low):
    autoscaler = o.autoscaler(low, 5)
    autoscaler["spec"]["scaleTargetRef"] |= {"apiVersion": "argoproj.io/v1alpha1", "kind": "Rollout"}
    return autoscaler


def referring(**more):
    return rollout(workloadRef={"apiVersion": "apps/v1", "kind": "Deployment", "name": "web", **more})


@pytest.mark.parametrize(
    ("files", "checks"),
    [
        ([o.deployment(None), referring(), on_rollout(2)], []),
        ([o.deployment(0), referring(), on_rollout(2)], []),
        ([o.deployment(0), referring(), on_rollout(1)], ["pdb-blocks-eviction"]),
        ([o.deployment(None), referring(scaleDown="onsuccess"), on_rollout(1)], ["pdb-blocks-eviction"]),
        ([referring(), on_rollout(1)], []),
        ([rollout(**o.deployment(None)["spec"]), on_rollout(2)], []),
        ([rollout(**o.deployment(1)["spec"])], ["pdb-blocks-eviction"]),
        ([rollout(**o.deployment(3)["spec"]), o.quota({"pods": 2})], ["quota-exceeded"]),
        ([o.deployment(2), o.autoscaler(2, 3, target="wbe")], ["hpa-ineffective"]),
        (
            [o.deployment(2), o.autoscaler(2, 3), o.autoscaler(2, 3, "again", target="web")],
            ["hpa-ineffective"],
        ),
        ([o.autoscaler(2, 3)], []),
        ([o.deployment(2), EXTERNAL_V1], []),
        ([SHARING, o.claim()], ["volume-conflict"]),
        ([SHARING, o.claim(storage_class="")], []),
        ([o.deployment(2), {"apiVersion": "policy/v1", "kind": "PodDisruptionBudgetList", "items": []}], []),
    ],
)
def test_custom_workloads_and_the_targets_of_autoscalers(run, files, checks):
    result = run("check --offline -f - -o json", yaml.safe_dump_all([*files, o.budget(minAvailable=1)]))
    assert [finding["check"] for finding in json.loads(result.stdout)["findings"]] == checks


def test_a_rollout_without_a_template_is_refused(run, tmp_path):
    (tmp_path / "rollout.json").write_text(json.dumps(rollout(replicas=2)))
    result = run("check --offline -f rollout.json")
    assert (result.exit_code, "neither a template nor a workloadRef" in result.output) == (2, True)

"""scale, why, audit and check, run as a kubectl plugin."""

import json
import re
import subprocess

import pytest
import yaml

from tests.wording import assert_says, fits
from tools.sandbox import objects as o
from tools.sandbox.api import path_of
from tools.sandbox.processes import SHORTFALL
from tools.sandbox.terminal import in_terminal

full = pytest.mark.full
QUOTA = 'only 3 of 5 replicas can be created for *: ResourceQuota "q" allows pods=3; raise it to 5 [quota-exceeded]'


def has_lines(result, status, *patterns):
    """These lines in this order, among any others."""
    lines = iter(result.stdout.splitlines())
    missing = [pattern for pattern in patterns if not any(fits(line, pattern) for line in lines)]
    assert (result.returncode, missing, result.stderr) == (status, [], ""), result.stdout + result.stderr


def found(result):
    report = json.loads(result.stdout)
    return [(finding["check"], finding["name"], finding["severity"]) for finding in report["findings"]]


def replicas(story, kind="Deployment"):
    return story.get(kind)["spec"]["replicas"]


def tenant(story):
    """The kubeconfig of someone who may edit this namespace and see nothing else, by an exec plugin."""
    story.create(o.manifest("ServiceAccount", "tenant"))
    story.kubectl(
        "create", "rolebinding", "tenant", "--clusterrole=edit", f"--serviceaccount={story.name}:tenant"
    )
    token = story.api.call("POST", path_of("ServiceAccount", story.name, "tenant/token"), {})["status"][
        "token"
    ]
    path = story.sandbox.plane.write_kubeconfig(story.name, "")
    config, version = json.loads(path.read_text()), "client.authentication.k8s.io/v1"
    credential = json.dumps({"apiVersion": version, "kind": "ExecCredential", "status": {"token": token}})
    plugin = {"apiVersion": version, "command": "echo", "args": [credential], "interactiveMode": "Never"}
    config["users"][0]["user"] = {"exec": plugin}
    config["contexts"][0]["context"]["namespace"] = story.name
    path.write_text(json.dumps(config))
    story.until(lambda: story.kubectl("get", "pods", f"--kubeconfig={path}", check=False).returncode == 0)
    return path


def test_scale_forecasts_waits_and_ends_with_the_diagnosis(story):
    story.given(o.quota({"pods": 3}), o.deployment(1))
    has_lines(
        story.shortfall("scale deploy/web --replicas=5 --dry-run=client"),
        1,
        "deployment/web: 1 -> 5 replicas",
        f"Warning: {QUOTA}",
    )
    assert replicas(story) == 1

    story.sandbox.webhook.catch_up()
    result = story.shortfall("scale deploy web --replicas 5 --wait --timeout 3s")
    has_lines(
        result,
        1,
        "deployment.apps/web scaled",
        "* more: not created, *",
        'Cause: * of 5 replicas unavailable: ResourceQuota "q" allows pods=3 [quota-exceeded]',
        "Remedy: raise it to 5",
    )
    assert result.stdout.count("Warning:") == 1
    assert story.outcome() == (3, 3)

    story.raise_quota({"pods": "5"})
    story.rest()
    has_lines(
        story.shortfall("scale deploy/web --replicas=5 --wait"),
        0,
        "web-*: ready",
        "deployment/web: 5 of 5 replicas available",
    )


def test_a_scale_down_names_the_pods_that_go(story):
    story.given(o.deployment(3))
    cheap = story.names()[1]
    story.patch(
        "Pod", cheap, {"metadata": {"annotations": {"controller.kubernetes.io/pod-deletion-cost": "-5"}}}
    )
    has_lines(
        story.shortfall("scale deploy/web --replicas=2"), 0, f"  {cheap} will go: its deletion cost is lower"
    )
    assert story.outcome() == (2, 2)
    assert cheap not in story.names()


@full
def test_a_scale_in_mid_rollout_gives_each_revision_its_share(story):
    story.given(o.deployment(4, surge=1, unavailable=1))
    story.set_image("sandbox/missing")
    story.rest()
    result = story.shortfall("scale deploy/web --replicas=9")
    shares = {int(n): int(size) for n, size in re.findall(r"  revision (\d).*-> (\d+)", result.stdout)}
    assert (result.returncode, shares) == (1, story.sizes())


@full
@pytest.mark.parametrize(
    ("image", "state"),
    [
        ("sandbox/missing", "pulling, image * cannot be pulled"),
        ("sandbox/crash", 'unready, container "app" exits*'),
    ],
)
def test_wait_is_not_fooled_by_failing_pods(story, image, state):
    story.given(o.stateful_set(0, parallel=True, image=image))
    has_lines(
        story.shortfall("scale sts web --replicas=1 --wait --timeout=8"),
        1,
        f"web-0: {state}",
        "Cause: 1 of 1 *",
    )


@full
def test_wait_ends_when_an_autoscaler_undoes_the_scale(story):
    story.given(o.deployment(1), o.autoscaler(1, 2))
    story.cordon()
    result = story.shortfall("scale deploy/web --replicas=5 --wait")
    assert (result.returncode, "has set deployment/web to 2 replicas" in result.stderr) == (1, True), result


@full
def test_a_scale_that_the_policy_refuses(story):
    story.given(o.quota({"pods": 3}), o.deployment(1))
    story.sandbox.webhook.set_policy("mode: deny")
    try:
        story.sandbox.webhook.catch_up()
        result = story.shortfall("scale deploy/web --replicas=5 --wait")
    finally:
        story.sandbox.webhook.set_policy("")
    assert (
        result.returncode,
        "denied by Shortfall policy: mode: deny" in result.stderr,
        replicas(story),
    ) == (
        1,
        True,
        1,
    )


@full
@pytest.mark.parametrize("colour", [True, False])
def test_the_live_display_fits_a_terminal_and_honours_no_color(story, colour):
    story.given(o.deployment(1, cpu="3"))
    command = [SHORTFALL, "scale", "deploy/web", "--replicas=4", "--wait", "--timeout=3s", "-n", story.name]
    status, output = in_terminal(
        command, story.sandbox.plane.environment | {"NO_COLOR": "" if colour else "1"}
    )
    text = re.sub(r"\x1b\[[0-9;?]*[a-zA-Z]", "", output)
    assert (status, "\x1b[33m" in output) == (1, colour)
    assert re.search(r"web-\S+ +pending +0/3 nodes", text)
    assert max(map(len, text.splitlines())) <= 80


def test_why_leads_from_a_workload_and_from_its_budget_to_the_cause(story):
    story.given(o.deployment(2, surge=1, unavailable=1), o.budget(minAvailable=1))
    has_lines(story.shortfall("why deploy/web"), 0, "deployment/web: 2 of 2 replicas ready")
    has_lines(story.shortfall("why pdb/pdb"), 0, "pdb/pdb: minAvailable: 1 allows 1 eviction now*")
    story.set_image("sandbox/missing")
    story.rest()
    has_lines(
        story.shortfall("why deployments.apps/web"),
        1,
        "deployment/web: 1 of 2 replicas ready",
        "*revision 2 (current): 0 of 2 ready",
        '*web-*: pulling, image "sandbox/missing" cannot be pulled',
        "*revision 1: 1 of 1 ready",
        'Cause: 1 of 2 replicas unavailable: image "sandbox/missing" cannot be pulled*',
        "Remedy: correct the image name or its pull secret",
    )
    has_lines(story.shortfall("why pdb pdb"), 1, "*allows no eviction now*", "Cause: *sandbox/missing*")
    serving = next(p for p in story.pods() if p["status"]["phase"] == "Running")
    assert story.evict(serving["metadata"]["name"]) == 429

    absent = story.shortfall("why sts/web")
    assert (absent.returncode, 'statefulsets.apps "web" not found' in absent.stderr) == (2, True)


@full
def test_why_for_a_stateful_set_that_a_quota_stops(story):
    story.given(o.quota({"pods": 1}), o.stateful_set(2))
    [finding] = json.loads(story.shortfall("why sts/web -o json").stdout)["findings"]
    assert (finding["check"], finding["kind"], finding["remedy"]) == (
        "quota-exceeded",
        "StatefulSet",
        "raise it to 2",
    )


def test_why_raises_a_quota_far_enough_for_every_workload_that_waits_for_it(story):
    story.given(o.quota({"pods": 1}), o.deployment(3))
    story.given(o.deployment(4, "api"))
    for name in ("web", "api"):
        [finding] = json.loads(story.shortfall(f"why deploy/{name} -o json").stdout)["findings"]
        assert finding["remedy"] == "raise it to 7"


def test_audit_finds_what_stands_and_a_stall_without_the_annotator(story, tmp_path):
    story.given(o.deployment(2, "fine"), o.budget("fine", labels={"app": "fine"}, maxUnavailable=1))
    has_lines(story.shortfall("audit"), 0, "No findings in 1 workload and 1 budget.")
    owner = story.create(o.manifest("Widget", "db", {}))
    story.given(
        o.deployment(1, "big", cpu="64", deadline=1),
        o.deployment(1, "db"),
        o.budget("db", labels={"app": "db"}, minAvailable=1, metadata=o.owned_by(owner)),
        o.budget("idle", labels={"app": "gone"}, maxUnavailable=1),
    )
    story.until(lambda: len(found(story.shortfall("audit -o json"))) == 4)
    assert found(story.shortfall("audit -o json")) == [
        ("progress-stalled", "big", "warn"),
        ("unschedulable", "big", "warn"),
        ("pdb-selects-nothing", "idle", "warn"),
        ("pdb-blocks-eviction", "db", "note"),
    ]
    (tmp_path / "policy.yaml").write_text("{mode: audit, checks: {unschedulable: deny}}")
    has_lines(
        story.shortfall(f"audit -A --policy={tmp_path}/policy.yaml --fail-on=deny"),
        1,
        f"deny*{story.name}*deployment/big*only 0 of 1 replicas can be scheduled*",
        "4 findings (1 deny, 3 note) in *",
    )


def test_check_forecasts_a_set_over_the_cluster_and_stores_nothing(story):
    story.given(o.quota({"pods": 3}), o.deployment(1), o.budget(minAvailable=2))
    version = story.get("Deployment")["metadata"]["resourceVersion"]
    assert found(story.shortfall("check -o json", manifests=[o.deployment(None)])) == [
        ("pdb-blocks-eviction", "pdb", "warn")
    ]
    assert found(story.shortfall("check -o json", manifests=[o.deployment(None), o.autoscaler(3, 3)])) == []
    [finding] = json.loads(story.shortfall("check -o json", manifests=[o.deployment(5)]).stdout)["findings"]
    assert (fits(finding["message"], QUOTA), finding["file"], finding["line"]) == (True, "<stdin>", 1)
    assert found(story.shortfall("check -o json", manifests=[o.deployment(5), o.quota({"pods": 5})])) == []
    assert story.get("Deployment")["metadata"]["resourceVersion"] == version
    assert story.list("HorizontalPodAutoscaler") == []
    story.create(o.deployment(4, "other"))
    assert story.outcome("other") == (2, 2)


@full
def test_check_tells_an_unchanged_template_from_one_that_cannot_roll_out(story):
    web = o.deployment(
        3, cpu=0.5, affinity=o.apart(), volumes=[{"name": "tmp", "emptyDir": {"sizeLimit": "1024Mi"}}]
    )
    story.given(web)
    exported = yaml.safe_load(story.kubectl("get", "all", "-o", "yaml").stdout)
    for same in (web, exported):
        assert found(story.shortfall("check -o json", manifests=[same])) == []
    web["spec"]["template"]["spec"]["containers"][0]["image"] = "nginx:2"
    assert found(story.shortfall("check -o json", manifests=[web])) == [("rollout-blocked", "web", "warn")]
    story.kubectl("apply", manifests=[web])
    assert story.sizes() == {1: 3, 2: 1}


@full
@pytest.mark.parametrize("apply", [["apply"], ["apply", "--server-side"]], ids=" ".join)
def test_check_sees_a_dropped_count_fall_to_one(story, apply):
    story.kubectl(*apply, manifests=[o.deployment(3), o.budget(minAvailable=1)])
    story.rest()
    assert found(story.shortfall("check -o json", manifests=[o.deployment(None)])) == [
        ("scale-down-risk", "web", "warn"),
        ("pdb-blocks-eviction", "pdb", "warn"),
    ]
    story.kubectl(*apply, manifests=[o.deployment(None)])
    assert story.outcome() == (1, 1)


@full
def test_check_judges_budgets_by_the_pods_to_come(story):
    story.given(
        o.deployment(2, image="sandbox/unready", labels={"v": "1"}),
        o.budget(labels={"v": "1"}, maxUnavailable=1),
    )
    assert found(story.shortfall("audit -o json")) == [("pdb-unhealthy-pods", "pdb", "warn")]
    assert found(story.shortfall("check -o json", manifests=[o.deployment(2, labels={"v": "1"})])) == []
    relabelled = o.deployment(2, labels={"v": "2"})
    assert found(story.shortfall("check -o json", manifests=[relabelled])) == [
        ("pdb-selects-nothing", "pdb", "warn")
    ]
    story.kubectl("apply", manifests=[relabelled])
    story.rest()
    assert [budget["status"]["expectedPods"] for budget in story.recount_budgets()] == [0]


@full
def test_a_budget_over_a_finished_job_blocks_nothing(story):
    story.given(o.job(), o.budget(labels={"app": "task"}, maxUnavailable=1))
    [name] = story.names("task")
    story.script("complete", name)
    story.until(lambda: story.get("Job", "task")["status"].get("completionTime"))
    assert (found(story.shortfall("audit -o json")), story.eviction(name, dry_run=True)) == ([], 201)


@full
def test_a_crash_loop_gets_one_answer_however_often_it_is_asked(story):
    story.create(o.deployment(2, image="sandbox/crash"), o.budget(minAvailable=1))
    story.until(
        lambda: (
            [p["status"].get("containerStatuses", [{}])[0].get("restartCount", 0) > 1 for p in story.pods()]
            == [True] * 2
        )
    )
    assert {story.shortfall("why pdb/pdb").returncode for _ in range(8)} == {1}


@full
def test_what_is_paused_or_only_needs_time_is_called_that(story):
    story.given(o.deployment(1, "paused", spec={"paused": True}))
    has_lines(
        story.shortfall("why deploy/paused"),
        1,
        "*0 of 1 replicas ready, paused",
        f"Remedy: run kubectl rollout resume deployment/paused -n {story.name}",
    )
    probed = o.container(image="sandbox/unready", readinessProbe={"tcpSocket": {"port": 80}})
    story.given(o.deployment(1, "slow", containers=[probed]), o.deployment(0, spec={"minReadySeconds": 300}))
    has_lines(story.shortfall("why deploy/slow"), 1, "Remedy: wait, as it may only be starting; *")
    story.kubectl("scale", "deploy/web", "--replicas=1")
    story.until(lambda: story.get("Deployment")["status"].get("readyReplicas"))
    has_lines(
        story.shortfall("scale deploy/web --replicas=1 --wait --timeout=1"), 1, "Cause: *minReadySeconds*"
    )


@full
def test_check_shares_a_quota_among_the_set(story):
    story.given(o.quota({"pods": 3}))
    both = [o.deployment(2, "first"), o.deployment(2)]
    [finding] = json.loads(story.shortfall("check -o json", manifests=both).stdout)["findings"]
    assert_says(
        [finding["message"]], ['only 1 of 2 * still to come for "first"; raise it to 4 [quota-exceeded]']
    )
    story.given(*both)
    assert story.outcome() == (1, 1)


@full
def test_helm_template_into_check(story):
    chart = story.sandbox.plane.run("helm", "template", "shortfall", "charts/shortfall").stdout
    result = subprocess.run(
        [SHORTFALL, "check", "--offline", "-f", "-"], input=chart, capture_output=True, text=True
    )
    has_lines(result, 0, "No findings in 1 workload and 1 budget.")


def test_a_user_of_one_namespace_gets_all_that_it_shows(story):
    story.given(o.quota({"pods": 3}), o.deployment(1, deadline=1), o.budget(maxUnavailable=0))
    kubeconfig = tenant(story)
    unseen = "Not checked, or only in part: *you may not list *"

    def run(command, **more):
        return story.shortfall(command, kubeconfig=kubeconfig, **more)

    has_lines(run("check", manifests=[o.deployment(5)]), 1, f"*{QUOTA}", "*[pdb-blocks-eviction]", unseen)
    has_lines(
        run("scale deploy/web --replicas=5"), 1, f"Warning: {QUOTA}", unseen, "deployment.apps/web scaled"
    )
    story.rest()
    has_lines(run("why deploy/web"), 1, unseen, 'Cause: 2 of 5 *ResourceQuota "q" allows pods=3*')
    has_lines(
        run("audit"),
        1,
        f"*{QUOTA}",
        "*[pdb-blocks-eviction]",
        "Not checked, *unschedulable*you may not list nodes*",
    )
    for elsewhere in ("audit -A", "why deploy/web -n default"):
        assert run(elsewhere).returncode == 3


@full
def test_kubectl_completes_kinds_and_names(story):
    story.given(o.deployment(0))
    helper = SHORTFALL.with_name("kubectl_complete-shortfall")

    def offered(*words):
        return subprocess.check_output(
            [helper, *words], env=story.sandbox.plane.environment, text=True
        ).split()

    assert offered("wh") == ["whatif", "why", ":4"]
    assert offered("why", "dep") == ["deployment", ":4"]
    assert offered("why", "-n", story.name, "deploy/") == ["deploy/web", ":4"]
    assert offered("-n", story.name, "scale", "deploy", "w") == ["web", ":4"]


def test_check_shares_the_nodes_among_the_set(story):
    api, web = o.deployment(2, "api", cpu="3"), o.deployment(2, cpu="3")
    assert found(story.shortfall("check -o json", manifests=[web])) == []
    [finding] = json.loads(story.shortfall("check -o json", manifests=[api, web]).stdout)["findings"]
    assert_says([finding["message"]], ['only 1 of 2 replicas * Deployment "web": *"api"* [unschedulable]'])
    story.given(api, web)
    assert story.outcome() == (2, 1)
    story.create(o.node("node-4"))
    assert story.outcome() == (2, 2)


@full
def test_check_shares_a_quota_of_claims_among_the_set(story):
    disk = o.manifest("StorageClass", "disk", provisioner="kubernetes.io/no-provisioner")
    story.create(disk, *(o.volume(f"disk-{n}") for n in range(4)), o.quota({"persistentvolumeclaims": 3}))
    sets = [o.stateful_set(2, name, claim=o.claim()) for name in ("db", "web")]
    [finding] = json.loads(story.shortfall("check -o json", manifests=sets).stdout)["findings"]
    assert_says([finding["message"]], ['only 1 of 2 * StatefulSet "web": *; raise it to 4 [quota-exceeded]'])
    story.given(*sets)
    assert story.outcome() == (1, 1)
    story.follow_quota_remedy(finding["message"])
    assert story.outcome() == (2, 2)

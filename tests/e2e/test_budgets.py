"""Budgets, each judged by a real eviction."""

import re

import pytest

from tests.e2e.story import counters
from tools.sandbox import objects as o
from tools.sandbox.rest import is_ready

full = pytest.mark.full
WEB = {"app": "web"}
UNSUPPORTED, BLOCKS = "* [pdb-unsupported-owner]", "* [pdb-blocks-eviction]"


def counts(story):
    return counters(story.recount_budgets()[0])


def follow_remedy(story, line):
    field, value = re.search(
        r"(?:;|, or) (?:replace it with|set) (minAvailable|maxUnavailable): (\d+)", line
    ).groups()
    story.edit({"minAvailable": None, "maxUnavailable": None, field: int(value)}, target="pdb/pdb")
    story.recount_budgets()
    assert story.eviction(story.names()[-1]) == 201


def custom(kind):
    def populate(story):
        owner = story.create(o.manifest(kind, "thing", {"replicas": 3}))
        story.given(*(o.pod(f"web-{n}", owner=owner) for n in range(3)))

    return populate


def given(*manifests):
    return lambda story: story.given(*manifests)


def with_completed_job(story):
    story.given(o.deployment(3), o.job(labels=WEB))
    story.script("complete", story.names()[0])
    story.rest()


BARE = [o.pod(f"web-{n}") for n in range(3)]
SPECS = ({"minAvailable": 1}, {"minAvailable": "50%"}, {"maxUnavailable": 1}, {"maxUnavailable": "50%"})
WORKS = [(3, 3, 1, 2), (3, 3, 2, 1), (3, 3, 2, 1), (3, 3, 1, 2)]
FAILS = [None] * 3
# The pods; the status under each of SPECS, or None for SyncFailed; the warning under the last three.
OWNERS = {
    "deployment": (given(o.deployment(3)), WORKS, None),
    "stateful-set": (given(o.stateful_set(3)), WORKS, None),
    "replica-set": (given(o.workload("ReplicaSet", 3)), WORKS, None),
    "custom-with-scale": (custom("Widget"), WORKS, None),
    "bare": (
        given(*BARE),
        [WORKS[0], *[(0, 3, 0, 0)] * 3],
        'PodDisruptionBudget "pdb" will allow no eviction: * pod "web-0" has no owner; *',
    ),
    "daemon-set": (
        given(o.daemon_set("web")),
        [WORKS[0], *FAILS],
        '* no eviction: * DaemonSet "web" has none; *',
    ),
    "job": (given(o.job(3, "web")), [WORKS[0], *FAILS], '* no eviction: * Job "web" has none; *'),
    "custom-without-scale": (custom("Gadget"), [WORKS[0], *FAILS], '* Gadget "thing" has none; *'),
    "deployment-and-job": (
        given(o.deployment(3), o.job(labels=WEB)),
        [(4, 4, 1, 3), *FAILS],
        '* Job "task" has none; *',
    ),
    "deployment-and-completed-job": (with_completed_job, [(4, 3, 1, 2), *FAILS], '* Job "task" has none; *'),
    "deployment-and-bare": (
        given(o.deployment(3), o.pod("stray")),
        [(4, 4, 1, 3), (3, 4, 2, 2), (3, 4, 2, 2), (3, 4, 1, 3)],
        '* will allow too many evictions: * pod "stray" has no owner; *',
    ),
}


@full
@pytest.mark.parametrize("case", OWNERS)
def test_owner(story, case):
    populate, statuses, warning = OWNERS[case]
    populate(story)
    for spec, status in zip(SPECS, statuses, strict=True):
        story.delete("PodDisruptionBudget", "pdb")
        # Half of three replicas rounds up to half of four pods, so the stray pod changes nothing.
        harmless = spec is SPECS[0] or (case == "deployment-and-bare" and spec is SPECS[1])
        lines = story.apply(
            o.budget(**spec), *([f"{warning} [pdb-unsupported-owner]"] if warning and not harmless else [])
        )
        assert story.evict() == (201 if status and status[3] else 429)
        assert status is None or counts(story) == status
    if warning:
        follow_remedy(story, lines[0])


@pytest.mark.parametrize(
    ("pods", "culprit"),
    [
        ([o.stateful_set(3)], None),
        (BARE, 'pod "web-0" has no owner'),
        ([o.job(3, "web")], 'Job "web" has none'),
        ([o.daemon_set("web")], 'DaemonSet "web" has none'),
    ],
    ids=["stateful-set", "bare", "job", "daemon-set"],
)
def test_sixty_percent(story, pods, culprit):
    """kubernetes#39125"""
    story.given(*pods)
    warning = (
        f'PodDisruptionBudget "pdb" will allow no eviction: '
        f"minAvailable: 60% needs an owner with a replica count, and {culprit}; "
        "replace it with minAvailable: 2 [pdb-unsupported-owner]"
    )
    lines = story.apply(o.budget(minAvailable="60%"), *([warning] if culprit else []))
    assert story.evict() == (429 if culprit else 201)
    for line in lines:
        follow_remedy(story, line)


# Replicas, the budget, its real status, and the warning.
COUNTS = [
    (
        1,
        {"minAvailable": 1},
        (1, 1, 1, 0),
        (
            "*: minAvailable: 1 requires 1 healthy pod and only 1 exists; "
            "run 2 replicas, or replace it with maxUnavailable: 1, which means downtime *"
        ),
    ),
    (1, {"minAvailable": "50%"}, (1, 1, 1, 0), "*; run 2 replicas, or *, which means downtime *"),
    (1, {"maxUnavailable": 1}, (1, 1, 0, 1), None),
    (1, {"maxUnavailable": "10%"}, (1, 1, 0, 1), None),
    (3, {"minAvailable": "80%"}, (3, 3, 3, 0), "* or run 5 replicas *"),
    (4, {"minAvailable": "80%"}, (4, 4, 4, 0), "* or run 5 replicas *"),
    (5, {"minAvailable": "80%"}, (5, 5, 4, 1), None),
    (3, {"maxUnavailable": "20%"}, (3, 3, 2, 1), None),
    (3, {"maxUnavailable": 0}, (3, 3, 3, 0), "*; set maxUnavailable: 1 *"),
    (3, {"maxUnavailable": "0%"}, (3, 3, 3, 0), "*; set maxUnavailable: 1 *"),
    (3, {"minAvailable": "100%"}, (3, 3, 3, 0), "*; replace it with maxUnavailable: 1 [*"),
    (3, {"minAvailable": 5}, (3, 3, 5, 0), "* or run 6 replicas *"),
    (
        3,
        {},
        (0, 3, 0, 0),
        "*: setting neither minAvailable nor maxUnavailable blocks at any number of pods; *",
    ),
    (3, {"maxUnavailable": 0, "selector": {}}, (3, 3, 3, 0), "*"),
    (
        3,
        {
            "minAvailable": 3,
            "selector": {"matchExpressions": [{"key": "app", "operator": "NotIn", "values": ["db"]}]},
        },
        (3, 3, 3, 0),
        "*",
    ),
    (3, {"minAvailable": 3, "selector": None}, (0, 0, 3, 0), None),
]


@pytest.mark.parametrize(
    ("replicas", "spec", "status", "warning"),
    [
        pytest.param(*case, id=f"{case[0]}-{case[1]}", marks=[full] if n else [])
        for n, case in enumerate(COUNTS)
    ],
)
def test_count(story, replicas, spec, status, warning):
    story.given(o.deployment(replicas))
    lines = story.apply(o.budget(**spec), *([warning] if warning else []))
    assert counts(story) == status
    assert story.evict() == (429 if warning else 201)
    for line in lines:
        assert line.endswith("[pdb-blocks-eviction]")
        if more := re.search(r"run (\d+) replicas", line):
            story.scale(more[1])
            story.rest()
            assert story.evict() == 201
        follow_remedy(story, line)


@full
def test_silence_where_nothing_is_wrong(story):
    story.apply(o.budget(minAvailable=1))
    story.apply(o.deployment(0))
    assert counts(story) == (0, 0, 1, 0)
    story.scale(2)
    story.apply(o.deployment(1, "api", labels={"tier": "back"}))
    story.apply(o.deployment(1, "worker", labels={"tier": "back"}))
    story.rest()
    story.apply(o.budget("shared", labels={"tier": "back"}, minAvailable=1))
    assert (story.evict(), story.evict(story.names("api")[0])) == (201, 201)
    story.scale(0)


@full
def test_the_scales_of_several_owners_are_summed(story):
    story.given(o.deployment(3, labels={"tier": "x"}), o.deployment(5, "api", labels={"tier": "x"}))
    story.apply(o.budget(labels={"tier": "x"}, maxUnavailable="25%"))
    assert (counts(story), story.evict()) == ((8, 8, 6, 2), 201)


@full
def test_a_bare_pod_lets_two_replicas_go(story):
    story.given(o.deployment(3), o.pod("stray"))
    story.cordon()
    story.apply(o.budget(maxUnavailable=1), "* too many evictions: *")
    story.recount_budgets()
    assert [story.eviction(name) for name in story.names()[1:]] == [201, 201, 429]


def test_a_mistyped_selector(story):
    story.given(o.deployment(3))
    warning = (
        'PodDisruptionBudget "pdb" protects nothing: it selects app=wbe, and the pods of Deployment '
        '"web" have app=web; select app=web [pdb-selects-nothing]'
    )
    story.apply(o.budget(labels={"app": "wbe"}, minAvailable=2), warning)
    assert (counts(story), story.evict()) == ((0, 0, 2, 0), 201)
    story.apply(o.budget(minAvailable=2))
    assert (counts(story), story.evict()) == ((3, 3, 2, 1), 201)


@full
def test_near_misses_from_either_side(story):
    story.apply(o.budget(labels={"team": "shop"}, maxUnavailable=1))
    others = {"matchExpressions": [{"key": "app", "operator": "NotIn", "values": ["web"]}]}
    story.apply(o.budget("others", selector=others, maxUnavailable=1))
    story.apply(o.budget("sibling", labels={"app": "web2"}, maxUnavailable=1))
    warning = (
        '* "pdb" protects nothing: it selects team=shop, which is on '
        'Deployment "web" but not on its pods; select app=web *'
    )
    story.apply(o.deployment(2, metadata={"labels": {"team": "shop"}}), warning)
    story.scale(3)
    story.apply(o.budget(labels={"App": "Web"}, maxUnavailable=1), "* [pdb-selects-nothing]")
    story.rest()
    assert [budget["status"]["currentHealthy"] for budget in story.recount_budgets()] == [0, 0, 0]


def test_two_budgets_on_one_pod(story):
    story.given(o.deployment(3), o.budget(maxUnavailable=1))
    story.apply(
        o.budget("all", selector={}, maxUnavailable=2, unhealthyPodEvictionPolicy="AlwaysAllow"),
        'every eviction of Deployment "web" will fail: '
        'PodDisruptionBudgets "all" and "pdb" both select it, and a pod may '
        "have only one; delete one of them, or narrow its selector [pdb-overlap]",
    )
    story.script("unready", story.names()[0])
    story.rest()
    assert [story.evict(name) for name in story.names()] == [500] * 3
    story.delete("PodDisruptionBudget", "pdb")
    assert story.evict() == 201


@full
def test_a_workload_relabelled_into_two_budgets(story):
    story.given(
        o.deployment(3), o.budget(maxUnavailable=1), o.budget("tier", labels={"tier": "x"}, maxUnavailable=1)
    )
    story.edit({"template": {"metadata": {"labels": {"tier": "x"}}}}, "* [pdb-overlap]")
    story.rest()
    assert story.evict() == 500
    story.scale(4)


@pytest.mark.parametrize(
    ("replicas", "limit"), [(3, 1), pytest.param(1, 1, marks=full), pytest.param(3, "100%", marks=full)]
)
def test_failing_pods_hold_up_a_drain(story, replicas, limit):
    story.given(o.deployment(replicas, image="sandbox/no-command"))
    warning = (
        f"{replicas} failing pod* will hold up a drain: *; "
        "set unhealthyPodEvictionPolicy: AlwaysAllow [pdb-unhealthy-pods]"
    )
    story.apply(o.budget(maxUnavailable=limit), warning)
    assert story.evict() == 429
    story.apply(o.budget(maxUnavailable=limit, unhealthyPodEvictionPolicy="AlwaysAllow"))
    assert story.evict() == 201


@full
def test_one_unready_pod_may_go_and_its_ready_siblings_may_not(story):
    story.given(o.deployment(3))
    story.script("unready", story.names()[0])
    story.rest()
    story.apply(o.budget(maxUnavailable=1))
    assert counts(story) == (3, 2, 2, 0)
    assert [story.evict(name) for name in story.names()] == [201, 429, 429]


@full
def test_pending_pods_skip_the_budget(story):
    story.given(o.deployment(3, image="sandbox/missing"))
    story.apply(o.budget(maxUnavailable=0), BLOCKS)
    assert (counts(story), story.evict()) == ((3, 0, 3, 0), 201)
    story.script("healthy", *story.names())
    story.rest()
    assert story.evict() == 429


@full
@pytest.mark.parametrize("joiner", [o.job(labels=WEB), o.daemon_set("web")], ids=["job", "daemon-set"])
def test_an_owner_without_a_scale_joins_a_working_budget(story, joiner):
    story.given(o.deployment(3, "api", labels={"tier": "x"}), o.budget(selector={}, maxUnavailable=1))
    victim = story.names("api")[0]
    assert story.evict(victim) == 201
    story.apply(
        joiner,
        'PodDisruptionBudget "pdb" will allow no eviction: *, or stop selecting it [pdb-unsupported-owner]',
    )
    story.rest()
    assert story.evict(victim) == 429
    story.apply(o.job(name="second"))
    story.edit({"selector": {"matchLabels": {"app": "api"}}}, target="pdb/pdb")
    assert story.evict(victim) == 201


@full
def test_a_cron_job_breaks_the_budget_on_its_next_run(story):
    story.given(o.deployment(3), o.budget(maxUnavailable=1))
    [line] = story.apply(
        o.cron_job(labels=WEB), "* will allow no eviction once the CronJob runs: * [pdb-unsupported-owner]"
    )
    assert story.evict() == 201
    story.expect_warnings("create job --from=cronjob/nightly run")
    story.rest()
    assert story.evict() == 429
    follow_remedy(story, line)


@full
@pytest.mark.parametrize(
    "hook",
    [
        {"spec": {"ttlSecondsAfterFinished": 0}},
        {"metadata": {"annotations": {"helm.sh/hook-delete-policy": "before-hook-creation,hook-succeeded"}}},
    ],
    ids=["ttl", "delete-policy"],
)
def test_a_job_that_removes_itself_is_silent(story, hook):
    story.given(o.deployment(3), o.budget(maxUnavailable=1))
    story.apply(o.job(labels=WEB, **hook))
    story.rest()
    story.apply(o.budget(maxUnavailable=2))


@full
def test_a_budget_that_only_a_cron_jobs_next_run_will_fall_under(story):
    story.given(o.budget(minAvailable=1))
    [line] = story.apply(
        o.cron_job(labels=WEB), "* no eviction once the CronJob runs: * [pdb-blocks-eviction]"
    )
    story.expect_warnings("create job --from=cronjob/nightly run")
    story.rest()
    assert story.evict() == 429
    follow_remedy(story, line)


@full
def test_a_budget_that_fails_to_count_lets_an_unready_pod_go_on_its_old_counts(story):
    story.given(o.deployment(3), o.budget(maxUnavailable=1))
    assert story.evict() == 201
    story.apply(o.job(labels=WEB), UNSUPPORTED)
    story.rest()
    story.script("unready", story.names()[-1])
    story.rest()
    assert (story.evict(), story.evict(story.names()[1])) == (201, 429)


@full
def test_a_drain_passes_over_a_daemon_sets_broken_budget(story):
    story.given(o.daemon_set("web"))
    story.apply(o.budget(maxUnavailable=1), UNSUPPORTED)
    assert story.evict() == 429
    story.kubectl("drain", "node-1", "--ignore-daemonsets", "--timeout=30s")


@full
def test_a_scale_past_a_quota_uses_up_the_budget_once_it_is_recounted(story):
    story.given(o.quota({"pods": 3}), o.deployment(3), o.budget(maxUnavailable=1))
    assert counts(story) == (3, 3, 2, 1)
    story.scale(6, "only 3 of 6 replicas * [quota-exceeded]")
    story.rest()
    assert (counts(story), story.evict()) == ((6, 3, 5, 0), 429)


@full
def test_the_write_that_completes_the_fault_gets_the_warning(story):
    story.only_on("node-1")
    story.apply(o.budget(minAvailable="80%"))
    story.apply(o.deployment(4), 'PodDisruptionBudget "pdb" will allow no eviction: * [pdb-blocks-eviction]')
    story.scale(3)
    story.set_image("nginx:2")
    story.scale(5)
    story.rest()
    assert story.evict() == 201
    story.scale(4, BLOCKS)
    story.rest()
    assert story.evict() == 429
    story.expect_warnings("label pdb/pdb note=unrelated")


@full
def test_an_autoscalers_minimum_is_the_floor(story):
    story.only_on("node-1")
    story.given(o.deployment(3), o.budget(minAvailable=2))
    warning = (
        '* no eviction at the minimum of HorizontalPodAutoscaler "web": '
        "*, or raise minReplicas to 3 [pdb-blocks-eviction]"
    )
    story.apply(o.autoscaler(2, 5), warning)
    assert story.evict() == 201
    story.apply(o.budget(minAvailable="60%"), warning)
    story.scale(2)
    story.rest()
    assert story.evict() == 429
    story.apply(o.autoscaler(3, 5))
    story.until(lambda: sum(map(is_ready, story.pods())) == 3)
    assert story.evict() == 201


@full
def test_an_autoscaler_lifts_a_count_that_was_left_out(story):
    story.create(o.budget(minAvailable=1), o.autoscaler(2, 5))
    held = story.sandbox.webhook.metric("shortfall_findings_total", verdict="hold")
    story.apply(o.deployment(None))
    assert story.sandbox.webhook.metric("shortfall_findings_total", verdict="hold") == held
    story.until(lambda: sum(map(is_ready, story.pods())) == 2)
    assert story.evict() == 201


@full
def test_an_operator_blocks_on_purpose_and_labels_pods_late(story):
    owner = story.create(o.manifest("ConfigMap", "operator"))
    story.given(o.stateful_set(3))
    story.patch("Pod", "web-0", {"metadata": {"labels": {"role": "primary"}}})
    primary = {"labels": {"role": "primary"}, "minAvailable": 1}
    story.expect_warnings("apply --dry-run=server", BLOCKS, manifests=[o.budget(**primary)])
    story.apply(o.budget(**primary, metadata=o.owned_by(owner)))
    story.scale(4, target="sts/web")
    story.rest()
    assert (story.evict("web-0"), story.evict("web-1")) == (429, 201)


@full
def test_a_kind_that_gains_a_scale_while_we_run(story):
    story.create(o.custom_kind("Latecomer", scale=False))
    story.until(lambda: b"latecomers" in story.api.send("GET", "/apis/example.com/v1").data)
    custom("Latecomer")(story)
    story.expect_warnings("apply --dry-run=server", UNSUPPORTED, manifests=[o.budget(maxUnavailable=1)])
    story.patch("CustomResourceDefinition", "latecomers.example.com", o.custom_kind("Latecomer", scale=True))
    story.until(lambda: b"latecomers/scale" in story.api.send("GET", "/apis/example.com/v1").data)
    story.apply(o.budget(maxUnavailable=1))
    # The controller takes up to 30 s to learn of a kind.
    story.until(lambda: story.recount_budgets() and story.eviction("web-0", dry_run=True) == 201, 120)


@full
def test_a_budget_that_blocks_at_any_count_needs_no_workload(story):
    [line] = story.apply(o.budget(maxUnavailable=0), "*: maxUnavailable: 0 blocks at any number of pods; *")
    story.apply(o.deployment(2), BLOCKS)
    story.rest()
    assert story.evict() == 429
    follow_remedy(story, line)


def test_kubernetes_refuses_both_fields_before_we_are_asked(story):
    result = story.kubectl("apply", manifests=[o.budget(minAvailable=1, maxUnavailable=1)], check=False)
    assert "cannot be both set" in result.stderr
    assert story.list("PodDisruptionBudget") == []

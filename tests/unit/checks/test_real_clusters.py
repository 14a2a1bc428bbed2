"""Things that real clusters and real charts do, each of which a naive reading would raise an alarm about."""

from datetime import UTC, datetime

import pytest

from tests.unit.world import admission_webhook, deployed, findings, said
from tests.wording import assert_says
from tools.sandbox import objects as o
from tools.sandbox.records import NOW, cluster_of, running
from webhook.checks.base.change import Writer
from webhook.checks.base.finding import Hold

GPU = [o.container(limits={"example.com/gpu": "1"})]


def ago(seconds):
    return datetime.fromtimestamp(NOW - seconds, UTC).isoformat()


def holds(cluster, new, old=None):
    by_helm = Writer(is_release_tool=True)
    return [finding.hold for finding in findings(cluster, new, old, person=False, writer=by_helm)]


def test_the_pod_that_helm_test_leaves_behind():
    done = o.pod("web-test") | {"status": {"phase": "Succeeded"}}
    assert said(cluster_of(*deployed(o.deployment(3)), done), o.budget(maxUnavailable=1)) == []


@pytest.mark.parametrize(("age", "hold"), [(1, Hold.ALWAYS), (3600, Hold.FOR_RELEASE_TOOLS)])
def test_a_budget_between_a_workload_without_a_count_and_its_autoscaler(age, hold):
    applied = {"kubectl.kubernetes.io/last-applied-configuration": '{"spec": {}}'}
    workload = o.deployment(None, metadata={"annotations": applied, "creationTimestamp": ago(age)})
    assert holds(cluster_of(workload), o.budget(minAvailable=1)) == [hold]


def test_the_first_of_two_workloads_under_one_budget():
    cluster = cluster_of(o.budget(labels={"tier": "x"}, minAvailable=2))
    assert holds(cluster, o.deployment(2, labels={"tier": "x"})) == [Hold.FOR_RELEASE_TOOLS]
    assert holds(cluster_of(o.budget(minAvailable=2)), o.deployment(2)) == [Hold.NEVER]


@pytest.mark.parametrize(
    ("typed", "meant", "hold"),
    [
        ("authz", "authn", Hold.ALWAYS),
        ("https", "http", Hold.ALWAYS),
        ("webb", "web", Hold.FOR_RELEASE_TOOLS),
        ("chekout", "checkout", Hold.FOR_RELEASE_TOOLS),
    ],
)
def test_a_name_that_may_be_a_sibling_is_waited_for(typed, meant, hold):
    assert holds(cluster_of(o.deployment(2, meant)), o.budget(labels={"app": typed}, maxUnavailable=1)) == [
        hold
    ]


@pytest.mark.parametrize(
    ("release", "to", "hold"),
    [("shop", 4, Hold.FOR_RELEASE_TOOLS), ("other", 4, Hold.NEVER), ("shop", 7, Hold.NEVER)],
)
def test_room_that_the_same_release_may_free(release, to, hold):
    def part(replicas, name, release="shop"):
        return o.deployment(replicas, name, metadata={"annotations": {"meta.helm.sh/release-name": release}})

    cluster = cluster_of(o.quota({"pods": 6}), *deployed(part(2, "web")), *deployed(part(4, "api", release)))
    assert holds(cluster, part(to, "web"), part(2, "web")) == [hold]


def test_the_taint_of_an_extended_resource_may_be_tolerated_for_the_pod():
    node = o.node(
        "n", extra={"example.com/gpu": "1"}, taints=[{"key": "example.com/gpu", "effect": "NoSchedule"}]
    )
    assert said(cluster_of(node), o.deployment(1, containers=GPU)) == []


def test_a_resource_that_an_extender_accounts_for():
    old, new = (o.deployment(n, containers=GPU) for n in (1, 2))
    assert said(cluster_of(o.node("n"), *deployed(old)), new, old) == []


@pytest.mark.parametrize(
    ("labels", "expected"), [({"inject": "false"}, []), ({"version": "2"}, ["* [rollout-blocked]"])]
)
def test_an_injected_sidecar_that_the_new_template_may_opt_out_of(labels, expected):
    old = o.deployment(3, cpu="100m")
    pods = deployed(old, containers=[o.container(cpu="100m"), o.container("mesh", "500m")])
    assert_says(
        said(
            cluster_of(o.quota({"cpu": 2}), admission_webhook(), *pods),
            o.deployment(3, cpu="100m", labels=labels),
            old,
        ),
        expected,
    )


def test_the_selector_of_a_runtime_class_goes_with_it():
    old = o.deployment(1, cpu="3", runtimeClassName="vm")
    nodes = (o.node("n", labels={"vm": "yes"}), o.node("plain"))
    assert (
        said(cluster_of(*nodes, *deployed(old, nodeSelector={"vm": "yes"})), o.deployment(1, cpu="3"), old)
        == []
    )


def test_a_class_that_is_no_longer_the_default():
    gold = {"matchExpressions": [{"scopeName": "PriorityClass", "operator": "In", "values": ["gold"]}]}
    gates = (o.priority_class("gold", 1), o.quota({"pods": 1}, scopeSelector=gold))
    cluster = cluster_of(*gates, *deployed(o.deployment(1), priorityClassName="gold"))
    assert said(cluster, o.deployment(3), o.deployment(1)) == []


def test_orphans_say_nothing_about_the_template_that_adopts_them():
    cluster = cluster_of(o.quota({"cpu": "1100m"}), *(running(f"web-{n}", "n", cpu="500m") for n in range(2)))
    assert said(cluster, o.stateful_set(3, cpu="100m")) == []


def test_new_pods_below_a_partition_are_not_of_the_new_template():
    def web(replicas, cpu):
        spec = {"updateStrategy": {"rollingUpdate": {"partition": 9}}}
        return o.stateful_set(replicas, cpu=cpu, spec=spec, metadata={"uid": "web"})

    cluster = cluster_of(o.quota({"cpu": 1}), running("web-0", "n", cpu="100m", owner=web(1, "100m")))
    assert said(cluster, web(4, "900m"), web(1, "100m")) == []


@pytest.mark.parametrize(("ran", "expected"), [(86400, []), (20, ["* [replicas-unavailable]"])])
def test_restarts_over_a_long_life_are_no_crash_loop(ran, expected):
    *owners, pod = deployed(o.deployment(1))
    last = {"terminated": {"exitCode": 143, "startedAt": ago(ran + 5), "finishedAt": ago(5)}}
    starting = {
        "name": "app",
        "restartCount": 2,
        "started": False,
        "state": {"running": {}},
        "lastState": last,
    }
    conditions = [{"type": "Ready", "status": "False", "lastTransitionTime": ago(5)}]
    pod["status"] = {"phase": "Running", "containerStatuses": [starting], "conditions": conditions}
    assert_says(said(cluster_of(*owners, pod), o.deployment(3), o.deployment(1)), expected)


def test_a_new_daemon_set_may_match_no_node():
    cluster = cluster_of(
        *o.three_nodes(), *deployed(o.deployment(3)), o.budget(selector={}, maxUnavailable=1)
    )
    [finding] = findings(cluster, o.daemon_set())
    assert (finding.certain, "minAvailable: 2," in finding.message) == (False, True)


def test_a_remedy_stays_inside_what_the_api_accepts():
    [line] = said(cluster_of(o.deployment(2), o.autoscaler(2, 3)), o.budget(minAvailable=3))
    assert "raise minReplicas and maxReplicas to 4" in line


def test_a_relabel_during_a_pause_is_judged_on_resuming():
    def relabelled(paused):
        return o.deployment(1, labels={"tier": "x"}, spec={"paused": paused})

    cluster = cluster_of(
        *deployed(o.deployment(1)), relabelled(True), o.budget(labels={"tier": "x"}, minAvailable=1)
    )
    assert_says(said(cluster, relabelled(False), relabelled(True)), ["* [pdb-blocks-eviction]"])


@pytest.mark.parametrize(("cpu", "count"), [(4, 1), (2, 3)])
def test_a_preempted_neighbour_frees_its_quota(cpu, count):
    placeholders = deployed(o.deployment(2, "filler", cpu="1"), priority=-10)
    cluster = cluster_of(o.node("n", cpu=cpu), o.quota({"pods": 3}), *placeholders)
    assert_says(
        said(cluster, o.deployment(5, cpu="100m")),
        [f"only {count} of 5 replicas can be created for *: *; raise it to 7 *"],
    )


@pytest.mark.parametrize(
    ("provisioner", "volumes", "expected"),
    [
        (
            "kubernetes.io/no-provisioner",
            2,
            ["only 2 of 3 *has no provisioner, and 2 free volumes; create *"],
        ),
        ("kubernetes.io/no-provisioner", 3, []),
        ("disk.example.com", 0, []),
    ],
)
def test_a_class_whose_volumes_are_made_by_hand(provisioner, volumes, expected):
    storage = o.manifest("StorageClass", "disk", provisioner=provisioner)
    cluster = cluster_of(*o.three_nodes(), storage, *(o.volume(f"v{n}") for n in range(volumes)))
    assert_says(said(cluster, o.stateful_set(3, claim=o.claim(storage_class="disk"))), expected)


@pytest.mark.parametrize(
    ("parallel", "storage", "expected"),
    [
        (True, [], 'only 1 of 4 *"disk" of claim "data" does not exist, and claim "data-web-1" is tied to*'),
        (True, ["kubernetes.io/no-provisioner"], "only 1 of 4 *has no provisioner*is tied to*"),
        (True, ["disk.example.com"], 'only 3 of 4 *: claim "data-web-1" is tied to*'),
        (False, [], 'only 1 of 4 *: claim "data-web-1" is tied to*'),
    ],
)
def test_ordinals_without_a_volume_add_to_those_whose_volume_is_out_of_reach(parallel, storage, expected):
    kept = []
    for ordinal, zone in enumerate((None, "gone")):
        claim = o.claim(f"data-web-{ordinal}")
        claim["spec"]["volumeName"] = f"v{ordinal}"
        kept += [claim, o.volume(f"v{ordinal}", "old", zone=zone)]
    classes = [o.manifest("StorageClass", "disk", provisioner=provisioner) for provisioner in storage]
    cluster = cluster_of(*o.three_nodes(), *classes, *kept)
    assert_says(said(cluster, o.stateful_set(4, parallel=parallel, claim=o.claim())), [expected])


@pytest.mark.parametrize(
    ("spec", "too_many"),
    [
        ({"maxUnavailable": 3}, True),
        ({"maxUnavailable": 4}, False),
        ({"maxUnavailable": "50%"}, True),
        ({"maxUnavailable": "100%"}, False),
        ({"minAvailable": "0%"}, False),
        ({"minAvailable": "50%"}, False),
        ({"minAvailable": "60%"}, True),
    ],
)
def test_a_bare_pod_is_reported_only_where_it_raises_the_allowance(spec, too_many):
    cluster = cluster_of(*deployed(o.deployment(3)), running("bare", "n"))
    assert_says(said(cluster, o.budget(**spec)), ["*will allow too many evictions*"] * too_many)


def test_a_new_daemon_set_counts_only_the_nodes_that_it_is_meant_for():
    nodes = [o.node(f"n{n}", labels={"pool": "a" if n < 3 else "b"}) for n in range(9)]
    agent = o.daemon_set("web", nodeSelector={"pool": "a"})
    assert_says(said(cluster_of(*nodes, o.budget(maxUnavailable=1)), agent), ["*minAvailable: 2 *"])
    assert_says(said(cluster_of(*nodes, o.budget(minAvailable=3)), agent), ["*will allow no eviction*"])
    assert said(cluster_of(*nodes, o.budget(minAvailable=2)), agent) == []


def test_a_budget_that_blocked_is_told_of_again_once_it_allows_too_much():
    cluster = cluster_of(o.budget(maxUnavailable=1), running("bare", "n"))
    assert_says(said(cluster, o.deployment(2)), ["*will allow too many evictions*"])

"""Rollouts, and scales during one."""

import pytest

from tools.sandbox import objects as o
from tools.sandbox.api import path_of
from tools.sandbox.rest import condition

full = pytest.mark.full
BROKEN = "sandbox/missing"
NO_SURGE = {"strategy": {"rollingUpdate": {"maxSurge": 0, "maxUnavailable": 1}}}
RECREATE = {"strategy": {"type": "Recreate", "rollingUpdate": None}}


def test_an_ordinary_day_is_silent(story):
    pod = o.container(cpu="100m", readinessProbe={"tcpSocket": {"port": 80}}, args=["<&>"])
    story.given(o.quota({"pods": 20, "requests.cpu": 2}))
    story.apply(o.budget(maxUnavailable=1))
    story.apply(o.deployment(3, containers=[pod]))
    story.scale(6)
    story.set_image("nginx:2")
    story.expect_warnings("rollout undo deployment/web")
    story.expect_warnings("rollout restart deployment/web")
    story.scale(0)
    for replicas in (4, 16, 2, 15, 1, 16, 0, 14, 2, 16):
        response = story.api.send(
            "PATCH",
            path_of("Deployment", story.name, "web/scale"),
            {"spec": {"replicas": replicas}},
            "application/merge-patch+json",
        )
        assert (response.status, response.headers.getlist("Warning")) == (200, [])
    assert story.outcome() == (16, 16)


def test_no_quota_for_the_surge(story):
    story.given(o.quota({"pods": 4}), o.deployment(4, surge=1, unavailable=0))
    story.set_image(
        "nginx:2",
        'the rollout cannot finish for *: ResourceQuota "q" allows pods=4, '
        "which leaves no room for a new pod beside the old "
        "ones; set maxSurge: 0 and maxUnavailable: 1, or raise it to 5 [rollout-blocked]",
    )
    assert (story.sizes(), story.outcome()) == ({1: 4, 2: 1}, (4, 4))
    story.edit(NO_SURGE)
    assert story.sizes() == {1: 0, 2: 4}


@full
@pytest.mark.parametrize(
    ("running", "allows"),
    [(3, "pods=3, which leaves no room for a new pod beside the old ones"), (1, "pods=1")],
    ids=["for-the-surge", "for-the-result"],
)
def test_no_quota_and_no_node(story, running, allows):
    story.given(o.quota({"pods": running}), o.deployment(3, surge=1, unavailable=0))
    quota, _ = story.edit_pod(
        {"nodeSelector": {"disk": "fast"}},
        f'the rollout cannot finish for *: ResourceQuota "q" allows {allows}; raise it to 4 [rollout-blocked]',
        "the rollout cannot finish for *: *disk=fast* [rollout-blocked]",
    )
    assert story.outcome() == (running, running)
    story.follow_quota_remedy(quota)
    assert story.outcome() == (4, 3)
    story.create(o.node("fast", labels={"disk": "fast"}))
    assert (story.sizes(), story.outcome()) == ({1: 0, 2: 3}, (3, 3))


@full
def test_a_restart_under_the_default_strategy(story):
    story.given(o.quota({"pods": 3}), o.deployment(3))
    story.expect_warnings(
        "rollout restart deployment/web",
        "the rollout cannot finish for *: *, or raise it to 4 [rollout-blocked]",
    )
    assert story.sizes() == {1: 3, 2: 1}
    story.raise_quota({"pods": "4"})
    assert story.sizes() == {1: 0, 2: 3}


@full
@pytest.mark.parametrize(
    ("replicas", "surge", "unavailable"), [(4, 1, 1), (10, "25%", "25%"), (4, 0, 1), (10, 0, 1)]
)
def test_a_full_quota_only_slows_a_rollout_that_may_take_a_pod_down(story, replicas, surge, unavailable):
    story.given(o.quota({"pods": replicas}), o.deployment(replicas, surge=surge, unavailable=unavailable))
    story.set_image("nginx:2")
    assert (story.sizes(), story.outcome()) == ({1: 0, 2: replicas}, (replicas, replicas))


@full
def test_larger_pods_that_can_never_all_fit(story):
    story.given(o.quota({"requests.cpu": 1}), o.deployment(4, cpu="200m", surge=1, unavailable=1))
    # The quota is recounted when an old pod stops, and again when it is removed. The second recount can overlook
    # the new pod that the first made room for, and so let in one more.
    with story.keeping_stopped_pods() as old:
        [line] = story.edit_pod(
            {"containers": [o.container(cpu="400m")]},
            "the rollout cannot finish for *: *; raise it to 2 [rollout-blocked]",
        )
        story.until(lambda: len(old & set(story.names())) <= 2)
    assert (story.sizes(), story.outcome()) == ({1: 2, 2: 3}, (3, 3))
    story.follow_quota_remedy(line)
    assert (story.sizes(), story.outcome()) == ({1: 0, 2: 4}, (4, 4))


@full
def test_a_new_template_that_admission_refuses(story):
    story.given(o.deployment(3))
    story.edit_pod(
        {"serviceAccountName": "ghost"},
        'the new template cannot roll out for *: ServiceAccount "ghost" * [pods-rejected]',
    )
    assert story.sizes() == {1: 3, 2: 1}
    story.expect_warnings("rollout undo deployment/web")
    assert story.sizes() == {2: 0, 3: 3}


@full
@pytest.mark.parametrize(
    ("pod", "change", "words"),
    [
        (
            {"affinity": o.apart()},
            {"containers": [o.container(image="nginx:2")]},
            "3 nodes are ruled out by anti-affinity *",
        ),
        ({"affinity": o.apart()}, {"affinity": None}, "3 nodes are ruled out by other pods' anti-affinity *"),
        ({"cpu": "3"}, {"containers": [o.container(cpu="3", image="nginx:2")]}, "3 nodes have no room *"),
    ],
    ids=["anti-affinity", "anti-affinity-removed", "cpu"],
)
def test_no_node_for_the_surge(story, pod, change, words):
    story.given(o.deployment(3, **pod))
    story.edit_pod(
        change,
        (
            f"the rollout cannot finish for *: no new pod fits beside the old ones, as {words}; "
            "set maxSurge: 0 and maxUnavailable: 1 [rollout-blocked]"
        ),
    )
    assert (story.sizes(), story.outcome()) == ({1: 3, 2: 1}, (4, 3))
    story.edit(NO_SURGE)
    assert (story.sizes(), story.outcome()) == ({1: 0, 2: 3}, (3, 3))


@full
def test_anti_affinity_within_one_revision_rolls_out(story):
    if story.sandbox.minor < 31:
        pytest.skip("matchLabelKeys in affinity is on by default from 1.31")
    story.given(o.deployment(3, affinity=o.apart(matchLabelKeys=["pod-template-hash"])))
    story.set_image("nginx:2")
    assert story.sizes() == {1: 0, 2: 3}
    story.scale(4, "only 3 of 4 replicas can be scheduled for *: *")
    assert story.outcome() == (4, 3)


@full
def test_a_single_node_volume(story):
    story.bind(o.volume("disk"), o.claim())
    story.given(o.deployment(1, volumes=o.mounts()))
    [old] = story.pods()
    warning = (
        'the rollout may never finish for *: claim "data" attaches to one node, *; '
        "set the strategy to Recreate [rollout-blocked]"
    )
    story.only_on(old["spec"]["nodeName"])
    story.expect_warnings("set image deployment/web app=nginx:2 --dry-run=server")
    story.cordon(on=False)
    # Attaching is the kubelet's part, so the image plays its outcome. The real scheduler picks the node.
    story.set_image("sandbox/unattachable", warning)
    assert story.outcome() == (2, 1)
    assert len({pod["spec"]["nodeName"] for pod in story.pods()}) == 2
    story.edit(RECREATE | {"template": {"spec": {"containers": [o.container(image="nginx:2")]}}})
    assert (story.sizes(), story.outcome()) == ({1: 0, 2: 0, 3: 1}, (1, 1))


@full
def test_recreate_consults_no_budget_and_needs_no_surge(story):
    story.given(
        o.quota({"pods": 3}),
        o.deployment(3, affinity=o.apart(), spec={"strategy": {"type": "Recreate"}}),
        o.budget(maxUnavailable=0),
    )
    story.set_image(BROKEN)
    assert story.outcome() == (3, 0)
    story.edit_pod(
        {"containers": [o.container(cpu="5")]},
        "only 0 of 3 replicas can be scheduled for *: * [unschedulable]",
    )
    assert story.outcome() == (3, 0)


def test_a_paused_deployment_scales_its_old_template(story):
    story.given(o.deployment(3))
    story.expect_warnings("rollout pause deployment/web")
    story.scale(4)
    story.set_image("nginx:2")
    story.scale(
        6,
        (
            "the Deployment is paused, so 6 replicas run an old template for *: "
            "revision 1 gets 6; run kubectl rollout resume deployment/web -n * [rollout-split]"
        ),
    )
    assert story.sizes() == {1: 6}
    story.scale(0)
    story.rest()
    story.scale(2, "the Deployment is paused, so 2 replicas run an old template for *: * [rollout-split]")
    assert story.sizes() == {1: 2}
    story.expect_warnings("rollout resume deployment/web")
    assert story.sizes() == {1: 0, 2: 2}


def stall(story, *, paused):
    story.given(o.deployment(10, surge=3, unavailable=2))
    story.set_image(BROKEN)
    assert story.sizes() == {1: 8, 2: 5}
    if paused:
        story.expect_warnings("rollout pause deployment/web")


def split(old, new):
    return f'revision 1 gets {old} and failing revision 2 gets {new}, as image "{BROKEN}" cannot be pulled'


@pytest.mark.parametrize("paused", [False, pytest.param(True, marks=full)], ids=["running", "paused"])
def test_a_scale_during_a_failing_rollout(story, paused):
    """kubernetes#20273"""
    stall(story, paused=paused)
    undo = f"{'resume it, then ' if paused else ''}run kubectl rollout undo deploy/web --to-revision=1 -n *"
    story.scale(15, f"only 11 of 15 replicas will serve for *: {split(11, 7)}; {undo} [rollout-split]")
    assert (story.sizes(), story.outcome()) == ({1: 11, 2: 7}, (18, 11))
    old, new = (4, 3) if paused else (2, 4)
    outcome = "the scale is shared with a failing revision" if paused else "only 2 of 4 replicas will serve"
    story.scale(
        4,
        f"{outcome} for *: {split(old, new)}; * [rollout-split]",
        (
            f"the scale-down removes {11 - old} serving pods and keeps {new} broken ones for *: "
            f"*; first {undo} [scale-down-risk]"
        ),
    )
    assert story.sizes() == {1: old, 2: new}
    if paused:
        story.expect_warnings("rollout resume deployment/web")
        assert story.sizes() == {1: 2, 2: 4}
    story.expect_warnings("rollout undo deployment/web --to-revision=1")
    assert story.outcome() == (4, 4)


@full
def test_no_zone_is_named_when_a_failing_revision_takes_every_replica(story):
    story.only_on("node-1")
    story.given(o.deployment(6, surge=0, unavailable=1))
    story.set_image(BROKEN)
    story.scale(
        1, "only 0 of 1 replicas will serve * [rollout-split]", "the scale-down removes 5 serving pods *"
    )
    assert story.outcome() == (1, 0)


@full
def test_a_failing_template_leaves_no_trace_at_zero_replicas(story):
    stall(story, paused=False)
    story.scale(0)
    story.rest()
    story.scale(10)
    assert (story.sizes(), story.outcome()) == ({1: 0, 2: 10}, (10, 0))
    assert condition(story.get("Deployment"), "Progressing")["reason"] == "NewReplicaSetAvailable"


@full
def test_count_and_template_in_one_write_are_no_split(story):
    stall(story, paused=False)
    story.edit({"replicas": 12, "template": {"spec": {"containers": [o.container(image="nginx:2")]}}})
    assert story.outcome() == (12, 12)


@full
def test_a_healthy_rollout_in_passing_is_silent(story):
    story.given(o.deployment(4, spec={"minReadySeconds": 300}))
    story.set_image("nginx:2")
    story.scale(8)
    story.edit({"minReadySeconds": 0})
    assert story.sizes() == {1: 0, 2: 8}


@pytest.mark.parametrize(
    ("image", "words"),
    [
        (BROKEN, f'image "{BROKEN}" cannot be pulled; correct the image name *'),
        pytest.param(
            "sandbox/no-command", 'container "app" cannot start its command (exit code 128) *', marks=full
        ),
    ],
    ids=["image", "crash"],
)
def test_scaling_a_failing_template(story, image, words):
    story.given(o.deployment(2, image=image))
    story.scale(
        5,
        f"only 0 of 5 replicas will serve for *: the template is failing now, as {words} [replicas-unavailable]",
    )
    assert story.outcome() == (5, 0)
    story.set_image("nginx")
    assert story.outcome() == (5, 5)


@full
def test_one_failing_pod_among_healthy_ones_is_no_failing_template(story):
    story.given(o.deployment(3))
    story.script("missing", story.names()[0])
    story.rest()
    story.scale(5)
    assert story.outcome() == (5, 4)


@full
def test_an_ordered_stateful_set_waits_behind_an_unready_pod(story):
    story.given(o.stateful_set(3))
    story.script("unready", "web-1")
    story.rest()
    waits = (
        'OrderedReady waits for pod "web-1", whose container "app" runs but is not ready; '
        "*delete it * [replicas-unavailable]"
    )
    story.scale(6, f"only 3 of 6 replicas will be created for *: {waits}", target="sts/web")
    assert story.outcome() == (3, 2)
    story.scale(2, f"the scale-down will not finish for *: {waits}", target="sts/web")
    assert story.outcome() == (3, 2)
    story.scale(1, target="sts/web")
    assert story.outcome() == (1, 1)
    story.script("unready", "web-0")
    story.rest()
    story.scale(3, "only 1 of 3 replicas will be created for *: *", target="sts/web")
    story.delete("Pod", "web-0")
    assert story.outcome() == (3, 3)


@full
def test_a_parallel_stateful_set_does_not_wait(story):
    story.given(o.stateful_set(3, parallel=True))
    story.script("unready", "web-1")
    story.rest()
    story.scale(6, target="sts/web")
    assert story.outcome() == (6, 5)


@full
@pytest.mark.parametrize("parallel", [False, True], ids=["ordered", "parallel"])
def test_a_stateful_set_rollback(story, parallel):
    story.given(o.stateful_set(3, parallel=parallel))
    story.set_image(BROKEN, target="sts/web")
    assert story.outcome() == (3, 2)
    if parallel:
        story.expect_warnings("rollout undo sts/web")
    else:
        story.expect_warnings(
            "rollout undo sts/web",
            (
                'the rollout may never finish for *: * "web-2" *; '
                "after this change, run kubectl delete pod web-2 -n * [rollout-blocked]"
            ),
        )
        assert story.outcome() == (3, 2)
        # The replacement has the same name, and kubectl can miss the deletion and wait for that pod to go.
        story.kubectl("delete", "pod", "web-2", "--wait=false")
    assert story.outcome() == (3, 3)


@full
def test_a_stateful_set_rolls_out_under_a_full_quota_unless_its_pods_grow(story):
    story.given(o.quota({"requests.cpu": "300m"}), o.stateful_set(3, cpu="100m", affinity=o.apart()))
    story.set_image("nginx:2", target="sts/web")
    assert story.outcome() == (3, 3)
    [line] = story.edit_pod(
        {"containers": [o.container(cpu="200m")]},
        "the rollout cannot finish for *: *; raise it to 600m *",
        target="sts/web",
    )
    assert story.outcome() == (2, 2)
    story.follow_quota_remedy(line)
    assert story.outcome() == (3, 3)


def test_a_paused_deployment_at_zero_brings_back_its_old_template(story):
    story.given(o.quota({"cpu": 2}), o.deployment(0, cpu="1"))
    story.kubectl("rollout", "pause", "deployment/web")
    story.kubectl("set", "resources", "deployment/web", "--requests=cpu=100m")
    story.rest()
    story.scale(
        5, "*paused* [rollout-split]", "only 2 of 5 replicas can be created for *: * [quota-exceeded]"
    )
    assert story.outcome() == (2, 2)

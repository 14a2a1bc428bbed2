"""Which pods go, what harm that does, and who undoes a scale."""

import time
from datetime import UTC, datetime, timedelta

import pytest

from tools.sandbox import objects as o
from tools.sandbox.api import path_of
from tools.sandbox.engine import victims

full = pytest.mark.full
COST = "controller.kubernetes.io/pod-deletion-cost"


def lay_out(story, *counts):
    """A Deployment with so many pods on each node."""
    story.given(o.deployment(0))
    for number in range(1, len(counts) + 1):
        story.only_on(f"node-{number}")
        story.patch("Deployment", "web", {"spec": {"replicas": sum(counts[:number])}})
        story.rest()
    story.cordon(on=False)


def per_node(story):
    story.rest()
    nodes = [pod["spec"]["nodeName"] for pod in story.pods()]
    return tuple(nodes.count(f"node-{number}") for number in (1, 2, 3))


def ready_for(story, name, age):
    moment = (datetime.now(UTC) - age).strftime("%Y-%m-%dT%H:%M:%SZ")
    status = {"conditions": [{"type": "Ready", "status": "True", "lastTransitionTime": moment}]}
    story.patch("Pod", f"{name}/status", {"status": status})


def set_cost(story, name, cost):
    story.patch("Pod", name, {"metadata": {"annotations": {COST: str(cost)}}})


def test_one_step_empties_the_fullest_zone(story):
    """kubernetes/website#26993"""
    lay_out(story, 3, 2, 1)
    warning = (
        "no replica will be left in zone zone-a for *: the scale-down removes web-*; "
        f"first raise {COST} on one pod in each zone [scale-down-risk]"
    )
    story.scale(3, warning)
    assert per_node(story) == (0, 2, 1)


@full
def test_deletion_cost_keeps_a_pod_in_each_zone(story):
    lay_out(story, 3, 2, 1)
    for name in {pod["spec"]["nodeName"]: pod["metadata"]["name"] for pod in story.pods()}.values():
        set_cost(story, name, 1)
    story.scale(3)
    assert per_node(story) == (1, 1, 1)


@full
def test_one_replica_at_a_time_keeps_every_zone(story):
    lay_out(story, 3, 2, 1)
    for replicas in (5, 4, 3):
        story.scale(replicas)
        story.rest()
    assert per_node(story) == (1, 1, 1)
    story.scale(2)


@full
def test_the_order_of_mixed_pods(story):
    lay_out(story, 4, 1, 1)
    on = {
        n: [pod["metadata"]["name"] for pod in story.pods() if pod["spec"]["nodeName"] == f"node-{n}"]
        for n in (1, 2, 3)
    }
    unready, cheap, crowded, dear = on[1]
    story.script("unready", unready)
    story.cordon()
    story.patch("Deployment", "web", {"spec": {"replicas": 7}})
    story.rest()
    [unscheduled] = {*story.names()} - {name for names in on.values() for name in names}
    story.patch("Pod", f"{on[2][0]}/status", {"status": {"phase": "Pending"}})
    for name, cost in ((unscheduled, 1000), (unready, 1000), (cheap, -100), (dear, 100)):
        set_cost(story, name, cost)
    for replicas, victim in zip(
        range(6, 0, -1), (unscheduled, on[2][0], unready, cheap, crowded, on[3][0]), strict=True
    ):
        assert victims(story, replicas, time.time()) == [([victim], [], 0)]
        story.patch("Deployment", "web", {"spec": {"replicas": replicas}})
        story.until(
            lambda victim=victim, replicas=replicas: (
                victim not in (names := story.names()) and len(names) == replicas
            )
        )
    assert story.names() == [dear]


@full
def test_in_one_age_bucket_the_lowest_uid_goes(story):
    lay_out(story, 3)
    for name, hours in zip(story.names(), (22, 30, 38), strict=True):
        ready_for(story, name, timedelta(hours=hours))
    lowest = min(story.pods(), key=lambda pod: pod["metadata"]["uid"])["metadata"]["name"]
    assert victims(story, 2, time.time()) == [([lowest], [], 0)]
    story.scale(2)
    story.rest()
    assert lowest not in story.names()


@full
def test_pods_of_the_same_age_are_a_tie(story):
    lay_out(story, 5)
    before = story.names()
    moment = {
        "conditions": [{"type": "Ready", "status": "True", "lastTransitionTime": "2020-01-01T00:00:00Z"}]
    }
    for name in before:
        story.patch("Pod", f"{name}/status", {"status": moment})
    assert victims(story, 3, time.time()) == [([], before, 2)]
    story.scale(3)
    assert story.outcome() == (3, 3)


@full
def test_a_scale_down_passes_a_budget_and_leaves_it_blocking(story):
    story.only_on("node-1")
    story.given(o.deployment(5), o.budget(minAvailable=4))
    story.scale(
        2,
        (
            "* will allow no eviction: minAvailable: 4 requires 4 healthy pods and only 2 exist; "
            "*, or run 5 replicas [pdb-blocks-eviction]"
        ),
    )
    assert story.outcome() == (2, 2)
    story.recount_budgets()
    assert story.eviction(story.names()[0]) == 429


@full
def test_claims_that_go_with_their_pods(story):
    story.create(*(o.volume(f"disk-{n}") for n in range(4)))
    story.only_on("node-1")
    story.given(
        o.stateful_set(
            4, claim=o.claim(), spec={"persistentVolumeClaimRetentionPolicy": {"whenScaled": "Delete"}}
        )
    )

    def claims():
        return [claim["metadata"]["name"] for claim in story.list("PersistentVolumeClaim")]

    warning = (
        '2 claims will be deleted for *: whenScaled: Delete removes "data-web-2" and "data-web-3"; '
        "set whenScaled: Retain * [scale-down-risk]"
    )
    story.scale(2, warning, target="sts/web")
    story.until(lambda: claims() == ["data-web-0", "data-web-1"])
    story.edit({"persistentVolumeClaimRetentionPolicy": {"whenScaled": "Retain"}}, target="sts/web")
    story.scale(0, target="sts/web")
    story.rest()
    assert claims() == ["data-web-0", "data-web-1"]


@full
def test_a_parallel_stateful_set_keeps_its_broken_pod(story):
    story.only_on("node-1")
    story.given(o.stateful_set(3, parallel=True))
    story.script("missing", "web-0")
    story.rest()
    warning = (
        "the scale-down removes 1 serving pod and keeps 1 broken one for *: "
        "it takes web-2; fix the broken pods first [scale-down-risk]"
    )
    story.scale(2, warning, target="sts/web")
    assert story.outcome() == (2, 1)
    story.script("healthy", "web-0")
    story.rest()
    story.scale(1, target="sts/web")
    assert story.outcome() == (1, 1)


@full
def test_a_stateful_set_empties_the_zone_of_its_last_ordinal(story):
    story.given(o.stateful_set(0))
    for replicas, node in ((2, "node-1"), (3, "node-2"), (4, "node-1")):
        story.only_on(node)
        story.patch("StatefulSet", "web", {"spec": {"replicas": replicas}})
        story.rest()
    story.expect_warnings(
        "scale sts/web --replicas=2 --dry-run=server",
        "no replica will be left in zone zone-b for *: * web-2; keep 3 replicas *",
    )
    story.scale(3, target="sts/web")
    assert per_node(story) == (2, 1, 0)


@full
@pytest.mark.parametrize(
    "apply", ["apply", "apply --server-side --force-conflicts"], ids=["client-side", "server-side"]
)
def test_an_apply_overwrites_a_count_that_was_scaled(story, apply):
    story.only_on("node-1")
    story.expect_warnings(apply, manifests=[o.deployment(4)])
    story.expect_warnings(apply, manifests=[o.deployment(3)])
    story.scale(10)
    story.expect_warnings(f"{apply} --dry-run=server", manifests=[o.deployment(10, image="nginx:2")])
    warning = (
        'replicas fall from 10 to 3 for *: the manifest overwrites the count that "kubectl scale" set; '
        "set replicas: 10 in the manifest [scale-down-risk]"
    )
    story.expect_warnings(apply, warning, manifests=[o.deployment(3, image="nginx:2")])
    assert story.outcome() == (3, 3)
    story.expect_warnings(
        apply,
        "replicas fall from 3 to 1 for *: the manifest no longer sets replicas, *",
        manifests=[o.deployment(None, image="nginx:2")],
    )
    assert story.outcome() == (1, 1)


@full
def test_the_file_that_set_the_count_may_lower_it(story):
    story.only_on("node-1")
    story.expect_warnings("create --save-config", manifests=[o.deployment(5)])
    story.apply(o.deployment(3))
    assert story.outcome() == (3, 3)


@full
def test_an_edit_by_hand_is_not_an_apply(story):
    story.only_on("node-1")
    story.apply(o.deployment(3))
    story.scale(10)
    story.edit({"replicas": 1})
    assert story.outcome() == (1, 1)


def replicas_of(story, kind="Deployment", name="web"):
    return story.get(kind, name)["spec"]["replicas"]


def test_an_autoscaler_undoes_a_scale(story):
    story.given(o.deployment(3), o.autoscaler(2, 5))
    before = story.sandbox.webhook.metric("shortfall_findings_total", check="scale-overridden")
    story.scale(
        10,
        (
            'replicas will go to 5 for *: HorizontalPodAutoscaler "web" has maxReplicas: '
            "5; set its maxReplicas to 10 [scale-overridden]"
        ),
    )
    story.until(lambda: replicas_of(story) == 5)
    assert story.sandbox.webhook.metric("shortfall_findings_total", check="scale-overridden") == before + 1
    story.scale(1, "replicas will go to 2 for *: * [scale-overridden]")
    story.until(lambda: replicas_of(story) == 2)
    story.patch("HorizontalPodAutoscaler", "web", {"spec": {"maxReplicas": 10}})
    story.scale(10)
    story.until(lambda: story.get("HorizontalPodAutoscaler")["status"].get("currentReplicas") == 10)
    assert story.outcome() == (10, 10)
    story.scale(0)
    story.until(lambda: "ScalingDisabled" in str(story.get("HorizontalPodAutoscaler")["status"]))
    assert replicas_of(story) == 0


@full
def test_a_count_left_to_the_autoscaler_is_silent(story):
    story.create(o.autoscaler(2, 5))
    story.apply(o.deployment(None))
    story.until(lambda: replicas_of(story) == 2)


@full
def test_a_deployment_undoes_a_scale_of_its_replica_set(story):
    story.given(o.deployment(3))
    name = story.list("ReplicaSet")[0]["metadata"]["name"]
    warning = (
        'replicas will go back to 3 for *: Deployment "web" controls this ReplicaSet; '
        "change the count on the Deployment instead [scale-overridden]"
    )
    story.scale(6, warning, target=f"rs/{name}")
    story.until(lambda: replicas_of(story, "ReplicaSet", name) == 3)
    story.scale(6)
    assert story.outcome() == (6, 6)


@full
def test_an_operators_own_scale_is_silent_and_a_persons_is_not(story):
    owner = story.create(o.manifest("ConfigMap", "operator"))
    story.given(o.deployment(2, metadata=o.owned_by(owner)))
    story.kubectl(
        "create", "rolebinding", "operator", "--clusterrole=edit", f"--serviceaccount={story.name}:default"
    )
    scale = f"scale deployment/web --replicas=3 --as=system:serviceaccount:{story.name}:default"
    story.until(lambda: not story.kubectl(*scale.split(), "--dry-run=server", check=False).returncode)
    story.expect_warnings(scale)
    lines = story.warnings("PATCH", path_of("Deployment", story.name, "web/scale"), {"spec": {"replicas": 4}})
    assert [line.partition(":")[0] for line in lines] == [
        'replicas are likely to go back to 3 for Deployment "web"'
    ]

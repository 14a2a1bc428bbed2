"""A scale of a custom kind, which the webhook may not read. The test plays that kind's controller."""

import pytest

from tools.sandbox import objects as o

full = pytest.mark.full
WIDGET = "widget/web"
OVER_QUOTA = 'only 3 of 5 replicas can be created for Widget "web": ResourceQuota "q" * [quota-exceeded]'


def widget(story, replicas, selector="app=web"):
    status = {"replicas": replicas, "selector": selector}
    return story.create(o.manifest("Widget", "web", {"replicas": replicas}, status=status))


def with_replica_set(story, replicas, **pod):
    """Lays it out as an Argo Rollout is."""
    story.given(o.workload("ReplicaSet", replicas, metadata=o.owned_by(widget(story, replicas)), **pod))


def followed(story, replicas):
    story.patch("ReplicaSet", "web", {"spec": {"replicas": replicas}})
    story.rest()
    return story.outcome()


def test_a_custom_kind_is_scaled_past_a_quota(story):
    story.given(o.quota({"pods": 3}))
    with_replica_set(story, 2)
    story.scale(3, target=WIDGET)
    assert followed(story, 3) == (3, 3)
    story.scale(5, OVER_QUOTA, target=WIDGET)
    assert followed(story, 5) == (3, 3)
    [event] = story.until(lambda: story.events(reason="QuotaExceeded", **{"involvedObject.kind": "Widget"}))
    subject = event["involvedObject"]
    assert (subject["apiVersion"], subject["uid"]) == (
        "example.com/v1",
        story.get("Widget")["metadata"]["uid"],
    )


@full
def test_a_custom_kind_is_scaled_past_its_nodes(bare):
    bare.create(*(o.node(f"{bare.name}-{number}") for number in range(3)))
    with_replica_set(bare, 2, affinity=o.apart("web", o.HOSTNAME))
    bare.scale(5, 'only 3 of 5 replicas can be scheduled for Widget "web": * [unschedulable]', target=WIDGET)
    assert followed(bare, 5) == (5, 3)


@full
def test_a_custom_kind_is_never_refused_or_held(story):
    story.given(o.quota({"pods": 3}))
    with_replica_set(story, 2)
    story.sandbox.webhook.set_policy("checks: {quota-exceeded: deny}")
    try:
        patch = ["patch", WIDGET, "--subresource=scale", "--type=merge", '-p={"spec":{"replicas":5}}']
        story.expect_warnings([*patch, "--field-manager=helm"], OVER_QUOTA)
    finally:
        story.sandbox.webhook.set_policy("")


@full
@pytest.mark.parametrize(
    ("replicas", "selector"),
    [(1, "app=web"), (3, "app=web"), (2, ""), (2, "machine-set=web")],
    ids=["two pods each", "fewer pods", "no selector", "replicas that are not pods"],
)
def test_a_kind_whose_replicas_are_not_its_pods_is_silent(story, replicas, selector):
    owner = widget(story, replicas, selector)
    story.given(o.quota({"pods": 3}), *(o.pod(f"web-{number}", owner=owner) for number in range(2)))
    story.scale(5, target=WIDGET)


@full
@pytest.mark.parametrize("count", [1, 2])
def test_pods_that_an_operator_places_one_by_one_do_not_confine_the_next(bare, count):
    nodes, owner = [f"{bare.name}-{number}" for number in range(3)], widget(bare, count)
    bare.create(*map(o.node, nodes))
    apart = o.apart("web", o.HOSTNAME)
    bare.given(*(o.pod(n, owner=owner, nodeSelector={o.HOSTNAME: n}, affinity=apart) for n in nodes[:count]))
    bare.scale(3, target=WIDGET)


@full
def test_the_newest_pod_stands_for_the_next(story):
    owner = widget(story, 2)
    story.given(o.quota({"requests.cpu": "2"}), o.pod("web-0", owner=owner, cpu="100m"))
    story.given(o.pod("web-1", owner=owner, cpu="900m"))
    story.scale(5, OVER_QUOTA, target=WIDGET)


@full
def test_the_next_pod_gets_todays_defaults(story):
    def limit_range(cpu):
        return o.limit_range(max={"cpu": cpu}, default={"cpu": cpu}, defaultRequest={"cpu": cpu})

    story.given(limit_range("1"))
    with_replica_set(story, 2)
    story.patch("LimitRange", limit_range("1")["metadata"]["name"], {"spec": limit_range("500m")["spec"]})
    story.scale(3, target=WIDGET)
    assert followed(story, 3) == (3, 3)

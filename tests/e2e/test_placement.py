"""Will the pods be placed? Each test holds the warning against the real scheduler, then applies the remedy."""

import pytest

from tools.sandbox import objects as o
from tools.sandbox.rest import condition, is_ready

full = pytest.mark.full
DEDICATED = {"key": "dedicated", "value": "db", "effect": "NoSchedule"}


def add_nodes(*zones, **details):
    return lambda story: story.create(*(o.node(f"new-{n}", zone, **details) for n, zone in enumerate(zones)))


def on_nodes(change, *names):
    def apply(story):
        for name in names or ("node-1", "node-2", "node-3"):
            story.patch("Node", name, change)

    return apply


def edited(**pod_spec):
    return lambda story: story.patch("Deployment", "web", {"spec": {"template": {"spec": pod_spec}}})


def given(*manifests):
    return lambda story: story.given(*manifests)


def make_a_default_class(story):
    default = {"annotations": {"storageclass.kubernetes.io/is-default-class": "true"}}
    story.bind(
        o.manifest("StorageClass", "disk", metadata=default, provisioner="kubernetes.io/no-provisioner"),
        o.volume("disk"),
    )


def relaxed(*rules):
    return edited(
        topologySpreadConstraints=[rule | {"whenUnsatisfiable": "ScheduleAnyway"} for rule in rules]
    )


def test_the_nodes_have_room_in_total_but_not_one_by_one(story):
    story.given(o.deployment(2, cpu="1500m"))
    story.scale(6)
    story.scale(
        8,
        "only 6 of 8 replicas can be scheduled for *: 3 nodes have no room for another cpu=1500m; "
        "add nodes or lower the request [unschedulable]",
    )
    assert story.outcome() == (8, 6)
    edited(containers=[o.container(cpu="1")])(story)
    assert story.outcome() == (8, 8)


PORT = {"containers": [o.container(ports=[{"containerPort": 80, "hostPort": 8080}])]}
NEVER = given()
# The pod; from and to; what happens in between; the pods that run; the cause; the remedy, carried out.
CASES = {
    "cpu": (
        {"cpu": "1500m"},
        2,
        8,
        NEVER,
        6,
        "3 nodes have no room for another cpu=1500m; add nodes *",
        add_nodes(None),
    ),
    "memory-beside-a-neighbour": (
        {"containers": [o.container(requests={"memory": "9Gi"})]},
        0,
        3,
        given(o.deployment(1, "other", containers=[o.container(requests={"memory": "8Gi"})])),
        2,
        "* memory=9Gi; *",
        add_nodes(None),
    ),
    "pod-slots": (
        {"nodeSelector": {"size": "tiny"}},
        0,
        4,
        given(o.node("tiny", pods=3, labels={"size": "tiny"})),
        3,
        "1 node is at the limit on pods; add nodes",
        add_nodes(None, labels={"size": "tiny"}),
    ),
    "extended-resource": (
        {"containers": [o.container(limits={"example.com/gpu": "1"})]},
        0,
        3,
        given(o.node("gpu", extra={"example.com/gpu": "2"})),
        2,
        "4 nodes have no room for another example.com/gpu=1; *",
        add_nodes(None, extra={"example.com/gpu": "1"}),
    ),
    "host-port": (
        PORT,
        2,
        5,
        NEVER,
        3,
        "3 nodes have host port 8080 taken; add nodes or drop the host port",
        add_nodes(None, None),
    ),
    "host-network": (
        {"hostNetwork": True, "containers": [o.container(ports=[{"containerPort": 8080}])]},
        2,
        5,
        NEVER,
        3,
        "3 nodes have host port 8080 taken; *",
        add_nodes(None, None),
    ),
    "anti-affinity": (
        {"affinity": o.apart()},
        2,
        5,
        NEVER,
        3,
        "anti-affinity allows one per node; add nodes",
        add_nodes(None, None),
    ),
    "anti-affinity-by-zone": (
        {"affinity": o.apart(key=o.ZONE)},
        1,
        4,
        given(o.node("node-4", "zone-a")),
        3,
        f"anti-affinity allows one per {o.ZONE}; add nodes with a new {o.ZONE}",
        add_nodes("zone-d"),
    ),
    "repelled": (
        {},
        0,
        2,
        given(
            o.deployment(
                3,
                "loner",
                affinity={
                    "podAntiAffinity": {
                        o.REQUIRED: [
                            term
                            for app in ("loner", "web")
                            for term in o.apart(app)["podAntiAffinity"][o.REQUIRED]
                        ]
                    }
                },
            )
        ),
        0,
        "3 nodes are ruled out by other pods' anti-affinity on *; add nodes",
        add_nodes(None),
    ),
    "affinity-to-nobody": (
        {"affinity": o.beside("cache")},
        0,
        2,
        NEVER,
        0,
        "3 nodes have no pod with app=cache nearby, *; start such a pod first",
        given(o.deployment(1, "cache")),
    ),
    "affinity-to-itself": (
        {"cpu": "1500m", "affinity": o.beside("web")},
        0,
        3,
        NEVER,
        2,
        "pod affinity keeps all replicas in one *; make room there*",
        on_nodes(
            {"status": {"allocatable": {"cpu": "8"}}}, "node-1/status", "node-2/status", "node-3/status"
        ),
    ),
    "spread-past-a-cordon": (
        {"topologySpreadConstraints": [o.spread()]},
        3,
        9,
        on_nodes({"spec": {"unschedulable": True}}, "node-3"),
        5,
        f"the spread over {o.ZONE} (maxSkew 1) is held back by zone-c, where 1 node is cordoned; *: Honor",
        edited(topologySpreadConstraints=[o.spread(nodeTaintsPolicy="Honor")]),
    ),
    "spread-ignores-the-selector": (
        {
            "nodeSelector": {o.ZONE: "zone-a"},
            "topologySpreadConstraints": [o.spread(nodeAffinityPolicy="Ignore")],
        },
        0,
        3,
        NEVER,
        1,
        "* held back by zone-b, *; set nodeAffinityPolicy: Honor",
        edited(topologySpreadConstraints=[o.spread(nodeAffinityPolicy="Honor")]),
    ),
    "spread-min-domains": (
        {"topologySpreadConstraints": [o.spread(skew=2, minDomains=4)]},
        3,
        8,
        NEVER,
        6,
        "* asks for minDomains 4 and finds 3 domains; add nodes in a new domain*",
        add_nodes("zone-d"),
    ),
    "two-spreads-hold-each-other": (
        {"topologySpreadConstraints": [o.spread(), o.spread(o.HOSTNAME)]},
        0,
        9,
        given(o.node("node-4", "zone-c"), o.node("node-5", "zone-c")),
        4,
        "* conflicts with the pod's other rules *ScheduleAnyway",
        relaxed(o.spread(), o.spread(o.HOSTNAME)),
    ),
    "spread-label-missing": (
        {"topologySpreadConstraints": [o.spread("rack")]},
        0,
        2,
        NEVER,
        0,
        "3 nodes have no rack label, *; label the nodes",
        on_nodes({"metadata": {"labels": {"rack": "1"}}}),
    ),
    "cordon": (
        {},
        2,
        5,
        on_nodes({"spec": {"unschedulable": True}}),
        2,
        "3 nodes are cordoned; uncordon or add nodes",
        on_nodes({"spec": {"unschedulable": False}}),
    ),
    "taint": (
        {},
        2,
        5,
        on_nodes({"spec": {"taints": [DEDICATED]}}),
        2,
        "3 nodes have the taint dedicated=db:NoSchedule; tolerate or remove the taint",
        edited(tolerations=[DEDICATED]),
    ),
    "node-selector": (
        {"nodeSelector": {"disk": "ssd"}},
        0,
        3,
        NEVER,
        0,
        "3 nodes do not match disk=ssd; label a node or correct the selector",
        on_nodes({"metadata": {"labels": {"disk": "ssd"}}}, "node-1"),
    ),
    "node-affinity": (
        {"cpu": "3", "affinity": {"nodeAffinity": {o.REQUIRED: o.node_terms(o.ZONE, "NotIn", "zone-a")}}},
        0,
        3,
        NEVER,
        2,
        "2 nodes have no room for another cpu=3; *",
        add_nodes("zone-b"),
    ),
    "missing-claim": (
        {"volumes": o.mounts("ghost")},
        0,
        2,
        NEVER,
        0,
        'claim "ghost" does not exist; create it*',
        given(o.volume("disk"), o.claim("ghost")),
    ),
    "no-default-storage-class": (
        {"volumes": o.mounts()},
        0,
        1,
        given(o.claim(storage_class=None)),
        0,
        'claim "data" names no StorageClass and there is no default; mark one as the default',
        make_a_default_class,
    ),
    "no-volume-without-a-class": (
        {"volumes": o.mounts()},
        0,
        1,
        given(o.claim(storage_class="")),
        0,
        'claim "data" needs a PersistentVolume without a class, and none is free; create one',
        lambda story: story.bind(o.volume("disk", "")),
    ),
    "volume-out-of-reach": (
        {"volumes": o.mounts()},
        0,
        1,
        lambda story: story.bind(o.volume("disk", zone="zone-d"), o.claim()),
        0,
        '3 nodes cannot reach the volume of claim "data"; add a node that can',
        add_nodes("zone-d"),
    ),
    "spread-over-other-pods": (
        {
            "nodeSelector": {o.ZONE: "zone-a"},
            "topologySpreadConstraints": [o.spread(app="db", nodeAffinityPolicy="Ignore")],
        },
        0,
        1,
        given(o.deployment(2, "db", nodeSelector={o.ZONE: "zone-a"})),
        0,
        "1 node is ruled out by the spread over *; set whenUnsatisfiable: ScheduleAnyway",
        relaxed(o.spread(app="db")),
    ),
    "missing-storage-class": (
        {"volumes": o.mounts()},
        0,
        1,
        given(o.claim()),
        0,
        'StorageClass "disk" of claim "data" does not exist; create it',
        given(
            o.manifest("StorageClass", "disk", provisioner="kubernetes.io/no-provisioner"), o.volume("disk")
        ),
    ),
}


@full
@pytest.mark.parametrize("case", CASES)
def test_placement(story, case):
    pod, start, to, meanwhile, running, words, remedy = CASES[case]
    story.given(o.deployment(start, **pod))
    meanwhile(story)
    story.scale(to, f"only {running} of {to} replicas can be scheduled for *: {words} [unschedulable]")
    assert story.outcome() == (to, running)
    remedy(story)
    assert story.outcome() == (to, to)


@full
def test_a_spread_that_honours_taints_passes_over_a_drained_zone(story):
    story.given(o.deployment(3, topologySpreadConstraints=[o.spread(nodeTaintsPolicy="Honor")]))
    story.cordon("node-3")
    story.scale(9)
    assert story.outcome() == (9, 9)


@full
def test_a_bound_volume_keeps_pods_in_its_zone(story):
    story.bind(o.volume("disk", zone="zone-b", mode="ReadWriteMany"), o.claim(mode="ReadWriteMany"))
    story.apply(
        o.deployment(3, cpu="2", volumes=o.mounts()),
        "only 2 of 3 replicas can be scheduled for *: 1 node has no room *",
    )
    assert story.outcome() == (3, 2)
    add_nodes("zone-b")(story)
    assert story.outcome() == (3, 3)


@full
def test_a_read_write_once_pod_claim_serves_one_replica(story):
    story.bind(o.volume("disk", mode="ReadWriteOncePod"), o.claim(mode="ReadWriteOncePod"))
    story.given(o.deployment(1, volumes=o.mounts()))
    story.scale(
        2,
        'only 1 of 2 replicas can be scheduled for *: claim "data" is ReadWriteOncePod, *; run one replica*',
    )
    assert story.outcome() == (2, 1)
    story.scale(1)
    assert story.outcome() == (1, 1)


@full
@pytest.mark.parametrize(("parallel", "outcome"), [(False, (2, 1)), (True, (3, 2))])
def test_a_kept_claim_ties_a_returning_pod_to_its_zone(story, parallel, outcome):
    for ordinal, zone in enumerate("abc"):
        story.bind(o.volume(f"disk-{zone}", zone=f"zone-{zone}"), o.claim(f"data-web-{ordinal}"))
    story.given(o.stateful_set(1, parallel=parallel, claim=o.claim()))
    story.cordon("node-2")
    warning = (
        f"only {outcome[1]} of 3 replicas can be scheduled for *: "
        'claim "data-web-1" is tied to *zone-b, and 1 node is cordoned; *'
    )
    story.scale(3, warning, target="sts/web")
    assert story.outcome() == outcome
    story.cordon("node-2", on=False)
    assert story.outcome() == (3, 3)


@full
def test_a_stateful_set_whose_storage_class_is_missing(story):
    story.apply(
        o.stateful_set(2, claim=o.claim()),
        'only 0 of 2 replicas can be scheduled for *: StorageClass "disk" * [unschedulable]',
    )
    assert story.outcome() == (1, 0)


@full
def test_the_lower_of_two_limits_gives_the_count(story):
    story.given(o.quota({"pods": 5}), o.deployment(1, affinity=o.apart()))
    story.scale(
        8,
        "only 3 of 8 replicas can be scheduled for *: *",
        "a further limit stops 3 of 8 replicas for *: * [quota-exceeded]",
    )
    assert story.outcome() == (5, 3)


def fill_with(story, priority):
    story.given(
        o.priority_class("filler", priority), o.deployment(12, "filler", cpu="1", priorityClassName="filler")
    )


@full
def test_preemption_is_announced_and_ignores_budgets(story):
    fill_with(story, 0)
    story.create(o.budget(labels={"app": "filler"}, maxUnavailable=0), o.priority_class("high", 1000))
    story.given(o.deployment(0, cpu="2", priorityClassName="high"))
    story.scale(
        2,
        (
            "2 of 2 replicas will preempt pods of lower priority for *: "
            "3 nodes have no room *; add nodes first [unschedulable]"
        ),
    )
    assert (story.outcome(), story.outcome("filler")) == ((2, 2), (12, 8))
    story.expect_warnings(
        "scale deployment/web --replicas=7 --dry-run=server", "only 6 of 7 replicas can be scheduled for *: *"
    )
    add_nodes(None, None)(story)
    story.rest()
    story.scale(4)
    assert (story.outcome(), story.outcome("filler")) == ((4, 4), (12, 12))


@full
def test_a_pod_never_preempts_on_the_node_of_a_partner_that_it_outranks(story):
    story.given(o.priority_class("high", 1000), o.deployment(1, "cache", cpu="2"))
    pod = {"cpu": "1", "priorityClassName": "high", "affinity": o.beside("cache")}
    story.apply(o.deployment(4, **pod), "only 2 of 4 replicas can be scheduled for *: *")
    assert story.outcome() == (4, 2)


@full
def test_a_pod_that_may_not_preempt_waits(story):
    fill_with(story, -1)
    story.given(
        o.priority_class("polite", 1000, preemptionPolicy="Never"),
        o.deployment(0, cpu="2", priorityClassName="polite"),
    )
    story.scale(2, "only 0 of 2 replicas can be scheduled for *: *")
    assert story.outcome() == (2, 0)


@full
def test_preempting_placeholders_is_silent(story):
    fill_with(story, -10)
    story.apply(o.deployment(2, cpu="2"))
    assert story.outcome() == (2, 2)


@full
@pytest.mark.parametrize(
    "sign",
    [
        o.node("added", cpu=0, labels={"karpenter.sh/nodepool": "default"}),
        o.node("added", cpu=0, labels={"eks.amazonaws.com/compute-type": "fargate"}),
        o.node("added", cpu=0, labels={"type": "virtual-kubelet"}),
        o.manifest("ConfigMap", "cluster-autoscaler-status"),
        o.node("gk3-added", cpu=0),
    ],
    ids=["karpenter", "fargate", "virtual-kubelet", "cluster-autoscaler", "autopilot"],
)
def test_a_node_autoscaler_silences_what_a_new_node_would_cure(story, sign):
    story.given(o.deployment(1, cpu="3"))
    where = (sign["kind"], sign["metadata"]["name"], "kube-system" if sign["kind"] == "ConfigMap" else "")
    story.api.create(sign, where[2])
    try:
        story.scale(5)
        story.apply(o.deployment(1, "db", volumes=o.mounts()), '* claim "data" does not exist; *')
    finally:
        story.api.delete(*where)
    story.scale(6, "only 3 of 6 replicas can be scheduled for *: *")


@full
@pytest.mark.parametrize(
    "pod",
    [{"schedulerName": "other"}, {"schedulingGates": [{"name": "example.com/gate"}]}],
    ids=["scheduler", "gate"],
)
def test_a_pod_that_we_cannot_place_is_still_charged_to_quota(story, pod):
    story.given(o.quota({"pods": 4}))
    story.apply(o.deployment(4, cpu="9", **pod))
    story.scale(5, "only 4 of 5 replicas can be created for *: * [quota-exceeded]")
    story.rest()
    assert [
        is_ready(p) or condition(p, "PodScheduled").get("reason") == "Unschedulable" for p in story.pods()
    ] == [False] * 4


def test_two_billion_replicas_are_answered(story):
    rules = [o.spread(), o.spread(o.HOSTNAME)]
    story.given(o.quota({"pods": 1000}), o.deployment(3, cpu="1", topologySpreadConstraints=rules))
    story.expect_warnings(
        "scale deployment/web --replicas=2000000000 --dry-run=server",
        "only 12 of 2000000000 replicas can be scheduled for *: *",
        "a further limit stops 1999999000 of 2000000000 replicas for *: *; raise it to 2000000000 [quota-exceeded]",
    )

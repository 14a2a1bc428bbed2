"""What the real scheduler cannot show in a test: every order of placement, and fields that it does not know yet."""

import re
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.unit.world import findings, said
from tests.wording import assert_says
from tools.bench.steps import steps_taken
from tools.sandbox import objects as o
from tools.sandbox.records import cluster_of, record, running
from webhook.forecast.creation.new_pod import new_pod
from webhook.forecast.scheduler.filters import Filters
from webhook.forecast.scheduler.node_groups import PreFilterState
from webhook.forecast.scheduler.plugins.occupancy import Leaving, NodeOccupancy
from webhook.forecast.scheduler.schedulable import schedulable
from webhook.model.pod import Pod


def best_of_all_orders(nodes, zone_skew, host_skew):
    """Each node is a zone, its room, and the matching pods that it has."""

    @cache
    def best(added):
        hosts = [have + more for (_, _, have), more in zip(nodes, added, strict=True)]
        zones = {
            zone: sum(n for n, node in zip(hosts, nodes, strict=True) if node[0] == zone)
            for zone, _, _ in nodes
        }
        moves = [
            (*added[:at], added[at] + 1, *added[at + 1 :])
            for at, (zone, room, _) in enumerate(nodes)
            if added[at] < room
            and zones[zone] + 1 - min(zones.values()) <= zone_skew
            and hosts[at] + 1 - min(hosts) <= host_skew
        ]
        return max(map(best, moves), default=sum(added))

    return best((0,) * len(nodes))


@given(
    st.lists(st.tuples(st.sampled_from("abc"), st.integers(0, 4), st.integers(0, 2)), min_size=1, max_size=5),
    st.sampled_from([(1, 99), (2, 99), (99, 1), (1, 1), (1, 2), (2, 1)]),
)
def test_a_spread_count_is_never_below_what_some_order_reaches(nodes, skews):
    cluster = cluster_of(
        *(o.node(f"n{at}", zone, cpu=room) for at, (zone, room, _) in enumerate(nodes)),
        *(
            running(f"p{at}-{n}", f"n{at}", owner=o.manifest("Other", "x", metadata={"uid": "x"}))
            for at, node in enumerate(nodes)
            for n in range(node[2])
        ),
    )
    rules = [o.spread(key, skew) for key, skew in zip((o.ZONE, o.HOSTNAME), skews, strict=True) if skew < 99]
    [line] = said(cluster, o.deployment(100, cpu="1", topologySpreadConstraints=rules))
    count, reachable = int(re.match(r"only (\d+)", line)[1]), best_of_all_orders(nodes, *skews)
    assert count >= reachable
    assert count == reachable or len(rules) > 1


@pytest.mark.parametrize(
    "pod",
    [
        {"workloadRef": {"name": "gang"}},
        {"resourceClaims": [{"name": "gpu"}]},
        {"nodeName": "n"},
        {"tolerations": [{"key": "tier", "operator": "Gt", "value": "1"}]},
        {"affinity": {"nodeAffinity": {o.REQUIRED: o.node_terms("a", "Near", "b")}}},
    ],
    ids=lambda pod: next(iter(pod)),
)
def test_what_is_not_modelled_is_assumed_to_fit_and_still_charged(pod):
    cluster = cluster_of(
        o.node("n", taints=[{"key": "tier", "value": "2", "effect": "NoSchedule"}]), o.quota({"pods": 2})
    )
    assert_says(said(cluster, o.deployment(2)), ["only 0 of 2 * [unschedulable]"])
    assert_says(said(cluster, o.deployment(2, **pod)), [])
    assert_says(said(cluster, o.deployment(3, **pod)), ["only 2 of 3 * [quota-exceeded]"])


def test_anti_affinity_reaches_across_namespaces_and_names_nothing_there():
    namespaces = [
        o.manifest("Namespace", name, metadata={"labels": {"team": name}}) for name in ("shop", "vault")
    ]

    def lone(**reach):
        return record(running("secret-pod", "n", "secret-app", affinity=o.apart("web", **reach)), "vault")

    for reach, repels in (
        ({}, False),
        ({"namespaces": ["shop"]}, True),
        ({"namespaceSelector": {}}, True),
        ({"namespaceSelector": {"matchLabels": {"team": "vault"}}}, False),
    ):
        lines = said(cluster_of(o.node("n"), *namespaces, lone(**reach)), o.deployment(1))
        assert_says(lines, ["only 0 of 1 * other pods' anti-affinity *"] if repels else [])
        assert not re.search("secret|vault", str(lines))


def test_pods_on_their_way_out_are_not_in_the_way():
    leaving = running("old", "n", "other", cpu="4")
    leaving["metadata"]["deletionTimestamp"] = "2030-01-01T00:00:00Z"
    deleted_owner = {
        "apiVersion": "apps/v1",
        "kind": "StatefulSet",
        "metadata": {"name": "gone", "uid": "gone"},
    }
    for pod, fits in (
        (running("p", "n", "other", cpu="4"), False),
        (leaving, True),
        (running("p", "n", "other", cpu="4", owner=deleted_owner), True),
    ):
        assert (
            bool(said(cluster_of(o.node("n"), o.quota({"pods": 1}), pod), o.deployment(1, cpu="4")))
            is not fits
        )


def test_pods_that_a_neighbour_has_asked_for_are_counted_once():
    neighbour = o.stateful_set(6, "db", parallel=True)
    owner = neighbour | {"metadata": {"name": "db", "uid": "StatefulSet-db"}}
    for made in range(7):
        pods = (running(f"db-{n}", "n", "db", owner=owner) for n in range(made))
        [finding] = findings(cluster_of(o.quota({"pods": 10}), neighbour, *pods), o.deployment(6))
        assert finding.message.startswith("only 4 of 6 replicas")
        assert finding.certain is (made == 6)


@pytest.mark.parametrize(
    "make",
    [o.deployment, lambda *a, **k: o.stateful_set(*a, claim=o.claim(), **k)],
    ids=["deployment", "stateful-set"],
)
def test_the_work_does_not_grow_with_the_replicas_asked_for(make):
    pod = {"cpu": "1", "topologySpreadConstraints": [o.spread(), o.spread(o.HOSTNAME)]}
    cluster = cluster_of(
        *o.three_nodes(),
        o.quota({"pods": 15, "persistentvolumeclaims": 14}),
        o.budget(minAvailable="50%"),
        make(1, **pod),
    )

    def steps(replicas):
        return steps_taken(lambda: said(cluster, make(replicas, **pod), make(1, **pod)))

    steps(20)
    assert steps(2_000_000_000) < 1.5 * steps(20)


def crowded(nodes):
    """Nodes of 4 cpu with two pods each, of which the second has a low priority."""
    pods = [
        running(f"p{at}-{n}", f"n{at}", cpu=str(n + 1), priority=-5 * n)
        for at in range(nodes)
        for n in range(2)
    ]
    cluster = cluster_of(*(o.node(f"n{at}", cpu=4) for at in range(nodes)), *pods)
    return cluster, sorted(cluster.all(Pod, record(pods[0]).namespace), key=lambda pod: pod.name)


@given(*[st.sets(st.integers(0, 5))] * 3, st.sampled_from([-9, 0]))
def test_sums_that_are_shared_give_the_room_of_the_pods_that_go(first, during, shared, safe):
    cluster, pods = crowded(3)
    first, during, shared = (frozenset(pods[at] for at in each) for each in (first, during, shared))
    alone, leaving = NodeOccupancy(cluster, first, during, safe), Leaving(shared)
    # The second shows that the first has left the shared sums as they were.
    for _ in range(2):
        sharing = NodeOccupancy(cluster, first, during, safe, mostly=leaving)
        assert list(sharing.free("cpu")) == list(alone.free("cpu"))
        assert sharing.making_room == alone.making_room


def test_nodes_that_each_lose_a_pod_pass_the_filters_as_one():
    cluster, pods = crowded(20)
    new = new_pod(record(o.deployment(1, cpu="1")).state(cluster), cluster)
    occupancy = NodeOccupancy(cluster, frozenset(), frozenset(pods[::2]), -9)
    [group] = PreFilterState(Filters(schedulable(new, cluster), occupancy)).groups
    assert (group.node_count, group.pods_per_node) == (20, 2)

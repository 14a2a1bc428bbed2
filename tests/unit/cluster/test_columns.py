"""What the index keeps or shares to be quick changes no answer."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import astuple, replace

from tests.unit.world import ask
from tools.sandbox import objects as o
from tools.sandbox.records import cluster_of, record, running
from webhook.cluster.bounded import MOST_KEPT
from webhook.forecast.scheduler.node_groups import PreFilterState
from webhook.model import sharing
from webhook.model.admission_objects import LimitRange
from webhook.model.node import Node
from webhook.model.workloads.deployment import Deployment
from webhook.model.workloads.replica_set import ReplicaSet

WEB = o.deployment(1, cpu="1", priorityClassName="high")
CHANGES = {
    "a pod takes room": running("other", "node-1", "other", cpu="2", priority=9),
    "a pod repels": running("other", "node-1", "other", affinity=o.apart(), priority=9),
    "a node is cordoned": o.node("node-1", unschedulable=True),
    "a node is added": o.node("node-4"),
    "a quota": o.quota({"pods": 2}),
    "a LimitRange": o.limit_range(max={"cpu": "500m"}),
}


def scale(cluster, replicas):
    stored = cluster.named(Deployment, "shop")["web"]
    found = ask(cluster, replace(stored, replicas=replicas), stored, person=False, through_scale=True)
    return [ruling.finding.message for ruling in found.rulings], [failure.check for failure in found.failures]


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_and_its_undoing_are_both_seen(change):
    start = [*o.three_nodes(), o.priority_class("high", 5), WEB]
    cluster, thing = cluster_of(*start), record(CHANGES[change])
    before = scale(cluster, 99)
    replaced = cluster.named(type(thing), thing.namespace).get(thing.name)
    cluster.put(thing)
    assert before != scale(cluster, 99) == scale(cluster_of(*start, thing), 99)
    cluster.put(replaced) if replaced else cluster.remove(type(thing), thing.namespace, thing.name)
    assert scale(cluster, 99) == before


def test_an_earlier_answer_does_not_hide_a_kind_gone_stale():
    cluster = cluster_of(*o.three_nodes(), o.priority_class("high", 5), WEB)
    assert scale(cluster, 13)[1] == []
    cluster.unreadable[LimitRange] = "being listed again"
    assert "unschedulable" in scale(cluster, 13)[1]


def test_a_heartbeat_keeps_the_table_and_its_columns_are_bounded():
    cluster = cluster_of(*o.three_nodes())
    table = cluster.node_table
    cluster.put(record(o.three_nodes()[0]))
    for number in range(1000):
        cluster.node_table.domains(f"label-{number}")
    assert (cluster.node_table, len(table._labels)) == (table, MOST_KEPT)


def test_a_pod_is_not_taken_for_its_sibling():
    owner = {"apiVersion": "apps/v1", "kind": "ReplicaSet", "metadata": {"name": "web", "uid": "1"}}
    first, resized = (record(running("p", "n", owner=owner, cpu=cpu)) for cpu in ("1", "2"))
    relabelled = record(running("p", "n", "other", owner=owner, cpu="2"))
    assert (first.spec.requests, resized.spec.requests, relabelled.labels) == (
        {"cpu": 1000},
        {"cpu": 2000},
        {"app": "other"},
    )


def test_a_sibling_costs_no_digest(monkeypatch):
    app = [o.container(ports=[{"containerPort": 80}])]
    first = record(running("first", "n", containers=app))
    monkeypatch.setattr(sharing, "fingerprint", None)
    assert record(running("second", "m", containers=app)).spec is first.spec


def test_an_idle_revision_keeps_only_its_digest_until_it_is_scaled():
    owner = o.owned_by({**WEB, "metadata": {"name": "web", "uid": "Deployment-web"}})
    idle, scaled = (record(o.workload("ReplicaSet", count, metadata=owner, cpu="1")) for count in (0, 1))
    cluster = cluster_of(idle)
    held = cluster.named(ReplicaSet, "shop")["web"]
    assert (held.template.digest, held.template.spec.containers, held.version) == (
        idle.template.digest,
        (),
        "",
    )
    cluster.put(scaled)
    assert cluster.named(ReplicaSet, "shop")["web"].template is scaled.template


@pytest.mark.parametrize(
    ("owner", "replicas", "more", "is_read"),
    [
        (("apps/v1", "Deployment"), 0, {}, False),
        (("apps/v1", "Deployment"), 1, {}, True),
        (("apps/v1", "Deployment"), 0, {"generation": 2}, True),
        (
            ("apps/v1", "Deployment"),
            0,
            {"annotations": {"deployment.kubernetes.io/desired-replicas": "0"}},
            True,
        ),
        (("argoproj.io/v1alpha1", "Rollout"), 0, {}, True),
    ],
)
def test_only_a_template_that_the_index_would_drop_is_left_unread(owner, replicas, more, is_read):
    owned = o.owned_by({"apiVersion": owner[0], "kind": owner[1], "metadata": {"name": "web", "uid": "web"}})
    data = json.dumps(o.workload("ReplicaSet", replicas, metadata=owned | more, cpu="1")).encode()
    whole, listed = ReplicaSet.decode(data), ReplicaSet.decode_for_index(data)
    assert bool(listed.template.spec.containers) == is_read
    assert astuple(listed.stripped()) == astuple(whole.stripped())


@st.composite
def worlds(draw):
    def one_of(*options):
        return draw(st.sampled_from(options))

    things = []
    for number in range(draw(st.integers(1, 12))):
        labels = one_of({}, {}, {"disk": "ssd"}, {o.HOSTNAME: "twin"})
        taints = one_of([], [], [{"key": "gpu", "effect": "NoSchedule"}])
        things.append(
            o.node(f"n{number}", one_of("a", "b", None), cpu=one_of(2, 4), labels=labels, taints=taints)
        )
        for pod in range(one_of(0, 0, 1, 2)):
            rules = {"priority": one_of(-1, 0, 9), "affinity": one_of({}, {}, o.apart())}
            things.append(running(f"p{number}-{pod}", f"n{number}", one_of("web", "db"), cpu="1", **rules))
    web = o.deployment(
        1,
        cpu="1",
        priorityClassName="high",
        nodeSelector=one_of({}, {"disk": "ssd"}),
        affinity=one_of(
            {}, o.apart(), o.apart(key=o.ZONE), o.apart("db"), o.beside("db", o.ZONE), o.beside("web")
        ),
        topologySpreadConstraints=one_of(
            [], [o.spread()], [o.spread(o.HOSTNAME)], [o.spread(), o.spread(o.HOSTNAME, 2)]
        ),
    )
    return [*things, o.priority_class("high", 5), web]


@given(worlds(), st.integers(2, 40))
def test_grouping_nodes_changes_no_answer(things, replicas):
    grouped = scale(cluster_of(*things), replicas)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(PreFilterState, "_traits", lambda self: [self._table.names])
        assert grouped == scale(cluster_of(*things), replicas)


def test_a_change_that_fits_looks_at_few_nodes(monkeypatch):
    looked = []
    slots = PreFilterState._groups
    monkeypatch.setattr(
        PreFilterState, "_groups", lambda self, among: looked.append(among) or slots(self, among)
    )
    cluster = cluster_of(
        *(o.node(f"n{number}") for number in range(500)), o.deployment(1, affinity=o.apart())
    )
    assert (scale(cluster, 5), looked, cluster.count(Node)) == (([], []), [36], 500)

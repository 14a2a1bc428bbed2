from collections.abc import Mapping
from copy import deepcopy
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tools.bench.steps import steps_taken
from tools.sandbox import objects as o
from tools.sandbox.records import cluster_of, record, running
from webhook.cluster.groups import Groups
from webhook.cluster.index import Cluster
from webhook.cluster.overlay import Overlay
from webhook.cluster.selections import Selections
from webhook.cluster.view import Unreadable
from webhook.forecast.workloads.ordinals import claims_by_ordinal
from webhook.model.pod import Pod
from webhook.model.selector import Selector


def owner(kind, name):
    return {"apiVersion": "apps/v1", "kind": kind, "metadata": {"name": name, "uid": f"{kind}-{name}"}}


@st.composite
def things(draw):
    def one_of(*options):
        return draw(st.sampled_from(options))

    name = one_of("a", "b")
    pod = running(
        one_of("p", "q", "r"),
        one_of("", "n1", "n2"),
        name,
        cpu=one_of(None, "1"),
        priority=one_of(0, 5),
        owner=one_of(None, owner("ReplicaSet", name), owner("StatefulSet", name)),
        affinity=one_of({}, o.apart()),
        volumes=one_of([], o.mounts()),
    )
    pod["status"]["phase"] = one_of("Running", "Running", "Succeeded")
    pod["metadata"] |= one_of({}, {}, {"deletionTimestamp": "2030-01-01T00:00:00Z"})
    parent = one_of({}, o.owned_by(owner("Deployment", one_of("a", "b"))))
    count = one_of(0, 1, 2)
    others = (
        o.workload("ReplicaSet", count, name, metadata=parent),
        o.deployment(count, name),
        o.stateful_set(count, name),
    )
    node = o.node(one_of("n1", "n2", "n3", "n4"), one_of("z1", "z2"), cpu=count + 1)
    node["spec"] |= one_of({}, {"unschedulable": True})
    claim = o.claim(one_of(name, f"data-{name}-0", f"data-{name}-1"))
    rest = (claim, o.autoscaler(1, 2, name), o.job(name=name), o.budget(labels={"app": name}))
    return record(one_of(pod, pod, pod, pod, *others, *rest, node, node))


def contents(value):
    """Everything that the index holds, in a form that compares."""
    if isinstance(value, Groups):
        return {key: sorted(map(repr, value[key])) for key in value}
    if isinstance(value, Selections):
        return value._kept
    if isinstance(value, Pod):
        return repr(value)
    if isinstance(value, Mapping):
        return {key: inner for key, item in value.items() if (inner := contents(item)) != {}}
    return contents(vars(value)) if type(value).__module__.startswith("webhook.cluster") else value


@given(st.lists(st.tuples(things(), st.booleans()), max_size=25))
def test_any_sequence_of_events_leaves_what_a_fresh_list_would(events):
    cluster, left = Cluster(), {}
    for thing, deleted in events:
        key = (type(thing), thing.namespace, thing.name)
        if deleted:
            cluster.remove(*key)
            left.pop(key, None)
        else:
            cluster.put(thing)
            left[key] = thing
    assert contents(cluster) == contents(cluster_of(*reversed(left.values())))
    for key in left:
        cluster.remove(*key)
    assert contents(cluster) == contents(Cluster())


def answers(view):
    """All that a view holds, and what it works out of its nodes and keeps of a selection."""
    table, parts = view.node_table, (view._records, view._pods, view._owners, view._lookups)
    classes = table.classes(frozenset([o.ZONE]))
    examples = [classes.examples[number] for number in classes.of_each]
    assert all(example is table.nodes[table.rows[example.name]] for example in classes.examples.values())
    looks = [(example.cordoned, example.labels[o.ZONE]) for example in examples]
    columns = zip(table.free("cpu"), table.domains(o.ZONE), looks, strict=True)
    with patch("webhook.cluster.view.FEW", 0):
        kept = view.selection("shop", Selector({"app": "a"}))
    counts = {name: deepcopy(getattr(kept, name)) for name in kept.__slots__}
    return [*map(contents, parts), dict(zip(table.names, columns, strict=True)), counts]


STEPS = st.lists(st.tuples(things(), st.sampled_from(["put", "put", "remove", "bind", "evict"])), max_size=8)


@settings(max_examples=300)
@given(st.lists(things(), max_size=12), st.lists(STEPS, min_size=1, max_size=3))
def test_an_overlay_answers_as_an_index_built_afresh(stored, layers):
    # With more nodes, a change patches the table and does not drop it.
    stored = [*(record(o.node(f"other-{n}", "z1")) for n in range(4)), *stored]
    left, view = {thing.reference: thing for thing in stored}, cluster_of(*stored)
    below = []
    for steps in layers:
        below.append((view, answers(view)))
        view = Overlay(view)
        for thing, step in steps:
            if step == "remove":
                view.remove(*thing.reference)
                left.pop(thing.reference, None)
            elif step == "bind" and isinstance(thing, Pod):
                view.bind(thing, "n1")
                left[thing.reference] = replace(thing, node="n1")
            elif step == "evict" and isinstance(thing, Pod):
                view.evict(thing)
                left[thing.reference] = replace(thing, terminating=True, ready=False)
            else:
                view.put(thing)
                left[thing.reference] = thing
            assert answers(view) == answers(cluster_of(*left.values()))
    assert [answers(base) for base, _ in below] == [earlier for _, earlier in below]


@given(st.lists(st.tuples(things(), st.booleans()), max_size=25))
def test_what_the_index_keeps_between_questions_follows_its_events(events):
    left = {node.reference: node for node in (record(o.node(f"other-{n}", "z1")) for n in range(4))}
    cluster = cluster_of(*left.values())
    for thing, deleted in events:
        if deleted:
            cluster.remove(*thing.reference)
            left.pop(thing.reference, None)
        else:
            cluster.put(left.setdefault(thing.reference, thing))
        assert answers(cluster) == answers(cluster_of(*left.values()))


def test_an_overlay_costs_what_it_changes():
    def steps(size):
        nodes = (o.node(f"n{n}") for n in range(size))
        cluster = cluster_of(*nodes, *(running(f"p{n}", f"n{n}", f"app-{n}", cpu="1") for n in range(size)))
        pod = cluster.named(Pod, "shop")["p0"]

        def move():
            overlay = Overlay(cluster)
            overlay.evict(pod)
            overlay.bind(replace(pod, name="again"), "n1")

        return steps_taken(move)

    assert steps(500) < 1.05 * steps(5)


def test_a_cold_kind_is_an_error_and_not_an_empty_list():
    cluster = Cluster()
    cluster.unreadable[Pod] = "forbidden"
    with pytest.raises(Unreadable, match=r"Pod objects cannot be read \(forbidden\)"):
        cluster.active_pods("uid")


def test_a_selector_tests_only_the_labels_that_can_match():
    cluster = cluster_of(*(running(f"p{n}", "n", f"app-{n % 100}") for n in range(1000)))
    tested = []

    class Counting(Selector, frozen=True):
        def matches(self, labels):
            tested.append(labels)
            return True

    assert len(list(cluster.pods.by_labels.matching("shop", Counting({"app": "app-7"})))) == 10
    assert tested == [{"app": "app-7"}]


def test_a_stateful_set_finds_its_claims_without_reading_the_others():
    def steps(size):
        no_ordinal = ("data-db", "data-db-x", f"data-db-{2**31}")
        names = ("data-db-0", "data-db-2", *no_ordinal, *(f"data-db-{n}-0" for n in range(size)))
        cluster, stateful_set = cluster_of(*map(o.claim, names)), o.stateful_set(3, "db")
        stateful_set["spec"]["volumeClaimTemplates"] = [o.claim("data")]
        workload = record(stateful_set)
        assert set(claims_by_ordinal(workload, cluster)) == {0, 2}
        return steps_taken(lambda: claims_by_ordinal(workload, cluster))

    assert steps(200) == steps(20)


@pytest.mark.parametrize(("at_most", "counted"), [(2, 2), (3, 3), (9, 3)])
def test_ready_pods_are_counted_up_to_a_limit(at_most, counted):
    pods = [record(running(f"db-{n}", "n1", "db", owner=owner("StatefulSet", "db"))) for n in range(4)]
    cluster = cluster_of(replace(pods[0], ready=False), *pods[1:])
    assert cluster.count_ready("StatefulSet-db", at_most) == counted

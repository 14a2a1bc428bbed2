"""Placing several shapes at once, against a search of every assignment."""

from collections import Counter
from itertools import combinations_with_replacement, product

from hypothesis import given, settings
from hypothesis import strategies as st

from tools.sandbox import objects as o
from tools.sandbox.records import cluster_of, record
from webhook.forecast.creation.new_pod import new_pod
from webhook.forecast.scheduler.schedulable import schedulable
from webhook.forecast.scheduler.shared_room import PodGroup
from webhook.forecast.scheduler.together import CannotFit, Fits, Unknown, place

# A node is a zone and its cpu. A group is a count, its cpu, the zone that it needs, and a rule.
NODES = st.lists(st.tuples(st.sampled_from("ab"), st.integers(1, 6)), min_size=1, max_size=3)
RULES = st.sampled_from(["", "", "one per node", "one per zone", "port", "away from the first"])
GROUPS = st.lists(
    st.tuples(st.integers(1, 3), st.integers(1, 4), st.sampled_from(["", "", "a"]), RULES),
    min_size=1,
    max_size=3,
)


def answer(nodes, groups):
    cluster = cluster_of(*(o.node(f"n{at}", zone, cpu=cpu) for at, (zone, cpu) in enumerate(nodes)))
    shapes = []
    for at, (count, cpu, zone, rule) in enumerate(groups):
        name, ports = f"g{at}", [{"containerPort": 80, "hostPort": 80}] * (rule == "port")
        rules = {
            "one per node": o.apart(name),
            "one per zone": o.apart(name, o.ZONE),
            "away from the first": o.apart("g0"),
        }
        pod = {"containers": [o.container(cpu=cpu, ports=ports)], "affinity": rules.get(rule, {})}
        workload = record(o.deployment(count, name, nodeSelector={o.ZONE: zone} if zone else {}, **pod))
        shapes.append(PodGroup(schedulable(new_pod(workload.state(cluster), cluster), cluster), count, name))
    return place(shapes, cluster)


def is_valid(nodes, groups, homes):
    """`homes` holds, for each group, the node of each of its pods."""
    used, ports = Counter(), Counter()
    for at, ((_, cpu, zone, rule), own) in enumerate(zip(groups, homes, strict=True)):
        zones = [nodes[node][0] for node in own]
        used.update({node: cpu * own.count(node) for node in own})
        ports.update(own if rule == "port" else ())
        shares_a_node = len(set(own)) < len(own)
        broken = {
            "one per node": shares_a_node,
            "one per zone": len(set(zones)) < len(zones),
            "away from the first": bool(set(own) & set(homes[0])) if at else shares_a_node,
        }
        if broken.get(rule) or (zone and set(zones) != {zone}):
            return False
    return all(used[at] <= cpu and ports[at] <= 1 for at, (_, cpu) in enumerate(nodes))


@settings(max_examples=500)
@given(NODES, GROUPS)
def test_an_assignment_works_and_a_proof_holds(nodes, groups):
    found = answer(nodes, groups)
    if isinstance(found, Fits):
        homes = [[int(name[1:]) for name in placed.elements()] for placed in found.assignment]
        assert list(map(len, homes)) == [count for count, *_ in groups]
        assert is_valid(nodes, groups, homes)
    elif isinstance(found, CannotFit):
        choices = (combinations_with_replacement(range(len(nodes)), count) for count, *_ in groups)
        assert not any(is_valid(nodes, groups, homes) for homes in product(*choices))


def test_each_of_the_three_answers():
    nodes = [("a", 4), ("b", 4)]
    assert answer(nodes, [(2, 3, "", ""), (2, 1, "", "")]) == Fits([Counter(n0=1, n1=1)] * 2)
    assert answer(nodes, [(2, 3, "", ""), (1, 2, "", "")]).proof.fits == 0
    # No assignment exists, but no proof knows of one group's anti-affinity to another.
    assert isinstance(answer(nodes, [(2, 1, "", "one per node"), (1, 1, "", "away from the first")]), Unknown)

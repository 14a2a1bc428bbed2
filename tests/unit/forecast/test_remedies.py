"""A remedy must be one that can work."""

import pytest

from tests.unit.world import findings, said
from tests.wording import assert_says
from tools.sandbox import objects as o
from tools.sandbox.records import cluster_of

IN_A = {"nodeSelector": {o.ZONE: "zone-a"}}
ON_ONE = {"nodeSelector": {o.HOSTNAME: "node-1"}}
KARPENTER = o.manifest("APIService", "v1.karpenter.sh")


def with_terms(operator, *values):
    return {"affinity": {"nodeAffinity": {o.REQUIRED: o.node_terms(o.ZONE, operator, *values)}}}


def volume_in(zone):
    claim = o.claim()
    claim["spec"]["volumeName"] = "v"
    return [claim, o.volume("v", zone=zone)]


@pytest.mark.parametrize(
    ("pod", "things", "remedy"),
    [
        (
            IN_A | {"volumes": o.mounts()},
            volume_in("zone-b"),
            'correct the nodeSelector, or use another volume for claim "data"',
        ),
        (IN_A | with_terms("NotIn", "zone-a"), [], "correct the nodeSelector, or correct the node affinity"),
        (
            IN_A | with_terms("DoesNotExist"),
            [KARPENTER],
            "correct the nodeSelector, or correct the node affinity",
        ),
        ({"volumes": o.mounts()}, volume_in("zone-z"), "add a node that can"),
        (IN_A | with_terms("In", "zone-a", "zone-b") | {"cpu": "3"}, [], "add nodes or lower the request"),
        (ON_ONE | {"cpu": "3"}, [], "make room there or lower the request"),
        (IN_A | {"affinity": o.apart()}, [], "add nodes"),
        (
            IN_A | {"affinity": o.apart(key=o.ZONE)},
            [],
            "make the anti-affinity preferred, or allow the pod more nodes",
        ),
    ],
)
def test_new_nodes_are_advised_only_where_one_could_take_the_pod(pod, things, remedy):
    [finding] = findings(cluster_of(*o.three_nodes(), *things), o.deployment(2, **pod))
    assert finding.cause.remedy == remedy


@pytest.mark.parametrize(
    ("limit", "remedy"),
    [
        ({"default": {"cpu": "300m"}}, 'set limits.cpu to at least 500m, also in "app"'),
        ({"min": {"cpu": "1"}}, 'set requests.cpu to at least 1, also in "proxy" and "small"'),
    ],
)
def test_a_remedy_covers_every_container_that_breaks_the_rule(limit, remedy):
    containers = [o.container("app", "400m"), o.container("proxy", "500m"), o.container("small", "100m")]
    lines = said(cluster_of(o.limit_range(**limit)), o.deployment(1, containers=containers))
    assert_says(lines, [f"only 0 of 1 *; {remedy} [pods-rejected]"])

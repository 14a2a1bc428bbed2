"""Fields, operators and values that we do not know never cause an alarm."""

import pytest

from tests.unit.world import said
from tools.sandbox import objects as o
from tools.sandbox.records import cluster_of, running
from webhook.model.selector import NotUnderstood

TAINTED = o.node("node-1", "a", taints=[{"key": "gpu", "value": "4", "effect": "NoSchedule"}])
BROKEN = running("p", "node-1") | {
    "status": {
        "phase": "Running",
        "containerStatuses": [{"name": "app", "state": {"waiting": {"reason": "CrashLoopBackOff"}}}],
    }
}
# The cluster and the write, each given the value; a value that we know, which warns; and a newer one.
CASES = {
    "toleration operator": (
        lambda _: [TAINTED],
        lambda v: o.deployment(1, tolerations=[{"key": "gpu", "operator": v, "value": "1"}]),
        "Equal",
        "Gt",
    ),
    "taint effect": (
        lambda v: [o.node("n", taints=[{"key": "a", "effect": v}])],
        lambda _: o.deployment(1),
        "NoSchedule",
        "Slow",
    ),
    "node operator": (
        lambda _: [o.node("n")],
        lambda v: o.deployment(1, affinity={"nodeAffinity": {o.REQUIRED: o.node_terms("v", v, "1")}}),
        "In",
        "SemverGt",
    ),
    "pod field": (
        lambda _: [TAINTED],
        lambda v: o.deployment(1, **{v: {}}),
        "securityContext",
        "workloadRef",
    ),
    "spread action": (
        lambda _: [o.node("n")],
        lambda v: o.deployment(1, topologySpreadConstraints=[o.spread(whenUnsatisfiable=v)]),
        "DoNotSchedule",
        "Wait",
    ),
    "spread policy": (
        lambda _: [TAINTED, o.node("n", "b")],
        lambda v: o.deployment(2, topologySpreadConstraints=[o.spread(nodeTaintsPolicy=v)]),
        "Ignore",
        "HonorHard",
    ),
    "quota scope": (
        lambda v: [o.quota({"pods": 0}, scopes=[v])],
        lambda _: o.deployment(1),
        "BestEffort",
        "Preemptible",
    ),
    "limit type": (
        lambda v: [o.limit_range(kind=v, min={"cpu": "1"})],
        lambda _: o.deployment(1),
        "Pod",
        "Group",
    ),
    "eviction policy": (
        lambda _: [BROKEN, running("q", "n"), o.deployment(3)],
        lambda v: o.budget(minAvailable=2, unhealthyPodEvictionPolicy=v),
        "IfHealthyBudget",
        "AfterDelay",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_a_newer_value_is_assumed_to_fit(case):
    things, write, known, newer = CASES[case]
    assert [len(said(cluster_of(*things(value)), write(value))) for value in (known, newer)] == [1, 0]


def test_a_budget_with_a_newer_operator_is_not_checked():
    budget = o.budget(
        minAvailable=1, selector={"matchExpressions": [{"key": "app", "operator": "Like", "values": ["w"]}]}
    )
    with pytest.raises(NotUnderstood, match="selector operator Like"):
        said(cluster_of(o.deployment(1)), budget)

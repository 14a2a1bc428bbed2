"""What an HPA's own conditions say is passed on, unless it is routine or is seen to be over."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.unit.routes import Routes, at_rest
from tools.sandbox import objects as o


def failing(reason, age, name="web", kind="ScalingActive"):
    since = (datetime.now(UTC) - timedelta(seconds=age)).isoformat()
    fault = {"type": kind, "status": "False", "reason": reason, "message": "no", "lastTransitionTime": since}
    return o.autoscaler(1, 3, name) | {"status": {"conditions": [fault]}}


@pytest.mark.parametrize(
    ("kind", "reason", "age", "severities"),
    [
        ("ScalingActive", "FailedGetResourceMetric", 30, []),
        ("ScalingActive", "FailedGetResourceMetric", 700, ["warn"]),
        ("ScalingActive", "FailedGetPodsMetric", 30, ["note"]),
        ("ScalingActive", "InvalidSelector", 700, ["warn"]),
        ("AbleToScale", "FailedUpdateScale", 700, ["warn"]),
        ("ScalingActive", "ScalingDisabled", 700, []),
        ("ScalingActive", "AmbiguousSelector", 700, []),
    ],
)
async def test_a_stated_fault(kind, reason, age, severities):
    autoscaler = failing(reason, age, kind=kind)
    report = await Routes(o.node("n"), *at_rest(o.deployment(1)), autoscaler).audit()
    assert [(r.severity, reason in r.finding.message) for r in report.results] == [
        (s, True) for s in severities
    ]


async def test_a_rival_whose_target_is_of_a_kind_that_we_do_not_hold():
    rival = o.autoscaler(1, 3, "old", kind="Deployment")
    rival["spec"]["scaleTargetRef"] |= {"apiVersion": "v1", "kind": "ReplicationController"}
    report = await Routes(
        o.node("n"), *at_rest(o.deployment(1)), failing("AmbiguousSelector", 5), rival
    ).audit()
    assert [(r.severity, "AmbiguousSelector" in r.finding.message) for r in report.results] == [
        ("warn", True)
    ]

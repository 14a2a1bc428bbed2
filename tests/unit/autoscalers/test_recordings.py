"""Cases that the real autoscalers have played, against the engine."""

import json
from pathlib import Path

import pytest

from tests.unit.routes import Routes
from tools.accuracy.autoscaler_results import score
from tools.accuracy.recorded_scales import recorded, replayed
from tools.sandbox.node_pools import CATALOGUE

# From `make accuracy ARGS="--karpenter-scales 70 --karpenter-drains 30 --first-seed 5 --record FILE"`.
PLAYED = recorded("karpenter", Path(__file__).with_name("karpenter.jsonl.xz"))


@pytest.mark.parametrize(
    "cases",
    [recorded("karpenter"), recorded("cluster-autoscaler"), [case for case in PLAYED if "ran" in case]],
    ids=["karpenter 1.13", "cluster-autoscaler", "karpenter 1.14"],
)
def test_scales_have_no_false_alarm_and_meet_their_targets(cases):
    found = score([replayed(case, seed) for seed, case in enumerate(cases)])
    assert [len(share.scores) >= share.enough for share in found.shares if share.scores] == [True, True]
    assert found.missed_targets == []


async def test_drains_have_no_false_alarm_and_meet_their_targets():
    drains, exact = [case for case in PLAYED if "drained" in case], 0
    for case in drains:
        for thing in (thing for thing in case["objects"] if "namespace" in thing["metadata"]):
            thing["metadata"]["namespace"] = "shop"
        routes = Routes(*case["objects"], policy=json.dumps({"instanceTypes": CATALOGUE}))
        result = await routes.drain(" ".join(case["drained"]))
        assert str(result.outcome) == "ok" or case["outcome"] != "ok", case["case"]
        assert result.doubt or str(result.outcome) == case["outcome"], case["case"]
        exact += str(result.outcome) == case["outcome"]
    assert exact >= 0.9 * len(drains) > 20

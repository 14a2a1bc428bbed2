"""`report` and `size` on a real cluster."""

import json

import pytest

from tests.e2e.whatif import on_first_node
from tools.accuracy import sizes
from tools.sandbox import drains
from tools.sandbox import objects as o


def test_the_first_action_frees_the_node_that_it_says(bare, tmp_path):
    on_first_node(bare, o.deployment(2, metadata={"labels": {"team": "shop"}}), o.budget(maxUnavailable=0))
    before = bare.shortfall("report --group-by team -o json")
    first = (report := json.loads(before.stdout))["actions"][0]
    assert (before.returncode, [pool["outcome"] for pool in report["pools"]]) == (1, ["blocks"])
    assert (first["name"], first["group"], first["frees"]) == ("pdb", "shop", ["node-1"])
    assert "kubectl patch poddisruptionbudget/pdb" in first["fixes"][0]["command"]
    assert drains.drain(bare, ["node-1"], at_rest=True) == drains.BLOCKS

    bare.patch("PodDisruptionBudget", "pdb", {"spec": {"maxUnavailable": 1}})
    bare.recount_budgets()
    assert drains.drain(bare, ["node-1"]) == "ok"
    (earlier := tmp_path / "before.json").write_text(before.stdout)
    after = json.loads(bare.shortfall(f"report -o json --compare {earlier}").stdout)["compared"]
    assert {key: first[key] for key in ("check", "kind", "namespace", "name")} in after["gone"]


def test_the_pods_run_on_the_count_of_size_and_not_on_one_fewer(bare):
    nodes = [o.node(f"node-{n}", f"zone-{'abc'[n % 3]}", labels={"pool": "main"}) for n in range(6)]
    bare.given(*nodes[:3], o.daemon_set(cpu="500m"), o.deployment(4, cpu="2"))
    said = json.loads(bare.shortfall("size -l pool=main -o json").stdout)
    assert (said["nodes"], said["lowerBound"], said["today"], said["limitedBy"]) == (4, 4, 3, "cpu")
    assert bare.outcome()[1] == 3
    bare.given(nodes[3])
    assert bare.outcome() == (4, 4)


@pytest.mark.full
def test_a_seeded_slice_of_sizes(sandbox):
    cases = sizes.play(sandbox, {sizes.FAMILY: range(8)})
    assert (sizes.score(cases).missed_targets, all(case.ran for case in cases)) == ([], True)
    assert any(case.ran_on_fewer is False for case in cases)

"""`why node` and `why pod`, and what a user of one namespace learns about drains."""

import pytest

from tests.e2e.audits import report_of
from tests.e2e.test_commands import has_lines, tenant
from tests.e2e.whatif import on_first_node
from tools.sandbox import objects as o
from tools.sandbox.availability import downtimes
from tools.sandbox.drains import drain

pytestmark = pytest.mark.full
SLOW = {"annotations": {"sandbox/start-seconds": "1"}}


def test_a_node_that_nothing_holds_and_no_cordon_at_all(bare):
    on_first_node(bare, o.deployment(2), o.budget(maxUnavailable=1))
    has_lines(bare.shortfall("why node"), 0, "No node is cordoned.")
    has_lines(
        bare.shortfall("why node/node-1"),
        0,
        "node/node-1: not cordoned, 2 pods to evict, and nothing holds them",
    )
    missing = bare.shortfall("why node/node-9")
    assert (missing.returncode, "node-9" in missing.stderr) == (2, True)


def test_a_drain_that_hangs_halfway_names_the_pod_that_finds_no_room(bare):
    on_first_node(bare, o.deployment(3, cpu=1), o.budget(maxUnavailable=1), others=[{"cpu": 1}])
    assert drain(bare, ["node-1"]) == "blocks"
    has_lines(
        bare.shortfall("why node"), 1, "*node/node-1: cordoned, 1 pod to evict", "*no room*[drain-blocked]"
    )
    [pending] = [pod["metadata"]["name"] for pod in bare.pods() if "nodeName" not in pod["spec"]]
    has_lines(bare.shortfall(f"why pod/{pending}"), 1, f"pod/{pending}: Pending, not ready", "Cause: *cpu*")


def test_a_pod_that_crashes_and_one_that_is_kept(story):
    story.given(
        o.deployment(1, image="sandbox/crash"),
        o.deployment(1, "api"),
        o.budget(labels={"app": "api"}, minAvailable=1),
    )
    # A pod that runs again after its first crash is not yet in a loop.
    story.until(lambda: story.pods()[0]["status"]["containerStatuses"][0]["restartCount"] > 1)
    has_lines(
        story.shortfall(f"why pod/{story.names()[0]}"), 1, "Cause: it is not ready: *[replicas-unavailable]"
    )
    has_lines(
        story.shortfall(f"why po {story.names('api')[0]}"),
        0,
        "*pdb*minAvailable: 1",
        "A drain would hang on it: *",
    )


@pytest.mark.parametrize(
    ("replicas", "budget", "effect"),
    [(1, {}, "down"), (2, {}, "down"), (1, {"minAvailable": 1}, "hangs"), (2, {"maxUnavailable": 1}, None)],
)
def test_a_user_of_one_namespace_learns_what_a_drain_would_do(bare, replicas, budget, effect):
    on_first_node(bare, o.deployment(replicas, **SLOW), *[o.budget(**budget)] * bool(budget))
    kubeconfig = tenant(bare)
    for command in ("audit", "why deploy/web"):
        said = report_of(bare, command, kubeconfig=kubeconfig).get("drains", [])
        assert [each["effect"] for each in said] == [effect] * bool(effect)
    with downtimes(bare) as down:
        outcome = drain(bare, ["node-1"])
    assert (outcome == "blocks", bool(down)) == (effect == "hangs", effect == "down")

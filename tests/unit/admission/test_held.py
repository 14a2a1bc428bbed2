"""A finding that is held, and still stands, becomes an Event."""

import inspect
import sys
from datetime import UTC, datetime

import pytest

from tests.unit.routes import RELEASE, Routes, at_rest
from tests.wording import assert_says
from tools.sandbox import objects as o
from webhook.checks import registry

NODE = o.node("n", cpu=8)


def part(make, replicas, name="web", **pod):
    return make(replicas, name, metadata=RELEASE, **pod)


SIBLING = at_rest(part(o.deployment, 3, "api", cpu="1"))
MEASURING = o.autoscaler(2, 10) | {"status": {"conditions": [{"type": "ScalingActive", "status": "True"}]}}

# What is stored, what Helm writes, and the Event.
HELD = [
    (
        [*SIBLING, *at_rest(part(o.stateful_set, 3, cpu="1")), o.quota({"requests.cpu": 6})],
        part(o.stateful_set, 3, cpu="2"),
        "the rollout cannot finish * raise it to 9 [rollout-blocked]",
    ),
    (
        [*SIBLING, *at_rest(part(o.deployment, 2)), o.quota({"pods": 5})],
        part(o.deployment, 2, image="new"),
        "the rollout cannot finish * raise it to 6 [rollout-blocked]",
    ),
    (
        [*at_rest(o.deployment(3)), MEASURING],
        o.deployment(5),
        "this count will not hold * [scale-overridden]",
    ),
    (
        [*at_rest(o.deployment(3)), o.autoscaler(2, 4)],
        o.deployment(5),
        "replicas will go to 4 * [scale-overridden]",
    ),
    ([], o.deployment(2, serviceAccountName="absent"), "only 0 of 2 * [pods-rejected]"),
    (
        [*SIBLING, *at_rest(part(o.deployment, 1)), o.quota({"pods": 5})],
        part(o.deployment, 4),
        "only 2 of 4 * [quota-exceeded]",
    ),
    (
        [*SIBLING, *at_rest(part(o.deployment, 1, cpu="1"))],
        part(o.deployment, 7, cpu="1"),
        "only 5 of 7 * [unschedulable]",
    ),
    (at_rest(o.deployment(2)), o.budget(minAvailable=2), "* [pdb-blocks-eviction]"),
    (
        [*at_rest(o.deployment(2)), o.budget("first", maxUnavailable=1)],
        o.budget(maxUnavailable=1),
        "* [pdb-overlap]",
    ),
    ([o.job(2, "web")], o.budget(maxUnavailable=1), "* [pdb-unsupported-owner]"),
    (at_rest(o.deployment(2, "wbe")), o.budget(maxUnavailable=1), "* [pdb-selects-nothing]"),
    (at_rest(o.deployment(3)), o.quota({"pods": 2}), "* raise it to 3 [pods-irreplaceable]"),
    ([], o.autoscaler(1, 2), '*Deployment "web" does not exist; * [hpa-ineffective]'),
    ([*at_rest(o.deployment(1)), o.quota({"pods": 2})], o.autoscaler(1, 3), "* [hpa-unreachable]"),
]


@pytest.mark.parametrize(("stored", "written", "event"), HELD, ids=[case[2] for case in HELD])
async def test_an_unchanged_cluster_yields_the_event(stored, written, event):
    routes = Routes(NODE, *stored)
    answer = await routes.write(written, "helm")
    assert (answer.warnings, routes.metric("shortfall_findings_total", verdict="hold")) == ([], 1)
    assert_says(await routes.recorded_events(), [event])


def test_every_check_that_can_be_held_is_among_them():
    def can_be_held(check):
        module = sys.modules[f"webhook.checks.{check.replace('-', '_')}"]
        return any(word in inspect.getsource(module) for word in ("Hold.", "held_for_release"))

    assert set(filter(can_be_held, registry.BY_ID)) == {event.split("[")[-1][:-1] for *_, event in HELD}


async def test_a_held_finding_that_the_release_fixes_yields_none():
    routes = Routes(NODE, *SIBLING, *at_rest(part(o.deployment, 1)), o.quota({"pods": 5}))
    await routes.write(part(o.deployment, 4), "helm")
    await routes.write(part(o.deployment, 1, "api", cpu="1"), "helm")
    assert (routes.metric("shortfall_held_objects"), await routes.recorded_events()) == (1, [])


async def test_a_broken_pod_that_no_sibling_can_fix_is_not_held():
    stored = at_rest(part(o.stateful_set, 1, "db", image="missing"))
    waiting = {"reason": "ImagePullBackOff", "message": "not found"}
    long_ago = datetime(2020, 1, 1, tzinfo=UTC).isoformat()
    stored[-1]["status"] = {
        "phase": "Pending",
        "conditions": [{"type": "Ready", "status": "False", "lastTransitionTime": long_ago}],
        "containerStatuses": [{"name": "app", "image": "missing", "state": {"waiting": waiting}}],
    }
    answer = await Routes(NODE, *SIBLING, *stored).write(part(o.stateful_set, 1, "db"), "helm")
    assert_says(
        answer.warnings, ["*; after this change, run kubectl delete pod db-0 -n shop [rollout-blocked]"]
    )


@pytest.mark.parametrize(("by_its_author", "events"), [(False, ["replicas will go to 4 *"]), (True, [])])
async def test_a_count_that_is_back_in_range_by_the_recheck(by_its_author, events):
    routes = Routes(NODE, *at_rest(o.deployment(3)), o.autoscaler(2, 4))
    await routes.write(o.deployment(5), "helm")
    if by_its_author:
        await routes.write(o.deployment(4), "helm")
    else:
        routes.store(routes.objects["Deployment", "web"] | {"spec": o.deployment(4)["spec"]})
    assert_says(await routes.recorded_events(), events)

"""The webhook, `check` and both audits give one answer, and so do a fix that is tried and one that is made."""

import asyncio

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.unit.routes import Routes, at_rest, messages
from tests.wording import assert_says
from tools.sandbox import objects as o
from tools.sandbox.records import running
from webhook.answers.headroom import headroom
from webhook.checks.base.finding import Audience
from webhook.model.pod import Pod
from webhook.snapshot.live import LiveSource

NODES = ("n0", "n1", "n2")
# They are about what a write does on its way, which no audit can see afterwards.
OF_A_CHANGE = ("scale-down-risk", "rollout-split")
POLICIES = (
    "",
    "mode: deny",
    "mode: audit",
    "{mode: deny, allowIgnore: true}",
    "{mode: deny, checks: {quota-exceeded: disabled, pdb-overlap: warn}}",
)


@st.composite
def changes(draw):
    """A cluster at rest, a policy, and one write."""

    def one_of(*options):
        return draw(st.sampled_from(options))

    def ignoring():
        checks = one_of("", "", "", "pdb-blocks-eviction", "quota-exceeded")
        return {"annotations": {"shortfall/ignore": checks}} if checks else {}

    def budget(name):
        spec = one_of(
            *({"minAvailable": count} for count in (1, 2, 3, "100%")),
            *({"maxUnavailable": count} for count in (0, 1)),
        )
        return o.budget(name, labels=one_of({"app": "web"}, {"tier": "x"}), metadata=ignoring(), **spec)

    make = one_of(o.deployment, o.deployment, o.stateful_set)
    pod = {"labels": {"tier": "x"}, "affinity": one_of({}, {}, o.apart()), "cpu": one_of("500m", "1")}
    old = make(one_of(1, 2, 3), metadata=ignoring(), **pod)
    stored = [o.node(name, cpu=one_of(2, 4)) for name in NODES]
    stored += at_rest(o.deployment(one_of(0, 2), "api", cpu="1", labels={"tier": "x"}), NODES)
    stored += one_of([], at_rest(old, NODES), at_rest(old, NODES))
    stored += one_of([], [o.quota({"pods": one_of(5, 6, 8)})], [o.quota({"requests.cpu": one_of(5, 7)})])
    stored += one_of([], [], [o.limit_range(max={"cpu": "1"})])
    stored += [budget(name) for name in ("a", "b")[: one_of(0, 1, 1, 2)]]
    if one_of(True, True, False):
        pod |= one_of({}, {}, {"cpu": "2"}, {"image": "new"})
        written = make(one_of(1, 2, 3, 4, 7, 12), metadata=ignoring(), **pod)
    else:
        written = budget(one_of("a", "c"))
    return stored, one_of(*POLICIES), written


def by_key(report):
    return {r.finding.key: (r.finding.magnitude, r.finding.message, r.severity) for r in report.results}


async def three_answers(stored, policy, written):
    routes = Routes(*stored, policy=policy)
    before, checked = await routes.audit(), await routes.check(written)
    answer = await routes.write(written)
    after = await routes.audit()
    assert by_key(routes.background_audit()) == by_key(after)
    return by_key(before), checked, answer, after, routes.metric


@settings(max_examples=300)
@given(changes())
def test_they_agree_on_finding_count_and_verdict(change):
    before, checked, answer, after, metric = asyncio.run(three_answers(*change))
    told, by_check, by_audit = {f.key: f for f in answer.recorded}, by_key(checked), by_key(after)
    assert metric("shortfall_not_checked_total") == 0
    # A finding that is held is not yet the webhook's answer. test_held.py follows those.
    held = metric("shortfall_findings_total", verdict="hold")

    for key, finding in told.items():
        magnitude, message, severity = by_check[key]
        assert (magnitude, message) == (finding.magnitude, finding.message)
        assert metric(
            "shortfall_findings_total", check=finding.check, verdict=severity.replace("note", "audit")
        )
    if not held:
        # Whatever else `check` says stood before the write, or is never a writer's concern.
        for_writers = {r.finding.key for r in checked.results if Audience.WRITER in r.finding.audience}
        assert {key[0] for key in for_writers - told.keys()} <= {key[0] for key in before}
        assert bool(answer.denial) == any(by_check[key][2] == "deny" for key in told)

    standing = {r.finding.key for r in checked.results if Audience.AUDITOR in r.finding.audience}
    for key in (key for key in standing if key[0] not in OF_A_CHANGE):
        if key not in by_audit:
            # An audit heeds the annotation on a budget's workloads, which does not lift the denial of a write.
            assert (change[1], by_check[key][2]) == ("{mode: deny, allowIgnore: true}", "deny")
            continue
        assert by_audit[key][:2] == by_check[key][:2]
        # An audit gives the verdict on a creation. An update can be let through as a repair or a scale-down.
        is_update = any(thing["metadata"]["name"] == change[2]["metadata"]["name"] for thing in change[0])
        assert by_audit[key][2] == by_check[key][2] or (
            (is_update or key[1][0].kind != change[2]["kind"])
            and (by_audit[key][2], by_check[key][2]) == ("deny", "warn")
        )
    assert {key[0] for key in by_audit.keys() - by_check.keys()} <= {key[0] for key in before}


@pytest.mark.parametrize(("ignored_on", "refused"), [("Deployment", True), ("PodDisruptionBudget", False)])
async def test_check_refuses_the_budget_that_the_webhook_refuses(ignored_on, refused):
    web, budget = o.deployment(1), o.budget(minAvailable=1)
    [ignoring] = (manifest for manifest in (web, budget) if manifest["kind"] == ignored_on)
    ignoring["metadata"]["annotations"] = {"shortfall/ignore": "pdb-blocks-eviction"}
    routes = Routes(o.node("n"), policy="{mode: deny, allowIgnore: true}")
    assert [result.severity for result in (await routes.check(web, budget)).results] == ["deny"] * refused
    assert [bool((await routes.write(manifest)).denial) for manifest in (web, budget)] == [False, refused]


async def test_a_limit_is_a_further_one_only_if_the_first_is_shown():
    async def said(policy):
        routes, web = Routes(*o.three_nodes(), o.quota({"pods": 5}), policy=policy), o.deployment(20, cpu="1")
        checked = messages(await routes.check(web))
        assert checked == (await routes.write(web)).warnings
        return checked

    assert_says(await said(""), ["only 5 of 20 *", "a further limit stops 8 of 20 *"])
    assert_says(await said("checks: {quota-exceeded: disabled}"), ["only 12 of 20 * [unschedulable]"])


async def test_an_ordered_set_is_overtaken_whoever_asks():
    routes = Routes(o.node("n"), o.quota({"pods": 10}))
    db, web = o.stateful_set(6, "db"), o.deployment(6)
    checked = messages(await routes.check(db, web))
    assert_says(checked, ['only 4 of 6 replicas can be created for StatefulSet "db": *; raise it to 12 *'])
    assert [(await routes.write(manifest)).warnings for manifest in (db, web)] == [[], checked]
    assert messages(await routes.audit()) == checked


@pytest.mark.parametrize(
    "broken", [o.deployment("three", "odd"), o.quota({"pods": "many"}, "odd")], ids=["workload", "quota"]
)
async def test_an_object_that_cannot_be_decoded_is_never_taken_for_absent(broken):
    routes = Routes(o.node("n"), broken, *at_rest(o.deployment(2)), o.budget(minAvailable=2))
    for report in (await routes.check(o.deployment(3)), await routes.audit()):
        assert any(f'{broken["kind"]} "odd" was skipped' in skipped.reason for skipped in report.skipped)
    assert_says(messages(await routes.audit()), ["* [pdb-blocks-eviction]"])


async def test_a_quota_that_cannot_be_decoded_leaves_the_count_unchecked_on_every_route():
    routes = Routes(o.node("n"), o.quota({"pods": "many"}))
    reason = 'ResourceQuota "q" cannot be decoded'
    reports = [await routes.check(o.deployment(3))]
    assert_says((await routes.write(o.deployment(3))).warnings, [f"*: {reason}; * [not-checked]"])
    for report in (*reports, await routes.audit()):
        assert any("quota-exceeded" in entry.checks and reason in entry.reason for entry in report.skipped)


@pytest.mark.parametrize("relisting", [False, True])
async def test_a_relist_turns_a_denial_into_a_warning(relisting):
    routes = Routes(o.node("n"), o.quota({"pods": 1}), policy="mode: deny")
    routes.cluster.relisting.update([Pod] * relisting)
    answer = await routes.write(o.deployment(2))
    said = ("[quota-exceeded]" in str(answer.warnings), "[not-checked]" in str(answer.warnings))
    assert (not answer.denial, said) == (relisting, (relisting, False))


COUNTED = {"status": {"observedGeneration": 1, "disruptionsAllowed": 1}}
GPU_ONLY = {"affinity": {"nodeAffinity": {o.REQUIRED: o.node_terms("gpu", "Exists")}}}


@st.composite
def fixes(draw):
    """A cluster at rest, one manifest, and the same cluster once that has been applied and has come to rest."""

    def one_of(*options):
        return draw(st.sampled_from(options))

    def web(replicas, costs):
        """The pods that a scale-down leaves are those with the highest deletion cost."""
        *owners, first, second = at_rest(o.deployment(2, cpu="3"), ("a", "b"))
        for pod, cost in zip((first, second), costs, strict=True):
            pod["metadata"]["annotations"] = {"controller.kubernetes.io/pod-deletion-cost": str(cost)}
        kept = sorted(zip(costs, (first, second), strict=True), key=lambda pair: -pair[0])[:replicas]
        owners = at_rest(o.deployment(replicas, cpu="3"))[:2]
        return [*owners, *(pod for _, pod in kept)]

    costs, agent = one_of((1, 2), (2, 1)), o.daemon_set(cpu="2", **one_of({}, GPU_ONLY))
    agent["metadata"]["uid"] = "DaemonSet-agent"
    stored = [o.node("a", cpu=4), o.node("b", cpu=4), agent, *web(2, costs)]
    stored += one_of([], [o.budget(minAvailable=1) | COUNTED], [o.budget(minAvailable=2) | COUNTED])
    stored += one_of([], [], [o.quota({"pods": 1})])
    fix = one_of(
        o.deployment(1, cpu="3"), o.budget(maxUnavailable=1), o.quota({"pods": 9}), o.node("c", cpu=4)
    )
    if fix["kind"] == "Deployment":
        return stored, fix, [*(thing for thing in stored if thing not in web(2, costs)), *web(1, costs)]
    on_each_node = fix["kind"] == "Node" and "affinity" not in agent["spec"]["template"]["spec"]
    brought = [running("agent-c", "c", "agent", cpu="2", owner=agent)] * on_each_node
    return stored, fix, [*stored, fix | COUNTED if fix["kind"] == "PodDisruptionBudget" else fix, *brought]


@settings(max_examples=100)
@given(fixes(), st.sampled_from("ab"))
def test_a_fix_that_is_tried_ends_as_one_that_is_made(case, node):
    async def forecasts(stored, fix, fixed):
        return await Routes(*stored).drain(node, fix), await Routes(*fixed).drain(node)

    tried, made = asyncio.run(forecasts(*case))
    assert (tried.outcome, tried.pods, tried.doubt) == (made.outcome, made.pods, made.doubt)
    assert [r.finding.message for r in tried.results] == [r.finding.message for r in made.results]


@pytest.mark.parametrize("name", ["api", "a#b", "a#1"])
async def test_a_pod_that_a_fix_brings_is_named_as_its_workload_would(name):
    result = await Routes(o.node("a")).drain(
        "a", o.stateful_set(1, name), o.budget(labels={"app": name}, minAvailable=1)
    )
    assert f'hang on Pod "{name}-0" in shop' in result.results[0].finding.message


async def test_a_long_answer_stops_at_the_first_ctrl_c():
    routes, told = Routes(o.node("n"), *(o.deployment(1, f"app-{n}") for n in range(20))), []

    def interrupt(progress):
        if progress.startswith("Forecasting"):
            told.append(progress)
            answering.cancel()

    answering = asyncio.create_task(headroom(LiveSource(routes, interrupt), "shop", None, routes.policy))
    with pytest.raises(asyncio.CancelledError):
        await answering
    assert told == ["Forecasting: 1 of 20"]

"""Each of the accuracy harness's scorers can fail. The cluster's messages are as Kubernetes 1.34 words them."""

import time

import pytest

from tools.accuracy.budget_faults import Announcements, faults_of
from tools.accuracy.causes import is_borne_out, still_stops
from tools.accuracy.counts import score_count
from tools.accuracy.evidence import Evidence
from tools.accuracy.harms import DELETION_COST, ScaleDown, ready_promised, score_harms
from tools.accuracy.messages import has_number
from tools.accuracy.releases import score_release
from tools.accuracy.remedies import ChangeClaimBound, RaiseQuota, SetResources, SetStrategy, remedies_in
from tools.accuracy.results import UNPLAYED, Result, score, table
from tools.sandbox import objects as o


def warning(cause, remedy="add nodes", check="unschedulable", outcome="only 2 of 5 replicas can run"):
    return f'{outcome} for Deployment "web": {cause}; {remedy} [{check}]'


QUOTA = warning('ResourceQuota "q" allows requests.cpu=1500m', "raise it to 3", "quota-exceeded")
EXCEEDED = (
    "exceeded quota: q, requested: requests.cpu=600m, used: requests.cpu=1200m, limited: requests.cpu=1500m"
)
BELOW_MIN = 'LimitRange "limits" sets min cpu=100m, and container "app" has requests.cpu=50m'
MINIMUM = "minimum cpu usage per Container is 100m, but request is 50m"
REQUIRES = 'ResourceQuota "q" requires requests.memory, missing from container "app"'
ELSEWHERE = "9 node(s) didn't match Pod's node affinity/selector"


@pytest.mark.parametrize(
    ("cause", "refusal", "wrong"),
    [
        (
            'ResourceQuota "q" allows requests.cpu=1500m',
            EXCEEDED,
            [("quota: q", "quota: q2"), ("requests.cpu", "limits.cpu"), ("1500m", "2")],
        ),
        (REQUIRES, "failed quota: q: must specify memory for: app", [("memory", "cpu"), (" q:", " r:")]),
        (BELOW_MIN, MINIMUM, [("minimum", "maximum"), ("cpu", "memory"), ("100m", "200m")]),
        (
            'LimitRange "limits" sets cpu limits to at most 10 times requests, and container "app" has more',
            "cpu max limit to request ratio per Container is 10, but provided ratio is 20.000000",
            [("is 10", "is 4")],
        ),
        (
            'LimitRange "limits" gives container "app" limits.cpu=300m, below its request of 500m',
            'Invalid value: "500m": must be less than or equal to cpu limit of 300m',
            [("300m", "400m")],
        ),
        (
            'ServiceAccount "ghost" does not exist',
            'error looking up service account shop/ghost: serviceaccount "ghost" not found',
            [("ghost", "web"), ("serviceaccount", "RuntimeClass")],
        ),
    ],
)
def test_a_refusal_must_be_the_api_servers(cause, refusal, wrong):
    line = warning(cause)
    assert is_borne_out(line, Evidence([refusal], limit_ranges=["limits"]))
    assert not is_borne_out(line, Evidence(pending=["2 Insufficient cpu"], limit_ranges=["limits"]))
    for old, new in wrong:
        assert not is_borne_out(line, Evidence([refusal.replace(old, new)], limit_ranges=["limits"]))


def test_a_limit_range_must_exist():
    assert not is_borne_out(warning(BELOW_MIN), Evidence([MINIMUM], limit_ranges=["other"]))


@pytest.mark.parametrize(
    ("cause", "right", "wrong"),
    [
        ("2 nodes have no room for another cpu=1", "2 Insufficient cpu", "2 Insufficient memory"),
        (
            "1 node is at the limit on pods and 1 node has host port 80 taken",
            "1 Too many pods, 1 node(s) didn't have free ports for the requested pod ports",
            "2 Too many pods",
        ),
        (
            "anti-affinity allows one per node",
            "2 node(s) didn't match pod anti-affinity rules",
            "2 node(s) didn't satisfy existing pods anti-affinity rules",
        ),
        ("9 nodes do not match disk=ssd", "1 node(s) were unschedulable", "1 Insufficient cpu"),
    ],
)
def test_a_filter_must_be_the_schedulers(cause, right, wrong):
    assert is_borne_out(warning(cause), Evidence(pending=[f"{right}, {ELSEWHERE}"]))
    assert not is_borne_out(warning(cause), Evidence(pending=[f"{wrong}, {ELSEWHERE}"]))
    assert not is_borne_out(warning(cause), Evidence([EXCEEDED]))


@pytest.mark.parametrize("cause", ["1 node is cordoned", "1 node has the taint dedicated=x:NoSchedule"])
def test_another_cases_nodes_bear_nothing_out(cause):
    pending = ["1 node(s) were unschedulable, 1 node(s) had untolerated taint(s)"]
    barred = o.node("own", unschedulable=True, taints=[{"key": "dedicated"}])
    assert is_borne_out(warning(cause), Evidence(pending=pending, nodes=[barred]))
    assert not is_borne_out(warning(cause), Evidence(pending=pending, nodes=[o.node("own")]))


def test_a_cause_that_cannot_be_read_is_wrong():
    assert not is_borne_out(warning("something is amiss"), Evidence([EXCEEDED], ["2 Insufficient cpu"]))


@pytest.mark.parametrize(
    ("cause", "remedy", "edits"),
    [
        (
            'ResourceQuota "q" allows memory=2Gi, pods=4',
            "raise it to memory=2560Mi, pods=5",
            [RaiseQuota("q", {"memory": "2560Mi", "pods": "5"})],
        ),
        (
            'ResourceQuota "q" allows pods=4, which leaves no room',
            "set maxSurge: 0 and maxUnavailable: 2, or raise it to 5",
            [SetStrategy(0, 2), RaiseQuota("q", {"pods": "5"})],
        ),
        (
            'ResourceQuota "q" allows pods=4',
            'raise it to 5, and quota "r" to memory=2Gi, pods=5',
            [RaiseQuota("q", {"pods": "5"}, (RaiseQuota("r", {"memory": "2Gi", "pods": "5"}),))],
        ),
        (BELOW_MIN, "set requests.cpu to at least 100m", [SetResources(["app"], ["requests.cpu"], "100m")]),
        (
            'LimitRange "l" sets max storage=1Gi',
            "change that max to 2Gi",
            [ChangeClaimBound("l", "max", "2Gi")],
        ),
        (REQUIRES, "set it under resources", []),
    ],
)
def test_a_remedy_is_read_as_it_is_written(cause, remedy, edits):
    assert remedies_in(warning(cause, remedy)) == edits
    assert has_number(remedy) == bool(edits)


def test_a_number_that_is_too_low_leaves_the_limit_in_force():
    assert still_stops(QUOTA, Evidence([EXCEEDED.replace("1500m", "3")]))
    assert not still_stops(QUOTA, Evidence([EXCEEDED.replace("quota: q", "quota: q2")]))
    assert still_stops(warning(BELOW_MIN), Evidence([MINIMUM]))
    assert still_stops(warning("1 node is cordoned"), Evidence(pending=["1 Too many pods"]))


def test_a_number_that_is_too_high_is_not_used_up():
    [remedy] = remedies_in(QUOTA)
    assert remedy.is_least({"requests.cpu": "3000m"})
    assert not remedy.is_least({"requests.cpu": "2999m"})


@pytest.mark.parametrize(
    ("lines", "ready", "exact", "false_alarm"),
    [
        ([QUOTA], 2, True, False),
        ([QUOTA], 1, False, False),
        ([QUOTA], 3, False, True),
        (["and 1 more"], 2, False, False),
        ([warning("no room", outcome="1 of 5 replicas will preempt pods")], 5, True, True),
    ],
)
def test_a_count(lines, ready, exact, false_alarm):
    result = score_count(lines, 5, ready)
    assert (result.exact, result.false_alarm) == (exact, false_alarm)


def pod(name, node, *, ready=True, age=1000, cost="0"):
    since = time.strftime("%FT%TZ", time.gmtime(time.time() - age))
    owner = o.manifest("ReplicaSet", "web", metadata={"uid": "1"})
    made = o.pod(name, owner=owner, nodeName=node)
    made["metadata"]["annotations"] = {DELETION_COST: cost}
    return made | {
        "status": {"conditions": [{"type": "Ready", "status": str(ready), "lastTransitionTime": since}]}
    }


def scale_down(kept, gone, claims=0):
    return ScaleDown(len(kept), kept + gone, kept, {"a": "zone-a", "b": "zone-b"}, claims)


def risk(outcome):
    return warning("it takes web-2", "wait", "scale-down-risk", outcome)


HARMLESS = scale_down([pod("0", "a"), pod("1", "b")], [pod("2", "a")])
HARMS = {
    "the scale-down removes 1 serving pod and keeps 1 broken one": scale_down(
        [pod("0", "a", ready=False), pod("1", "a")], [pod("2", "a")]
    ),
    "no replica will be left in zone zone-b": scale_down([pod("0", "a"), pod("1", "a")], [pod("2", "b")]),
    "1 claim will be deleted": scale_down([pod("0", "a")], [pod("1", "a")], claims=1),
}


@pytest.mark.parametrize("outcome", HARMS)
def test_a_harm_is_scored_both_ways(outcome):
    warned = score_harms([risk(outcome)], HARMS[outcome], Result(exact=True))
    assert (warned.went_wrong, warned.flawless) == (True, True)
    assert list(score_harms(["and 1 more"], HARMS[outcome], Result()).faults.values()) == [False]
    assert score_harms([risk(outcome)], HARMLESS, Result()).false_alarm


def test_a_harm_of_another_size_is_not_the_harm():
    change, said = scale_down([pod("0", "a")], [pod("1", "a")], claims=2), "{} claims will be deleted"
    assert score_harms([risk(said.format(1))], change, Result()).faults == {"claims": False}
    assert score_harms([risk(said.format(3))], change, Result()).false_alarm


@pytest.mark.parametrize(("cost", "ties", "faults"), [("0", 1, {}), ("-5", 0, {"zone zone-b": False})])
def test_a_miss_in_a_tie_is_counted_apart(cost, ties, faults):
    change = scale_down([pod("0", "a", age=2), pod("1", "a", age=2)], [pod("2", "b", age=2, cost=cost)])
    result = score_harms([], change, Result())
    assert (result.went_wrong, result.missed_in_ties, result.faults) == (True, ties, faults)


def test_silence_promises_that_no_ready_pod_goes_needlessly():
    outcome, change = next(iter(HARMS.items()))
    assert (ready_promised([], change), ready_promised([risk(outcome)], change)) == (2, 1)


BLOCKS = (
    'PodDisruptionBudget "first" will allow no eviction: it needs 2; run 3 replicas [pdb-blocks-eviction]'
)
OVERLAP = 'every eviction will fail: "first" and "second" both select it; delete one [pdb-overlap]'


@pytest.mark.parametrize(
    ("lines", "announced"), [([BLOCKS], True), (["and 1 more"], False), ([OVERLAP], False), ([], False)]
)
def test_only_its_own_warning_announces_a_budgets_fault(lines, announced):
    scores = Announcements()
    scores.score(
        lines, {("first", "blocks"), ("first", "overlap"), ("second", "overlap")}, ["first", "second"]
    )
    assert (scores.faults["first blocks at write 1"], scores.unfounded) == (announced, [])


def test_a_budgets_fault_is_due_again_when_it_returns():
    scores, blocks = Announcements(), {("first", "blocks")}
    for lines, real in (([BLOCKS], blocks), ([], blocks), ([BLOCKS], set()), ([], blocks)):
        scores.score(lines, real, ["first"])
    assert (list(scores.faults.values()), scores.unfounded) == ([True, False], [BLOCKS])


@pytest.mark.parametrize(
    ("spec", "allowed", "faults"),
    [
        ({"maxUnavailable": 1}, 1, set()),
        ({"maxUnavailable": 1}, 2, {"miscounts"}),
        ({"minAvailable": "34%"}, 2, set()),
        ({"minAvailable": "34%"}, 3, {"miscounts"}),
    ],
)
def test_a_budget_miscounts_only_if_it_allows_more_than_it_means(spec, allowed, faults):
    assert faults_of({"spec": spec, "status": {"disruptionsAllowed": allowed}}, [201] * 4) == faults


@pytest.mark.parametrize(
    ("said", "stands", "exact", "false_alarm"),
    [
        ([BLOCKS], True, True, False),
        ([], False, True, False),
        ([], True, False, False),
        ([BLOCKS], False, False, True),
        ([OVERLAP], True, False, True),
    ],
)
def test_a_held_finding_becomes_an_event_only_if_it_stands(said, stands, exact, false_alarm):
    result = score_release(said, ["pdb-blocks-eviction"], stands=stands)
    assert (result.exact, result.false_alarm) == (exact, false_alarm)


@pytest.mark.parametrize(
    "flaw",
    [
        {"exact": False},
        {"family": "claims", "exact": False},
        {"family": "release", "exact": False},
        {"family": UNPLAYED},
        {"false_alarm": True},
        {"victims_wrong": 1},
        {"causes": {QUOTA: False}},
        {"remedies": {QUOTA: False}},
        {"faults": {"claims": False}},
    ],
)
def test_each_flaw_misses_a_target(flaw):
    sound = {"family": "scale-up", "seed": 7, "exact": True}
    assert score([Result(**sound)]).missed_targets == []
    [missed] = score([Result(**sound | flaw)]).missed_targets
    assert missed.endswith(" 7")


@pytest.mark.parametrize(
    ("amount", "least"), [("5941Mi", True), ("5942Mi", False), ("5940Mi", False), ("6Gi", False)]
)
def test_a_quota_of_bytes_may_be_rounded_up_and_no_more(amount, least):
    assert RaiseQuota("q", {"memory": amount}).is_least({"memory": "6228755968"}) is least


def test_the_table_parts_the_cases_that_went_wrong_from_the_rest():
    results = [
        Result("create", went_wrong=True, causes={"a": True, "b": False}, missed_in_ties=1),
        Result("create", exact=True),
    ]
    assert "| create | 2 | 1 / 0 | 1 / 1 | 0 | 2 / 1 | - | - | 1 |" in table(results)

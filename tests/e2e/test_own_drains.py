"""`shortfall drain`, with a watch on every workload's ready pods."""

import json
import signal
import subprocess
from contextlib import contextmanager

import pytest

from tests.e2e.audits import reports
from tests.e2e.others import eviction_webhook
from tests.e2e.test_commands import has_lines, tenant
from tests.e2e.whatif import on_first_node
from tools.sandbox import objects as o
from tools.sandbox.availability import downtimes
from tools.sandbox.drains import draining
from tools.sandbox.processes import SHORTFALL
from tools.sandbox.records import record
from tools.sandbox.rest import is_ready
from tools.sandbox.terminal import in_terminal
from webhook.model.stand_in import stand_in_for

full = pytest.mark.full
SLOW = {"annotations": {"sandbox/start-seconds": "1"}}
KEEP_ONE = o.budget(minAvailable=1)
DRAINED, UNCHANGED = "node/node-1 drained", "Nothing was changed."


def stand_ins(story):
    return [pod["metadata"]["name"] for pod in story.list("Pod", labelSelector="shortfall/stand-in-for")]


def state_of(story):
    """Returns all that a drain may change."""
    nodes = [(n["spec"].get("unschedulable"), n["metadata"].get("annotations")) for n in story.list("Node")]
    return nodes, [pod["metadata"]["uid"] for pod in story.list("Pod")]


def is_tidy(story, cordoned=("node-1",)):
    nodes = story.list("Node")
    return (
        stand_ins(story) == []
        and [n["metadata"]["name"] for n in nodes if n["spec"].get("unschedulable")] == list(cordoned)
        and not any("shortfall/drain" in n["metadata"].get("annotations", {}) for n in nodes)
    )


def drains(story, flags="", *lines):
    with downtimes(story) as down:
        has_lines(story.shortfall(f"drain node-1 {flags}"), 0, *lines, DRAINED)
    assert (down, is_tidy(story)) == (set(), True)
    assert [p for p in story.pods() if p["spec"]["nodeName"] == "node-1" or not is_ready(p)] == []


def refuses(story, flags, *lines):
    before = state_of(story)
    has_lines(story.shortfall(f"drain node-1 {flags}"), 1, "Refused: *", *lines, UNCHANGED)
    assert state_of(story) == before


@contextmanager
def started(story, *flags):
    command = [SHORTFALL, "drain", "node-1", *flags]
    environment = story.sandbox.plane.environment
    with subprocess.Popen(
        command,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        # A shell starts background jobs with SIGINT ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def lone_pod_that_starts_when_told(story):
    on_first_node(story, o.deployment(1, image="sandbox/unready"), KEEP_ONE)
    story.script("healthy", *story.names())
    assert story.outcome() == (1, 1)
    story.recount_budgets()
    return story.names()[0]


def until_the_stand_in_serves_alone(story, old):
    """Returns it, and the pod that the ReplicaSet has made, which is not ready."""
    [stand_in] = story.until(lambda: stand_ins(story))
    story.script("healthy", stand_in)
    [new] = story.until(lambda: set(story.names()) - {old, stand_in})
    return stand_in, new


def test_a_lone_replica_under_a_budget_moves_with_no_downtime(bare):
    on_first_node(bare, o.deployment(1, **SLOW), KEEP_ONE, o.autoscaler(1, 1))
    generation = bare.get("Deployment")["metadata"]["generation"]
    hangs = '*will hang on Pod "web-*[drain-blocked]'
    has_lines(bare.shortfall("why node/node-1"), 1, hangs, "*run kubectl shortfall drain node-1")
    drains(bare, "", '*"web"*a stand-in starts first', "*stand-in-* started, *", "* evicted", "* removed")
    assert (bare.get("Deployment")["metadata"]["generation"], bare.outcome()) == (generation, (1, 1))


def test_what_a_killed_run_left_is_named_and_only_that_is_removed(story):
    story.given(o.deployment(1), o.pod("loose", "web"))
    [own] = [pod for pod in story.pods() if pod["metadata"]["name"] != "loose"]
    story.given(stand_in_for(record(own | {"kind": "Pod"}), story.list("ReplicaSet")[0]))
    [name] = stand_ins(story)
    reports(story, f'a drain of Node "node-*" has left the stand-in Pod "{name}": *[stand-in-left]')
    has_lines(story.shortfall("cleanup --stand-ins"), 0, f"{story.name}/{name} removed")
    assert story.names() == ["loose", own["metadata"]["name"]]


@full
def test_kubectl_takes_down_what_the_watch_would_otherwise_never_see(bare):
    on_first_node(bare, o.deployment(2, **SLOW))
    with downtimes(bare) as down, draining(bare, ["node-1"]) as running:
        assert running.finishes()
    assert down == {"web"}


@full
@pytest.mark.parametrize(
    "workload", [o.deployment(3, **SLOW), o.stateful_set(2, **SLOW)], ids=["deploy", "sts"]
)
def test_pods_that_share_a_node_leave_in_turn_without_a_stand_in(bare, workload):
    on_first_node(bare, workload)
    drains(bare, "", "*evicted while others serve")


@full
@pytest.mark.parametrize(
    ("workload", "why"),
    [
        (o.deployment(1, spec={"strategy": {"type": "Recreate"}}), "its strategy is Recreate"),
        (o.deployment(1, surge=0, unavailable=1), "its maxSurge is 0"),
        (o.stateful_set(1), "it is a StatefulSet"),
        (o.deployment(1, volumes=o.mounts()), 'claim "data" is ReadWriteOnce'),
    ],
    ids=["recreate", "no-surge", "sts", "claim"],
)
def test_two_copies_never_run_where_that_may_be_unsafe(bare, workload, why):
    bare.bind(o.volume(bare.name, "disks"), o.claim("data", "disks"))
    on_first_node(bare, workload)
    refuses(bare, "--replace-first=always", f"*no other can start first, as {why}*--allow-downtime*")
    result = bare.shortfall("drain node-1 --allow-downtime")
    has_lines(result, 0, "*evicted, with downtime", DRAINED)
    assert ("stand-in" in result.stdout, bare.outcome()) == (False, (1, 1))


@full
def test_a_stand_in_that_the_quota_refuses_is_foreseen_with_its_fix(bare):
    on_first_node(bare, o.quota({"pods": 1}), o.deployment(1, **SLOW))
    refuses(bare, "", '*ResourceQuota "q" allows pods=1*', "Fix: set hard.pods: 2 on *", "*kubectl patch *")
    bare.raise_quota({"pods": "2"})
    bare.until(lambda: bare.get("ResourceQuota", "q")["status"]["hard"] == {"pods": "2"})
    drains(bare)


@full
def test_a_stand_in_is_handed_over_where_there_is_room_for_only_one_pod(bare):
    on_first_node(bare, o.deployment(1, cpu=3, **SLOW), KEEP_ONE, others=[{}])
    drains(bare, "", "*handed over to its Deployment*")
    assert bare.outcome() == (1, 1)


@full
def test_a_budget_that_never_opens_is_passed_only_when_asked(bare):
    on_first_node(bare, o.deployment(2, **SLOW), o.budget(maxUnavailable=0))
    refuses(bare, "", "*--replace-first always*[drain-blocked]", "Fix: set maxUnavailable: 1 on *")
    drains(bare, "--replace-first=always")


@full
def test_a_pod_with_nowhere_to_go_needs_consent(bare):
    on_first_node(bare, o.deployment(3, cpu=1), others=[{"cpu": 2}])
    refuses(bare, "", "*only 2 of 3 replicas*--allow-stranded [pods-stranded]")
    has_lines(bare.shortfall("drain node-1 --allow-stranded"), 0, DRAINED)
    assert bare.outcome() == (3, 2)


@full
def test_a_lone_pod_that_kubectl_might_strand_gets_the_room_first(bare):
    bare.given(o.node("node-3", cpu=2), o.deployment(2, "worker", cpu=2))
    on_first_node(bare, o.deployment(1, cpu=2, **SLOW), others=[{"cpu": 2}])
    drains(bare, "--allow-stranded", '*only 0 of 1 replicas may run for Deployment "web"*')
    assert (bare.outcome(), bare.outcome("worker")) == ((1, 1), (2, 1))


@full
def test_it_refuses_what_kubectl_refuses_and_takes_its_flags(bare):
    scratch = o.deployment(2, volumes=[{"name": "scratch", "emptyDir": {}}])
    on_first_node(bare, scratch, o.pod("loose", "loose"), o.daemon_set(), o.deployment(1, "other"))
    refuses(bare, "--force", "*--delete-emptydir-data*")
    refuses(bare, "--delete-emptydir-data", "*--force*")
    before, flags = (
        state_of(bare),
        "--force --delete-emptydir-data --pod-selector=app!=other --grace-period=1",
    )
    has_lines(bare.shortfall(f"drain node-1 {flags} --dry-run"), 0, "*moves 3 pods.", UNCHANGED)
    assert state_of(bare) == before
    drains(bare, flags)
    there = [
        pod["metadata"]["labels"]["app"] for pod in bare.pods(None) if pod["spec"]["nodeName"] == "node-1"
    ]
    assert there == ["agent", "other"]


@full
def test_a_pool_is_cordoned_whole_so_that_no_pod_moves_twice(bare):
    on_first_node(bare, o.deployment(1, **SLOW), KEEP_ONE, others=[{}, {"cpu": 1}])
    bare.kubectl("label", "nodes", "node-1", "node-2", "pool=old")
    with downtimes(bare) as down:
        result = bare.shortfall("drain -l pool=old")
    has_lines(result, 0, "node/node-2 cordoned", DRAINED, "node/node-2 drained")
    assert (down, result.stdout.count(" evicted\n"), is_tidy(bare, ["node-1", "node-2"])) == (set(), 1, True)


@full
def test_a_failing_pod_on_a_later_node_does_not_hold_up_its_stateful_set(bare):
    bare.given(o.node("node-2", cpu=1), o.stateful_set(2, cpu=1))
    bare.create(o.node("node-1", cpu=1))
    bare.rest()
    bare.create(o.node("node-3"))
    bare.kubectl("scale", "sts/web", "--replicas=3")
    assert bare.outcome() == (3, 3)
    bare.script("unready", "web-0")
    bare.rest()
    has_lines(bare.shortfall("drain node-1 node-2 --timeout=60s"), 0, "*web-0 evicted", DRAINED)
    assert bare.outcome() == (3, 3)


@full
def test_it_unsticks_a_drain_that_hangs_and_that_then_ends(bare):
    on_first_node(bare, o.deployment(1, **SLOW), KEEP_ONE)
    with draining(bare, ["node-1"]) as theirs:
        bare.until(lambda: theirs.retried)
        has_lines(
            bare.shortfall("why node"),
            1,
            "1 cordoned node: 1 will not drain",
            "*node/node-1: cordoned, 1 pod to evict",
        )
        drains(bare, "", "node/node-1 already cordoned")
        bare.until(lambda: theirs.process.poll() == 0)


@full
@pytest.mark.parametrize(
    ("ending", "status"),
    [(signal.SIGINT, 130), (signal.SIGTERM, 143), (None, 1)],
    ids=["int", "term", "timeout"],
)
def test_stopped_early_it_keeps_the_old_pod_and_puts_all_else_back(bare, ending, status):
    old = lone_pod_that_starts_when_told(bare)
    with started(bare, "--timeout=0" if ending else "--timeout=8s") as run:
        bare.until(lambda: stand_ins(bare))
        if ending:
            run.send_signal(ending)
        output = run.communicate(timeout=60)[0]
    assert (run.returncode, "node/node-1 uncordoned" in output, "Traceback" in output) == (
        status,
        True,
        False,
    )
    assert ending or "waits for its stand-in" in output
    bare.rest()
    assert (bare.names(), is_tidy(bare, [])) == ([old], True)


@full
def test_a_cordon_that_was_there_before_stays(bare):
    lone_pod_that_starts_when_told(bare)
    bare.cordon("node-1")
    has_lines(
        bare.shortfall("drain node-1 --timeout=3s"), 1, "Gave up, as node/node-1 did not drain within 3s."
    )
    bare.rest()
    assert is_tidy(bare)


@full
def test_a_stand_in_that_is_needed_outlives_the_run_and_a_cleanup(bare):
    old = lone_pod_that_starts_when_told(bare)
    with downtimes(bare) as down:
        with started(bare) as run:
            stand_in, new = until_the_stand_in_serves_alone(bare, old)
            run.send_signal(signal.SIGINT)
            assert (
                f"{stand_in} stays, as its Deployment needs this stand-in" in run.communicate(timeout=60)[0]
            )
        has_lines(bare.shortfall("cleanup --stand-ins"), 0, f"*{stand_in} stays, as its Deployment needs*")
        bare.script("healthy", new)
        bare.rest()
        left = f'*has left the stand-in Pod "{stand_in}"*no longer needs it*[stand-in-left]'
        reports(bare, left, "*[pdb-blocks-eviction]")
        has_lines(bare.shortfall("cleanup --stand-ins"), 0, f"*{stand_in} removed")
        bare.rest()
    assert (down, bare.names()) == (set(), [new])


@full
def test_after_a_kill_a_second_run_finishes_the_job(bare):
    old = lone_pod_that_starts_when_told(bare)
    with downtimes(bare) as down:
        with started(bare):
            stand_in, new = until_the_stand_in_serves_alone(bare, old)
            has_lines(bare.shortfall("cleanup --stand-ins"), 0, f"*{stand_in} stays, as a drain *running")
        bare.script("healthy", new)
        has_lines(bare.shortfall("drain node-1"), 0, f"*{stand_in} removed", DRAINED)
    assert (down, is_tidy(bare), bare.names()) == (set(), True, [new])


@full
def test_a_second_run_that_refuses_still_removes_what_the_first_left(bare):
    old = lone_pod_that_starts_when_told(bare)
    with started(bare):
        [stand_in] = bare.until(lambda: stand_ins(bare))
    lines = "Refused: *", f"*{stand_in} removed", "node/node-1 released, *", "Nothing else was changed."
    has_lines(bare.shortfall("drain node-1 --replace-first=never"), 1, *lines)
    bare.rest()
    assert (bare.names(), is_tidy(bare)) == ([old], True)


@full
def test_a_second_run_waits_for_the_pod_that_the_first_had_evicted(bare):
    on_first_node(bare, o.deployment(2, image="sandbox/unready"))
    bare.script("healthy", *(old := bare.names()))
    assert bare.outcome() == (2, 2)
    with started(bare):
        [first] = bare.until(lambda: set(bare.names()) - {*old})
        bare.script("healthy", first)
        [second] = bare.until(lambda: set(bare.names()) - {*old, first})
        bare.until(lambda: len(bare.list("Pod")) == 2)
    with started(bare) as again:
        assert any(f"1 of 2 ready, and {second} is not ready" in line for line in again.stdout)
        bare.script("healthy", second)
        assert (again.wait(60), is_tidy(bare)) == (0, True)


@full
def test_a_stand_in_from_another_nodes_drain_does_not_hold_this_one(bare):
    on_first_node(bare, o.deployment(1, **SLOW))
    earlier = bare.pods()[0] | {"kind": "Pod"}
    earlier["spec"]["nodeName"], earlier["metadata"]["uid"] = "node-0", "gone"
    left = stand_in_for(record(earlier), bare.list("ReplicaSet")[0])
    left["spec"]["nodeName"] = "node-2"
    bare.given(left)
    drains(bare, "--timeout=60s", f"*{left['metadata']['name']} removed")


@full
def test_with_both_consents_the_last_node_is_emptied(bare):
    on_first_node(bare, o.deployment(2), others=[])
    has_lines(bare.shortfall("drain node-1 --allow-stranded --allow-downtime --timeout=60s"), 0, DRAINED)
    assert (bare.outcome(), is_tidy(bare)) == ((2, 0), True)


@full
def test_it_is_not_called_drained_while_a_workload_runs_only_there(bare):
    first = {"weight": 100, "preference": o.node_terms(o.HOSTNAME, "In", "node-1")["nodeSelectorTerms"][0]}
    affinity = {"nodeAffinity": {"preferredDuringSchedulingIgnoredDuringExecution": [first]}}
    on_first_node(bare, o.deployment(2, tolerations=[{"operator": "Exists"}], affinity=affinity))
    has_lines(bare.shortfall("drain node-1"), 1, "Gave up, as *has come back*", "node/node-1 uncordoned")
    has_lines(
        bare.shortfall("drain node-1 --allow-downtime"), 0, f"{DRAINED}, but for *in spite of the cordon"
    )


@full
@pytest.mark.parametrize("other", ["node-1", "node-2"])
def test_two_runs_at_once_do_no_harm(bare, other):
    bare.given(o.node("node-1"), o.node("node-2"), o.deployment(2, affinity=o.apart(), **SLOW))
    bare.create(o.node("node-3"), o.node("node-4"))
    with downtimes(bare) as down, started(bare) as first:
        has_lines(bare.shortfall(f"drain {other}"), 0, f"node/{other} drained")
        output = first.communicate(timeout=90)[0]
    assert (first.returncode, down, is_tidy(bare, sorted({"node-1", other}))) == (0, set(), True), output
    assert bare.outcome() == (2, 2)


@full
def test_an_eviction_webhook_keeps_the_last_word(bare):
    on_first_node(bare, o.deployment(2))
    before = bare.names()
    with eviction_webhook(bare, lambda _: {"allowed": False, "status": {"message": "not today"}}):
        result = bare.shortfall("drain node-1 --probe=never --timeout=5s")
    has_lines(result, 1, "Gave up, as *not today*")
    assert (bare.names(), is_tidy(bare, [])) == (before, True)


@full
def test_missing_rights_are_named_before_anything_is_changed(bare):
    on_first_node(bare, o.deployment(1))
    kubeconfig, subject = tenant(bare), f"--serviceaccount={bare.name}:tenant"
    reading = {"apiGroups": ["*"], "resources": ["*"], "verbs": ["get", "list"]}
    bare.create(o.manifest("ClusterRole", bare.name) | {"rules": [reading]})
    binding = bare.kubectl(
        "create",
        "clusterrolebinding",
        bare.name,
        f"--clusterrole={bare.name}",
        subject,
        "--dry-run=client",
        "-ojson",
    )
    bare.create(json.loads(binding.stdout))
    bare.until(lambda: not bare.kubectl("get", "nodes", f"--kubeconfig={kubeconfig}", check=False).returncode)
    before, result = state_of(bare), bare.shortfall("drain node-1", kubeconfig=kubeconfig)
    assert (result.returncode, state_of(bare)) == (3, before)
    assert "nothing was changed, as you may not patch nodes" in result.stderr


@full
def test_a_terminal_shows_what_it_waits_for(bare):
    on_first_node(bare, o.deployment(1, **SLOW))
    status, screen = in_terminal([SHORTFALL, "drain", "node-1"], bare.sandbox.plane.environment)
    assert (status, "waits for its stand-in" in screen, DRAINED in screen) == (0, True, True)

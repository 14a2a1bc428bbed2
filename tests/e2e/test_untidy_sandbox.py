"""The sandbox's nodes, volumes, webhooks and operators behave as the judge of a forecast needs them to."""

import time

import pytest

from tools.sandbox import drains, nodes
from tools.sandbox import objects as o
from tools.sandbox.csi import DRIVER
from tools.sandbox.drains import SHORT_WAIT
from tools.sandbox.operators import database_operator, storage_operator
from tools.sandbox.rest import condition, is_ready
from tools.sandbox.service_webhook import refusal, service_webhook
from tools.sandbox.session import running
from tools.sandbox.space import SandboxNamespace

pytestmark = pytest.mark.full


def one_zone(space, count):
    names = [f"node-{number}" for number in range(1, count + 1)]
    space.create(*(o.node(name, "zone-a") for name in names))
    return names


def node_of(space, app="web"):
    return space.pods(app)[0]["spec"]["nodeName"]


def evicting(space):
    return [n["metadata"]["name"] for n in space.list("Node") if "NoExecute" in nodes.unreachable_effects(n)]


def test_the_controller_notices_by_itself_that_heartbeats_have_stopped():
    with running(node_grace=15) as sandbox:
        space = SandboxNamespace(sandbox)
        space.create(*o.three_nodes())
        space.given(
            o.deployment(3, topologySpreadConstraints=[o.spread(nodeTaintsPolicy="Honor")], **SHORT_WAIT)
        )
        assert drains.outage(space, ["node-1"]) == "ok"
        assert evicting(space) == ["node-1"]
        writers = {
            entry["manager"]
            for entry in space.get("Node", "node-1")["metadata"]["managedFields"]
            if entry.get("subresource")
        }
        assert writers == {"kube-controller-manager"}
        nodes.resume_heartbeats(space, ["node-1"])
        space.rest()
        assert len(space.list("Pod")) == 3


@pytest.mark.parametrize(("dead", "evicted", "ready"), [(2, 2, 5), (3, 0, 2), (5, 0, 0)])
def test_evictions_stop_when_most_of_a_zone_or_everything_is_down(bare, dead, evicted, ready):
    names = one_zone(bare, 5)
    spread = o.spread(o.HOSTNAME, nodeTaintsPolicy="Honor")
    bare.given(o.deployment(5, topologySpreadConstraints=[spread], **SHORT_WAIT))
    drains.outage(bare, names[:dead])
    assert (len(evicting(bare)), drains.ready_pods(bare)["web"]) == (evicted, ready)


def test_a_drain_hangs_on_a_finalizer_and_on_a_dead_node(story):
    story.given(o.deployment(1, finalizers=["example.com/keep"], **SHORT_WAIT))
    assert drains.drain(story, [node_of(story)]) == "blocks"
    dead = node_of(story)
    drains.kill(story, [dead])
    assert drains.drain(story, [dead]) == "blocks"
    assert drains.drain(story, [dead], "--skip-wait-for-delete-timeout=1") == "ok"


def test_pods_take_the_time_that_they_ask_for_and_exit_as_they_say(story):
    asked = {"sandbox/start-seconds": "1", "sandbox/stop-seconds": "1", "sandbox/exit-code": "42"}
    rule = {"action": "FailJob", "onExitCodes": {"operator": "In", "values": [42]}}
    began = time.monotonic()
    story.given(o.job(spec={"podFailurePolicy": {"rules": [rule]}}, annotations=asked))
    assert story.eviction(story.names("task")[0]) == 201
    failed = story.until(lambda: condition(story.get("Job", "task"), "Failed"))
    assert "exit code 42" in failed["message"]
    assert time.monotonic() - began > 2


def test_a_disk_follows_a_drain_and_stays_on_a_dead_node(bare):
    nodes.install_driver(bare, one_zone(bare, 3))
    bare.bind(o.volume("disk", driver=DRIVER), o.claim())
    bare.given(o.deployment(1, volumes=o.mounts(), **SHORT_WAIT))
    assert drains.drain(bare, [node_of(bare)]) == "ok"
    holder = node_of(bare)
    assert bare.get("Node", holder)["status"]["volumesInUse"] == [f"kubernetes.io/csi/{DRIVER}^disk"]
    assert drains.outage(bare, [holder]) == "degrades"
    bare.until(lambda: any("Volume is already" in event["message"] for event in bare.list("Event")))


def test_an_attach_limit_holds_provisioned_volumes(bare):
    nodes.install_driver(bare, one_zone(bare, 2), limit=2)
    bare.create(
        o.manifest("StorageClass", "disk", provisioner=DRIVER, volumeBindingMode="WaitForFirstConsumer")
    )
    bare.given(o.stateful_set(4, claim=o.claim()), o.budget(maxUnavailable=1))
    assert drains.drain(bare, ["node-1"]) == "blocks"
    [waiting] = [pod for pod in bare.pods() if not is_ready(pod)]
    assert "max volume count" in condition(waiting, "PodScheduled")["message"]


def test_a_webhook_answers_only_while_one_of_its_pods_is_ready(story):
    story.given(o.deployment(1, "gate"))
    with service_webhook(story, "gate"):
        story.given(o.deployment(1, nodeName="node-1"))
        assert story.outcome() == (1, 1)
        story.eviction(story.names("gate")[0])
        assert story.outcome("gate") == (0, 0)


@pytest.mark.parametrize("code", [429, 500])
def test_a_webhook_that_refuses_evictions_blocks_a_drain(story, code):
    story.given(o.deployment(1, "gate"))
    with service_webhook(story, "gate", lambda _: refusal("not now", code), resource="pods/eviction"):
        assert drains.drain(story, [node_of(story, "gate")]) == "blocks"


def test_operators_open_their_budgets_after_a_cordon(story):
    storage_operator(story, ["node-1", "node-2", "node-3"])
    database_operator(story, 2, affinity=o.apart("db"))
    story.recount_budgets()
    [primary] = story.list("Pod", labelSelector="role=primary")
    node = primary["spec"]["nodeName"]
    assert {
        story.eviction(name, dry_run=True) for name in (primary["metadata"]["name"], f"engine-{node}")
    } == {429}
    assert drains.drain(story, [node]) == "ok"


def test_a_pod_is_ready_only_once_its_gate_is_open(story):
    story.given(o.deployment(1, readinessGates=[{"conditionType": "example.com/served"}]))
    [pod] = story.pods()
    assert condition(pod, "Ready")["reason"] == "ReadinessGatesNotReady"
    conditions = [*pod["status"]["conditions"], {"type": "example.com/served", "status": "True"}]
    story.patch("Pod", f"{pod['metadata']['name']}/status", {"status": {"conditions": conditions}})
    assert story.outcome() == (1, 1)


def test_a_fresh_node_has_its_own_identity(bare):
    bare.create(o.node("node-1", "zone-a", labels={"topology.topolvm.io/node": "node-1", "pool": "main"}))
    labels = bare.get("Node", nodes.create_like(bare, bare.get("Node", "node-1")))["metadata"]["labels"]
    assert [labels[key] for key in (o.HOSTNAME, "topology.topolvm.io/node", o.ZONE, "pool")] == [
        "node-1-new",
        "node-1-new",
        "zone-a",
        "main",
    ]

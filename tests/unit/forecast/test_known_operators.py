"""Each well-known operator in a drain: a case that blocks, and a healthy twin."""

import json

import pytest

from tests.unit.routes import Routes, at_rest
from tools.sandbox import objects as o
from tools.sandbox.records import running
from webhook.answers.node_choice import NodeChoice, Pace
from webhook.answers.whatif import whatif
from webhook.forecast.budgets.known_operators import KNOWN
from webhook.forecast.drain.scenario import Action, Scenario
from webhook.kube.client import ApiError

NODES = [o.node(name, "zone-a") for name in "abc"]
PROGRAM = {"managedFields": [{"manager": "operator", "fieldsV1": {"f:spec": {}}}]}
STRIMZI, KUBEVIRT = "strimzi-drain-cleaner.strimzi.io", "virt-launcher-eviction-interceptor.kubevirt.io"


def resource(kind, group):
    return {"apiVersion": f"{group}/v1", "kind": kind, "metadata": {"name": "x", "uid": kind}}


def budget(labels, owner=None, metadata=PROGRAM, **spec):
    thing = o.budget(labels=labels, metadata=o.owned_by(owner) if owner else metadata, **spec)
    return thing | {"status": {"observedGeneration": 1}}


def own_pods(owner, nodes, labels, **first):
    return [
        running(f"x-{n}", node, "x", owner=owner, labels=labels | (first if not n else {}))
        for n, node in enumerate(nodes)
    ]


def cloud_native_pg(nodes):
    owner, labels = resource("Cluster", "postgresql.cnpg.io"), {"cnpg.io/cluster": "x"}
    return [
        *own_pods(owner, nodes, labels, role="primary"),
        budget(labels | {"role": "primary"}, owner, minAvailable=1),
    ]


def zalando():
    labels = {"application": "spilo"}
    things = at_rest(o.stateful_set(2, "x", labels=labels), "ab")
    things[1]["metadata"]["labels"]["spilo-role"] = "master"
    return [*things, budget(labels | {"spilo-role": "master"}, minAvailable=1)]


def longhorn(nodes):
    owner, labels = resource("InstanceManager", "longhorn.io"), {"longhorn.io/component": "instance-manager"}
    return [*own_pods(owner, nodes, labels, node="a"), budget(labels | {"node": "a"}, minAvailable=1)]


def strimzi(available):
    labels = {"strimzi.io/kind": "Kafka"}
    pods = own_pods(resource("StrimziPodSet", "core.strimzi.io"), "abc", labels)
    return [*pods, budget(labels, resource("Kafka", "kafka.strimzi.io"), minAvailable=available)]


def eck(available):
    owner, labels = (
        resource("Elasticsearch", "elasticsearch.k8s.elastic.co"),
        {"elasticsearch.k8s.elastic.co/cluster-name": "x"},
    )
    pods = at_rest(o.stateful_set(3, "x", labels=labels, metadata=o.owned_by(owner)), "abc")
    return [*pods, budget(labels, owner, minAvailable=available)]


def rook(selected, unavailable):
    owner, labels = (
        resource("CephCluster", "ceph.rook.io"),
        {"app": "rook-ceph-osd", "topology-location-host": "a"},
    )
    pods = at_rest(o.deployment(2, "rook-ceph-osd", labels=labels, metadata=o.owned_by(owner)), "aa")
    return [*pods, budget({selected: labels[selected]}, owner, maxUnavailable=unavailable)]


def agones(safe):
    pods = own_pods(resource("GameServer", "agones.dev"), "ab", {"agones.dev/safe-to-evict": safe})
    return [*pods, budget({"agones.dev/safe-to-evict": "false"}, metadata=None, maxUnavailable="0%")]


def knative(replicas):
    owner = resource("KnativeServing", "operator.knative.dev")
    pods = at_rest(o.deployment(replicas, "activator", metadata=o.owned_by(owner)), "abc")
    return [*pods, budget({"app": "activator"}, owner, minAvailable="80%")]


def hook(name):
    rule = {"apiGroups": [""], "operations": ["CREATE"], "resources": ["pods/eviction"]}
    return o.manifest("ValidatingWebhookConfiguration", "hook", webhooks=[{"name": name, "rules": [rule]}])


def machines():
    return [*own_pods(resource("VirtualMachineInstance", "kubevirt.io"), "ab", {}), hook(KUBEVIRT)]


class Refusing(Routes):
    """Its webhook refuses each eviction, and no pod may be created."""

    refusal = None

    async def call(self, method, path, query=None, body=None, **_):
        if path.endswith("accessreviews") and body["spec"]["resourceAttributes"]["subresource"] == "eviction":
            return json.dumps({"status": {"allowed": bool(self.refusal)}}).encode()
        if path.endswith("/eviction"):
            name, code, words = self.refusal
            raise ApiError(code, f'admission webhook "{name}" denied the request: {words}')
        return await super().call(method, path, query, body)


async def drained(things, nodes="a", refusal=None, **how):
    routes = Refusing(*NODES, *things)
    routes.refusal, pattern = refusal, Scenario(action=Action.DRAIN, name="", nodes=(), **how)
    trial = routes.trial()._replace(probing="auto")
    [result] = (await whatif(trial, NodeChoice(list(nodes)), pattern, Pace(), routes.policy)).scenarios
    return result


NOT_MIGRATABLE = (KUBEVIRT, 429, "VMI x is configured with an eviction strategy but is not live-migratable")
MIGRATING = (KUBEVIRT, 429, 'Eviction triggered evacuation of VMI "shop/x"')
ROLLING = (STRIMZI, 500, "The pod will be rolled by the Strimzi Cluster Operator")
BLOCKING = {
    "CloudNativePG": (cloud_native_pg("a"), {}, 'add a second instance to Cluster "x"'),
    "CloudNativePG, all at once": (cloud_native_pg("ab"), {"nodes": "ab"}, "drain their nodes one at a time"),
    "Longhorn": (longhorn("a"), {}, "node-drain-policy"),
    "Strimzi": (strimzi(3), {}, 'podDisruptionBudget template of Kafka "x"'),
    "Strimzi, under kubectl": ([*strimzi(2), hook(STRIMZI)], {"refusal": ROLLING}, "drain again once it has"),
    "ECK": (eck(3), {}, 'bring Elasticsearch "x" to green'),
    "Rook": (rook("topology-location-host", 0), {}, "bring back the OSDs"),
    "KubeVirt": (machines(), {"refusal": NOT_MIGRATABLE}, "LiveMigrateIfPossible"),
    "Agones": (agones("false"), {}, "wait for the game server to end"),
    "Knative": (knative(2), {}, 'high-availability.replicas: 5 in KnativeServing "x"'),
}
HEALTHY = {
    "CloudNativePG": (cloud_native_pg("ab"), {}),
    "Zalando's Postgres operator": (zalando(), {}),
    "Longhorn": (longhorn("ab"), {}),
    "Strimzi": (strimzi(2), {}),
    "Strimzi, in the cleaner's legacy mode": ([*strimzi(3), hook(STRIMZI)], {}),
    "Strimzi, under our drain": (
        [*strimzi(2), hook(STRIMZI)],
        {"refusal": ROLLING, "retries_refusals": True},
    ),
    "ECK": (eck(2), {}),
    "Rook": (rook("app", 1), {}),
    "KubeVirt": (machines(), {"refusal": MIGRATING}),
    "Agones": (agones("true"), {}),
    "Knative": (knative(5), {}),
}


@pytest.mark.parametrize("name", BLOCKING)
async def test_it_blocks_and_the_remedy_is_in_its_own_terms(name):
    things, how, remedy = BLOCKING[name]
    result = await drained(things, **how)
    [finding] = [each.finding for each in result.warnings if each.finding.check == "drain-blocked"]
    assert (str(result.outcome), bool(result.doubt), finding.certain, finding.cause.fixes) == (
        "blocks",
        True,
        False,
        (),
    )
    assert remedy in finding.cause.remedy


@pytest.mark.parametrize("name", HEALTHY)
async def test_its_healthy_twin_is_silent(name):
    result = await drained(HEALTHY[name][0], **HEALTHY[name][1])
    assert (str(result.outcome), [each.finding.message for each in result.warnings]) == ("ok", [])


def test_every_row_has_a_test():
    assert {row.name for row in KNOWN} <= HEALTHY.keys()


async def test_a_persons_own_budget_over_an_operators_pods_is_theirs_to_edit():
    *pods, _ = eck(3)
    mine = budget({"elasticsearch.k8s.elastic.co/cluster-name": "x"}, metadata=None, maxUnavailable=0)
    [result] = (await drained([*pods, mine])).warnings
    assert result.finding.cause.remedy == "set maxUnavailable: 1"

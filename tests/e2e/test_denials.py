"""Under mode: deny, what is not certain is admitted, and what is certain is still refused.

The control plane is this module's own, with the optional features that change pods or where they fit.
"""

import json
from contextlib import closing, contextmanager

import pytest

from tests.e2e.others import (
    is_mutated,
    karpenter_api,
    mutating_policy,
    mutating_webhook,
    trial_pod,
)
from tests.e2e.story import Story
from tests.wording import assert_says, fits
from tools.sandbox import objects as o
from tools.sandbox.api import path_of
from tools.sandbox.node_pools import node_pool
from tools.sandbox.session import running
from tools.sandbox.space import SandboxNamespace, ours, warnings_in

pytestmark = pytest.mark.full

SPOT = o.node("spot", labels={"pool": "spot"}, taints=[{"key": "spot", "effect": "NoSchedule"}])
SIDECAR = {"op": "add", "path": "/spec/containers/-", "value": o.container("mesh", "900m")}
STATUS = "cluster-autoscaler-status"


@pytest.fixture(scope="module")
def own_sandbox():
    with running("--recheck=2", "--autoscaler-grace=10", with_features=True) as sandbox:
        yield sandbox


@pytest.fixture
def story(own_sandbox):
    """Three nodes of 4 cpu, under mode: deny."""
    webhook = own_sandbox.webhook
    webhook.set_policy("mode: deny")
    with closing(Story(own_sandbox)) as story:
        story.create(*o.three_nodes())
        yield story
    assert webhook.metric("shortfall_not_checked_total", cause="bug") == 0, webhook.tracebacks
    assert webhook.metric("shortfall_undecodable_objects_total") == 0, webhook.log[-3000:]


@pytest.fixture
def elsewhere(story):
    with closing(SandboxNamespace(story.sandbox)) as space:
        yield space


@contextmanager
def unjudged(story):
    """For setting up a state that the policy would refuse."""
    story.sandbox.webhook.set_policy("mode: disabled")
    yield
    story.sandbox.webhook.set_policy("mode: deny")


def needs_1_34(story):
    if story.sandbox.minor < 34:
        pytest.skip("the feature needs Kubernetes 1.34")


def admitted(story, command, *manifests):
    """Returns the warnings."""
    story.sandbox.webhook.catch_up()
    result = story.kubectl(*command.split(), manifests=manifests)
    return ours(line.removeprefix("Warning: ") for line in result.stderr.splitlines())


def refused(story, command, pattern, *manifests):
    story.sandbox.webhook.catch_up()
    result = story.kubectl(*command.split(), manifests=manifests, check=False)
    message = result.stderr.partition("denied the request: ")[2].strip()
    assert fits(message, f"{pattern} (denied by Shortfall policy: mode: deny)"), result.stderr


# Something changes pods.


def test_a_toleration_from_a_mutating_policy(story):
    needs_1_34(story)
    story.create(SPOT)
    toleration = 'Object.spec.tolerations{key: "spot", operator: "Exists"}'
    mutating_policy(story, f'JSONPatch{{op: "add", path: "/spec/tolerations/-", value: {toleration}}}')
    admitted(story, "apply", o.deployment(2, nodeSelector={"pool": "spot"}))
    assert story.outcome() == (2, 2)


def test_a_request_from_a_mutating_policy(story):
    needs_1_34(story)
    story.create(o.quota({"cpu": 1}))
    path = "/spec/containers/0/resources/requests"
    mutating_policy(story, f'JSONPatch{{op: "add", path: "{path}", value: {{"cpu": "100m"}}}}')
    admitted(story, "apply", o.deployment(2))
    assert story.outcome() == (2, 2)


def test_a_toleration_from_the_namespace(story):
    story.create(SPOT)
    tolerations = json.dumps([{"key": "spot", "operator": "Exists", "effect": "NoSchedule"}])
    annotations = {"scheduler.alpha.kubernetes.io/defaultTolerations": tolerations}
    story.patch("Namespace", story.name, {"metadata": {"annotations": annotations}})
    story.until(lambda: b'"spot"' in trial_pod(story).data)
    admitted(story, "apply", o.deployment(2, nodeSelector={"pool": "spot"}))
    assert story.outcome() == (2, 2)


@pytest.mark.parametrize("how", ["removed", "switched off by a label", "reconfigured"])
def test_a_sidecar_that_is_no_longer_injected(story, how):
    story.kubectl("label", "namespace", story.name, "injection=on")
    with mutating_webhook(story, SIDECAR, namespaces={"matchLabels": {"injection": "on"}}) as patch:
        story.given(o.quota({"cpu": 2}), o.deployment(1, cpu="100m"))
        assert len(story.pods()[0]["spec"]["containers"]) == 2
        if how == "removed":
            story.delete("MutatingWebhookConfiguration", "other")
        elif how == "reconfigured":
            patch.clear()
        else:
            story.kubectl("label", "namespace", story.name, "injection-")
        story.until(lambda: not is_mutated(story))
        admitted(story, "scale deployment/web --replicas=5")
        assert story.outcome() == (5, 5)


@contextmanager
def mutator(kind, space):
    if kind == "policy":
        needs_1_34(space)
        mutating_policy(space)
        yield
    else:
        with mutating_webhook(space):
            yield


@pytest.mark.parametrize("kind", ["webhook", "policy"])
def test_no_mutator_can_cure_a_quota_of_pods(story, kind):
    with mutator(kind, story):
        story.given(o.quota({"pods": 3}), o.deployment(1))
        refused(story, "scale deployment/web --replicas=5", "only 3 of 5 *pods=3* [quota-exceeded]")
        refused(story, "apply", "only 2 of 5 *pods=3* [quota-exceeded]", o.deployment(5, "api"))
        with unjudged(story):
            story.kubectl("scale", "deployment/web", "--replicas=5")
            assert story.outcome() == (3, 3)


@pytest.mark.parametrize("kind", ["webhook", "policy"])
def test_a_mutator_for_another_namespace_leaves_no_doubt(story, elsewhere, kind):
    web = o.deployment(5, cpu="3")
    with mutator(kind, elsewhere):
        refused(story, "apply", "only 3 of 5 *cpu=3* [unschedulable]", web)
        story.create(o.quota({"cpu": 6}))
        refused(story, "apply", "only 2 of 5 *cpu=6* [quota-exceeded]", web)
        with unjudged(story):
            story.create(web)
            assert story.outcome() == (2, 2)


# A resource that no node lists.


def test_an_extended_resource_that_a_device_class_provides(story):
    needs_1_34(story)
    driver = "gpu.example.com"
    device_class = {
        "extendedResourceName": "example.com/gpu",
        "selectors": [{"cel": {"expression": f'device.driver == "{driver}"'}}],
    }
    devices = {
        "driver": driver,
        "nodeName": "node-1",
        "pool": {"name": "node-1", "generation": 1, "resourceSliceCount": 1},
        "devices": [{"name": f"gpu-{number}"} for number in range(4)],
    }
    story.create(o.manifest("DeviceClass", "gpu", device_class), o.manifest("ResourceSlice", "gpus", devices))

    def asking_for(resource, name):
        return o.deployment(2, name, containers=[o.container(limits={resource: "1"})])

    admitted(story, "apply", asking_for("example.com/gpu", "web"))
    assert story.outcome() == (2, 2)
    refused(
        story, "apply", "only 0 of 2 *example.com/tpu* [unschedulable]", asking_for("example.com/tpu", "api")
    )


# Room is being freed.


@contextmanager
def shrinking_neighbour(story):
    """Of a quota of 4 cpu, "db" is giving up most of its 3200m. Its first pod to go is slow to do so."""
    story.given(o.quota({"cpu": 4}), o.stateful_set(4, "db", cpu="800m"), o.deployment(1, cpu="250m"))
    story.patch("Pod", "db-3", {"metadata": {"finalizers": ["example.com/slow"]}})
    try:
        story.kubectl("set", "resources", "statefulset/db", "--requests=cpu=100m")
        story.until(lambda: "deletionTimestamp" in story.get("Pod", "db-3")["metadata"])
        yield
    finally:
        story.patch("Pod", "db-3", {"metadata": {"finalizers": None}})


def rolled_out(story, name):
    status = story.get("StatefulSet", name)["status"]
    return status["currentRevision"] == status["updateRevision"]


def test_a_neighbour_that_is_rolling_to_smaller_requests(story):
    with shrinking_neighbour(story):
        admitted(story, "scale deployment/web --replicas=7")
    story.until(lambda: rolled_out(story, "db"))
    assert (story.outcome(), story.outcome("db")) == ((7, 7), (4, 4))


def test_a_quota_that_is_short_whatever_a_neighbour_gives_up(story):
    with shrinking_neighbour(story):
        refused(story, "scale deployment/web --replicas=17", "only * of 17 *cpu=4* [quota-exceeded]")


def delete_what_fills_the_nodes(story, elsewhere):
    """The namespace controller waits five seconds before it removes anything."""
    story.given(o.deployment(0, cpu="2"))
    elsewhere.given(o.deployment(3, "filler", cpu="4"))
    elsewhere.delete("Namespace", elsewhere.name)


def test_a_deleted_namespace_that_still_fills_the_nodes(story, elsewhere):
    delete_what_fills_the_nodes(story, elsewhere)
    said = admitted(story, "scale deployment/web --replicas=6")
    story.until(lambda: not elsewhere.list("Pod"))
    assert story.outcome() == (6, 6)
    assert elsewhere.name not in str(said)


def test_nodes_that_are_short_whatever_a_deleted_namespace_gives_up(story, elsewhere):
    delete_what_fills_the_nodes(story, elsewhere)
    refused(story, "scale deployment/web --replicas=7", "only * of 7 *cpu=2* [unschedulable]")


# Nodes come on demand.


@pytest.fixture
def crowded(story):
    """A fourth pod of "web" needs a new node. Ends once no sign of an autoscaler counts any more."""
    story.given(o.deployment(3, cpu="3"))
    yield story
    too_large = o.deployment(1, "large", cpu="64")
    path = path_of("Deployment", story.name)
    story.until(lambda: story.api.send("POST", path, too_large, dryRun="All").status == 403)


@contextmanager
def autoscaler_status(story, namespace):
    story.api.send("POST", path_of("Namespace"), o.manifest("Namespace", namespace))
    story.api.create(o.manifest("ConfigMap", STATUS), namespace)
    try:
        yield
    finally:
        story.api.delete("ConfigMap", STATUS, namespace)


def assert_a_new_node_cures_it(story):
    """An autoscaler acts only on a pod that is Pending."""
    assert story.outcome() == (4, 3)
    story.create(o.node("added"))
    assert story.outcome() == (4, 4)


@pytest.mark.parametrize("namespace", ["kube-system", "openshift-machine-api"])
def test_cluster_autoscaler_in_a_namespace_of_the_system(crowded, namespace):
    with autoscaler_status(crowded, namespace):
        said = admitted(crowded, "scale deployment/web --replicas=4")
        assert_a_new_node_cures_it(crowded)
    assert said == []


def test_karpenter_before_its_first_node(crowded):
    with karpenter_api(crowded):
        crowded.create(node_pool())
        said = admitted(crowded, "scale deployment/web --replicas=4")
        assert_a_new_node_cures_it(crowded)
    assert said == []


def test_a_sign_that_a_tenant_could_have_made_keeps_the_warning(crowded, elsewhere):
    with autoscaler_status(crowded, elsewhere.name):
        said = admitted(crowded, "scale deployment/web --replicas=4")
        assert_a_new_node_cures_it(crowded)
    assert_says(said, ["only 3 of 4 *autoscaler* [unschedulable]"])
    assert elsewhere.name not in said[0]


def test_cluster_autoscaler_while_it_restarts(crowded):
    with autoscaler_status(crowded, "kube-system"):
        crowded.sandbox.webhook.catch_up()
    said = admitted(crowded, "scale deployment/web --replicas=4")
    assert_a_new_node_cures_it(crowded)
    assert_says(said, ["only 3 of 4 *autoscaler* [unschedulable]"])
    assert "kube-system" not in said[0]


# Release tools.


def write(story, manifest, *, agent="client", **query):
    """Creates or replaces, and returns the response."""
    story.sandbox.webhook.catch_up()
    api, kind = story.api.with_headers({"User-Agent": agent}), manifest["kind"]
    path = path_of(kind, story.name, manifest["metadata"]["name"])
    if api.send("GET", path).status == 404:
        return api.send("POST", path_of(kind, story.name), manifest, **query)
    return api.send("PUT", path, manifest, **query)


def release(story, api, web, *expected, **writer):
    said = []
    for manifest in (o.deployment(api, "api"), o.deployment(web)):
        response = write(story, manifest, **writer)
        assert response.status < 400, response.json()["message"]
        said += warnings_in(response)
    assert_says(said, expected)


ARGO = {"agent": "argocd-application-controller/v0.0.0 (linux/amd64) kubernetes/$Format"}


@pytest.mark.parametrize(
    ("writer", "managers"),
    [
        ({"fieldManager": "terraform-provider-helm_v3.0.2_x5"}, ""),
        ({"fieldManager": "fleetagent"}, ""),
        ({"fieldManager": "deployer-7"}, "releaseManagers: ['deployer-*']"),
        (ARGO, ""),
    ],
    ids=["terraform", "fleet", "pattern", "user-agent"],
)
def test_a_release_that_trades_its_quota(story, writer, managers):
    story.sandbox.webhook.set_policy(f"mode: deny\n{managers}")
    story.create(o.quota({"pods": 4}))
    release(story, 1, 3, **writer)
    story.rest()
    release(story, 3, 1, **writer)
    assert (story.outcome("api"), story.outcome()) == ((3, 3), (1, 1))


def test_a_creation_by_a_release_tool_that_names_no_manager(story):
    story.create(o.quota({"pods": 4}))
    assert write(story, o.deployment(3), **ARGO).status == 201
    story.rest()
    # A creation is judged at once, so it is warned about, but its sibling may still make room.
    release(story, 3, 1, "only 1 of 3 * [quota-exceeded]", **ARGO)
    assert (story.outcome("api"), story.outcome()) == ((3, 3), (1, 1))


@pytest.mark.parametrize("writer", [{"fieldManager": "script"}, {"agent": "curl/8.5.0"}], ids=str)
def test_anyone_else_is_refused_on_what_a_release_tool_made(story, writer):
    story.create(o.quota({"pods": 4}))
    release(story, 1, 3, **ARGO)
    story.rest()
    response = write(story, o.deployment(3, "api"), **writer)
    assert response.status == 403
    assert fits(response.json()["message"], "*only 1 of 3 * [quota-exceeded] (denied by *")


# Rollbacks.


def images(story):
    return [pod["spec"]["containers"][0]["image"] for pod in story.pods()]


def test_the_rollback_of_a_deployment(story):
    story.given(o.deployment(3, image="nginx:1"))
    story.set_image("nginx:2")
    story.rest()
    story.create(o.quota({"pods": 3}))
    refused(story, "set image deployment/web app=nginx:3", "*pods=3* [rollout-blocked]")
    said = admitted(story, "rollout undo deployment/web")
    assert (story.outcome(), images(story)) == ((3, 3), ["nginx:2"] * 3)
    story.raise_quota({"pods": "4"})
    assert (story.outcome(), images(story)) == ((3, 3), ["nginx:1"] * 3)
    assert_says(said, ["*pods=3* [rollout-blocked]"])


def test_the_rollback_of_a_stateful_set(story):
    story.given(o.stateful_set(3, image="nginx:1", cpu="1"))
    story.apply(o.stateful_set(3, image="nginx:2", cpu="500m"))
    story.rest()
    story.create(o.quota({"cpu": 2}))
    refused(story, "apply", "*cpu=2*", o.stateful_set(3, image="nginx:3", cpu="1"))
    said = admitted(story, "rollout undo statefulset/web")
    assert (story.outcome(), images(story)) == ((2, 2), ["nginx:2", "nginx:1"])
    story.raise_quota({"cpu": "3"})
    assert (story.outcome(), images(story)) == ((3, 3), ["nginx:1"] * 3)
    assert_says(said, ["*cpu=2*"])

import json

import pytest
from msgspec.structs import replace

from tests.unit.world import admission_webhook, deployed, findings
from tools.sandbox import objects as o
from tools.sandbox.records import NOW, cluster_of, record, running
from webhook.checks.base.change import Writer
from webhook.checks.base.finding import Finding
from webhook.checks.base.target import Facts, Target
from webhook.forecast.causes import Basis, Cause
from webhook.model.admission import MutatingAdmissionPolicy
from webhook.model.admission_objects import LimitRange
from webhook.model.autoscalers import APIService
from webhook.pipeline.certainty import doubt_about

CPU_QUOTA, POD_QUOTA = o.quota({"cpu": 1}), o.quota({"pods": 1})
TWO = o.deployment(2, cpu="1")
NEW_PODS = {"apiGroups": [""], "operations": ["CREATE"], "resources": ["pods"]}
POLICY = o.manifest("MutatingAdmissionPolicy", "p", {"matchConstraints": {"resourceRules": [NEW_PODS]}})
BINDING = o.manifest("MutatingAdmissionPolicyBinding", "b", {"policyName": "p"})
DELETED = {"deletionTimestamp": "2026-01-01T00:00:00Z"}


def namespace(name="shop", **metadata):
    return o.manifest("Namespace", name, metadata=metadata)


def doubt(*things, new=TWO, old=None):
    [finding] = findings(cluster_of(*things), new, old)
    return finding.doubt


def owning(manifest):
    return manifest | {
        "metadata": manifest["metadata"] | {"uid": f"{manifest['kind']}-{manifest['metadata']['name']}"}
    }


def test_a_cause_that_does_not_say_what_it_rests_on_is_not_certain():
    target = Target(record(TWO), Facts(cluster_of(), NOW))
    budget = Target(record(o.budget()), target.facts)
    doubts = {
        basis: doubt_about(
            Finding(check="c", outcome="", cause=Cause("", "", basis)),
            budget if basis is Basis.POD_LABELS else target,
        )
        for basis in (Basis.UNDECLARED, *Basis)
    }
    certain = {basis for basis, reason in doubts.items() if not reason}
    assert certain == {Basis.SPECS, Basis.POD_SHAPE, Basis.POD_LABELS, Basis.CLAIM_SHAPE}
    assert not Finding(check="c", outcome="", cause=Cause("", "", Basis.SPECS)).certain


@pytest.mark.parametrize(
    ("things", "expected"),
    [
        ([], ""),
        ([admission_webhook()], 'MutatingWebhookConfiguration "mesh" may change new pods'),
        ([admission_webhook(resource="services")], ""),
        ([admission_webhook("Validating")], ""),
        ([admission_webhook(namespaceSelector={"matchLabels": {"mesh": "on"}}), namespace()], ""),
        ([admission_webhook(objectSelector={"matchLabels": {"app": "api"}})], ""),
        ([POLICY], ""),
        ([POLICY, BINDING], 'MutatingAdmissionPolicy "p" may change new pods'),
        (
            [namespace(annotations={"openshift.io/node-selector": "a=b"})],
            "the namespace's annotation openshift.io/node-selector may change new pods",
        ),
    ],
)
def test_a_mutator_casts_doubt_on_the_pods_that_it_is_called_for(things, expected):
    assert doubt(CPU_QUOTA, *things) == expected
    assert doubt(POD_QUOTA, *things) == ""


def test_a_count_of_pods_under_a_scope_rests_on_their_shape():
    assert "may change" in doubt(o.quota({"pods": 1}, scopes=["NotBestEffort"]), admission_webhook())


def test_a_mutator_of_claims_casts_doubt_on_their_size_alone():
    new, mutator = o.stateful_set(2, claim=o.claim()), admission_webhook(resource="persistentvolumeclaims")
    disk = o.manifest("StorageClass", "disk")
    assert "may change" in doubt(o.quota({"requests.storage": "1Gi"}), mutator, disk, new=new)
    assert doubt(o.quota({"persistentvolumeclaims": 1}), mutator, disk, new=new) == ""


@pytest.mark.parametrize("kind", [MutatingAdmissionPolicy, LimitRange, APIService])
def test_a_kind_that_could_not_be_read_casts_doubt(kind):
    cluster = cluster_of(o.node("n", cpu="1"))
    cluster.partial.add(kind)
    assert [finding.doubt for finding in findings(cluster, TWO)] == [f"{kind.kind} objects could not be read"]


def test_what_was_learned_from_a_pod_is_never_certain():
    old, new = o.deployment(1, cpu="100m"), o.deployment(5, cpu="100m")
    live = deployed(old, containers=[o.container(cpu="100m"), o.container("mesh", "900m")])
    assert "may change" in doubt(o.quota({"cpu": 2}), admission_webhook(), *live, new=new, old=old)
    # The injector has gone: its sidecar is no longer charged, and what is left is doubted.
    assert findings(cluster_of(o.quota({"cpu": 2}), *live), new, old) == []
    assert "unseen or gone" in doubt(o.quota({"cpu": "1100m"}), *live, new=new, old=old)


def test_another_workloads_pod_shows_a_mutator_that_the_api_does_not():
    api = o.deployment(1, "api") | {"status": {"availableReplicas": 1}}
    node = o.node("n", cpu="1")
    assert doubt(node, *deployed(api)) == ""
    assert "unseen or gone" in doubt(
        node, *deployed(api, tolerations=[{"key": "spot", "operator": "Exists"}])
    )


def neighbour(kind):
    """Something under way that holds 2 cpu on node "n"."""
    pod = {"node": "n", "app": "other", "cpu": "1"}
    match kind:
        case "job":
            owner = owning(o.job(2))
            return [owner, *(running(f"p{n}", **pod, owner=owner, restartPolicy="Never") for n in range(2))]
        case "rolling daemon set":
            owner = owning(o.daemon_set()) | {"status": {"desiredNumberScheduled": 2}}
            return [owner, *(running(f"p{n}", **pod, owner=owner) for n in range(2))]
        case "rolling custom kind":
            owner = owning({"apiVersion": "example.com/v1", "kind": "Widget", "metadata": {"name": "w"}})
            revision = "controller-revision-hash"
            return [running(f"p{n}", **pod, owner=owner, labels={revision: str(n)}) for n in range(2)]
    return [*deployed(o.deployment(2, "other", cpu="1")), o.autoscaler(1, 1, "other")]


@pytest.mark.parametrize("kind", ["job", "rolling daemon set", "rolling custom kind", "above its HPA"])
@pytest.mark.parametrize("room", [o.quota({"cpu": 3}), o.node("n", cpu="3")], ids=["quota", "node"])
def test_a_shortage_is_certain_only_if_it_outlasts_what_is_under_way(kind, room):
    assert "gave up their room" in doubt(room, *neighbour(kind), new=o.deployment(3, cpu="1"))
    assert doubt(room, *neighbour(kind), new=o.deployment(4, cpu="1")) == ""


def test_a_neighbour_at_rest_casts_no_doubt():
    assert doubt(o.quota({"cpu": 3}), *deployed(o.deployment(2, "other", cpu="1"))) == ""


def test_a_release_may_go_on_to_delete_a_sibling():
    def part(name):
        return o.deployment(2, name, metadata={"annotations": {"meta.helm.sh/release-name": "shop"}})

    cluster = cluster_of(o.quota({"pods": 3}), *deployed(part("old-name")))
    for by_tool in (False, True):
        [finding] = findings(cluster, part("web"), writer=Writer(is_release_tool=by_tool))
        assert finding.certain is not by_tool


@pytest.mark.parametrize(("key", "certain"), [("dedicated", True), ("node.cilium.io/agent-not-ready", False)])
def test_a_taint_that_lifts_itself(key, certain):
    assert bool(doubt(o.node("n", taints=[{"key": key, "effect": "NoSchedule"}]))) is not certain


def test_the_pods_of_a_deleted_namespace_or_daemon_set_take_no_room():
    pod = replace(record(running("p", "n", cpu="4")), namespace="gone")
    assert findings(cluster_of(o.node("n"), pod, namespace("gone")), TWO)
    assert not findings(cluster_of(o.node("n"), pod, namespace("gone", **DELETED)), TWO)
    agent = owning(o.daemon_set())
    assert findings(cluster_of(o.node("n"), agent, running("p", "n", cpu="4", owner=agent)), TWO)
    assert not findings(cluster_of(o.node("n"), running("p", "n", cpu="4", owner=agent)), TWO)


def test_a_namespaces_default_tolerations_are_given_to_the_pod():
    node = o.node("n", taints=[{"key": "spot", "effect": "NoSchedule"}])
    for text, fits in ((json.dumps([{"key": "spot", "operator": "Exists"}]), True), ("not JSON", False)):
        annotated = namespace(annotations={"scheduler.alpha.kubernetes.io/defaultTolerations": text})
        assert bool(findings(cluster_of(node, annotated), TWO)) is not fits


@pytest.mark.parametrize(("minor", "made"), [(34, 1), (36, 1), (37, 3), (None, 3)])
def test_pod_level_requests_are_defaulted_as_that_version_does(minor, made):
    cluster = cluster_of(o.quota({"cpu": 3}), o.limit_range(defaultRequest={"cpu": "100m"}))
    cluster.minor_version = minor
    found = findings(cluster, o.deployment(3, resources={"limits": {"cpu": "2"}}))
    assert [(f.outcome, f.certain) for f in found] == [("only 1 of 3 replicas can be created", True)] * (
        made < 3
    )
    [finding] = findings(cluster, o.deployment(31, resources={"limits": {"cpu": "2"}}))
    assert finding.certain is (minor is not None)


def test_a_budget_that_selects_by_a_label_which_a_mutator_could_change():
    new, mutator = o.deployment(1, labels={"tier": "a"}), admission_webhook()
    assert doubt(o.budget(minAvailable=1), mutator, new=new) == ""
    by_tier = o.budget(minAvailable=1, labels={"app": "web", "tier": "a"})
    assert doubt(by_tier, new=new) == ""
    assert "may change" in doubt(by_tier, mutator, new=new)

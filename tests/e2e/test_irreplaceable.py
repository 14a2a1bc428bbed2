"""Pods that run today and could not come back: the finding, the loss, and the remedy."""

import pytest

from tests.e2e.audits import left_out, report_of, reports
from tests.e2e.others import forbid_pods, trial_pod
from tests.e2e.test_releases import rechecked
from tools.sandbox import objects as o
from tools.sandbox.observing import comes_back

full = pytest.mark.full
LOST = 'a lost pod could not be created again for * "web": '


def cannot_come_back(story, said, remedy):
    reports(story, f"{said} [pods-irreplaceable]")
    assert not comes_back(story)
    remedy()
    story.until(lambda: story.outcome() == (2, 2))
    reports(story)


def test_a_quota_below_use_and_one_that_is_exactly_full(story):
    story.given(o.deployment(2))
    story.apply(o.quota({"pods": 2}))
    reports(story)
    assert comes_back(story)
    said = f'{LOST}ResourceQuota "q" allows pods=1; raise it to 2'
    story.apply(o.quota({"pods": 1}), f"{said} [pods-irreplaceable]")
    story.until(lambda: story.get("ResourceQuota", "q")["status"]["hard"]["pods"] == "1")
    cannot_come_back(story, said, lambda: story.apply(o.quota({"pods": 2})))


@full
def test_a_quota_is_told_only_what_it_newly_causes_and_is_never_refused(story):
    story.given(o.deployment(2))
    story.sandbox.webhook.set_policy("mode: deny\nchecks: {pods-irreplaceable: deny}")
    try:
        story.apply(o.quota({"pods": 1}), f"{LOST}* [pods-irreplaceable]")
        story.apply(o.quota({"pods": 1, "services": 5}))
    finally:
        story.sandbox.webhook.set_policy("")
    [event] = rechecked(story)
    assert (event["involvedObject"]["kind"], event["reason"]) == ("ResourceQuota", "PodsIrreplaceable")


@full
def test_a_quota_that_only_jobs_overfill(story):
    story.given(o.deployment(2), o.job(2))
    story.apply(o.quota({"pods": 3}))
    reports(story)
    story.script("complete", *story.names("task"))
    assert comes_back(story)


@full
def test_a_release_that_lowers_its_quota_and_then_its_replicas(story):
    story.helm("install", manifests=[o.quota({"pods": 4}), o.deployment(4)])
    story.rest()
    smaller = [o.quota({"pods": 2}), o.deployment(2)]
    reports(story, command="check", manifests=smaller)
    reports(story, f"{LOST}* [pods-irreplaceable]", command="check", manifests=smaller[:1])
    story.helm("upgrade", manifests=smaller)
    assert (rechecked(story), comes_back(story)) == ([], True)


@full
@pytest.mark.parametrize("kind", ["Deployment", "StatefulSet"])
def test_a_tighter_limit_range(story, kind):
    story.given(o.workload(kind, 2, cpu="100m"))
    story.apply(o.limit_range(min={"cpu": "100m"}))
    said = f'{LOST}LimitRange "limits" sets min cpu=200m*at least 200m'
    story.expect_warnings(
        "replace", f"{said} [pods-irreplaceable]", manifests=[o.limit_range(min={"cpu": "200m"})]
    )
    cannot_come_back(
        story, said, lambda: story.kubectl("set", "resources", f"{kind}/web", "--requests=cpu=200m")
    )


@full
@pytest.mark.parametrize(
    ("needed", "field"),
    [
        (o.manifest("ServiceAccount", "web"), "serviceAccountName"),
        (o.priority_class("web", 5), "priorityClassName"),
    ],
    ids=["account", "class"],
)
def test_an_object_that_was_deleted(story, needed, field):
    story.given(needed, o.deployment(2, **{field: "web"}))
    reports(story)
    story.delete(needed["kind"], "web")
    reports(story, command="check", manifests=[needed, o.deployment(2, **{field: "web"})])
    cannot_come_back(
        story, f'{LOST}{needed["kind"]} "web" does not exist; create it*', lambda: story.create(needed)
    )


@full
def test_a_daemon_sets_account_that_was_deleted(story):
    story.given(o.manifest("ServiceAccount", "web"), o.daemon_set("web", serviceAccountName="web"))
    story.delete("ServiceAccount", "web")
    reports(story, f"{LOST}ServiceAccount * [pods-irreplaceable]")
    assert not comes_back(story)


@full
@pytest.mark.parametrize("cause", ["account", "quota"])
def test_a_daemon_sets_pods_on_nodes_that_were_tainted_are_not_wanted_back(story, cause):
    story.given(o.manifest("ServiceAccount", "web"), o.daemon_set("web", serviceAccountName="web"))
    if cause == "account":
        story.delete("ServiceAccount", "web")
    else:
        story.apply(o.quota({"pods": 0}), f"{LOST}ResourceQuota * [pods-irreplaceable]")
        story.rest()
    story.kubectl("taint", "nodes", "node-1", "node-2", "dedicated=x:NoSchedule")
    reports(story, f"{LOST}* [pods-irreplaceable]")
    story.kubectl("taint", "nodes", "node-3", "dedicated=x:NoSchedule")
    reports(story)
    assert not comes_back(story)
    assert story.get("DaemonSet", "web")["status"]["desiredNumberScheduled"] == 0


@full
def test_a_node_label_that_is_gone(story):
    story.kubectl("label", "nodes", "--all", "disk=ssd")
    story.given(o.deployment(2, nodeSelector={"disk": "ssd"}))
    story.kubectl("label", "nodes", "node-1", "node-2", "disk-")
    reports(story)
    assert comes_back(story)
    story.kubectl("label", "nodes", "node-3", "disk-")
    said = 'Pod "web-*" could not be placed again for *: 3 nodes do not match disk=ssd; label a node*'
    cannot_come_back(story, said, lambda: story.kubectl("label", "nodes", "node-1", "disk=ssd"))


@full
def test_a_node_that_would_come_on_demand(bare):
    bare.given(o.node("node-1", labels={"karpenter.sh/nodepool": "a"}), o.deployment(2))
    bare.cordon()
    reports(bare)


@full
def test_an_affinity_partner_that_is_gone(story):
    story.given(o.deployment(1, "cache"), o.deployment(2, affinity=o.beside("cache")))
    reports(story)
    story.delete("Deployment", "cache")
    story.until(lambda: not story.pods("cache"))
    said = 'Pod "web-*" could not be placed again *no pod with app=cache nearby*'
    cannot_come_back(story, said, lambda: story.create(o.deployment(1, "cache")))


def test_a_policy_on_pods_is_found_by_the_probe(story):
    story.given(o.deployment(2))
    forbid_pods(story)
    assert "new pods were not tried against ValidatingAdmissionPolicy" in left_out(
        reports(story, command="audit --probe never")
    )
    assert not report_of(story)["findings"][0]["certain"]

    def remedy():
        story.delete("ValidatingAdmissionPolicyBinding", story.name)
        story.until(lambda: trial_pod(story).status == 201)

    cannot_come_back(story, f"{LOST}a dry run of its pod was refused: ValidatingAdmissionPolicy *", remedy)

"""What an audit must list although no deadline has passed."""

import pytest

from tests.e2e.audits import reports
from tests.e2e.test_commands import has_lines
from tools.sandbox import objects as o

full = pytest.mark.full
ATTACHED = {"annotations": {"volumes.kubernetes.io/controller-managed-attach-detach": "true"}}


def multi_attach_errors(story):
    """Plays the CSI attacher, and returns what the real attach-detach controller then refuses."""
    for attachment in story.api.list("VolumeAttachment"):
        story.api.patch(
            "VolumeAttachment", f"{attachment['metadata']['name']}/status", {"status": {"attached": True}}
        )
    events = story.list("Event", fieldSelector="reason=FailedAttachVolume")
    return [event for event in events if "Volume is already" in event["message"]]


def test_replicas_that_are_kept_apart_and_share_a_claim(story):
    for node in story.list("Node"):
        story.patch("Node", node["metadata"]["name"], {"metadata": ATTACHED})
    many = {"mode": "ReadWriteMany"}
    story.bind(o.volume("one"), o.claim(), o.volume("many", "nfs", **many), o.claim("shared", "nfs", **many))
    story.apply(o.deployment(1, affinity=o.apart(), volumes=o.mounts()))
    story.rest()
    said = 'only 1 of 2 replicas can run for *: claim "data" *anti-affinity*ReadWriteMany* [volume-conflict]'
    story.scale(2, said)
    story.until(lambda: multi_attach_errors(story))
    story.apply(o.deployment(2, "api", affinity=o.apart("api"), volumes=o.mounts("shared")))
    story.until(
        lambda: (
            multi_attach_errors(story)
            and len(story.list("Event", fieldSelector="reason=SuccessfulAttachVolume")) == 3
        )
    )
    assert {event["involvedObject"]["name"][:3] for event in multi_attach_errors(story)} == {"web"}


@full
def test_replicas_that_can_share_a_node_or_a_volume_that_needs_no_attaching(story):
    story.bind(o.volume("one"), o.claim())
    story.expect_warnings("apply --dry-run=server", manifests=[o.deployment(2, volumes=o.mounts())])
    for workload in (o.deployment(2, cpu=3, volumes=o.mounts()), o.daemon_set(volumes=o.mounts())):
        story.expect_warnings("apply --dry-run=server", "* [volume-conflict]", manifests=[workload])
    story.create(o.manifest("CSIDriver", "disk.example.com", {"attachRequired": False}))
    story.apply(o.deployment(2, affinity=o.apart(), volumes=o.mounts()))


def test_a_budget_that_protects_nothing(story):
    story.given(
        o.deployment(2), o.deployment(1, "single"), o.budget("one", labels={"app": "single"}, minAvailable=0)
    )
    story.apply(o.budget(minAvailable=0))
    said = 'PodDisruptionBudget "pdb" protects nothing: *lets all 2 pods go at once; * [pdb-protects-nothing]'
    assert reports(story, said)["findings"][0]["severity"] == "note"
    story.cordon()
    story.recount_budgets()
    assert [story.eviction(name) for name in story.names()] == [201, 201]
    story.cordon(on=False)
    story.patch("PodDisruptionBudget", "pdb", {"spec": {"minAvailable": None, "maxUnavailable": 1}})
    story.rest()
    reports(story)
    assert story.recount_budgets()[1]["status"]["disruptionsAllowed"] == 1


@full
def test_a_budget_that_a_crashing_pod_has_spent(story):
    probed = o.container(readinessProbe={"tcpSocket": {"port": 80}})
    story.given(o.deployment(3, containers=[probed]), o.budget(minAvailable=2))
    broken, healthy, _ = story.names()
    story.script("unready", broken)
    story.rest()
    reports(story)
    story.script("crash", broken)
    story.until(lambda: story.get("Pod", broken)["status"]["containerStatuses"][0]["restartCount"] > 1)
    said = f'*Budget "pdb" allows no eviction now: *has 2, and in Pod "{broken}" * [pdb-blocks-eviction]'
    reports(story, said)
    story.until(lambda: story.eviction(healthy, dry_run=True) == 429)
    story.delete("Pod", broken)
    story.rest()
    reports(story)
    assert story.evict(healthy) == 201


@full
def test_a_budget_that_missing_pods_have_spent(story):
    story.given(o.quota({"pods": 2}), o.deployment(3), o.budget(maxUnavailable=1))
    reports(
        story,
        "only 2 of 3 * [quota-exceeded]",
        "*allows no eviction now: *lacks pods*raise it to 3 [pdb-blocks-eviction]",
    )
    assert story.evict() == 429


def test_workloads_that_broke_a_minute_ago(story):
    broken = {"image": "sandbox/missing"}
    story.create(
        o.deployment(1),
        *(o.deployment(1, f"app-{n}", **broken) for n in range(11)),
        o.stateful_set(1, "db", **broken),
    )
    story.rest()
    counted = "*12 workloads are short of ready pods, and not yet past the deadline; --now lists them"
    has_lines(story.shortfall("audit"), 0, counted, "No findings in 13 workloads and 0 budgets.")
    report = reports(
        story,
        *["1 of 1 replicas unavailable*cannot be pulled* [replicas-unavailable]"] * 12,
        command="audit --now",
    )
    assert report["notChecked"] == []

"""`serve --audit`: findings that appear and go with no write to a workload."""

import pytest

from tests.e2e.background import ACCOUNT, LOST, audit_events, open_findings, report_in, serving, with_account
from tests.wording import assert_says
from tools.sandbox import objects as o
from tools.sandbox.proxy import Relay
from tools.sandbox.shortfall import Webhook

full = pytest.mark.full


@pytest.fixture
def start(story):
    started = []

    def auditor(*flags, **options):
        started.append(Webhook(story.sandbox.plane, "--audit", "--recheck=1", *flags, **options))
        return started[-1]

    yield auditor
    for each in started:
        assert (each.stop(), "Traceback" in each.log) == (0, False), each.log


def witnessed(story, auditor):
    """Waits for a later finding to open: the auditor has then had time for whatever it would do before."""
    name = f"witness-{len(story.list('PodDisruptionBudget'))}"
    story.create(o.budget(name, labels={"app": "nobody"}, maxUnavailable=1))
    story.until(
        lambda: open_findings(story, auditor, name=name) and not auditor.metric("shortfall_events_queued")
    )


@pytest.mark.parametrize("kind", ["PolicyReport", pytest.param("Report", marks=full)])
def test_a_finding_opens_and_goes_and_a_later_crd_gets_its_report(story, start, kind):
    with_account(story)
    auditor = start()
    story.delete("ServiceAccount", "web")
    story.until(lambda: open_findings(story, auditor, **LOST) and audit_events(story))
    with serving(story.api, kind):
        report = story.until(lambda: report_in(story, kind), timeout=30)
        [result], [event] = report["results"], audit_events(story)
        assert_says(
            [result["message"], event["message"]],
            ['*ServiceAccount "web" does not exist* [pods-irreplaceable]'] * 2,
        )
        assert (result["policy"], result["result"], report["summary"]["fail"]) == (LOST["check"], "fail", 1)
        assert (
            result["resources"][0]["uid"]
            == event["involvedObject"]["uid"]
            == story.get("Deployment")["metadata"]["uid"]
        )
        story.delete(kind, "shortfall")
        story.until(lambda: report_in(story, kind))
        story.create(ACCOUNT)
        story.until(lambda: not open_findings(story, auditor) and not report_in(story, kind))


@full
def test_nothing_is_repeated_by_a_restart_or_while_nothing_changes(story, start):
    with_account(story)
    story.delete("ServiceAccount", "web")
    with serving(story.api):
        first = start()
        version = story.until(lambda: audit_events(story) and report_in(story))["metadata"]["resourceVersion"]
        assert first.stop() == 0
        second = start()
        story.until(lambda: open_findings(story, second, **LOST))
        audits = second.metric("shortfall_audits_total")
        story.kubectl("label", "deployment", "web", "touched=yes")
        story.until(lambda: second.metric("shortfall_audits_total") > audits)
        assert (
            report_in(story)["metadata"]["resourceVersion"],
            second.metric("shortfall_report_writes_total"),
        ) == (version, 0)
        witnessed(story, second)
        assert len(audit_events(story)) == 1


@full
def test_a_finding_that_returns_is_announced_again(story, start):
    with_account(story)
    auditor = start()
    story.delete("ServiceAccount", "web")
    story.until(lambda: audit_events(story))
    story.create(ACCOUNT)
    story.until(lambda: not open_findings(story, auditor))
    witnessed(story, auditor)
    story.delete("ServiceAccount", "web")
    story.until(lambda: len(audit_events(story)) == 2)


@full
def test_notes_get_no_event_and_the_policy_applies(story, start):
    with_account(story)
    story.create(o.budget(minAvailable=0))
    story.delete("ServiceAccount", "web")
    skipping, auditor = start(f"--skip-namespace={story.name}"), start()
    story.until(lambda: open_findings(story, auditor) == 2 and audit_events(story))
    assert open_findings(story, auditor, check="pdb-protects-nothing", severity="note") == 1
    auditor.set_policy("checks: {pods-irreplaceable: disabled}")
    story.until(lambda: open_findings(story, auditor) == 1)
    assert (open_findings(story, skipping), [event["reason"] for event in story.events()]) == (
        0,
        ["PodsIrreplaceable"],
    )


@full
def test_a_change_to_nodes_or_to_another_namespace(story, start):
    story.kubectl("label", "nodes", "node-1", "disk=ssd")
    story.given(o.deployment(1, cpu=3, nodeSelector={"disk": "ssd"}))
    auditor = start()
    story.kubectl("label", "nodes", "node-1", "disk-")
    story.until(lambda: open_findings(story, auditor, **LOST))
    story.api.create(o.pod("hog", cpu=3, nodeName="node-2"), "default")
    try:
        story.kubectl("label", "nodes", "node-2", "disk=ssd")
        witnessed(story, auditor)
        assert open_findings(story, auditor, **LOST)
    finally:
        story.api.delete("Pod", "hog", "default")
    story.until(lambda: not open_findings(story, auditor, **LOST))


@full
def test_a_stall_opens_when_its_time_has_come(story, start):
    auditor = start()
    story.create(o.deployment(1, image="sandbox/missing", deadline=4))
    story.until(lambda: open_findings(story, auditor, check="progress-stalled"))
    story.kubectl("set", "image", "deploy/web", "app=nginx")
    story.until(lambda: not open_findings(story, auditor))


@full
def test_what_cannot_be_read_clears_nothing(story, start):
    with_account(story)
    story.delete("ServiceAccount", "web")
    relay = Relay(story.sandbox.plane.port)
    auditor = start(api_port=relay.port)
    story.until(lambda: open_findings(story, auditor, **LOST))
    relay.close()
    story.until(lambda: not auditor.metric("shortfall_watch_current", resource="serviceaccounts"))
    assert open_findings(story, auditor, **LOST) == 1


@full
def test_cleanup_removes_the_reports(story, start):
    story.create(o.budget(maxUnavailable=0))
    with serving(story.api):
        auditor = start()
        story.until(lambda: report_in(story))
        auditor.stop()
        result = story.shortfall("cleanup", kubeconfig=story.sandbox.plane.environment["KUBECONFIG"])
        assert ("Deleted 1 report." in result.stdout, report_in(story)) == (True, None), result.stderr

"""A report holds every finding, or counts those that it cannot hold, however long the messages and names are."""

import pytest

from tests.e2e.background import report_in, serving
from tools.sandbox import objects as o
from tools.sandbox.records import record
from webhook.auditor.reports import OMITTED, Reports
from webhook.checks.base.finding import Finding
from webhook.forecast.causes import Cause
from webhook.kube.access.options import ConnectionOptions
from webhook.kube.client import connect
from webhook.kube.watch import Timing
from webhook.pipeline.report import Result, Subject
from webhook.telemetry.metrics import Metrics


@pytest.mark.full
@pytest.mark.parametrize(
    ("count", "fact", "name", "whole"),
    [
        (400, "x" * 4500, "web", True),
        (500, "<予>" * 9000, "web", True),
        (700, "x" * 4500, "web", False),
        (400, "x", "y" * 5000, False),
    ],
    ids=["long messages", "escaped messages", "too many", "long names"],
)
async def test_the_api_server_stores_it(bare, count, fact, name, whole):
    finding = Finding(check="pods-rejected", outcome="no pod", cause=Cause(fact, "mend the template"))
    subjects = (Subject(record(o.budget(f"{name}-{n}", maxUnavailable=0), bare.name)) for n in range(count))
    results = [Result(subject, finding, "warn") for subject in subjects]
    with serving(bare.api):
        async with connect(ConnectionOptions(str(bare.sandbox.plane.kubeconfig))) as api:
            reports = Reports(api, "PolicyReport", Metrics(), Timing(), lambda _: None)
            reports.watch.fault = ""
            await reports.publish(bare.name, results, ())
        report = report_in(bare)
    omitted = int(report["metadata"].get("annotations", {}).get(OMITTED, 0))
    assert (len(report["results"]) + omitted, report["summary"]["fail"]) == (count, count)
    assert (omitted == 0, reports.omitted) == (whole, omitted)
    assert all(
        result["message"].endswith("; mend the template [pods-rejected]") for result in report["results"]
    )

import json

from webhook.auditor.reports import Reports
from webhook.kube.watch import Timing
from webhook.telemetry.metrics import Metrics


def test_each_stored_report_is_looked_at_again_after_its_watch_was_broken():
    due = []
    reports = Reports(None, "PolicyReport", Metrics(), Timing(), due.append)
    reports.put(json.dumps({"metadata": {"namespace": "shop"}, "results": [{"policy": "a"}]}).encode())
    reports.set_fault("no answer")
    due.clear()
    reports.set_fault("")
    assert "shop" in due
    due.clear()
    reports.set_fault("")
    assert "shop" not in due

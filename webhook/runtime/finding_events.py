"""Findings as Events, for the writes that nobody typed."""

from webhook.checks.base.finding import Finding
from webhook.kube.events import Event, reference_to
from webhook.model.wire import Record


def event_for(finding: Finding, record: Record) -> Event:
    return Event(
        subject=reference_to(record), reason=finding.check.title().replace("-", ""), note=finding.message
    )

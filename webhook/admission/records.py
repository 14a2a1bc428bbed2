"""Findings as Events, for the writes that nobody typed."""

from webhook.checks.finding import Finding
from webhook.kube.events import Event, subject_of
from webhook.model.wire import Record


def event_for(finding: Finding, record: Record) -> Event:
    return Event(
        subject=subject_of(record), reason=finding.check.title().replace("-", ""), note=finding.message
    )

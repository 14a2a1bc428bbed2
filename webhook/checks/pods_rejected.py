"""Admission lets in no new pod at all."""

from collections.abc import Iterator

from webhook.checks.context import Context
from webhook.checks.counts import ceiling_findings
from webhook.checks.finding import Finding
from webhook.forecast.causes import Stage

ID = "pods-rejected"


def run(context: Context) -> Iterator[Finding]:
    return ceiling_findings(context, ID, Stage.REJECTED, "created")

"""A ResourceQuota stops some of the pods, or a StatefulSet's claims."""

from collections.abc import Iterator

from webhook.checks.context import Context
from webhook.checks.counts import ceiling_findings
from webhook.checks.finding import Finding
from webhook.forecast.causes import Stage

ID = "quota-exceeded"


def run(context: Context) -> Iterator[Finding]:
    return ceiling_findings(context, ID, Stage.QUOTA, "created")

"""A ResourceQuota stops some of the pods, or a StatefulSet's claims."""

from collections.abc import Iterator

from webhook.checks.context import Context
from webhook.checks.counts import ceiling_findings
from webhook.checks.finding import About, Finding
from webhook.forecast.causes import Stage

ID = "quota-exceeded"
ABOUT = About(
    "A ResourceQuota stops some of the pods",
    "The quota stops pods, a StatefulSet's claims, or a Deployment's first ReplicaSet. Pods that other "
    "workloads have already asked for are counted first.",
    "Raise the quota to the value that it gives for each key.",
)


def run(context: Context) -> Iterator[Finding]:
    return ceiling_findings(context, ID, Stage.QUOTA, "created")

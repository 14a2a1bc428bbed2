"""Admission lets in no new pod at all."""

from collections.abc import Iterator

from webhook.checks.context import Context
from webhook.checks.counts import ceiling_findings
from webhook.checks.finding import About, Finding
from webhook.forecast.causes import Stage

ID = "pods-rejected"
ABOUT = About(
    "No new pod can be created",
    "A quota requires a request or limit that the pod lacks, a LimitRange refuses it, or its ServiceAccount, "
    "PriorityClass or RuntimeClass is missing. A refusal by Pod Security or another admission policy is "
    "passed on once the ReplicaSet reports it.",
    "Set the value or create the object that it names.",
)


def run(context: Context) -> Iterator[Finding]:
    return ceiling_findings(context, ID, Stage.REJECTED, "created")

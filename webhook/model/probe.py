"""What the API server said to a dry run of one pod."""

from typing import ClassVar

from webhook.model.pod import Pod
from webhook.model.template import Template
from webhook.model.wire import Record


class Probe(Record, frozen=True, kw_only=True):
    """Only the command line makes these. With neither a pod nor a refusal, it passed all but a full quota."""

    kind: ClassVar[str] = "Probe"
    # As admission left it.
    pod: Pod | None = None
    refusal: str = ""


def probe_name(template: Template) -> str:
    """Returns the name of a template's probe, which a Deployment shares with its ReplicaSet."""
    return template.digest.hex()

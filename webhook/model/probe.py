"""What the API server said to a dry run of one pod, or of one eviction. Only the command line makes these."""

from typing import ClassVar

from webhook.model.pod import Pod
from webhook.model.pod_security import Violation
from webhook.model.template import Template
from webhook.model.wire import Record


class Probe(Record, frozen=True, kw_only=True):
    """With neither a pod nor a refusal, it passed admission and was stopped by a full quota or a name in use."""

    kind: ClassVar[str] = "Probe"
    # As admission left it, and what Pod Security has against it then.
    pod: Pod | None = None
    violations: tuple[Violation, ...] = ()
    refusal: str = ""
    # It was sent as the pod's controller, or nothing in sight could tell the user from that.
    for_controller: bool = False


class EvictionProbe(Record, frozen=True, kw_only=True):
    """It has its pod's name."""

    kind: ClassVar[str] = "EvictionProbe"
    # The HTTP status and message with which a webhook or policy refused it. A budget's refusal is not one.
    code: int = 0
    refusal: str = ""


def probe_name(template: Template) -> str:
    """Returns the name of a template's probe, which a Deployment shares with its ReplicaSet."""
    return template.digest.hex()

"""What a scenario follows for each pod that is evicted or is already waiting."""

from typing import NamedTuple

from webhook.forecast.drain.replacement import Replacement
from webhook.model.pod import Pod


class Move(NamedTuple):
    """One replica's way to a node."""

    replacement: Replacement
    # Of the pod that is, or will be, on its way. Each replacement adds a space, which no real name can have.
    name: str
    # The pod that it had at the start, if that had a node; and the one that it has now, if any.
    origin: Pod | None = None
    pod: Pod | None = None

    @property
    def key(self) -> tuple[str, str]:
        return self.replacement.pod.namespace, self.name.rstrip()

    @property
    def evictions(self) -> int:
        """Returns how often its pod has been evicted."""
        return len(self.name) - len(self.name.rstrip()) - (self.origin is None)

    @property
    def would_be_missed(self) -> bool:
        return bool(self.origin and self.origin.ready and self.replacement.wanted)

    @property
    def lost(self) -> int:
        """Returns 1 if the workload has lost a ready pod by it, and -1 if it has gained one."""
        return bool(self.origin and self.origin.ready) - bool(self.pod and self.pod.ready)

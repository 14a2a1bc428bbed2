"""What a scenario follows for each pod that is evicted or is already waiting."""

from typing import NamedTuple, Self

from webhook.forecast.workloads.replacement import Replacement
from webhook.model.pod import GENERATION, Pod


class Move(NamedTuple):
    """One replica's way to a node."""

    replacement: Replacement
    name: str
    # The pod that it had at the start, if that had a node; and the one that it has now, if any.
    origin: Pod | None = None
    pod: Pod | None = None
    # How many pods have gone under this name before the one that is, or will be, on its way.
    generation: int = 0

    @classmethod
    def of(cls, replacement: Replacement, pod: Pod, *, placed: bool = True) -> Self:
        """Returns the move of a pod that exists."""
        generation = pod.name.removeprefix(pod.own_name).removeprefix(GENERATION)
        return cls(replacement, pod.own_name, pod if placed else None, pod, int(generation or 0))

    @property
    def key(self) -> tuple[str, str]:
        return self.replacement.pod.namespace, self.name

    @property
    def evictions(self) -> int:
        """Returns how often its pod has been evicted."""
        return self.generation - (self.origin is None)

    def name_in_index(self, *, of_predecessor: bool = False) -> str:
        generation = self.generation - of_predecessor
        return f"{self.name}{GENERATION}{generation}" if generation else self.name

    @property
    def would_be_missed(self) -> bool:
        return bool(self.origin and self.origin.ready and self.replacement.wanted)

    @property
    def lost(self) -> int:
        """Returns 1 if the workload has lost a ready pod by it, and -1 if it has gained one."""
        return bool(self.origin and self.origin.ready) - bool(self.pod and self.pod.ready)

"""The marks on a stalled workload."""

from contextlib import suppress
from datetime import UTC, datetime

import msgspec

from webhook.model.wire import Condition, Meta

ANNOTATIONS = SINCE, REASON, MESSAGE = [
    f"shortfall/stalled-{part}" for part in ("since", "reason", "message")
]
# Never Stalled or Reconciling, which Flux and Helm read as a failed release.
CONDITION = "ProgressStalled"


class Stall(msgspec.Struct, frozen=True):
    # The last progress, in whole seconds.
    since: int
    reason: str
    message: str


class Marks(msgspec.Struct, frozen=True):
    # A Deployment's annotations alone prove nothing, since `rollout undo` brings back old ones.
    stall: Stall | None = None
    marked_at: datetime | None = None
    annotations: dict[str, str] = {}
    # None for a kind that gets no condition. A StatefulSet's controller would remove it.
    has_condition: bool | None = False

    def show(self, stall: Stall | None) -> bool:
        expected = annotations_for(stall) if stall else {}
        shown = (self.stall, self.annotations) == (stall, expected)
        return shown and self.has_condition in (None, stall is not None)

    @property
    def dates(self) -> "Marks":
        """Returns them without their text, which the index has no use for."""
        return Marks(Stall(self.stall.since, "", ""), self.marked_at) if self.stall else UNMARKED


UNMARKED = Marks()


def read_marks(meta: Meta, found: Condition) -> Marks:
    annotations = {key: meta.annotations[key] for key in ANNOTATIONS if key in meta.annotations}
    stall = None
    if found.status == "True" and found.last_update_time:
        # As in Kubernetes' own Progressing condition, lastUpdateTime is the time of the last progress.
        stall = Stall(int(found.last_update_time.timestamp()), found.reason, found.message)
    return Marks(stall, found.last_transition_time, annotations, has_condition=bool(found.type))


def read_annotations(meta: Meta, deadline: int) -> Marks:
    """Returns the marks of a kind that has only the annotations."""
    annotations = {key: meta.annotations[key] for key in ANNOTATIONS if key in meta.annotations}
    # Anyone who may edit the workload can have put any text there.
    with suppress(KeyError, ValueError, OverflowError):
        since = int(datetime.fromisoformat(annotations[SINCE]).timestamp())
        stall = Stall(since, annotations[REASON], annotations[MESSAGE])
        return Marks(stall, datetime.fromtimestamp(since + deadline, UTC), annotations, has_condition=None)
    return Marks(annotations=annotations, has_condition=None)


def annotations_for(stall: Stall) -> dict[str, str]:
    return {SINCE: timestamp(stall.since), REASON: stall.reason, MESSAGE: stall.message}


def timestamp(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")

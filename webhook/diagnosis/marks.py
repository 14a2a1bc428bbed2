"""The patch that writes the marks on a stalled workload."""

from webhook.model.marks import ANNOTATIONS, CONDITION, Marks, Stall, annotations_for, timestamp


def status_patch(version: str, marks: Marks, stall: Stall | None, now: float) -> dict[str, object]:
    """Returns a strategic merge patch for /status, which sets annotations without moving the generation.

    The version makes it fail rather than overwrite anything that we have not seen.
    """
    condition = {"type": CONDITION, "$patch": "delete"}
    if stall:
        condition = {
            "type": CONDITION,
            "status": "True",
            "reason": stall.reason,
            "message": stall.message,
            "lastUpdateTime": timestamp(stall.since),
            "lastTransitionTime": timestamp(
                marks.marked_at.timestamp() if marks.stall and marks.marked_at else now
            ),
        }
    annotations = annotations_for(stall) if stall else dict.fromkeys(ANNOTATIONS)
    patch: dict[str, object] = {"metadata": {"resourceVersion": version, "annotations": annotations}}
    return patch if marks.has_condition is None else patch | {"status": {"conditions": [condition]}}

"""Work counted in lines and calls of Python, which no other load on the machine changes."""

import gc
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any


def steps_taken(action: Callable[[], object], within: str = "") -> int:
    """Returns the steps that the action takes in the files whose path starts with `within`."""
    steps = 0

    def count(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal steps
        steps += 1
        return count

    def enter(frame: FrameType, event: str, argument: object) -> Any:
        return count(frame, event, argument) if frame.f_code.co_filename.startswith(within) else None

    # Records are shared through weak references, so what has been collected decides what is decoded anew.
    gc.collect()
    gc.disable()
    sys.settrace(enter)
    try:
        action()
    finally:
        sys.settrace(None)
        gc.enable()
    return steps

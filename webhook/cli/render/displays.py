"""The spinners and live tables on the screen, which give way while another program prompts."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.live import Live

# Kept apart from `terminal`, so that the daemons need not load rich.
running: "list[Live]" = []


@contextmanager
def displays_paused() -> Iterator[None]:
    """Stops each display, and afterwards starts it again below whatever was written meanwhile."""
    paused = running.copy()
    for display in reversed(paused):
        display.stop()
    # After a failure they stay off, since their owner may have ended.
    yield
    for display in paused:
        display.start()

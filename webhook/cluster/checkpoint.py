"""Where long work lets its caller pause it or end it. The engine itself has no clock and no event loop."""

from collections.abc import Callable
from contextvars import ContextVar

# Set by a caller that must not be held up. It may raise, or return only after the index has changed.
on_checkpoint: ContextVar[Callable[[], None] | None] = ContextVar("on_checkpoint", default=None)


def checkpoint() -> None:
    """Calls the caller's hook. Every loop whose length users' objects decide passes one on each turn."""
    if hook := on_checkpoint.get():
        hook()

"""A word on progress. Without a terminal it does not load rich."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def spinner() -> Iterator[Callable[[str], None]]:
    """Shows the latest word on a command's progress, on standard error, if that is a terminal."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from webhook.cli.render.terminal import console

    with console(stderr=True).status("Reading the cluster") as status:
        yield status.update

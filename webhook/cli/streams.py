"""Standard streams that are closed, full or broken. Python would print a traceback, and exit as for findings."""

import io
import os
import sys
from collections.abc import Callable
from typing import IO, Any

from webhook.cli.errors import OutputError, ReaderGone


class _Guarded:
    """A stream whose failures go to a handler, before click or rich can turn them into exit status 1."""

    def __init__(self, stream: IO[Any], on_failure: Callable[[OSError], None]) -> None:
        self._stream, self._on_failure = stream, on_failure

    def __getattr__(self, name: str) -> Any:
        value = getattr(self._stream, name)
        return _Guarded(value, self._on_failure) if name == "buffer" else value

    def write(self, data: str | bytes) -> int:
        try:
            self._stream.write(data)
        except OSError as error:
            self._on_failure(error)
        return len(data)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self._on_failure(error)


def guard_streams() -> None:
    """Makes a failed write to standard output end the command. One to standard error is only lost."""
    if isinstance(sys.stdout, _Guarded):
        return
    for number, (name, mode) in enumerate((("stdin", "r"), ("stdout", "w"), ("stderr", "w"))):
        if getattr(sys, name) is None:
            # Left free, its number would go to a socket. Opened the wrong way, it fails as a closed one does.
            os.dup2(os.open(os.devnull, os.O_WRONLY if mode == "r" else os.O_RDONLY), number)
            os.set_inheritable(number, True)
            setattr(sys, name, os.fdopen(number, mode, closefd=False))
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A file's name need not be valid in the terminal's encoding.
        sys.stdout.reconfigure(errors="backslashreplace")
    sys.stdout = _Guarded(sys.stdout, _end_command)
    sys.stderr = _Guarded(sys.stderr, lambda _: None)


def _end_command(error: OSError) -> None:
    # What is left in the buffer would fail again as Python exits.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    failure = ReaderGone if isinstance(error, BrokenPipeError) else OutputError
    raise failure(f"cannot write to standard output: {error.strerror}") from error

"""Errors that end a command, each with its exit status."""

from collections.abc import Sequence
from typing import IO, Any

import click

from webhook.forecast.wording import printable

_KEPT = 500
_MOST_SHOWN = 1000


class Failure(click.ClickException):
    """Its text may quote a file or a cluster, so it is made safe for a terminal."""

    def __init__(self, message: str) -> None:
        # The middle goes, since the cause comes last, after a path of any length.
        if len(message) > 2 * _KEPT:
            message = f"{message[: _KEPT - 3]}...{message[-_KEPT:]}"
        super().__init__(printable(message))


class InputError(Failure):
    exit_code = 2


class InputErrors(click.ClickException):
    """Several, each on a line of its own."""

    exit_code = InputError.exit_code

    def __init__(self, errors: Sequence[Exception]) -> None:
        lines = [Failure(str(error)).message for error in errors[:_MOST_SHOWN]]
        lines += [f"and {more} more"] if (more := len(errors[_MOST_SHOWN:])) else []
        super().__init__("\nError: ".join(lines))


class ClusterError(Failure):
    exit_code = 3


class OutputError(Failure):
    exit_code = 4


class ReaderGone(OutputError):
    """The reader has had enough, as `head` does. That is no news to the user."""

    def show(self, file: IO[Any] | None = None) -> None:
        pass

"""Errors that end a command, each with its exit status."""

import click

from webhook.forecast.wording import printable

_KEPT = 500


class Failure(click.ClickException):
    """Its text may quote a file or a cluster, so it is made safe for a terminal."""

    def __init__(self, message: str) -> None:
        # The middle goes, since the cause comes last, after a path of any length.
        if len(message) > 2 * _KEPT:
            message = f"{message[: _KEPT - 3]}...{message[-_KEPT:]}"
        super().__init__(printable(message))


class InputError(Failure):
    exit_code = 2


class ClusterError(Failure):
    exit_code = 3


class OutputError(Failure):
    exit_code = 4

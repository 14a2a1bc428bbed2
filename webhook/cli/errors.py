"""Errors that end a command, each with its exit status."""

import click

from webhook.forecast.causes import shorten


class Failure(click.ClickException):
    """Its text may quote a file or a cluster, so it is made safe for a terminal."""

    def __init__(self, message: str) -> None:
        super().__init__(shorten(message, 1000))


class InputError(Failure):
    exit_code = 2


class ClusterError(Failure):
    exit_code = 3

"""The type of every option that names a file or a folder."""

import os
from typing import Any

import click

from webhook.cli.errors import InputError


class PathName(click.Path):
    """Refuses in one line, which click would put below the usage, and also refuses a path that cannot exist."""

    def convert(
        self, value: str | os.PathLike[str], param: click.Parameter | None, ctx: click.Context | None
    ) -> Any:
        try:
            if value != "-":
                os.stat(value)  # noqa: PTH116 - the text as it was given
        except FileNotFoundError:
            pass
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", "a path cannot hold a NUL")
            raise InputError(f"cannot use {value}: {cause}") from error
        try:
            return super().convert(value, param, ctx)
        except click.BadParameter as error:
            raise InputError(error.format_message()) from error

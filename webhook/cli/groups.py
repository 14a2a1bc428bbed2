"""A group of commands that is parsed as kubectl's are."""

import click

from webhook.cli.options import CONNECTION_FLAGS

_GLOBAL_FLAGS = ("-n", "--namespace", "--snapshot", *CONNECTION_FLAGS)


class KubectlGroup(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Parses as kubectl does, which takes global flags before the command and gives --dry-run a value."""
        args = ["--dry-run" if arg in ("--dry-run=client", "--dry-run=server") else arg for arg in args]
        start = 0
        while start < len(args) and args[start].startswith(_GLOBAL_FLAGS):
            start += 2 if args[start] in _GLOBAL_FLAGS else 1
        return super().parse_args(ctx, args[start : start + 1] + args[:start] + args[start + 1 :])

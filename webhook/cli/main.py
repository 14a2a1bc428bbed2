"""The `shortfall` command."""

import sys
from typing import Any

import click

from webhook.cli.annotate import annotate
from webhook.cli.audit import audit
from webhook.cli.certs import certs
from webhook.cli.check import check
from webhook.cli.checks import checks
from webhook.cli.cleanup import cleanup
from webhook.cli.completion import completion
from webhook.cli.doctor import doctor
from webhook.cli.errors import OutputError
from webhook.cli.options import CONNECTION_FLAGS, examples
from webhook.cli.scale import scale
from webhook.cli.serve import serve
from webhook.cli.streams import guard_streams
from webhook.cli.why import why

_GLOBAL_FLAGS = ("-n", "--namespace", *CONNECTION_FLAGS)


class _Commands(click.Group):
    def main(self, *args: Any, **settings: Any) -> Any:
        guard_streams()
        try:
            return super().main(*args, **settings)
        except OutputError as error:  # click answers a shell's completion outside its own handling of errors.
            error.show()
            sys.exit(error.exit_code)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """kubectl takes its global flags before the command too, and spells a dry run with a value."""
        args = ["--dry-run" if arg in ("--dry-run=client", "--dry-run=server") else arg for arg in args]
        start = 0
        while start < len(args) and args[start].startswith(_GLOBAL_FLAGS):
            start += 2 if args[start] in _GLOBAL_FLAGS else 1
        return super().parse_args(ctx, args[start : start + 1] + args[:start] + args[start + 1 :])


@click.group(
    cls=_Commands,
    commands=[scale, why, audit, check, checks, serve, annotate, doctor, certs, cleanup, completion],
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog=examples(
        "shortfall scale deploy/web --replicas 12 --wait",
        "shortfall why deploy/web",
        "shortfall audit -A",
        "helm template web ./chart | shortfall check --offline -f -",
    ),
)
@click.version_option(package_name="kubectl-shortfall")
def main() -> None:
    """Say what a scale, rollout or disruption budget will really do."""


def as_plugin() -> None:
    main(prog_name="kubectl shortfall")

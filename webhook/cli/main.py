"""The `shortfall` command."""

import sys
from typing import Any

import click
from click.shell_completion import ShellComplete

from webhook.cli.commands.annotate import annotate
from webhook.cli.commands.audit import audit
from webhook.cli.commands.certs import certs
from webhook.cli.commands.check import check
from webhook.cli.commands.checks import checks
from webhook.cli.commands.cleanup import cleanup
from webhook.cli.commands.completion import COMPLETION_VARIABLE, completion
from webhook.cli.commands.doctor import doctor
from webhook.cli.commands.scale import scale
from webhook.cli.commands.serve import serve
from webhook.cli.commands.why import why
from webhook.cli.errors import OutputError
from webhook.cli.options import CONNECTION_FLAGS, examples
from webhook.cli.streams import guard_streams

_GLOBAL_FLAGS = ("-n", "--namespace", *CONNECTION_FLAGS)


# What kubectl reads on the last line.
_FILES, _NO_FILES = ":0", ":4"


class _Commands(click.Group):
    def main(self, *args: Any, **settings: Any) -> Any:
        guard_streams()
        try:
            return super().main(*args, **settings)
        except OutputError as error:  # click answers a shell's completion outside its own handling of errors.
            error.show()
            sys.exit(error.exit_code)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Parses as kubectl does, which takes global flags before the command and gives --dry-run a value."""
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


def complete_for_kubectl() -> None:

    guard_streams()
    *earlier, typed = sys.argv[1:] or [""]
    items = ShellComplete(main, {}, "kubectl shortfall", COMPLETION_VARIABLE).get_completions(earlier, typed)
    plain = [item.value for item in items if item.type == "plain"]
    try:
        click.echo("\n".join((*plain, _NO_FILES if len(plain) == len(items) else _FILES)))
    except OutputError as error:
        error.show()
        sys.exit(error.exit_code)

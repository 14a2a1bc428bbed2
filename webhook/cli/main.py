"""The `shortfall` command."""

import gc
import signal
import sys
from importlib import import_module
from types import ModuleType
from typing import Any, cast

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
from webhook.cli.commands.drain import drain
from webhook.cli.commands.headroom import headroom
from webhook.cli.commands.report import report
from webhook.cli.commands.scale import scale
from webhook.cli.commands.serve import serve
from webhook.cli.commands.size import size
from webhook.cli.commands.snapshot import snapshot
from webhook.cli.commands.whatif import whatif
from webhook.cli.commands.why import why
from webhook.cli.errors import OutputError
from webhook.cli.groups import KubectlGroup
from webhook.cli.options import examples
from webhook.cli.streams import guard_streams

# What kubectl reads on the last line.
_FILES, _NO_FILES = ":0", ":4"


class _Commands(KubectlGroup):
    def main(self, *args: Any, **settings: Any) -> Any:
        guard_streams()
        try:
            return super().main(*args, **settings)
        except OutputError as error:  # click answers a shell's completion outside its own handling of errors.
            error.show()
            sys.exit(error.exit_code)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            # click would exit with 1, which means findings.
            click.echo("\nInterrupted.", err=True)
            sys.exit(128 + signal.SIGINT)


@click.group(
    cls=_Commands,
    commands=[
        report,
        whatif,
        drain,
        headroom,
        size,
        scale,
        why,
        audit,
        check,
        snapshot,
        checks,
        serve,
        annotate,
        doctor,
        certs,
        cleanup,
        completion,
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog=examples(
        "shortfall report",
        "shortfall whatif drain node-1",
        "shortfall drain node-1",
        "shortfall scale deploy/web --replicas 12 --wait",
        "shortfall why deploy/web",
        "shortfall audit -A",
        "helm template web ./chart | shortfall check --offline -f -",
    ),
)
@click.version_option(package_name="kubectl-shortfall")
@click.pass_context
def main(context: click.Context) -> None:
    """Say what a drain, scale, rollout or disruption budget will really do."""
    if context.invoked_subcommand not in (serve.name, annotate.name):
        # A command keeps nearly all that it makes, so frequent collections would walk it again and again in vain.
        gc.set_threshold(100_000)
    elif "rich" not in sys.modules:
        # structlog would load it for a console that the daemons lack, at a cost of 4 MiB.
        sys.modules["rich"] = cast(ModuleType, None)
        import_module("structlog")
        del sys.modules["rich"]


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

"""shortfall completion, and the program that kubectl asks to complete a plugin's arguments."""

import sys

import click
from click.shell_completion import ShellComplete, get_completion_class

from webhook.cli.errors import OutputError
from webhook.cli.options import examples
from webhook.cli.streams import guard_streams

_VARIABLE = "_SHORTFALL_COMPLETE"
# What kubectl reads on the last line.
_FILES, _NO_FILES = ":0", ":4"


@click.command(epilog=examples('eval "$(shortfall completion bash)"', "shortfall completion fish | source"))
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print a script that completes commands, flags and names."""
    completer = get_completion_class(shell)
    assert completer
    click.echo(completer(context.find_root().command, {}, "shortfall", _VARIABLE).source())


def for_kubectl() -> None:
    from webhook.cli.main import main

    guard_streams()
    *earlier, typed = sys.argv[1:] or [""]
    items = ShellComplete(main, {}, "kubectl shortfall", _VARIABLE).get_completions(earlier, typed)
    plain = [item.value for item in items if item.type == "plain"]
    try:
        click.echo("\n".join((*plain, _NO_FILES if len(plain) == len(items) else _FILES)))
    except OutputError as error:
        error.show()
        sys.exit(error.exit_code)

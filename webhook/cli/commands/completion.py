"""shortfall completion"""

import click
from click.shell_completion import get_completion_class

from webhook.cli.options import examples

COMPLETION_VARIABLE = "_SHORTFALL_COMPLETE"


@click.command(epilog=examples('eval "$(shortfall completion bash)"', "shortfall completion fish | source"))
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print a script that completes commands, flags and names."""
    completer = get_completion_class(shell)
    assert completer
    click.echo(completer(context.find_root().command, {}, "shortfall", COMPLETION_VARIABLE).source())

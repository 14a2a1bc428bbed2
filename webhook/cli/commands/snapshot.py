"""shortfall snapshot"""

import sys
from pathlib import Path

import click

from webhook.cli.errors import InputError
from webhook.cli.options import examples, namespace_option, source_options
from webhook.cli.paths import PathName
from webhook.kube.access.options import ConnectionOptions


@click.command(
    epilog=examples(
        "shortfall snapshot prod.json.gz", "shortfall whatif drain node-1 --snapshot prod.json.gz"
    )
)
@click.argument("file", type=PathName(dir_okay=False, readable=False, allow_dash=True), metavar="FILE")
@namespace_option("The default for questions about the file. It always holds every namespace.")
@source_options
def snapshot(file: str, namespace: str | None, connection: ConnectionOptions) -> None:
    """Save what Shortfall reads of a cluster, to ask about it with --snapshot.

    The file holds names, labels and sizes, and no environment, command, argument or Secret.
    """
    from webhook.cli.connection import with_source
    from webhook.cli.files import replace_file
    from webhook.forecast.wording import counted, listed, printable
    from webhook.kube.resources import RESOURCES
    from webhook.snapshot.saved.format import BadSnapshot, packed
    from webhook.snapshot.saved.taking import take

    path = Path(file)
    if file == "-" and sys.stdout.isatty():
        raise click.UsageError("a snapshot is compressed, so send it to a file or a pipe")
    if file != "-" and not (path.is_file() if path.exists() else path.resolve().parent.is_dir()):
        raise InputError(f"cannot write {file}: it has to be a plain file in a folder that exists")
    saved = with_source(take, namespace, connection)
    try:
        data = packed(saved)
        click.echo(data, nl=False) if file == "-" else replace_file(path, data, mode=0o600)
    except (OSError, BadSnapshot) as error:
        raise InputError(f"cannot write {file}: {getattr(error, 'strerror', error)}") from error
    counts = [counted(len(saved.objects.get(f"{noun}s", ())), noun) for noun in ("node", "pod")]
    lines = [f"Saved {listed(counts)} to {'standard output' if file == '-' else file}."]
    absent = [resource.plural for resource in RESOURCES.values() if resource.plural not in saved.objects]
    if absent := absent + ["events"] * (saved.warnings is None):
        lines.append(f"These were absent or could not be read, and answers will say so: {', '.join(absent)}.")
    click.echo(printable(" ".join(lines)), err=file == "-")

"""shortfall certs"""

from datetime import timedelta
from pathlib import Path

import click

from webhook.cli.errors import InputError
from webhook.cli.paths import PathName


@click.command(epilog="Example: shortfall certs --out certs --host shortfall.shortfall.svc")
@click.option(
    "--out",
    type=PathName(file_okay=False, path_type=Path),
    default="certs",
    show_default=True,
    help="The directory to write to.",
)
@click.option(
    "--host",
    "hosts",
    multiple=True,
    default=["shortfall.shortfall.svc"],
    show_default=True,
    help="A name or address by which the API server calls the webhook. Repeat for more.",
)
@click.option(
    "--days", type=click.IntRange(1, 36500), default=365, show_default=True, help="How long both stay valid."
)
def certs(out: Path, hosts: tuple[str, ...], days: int) -> None:
    """Write a CA and a serving certificate."""
    from webhook.runtime.tls.authority import issue, new_authority
    from webhook.runtime.tls.files import write_directory

    authority = new_authority(timedelta(days))
    try:
        write_directory(out, authority, issue(authority, hosts, timedelta(days)))
    except (FileExistsError, ValueError) as error:
        raise InputError(str(error)) from error
    except OSError as error:
        raise InputError(f"cannot write to {out}: {error.strerror}") from error
    click.echo(f"Wrote ca.crt, ca.key, tls.crt and tls.key to {out}")

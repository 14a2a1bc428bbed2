"""The `shortfall` command."""

import click

from webhook.cli.annotate import annotate
from webhook.cli.certs import certs
from webhook.cli.cleanup import cleanup
from webhook.cli.doctor import doctor
from webhook.cli.serve import serve


@click.group(
    commands=[serve, annotate, doctor, certs, cleanup],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="kubectl-shortfall")
def main() -> None:
    """Say what a scale, rollout or disruption budget will really do."""

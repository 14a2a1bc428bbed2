"""shortfall doctor"""

import sys

import click

from webhook.cli.options import cluster_options, namespace_option
from webhook.kube.access.options import ConnectionOptions


@click.command(epilog="Example: shortfall doctor -n shop")
@namespace_option("Where to try a write, which is not stored. Default: the context's.")
@click.option(
    "--name",
    default="shortfall",
    show_default=True,
    help="The webhook configuration, named as the Helm release.",
)
@cluster_options
def doctor(namespace: str | None, name: str, connection: ConnectionOptions) -> None:
    """Prove with a dry run that the API server reaches the webhook, or say why not."""
    from webhook.cli.connection import with_cluster
    from webhook.cli.examination import examine
    from webhook.forecast.wording import printable, shorten

    results, learned = with_cluster(lambda api: examine(api, name, namespace or api.namespace), connection)
    for fine, text in results:
        click.echo(f"{'ok  ' if fine else 'FAIL'}  {shorten(text, 1000)}")
    if learned:
        click.echo("\nToday's nodes give these lines for the policy:\n")
        click.echo("\n".join(map(printable, learned)))
    sys.exit(0 if all(fine for fine, _ in results) else 1)

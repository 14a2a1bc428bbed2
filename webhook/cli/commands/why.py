"""shortfall why"""

import sys
from typing import TYPE_CHECKING

import click

from webhook.cli.options import cluster_options, examples, namespace_option, probe_option
from webhook.cli.targets import ObjectName, target_argument
from webhook.kube.access.options import ConnectionOptions

if TYPE_CHECKING:
    from webhook.audit.probing import When


@click.command(
    epilog=examples(
        "shortfall why deploy/web", "shortfall why cronjob nightly -n shop", "shortfall why pdb/web -o json"
    )
)
@target_argument(every_kind=True)
@namespace_option()
@click.option(
    "-o",
    "--output",
    type=click.Choice(["tree", "json"]),
    default="tree",
    show_default=True,
    help="How to print the answer.",
)
@probe_option
@cluster_options
def why(
    target: ObjectName, namespace: str | None, output: str, probing: "When", connection: ConnectionOptions
) -> None:
    """Say why a workload is short, or a budget blocks, right now."""
    from webhook.cli.commands.why_answer import answer
    from webhook.cli.connection import with_cluster
    from webhook.cli.render.formats import as_json
    from webhook.cli.render.terminal import show, show_diagnosis, show_skipped

    tree, report = with_cluster(
        lambda api: answer(api, target.record, target.name, namespace or api.namespace, probing), connection
    )
    if output == "json":
        click.echo(as_json(report))
    else:
        show(tree)
        show_skipped(report.skipped)
        for result in report.results:
            show_diagnosis(result.finding)
    sys.exit(int(bool(report.results)))

"""shortfall why"""

import sys
from typing import TYPE_CHECKING

import click

from webhook.cli.options import (
    cluster_options,
    examples,
    namespace_option,
    output_option,
    policy_option,
    probe_option,
)
from webhook.cli.targets import ObjectName, target_argument
from webhook.kube.access.options import ConnectionOptions

if TYPE_CHECKING:
    from webhook.policy.schema import Policy
    from webhook.snapshot.probing import When


@click.command(
    epilog=examples(
        "shortfall why deploy/web", "shortfall why cronjob nightly -n shop", "shortfall why pdb/web -o json"
    )
)
@target_argument(every_kind=True)
@namespace_option()
@output_option("tree", "json")
@probe_option
@policy_option
@cluster_options
def why(
    target: ObjectName,
    namespace: str | None,
    output: str,
    probing: "When",
    policy: "Policy",
    connection: ConnectionOptions,
) -> None:
    """Say why a workload is short, or a budget blocks, right now."""
    from webhook.answers.why import why as answer
    from webhook.cli.connection import with_source
    from webhook.cli.render.formats import as_json
    from webhook.cli.render.terminal import show, show_diagnosis, show_skipped
    from webhook.cli.render.trees import drawn

    report = with_source(
        lambda source, own: answer(source, target.record, target.name, own, probing, policy),
        namespace,
        connection,
    )
    if output == "json":
        click.echo(as_json(report))
    else:
        show(*map(drawn, filter(None, [report.tree])))
        show_skipped(report.skipped)
        for result in report.results:
            show_diagnosis(result.finding)
    sys.exit(int(bool(report.results)))

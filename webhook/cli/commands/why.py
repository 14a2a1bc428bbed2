"""shortfall why"""

import sys
from typing import TYPE_CHECKING, cast

import click

from webhook.cli.options import (
    examples,
    namespace_option,
    output_option,
    policy_option,
    probe_option,
    source_options,
)
from webhook.cli.targets import ObjectName, target_argument
from webhook.kube.access.options import ConnectionOptions

if TYPE_CHECKING:
    from webhook.model.labelled import Labelled
    from webhook.pipeline.report import Report
    from webhook.policy.schema import Policy
    from webhook.snapshot.probing import When
    from webhook.snapshot.source import Source


@click.command(
    epilog=examples(
        "shortfall why deploy/web",
        "shortfall why cronjob nightly -n shop",
        "shortfall why pdb/web -o json",
        "shortfall why node/node-1",
        "shortfall why node",
    )
)
@target_argument(every_kind=True)
@namespace_option()
@output_option("tree", "json")
@probe_option
@policy_option
@source_options
def why(
    target: ObjectName,
    namespace: str | None,
    output: str,
    probing: "When",
    policy: "Policy",
    connection: ConnectionOptions,
) -> None:
    """Say why a workload is short, a budget blocks, or a node will not drain, right now."""
    from webhook.answers.why import why as answer
    from webhook.answers.why_drain import why_node, why_pod
    from webhook.cli.connection import with_source
    from webhook.cli.render.formats import as_json
    from webhook.cli.render.terminal import show, show_diagnosis, show_skipped, styled
    from webhook.cli.render.trees import drawn

    async def main(source: "Source", own: str) -> "Report":
        if target.kind == "node":
            return await why_node(source, target.name, own, probing, policy)
        if target.kind == "pod":
            return await why_pod(source, target.name, own, probing, policy)
        return await answer(source, cast("type[Labelled]", target.record), target.name, own, probing, policy)

    report = with_source(main, namespace, connection)
    if output == "json":
        click.echo(as_json(report))
    else:
        show(*map(drawn, filter(None, [report.tree])))
        show_skipped(report.skipped)
        for result in report.results:
            show_diagnosis(result.finding)
        for _, effect, cause in report.exposures:
            verdict = (
                "would hang on it" if effect == "hangs" else "would leave it with no ready pod for a time"
            )
            show(styled(f"A drain {verdict}: {cause.fact}; {cause.remedy}"))
        show(*map(styled, report.notes))
    sys.exit(int(bool(report.results)))

"""shortfall scale"""

import sys
from typing import TYPE_CHECKING

import click

from webhook.cli.options import (
    duration,
    examples,
    namespace_option,
    policy_option,
    probe_option,
    source_options,
)
from webhook.cli.targets import ObjectName, target_argument
from webhook.kube.access.options import ConnectionOptions

if TYPE_CHECKING:
    from webhook.pipeline.report import Report
    from webhook.policy.schema import Policy
    from webhook.snapshot.probing import When


@click.command(
    epilog=examples(
        "shortfall scale deploy/web --replicas 12 --dry-run",
        "shortfall scale sts db --replicas 5 --wait --timeout 10m",
    )
)
@target_argument()
@click.option(
    "--replicas", type=click.IntRange(0, 2**31 - 1), required=True, metavar="N", help="The new count."
)
@click.option("--dry-run", is_flag=True, help="Stop after the forecast.")
@click.option("--wait", is_flag=True, help="Follow each replica until all are available.")
@click.option(
    "--timeout", type=duration, default="5m", show_default=True, help="When --wait gives up; 0 for never."
)
@namespace_option()
@probe_option
@policy_option
@source_options
def scale(
    target: ObjectName,
    replicas: int,
    dry_run: bool,
    wait: bool,
    timeout: float,
    namespace: str | None,
    probing: "When",
    policy: "Policy",
    connection: ConnectionOptions,
) -> None:
    """Forecast a scale, make it, and follow each replica."""
    from webhook.answers.scale import scale as answer
    from webhook.cli.connection import with_cluster, with_source
    from webhook.cli.render.spinner import spinner
    from webhook.cli.render.terminal import show_scale
    from webhook.cli.scaling import follow, write_scale
    from webhook.kube.client import Api
    from webhook.model.workloads.scalable import Workload
    from webhook.snapshot.live import LiveSource
    from webhook.snapshot.source import Source

    async def stored(source: Source, own: str) -> Workload:
        workload = target.record.decode(await source.get(target.record, own, target.name))
        assert isinstance(workload, Workload)
        return workload

    async def forecast(source: Source, own: str) -> "Report":
        return await answer(source, await stored(source, own), replicas, policy, probing)

    async def main(api: Api) -> bool:
        source = LiveSource(api)
        workload = await stored(source, namespace or api.namespace)
        with spinner() as on_progress:
            report = await answer(LiveSource(api, on_progress), workload, replicas, policy, probing)
        show_scale(report)
        said = {result.finding.check for result in report.results}
        said |= await write_scale(api, workload, replicas, said)
        return await follow(source, workload, replicas, timeout, policy) if wait else not said

    if dry_run:
        show_scale(report := with_source(forecast, namespace, connection))
        sys.exit(int(bool(report.results)))
    if connection.snapshot:
        raise click.UsageError("a snapshot cannot be scaled; add --dry-run for the forecast")
    sys.exit(0 if with_cluster(main, connection) else 1)

"""shortfall scale"""

import sys
from typing import TYPE_CHECKING

import click

from webhook.cli.options import (
    cluster_options,
    duration,
    examples,
    namespace_option,
    policy_option,
    probe_option,
)
from webhook.cli.targets import ObjectName, target_argument
from webhook.kube.access.options import ConnectionOptions

if TYPE_CHECKING:
    from webhook.audit.probing import When
    from webhook.policy.schema import Policy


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
@cluster_options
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
    from webhook.cli.commands.scale_forecast import forecast, write_scale
    from webhook.cli.commands.scale_wait import follow
    from webhook.cli.connection import with_cluster
    from webhook.kube.client import Api
    from webhook.kube.resources import RESOURCES
    from webhook.model.workloads.scalable import Workload

    async def main(api: Api) -> bool:
        workload = target.record.decode(
            await api.call("GET", RESOURCES[target.record].path(namespace or api.namespace, target.name))
        )
        assert isinstance(workload, Workload)
        said = await forecast(api, workload, replicas, policy, probing)
        if dry_run:
            return not said
        said |= await write_scale(api, workload, replicas, said)
        return await follow(api, workload, replicas, timeout) if wait else not said

    sys.exit(0 if with_cluster(main, connection) else 1)

"""shortfall headroom"""

import time
from typing import TYPE_CHECKING

import click

from webhook.cli.errors import InputError
from webhook.cli.options import cluster_options, examples, namespace_option, page_output_option, policy_option
from webhook.cli.targets import ObjectName, target_argument
from webhook.kube.access.options import ConnectionOptions

if TYPE_CHECKING:
    from webhook.policy.schema import Policy


@click.command(epilog=examples("shortfall headroom deploy/web", "shortfall headroom -A -o json"))
@target_argument(required=False)
@namespace_option()
@click.option("-A", "--all-namespaces", is_flag=True, help="The whole cluster.")
@policy_option
@page_output_option
@cluster_options
def headroom(
    target: ObjectName | None,
    namespace: str | None,
    all_namespaces: bool,
    policy: "Policy",
    output: str,
    connection: ConnectionOptions,
) -> None:
    """Say how many replicas each workload could run, and what stops it."""
    from webhook.audit.current import subjects_in
    from webhook.audit.headroom import headroom_of
    from webhook.audit.reading import SnapshotReader
    from webhook.audit.snapshot import Snapshot
    from webhook.cli.connection import with_cluster
    from webhook.cli.inputs import read_namespace
    from webhook.cli.render.headroom import as_json, page_of
    from webhook.cli.render.pages import show_page
    from webhook.cli.render.terminal import progress, reading
    from webhook.kube.client import Api
    from webhook.model.workloads.scalable import Workload

    if target and all_namespaces:
        raise click.UsageError("a workload cannot be named across all namespaces; use -n")

    async def read(api: Api) -> Snapshot:
        with reading() as on_read:
            reader = SnapshotReader(api, on_read)
            await read_namespace(reader, None if all_namespaces else namespace or api.namespace)
            await reader.read_neighbours()
        return reader.snapshot

    snapshot = with_cluster(read, connection)
    records = (subject.record for subject in subjects_in(snapshot))
    workloads = sorted(
        (r for r in records if isinstance(r, Workload) and target in (None, (r.kind.lower(), r.name))),
        key=lambda workload: (workload.namespace, workload.name, workload.kind),
    )
    if target and not workloads:
        where = "".join(snapshot.namespaces or ())
        raise InputError(f'there is no {target.kind} "{target.name}" with a count of its own in {where}')
    with progress("Forecasting", len(workloads)) as on_done:
        rows, skipped = headroom_of(workloads, snapshot, policy, time.time(), on_done)
    if output == "json":
        click.echo(as_json(rows, skipped))
    else:
        show_page(page_of(rows, skipped), output)

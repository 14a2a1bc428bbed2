"""shortfall audit"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from webhook.cli.options import cluster_options, examples, namespace_option, probe_option, report_options
from webhook.kube.access.options import ConnectionOptions

if TYPE_CHECKING:
    from webhook.audit.probing import When
    from webhook.policy.schema import Policy


@click.command(
    epilog=examples(
        "shortfall audit -n shop", "shortfall audit -A --policy policy.yaml --fail-on deny -o junit"
    )
)
@namespace_option()
@click.option("-A", "--all-namespaces", is_flag=True, help="The whole cluster.")
@click.option(
    "--now", is_flag=True, help="Also list the workloads that are short now, before their deadline."
)
@probe_option
@report_options
@cluster_options
def audit(
    namespace: str | None,
    all_namespaces: bool,
    now: bool,
    probing: "When",
    policy: "Policy",
    connection: ConnectionOptions,
    baseline: Path | None,
    write_baseline: Path | None,
    **report: Any,
) -> None:
    """List every finding that stands in a cluster."""
    from webhook.audit.over_cluster import audit_cluster
    from webhook.audit.reading import SnapshotReader
    from webhook.audit.results import Audit
    from webhook.cli.baselines import Baselines
    from webhook.cli.connection import with_cluster
    from webhook.cli.inputs import read_namespace
    from webhook.cli.render.report import finish
    from webhook.cli.render.terminal import reading
    from webhook.kube.client import Api

    async def main(api: Api) -> Audit:
        with reading() as on_read:
            reader = SnapshotReader(api, on_read)
            await read_namespace(reader, None if all_namespaces else namespace or api.namespace)
            return await audit_cluster(reader, policy, api, probing, before_deadline=now)

    baselines = Baselines(baseline, write_baseline)
    found = with_cluster(main, connection)
    baselines.apply(found)
    finish(found, **report)

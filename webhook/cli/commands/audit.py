"""shortfall audit"""

from typing import TYPE_CHECKING, Any

import click

from webhook.cli.options import cluster_options, examples, namespace_option, report_options
from webhook.kube.access.options import ConnectionOptions

if TYPE_CHECKING:
    from webhook.policy.schema import Policy


@click.command(
    epilog=examples(
        "shortfall audit -n shop", "shortfall audit -A --policy policy.yaml --fail-on deny -o junit"
    )
)
@namespace_option()
@click.option("-A", "--all-namespaces", is_flag=True, help="The whole cluster.")
@report_options
@cluster_options
def audit(
    namespace: str | None,
    all_namespaces: bool,
    policy: "Policy",
    connection: ConnectionOptions,
    **report: Any,
) -> None:
    """List every finding that stands in a cluster."""
    from webhook.audit.over_cluster import audit_cluster
    from webhook.audit.reading import SnapshotReader
    from webhook.audit.results import Audit
    from webhook.cli.connection import with_cluster
    from webhook.cli.inputs import read_namespace
    from webhook.cli.render.report import finish
    from webhook.cli.render.terminal import reading
    from webhook.kube.client import Api

    async def main(api: Api) -> Audit:
        with reading() as on_read:
            reader = SnapshotReader(api, on_read)
            await read_namespace(reader, None if all_namespaces else namespace or api.namespace)
            return await audit_cluster(reader, policy, api)

    finish(with_cluster(main, connection), **report)

"""shortfall cleanup"""

from collections import Counter

import click

from webhook.cli.options import cluster_options
from webhook.kube.access.options import ConnectionOptions


@click.command(epilog="Example: helm uninstall shortfall -n shortfall && shortfall cleanup")
@cluster_options
def cleanup(connection: ConnectionOptions) -> None:
    """Remove every stall mark, the copies that controllers have made of them, and every policy report."""
    from webhook.annotator.removal import remove_marks
    from webhook.auditor.reports import remove_reports
    from webhook.cli.connection import with_cluster
    from webhook.forecast.wording import counted, listed
    from webhook.kube.client import Api

    async def main(api: Api) -> tuple[Counter[str], int]:
        return await remove_marks(api), await remove_reports(api)

    removed, reports = with_cluster(main, connection)
    kinds = ["Deployment", "ReplicaSet"]
    kinds += [
        kind for kind in ("StatefulSet", "DaemonSet", "ControllerRevision") if removed[f"{kind.lower()}s"]
    ]
    counts = [counted(removed[f"{kind.lower()}s"], kind) for kind in kinds]
    click.echo(f"Removed marks from {listed(counts, len(counts))}.")
    if reports:
        click.echo(f"Deleted {counted(reports, 'report')}.")

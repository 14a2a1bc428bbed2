"""shortfall cleanup"""

from collections import Counter

import click

from webhook.cli.options import cluster_options, namespace_option
from webhook.kube.access.options import ConnectionOptions


@click.command(epilog="Example: helm uninstall shortfall -n shortfall && shortfall cleanup")
@click.option("--stand-ins", is_flag=True, help="Remove only what a drain that was killed has left.")
@namespace_option("With --stand-ins, only this namespace. Default: all.")
@cluster_options
def cleanup(stand_ins: bool, namespace: str | None, connection: ConnectionOptions) -> None:
    """Remove every stall mark, the copies that controllers have made of them, and every policy report."""
    from webhook.annotator.removal import remove_marks
    from webhook.auditor.reports import remove_reports
    from webhook.cli.connection import with_cluster
    from webhook.forecast.wording import counted, listed, printable
    from webhook.kube.client import Api

    async def main(api: Api) -> tuple[Counter[str], int]:
        return await remove_marks(api), await remove_reports(api)

    if stand_ins:
        from webhook.drainer.leftovers import remove_leftovers

        lines = with_cluster(lambda api: remove_leftovers(api, namespace or ""), connection)
        click.echo("\n".join(map(printable, lines)) or "No drain has left anything.")
        return
    if namespace:
        raise click.UsageError("--namespace goes with --stand-ins; marks are removed from every namespace")
    removed, reports = with_cluster(main, connection)
    kinds = ["Deployment", "ReplicaSet"]
    kinds += [
        kind for kind in ("StatefulSet", "DaemonSet", "ControllerRevision") if removed[f"{kind.lower()}s"]
    ]
    counts = [counted(removed[f"{kind.lower()}s"], kind) for kind in kinds]
    click.echo(f"Removed marks from {listed(counts, len(counts))}.")
    if reports:
        click.echo(f"Deleted {counted(reports, 'report')}.")

"""shortfall cleanup"""

import click

from webhook.cli.options import cluster_options
from webhook.kube.access.options import ConnectionOptions


@click.command(epilog="Example: helm uninstall shortfall -n shortfall && shortfall cleanup")
@cluster_options
def cleanup(connection: ConnectionOptions) -> None:
    """Remove every stall mark, from Deployments and from their ReplicaSets."""
    from webhook.annotator.removal import remove_marks
    from webhook.cli.connection import with_cluster
    from webhook.forecast.wording import counted

    removed = with_cluster(remove_marks, connection)
    deployments, replica_sets = (
        counted(removed["deployments"], "Deployment"),
        counted(removed["replicasets"], "ReplicaSet"),
    )
    click.echo(f"Removed marks from {deployments} and {replica_sets}.")

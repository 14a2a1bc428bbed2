"""shortfall why"""

import sys
import time
from typing import TYPE_CHECKING

import click

from webhook.cli.options import cluster_options, examples, namespace_option
from webhook.cli.targets import ObjectName, target_argument
from webhook.kube.access.options import ConnectionOptions

if TYPE_CHECKING:
    from rich.tree import Tree

    from webhook.audit.results import Audit
    from webhook.kube.client import Api


@click.command(
    epilog=examples(
        "shortfall why deploy/web", "shortfall why sts db -n shop", "shortfall why pdb/web -o json"
    )
)
@target_argument(budgets=True)
@namespace_option()
@click.option(
    "-o",
    "--output",
    type=click.Choice(["tree", "json"]),
    default="tree",
    show_default=True,
    help="How to print the answer.",
)
@cluster_options
def why(target: ObjectName, namespace: str | None, output: str, connection: ConnectionOptions) -> None:
    """Say why a workload is short, or a budget blocks, right now."""
    from webhook.cli.connection import with_cluster
    from webhook.cli.render.formats import as_json
    from webhook.cli.render.terminal import show, show_diagnosis, show_skipped

    tree, report = with_cluster(lambda api: _ask(api, target, namespace or api.namespace), connection)
    if output == "json":
        click.echo(as_json(report))
    else:
        show(tree)
        show_skipped(report.skipped)
        for result in report.results:
            show_diagnosis(result.finding)
    sys.exit(int(bool(report.results)))


async def _ask(api: "Api", target: ObjectName, namespace: str) -> "tuple[Tree, Audit]":
    from webhook.audit.budget_status import blockage_of
    from webhook.audit.reading import SnapshotReader
    from webhook.audit.results import Audit, Result, Subject
    from webhook.audit.snapshot import skipped_as_forbidden
    from webhook.audit.workload_status import read_status
    from webhook.cli.render.terminal import reading
    from webhook.cli.render.trees import budget_tree, workload_tree
    from webhook.kube.evidence import Reader
    from webhook.kube.resources import RESOURCES
    from webhook.model.budget import PodDisruptionBudget
    from webhook.model.workloads.scalable import Workload

    if issubclass(kind := target.record, Workload):
        status = await read_status(api, Reader(api), kind, namespace, target.name, time.time())
        subject, tree = Subject(status.evidence.state.workload), workload_tree(status)
        findings, skipped = (
            list(filter(None, [status.finding])),
            skipped_as_forbidden(status.evidence.cluster),
        )
    else:
        budget = PodDisruptionBudget.decode(
            await api.call("GET", RESOURCES[PodDisruptionBudget].path(namespace, target.name))
        )
        with reading() as on_read:
            snapshot = await SnapshotReader(api, on_read).read([namespace])
        counts, pods, findings, skipped = blockage_of(budget, snapshot, time.time())
        subject, tree = Subject(budget), budget_tree(budget, counts, pods, snapshot.cluster)
    return tree, Audit([subject], [Result(subject, finding, "warn") for finding in findings], skipped)

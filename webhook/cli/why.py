"""shortfall why"""

import sys
import time
from typing import TYPE_CHECKING

import click

from webhook.cli.options import cluster_options, examples, namespace_option
from webhook.cli.targets import WORKLOAD_KINDS, Target, target_argument
from webhook.kube.access.options import ConnectionOptions

if TYPE_CHECKING:
    from rich.tree import Tree

    from webhook.kube.client import Api
    from webhook.survey.results import Survey


@click.command(
    epilog=examples(
        "shortfall why deploy/web", "shortfall why sts db -n shop", "shortfall why pdb/web -o json"
    )
)
@target_argument((*WORKLOAD_KINDS, "poddisruptionbudget"))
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
def why(target: Target, namespace: str | None, output: str, connection: ConnectionOptions) -> None:
    """Say why a workload is short, or a budget blocks, right now."""
    from webhook.cli.connection import with_cluster
    from webhook.cli.formats import as_json
    from webhook.cli.terminal import show, show_diagnosis, show_gaps

    tree, survey = with_cluster(lambda api: _ask(api, target, namespace or api.namespace), connection)
    if output == "json":
        click.echo(as_json(survey))
    else:
        show(tree)
        show_gaps(survey.gaps)
        for result in survey.results:
            show_diagnosis(result.finding)
    sys.exit(int(bool(survey.results)))


async def _ask(api: "Api", target: Target, namespace: str) -> "tuple[Tree, Survey]":
    from webhook.cli.terminal import reading
    from webhook.cli.trees import budget_tree, workload_tree
    from webhook.kube.evidence import Reader
    from webhook.kube.resources import RESOURCES
    from webhook.model.budget import Budget
    from webhook.model.workloads import Workload
    from webhook.survey.blockage import blockage_of
    from webhook.survey.reading import SnapshotReader
    from webhook.survey.results import Result, Subject, Survey
    from webhook.survey.shortage import look_at
    from webhook.survey.snapshot import forbidden_gaps

    if issubclass(kind := target.record, Workload):
        look = await look_at(api, Reader(api), kind, namespace, target.name, time.time())
        subject, tree = Subject(look.evidence.family.workload), workload_tree(look)
        findings, gaps = list(filter(None, [look.finding])), forbidden_gaps(look.evidence.cluster)
    else:
        budget = Budget.decode(await api.call("GET", RESOURCES[Budget].path(namespace, target.name)))
        with reading() as on_read:
            snapshot = await SnapshotReader(api, on_read).read([namespace])
        status, pods, findings, gaps = blockage_of(budget, snapshot, time.time())
        subject, tree = Subject(budget), budget_tree(budget, status, pods, snapshot.cluster)
    return tree, Survey([subject], [Result(subject, finding, "warn") for finding in findings], gaps)

"""shortfall audit"""

import time
from typing import TYPE_CHECKING, Any

import click

from webhook.cli.errors import InputError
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
    from webhook.cli.connection import with_cluster
    from webhook.cli.report import finish
    from webhook.cli.terminal import reading
    from webhook.kube.client import Api
    from webhook.model.gates import Namespace
    from webhook.survey.reading import SnapshotReader
    from webhook.survey.results import Survey
    from webhook.survey.shortage import stalls_among
    from webhook.survey.standing import subjects_in, survey_of

    async def main(api: Api) -> Survey:
        chosen = namespace or api.namespace
        with reading() as on_read:
            reader = SnapshotReader(api, on_read)
            snapshot = await reader.read(None if all_namespaces else [chosen])
            cluster, subjects = snapshot.cluster, subjects_in(snapshot)
            if not (all_namespaces or Namespace in cluster.partial or chosen in cluster.named(Namespace)):
                raise InputError(f'namespace "{chosen}" does not exist')
            if reader.needs_room(subject.record for subject in subjects):
                await reader.read_neighbours()
            survey = survey_of(subjects, snapshot, policy, time.time())
            survey.results += [
                stall async for stall in stalls_among(subjects, snapshot, policy, api, time.time())
            ]
        return survey

    finish(with_cluster(main, connection), **report)

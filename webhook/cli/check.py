"""shortfall check"""

import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from webhook.cli.errors import InputError
from webhook.cli.options import cluster_options, examples, namespace_option, report_options
from webhook.cli.paths import PathName
from webhook.kube.access.options import ConnectionOptions

if TYPE_CHECKING:
    from webhook.manifests.files import Manifest
    from webhook.manifests.release import Release
    from webhook.policy.schema import Policy
    from webhook.survey.results import Subject
    from webhook.survey.snapshot import Snapshot


@click.command(
    epilog=examples(
        "shortfall check -f deploy/ -n shop",
        "helm template web ./chart | shortfall check --offline -f -",
        "shortfall check -R -f manifests --policy policy.yaml -o sarif",
    )
)
@click.option(
    "-f",
    "--filename",
    multiple=True,
    required=True,
    type=PathName(allow_dash=True),
    help="A file, a folder, or - for standard input. More may follow.",
)
@click.argument("more", nargs=-1, type=PathName(allow_dash=True), metavar="[PATH]...")
@click.option("-R", "--recursive", is_flag=True, help="Also read the folders inside a folder.")
@click.option("--offline", is_flag=True, help="Judge the files on their own, without a cluster.")
@namespace_option("For objects that name none. Default: the context's, or `default` offline.")
@report_options
@cluster_options
def check(
    filename: tuple[str, ...],
    more: tuple[str, ...],
    recursive: bool,
    offline: bool,
    namespace: str | None,
    policy: "Policy",
    connection: ConnectionOptions,
    **report: Any,
) -> None:
    """Judge the state that a set of manifests would leave. Nothing is stored."""
    from webhook.cli.report import finish
    from webhook.manifests.files import files_at, manifests_in
    from webhook.manifests.release import release_of
    from webhook.manifests.source import ManifestError
    from webhook.survey import snapshot as snapshots
    from webhook.survey.overlay import excuse_unseen_pods, lay_over
    from webhook.survey.results import Gap
    from webhook.survey.standing import survey_of

    paths = (*filename, *more)
    files = files_at(paths, recursive=recursive)
    try:
        manifests = list(manifests_in(files))
        if not manifests:
            raise InputError(f"there is no object in {', '.join(paths)}{_unread(paths, files, '; ')}")
        if offline:
            release, snapshot = release_of(manifests, namespace or "default"), snapshots.offline()
            subjects = lay_over(release, snapshot)
        else:
            connection = connection._replace(stdin_in_use="-" in paths)
            release, snapshot, subjects = _over_cluster(manifests, namespace, connection)
    except ManifestError as error:
        raise InputError(str(error)) from error
    survey = survey_of(subjects, snapshot, policy, time.time())
    excuse_unseen_pods(survey, release, snapshot.cluster, offline=offline)
    if unread := _unread(paths, files):
        survey.gaps.append(Gap((), unread))
    finish(survey, **report)


def _unread(paths: Sequence[str], files: Sequence[str], prefix: str = "") -> str:
    from webhook.manifests.files import files_at

    deeper = set(files_at(paths, recursive=True)) - set(files)
    return f"{prefix}files in deeper folders, such as {min(deeper)}, need -R" if deeper else ""


def _over_cluster(
    manifests: "list[Manifest]", namespace: str | None, connection: ConnectionOptions
) -> "tuple[Release, Snapshot, list[Subject]]":
    from webhook.cli.connection import with_cluster
    from webhook.cli.terminal import reading
    from webhook.kube.client import Api
    from webhook.manifests.release import release_of
    from webhook.survey.overlay import lay_over
    from webhook.survey.reading import SnapshotReader

    async def main(api: Api) -> "tuple[Release, Snapshot, list[Subject]]":
        release = release_of(manifests, namespace or api.namespace)
        with reading() as on_read:
            reader = SnapshotReader(api, on_read, keep=release.objects)
            snapshot = await reader.read(release.namespaces)
            subjects = lay_over(release, snapshot)
            if reader.needs_room(subject.record for subject in subjects):
                await reader.read_neighbours()
        return release, snapshot, subjects

    return with_cluster(main, connection)

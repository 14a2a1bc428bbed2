"""shortfall check"""

import time
from typing import TYPE_CHECKING, Any

import click

from webhook.cli.errors import InputError
from webhook.cli.options import cluster_options, examples, namespace_option, report_options
from webhook.cli.paths import PathName
from webhook.kube.access.options import ConnectionOptions

if TYPE_CHECKING:
    from webhook.audit.results import Audit
    from webhook.manifests.files import Manifest
    from webhook.policy.schema import Policy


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
    from webhook.audit.manifests import check_offline
    from webhook.audit.results import Skipped
    from webhook.cli.inputs import manifests_at, unread_folders
    from webhook.cli.render.report import finish
    from webhook.manifests.release import release_of
    from webhook.manifests.source import ManifestError

    paths = (*filename, *more)
    try:
        manifests = manifests_at(paths, recursive=recursive)
        if offline:
            found = check_offline(release_of(manifests, namespace or "default"), policy, time.time())
        else:
            connection = connection._replace(stdin_in_use="-" in paths)
            found = _over_cluster(manifests, namespace, policy, connection)
    except ManifestError as error:
        raise InputError(str(error)) from error
    if unread := unread_folders(paths, recursive=recursive):
        found.skipped.append(Skipped((), unread))
    finish(found, **report)


def _over_cluster(
    manifests: "list[Manifest]", namespace: str | None, policy: "Policy", connection: ConnectionOptions
) -> "Audit":
    from webhook.audit.over_cluster import check_over_cluster
    from webhook.cli.connection import with_cluster
    from webhook.cli.render.terminal import reading
    from webhook.kube.client import Api
    from webhook.manifests.release import release_of

    async def main(api: Api) -> "Audit":
        release = release_of(manifests, namespace or api.namespace)
        with reading() as on_read:
            return await check_over_cluster(release, policy, api, on_read)

    return with_cluster(main, connection)

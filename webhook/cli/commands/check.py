"""shortfall check"""

import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from webhook.cli.errors import InputErrors
from webhook.cli.options import (
    examples,
    namespace_option,
    policy_file,
    probe_option,
    report_options,
    source_options,
)
from webhook.cli.paths import PathName
from webhook.kube.access.options import ConnectionOptions

if TYPE_CHECKING:
    from webhook.answers.proof import Fixing
    from webhook.manifests.files import Manifest
    from webhook.manifests.release import Release
    from webhook.pipeline.report import Report
    from webhook.policy.schema import Policy
    from webhook.snapshot.probing import When
    from webhook.snapshot.source import Source


@click.command(
    epilog=examples(
        "shortfall check -f deploy/ -n shop",
        "helm template web ./chart | shortfall check --offline -f -",
        "shortfall check -k overlays/prod --baseline shortfall-baseline.yaml",
        "shortfall check -R -f manifests --policy policy.yaml -o sarif",
    )
)
@click.option(
    "-f",
    "--filename",
    multiple=True,
    type=PathName(allow_dash=True),
    help="A file, a folder, or - for standard input. More may follow.",
)
@click.argument("more", nargs=-1, type=PathName(allow_dash=True), metavar="[PATH]...")
@click.option("-R", "--recursive", is_flag=True, help="Also read the folders inside a folder.")
@click.option(
    "-k",
    "--kustomize",
    multiple=True,
    type=PathName(),
    metavar="DIR",
    help="A folder to render with `kubectl kustomize`.",
)
@click.option("--enable-helm", is_flag=True, help="With -k, let kustomize render its helmCharts.")
@click.option(
    "--exclude", multiple=True, metavar="GLOB", help="Leave out these files and folders. Repeat for more."
)
@click.option("--offline", is_flag=True, help="Judge the files on their own, without a cluster.")
@click.option("--fix", is_flag=True, help="Make the fixes that work in the files, and judge them again.")
@click.option("--dry-run", is_flag=True, help="With --fix, print the difference and change nothing.")
@namespace_option("For objects that name none. Default: the context's, or `default` offline.")
@probe_option
@report_options
@source_options
def check(
    filename: tuple[str, ...],
    more: tuple[str, ...],
    recursive: bool,
    kustomize: tuple[str, ...],
    enable_helm: bool,
    exclude: tuple[str, ...],
    offline: bool,
    fix: bool,
    dry_run: bool,
    namespace: str | None,
    probing: "When",
    policy: "Policy",
    connection: ConnectionOptions,
    baseline: Path | None,
    write_baseline: Path | None,
    write_fixes: Path | None,
    **report: Any,
) -> None:
    """Judge the state that a set of manifests would leave. Nothing is stored in the cluster."""
    from webhook.answers.acceptance import Inputs
    from webhook.cli.baselines import Baselines
    from webhook.cli.fix_files import edited_by
    from webhook.cli.fixing import after_writing, fixing_for, pinned, show_written, tell
    from webhook.cli.inputs import Files
    from webhook.cli.render.report import finish
    from webhook.manifests.errors import ManifestErrors
    from webhook.pipeline.report import Skipped

    if offline and probing == "always":
        raise click.UsageError("--probe always needs a cluster, and --offline has none")
    if offline and connection.snapshot:
        raise click.UsageError("give --offline or --snapshot, and not both")
    if not (filename or kustomize):
        raise click.UsageError("say what to check, with '-f' for files or '-k' for a kustomization")
    if dry_run and not fix:
        raise click.UsageError("--dry-run goes with --fix; without that, nothing is changed in any case")
    if fix and write_fixes:
        raise click.UsageError("give --fix or --write-fixes, and not both")
    files, baselines = (
        Files((*filename, *more), recursive, exclude, kustomize, enable_helm=enable_helm),
        Baselines(baseline, write_baseline),
    )
    # A baseline or a policy is often kept beside the manifests, and is not one.
    files = files._replace(
        own=[Path(path) for path in (baseline, write_baseline, policy_file(), connection.snapshot) if path]
    )
    output, cluster = (
        report["output"],
        None if offline else connection._replace(stdin_in_use="-" in files.paths),
    )
    fixing = fixing_for(output, write_fixes, baselines.accepts, fix=fix)
    script_connection = pinned(cluster) if cluster and write_fixes else None
    judged = partial(_judged, namespace=namespace, policy=policy, probing=probing, connection=cluster)
    try:
        manifests = files.manifests()
        release, found = judged(manifests, fixing)
        if fix and found.plan:
            edited = edited_by(found.plan)
            if edited.files and not dry_run:
                edited.write()
                manifests = edited.read_again(manifests)
                release, found = judged(manifests, fixing_for(output, None, baselines.accepts))
            tell([*(edited.diff() if dry_run else ()), *edited.lines(dry_run=dry_run)], output)
    except ManifestErrors as faults:
        raise InputErrors(faults.errors) from faults
    found = after_writing(found, write_fixes, script_connection)
    found.skipped += [Skipped((), caveat) for caveat in files.caveats(release)]
    with_quota = any(manifest.kind == "ResourceQuota" for manifest in manifests)
    baselines.apply(found, Inputs((*files.paths, *kustomize), offline, not exclude, with_quota))
    show_written(found, write_fixes, output)
    finish(found, of_files=True, **report)


def _judged(
    manifests: "list[Manifest]",
    fixing: "Fixing | None",
    *,
    namespace: str | None,
    policy: "Policy",
    probing: "When",
    connection: ConnectionOptions | None,
) -> "tuple[Release, Report]":
    from webhook.answers.check_offline import check_offline, prove_offline
    from webhook.manifests.release import release_of

    releases: list[Release] = []

    async def over_cluster(source: "Source", own: str) -> "Report":
        from webhook.answers.check import check as answer

        releases.append(release_of(manifests, own))
        return await answer(source, releases[0], policy, probing, fixing)

    if connection:
        from webhook.cli.connection import with_source

        found = with_source(over_cluster, namespace, connection)
        return releases[0], found
    release, now = release_of(manifests, namespace or "default"), time.time()
    found = check_offline(release, policy, now)
    if fixing:
        import asyncio

        asyncio.run(prove_offline(found, release, policy, now, fixing))
    return release, found

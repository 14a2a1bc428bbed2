"""shortfall report"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import click

from webhook.cli.errors import InputError
from webhook.cli.options import (
    examples,
    fail_on_option,
    output_option,
    own_namespace_option,
    policy_option,
    probe_option,
    source_options,
    verbose_option,
)
from webhook.cli.paths import PathName
from webhook.kube.access.options import ConnectionOptions

if TYPE_CHECKING:
    from webhook.answers.comparison import Earlier
    from webhook.pipeline.report import Severity
    from webhook.policy.schema import Policy
    from webhook.snapshot.probing import When

_LARGEST_REPORT = 256 * 2**20


@click.command(
    epilog=examples(
        "shortfall report",
        "shortfall report --group-by team -o html > report.html",
        "shortfall report --snapshot prod.json.gz --compare last-week.json -o markdown",
    )
)
@output_option("text", "html", "markdown", "json")
@verbose_option
@click.option(
    "--pool-label",
    default="",
    metavar="KEY",
    help="The label that names a node's pool. Default: the cloud's own.",
)
@click.option(
    "--group-by",
    default="",
    metavar="LABEL",
    help="Group what is to do by this label of the workload, or else of its namespace. Default: by namespace.",
)
@click.option(
    "--compare",
    type=PathName(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Say what has changed since this output of -o json.",
)
@fail_on_option
@own_namespace_option
@probe_option
@policy_option
@source_options
def report(
    output: str,
    verbose: bool,
    pool_label: str,
    group_by: str,
    compare: Path | None,
    fail_on: "Severity | Literal['never']",
    namespace: str | None,
    probing: "When",
    policy: "Policy",
    connection: ConnectionOptions,
) -> None:
    """Say whether the cluster is ready for an upgrade, the loss of a zone, and its peak."""
    from webhook.answers.comparison import compared
    from webhook.answers.readiness import readiness
    from webhook.answers.whatif import Trial
    from webhook.cli.connection import with_source
    from webhook.cli.render.pages import show_page
    from webhook.cli.render.readiness import as_json, as_page
    from webhook.manifests.release import Release
    from webhook.pipeline.report import fails

    earlier = _earlier(compare) if compare else None
    answer = with_source(
        lambda source, own: readiness(Trial(source, own, Release(), probing), pool_label, group_by, policy),
        namespace,
        connection,
    )
    assert answer.readiness
    found = answer.readiness._replace(comparison=compared(answer.readiness, earlier) if earlier else None)
    if output == "html":
        from webhook.cli.render.html.page import as_html

        click.echo(as_html(answer, found).encode())
    elif output == "json":
        click.echo(as_json(answer, found))
    else:
        show_page(as_page(answer, found, whole=verbose), output, brief=not verbose)
    results = (
        *answer.results,
        *(result for scenario in answer.scenarios or () for result in scenario.results),
    )
    sys.exit(int(any(fails(result.severity, fail_on) for result in results)))


def _earlier(path: Path) -> "Earlier":
    from webhook.answers.comparison import earlier_in

    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST_REPORT + 1)
        if len(data) > _LARGEST_REPORT:
            raise ValueError(f"it is larger than {_LARGEST_REPORT // 2**20} MiB")
        return earlier_in(data)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot compare with {path}: {getattr(error, 'strerror', error)}") from error

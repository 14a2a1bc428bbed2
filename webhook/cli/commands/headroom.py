"""shortfall headroom"""

from typing import TYPE_CHECKING

import click

from webhook.cli.options import examples, namespace_option, page_output_option, policy_option, source_options
from webhook.cli.targets import ObjectName, target_argument
from webhook.kube.access.options import ConnectionOptions

if TYPE_CHECKING:
    from webhook.policy.schema import Policy


@click.command(epilog=examples("shortfall headroom deploy/web", "shortfall headroom -A -o json"))
@target_argument(required=False)
@namespace_option()
@click.option("-A", "--all-namespaces", is_flag=True, help="The whole cluster.")
@policy_option
@page_output_option
@source_options
def headroom(
    target: ObjectName | None,
    namespace: str | None,
    all_namespaces: bool,
    policy: "Policy",
    output: str,
    connection: ConnectionOptions,
) -> None:
    """Say how many replicas each workload could run, and what stops it."""
    from webhook.answers.headroom import headroom as answer
    from webhook.cli.connection import with_source
    from webhook.cli.render.pages import show_page

    if target and all_namespaces:
        raise click.UsageError("a workload cannot be named across all namespaces; use -n")
    report = with_source(
        lambda source, own: answer(source, None if all_namespaces else own, target, policy),
        namespace,
        connection,
    )
    show_page(report, output)

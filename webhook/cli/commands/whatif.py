"""shortfall whatif: its commands and their flags."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from webhook.cli.groups import KubectlGroup
from webhook.cli.options import (
    all_of,
    cluster_options,
    examples,
    namespace_option,
    page_output_option,
    policy_option,
    probe_option,
)
from webhook.cli.paths import PathName

if TYPE_CHECKING:
    from webhook.model.selector import Selector

Decorator = Callable[[Callable[..., None]], Callable[..., None]]
_FOR_MANIFESTS = "For manifests that name none. Every namespace's pods are forecast."


def selector(text: str) -> "Selector":
    from webhook.model.selector import parse_selector

    return parse_selector(text)


def count_or_percentage(text: str) -> int | str:
    number = text.removesuffix("%")
    if not (number.isascii() and number.isdecimal()):
        raise ValueError(f"{text!r} is neither a number of nodes nor a percentage such as 33%")
    return text if number != text and int(number) else int(number)


_shared: Decorator = all_of(
    click.option(
        "-f",
        "--filename",
        multiple=True,
        type=PathName(allow_dash=True),
        help="Try a fix: lay these manifests over the cluster first. A file, a folder, or - for standard input.",
    ),
    click.option("-R", "--recursive", is_flag=True, help="Also read the folders inside a folder."),
    probe_option,
    policy_option,
    page_output_option,
    click.option(
        "--fail-on",
        type=click.Choice(["warn", "degrades", "blocks", "never"]),
        default="warn",
        show_default=True,
        help="The least that makes the exit status 1. `warn` is any outcome but ok, or any finding but a note.",
    ),
    cluster_options,
)
_nodes: Decorator = all_of(
    click.argument("names", nargs=-1, metavar="[NODE]..."),
    click.option("-l", "--selector", type=selector, help="The nodes with these labels."),
    namespace_option(_FOR_MANIFESTS),
)
_each = click.option(
    "--each",
    default="",
    metavar="node|LABEL",
    help="One scenario for each node, or for each value of a label, each from today's state.",
)
_as_in_kubectl: Decorator = all_of(
    click.option("--force", is_flag=True, help="Also evict pods that have no controller, as kubectl would."),
    click.option("--pod-selector", type=selector, help="Evict only the pods with these labels."),
    # Always assumed, and accepted so that a `kubectl drain` line can be pasted.
    click.option(
        "--ignore-daemonsets", "--delete-emptydir-data", is_flag=True, hidden=True, expose_value=False
    ),
)


@click.command(
    epilog=examples(
        "shortfall whatif drain node-1 node-2",
        "shortfall whatif drain --each node",
        "shortfall whatif drain -l pool=old -f larger-pool.yaml",
    )
)
@_nodes
@_each
@_as_in_kubectl
@_shared
def drain(**flags: Any) -> None:
    """Will `kubectl drain` finish, and do the pods come back?

    All the nodes are cordoned, and then drained in turn, with --ignore-daemonsets and --delete-emptydir-data.
    """
    from webhook.cli.commands.whatif_run import Action, forecast_nodes

    forecast_nodes(Action.DRAIN, **flags)


@click.command(
    epilog=examples(
        "shortfall whatif upgrade -l pool=main", "shortfall whatif upgrade -l pool=main --surge 0"
    )
)
@_nodes
@click.option(
    "--surge",
    type=count_or_percentage,
    metavar="N|N%",
    default="1",
    show_default=True,
    help="Like nodes that join first. A percentage of the nodes is rounded up.",
)
@click.option(
    "--max-unavailable",
    type=click.IntRange(0),
    help="How many nodes the pool may lack. Default: 0, or 1 with no surge.",
)
@_as_in_kubectl
@_shared
def upgrade(surge: int | str, max_unavailable: int | None, **flags: Any) -> None:
    """Will the replacement of a pool's nodes finish?

    SURGE + MAX-UNAVAILABLE nodes are drained at a time. Each is then deleted, and a like one joins until the
    pool has its size again.
    """
    from webhook.cli.commands.whatif_run import Action, forecast_nodes

    unavailable = int(not surge) if max_unavailable is None else max_unavailable
    if not (surge or unavailable):
        raise click.UsageError("--surge and --max-unavailable cannot both be 0, as no node could be drained")
    forecast_nodes(Action.UPGRADE, surge=surge, max_unavailable=unavailable, **flags)


@click.command(
    epilog=examples(
        "shortfall whatif outage node-1", "shortfall whatif outage --each topology.kubernetes.io/zone"
    )
)
@_nodes
@_each
@_shared
def outage(**flags: Any) -> None:
    """Do the pods come back if these nodes die?

    The nodes stay in the API. The forecast is of the state once their pods have been evicted.
    """
    from webhook.cli.commands.whatif_run import Action, forecast_nodes

    forecast_nodes(Action.OUTAGE, **flags)


@click.command(epilog=examples("shortfall whatif peak -n shop", "shortfall whatif peak -A -f quota.yaml"))
@namespace_option()
@click.option("-A", "--all-namespaces", is_flag=True, help="The whole cluster.")
@_shared
def peak(**flags: Any) -> None:
    """Is there room for every HPA at its maximum, all together?"""
    from webhook.cli.commands.whatif_run import forecast_peak

    forecast_peak(**flags)


@click.group(
    cls=KubectlGroup,
    commands=[drain, upgrade, outage, peak],
    epilog=examples("shortfall whatif drain node-1", "shortfall whatif upgrade -l pool=main"),
)
def whatif() -> None:
    """Forecast a drain, an upgrade, an outage or a peak. Nothing is changed."""

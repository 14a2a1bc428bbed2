"""shortfall whatif"""

import sys
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from webhook.cli.errors import InputError, InputErrors
from webhook.cli.groups import KubectlGroup
from webhook.cli.options import (
    Decorator,
    all_of,
    examples,
    namespace_option,
    page_output_option,
    policy_option,
    probe_option,
    selector,
    source_options,
    verbose_option,
    write_fixes_option,
)
from webhook.cli.paths import PathName
from webhook.kube.access.options import ConnectionOptions

if TYPE_CHECKING:
    from webhook.answers.node_choice import Pace
    from webhook.answers.whatif import Trial
    from webhook.model.selector import Selector
    from webhook.pipeline.report import Report
    from webhook.policy.schema import Policy
    from webhook.snapshot.probing import When

_FOR_MANIFESTS = "For manifests that name none. Every namespace's pods are forecast."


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
    write_fixes_option,
    page_output_option,
    verbose_option,
    click.option(
        "--fail-on",
        type=click.Choice(["warn", "degrades", "blocks", "never"]),
        default="warn",
        show_default=True,
        help="The least that makes the exit status 1. `warn` is any outcome but ok, or any finding but a note.",
    ),
    source_options,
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
    _forecast_nodes("DRAIN", **flags)


@click.command(
    epilog=examples(
        "shortfall whatif upgrade -l pool=main",
        "shortfall whatif upgrade -l pool=main --surge 0",
        "shortfall whatif upgrade -l pool=main --provider aks --surge 33%",
    )
)
@_nodes
@click.option(
    "--provider",
    type=click.Choice(["eks", "gke", "aks"]),
    help="Follow this cloud's own procedure. Default: that of the nodes' labels, unless a count is given.",
)
@click.option(
    "--surge",
    type=count_or_percentage,
    metavar="N|N%",
    help="Like nodes that join first. A percentage of the nodes is rounded up. Default: 1, or 10% on AKS.",
)
@click.option(
    "--max-unavailable",
    type=count_or_percentage,
    metavar="N|N%",
    help="How many nodes the pool may lack. Default: 0, or 1 with no surge.",
)
@_as_in_kubectl
@_shared
def upgrade(
    provider: str | None, surge: int | str | None, max_unavailable: int | str | None, **flags: Any
) -> None:
    """Will the replacement of a pool's nodes finish?

    SURGE + MAX-UNAVAILABLE nodes are drained at a time. Each is then deleted, and a like one joins until the
    pool has its size again. EKS, GKE and AKS each do that in their own way.
    """
    from webhook.answers.node_choice import Pace
    from webhook.forecast.drain.upgrades import Provider

    if provider == "eks" and (surge is not None or max_unavailable == 0):
        raise click.UsageError(
            "EKS has no surge setting, and drains --max-unavailable nodes at a time, at least 1"
        )
    if surge == max_unavailable == 0:
        raise click.UsageError("--surge and --max-unavailable cannot both be 0, as no node could be drained")
    _forecast_nodes(
        "UPGRADE", pace=Pace(Provider(provider) if provider else None, surge, max_unavailable), **flags
    )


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
    _forecast_nodes("OUTAGE", **flags)


@click.command(epilog=examples("shortfall whatif peak -n shop", "shortfall whatif peak -A -f quota.yaml"))
@namespace_option()
@click.option("-A", "--all-namespaces", is_flag=True, help="The whole cluster.")
@_shared
def peak(all_namespaces: bool, policy: "Policy", **flags: Any) -> None:
    """Is there room for every HPA at its maximum, all together?"""
    from webhook.answers.peak import peak as answer

    _run(lambda trial: answer(trial, None if all_namespaces else trial.namespace, policy), **flags)


@click.group(
    cls=KubectlGroup,
    commands=[drain, upgrade, outage, peak],
    epilog=examples("shortfall whatif drain node-1", "shortfall whatif upgrade -l pool=main"),
)
def whatif() -> None:
    """Forecast a drain, an upgrade, an outage or a peak. Nothing is changed."""


def _forecast_nodes(
    action: str,
    names: Sequence[str],
    selector: "Selector | None",
    policy: "Policy",
    each: str = "",
    pace: "Pace | None" = None,
    **flags: Any,
) -> None:
    from webhook.answers.node_choice import NodeChoice, Pace
    from webhook.answers.whatif import whatif as answer
    from webhook.forecast.drain.scenario import Action, Scenario

    if names and selector is not None:
        raise click.UsageError("name the nodes or give --selector, and not both")
    if not (names or each) and selector is None:
        more = "" if Action[action] is Action.UPGRADE else ", or --each node"
        raise click.UsageError(f"say which nodes: give their names, or -l SELECTOR{more}")
    choice = NodeChoice([name.removeprefix("node/").removeprefix("nodes/") for name in names], selector, each)
    stated = {flag: flags.pop(flag, None) for flag in ("force", "pod_selector")}
    pattern = Scenario(
        action=Action[action], name="", nodes=(), **{k: v for k, v in stated.items() if v is not None}
    )
    _run(lambda trial: answer(trial, choice, pattern, pace or Pace(), policy), **flags)


def _run(
    answer: "Callable[[Trial], Awaitable[Report]]",
    filename: Sequence[str],
    recursive: bool,
    namespace: str | None,
    probing: "When",
    connection: ConnectionOptions,
    output: str,
    verbose: bool,
    fail_on: str,
    write_fixes: Path | None,
) -> None:
    from webhook.answers.whatif import Trial
    from webhook.cli.connection import with_source
    from webhook.cli.fixing import after_writing, fixing_for, pinned, show_written
    from webhook.cli.inputs import Files
    from webhook.cli.render.pages import show_page
    from webhook.manifests.errors import ManifestError, ManifestErrors
    from webhook.pipeline.report import Skipped
    from webhook.snapshot.partial import completed
    from webhook.snapshot.source import Source

    async def main(source: Source, own: str) -> "Report":
        release = await completed(manifests, own, source)
        if manifests and not (release.objects or release.mountable or release.deleted):
            raise InputError(f"nothing in {', '.join(filename)} is of a kind that can change the forecast")
        report = await answer(Trial(source, own, release, probing, fixing))
        report.skipped += [Skipped((), line) for line in release.unread]
        return report

    fixing, script_connection = fixing_for(output, write_fixes), pinned(connection) if write_fixes else None
    try:
        manifests = Files(filename, recursive).manifests() if filename else []
        report = with_source(main, namespace, connection._replace(stdin_in_use="-" in filename))
    except ManifestErrors as faults:
        raise InputErrors(faults.errors) from faults
    except ManifestError as error:
        raise InputError(str(error)) from error
    report = after_writing(report, write_fixes, script_connection)
    show_written(report, write_fixes, output)
    show_page(report, output, brief=not verbose)
    sys.exit(int(any(scenario.fails(fail_on) for scenario in report.scenarios or ())))

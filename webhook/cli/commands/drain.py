"""shortfall drain"""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from webhook.cli.options import (
    cluster_options,
    duration,
    examples,
    namespace_option,
    policy_option,
    probe_option,
    selector,
)
from webhook.kube.access.options import ConnectionOptions

if TYPE_CHECKING:
    from webhook.model.selector import Selector


@click.command(
    epilog=examples(
        "shortfall drain node-1",
        "shortfall drain -l pool=old --max-unavailable 2 --delete-emptydir-data",
        "shortfall drain node-1 --dry-run",
    )
)
@click.argument("names", nargs=-1, metavar="[NODE]...")
@click.option("-l", "--selector", type=selector, help="The nodes with these labels.")
@click.option("--dry-run", is_flag=True, help="Print the plan, and change nothing.")
@click.option(
    "--replace-first",
    type=click.Choice(["auto", "always", "never"]),
    default="auto",
    show_default=True,
    help="Start a stand-in where a workload would have no ready pod, or its budget would hang. "
    "`always` also does so under a budget that allows no eviction at any count.",
)
@click.option(
    "--max-unavailable", type=click.IntRange(1), default=1, show_default=True, help="Nodes drained at a time."
)
@click.option(
    "--allow-downtime", is_flag=True, help="Go on although a workload will have no ready pod for a time."
)
@click.option("--allow-stranded", is_flag=True, help="Go on although a workload will be left short.")
@click.option("--force", is_flag=True, help="Also evict pods that have no controller, which are then gone.")
@click.option("--delete-emptydir-data", is_flag=True, help="Also evict pods that have an emptyDir volume.")
@click.option("--pod-selector", type=selector, help="Evict only the pods with these labels.")
@click.option("--grace-period", type=int, default=-1, metavar="SECONDS", help="Default: each pod's own.")
@click.option(
    "--timeout", type=duration, default="15m", show_default=True, help="For each node; 0 for never."
)
# Always assumed, and accepted so that a line of kubectl's can be pasted.
@click.option("--ignore-daemonsets", is_flag=True, hidden=True, expose_value=False)
@namespace_option("Has no effect, as in kubectl: every namespace's pods are moved.")
@probe_option
@policy_option
@cluster_options
def drain(
    names: Sequence[str], selector: "Selector | None", connection: ConnectionOptions, **flags: Any
) -> None:
    """Drain nodes with no downtime, or refuse before anything is changed.

    It cordons, starts a stand-in where one is needed and safe, evicts, and waits until each workload is whole.
    """
    from webhook.answers.drain_plan import Consent
    from webhook.answers.node_choice import NodeChoice
    from webhook.cli.connection import with_cluster
    from webhook.cli.draining import Request, drain_nodes
    from webhook.drainer.run import Pace
    from webhook.forecast.drain.scenario import Action, Scenario
    from webhook.forecast.drain.stand_ins import ReplaceFirst
    from webhook.model.selector import Selector

    if bool(names) == (selector is not None):
        raise click.UsageError("say which nodes: give their names or -l SELECTOR, and not both")
    request = Request(
        NodeChoice([name.removeprefix("node/").removeprefix("nodes/") for name in names], selector),
        Scenario(
            action=Action.DRAIN,
            name="",
            nodes=(),
            force=flags["force"],
            retries_refusals=True,
            pod_selector=flags["pod_selector"] or Selector(),
        ),
        Consent(
            ReplaceFirst(flags["replace_first"]),
            flags["allow_downtime"],
            flags["allow_stranded"],
            flags["delete_emptydir_data"],
        ),
        Pace(
            flags["max_unavailable"],
            flags["timeout"],
            None if flags["grace_period"] < 0 else flags["grace_period"],
        ),
        flags["probing"],
        flags["policy"],
        flags["dry_run"],
    )
    sys.exit(with_cluster(lambda api: drain_nodes(api, request), connection))

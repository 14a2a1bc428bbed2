"""shortfall size"""

import re
import sys
from typing import TYPE_CHECKING

import click

from webhook.cli.errors import InputError
from webhook.cli.options import (
    examples,
    own_namespace_option,
    page_output_option,
    policy_option,
    probe_option,
    selector,
    source_options,
)
from webhook.kube.access.options import ConnectionOptions

if TYPE_CHECKING:
    from webhook.model.selector import Selector
    from webhook.policy.schema import Policy
    from webhook.snapshot.probing import When

_RESOURCE = re.compile(r"cpu|memory|pods|ephemeral-storage|hugepages-\w+|[\w.-]+/[\w.-]+")


def amounts(text: str) -> dict[str, int]:
    from webhook.model.quantity import parse_amount

    found: dict[str, int] = {}
    for name, _, amount in (part.strip().partition("=") for part in text.split(",")):
        if not (_RESOURCE.fullmatch(name) and amount):
            raise ValueError(f"{text!r} is not a list of resources such as cpu=8,memory=32Gi")
        found[name] = parse_amount(amount)
        if found[name] <= 0:
            raise ValueError(f"{name} has to be more than 0")
    return found


@click.command(
    epilog=examples(
        "shortfall size -l pool=main",
        "shortfall size -l pool=main --peak --survive zone",
        "shortfall size -l pool=main --node-size cpu=8,memory=32Gi",
    )
)
@click.option("-l", "--selector", type=selector, required=True, help="The pool: the nodes with these labels.")
@click.option("--peak", is_flag=True, help="With every HPA at its maximum.")
@click.option(
    "--survive",
    type=click.Choice(["none", "node", "zone"]),
    default="none",
    show_default=True,
    help="Leave room for the pods of any one node, or of any one zone.",
)
@click.option(
    "--node-size",
    type=amounts,
    metavar="cpu=N,memory=N",
    help="What each node can allocate. Default: the same as today.",
)
@own_namespace_option
@probe_option
@policy_option
@page_output_option
@source_options
def size(
    selector: "Selector",
    peak: bool,
    survive: str,
    node_size: dict[str, int] | None,
    namespace: str | None,
    probing: "When",
    policy: "Policy",
    output: str,
    connection: ConnectionOptions,
) -> None:
    """Say how many nodes a pool needs for all its pods to run."""
    from webhook.answers.size import Wish
    from webhook.answers.size import size as answer
    from webhook.answers.whatif import Trial
    from webhook.cli.connection import with_source
    from webhook.cli.render.pages import show_page
    from webhook.forecast.sizing.filling import Survive
    from webhook.manifests.release import Release
    from webhook.model.limits import TooLarge

    wish = Wish(selector, peak, Survive(survive), node_size or {})
    try:
        report = with_source(
            lambda source, own: answer(Trial(source, own, Release(), probing), wish, policy),
            namespace,
            connection,
        )
    except TooLarge as error:
        raise InputError(f"cannot size it, as {error}; {error.remedy}") from error
    show_page(report, output)
    sys.exit(int(bool(report.results)))

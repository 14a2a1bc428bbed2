"""shortfall checks"""

import json
import textwrap

import click

from webhook.cli.options import examples, output_option

_PREFACE = """\
# Checks

This page is the output of `shortfall checks -o markdown`. The worst check comes first.
[Warnings](warnings.md) says which writes are judged, and when a finding is held back.
"""


@click.command(epilog=examples("shortfall checks", "shortfall checks pdb-overlap"))
@click.argument("check", required=False)
@output_option("table", "json", "markdown", meaning="How to print them.")
def checks(check: str | None, output: str) -> None:
    """List the checks, or explain one."""
    from webhook.checks.registry import DOCS
    from webhook.cli.render.terminal import labelled, show, show_table, styled
    from webhook.policy.parse import nearest

    if check is not None and check not in DOCS:
        raise click.UsageError(f"there is no check {check!r}; {nearest(check, DOCS)}")
    chosen = {check: DOCS[check]} if check else DOCS
    if output == "json":
        click.echo(
            json.dumps(
                {"checks": [{"check": name, **about._asdict()} for name, about in chosen.items()]}, indent=2
            )
        )
    elif output == "markdown":
        click.echo(_PREFACE, nl=False)
        for name, about in chosen.items():
            paragraphs = (f"## `{name}`", f"**{about.summary}.** {about.details}", f"Remedy: {about.remedy}")
            click.echo(
                "".join(f"\n{textwrap.fill(text, 120, break_on_hyphens=False)}\n" for text in paragraphs),
                nl=False,
            )
    elif check:
        summary, details, remedy = chosen[check]
        show(labelled(check, "bold", summary), "", styled(details), "", labelled("Remedy", "bold", remedy))
    else:
        show_table(
            [(styled(name, "bold"), styled(about.summary)) for name, about in chosen.items()],
            ("CHECK", "FIRES WHEN"),
        )

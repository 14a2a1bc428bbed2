"""A report's headline, tables and closing notes, for a terminal or as Markdown."""

import re

import click

from webhook.cli.render.brief import show_brief
from webhook.cli.render.formats import as_json
from webhook.cli.render.report import STYLES
from webhook.cli.render.terminal import show, show_skipped, show_table, styled
from webhook.forecast.wording import printable
from webhook.pipeline.report import Report

# For the first cell of a row.
_STYLES = STYLES | {"ok": "green", "degrades": "yellow", "blocks": "bold red"}
_COMMANDS = "Proven fixes, by rank"


def show_page(report: Report, output: str, *, brief: bool = False) -> None:
    if output in ("json", "markdown"):
        click.echo(as_json(report) if output == "json" else as_markdown(report))
        return
    if brief:
        show_brief(report)
        return
    show(styled(report.lead[0], "bold"), *map(styled, report.lead[1:]))
    before, after = report.skipped_in_order()
    show_skipped(before)
    for title, headings, rows in (table for table in report.tables if table.rows):
        show("", *([styled(title, "bold")] if title else []))
        cells = [[styled(first, _STYLES.get(first, "")), *map(styled, rest)] for first, *rest in rows]
        show_table(cells, [heading.upper() for heading in headings])
    if report.commands:
        show("", styled(_COMMANDS, "bold"))
        click.echo(_script(report))
    if report.notes or after:
        show("", *(styled(note, "dim") for note in report.notes))
        show_skipped(after)


def as_markdown(report: Report) -> str:
    before, after = report.skipped_in_order()
    blocks = [f"## {_escaped(report.lead[0])}", *map(_escaped, report.lead[1:])]
    blocks += (_escaped(f"Not checked, or only in part: {entry}") for entry in before)
    for title, headings, rows in (table for table in report.tables if table.rows):
        lines = (map(_escaped, headings), ["---"] * len(headings), *(map(_escaped, row) for row in rows))
        blocks += [f"### {_escaped(title)}"] if title else []
        blocks.append("\n".join(f"| {' | '.join(line)} |" for line in lines))
    if report.commands:
        # No line of it can be a fence, as each begins with # or kubectl.
        blocks += [f"### {_COMMANDS}", f"```sh\n{_script(report)}\n```"]
    blocks += map(_escaped, report.notes)
    if after:
        blocks += [
            "### Not checked, or only in part",
            "\n".join(f"- {_escaped(str(s))}" for s in after),
        ]
    return "\n\n".join(blocks)


def _script(report: Report) -> str:
    return "\n".join(printable(line) for command in report.commands for line in command.split("\n", 1))


def _escaped(text: str) -> str:
    """Returns text that Markdown shows as it is. A budget's name can hold almost any character."""
    return re.sub(r"[\\`*_\[\]<>|&~#$@]", r"\\\g<0>", printable(text))

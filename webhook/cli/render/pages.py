"""A headline, some tables and closing notes, for a terminal or as Markdown."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import click

from webhook.audit.results import Skipped
from webhook.cli.render.report import STYLES
from webhook.cli.render.terminal import show, show_skipped, show_table, styled
from webhook.forecast.wording import printable

# For the first cell of a row.
_STYLES = STYLES | {"ok": "green", "degrades": "yellow", "blocks": "bold red"}


class Section(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]


class Page(NamedTuple):
    # The first is the headline.
    lead: Sequence[str]
    sections: Sequence[Section]
    notes: Sequence[str] = ()
    skipped: Sequence[Skipped] = ()


def show_page(page: Page, output: str) -> None:
    if output == "markdown":
        click.echo(as_markdown(page))
        return
    show(styled(page.lead[0], "bold"), *map(styled, page.lead[1:]))
    for title, headings, rows in (section for section in page.sections if section.rows):
        show("", *([styled(title, "bold")] if title else []))
        cells = [[styled(first, _STYLES.get(first, "")), *map(styled, rest)] for first, *rest in rows]
        show_table(cells, [heading.upper() for heading in headings])
    if page.notes or page.skipped:
        show("", *(styled(note, "dim") for note in page.notes))
        show_skipped(page.skipped)


def as_markdown(page: Page) -> str:
    blocks = [f"## {_escaped(page.lead[0])}", *map(_escaped, page.lead[1:])]
    for title, headings, rows in (section for section in page.sections if section.rows):
        lines = (map(_escaped, headings), ["---"] * len(headings), *(map(_escaped, row) for row in rows))
        blocks += [f"### {title}"] if title else []
        blocks.append("\n".join(f"| {' | '.join(line)} |" for line in lines))
    blocks += map(_escaped, page.notes)
    if page.skipped:
        blocks += [
            "### Not checked, or only in part",
            "\n".join(f"- {_escaped(str(s))}" for s in page.skipped),
        ]
    return "\n\n".join(blocks)


def _escaped(text: str) -> str:
    """Returns text that Markdown shows as it is. A budget's name can hold almost any character."""
    return re.sub(r"[\\`*_\[\]<>|&~#$@]", r"\\\g<0>", printable(text))

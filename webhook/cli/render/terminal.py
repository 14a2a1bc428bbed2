"""Printing for people. All text goes through `styled`, so none is taken for markup or an escape."""

import sys
from collections.abc import Sequence

import click
from rich.console import Console, RenderableType
from rich.live import Live
from rich.table import Table
from rich.text import Text

from webhook.checks.base.finding import Finding
from webhook.cli.render import displays
from webhook.forecast.wording import printable
from webhook.pipeline.report import Report, Skipped

_UNWRAPPED = 2**20


class _Console(Console):
    """Keeps `displays.running` current."""

    def set_live(self, live: Live) -> bool:
        displays.running.append(live)
        return super().set_live(live)

    def clear_live(self) -> None:
        displays.running.pop()
        super().clear_live()


def styled(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def labelled(label: str, style: str, text: str) -> Text:
    return Text.assemble((f"{label}: ", style), styled(text))


def console(*, stderr: bool = False) -> Console:
    """Returns a console that honours NO_COLOR, and leaves lines whole if they go to a pipe."""
    wraps = (sys.stderr if stderr else sys.stdout).isatty()
    return _Console(stderr=stderr, highlight=False, width=None if wraps else _UNWRAPPED)


def show(*parts: RenderableType) -> None:
    for part in parts:
        console().print(part)


def table_of(rows: Sequence[Sequence[Text]], headings: Sequence[str] = ()) -> Table:
    table = Table(box=None, pad_edge=False, show_header=bool(headings), header_style="bold")
    for number in range(len(rows[0]) if rows else 0):
        table.add_column(headings[number] if headings else "", overflow="fold")
    for row in rows:
        table.add_row(*row)
    return table


def show_table(rows: Sequence[Sequence[Text]], headings: Sequence[str] = ()) -> None:
    """Where the terminal is too narrow for each column's longest word, the lines stay whole, as in a pipe."""
    lines = [*([headings] if headings else []), *([cell.plain for cell in row] for row in rows)]
    columns = zip(*lines, strict=True) if sys.stdout.isatty() else ()
    least = [max(map(len, " ".join(column).split()), default=0) for column in columns]
    if least and (room := console().width - sum(least) - 2 * len(least)) >= 0:
        table = table_of(rows, headings)
        # Left to itself, rich narrows the columns evenly, and folds a name that is longer than its share.
        wanted = [
            max(len(part) for cell in column for part in cell.split("\n"))
            for column in zip(*lines, strict=True)
        ]
        for done, at in enumerate(sorted(range(len(least)), key=lambda at: wanted[at] - least[at])):
            more = min(wanted[at] - least[at], room // (len(least) - done))
            table.columns[at].width, room = least[at] + more, room - more
        show(table)
    else:
        click.echo("\n".join(aligned(lines)))


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def show_skipped(skipped: Sequence[Skipped]) -> None:
    show(*(styled(f"Not checked, or only in part: {entry}", "dim") for entry in skipped))


def show_scale(report: Report) -> None:
    if tree := report.tree:
        show(labelled(tree.name, "bold", tree.detail), *(styled(f"  {line.name}") for line in tree.children))
    first, last = report.skipped_in_order()
    show_skipped(first)
    show(*(labelled("Warning", "yellow", result.finding.message) for result in report.results))
    show_skipped(last)
    show(*map(styled, report.notes))


def show_diagnosis(finding: Finding) -> None:
    cause = f"{finding.outcome}: {finding.cause.fact} [{finding.check}]"
    show(labelled("Cause", "bold red", cause), labelled("Remedy", "bold green", finding.cause.remedy))

"""An answer that fits a screen: the verdict, what to do first, and counts for the rest."""

import sys
import textwrap
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from webhook.cli.render.actions import by_group, label_of, object_of
from webhook.cli.render.fixes import command_of
from webhook.cli.render.terminal import aligned, console, styled
from webhook.forecast.wording import counted, listed, printable
from webhook.pipeline.actions import actions_in
from webhook.pipeline.report import ActionItem, Report, Skipped

LINES, COLUMNS = 60, 80
# The lines that each part may take. The actions get all that is left.
_LEAD, _SURPRISES, _OVERVIEW, _UNCHECKED, _CLOSING = 16, 6, 10, 7, 4
_MOST_ACTIONS, _LONGEST = 6, 480
_INDENT = "   "


class _Line(NamedTuple):
    text: str
    style: str = ""
    indent: str = ""
    # A command, which has to stay on one line to be pasted.
    is_whole: bool = False

    def wrapped(self, columns: int) -> list[str]:
        """Breaks it only at spaces, so that no name is split."""
        text = printable(self.text)
        if self.is_whole or not text:
            return [self.indent + text]
        wrapper = textwrap.TextWrapper(
            columns, self.indent, self.indent or "  ", break_long_words=False, break_on_hyphens=False
        )
        return wrapper.wrap(text)

    @property
    def height(self) -> int:
        return sum(-(-len(line) // COLUMNS) or 1 for line in self.wrapped(COLUMNS))


_Block = Sequence[_Line]
_BLANK = _Line("")


def show_brief(report: Report) -> None:
    """Piped lines are never wrapped, and fit all the same."""
    screen = console()
    for line in _lines(report):
        parts = line.wrapped(screen.width) if sys.stdout.isatty() else [line.indent + line.text]
        for part in parts:
            screen.print(styled(part, line.style), soft_wrap=True)


def _lines(report: Report) -> list[_Line]:
    scenarios, (first, last) = report.scenarios or (), report.skipped_in_order()
    lead = [_said(report.lead[0], "bold"), *map(_said, report.lead[1:])]
    head = _fitted(
        [[line] for line in (*lead[:2], *map(_unchecked, first), *lead[2:])], _LEAD, "{} more lines"
    )
    surprises = dict.fromkeys(each for scenario in scenarios for each in scenario.surprises)
    tail = _spaced(_fitted([[_said(f"{each}.", "yellow")] for each in surprises], _SURPRISES, "{} more such"))
    if report.overview and report.overview.rows:
        _, headings, rows = report.overview
        top, *body = aligned([[heading.upper() for heading in headings], *rows[:_OVERVIEW]])
        blocks: list[_Block] = [[_Line(top, "bold"), _Line(body[0])], *([_Line(row)] for row in body[1:])]
        tail += _spaced(_fitted(blocks, _OVERVIEW, "{} more", len(rows)))
    tail += _spaced(
        _fitted([[_unchecked(entry)] for entry in last], _UNCHECKED, "{} more things not checked")
    )
    actions = report.readiness.actions if report.readiness else actions_in(scenarios)
    tail += _spaced([line for line in _closing(report, actions) if line.height <= _CLOSING // 2])
    alike = _alike(actions)
    blocks = [
        _action(rank, each, many=len(scenarios) > 1) for rank, each in enumerate(alike[:_MOST_ACTIONS], 1)
    ]
    room = LINES - 1 - sum(line.height for line in (*head, *tail))
    return [*head, *_spaced(_fitted(blocks, room, "{} more, less serious", len(alike))), *tail]


def _said(text: str, style: str = "", indent: str = "") -> _Line:
    if len(text) > _LONGEST:
        text = textwrap.shorten(
            text, _LONGEST, placeholder=" ...", break_long_words=False, break_on_hyphens=False
        )
    return _Line(text, style, indent)


def _unchecked(entry: Skipped) -> _Line:
    return _said(f"Not checked, or only in part: {entry.reason}", "dim")


def _spaced(lines: list[_Line]) -> list[_Line]:
    return [_BLANK, *lines] if lines else []


def _fitted(blocks: Sequence[_Block], room: int, more: str, total: int = 0) -> list[_Line]:
    """Returns the first blocks that the room holds, and a line that counts the others."""
    lines, total = list[_Line](), total or len(blocks)
    for shown, block in enumerate(blocks):
        room -= sum(line.height for line in block)
        if room < (shown + 1 < total):
            break
        lines += block
    else:
        shown = len(blocks)
    return lines + [_Line(f"... and {more.format(f'{total - shown:,}')}.", "dim")] * (shown < total)


def _alike(actions: Sequence[ActionItem]) -> list[list[ActionItem]]:
    """Many workloads may need the same done, such as adding nodes. A change to an object is for that one alone."""
    groups: dict[Hashable, list[ActionItem]] = {}
    for number, action in enumerate(actions):
        _, finding, severity = action.result
        same = finding.check, finding.impact, severity, finding.cause.fact, finding.cause.remedy
        groups.setdefault(number if finding.cause.fixes or action.frees else same, []).append(action)
    return list(groups.values())


def _action(rank: int, alike: Sequence[ActionItem], *, many: bool) -> _Block:
    action, (_, finding, severity) = alike[0], alike[0].result
    places = action.frees or (action.scenarios if finding.nodes else ())
    where = f" ({listed(places)})" if places and (many or len(action.frees) > 1) else ""
    note = ", as a note" * (severity == "note" and bool(finding.nodes))
    heading = f"{rank}. {label_of(action)}{where}{note}: {listed(map(object_of, alike))}"
    message = finding.full_message if len(finding.full_message) <= _LONGEST else finding.message
    commands = [_Line(command_of(fix), "green", _INDENT, is_whole=True) for fix in finding.fixes[:1]]
    return [
        _said(heading, "" if severity == "note" else "bold"),
        _Line(message, indent=_INDENT),
        *(line for line in commands if line.height <= _CLOSING),
    ]


def _closing(report: Report, actions: Sequence[ActionItem]) -> list[_Line]:
    lines = []
    if report.readiness and actions:
        groups = sorted(by_group(actions).items(), key=lambda entry: -len(entry[1]))
        counts = listed((f"{name} ({len(own):,})" for name, own in groups), 5)
        lines.append(_Line(f"By {report.readiness.group_by or 'namespace'}: {counts}."))
    can_fix = (
        not report.readiness and report.fixed is None and any(a.result.finding.cause.fixes for a in actions)
    )
    findings = len(report.results) + sum(len(scenario.results) for scenario in report.scenarios or ())
    whole = (
        f"-v shows all {counted(findings, 'finding')} and the detail"
        if findings > 1
        else "-v shows the detail"
    )
    fixes = ", and --write-fixes DIR writes the fixes" * can_fix
    lines += [_Line(f"This assumes that {report.assumes}.", "dim")] * bool(report.assumes)
    return [*lines, _Line(f"{report.summary} {whole}{fixes}.".strip(), "dim")]

"""The end of `audit` and `check`: the findings, and the exit status."""

import sys
from collections import Counter
from typing import Literal, NoReturn

import click
from rich.text import Text

from webhook.cli.render.formats import as_json, as_junit
from webhook.cli.render.sarif import as_sarif
from webhook.cli.render.terminal import show, show_skipped, show_table, styled
from webhook.forecast.wording import counted, listed
from webhook.model.autoscalers import HorizontalPodAutoscaler
from webhook.model.budget import PodDisruptionBudget
from webhook.pipeline.report import SEVERITIES, Report, Result, Severity, Subject, fails, owners_among

STYLES = {"note": "cyan", "warn": "yellow", "deny": "bold red"}


def finish(
    report: Report,
    output: str,
    fail_on: Severity | Literal["never"],
    show_suppressed: bool,
    *,
    of_files: bool = False,
) -> NoReturn:
    hidden = 0 if show_suppressed else sum(by == "baseline" for _, by in report.suppressed)
    report.suppressed = report.suppressed if show_suppressed else []
    if output == "table":
        _show(report, hidden, of_files=of_files)
    elif output == "junit":
        click.echo(as_junit(report, fail_on))
    else:
        click.echo(as_sarif(report) if output == "sarif" else as_json(report))
    sys.exit(int(any(fails(result.severity, fail_on) for result in report.results)))


def _show(report: Report, hidden: int, *, of_files: bool) -> None:
    first, last = report.skipped_in_order()
    show_skipped(first)
    if results := report.worst_first():
        if sys.stdout.isatty():
            show_table([_stacked(result) for result in results], ("LEVEL", "FINDING"))
        else:
            located = ["SOURCE"] if any(result.subject.source for result in results) else []
            show_table(
                [_cells(result, located=bool(located)) for result in results],
                ("LEVEL", "NAMESPACE", "OBJECT", *located, "FINDING"),
            )
        show("")
    for (subject, finding, _), by in report.suppressed:
        show(styled(f"Suppressed by {by}: {subject.full_name}: {finding.message}", "dim"))
    if hidden:
        show(
            styled(f"The baseline accepts {counted(hidden, 'finding')}; --show-suppressed lists them.", "dim")
        )
    show(*(styled(f"No longer needed in the baseline: {entry}") for entry in report.unneeded or ()))
    show(*(styled(f"{addition}.") for addition in report.new_nodes))
    for effect, words in (("hangs", "hang on {}"), ("down", "leave {} with no ready pod for a time")):
        if names := [str(Subject(each.workload)) for each in report.exposures if each.effect == effect]:
            show(styled(f"A drain would {words.format(listed(names, 8))}."))
    show_skipped(last)
    kinds = Counter(type(subject.record) for subject in report.subjects)
    counts = [
        counted(len(owners_among(report.subjects)), "workload"),
        counted(kinds[PodDisruptionBudget], "budget"),
    ]
    counts += [counted(autoscalers, "HPA")] if (autoscalers := kinds[HorizontalPodAutoscaler]) else []
    among = listed(counts)
    levels = Counter(result.severity for result in results)
    by_level = ", ".join(f"{levels[level]} {level}" for level in reversed(SEVERITIES) if levels[level])
    found = (
        f"{counted(len(results), 'finding')} ({by_level})"
        if results
        else f"No {'new ' * (report.unneeded is not None)}findings"
    )
    if of_files and not (results or owners_among(report.subjects)):
        others = f" Nothing was found in {listed(counts[1:])}." * bool(report.subjects)
        show(styled(f"No workload was read, so none was checked.{others}", "bold"))
    else:
        show(styled(f"{found} in {among}.", "bold"))


def _cells(result: Result, *, located: bool = False) -> list[Text]:
    subject, finding, severity = result
    return [
        styled(severity, STYLES[severity]),
        styled(subject.record.namespace),
        styled(str(subject), "bold"),
        *([styled(str(subject.source or "-"), "dim")] if subject.source or located else []),
        styled(finding.message),
    ]


def _stacked(result: Result) -> list[Text]:
    """Returns a result in two columns, since five leave the message too little of an 80-column terminal."""
    level, *where, message = _cells(result)
    return [level, Text("\n").join((Text("  ").join(where), message))]

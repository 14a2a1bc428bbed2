"""The end of `audit` and `check`: the findings, and the exit status."""

import sys
from collections import Counter
from typing import Literal, NoReturn

import click
from rich.text import Text

from webhook.audit.results import SEVERITIES, Audit, Result, Severity, fails
from webhook.cli.render.formats import as_json, as_junit, as_sarif
from webhook.cli.render.terminal import show, show_skipped, show_table, styled
from webhook.forecast.wording import counted
from webhook.model.budget import PodDisruptionBudget

STYLES = {"note": "cyan", "warn": "yellow", "deny": "bold red"}


def finish(report: Audit, output: str, fail_on: Severity | Literal["never"]) -> NoReturn:
    if output == "table":
        _show(report)
    else:
        click.echo(
            as_junit(report, fail_on)
            if output == "junit"
            else as_sarif(report)
            if output == "sarif"
            else as_json(report)
        )
    sys.exit(int(any(fails(result.severity, fail_on) for result in report.results)))


def _show(report: Audit) -> None:
    if results := report.worst_first():
        if sys.stdout.isatty():
            show_table([_stacked(result) for result in results], ("LEVEL", "FINDING"))
        else:
            located = ["SOURCE"] if results[0].subject.source else []
            show_table(
                [_cells(result) for result in results], ("LEVEL", "NAMESPACE", "OBJECT", *located, "FINDING")
            )
        show("")
    show_skipped(report.skipped)
    budgets = sum(isinstance(subject.record, PodDisruptionBudget) for subject in report.subjects)
    among = f"{counted(len(report.subjects) - budgets, 'workload')} and {counted(budgets, 'budget')}"
    levels = Counter(result.severity for result in results)
    by_level = ", ".join(f"{levels[level]} {level}" for level in reversed(SEVERITIES) if levels[level])
    found = f"{counted(len(results), 'finding')} ({by_level})" if results else "No findings"
    show(styled(f"{found} in {among}.", "bold"))


def _cells(result: Result) -> list[Text]:
    subject, finding, severity = result
    return [
        styled(severity, STYLES[severity]),
        styled(subject.record.namespace),
        styled(str(subject), "bold"),
        *([styled(str(subject.source), "dim")] if subject.source else []),
        styled(finding.message),
    ]


def _stacked(result: Result) -> list[Text]:
    """Returns a result in two columns, since five leave the message too little of an 80-column terminal."""
    level, *where, message = _cells(result)
    return [level, Text("\n").join((Text("  ").join(where), message))]

"""The end of `audit` and `check`: the findings, and the exit status."""

import sys
from collections import Counter
from typing import Literal, NoReturn

import click
from rich.text import Text

from webhook.cli.formats import as_json, as_junit, as_sarif
from webhook.cli.terminal import show, show_gaps, show_table, styled
from webhook.forecast.causes import counted
from webhook.model.budget import Budget
from webhook.survey.results import SEVERITIES, Result, Severity, Survey, fails

STYLES = {"note": "cyan", "warn": "yellow", "deny": "bold red"}


def finish(survey: Survey, output: str, fail_on: Severity | Literal["never"]) -> NoReturn:
    if output == "table":
        _show(survey)
    else:
        click.echo(
            as_junit(survey, fail_on)
            if output == "junit"
            else as_sarif(survey)
            if output == "sarif"
            else as_json(survey)
        )
    sys.exit(int(any(fails(result.severity, fail_on) for result in survey.results)))


def _show(survey: Survey) -> None:
    if results := survey.worst_first():
        if sys.stdout.isatty():
            show_table([_stacked(result) for result in results], ("LEVEL", "FINDING"))
        else:
            located = ["SOURCE"] if results[0].subject.source else []
            show_table(
                [_cells(result) for result in results], ("LEVEL", "NAMESPACE", "OBJECT", *located, "FINDING")
            )
        show("")
    show_gaps(survey.gaps)
    budgets = sum(isinstance(subject.record, Budget) for subject in survey.subjects)
    among = f"{counted(len(survey.subjects) - budgets, 'workload')} and {counted(budgets, 'budget')}"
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
    """Five columns would leave the message a sliver of an 80-column terminal."""
    level, *where, message = _cells(result)
    return [level, Text("\n").join((Text("  ").join(where), message))]

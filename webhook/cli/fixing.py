"""What the commands that can write fixes share."""

from collections.abc import Callable, Iterable
from pathlib import Path

import click

from webhook.answers.proof import Fixing
from webhook.cli.fix_folder import SCRIPT, require_free, write_fixes
from webhook.cli.render.fixes import description_of
from webhook.forecast.drain.scenario import Outcome
from webhook.forecast.wording import counted, printable
from webhook.kube.access.options import ConfigError, ConnectionOptions
from webhook.pipeline.report import Report, Result, fails


def fixing_for(
    output: str,
    folder: Path | None,
    is_accepted: Callable[[Result], bool] = lambda _: False,
    *,
    fix: bool = False,
) -> Fixing | None:
    """Returns None where no fix is shown, since proving them takes more forecasts."""
    if folder:
        require_free(folder)
    return Fixing(is_accepted, folder is not None) if folder or fix or output == "json" else None


def pinned(connection: ConnectionOptions) -> ConnectionOptions | None:
    """Returns the connection with the name of the context that is current now. A snapshot may be of any."""
    from webhook.kube.access.selection import select

    if connection.snapshot:
        return None
    try:
        return connection._replace(context=select(connection).context)
    except ConfigError:
        return connection  # Connecting gives the error.


def after_writing(report: Report, folder: Path | None, connection: ConnectionOptions | None) -> Report:
    """Writes the report's fixes, if a folder is named, and returns the answer as it would be after them."""
    if folder is None or report.plan is None:
        return report
    write_fixes(report.plan, folder, connection)
    after = report.plan.after
    after.fixed, after.skipped = report.plan.results, list(dict.fromkeys([*after.skipped, *report.skipped]))
    return after


def show_written(after: Report, folder: Path | None, output: str) -> None:
    if folder is None or after.fixed is None:
        return
    fixes = dict.fromkeys(description_of(result.finding.fixes[0]) for result in after.fixed)
    lines = [f"Wrote {counted(len(fixes), 'fix').replace('fixs', 'fixes')} to {folder}. Nothing was changed."]
    lines += (f"- {text}" for text in fixes)
    lines += [f"To make {'it' if len(fixes) == 1 else 'them'}, run: sh {folder / SCRIPT}"] if fixes else []
    tell((*lines, "", _verdict(after)), output)


def tell(lines: Iterable[str], output: str) -> None:
    """Prints beside a table, and on standard error beside anything that a program reads."""
    for line in lines:
        click.echo("\t".join(map(printable, line.split("\t"))), err=output != "table")


def _verdict(after: Report) -> str:
    scenarios = after.scenarios or ()
    left = {
        r.finding.key
        for r in (*after.results, *(r for s in scenarios for r in s.results))
        if fails(r.severity, "warn")
    }
    if left:
        verb = "is" if len(left) == 1 else "are"
        return f"{counted(len(left), 'finding')} {verb} left for a person to decide. After the fixes:"
    if any(scenario.outcome is not Outcome.OK for scenario in scenarios):
        return "The rest is left for a person to decide. After the fixes:"
    return f"The fixes are {'likely to be ' * any(s.doubt for s in scenarios)}enough. After them:"

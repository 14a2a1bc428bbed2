"""The answer of `report` as text, as Markdown and as JSON."""

import json

from msgspec.structs import replace

from webhook.answers.comparison import VERSION, entry_of
from webhook.cli.render.actions import (
    answers_of,
    by_group,
    changes_in,
    is_ready,
    label_of,
    object_of,
    verdict_of,
)
from webhook.cli.render.fixes import command_of
from webhook.cli.render.formats import finding_as_json, findings_in, impact_of
from webhook.forecast.wording import counted, listed
from webhook.model.marks import timestamp
from webhook.pipeline.report import (
    ActionItem,
    Readiness,
    Report,
    ScenarioResult,
    Skipped,
    Table,
    worst_scenarios_first,
)

# A comment on a pull request may have 65,536 characters.
_MOST_IN_A_TICKET = 40


def as_page(report: Report, found: Readiness, *, whole: bool) -> Report:
    """Returns it with its lead and tables. Unless it is `whole`, those have only the first actions."""
    most = len(found.actions) if whole else _MOST_IN_A_TICKET
    lead = [
        verdict_of(found, report),
        *(f"{name}: {answer}." for name, _, answer in answers_of(found, report)),
    ]
    lead += changes_in(found.comparison, 10**9 if whole else 2)
    scenarios = worst_scenarios_first(report.scenarios or ())
    rows = [
        (
            str(s.outcome),
            s.name,
            str(len(s.nodes) or "-"),
            str(s.pods),
            f"no, as {s.doubt}" if s.doubt else "yes",
        )
        for s in scenarios[: None if whole else _MOST_IN_A_TICKET]
    ]
    tables = [Table("", ("Outcome", "Scenario", "Nodes", "Pods", "Certain"), rows)]
    for group, own in by_group(found.actions[:most]).items():
        title = f"To fix for {found.group_by or 'namespace'} {group}"
        tables.append(
            Table(title, ("Rank", "Harm", "Object", "Finding"), [_row(*each, whole) for each in own])
        )
    fixes = [
        (str(n), fix) for n, a in enumerate(found.actions[:most], 1) for fix in a.result.finding.fixes[:1]
    ]
    commands = [f"# {rank}{', with downtime' * fix.downtime}\n{command_of(fix)}" for rank, fix in fixes]
    if whole:
        results = [
            *((s.name, r) for s in scenarios for r in s.results),
            *(("audit", r) for r in report.worst_first()),
        ]
        every = [
            (r.severity, name, r.subject.record.namespace, r.finding.full_message) for name, r in results
        ]
        tables.append(Table("Every finding", ("Level", "In", "Namespace", "Finding"), every))
    notes = [f"{each}." for each in dict.fromkeys(each for s in scenarios for each in s.surprises)]
    notes = notes[: None if whole else _MOST_IN_A_TICKET]
    notes += [f"-v lists {counted(hidden, 'more action')}."] if (hidden := len(found.actions[most:])) else []
    notes.append(f"This is the cluster as of {timestamp(found.taken)}, and assumes that {report.assumes}.")
    skipped = report.skipped[: None if whole else _MOST_IN_A_TICKET]
    if more := len(report.skipped) - len(skipped):
        skipped.append(Skipped((), f"{more:,} more things, which -v lists"))
    return replace(report, skipped=skipped, lead=lead, tables=tables, commands=commands, notes=notes)


def _row(rank: int, action: ActionItem, whole: bool) -> tuple[str, ...]:
    places = action.frees or action.scenarios
    where = f" ({listed(places, len(places) if whole else 3)})" if places else ""
    return str(rank), f"{label_of(action)}{where}", object_of(action), action.result.finding.full_message


def as_json(report: Report, found: Readiness) -> str:
    findings = [finding for s in worst_scenarios_first(report.scenarios or ()) for finding in findings_in(s)]
    body: dict[str, object] = {
        "version": VERSION,
        "taken": timestamp(found.taken),
        "ready": is_ready(found),
        "actions": list(map(_action_as_json, found.actions)),
        "pools": [_scenario_as_json(*entry) for entry in found.pools.items()],
        "zones": [_scenario_as_json(*entry) for entry in found.zones.items()],
        "peak": _scenario_as_json("peak", found.peak),
        "findings": [*findings, *map(finding_as_json, report.worst_first())],
        "notChecked": [entry._asdict() for entry in report.skipped],
        "assumes": report.assumes,
    }
    if comparison := found.comparison:
        body["compared"] = {
            "new": [entry._asdict() for entry in comparison.new],
            "gone": [entry._asdict() for entry in comparison.gone],
            "changed": [{"scenario": name, "was": then, "is": now} for name, then, now in comparison.changed],
        }
    return json.dumps(body, indent=2)


def _action_as_json(action: ActionItem) -> dict[str, object]:
    finding = finding_as_json(action.result)
    told = {key: finding[key] for key in ("fixes", "message", "remedy", "certain")}
    own = {"group": action.group, "frees": action.frees, "scenarios": action.scenarios}
    return entry_of(action)._asdict() | own | {"harm": impact_of(action.result.finding)} | told


def _scenario_as_json(name: str, scenario: ScenarioResult) -> dict[str, object]:
    outcome = {"outcome": str(scenario.outcome), "certain": not scenario.doubt, "doubt": scenario.doubt}
    return {"name": name, **outcome, "nodes": scenario.nodes}

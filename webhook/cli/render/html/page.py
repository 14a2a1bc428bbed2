"""Filling in the page. Its names are tenants' text, so the template escapes them all, and no other script runs."""

from base64 import b64encode
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from hashlib import sha256
from importlib.resources import files
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined

from webhook.answers.comparison import entry_of
from webhook.checks.base.finding import Impact
from webhook.cli.render import actions as words
from webhook.cli.render.fixes import command_of, description_of
from webhook.forecast.drain.scenario import Outcome
from webhook.forecast.wording import counted, listed, printable, shorten
from webhook.pipeline.report import ActionItem, Readiness, Report, ScenarioResult

# These keep the page of the largest cluster within 5 MB.
_MOST_ACTIONS, _MOST_REASONS, _MOST_LINES, _LONGEST = 1000, 12, 100, 500
_FIRST = 5
_SIGNS = {
    Outcome.OK: "\N{CHECK MARK}",
    Outcome.DEGRADES: "!",
    Outcome.BLOCKS: "\N{MULTIPLICATION X}",
    None: "?",
}


class _Cell(NamedTuple):
    """A node on the map."""

    name: str
    outcome: Outcome | None
    # The ranks of its first actions, how many more it has, and the numbers of all their groups.
    ranks: Sequence[int]
    more: int
    groups: Sequence[int]


def as_html(report: Report, found: Readiness) -> str:
    template, style, script = (
        files(__package__).joinpath(f"page.{ending}").read_text(encoding="utf-8")
        for ending in ("html", "css", "js")
    )
    environment = Environment(
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.globals |= {"counted": counted, "listed": listed, "command_of": command_of, "signs": _SIGNS}
    environment.globals |= {"words": words, "description_of": description_of, "entry_of": entry_of}
    environment.filters["short"] = lambda text: shorten(text, _LONGEST)
    groups = words.by_group(found.actions)
    numbers = {name: number for number, name in enumerate(groups)}
    pools = _map(found, numbers)
    cells = [cell for zones in pools.values() for own in zones.values() for cell in own]
    scenarios = report.scenarios or ()
    before, after = report.skipped_in_order()
    return environment.from_string(template).render(
        found=found,
        verdict=words.verdict_of(found, report),
        answers=words.answers_of(found, report),
        taken=f"{datetime.fromtimestamp(found.taken, UTC):%Y-%m-%d %H:%M} UTC",
        changes=list(words.changes_in(found.comparison, 10)),
        new=set(found.comparison.new if found.comparison else ()),
        first=_FIRST,
        most=_MOST_ACTIONS,
        groups=groups,
        numbers=numbers,
        pools=pools,
        zones=sorted({place.zone for place in found.places}),
        tally=Counter(cell.outcome for cell in cells),
        surprises=_some(list(dict.fromkeys(each for scenario in scenarios for each in scenario.surprises))),
        caveats=_some([entry.reason for entry in before]),
        unchecked=_some([entry.reason for entry in after]),
        assumes=report.assumes,
        style=style,
        script=script,
        policy=f"default-src 'none'; style-src '{_hash(style)}'; script-src '{_hash(script)}'; img-src data:; "
        "base-uri 'none'; form-action 'none'",
    )


def _hash(text: str) -> str:
    return f"sha256-{b64encode(sha256(text.encode()).digest()).decode()}"


def _some(lines: list[str]) -> list[str]:
    return (
        lines
        if len(lines) <= _MOST_LINES
        else [*lines[:_MOST_LINES], f"and {len(lines) - _MOST_LINES:,} more"]
    )


def _map(found: Readiness, numbers: Mapping[str, int]) -> dict[str, dict[str, list[_Cell]]]:
    """Returns the nodes by pool and zone, each with what becomes of its pods in its pool's upgrade."""
    held: dict[str, list[tuple[int, ActionItem]]] = {}
    for rank, action in enumerate(found.actions, 1):
        for node in action.nodes:
            held.setdefault(node, []).append((rank, action))
    outcomes = {
        node: outcome for pool in found.pools.values() for node, outcome in _outcomes_in(pool).items()
    }
    pools: dict[str, dict[str, list[_Cell]]] = {}
    for node, pool, zone in sorted(found.places, key=lambda place: (not place.pool, place.pool)):
        own = held.get(node, [])
        ranks = [rank for rank, _ in own[:_MOST_REASONS] if rank <= _MOST_ACTIONS]
        groups = sorted({numbers[action.group or words.NO_GROUP] for _, action in own})
        cell = _Cell(node, outcomes.get(node), ranks, len(own) - len(ranks), groups)
        pools.setdefault(pool, {}).setdefault(zone, []).append(cell)
    return pools


def _outcomes_in(upgrade: ScenarioResult) -> dict[str, Outcome | None]:
    """Where a policy hides why the upgrade goes wrong, no node can be called sound."""
    outcomes: dict[str, Outcome | None] = dict.fromkeys(upgrade.nodes, Outcome.OK)
    harms = sorted((result.finding for result in upgrade.warnings), key=lambda finding: -finding.impact)
    for finding in harms:
        outcome = Outcome.BLOCKS if finding.impact is Impact.BLOCKS else Outcome.DEGRADES
        outcomes |= dict.fromkeys(finding.nodes & outcomes.keys(), outcome)
    if max(filter(None, outcomes.values()), default=Outcome.OK) < upgrade.outcome:
        return {node: None if outcome is Outcome.OK else outcome for node, outcome in outcomes.items()}
    return outcomes

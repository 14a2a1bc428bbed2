"""From findings to things to do: each once, and the most useful first."""

from collections.abc import Hashable, Iterable, Iterator, Sequence

from webhook.checks.base.finding import Impact
from webhook.checks.registry import RANKS
from webhook.pipeline.report import SEVERITIES, ActionItem, Result, ScenarioResult


def actions_in(scenarios: Iterable[ScenarioResult], standing: Iterable[Result] = ()) -> list[ActionItem]:
    """Returns those for the scenarios' findings and for an audit's. The notes come last."""
    found = [
        *((s.name, result) for s in scenarios for result in s.results),
        *(("", result) for result in standing),
    ]
    groups: list[list[tuple[str, Result]]] = []
    by_key: dict[Hashable, list[tuple[str, Result]]] = {}
    for entry in sorted(found, key=lambda entry: _gravity(entry[1])):
        group = next((by_key[key] for key in _keys(entry[1], asking=True) if key in by_key), None)
        if group is None:
            groups.append(group := [])
        group.append(entry)
        for key in _keys(entry[1], asking=False):
            by_key.setdefault(key, group)
    return sorted(map(_action, groups), key=_usefulness)


def _gravity(result: Result) -> tuple[bool, Impact, int, int, bool]:
    finding = result.finding
    return (
        result.severity == "note",
        finding.impact,
        RANKS[finding.check],
        -finding.magnitude,
        not finding.certain,
    )


def _keys(result: Result, *, asking: bool) -> Iterator[Hashable]:
    """Yields what it shares with findings that need the same done."""
    finding, record = result.finding, result.subject.record
    for name in sorted(finding.names) or [record.name]:
        thing = record.kind, record.namespace, name
        yield thing, finding.check, finding.topic
        yield thing, finding.cause.remedy
        # What an audit says of a budget is why it blocks, and a workload that stays down is also down for a time.
        if finding.impact is (Impact.OTHER if asking else Impact.BLOCKS):
            yield thing, Impact.BLOCKS
        if finding.impact is (Impact.INTERRUPTED if asking else Impact.DOWN):
            yield thing, Impact.DOWN


def _action(group: Sequence[tuple[str, Result]]) -> ActionItem:
    results = [result for _, result in group]
    worst = results[0]
    alike = (r for r in results if _gravity(r)[:3] == _gravity(worst)[:3] and r.finding.fixes)
    blocking = (r for r in results if r.finding.impact is Impact.BLOCKS and r.severity != "note")
    return ActionItem(
        next(alike, worst),
        sorted({node for result in blocking for node in result.finding.nodes}),
        sorted({node for result in results for node in result.finding.nodes}),
        sorted({name for name, result in group if name and result.finding.impact is worst.finding.impact}),
    )


def _usefulness(action: ActionItem) -> tuple[object, ...]:
    subject, finding, severity = action.result
    is_note, impact, rank, *_ = _gravity(action.result)
    reach = -len(action.frees), -SEVERITIES.index(severity), rank, -len(action.scenarios), -finding.magnitude
    return is_note, impact, *reach, subject.full_name

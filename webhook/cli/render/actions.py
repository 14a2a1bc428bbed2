"""The words for an action, and for the verdict of a report, that every format shares."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from webhook.checks.base.finding import Impact
from webhook.forecast.drain.scenario import Outcome
from webhook.forecast.wording import counted, listed
from webhook.pipeline.report import (
    ActionItem,
    Comparison,
    Entry,
    Readiness,
    Report,
    ScenarioResult,
    short_kind,
)

NO_GROUP = "(none)"
_LABELS = {
    Impact.BLOCKS: "Waits",
    Impact.DOWN: "Down",
    Impact.INTERRUPTED: "Down for a time",
    Impact.MAJORITY_LOST: "Loses its majority",
    Impact.REDUCED: "Reduced",
}


def label_of(action: ActionItem) -> str:
    _, finding, severity = action.result
    if action.frees:
        return f"Blocks {counted(len(action.frees), 'node')}"
    other = "Short at the peak" if "peak" in action.scenarios else "Wrong now"
    return _LABELS.get(finding.impact, other) if severity != "note" or finding.impact in _LABELS else "Note"


def object_of(action: ActionItem) -> str:
    subject = action.result.subject
    return f"{subject} in {subject.record.namespace}" if subject.record.namespace else str(subject)


def entry_text(entry: Entry) -> str:
    return f"{short_kind(entry.kind)}/{entry.name}{f' in {entry.namespace}' * bool(entry.namespace)}"


def by_group(actions: Sequence[ActionItem]) -> dict[str, list[tuple[int, ActionItem]]]:
    """Returns each group's actions with their ranks. The group with the most urgent one is first."""
    groups: dict[str, list[tuple[int, ActionItem]]] = {}
    for rank, action in enumerate(actions, 1):
        groups.setdefault(action.group or NO_GROUP, []).append((rank, action))
    return groups


def _is_sound(found: Readiness) -> bool:
    scenarios = (*found.pools.values(), *found.zones.values(), found.peak)
    return not found.actions and all(scenario.outcome is Outcome.OK for scenario in scenarios)


def is_ready(found: Readiness) -> bool:
    return _is_sound(found) and not found.unread


def verdict_of(found: Readiness, report: Report) -> str:
    nodes = counted(len(found.places), "node")
    if is_ready(found):
        is_open = report.skipped or any(scenario.doubt for scenario in report.scenarios or ())
        return f"Ready: nothing {'that was checked ' * bool(is_open)}stands in the way on {nodes}."
    if _is_sound(found):
        return f"Not known: nothing was found on {nodes}, but {found.unread}."
    if not found.actions:
        return "Not ready, though an annotation or the policy hides why."
    blocked = len({node for action in found.actions for node in action.frees})
    held = f", and {blocked:,} of {nodes} will not drain" if blocked else f" on {nodes}"
    return f"Not ready: {counted(len(found.actions), 'thing')} to fix{held}."


def answers_of(found: Readiness, report: Report) -> list[tuple[str, Outcome | None, str]]:
    """Returns each of the four questions, with its worst outcome if it has one, and its answer."""
    warnings = sum(result.severity != "note" for result in report.results)
    doubt = ", not certain" * bool(found.peak.doubt)
    peak = f"{found.peak.outcome}, with {counted(found.peak.pods, 'more pod')}{doubt}"
    return [
        ("Pool upgrades", *_tally(found.pools)),
        ("Zone outages", *_tally(found.zones)),
        ("Peak", found.peak.outcome, peak) if found.peak.pods or not doubt else ("Peak", None, "not known"),
        (
            "Audit",
            Outcome.DEGRADES if warnings else Outcome.OK,
            counted(warnings, "finding") if warnings else "no findings",
        ),
    ]


def _tally(scenarios: Mapping[str, ScenarioResult]) -> tuple[Outcome | None, str]:
    parts = []
    for outcome, count in sorted(Counter(each.outcome for each in scenarios.values()).items(), reverse=True):
        names = listed(name.strip("()") for name, each in scenarios.items() if each.outcome is outcome)
        parts.append(
            f"{count:,} ok"
            if outcome is Outcome.OK
            else f"{count:,} {str(outcome)[: -1 if count > 1 else None]} ({names})"
        )
    if doubted := sum(bool(each.doubt) for each in scenarios.values()):
        parts.append(f"of which {doubted:,} {'are' if doubted > 1 else 'is'} not certain")
    return max((each.outcome for each in scenarios.values()), default=None), ", ".join(parts) or "not checked"


def changes_in(comparison: Comparison | None, most: int) -> Iterator[str]:
    """Yields sentences that name up to `most` things each."""
    if comparison is None:
        return
    new, gone, changed = comparison
    if not any(comparison):
        yield "Nothing has changed since the earlier report."
    for words, entries in (("New since the earlier report", new), ("No longer found", gone)):
        if entries:
            yield f"{words}: {listed((f'{entry_text(e)} [{e.check}]' for e in entries), most)}."
    if changed:
        steps = (f"{name} from {then} to {now}" for name, then, now in changed)
        yield f"Outcomes that changed: {listed(steps, most)}."

"""What has changed since an earlier report."""

from typing import NamedTuple

import msgspec

from webhook.manifests.files import text_of
from webhook.pipeline.report import ActionItem, Comparison, Entry, Readiness

VERSION = 1


class _Action(msgspec.Struct):
    check: str
    kind: str
    namespace: str
    name: str


class _Scenario(msgspec.Struct):
    name: str
    outcome: str


class _Versioned(msgspec.Struct):
    version: int = VERSION


class _Stored(msgspec.Struct):
    actions: list[_Action]
    pools: list[_Scenario]
    zones: list[_Scenario]
    peak: _Scenario | None = None


class Earlier(NamedTuple):
    actions: list[Entry]
    # By the scenario's name.
    outcomes: dict[str, str]


def earlier_in(data: bytes) -> Earlier:
    """Raises ValueError for anything but the output of `report -o json`."""
    try:
        if (version := msgspec.json.decode(text := text_of(data), type=_Versioned).version) == VERSION:
            stored = msgspec.json.decode(text, type=_Stored)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(f"it is not the whole output of `report -o json` ({error})") from error
    if version != VERSION:
        raise ValueError(f"it has format version {version}, and this Shortfall reads only version {VERSION}")
    outcomes = {f"upgrade/{each.name}": each.outcome for each in stored.pools}
    outcomes |= {f"outage/{each.name}": each.outcome for each in stored.zones}
    actions = [Entry(each.check, each.kind, each.namespace, each.name) for each in stored.actions]
    return Earlier(actions, outcomes | ({"peak": stored.peak.outcome} if stored.peak else {}))


def entry_of(action: ActionItem) -> Entry:
    record = action.result.subject.record
    return Entry(action.result.finding.check, record.kind, record.namespace, record.name)


def compared(now: Readiness, earlier: Earlier) -> Comparison:
    entries, before = dict.fromkeys(map(entry_of, now.actions)), dict.fromkeys(earlier.actions)
    outcomes = ((s.name, str(s.outcome)) for s in (*now.pools.values(), *now.zones.values(), now.peak))
    return Comparison(
        [entry for entry in entries if entry not in before],
        [entry for entry in before if entry not in entries],
        [
            (name, then, outcome)
            for name, outcome in outcomes
            if (then := earlier.outcomes.get(name, outcome)) != outcome
        ],
    )

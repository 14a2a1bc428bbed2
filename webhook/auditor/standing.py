"""The findings of one namespace from one audit to the next: which have opened, and which are cured."""

from collections.abc import Collection, Iterator

import msgspec

from webhook.auditor.assessment import Assessment
from webhook.checks.registry import ids_where
from webhook.cluster.view import ClusterView
from webhook.model.sharing import fingerprint
from webhook.pipeline.report import Result


class Standing(msgspec.Struct):
    result: Result
    first_seen: float
    # It stood at this leader's first look, so another may have announced it.
    inherited: bool
    is_open: bool = False
    # The last audit missed it, and may have been wrong since the namespace changed under it.
    missed: bool = False


def identity(result: Result) -> str:
    """Returns what tells a finding from others, whatever its wording and whichever replica finds it."""
    record, finding = result.subject.record, result.finding
    owner = "" if finding.related else record.uid
    return fingerprint((finding.check, record.kind, owner, sorted(finding.related), finding.topic)).hex()[:16]


class Ledger:
    def __init__(self) -> None:
        self.entries: dict[str, Standing] = {}
        # The checks that every audit so far has failed to run; None before the first.
        self.never_run: set[str] | None = None

    @property
    def open(self) -> Iterator[Standing]:
        return (entry for entry in self.entries.values() if entry.is_open)

    def update(self, found: Assessment, cluster: ClusterView, now: float, *, undisturbed: bool) -> None:
        current = {identity(result): result for result in found.results}
        failed = {failure.check for failure in found.failures}
        for key, entry in list(self.entries.items()):
            if key in current or _is_unknown(entry.result, failed, cluster):
                continue
            if undisturbed or entry.missed or not entry.is_open:
                del self.entries[key]
            entry.missed = True
        for key, result in current.items():
            entry = self.entries.setdefault(
                key, Standing(result, now, inherited=self.is_first_for(result.finding.check))
            )
            entry.result, entry.missed = result, False
        blind = failed | set(
            ids_where(lambda check: any(issubclass(k, check.applies_to) for k in cluster.unreadable))
        )
        self.never_run = blind if self.never_run is None else self.never_run & blind

    def is_first_for(self, check: str) -> bool:
        """Returns whether this leader has yet to run the check, so that another's word still counts."""
        return self.never_run is None or check in self.never_run


def _is_unknown(result: Result, failed: Collection[str], cluster: ClusterView) -> bool:
    """Returns whether the audit could not tell if the finding still stands."""
    kind, namespace, name = result.subject.record.reference
    if kind in cluster.unreadable or name in cluster.undecodable[kind, namespace]:
        return True
    return result.finding.check in failed and name in cluster.seen(kind, namespace)

"""Wording that depends on which other findings are shown, and so has to wait for the verdicts."""

from collections.abc import Sequence

from msgspec.structs import replace

from webhook.checks.registry import RANKS
from webhook.model.wire import Reference
from webhook.pipeline.verdict import Ruling, Verdict

_SHOWN = (Verdict.WARN, Verdict.DENY)


def worded(rulings: Sequence[Ruling]) -> list[Ruling]:
    """Returns the rulings, worst first. Of the counts shown for a workload, only the lowest says "only N of M"."""
    most_missing: dict[Reference | None, int] = {}
    for finding in (
        ruling.finding for ruling in rulings if ruling.verdict in _SHOWN and ruling.finding.further_outcome
    ):
        most_missing[finding.target] = max(finding.magnitude, most_missing.get(finding.target, 0))

    def reworded(ruling: Ruling) -> Ruling:
        finding = ruling.finding
        if finding.further_outcome and finding.magnitude < most_missing.get(finding.target, 0):
            return ruling._replace(finding=replace(finding, outcome=finding.further_outcome, secondary=True))
        return ruling

    return sorted(
        map(reworded, rulings), key=lambda r: (r.finding.secondary, RANKS.get(r.finding.check, len(RANKS)))
    )

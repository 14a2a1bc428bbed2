"""A budget lets all its pods go at once."""

from collections.abc import Iterator

from webhook.checks.base.budget_faults import sparing_operators
from webhook.checks.base.check import SELECTION, CheckDoc, StateCheck
from webhook.checks.base.finding import Audience, Finding
from webhook.checks.base.target import Target
from webhook.forecast.budgets.status import status_of
from webhook.forecast.causes import Basis, Cause
from webhook.model.budget import PodDisruptionBudget

_DOC = CheckDoc(
    "A budget lets all its pods go at once",
    "A PodDisruptionBudget over two replicas or more requires no healthy pod, as with `minAvailable: 0` or "
    "`maxUnavailable: 100%`, so a drain may evict them all together. It is a note in `audit` and `check`.",
    "Use `maxUnavailable: 1`, or delete the budget if that is what you mean.",
)


def _run(target: Target) -> Iterator[Finding]:
    spec, selection = target.budget.spec, target.selection.without_lingering
    count = selection.now
    status = status_of(spec, selected=count.healthy, scale=count.scale, healthy=count.healthy)
    if status.allowed >= count.healthy >= 2 and not (spec.needs_scale and selection.miscounted):
        setting = "maxUnavailable: 1" if selection.whole else "minAvailable: 1"
        basis = Basis.POD_LABELS if selection.counted else Basis.GUESSED_COUNT
        yield Finding(
            outcome=f"{target.title} protects nothing",
            cause=Cause(
                f"{spec} lets all {count.healthy} pods go at once", f"replace it with {setting}", basis
            ),
            audience=Audience.AUDITOR,
            note=True,
        )


CHECKS = [
    StateCheck(
        id="pdb-protects-nothing",
        doc=_DOC,
        applies_to=PodDisruptionBudget,
        reads=SELECTION,
        run=sparing_operators(_run, as_note=True),
        caused_by=(),
    ),
]

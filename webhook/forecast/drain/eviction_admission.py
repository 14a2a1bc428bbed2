"""What other webhooks and policies say to a pod's eviction, and what kubectl does about it."""

import re
from enum import Enum, auto
from http import HTTPStatus
from typing import NamedTuple

from msgspec.structs import replace

from webhook.cluster.view import ClusterView
from webhook.forecast.budgets.known_operators import Known, known_by_webhook
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.creation.admitters import Admitter, admitters
from webhook.forecast.creation.reported import refuser_in
from webhook.model.admission import EVICTIONS, MUTATING, VALIDATING
from webhook.model.probe import EvictionProbe

# kubectl tries again after a 429. After a 404 it takes the pod to be going, and waits for that.
_WAITED_OUT = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.NOT_FOUND)
_PREAMBLE = re.compile(r'^.*?(denied (the )?request|failed calling webhook "[^"]*"): ')


class Answer(Enum):
    UNSEEN = auto()
    NOT_TRIED = auto()
    PASSED = auto()
    # kubectl hangs on the pod, or gives up on the drain.
    RETRIED = auto()
    FATAL = auto()


class EvictionAdmission(NamedTuple):
    answer: Answer
    # Why the real eviction may get another answer; empty if it cannot.
    doubt: str = ""
    # Why it is refused, if it is.
    cause: Cause | None = None
    # Its operator has begun to move it, so that a drain which tries again gets through.
    is_moving: bool = False


def eviction_admitters(namespace: str, cluster: ClusterView) -> list[Admitter]:
    """Returns what is asked about evictions there. An object selector sees the Eviction, which has no labels."""
    return [
        each
        for phase in (VALIDATING, MUTATING)
        for each in admitters(phase, EVICTIONS, namespace, {}, cluster)
    ]


def eviction_admission(
    namespace: str, probe: EvictionProbe | None, cluster: ClusterView
) -> EvictionAdmission:
    """Returns what is known of a pod's eviction before any budget is asked, from its dry run if it had one.

    A policy gives a dry run its real answer. A webhook may go by the cordon, by earlier evictions or by the time.
    """
    seeing = eviction_admitters(namespace, cluster)
    if probe and probe.refusal:
        if known := known_by_webhook(refuser_in(probe.refusal)):
            return _as_known(known, probe)
        refuser = next((each for each in seeing if each.name == refuser_in(probe.refusal)), None)
        title = refuser.title if refuser else "the webhook or policy"
        return EvictionAdmission(
            Answer.RETRIED if probe.code in _WAITED_OUT else Answer.FATAL,
            ""
            if refuser and refuser.policy
            else f"{title} refused only a dry run, and may yet let the pod go",
            _cause_in(probe.refusal),
        )
    unread = next((kind for kind in (*VALIDATING, MUTATING[0]) if not cluster.is_complete(kind)), None)
    if unread and probe is None:
        return EvictionAdmission(
            Answer.NOT_TRIED, f"{unread.kind} objects could not be read, and may refuse evictions"
        )
    if not seeing:
        return EvictionAdmission(Answer.UNSEEN)
    if probe is None:
        return EvictionAdmission(Answer.NOT_TRIED, f"{seeing[0].title} may refuse evictions")
    webhooks = (each.title for each in seeing if each.policy is None)
    doubts = (f"{title} may refuse evictions, though it passed a dry run" for title in webhooks)
    return EvictionAdmission(Answer.PASSED, next(doubts, ""))


def _as_known(known: Known, probe: EvictionProbe) -> EvictionAdmission:
    answer, cause = Answer.RETRIED if probe.code in _WAITED_OUT else Answer.FATAL, _cause_in(probe.refusal)
    doubt = f"what {known.name} does about a refused eviction is assumed from its source"
    if "failed calling webhook" in probe.refusal:
        return EvictionAdmission(answer, doubt, cause)
    if known.moving not in _PREAMBLE.sub("", probe.refusal, count=1).lower():
        return EvictionAdmission(answer, doubt, replace(cause, remedy=known.remedy.format(known.name)))
    if answer is Answer.RETRIED:
        return EvictionAdmission(Answer.PASSED, doubt, is_moving=True)
    fact = f"{known.name} refuses the eviction, and then moves the pod itself"
    remedy = "drain again once it has, or use `shortfall drain`, which waits"
    return EvictionAdmission(answer, doubt, Cause(fact, remedy, Basis.PROBE), is_moving=True)


def _cause_in(refusal: str) -> Cause:
    """Returns the cause without the API server's preamble, so that a warning has room for the reason."""
    name = f'"{refuser_in(refusal)}"'
    reason = _PREAMBLE.sub("", refusal, count=1)
    if "failed calling webhook" in refusal:
        return Cause(
            f"webhook {name} fails a dry run: {reason}", "repair or remove that webhook", Basis.PROBE
        )
    return Cause(f"{name} refused a dry run: {reason}", "resolve that, and drain again", Basis.PROBE)

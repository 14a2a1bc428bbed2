"""Which of a namespace's many quotas or LimitRanges can be the first to refuse a pod."""

from collections.abc import Collection, Hashable, Iterator
from heapq import nsmallest
from typing import TypeVar

from webhook.model.admission_objects import LimitRange, ResourceQuota

L = TypeVar("L", ResourceQuota, LimitRange)

# For each bound, how many of the objects that set it are judged. Whatever a looser one refuses, these refuse too.
KEPT = 8


def tightest_of(records: Collection[L]) -> list[L]:
    """Returns, sorted by name, those that are among the tightest in at least one bound."""
    setting: dict[Hashable, list[tuple[float, str]]] = {}
    for record in records:
        for bound, looseness in _bounds(record):
            setting.setdefault(bound, []).append((looseness, record.name))
    names = {name for found in setting.values() for _, name in nsmallest(KEPT, found)}
    return sorted((record for record in records if record.name in names), key=lambda record: record.name)


def _bounds(record: ResourceQuota | LimitRange) -> Iterator[tuple[Hashable, float]]:
    if isinstance(record, ResourceQuota):
        yield from (((record.scopes, key), hard) for key, hard in record.hard.items())
        return
    # The last change decides what an older pod can still show.
    yield "changed", -record.changed
    for limit in record.limits:
        above = {"max": limit.max, "ratio": limit.max_limit_request_ratio}
        below = {"min": limit.min}
        # Defaults apply in no set order, so both the smallest and the largest matter.
        either = {"default": limit.default, "request": limit.default_request}
        for sign, fields in ((1, above | either), (-1, below | either)):
            for field, amounts in fields.items():
                yield from (
                    ((limit.type, field, sign, name), sign * amount) for name, amount in amounts.items()
                )

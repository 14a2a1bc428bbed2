"""The scheduler's queue, for a drain and for workloads that grow together alike."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from webhook.forecast.scheduler.schedulable import Schedulable

T = TypeVar("T")


def schedule(
    pods: Iterable[tuple[Schedulable, T]], try_to_bind: Callable[[T], bool], turned_away: set[Schedulable]
) -> bool:
    """Tries each pod in turn, and returns whether any was bound.

    One that finds no node joins `turned_away`, and its like are not tried while it is there. A binding takes room,
    so it can help only those with a rule about other pods, which it lets out again.
    """
    placed = False
    for subject, pod in pods:
        if subject in turned_away:
            continue
        if try_to_bind(pod):
            placed = True
        else:
            turned_away.add(subject)
    if placed:
        turned_away.difference_update([subject for subject in turned_away if subject.has_pod_rules])
    return placed

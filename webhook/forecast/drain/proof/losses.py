"""Proofs that some workload loses a ready pod, which need no search."""

from collections import Counter
from collections.abc import Iterable, Sequence

from webhook.forecast.drain.dead_nodes import DeadNodes
from webhook.forecast.drain.move import Move
from webhook.forecast.drain.proof.bounds import Bounds
from webhook.forecast.drain.today import Today
from webhook.forecast.workloads.replacement import Replacement


def one_must_lose(moves: Iterable[Move], bounds: Bounds, dead: DeadNodes, today: Today) -> bool:
    """Returns whether some workload cannot get back its ready pods, even with the nodes to itself."""

    def most_back(own: Sequence[Move]) -> int:
        retries = own[0].replacement.retries[0]
        if all(move.would_be_missed for move in own) and (retries.each < 1 or retries.total < len(own)):
            return 0
        made = Counter(m.replacement for m in own if not m.replacement.refusal or (m.pod and not m.origin))
        return sum(
            count if bounds.is_sure(r) else min(count, bounds.most(r))
            for r, count in made.items()
            if not (r.failure or dead.holds_disk_of(r, today.cluster))
        )

    by_workload: dict[str, list[Move]] = {}
    for move in moves:
        by_workload.setdefault(move.replacement.uid, []).append(move)
    missed = ((own, sum(move.would_be_missed for move in own)) for own in by_workload.values())
    return any(count and most_back(own) < count for own, count in missed)


def not_all_fit(moves: Sequence[Move], bounds: Bounds) -> bool:
    """Returns whether the nodes cannot hold all the pods that must come back, for which no other sort stands in."""
    spare: dict[str, set[Replacement]] = {}
    for move in moves:
        if not move.would_be_missed:
            spare.setdefault(move.replacement.uid, set()).add(move.replacement)
    missed = (move.replacement for move in moves if move.would_be_missed)
    return bounds.cannot_all_fit(Counter(r for r in missed if spare.get(r.uid, set()) <= {r}))

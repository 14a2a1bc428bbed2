"""The Deployment controller's arithmetic: how `sync` and `rolloutRolling` size its ReplicaSets."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from webhook.model.workloads.strategy import RollingLimits, Strategy, rolling_limits

# A stalled or paused Deployment rests within a handful of passes.
_MAX_PASSES = 32


class ReplicaSetSize(msgspec.Struct, kw_only=True, eq=False):
    """One ReplicaSet. Lists of these run from the oldest to the newest."""

    size: int
    new: bool
    sized_for: int | None
    sized_for_max: int | None
    # The most pods that it can make available; None if every one that it is given.
    can_serve: int | None = None
    # The smallest size that it has been given on the way, if it has been resized.
    lowest: int | None = None

    @property
    def available(self) -> int:
        return self.size if self.can_serve is None else min(self.size, self.can_serve)


class Controller(NamedTuple):
    replicas: int
    strategy: Strategy
    paused: bool = False
    status_replicas: int = 0

    @property
    def limits(self) -> RollingLimits:
        return rolling_limits(self.strategy, self.replicas)

    def reconcile_until_stable(self, shares: Sequence[ReplicaSetSize]) -> None:
        """Resizes the sets as the Deployment controller does, until nothing changes.

        It is not for a healthy rollout, which takes a pass for every few pods and ends with one set.
        """
        for _ in range(_MAX_PASSES):
            before = [(share.size, share.sized_for) for share in shares]
            rescaled = any(share.size and share.sized_for not in (None, self.replicas) for share in shares)
            if self.paused or rescaled:
                self.scale(shares)
            elif self.strategy.type == "RollingUpdate":
                self._roll(shares)
            if before == [(share.size, share.sized_for) for share in shares]:
                return

    def scale(self, shares: Sequence[ReplicaSetSize]) -> None:
        active = [share for share in shares if share.size]
        new = next((share for share in shares if share.new), None)
        if len(active) <= 1:
            only = active[0] if active else new or shares[-1]
            if only.size != self.replicas:
                self._resize(only, self.replicas)
        elif new and new.size == new.sized_for == new.available == self.replicas:
            for share in active:
                self._resize(share, self.replicas if share is new else 0)
        elif self.strategy.type == "RollingUpdate":
            self._split(active)

    def _resize(self, share: ReplicaSetSize, size: int) -> None:
        share.lowest = size if share.lowest is None else min(size, share.lowest)
        share.size, share.sized_for, share.sized_for_max = (
            size,
            self.replicas,
            self.replicas + self.limits.surge,
        )

    def _split(self, active: list[ReplicaSetSize]) -> None:
        """Spreads a change of count over the sets by their size, as `scale` and `GetReplicaSetProportion` do.

        Health plays no part, and what rounding leaves goes to the largest.
        """
        total = self.replicas and self.replicas + self.limits.surge
        delta = left = total - sum(share.size for share in active)
        # The sort is stable, so this decides ties: the newer set grows first, the older shrinks first.
        order = sorted(reversed(active) if delta > 0 else active, key=lambda share: -share.size)
        sizes = []
        for share in order:
            basis = share.sized_for_max or self.status_replicas
            # Rounds halves up, as Go does and Python's round does not.
            wish = (2 * share.size * total + basis) // (2 * basis) - share.size if basis else 0
            step = left and (min(wish, left) if delta > 0 else max(wish, left))
            sizes.append(share.size + step)
            left -= step
        sizes[0] = max(0, sizes[0] + left)
        for share, size in zip(order, sizes, strict=True):
            self._resize(share, size)

    def _roll(self, shares: Sequence[ReplicaSetSize]) -> None:
        new = next(share for share in shares if share.new)
        total = sum(share.size for share in shares)
        grown = min(self.replicas, new.size + max(0, self.replicas + self.limits.surge - total))
        if grown != new.size:
            self._resize(new, grown)
            return
        floor = self.replicas - self.limits.unavailable
        room = total - floor - (new.size - new.available)
        if room <= 0:
            return
        old = [share for share in shares if share is not new]
        spare = sum(share.available for share in shares) - floor
        for share in old:
            room -= self._shrink(share, min(room, share.size - share.available))
        for share in old:
            spare -= self._shrink(share, min(spare, share.size))

    def _shrink(self, share: ReplicaSetSize, by: int) -> int:
        if by > 0:
            self._resize(share, share.size - by)
        return max(0, by)

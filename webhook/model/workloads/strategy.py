"""How a workload replaces its pods."""

from typing import NamedTuple

from webhook.model.percent import IntOrPercent, resolve
from webhook.model.wire import Wire


class RollingUpdate(Wire, frozen=True):
    max_surge: IntOrPercent = "25%"
    max_unavailable: IntOrPercent = "25%"
    partition: int = 0


class Strategy(Wire, frozen=True, gc=True, weakref=True):
    type: str = "RollingUpdate"
    rolling_update: RollingUpdate = RollingUpdate()


ON_DELETE = Strategy("OnDelete")


class RollingLimits(NamedTuple):
    surge: int
    unavailable: int


class Overlap(NamedTuple):
    """Pods that must all be ready at once, and the step that needs them."""

    stable: int
    new: int
    name: str


def rolling_limits(strategy: Strategy, replicas: int) -> RollingLimits:
    """Returns a Deployment's maxSurge and maxUnavailable as numbers. It mirrors `ResolveFenceposts`."""
    if strategy.type != "RollingUpdate":
        return RollingLimits(0, 0)
    surge = resolve(strategy.rolling_update.max_surge, replicas, round_up=True)
    unavailable = resolve(strategy.rolling_update.max_unavailable, replicas, round_up=False)
    return RollingLimits(surge, min(replicas, unavailable if surge or unavailable else 1))

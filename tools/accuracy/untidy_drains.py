"""Drains and outages of untidy clusters."""

import math
from collections.abc import Callable

from tools.accuracy.case import Case
from tools.accuracy.drains import Forecast, forecast_of, nodes_to_lose, played, some_of
from tools.accuracy.untidy_clusters import READER, populate
from tools.sandbox import drains
from tools.sandbox import objects as o


def _user(case: Case) -> list[str]:
    return [f"--as={READER}"] if case.has("read-only user") else []


def drain(case: Case) -> Forecast:
    space, generator = case.space, case.generator
    nodes = some_of(case, populate(case))
    # A dead node is one that people come to drain.
    if space.lost and not space.lost & set(nodes) and generator.chance(0.25):
        nodes[0] = min(space.lost)
    flags = ["--force"] if generator.chance(0.5) else []
    forecast = forecast_of(case, "untidy drain", *nodes, *flags, *_user(case))
    space.cordon(*nodes)
    return played(case, forecast, drains.drain(space, nodes, *flags, at_rest=True))


def outage(case: Case) -> Forecast:
    space, generator = case.space, case.generator
    alive = [node for node in populate(case) if node["metadata"]["name"] not in space.lost]
    nodes = nodes_to_lose(case, alive)
    zone = generator.pick(*alive)["metadata"]["labels"][o.ZONE]
    peers = [node["metadata"]["name"] for node in alive if node["metadata"]["labels"][o.ZONE] == zone]
    # About where the node controller stops evicting.
    if len(peers) > 3 and generator.chance(0.5):
        case.note("half of a zone or more")
        nodes = generator.random.sample(peers, generator.between(math.ceil(len(peers) / 2), len(peers) - 1))
    forecast = forecast_of(case, "untidy outage", *nodes, *_user(case))
    return played(case, forecast, drains.outage(space, nodes, at_rest=True))


ACTIONS: dict[str, Callable[[Case], Forecast]] = {"untidy-drains": drain, "untidy-outages": outage}

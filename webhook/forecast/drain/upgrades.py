"""The order in which an upgrade adds and removes nodes, as each cloud does it."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from itertools import chain, cycle, islice, pairwise
from random import Random
from typing import NamedTuple

from webhook.model.node import Node


class Provider(StrEnum):
    EKS = "eks"
    GKE = "gke"
    AKS = "aks"


class Defaults(NamedTuple):
    # That of each node of a managed pool.
    label: str
    surge: int | str
    # What it does about a node that does not drain.
    at_deadline: str


DEFAULTS = {
    Provider.EKS: Defaults(
        "eks.amazonaws.com/nodegroup", 0, "fails the update after 15 minutes, unless it is forced"
    ),
    Provider.GKE: Defaults("cloud.google.com/gke-nodepool", 1, "deletes the pods after an hour"),
    Provider.AKS: Defaults("kubernetes.azure.com/cluster", "10%", "fails the upgrade after 30 minutes"),
}


class Join(NamedTuple):
    """A new node like one of today's."""

    like: str
    mark: str = "new"

    @property
    def name(self) -> str:
        return marked(self.like, self.mark)


class Procedure(NamedTuple):
    # The nodes that lose their pods at one time, in order.
    batches: list[Sequence[str]]
    # The nodes that join first, and those that join when an old one is deleted.
    first: Sequence[Join] = ()
    after: Mapping[str, Sequence[Join]] = {}
    # Those of `first` that are drained and deleted at the end.
    surplus: Sequence[Join] = ()
    # Whether every old node is cordoned before the first is drained.
    cordons_all: bool = False


def marked(name: str, mark: str) -> str:
    return f"{name} ({mark})"


def provider_of(nodes: Iterable[Node]) -> Provider | None:
    keys = {key for node in nodes for key in node.labels}
    return next((provider for provider, defaults in DEFAULTS.items() if defaults.label in keys), None)


def procedure_of(
    provider: Provider | None, zones: Sequence[Sequence[str]], surge: int, unavailable: int, draw: int = 0
) -> Procedure:
    """Takes the nodes by zone. What a cloud leaves to chance is decided by `draw`."""
    nodes = list(chain(*zones))
    if provider is Provider.EKS:
        extra = _surplus(zones, max(2 * len(zones), unavailable))
        order = Random(draw).sample(nodes, len(nodes)) if draw else nodes
        return Procedure(in_batches(order, unavailable), extra, _each_returns(nodes), extra, cordons_all=True)
    if provider is Provider.AKS:
        at = draw % len(zones)
        extra = _surplus([*zones[at:], *zones[:at]], min(surge, len(nodes)))
        return Procedure(in_batches(sorted(nodes), surge + unavailable), extra, _each_returns(nodes), extra)
    # GKE finishes one zone before it begins the next. Any other pool is given as one zone.
    after = {old: [Join(like)] for zone in zones for old, like in zip(zone, zone[surge:], strict=False)}
    for done, zone in pairwise(zones):
        after.setdefault(done[-1], []).extend(map(Join, zone[:surge]))
    batches = [batch for zone in zones for batch in in_batches(zone, surge + unavailable)]
    return Procedure(batches, list(map(Join, zones[0][:surge])), after)


def in_batches(nodes: Sequence[str], size: int) -> list[Sequence[str]]:
    return [nodes[start : start + size] for start in range(0, len(nodes), size)]


def _surplus(zones: Sequence[Sequence[str]], count: int) -> list[Join]:
    """Returns nodes that are dealt out over the zones."""
    return [Join(zone[0], f"surge {number}") for number, zone in enumerate(islice(cycle(zones), count), 1)]


def _each_returns(nodes: Sequence[str]) -> dict[str, Sequence[Join]]:
    return {node: [Join(node)] for node in nodes}

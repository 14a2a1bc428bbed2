"""The scenarios that a `whatif` command line asks for."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from webhook.cluster.view import ClusterView
from webhook.forecast.budgets.owners import by_owner
from webhook.forecast.drain.scenario import Action, Disposition, Scenario
from webhook.forecast.drain.upgrades import DEFAULTS, Provider, provider_of
from webhook.forecast.wording import listed
from webhook.model.node import ZONE_LABEL, Node
from webhook.model.percent import resolve
from webhook.model.pod import Pod
from webhook.model.selector import Selector
from webhook.model.workloads.owner import PodOwner
from webhook.pipeline.report import Skipped, owners_among
from webhook.snapshot.apply import Applied
from webhook.snapshot.reading import NotThere

EACH_NODE = "node"


class NodeChoice(NamedTuple):
    """With neither names nor a selector, it is every node."""

    names: Sequence[str] = ()
    selector: Selector | None = None
    # EACH_NODE, or the label for each of whose values there is a scenario.
    each: str = ""


class Pace(NamedTuple):
    """What a command line says of an upgrade. A count may be a percentage of the nodes."""

    provider: Provider | None = None
    surge: int | str | None = None
    max_unavailable: int | str | None = None


def as_upgrade(scenario: Scenario, pace: Pace, nodes: Mapping[str, Node]) -> Scenario:
    """Returns it with a cloud's own procedure, if one is named, or is recognised and no count is given."""
    own, (provider, surge, unavailable) = [nodes[name] for name in scenario.nodes], pace
    if provider is None and surge is None and unavailable is None:
        provider = provider_of(own)
    if surge is None:
        surge = 1 if provider is None else DEFAULTS[provider].surge
        # AKS takes one or the other.
        surge = 0 if provider is Provider.AKS and unavailable else surge
    zones: dict[str, list[str]] = {}
    for node in own if provider else ():
        zones.setdefault(node.labels.get(ZONE_LABEL, ""), []).append(node.name)
    return replace(
        scenario,
        provider=provider,
        zones=[zones[zone] for zone in sorted(zones)],
        surge=resolve(surge, len(own), round_up=True),
        max_unavailable=resolve(
            int(not surge) if unavailable is None else unavailable, len(own), round_up=True
        ),
    )


def scenarios_of(
    choice: NodeChoice, pattern: Scenario, nodes: Mapping[str, Node]
) -> tuple[list[Scenario], list[Skipped]]:
    """Returns scenarios like `pattern`, sorted by name, and the chosen nodes that are in none."""
    chosen = chosen_nodes(choice, nodes)
    if not choice.each:
        name = ",".join(chosen) if choice.selector is None else choice.selector.as_query()
        return [replace(pattern, name=name, nodes=chosen)], []
    groups: dict[str | None, list[str]] = {}
    for name in chosen:
        value = name if choice.each in (EACH_NODE, "nodes") else nodes[name].labels.get(choice.each)
        groups.setdefault(value, []).append(name)
    unlabelled = groups.pop(None, [])
    if not groups:
        raise NotThere(f"none of the nodes has the label {choice.each}; --each takes `node` or a label's key")
    scenarios = [replace(pattern, name=value or "", nodes=names) for value, names in groups.items()]
    reason = f"there is no scenario for nodes without the label {choice.each}"
    skipped = [Skipped((), f"{reason}: {listed(unlabelled)}")] if unlabelled else []
    return sorted(scenarios, key=lambda scenario: scenario.name), skipped


def owners_on(choice: NodeChoice, applied: Applied) -> list[PodOwner]:
    """Returns the workloads whose pods would have to be replaced, and those in the manifests."""
    cluster = applied.cluster
    pods = (pod for name in chosen_nodes(choice, cluster.named(Node)) for pod in cluster.pods.by_node[name])
    owners = filter(None, (*map(cluster.by_uid, by_owner(pods, cluster)), *owners_among(applied.subjects)))
    return list({owner.uid: owner for owner in owners if not owner.runs_on_each_node}.values())


def evicted_by(choice: NodeChoice, pattern: Scenario, cluster: ClusterView) -> list[Pod]:
    """Returns the pods whose eviction some scenario asks for."""
    nodes = () if pattern.action is Action.OUTAGE else chosen_nodes(choice, cluster.named(Node))
    return list(pattern.pods(Disposition.EVICT, nodes, cluster))


def chosen_nodes(choice: NodeChoice, nodes: Mapping[str, Node]) -> list[str]:
    if unknown := [name for name in choice.names if name not in nodes]:
        raise NotThere(f"there is no node named {listed(unknown)}")
    if choice.names:
        return list(dict.fromkeys(choice.names))
    selector = choice.selector
    chosen = sorted(name for name, node in nodes.items() if selector is None or selector.matches(node.labels))
    if not chosen:
        raise NotThere(f"no node matches {selector.as_query()}" if selector else "the cluster has no nodes")
    return chosen

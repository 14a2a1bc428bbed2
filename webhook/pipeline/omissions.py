"""What a forecast leaves out. A person who asks is told, so that silence is not taken for an all-clear."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from webhook.checks.base.target import Target
from webhook.checks.registry import reading_any
from webhook.cluster.view import ClusterView, Unreadable
from webhook.forecast.creation.admitters import admitters, mutator_of
from webhook.forecast.scheduler.plugins.devices import uncounted_resources
from webhook.model.admission import PODS, VALIDATING
from webhook.model.admission_objects import LimitRange
from webhook.model.node import Node
from webhook.model.selector import NotUnderstood
from webhook.model.workloads.scalable import Workload
from webhook.pipeline.new_nodes import new_nodes_for


class Omission(NamedTuple):
    checks: tuple[str, ...]
    reason: str


def omissions_in(target: Target) -> list[Omission]:
    """Returns what was not forecast for a workload. A check that failed reports that itself."""
    found: list[Omission] = []
    with suppress(Unreadable):
        found += _admission(target)
        try:
            found += (Omission(reading_any(Node), reason) for reason in _placement(target))
        except NotUnderstood as error:
            found.append(Omission(reading_any(Node), f"Shortfall does not know the {error}"))
    return found


def validators_of(namespace: str, labels: dict[str, str] | None, cluster: ClusterView) -> list[str]:
    """Returns what may refuse such pods by rules that only a probe can try."""
    return sorted({admitter.title for admitter in admitters(VALIDATING, PODS, namespace, labels, cluster)})


def _admission(target: Target) -> Iterator[Omission]:
    pod, cluster = target.demand.pod, target.cluster
    if not pod.learned and (mutator := mutator_of(PODS, pod.namespace, pod.labels, cluster)):
        checks = reading_any(LimitRange, Node)
        yield Omission(checks, f"{mutator} may change new pods, and no live pod shows how")
    checks, probe = reading_any(*VALIDATING), pod.probe
    if probe is None:
        for title in validators_of(pod.namespace, pod.labels, cluster):
            yield Omission(checks, f"new pods were not tried against {title}")
    elif probe.refusal and not pod.refusal:
        yield Omission(checks, f"its controller may not get the refusal that a dry run got: {probe.refusal}")
    elif not (pod.refusal or pod.probed):
        seeing = admitters(VALIDATING, PODS, pod.namespace, pod.labels, cluster)
        for title in sorted({admitter.title for admitter in seeing if admitter.may_read_user}):
            yield Omission(checks, f"new pods were tried against {title} as you, and not as their controller")


def _placement(target: Target) -> Iterator[str]:
    demand, cluster = target.demand, target.cluster
    if Node in cluster.partial or target.workload.runs_on_each_node:
        return
    supply = demand.node_supply(cluster)
    if demand.pod.unmodelled:
        yield f"placement was not forecast, as {demand.pod.unmodelled}"
    elif supply.unbounded:
        yield f"placement was not forecast, as {supply.unbounded}"
    elif not (cluster.all(Node) or supply.is_expected):
        yield "placement was not forecast, as the cluster has no nodes"
    elif demand.assumed.knows_nodes:
        for name in uncounted_resources(demand.pod.spec, cluster):
            yield f"{name} was not counted, as a DeviceClass or a scheduler extender supplies it"
        if supply.is_expected and demand.wanted > len(demand.placed):
            yield from filter(None, (addition.assumption for addition in new_nodes_for([target])[1]))
        shared = isinstance(target.record, Workload) and target.facts.shared_nodes(
            target.workload, target.assumed
        )
        if shared and (doubt := shared.doubt(target.workload)):
            yield f"each of these workloads fits alone, and whether they fit together is not known, as {doubt}"

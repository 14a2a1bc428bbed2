"""What a forecast leaves out. A person who asks is told, so that silence is not taken for an all-clear."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from webhook.checks import pods_rejected, quota_exceeded, rollout_blocked, unschedulable
from webhook.checks.context import Context
from webhook.cluster.index import Unreadable
from webhook.forecast.admitters import admitters, mutator_of, pod_security_level
from webhook.forecast.placement.ceilings import node_supply
from webhook.forecast.placement.devices import uncounted_resources
from webhook.model.admission import PODS, VALIDATING
from webhook.model.limits import TooLarge, require_within_limits
from webhook.model.node import Node
from webhook.model.selector import NotUnderstood

PLACEMENT = (unschedulable.ID, rollout_blocked.ID)


class Omission(NamedTuple):
    checks: tuple[str, ...]
    reason: str


def omissions_in(context: Context) -> list[Omission]:
    """Returns what was not forecast for the written workload. A check that failed reports that itself."""
    found: list[Omission] = []
    with suppress(Unreadable, TooLarge):
        require_within_limits(context.change.new)
        if context.workload and context.workload.replicas and (context.added >= 0 or context.new_template):
            found += _admission(context)
            try:
                found += (Omission(PLACEMENT, reason) for reason in _placement(context))
            except NotUnderstood as error:
                found.append(Omission(PLACEMENT, f"Shortfall does not know the {error}"))
    return found


def _admission(context: Context) -> Iterator[Omission]:
    pod, cluster = context.demand.pod, context.cluster
    if len(context.demand.own) >= context.demand.wanted:
        return
    if not pod.learned and (mutator := mutator_of(PODS, pod.namespace, pod.labels, cluster)):
        checks = (pods_rejected.ID, quota_exceeded.ID, *PLACEMENT)
        yield Omission(checks, f"{mutator} may change new pods, and no live pod shows how")
    titles = {admitter.title for admitter in admitters(VALIDATING, PODS, pod.namespace, pod.labels, cluster)}
    if (level := pod_security_level(pod.namespace, cluster)) not in ("", "privileged"):
        titles.add(f'the Pod Security level "{level}"')
    for title in sorted(titles):
        yield Omission((pods_rejected.ID,), f"new pods were not tried against {title}")


def _placement(context: Context) -> Iterator[str]:
    demand, cluster = context.demand, context.cluster
    if Node in cluster.partial:
        return
    sign = node_supply(demand.pod, demand.assumed, cluster)
    if demand.pod.unmodelled:
        yield f"placement was not forecast, as {demand.pod.unmodelled}"
    elif sign and sign.trusted:
        yield f"placement was not forecast, as {sign.autoscaler} can make room"
    elif not cluster.all(Node):
        yield "placement was not forecast, as the cluster has no nodes"
    elif demand.assumed.knows_nodes:
        for name in uncounted_resources(demand.pod.spec, cluster):
            yield f"{name} was not counted, as a DeviceClass or a scheduler extender supplies it"

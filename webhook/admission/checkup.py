"""The answer to `shortfall doctor`, whose dry run must be answered whatever the policy says."""

from collections.abc import Iterator
from contextlib import suppress

from webhook.admission.review import Request
from webhook.answers.pools import bounds_in
from webhook.checks.base.finding import MAX_LENGTH
from webhook.cluster.index import Cluster
from webhook.cluster.view import Unreadable
from webhook.forecast.creation.admitters import admitters, mutator_of
from webhook.forecast.scheduler.supply import signs_in
from webhook.forecast.wording import listed, shorten
from webhook.kube.resources import RESOURCES
from webhook.model.admission import MUTATING, PODS
from webhook.model.devices import DeviceClass
from webhook.policy.schema import Policy

PROBE_NAME = "shortfall-doctor"
HEALTHY, FAULT = "[doctor]", "[doctor-fault]"


def checkup_for(request: Request, cluster: Cluster, policy: Policy) -> list[str]:
    if not (
        request.dry_run and request.name == PROBE_NAME and request.resource.resource == "poddisruptionbudgets"
    ):
        return []
    detected = [
        f"node autoscaler: {_autoscaler(cluster)}",
        *_bounds(cluster, policy),
        *_detected(request.namespace, cluster),
    ]
    return [f"{shorten(line, MAX_LENGTH - len(HEALTHY) - 1)} {HEALTHY}" for line in detected] + [
        f"the webhook cannot read {RESOURCES[kind].plural}: {fault} {FAULT}"
        for kind, fault in cluster.unreadable.items()
    ]


def _autoscaler(cluster: Cluster) -> str:
    try:
        sign = next(iter(signs_in(cluster)), None)
    except Unreadable:
        return "cannot tell"
    if sign is None or sign.trusted:
        return sign.autoscaler if sign else "no sign of one"
    return (
        f"{sign.autoscaler} may be running, so placement is warned about and never refused; "
        "set nodeAutoscaler in the policy to settle it"
    )


def _bounds(cluster: Cluster, policy: Policy) -> list[str]:
    with suppress(Unreadable):
        lines = list(bounds_in(cluster, policy.shapes))
        if lines and policy.node_autoscaler != "auto":
            return ["no pool is bounded, as the policy sets nodeAutoscaler; set it to auto"]
        return lines
    return []


def _detected(namespace: str, cluster: Cluster) -> Iterator[str]:
    """Yields what else makes forecasts silent or uncertain."""
    if sorts := sorted(cluster.virtual_nodes):
        yield f"virtual nodes: placement is not forecast for pods that could use {listed(sorts)}"
    if mutator := mutator_of(PODS, namespace, None, cluster):
        titles = {admitter.title for admitter in admitters(MUTATING, PODS, namespace, None, cluster)}
        names = sorted(titles) or [mutator]
        yield f"pod mutators: what rests on a pod's shape is not refused here, because of {listed(names)}"
    if names := sorted({record.extended_resource for record in cluster.seen(DeviceClass).values()} - {""}):
        yield f"devices: a DeviceClass supplies {listed(names)}, which placement does not count"

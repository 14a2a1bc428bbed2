"""What the API server and its own admission plugins fill in on a new pod."""

from collections.abc import Callable, Collection, Iterator

from msgspec.structs import replace

from webhook.cluster.view import ClusterView
from webhook.model.admission_objects import Limit, LimitRange, Namespace, PriorityClass, RuntimeClass
from webhook.model.podspec import COMPUTE, PodSpec, Requirements
from webhook.model.quantity import Amount
from webhook.model.scheduling import Toleration


def with_api_defaults(spec: PodSpec) -> PodSpec:
    """Returns the spec with each missing request set to its limit.

    `SetDefaults_Pod` does this to pods, never to templates.
    """
    if any(c.resources.limits.keys() - c.resources.requests.keys() for c in spec.all_containers):
        return spec.with_resources(
            lambda c: replace(c.resources, requests=c.resources.limits | c.resources.requests)
        )
    return spec


def with_pod_level_requests(spec: PodSpec) -> PodSpec:
    """Returns the spec with a request for each pod-level limit: its containers' total, or else that limit."""
    if spec.resources.limits:
        asked = spec.container_total(lambda resources: resources.requests)
        totals = {name: Amount(asked[name]) for name in COMPUTE if name in asked}
        requests = spec.resources.limits | totals | spec.resources.requests
        spec = replace(spec, resources=replace(spec.resources, requests=requests))
    return spec


def limits_of(ranges: Collection[LimitRange], kind: str) -> Iterator[tuple[LimitRange, Limit]]:
    for limit_range in sorted(ranges, key=lambda limit_range: limit_range.name):
        yield from ((limit_range, limit) for limit in limit_range.limits if limit.type == kind)


def container_defaults(
    ranges: Collection[LimitRange], pick: Callable[[Amount, Amount], Amount]
) -> Requirements:
    """Returns the resources that LimitRanges give a container.

    `pick` settles a disagreement between them, since Kubernetes applies them in no set order.
    """
    defaults = Requirements()
    for _, limit in limits_of(ranges, "Container"):
        for chosen, offered in ((defaults.requests, limit.default_request), (defaults.limits, limit.default)):
            for name, amount in offered.items():
                chosen[name] = pick(amount, chosen.get(name, amount))
    return defaults


def with_container_defaults(spec: PodSpec, defaults: Requirements) -> PodSpec:
    if not (defaults.requests or defaults.limits):
        return spec
    return spec.with_resources(
        lambda c: Requirements(
            requests=defaults.requests | c.resources.requests, limits=defaults.limits | c.resources.limits
        ),
    )


def with_resource_tolerations(spec: PodSpec) -> PodSpec:
    """Returns the spec with the tolerations that ExtendedResourceToleration adds.

    We cannot see whether that plugin is on, so we assume that it is.
    """
    extended = tuple(
        Toleration(key=name, operator="Exists", effect="NoSchedule") for name in spec.requests if "/" in name
    )
    return replace(spec, tolerations=spec.tolerations + extended) if extended else spec


def with_namespace_tolerations(spec: PodSpec, namespace: str, cluster: ClusterView) -> PodSpec:
    """Returns the spec as PodTolerationRestriction leaves it. That plugin, too, is assumed to be on."""
    record = cluster.seen(Namespace).get(namespace)
    added = record.default_tolerations if record else ()
    return replace(spec, tolerations=spec.tolerations + added) if added else spec


def with_priority(spec: PodSpec, cluster: ClusterView) -> PodSpec:
    classes = cluster.named(PriorityClass)
    if spec.priority_class_name:
        chosen = classes.get(spec.priority_class_name)
    else:
        chosen = min((c for c in classes.values() if c.default), key=lambda c: c.value, default=None)
    given = (spec.priority_class_name, spec.priority, spec.preemption_policy)
    if chosen is None or given == (chosen.name, chosen.value, chosen.preemption_policy):
        return spec
    return replace(
        spec,
        priority_class_name=chosen.name,
        priority=chosen.value,
        preemption_policy=chosen.preemption_policy,
    )


def with_runtime(spec: PodSpec, cluster: ClusterView) -> PodSpec:
    runtime = cluster.named(RuntimeClass).get(spec.runtime_class_name) if spec.runtime_class_name else None
    if runtime is None:
        return spec
    return replace(
        spec,
        overhead=runtime.overhead,
        node_selector=spec.node_selector | runtime.node_selector,
        tolerations=spec.tolerations + runtime.tolerations,
    )

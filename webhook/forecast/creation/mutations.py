"""What other webhooks do to a pod, learned by comparing a live pod with the template that it came from."""

import re
from collections.abc import Collection
from typing import TypeVar

from msgspec.structs import replace

from webhook.forecast.creation.defaults import container_defaults
from webhook.model.admission_objects import LimitRange
from webhook.model.pod import Pod
from webhook.model.podspec import Container, PodSpec, Requirements
from webhook.model.quantity import Amount

T = TypeVar("T")

# "LimitRanger plugin set: cpu, memory request for container app; cpu limit for init container setup"
_DEFAULTED = re.compile(r"(?:: |; )([^:;]+) (request|limit) for (?:init )?container ([^;]+)")


def as_mutated(spec: PodSpec, source: PodSpec, pod: Pod, ranges: Collection[LimitRange]) -> PodSpec:
    """Returns `spec` with the changes that turned `source` into `pod`. Both specs have the API's defaults."""
    live = without_defaults(pod, source, ranges)
    before = {container.name: container.resources for container in source.all_containers}
    after = {container.name: container.resources for container in live.all_containers}

    def resources_of(container: Container) -> Requirements:
        old, seen = before.get(container.name), after.get(container.name)
        if old is None or seen is None:
            return container.resources
        return Requirements(
            requests=_carry_amounts(container.resources.requests, old.requests, seen.requests),
            limits=_carry_amounts(container.resources.limits, old.limits, seen.limits),
        )

    known = before.keys() | {container.name for container in spec.all_containers}
    sized = spec.with_resources(resources_of)
    order = {container.name: position for position, container in enumerate(live.init_containers)}
    init = sized.init_containers + tuple(c for c in live.init_containers if c.name not in known)
    stated = set(source.tolerations)
    return replace(
        sized,
        containers=sized.containers + tuple(c for c in live.containers if c.name not in known),
        init_containers=tuple(sorted(init, key=lambda c: order.get(c.name, len(order))))
        if init != sized.init_containers
        else init,
        tolerations=spec.tolerations + tuple(t for t in live.tolerations if t not in stated),
        node_selector=_carry(spec.node_selector, source.node_selector, live.node_selector),
        affinity=replace(
            spec.affinity,
            node_affinity=_carry(
                spec.affinity.node_affinity, source.affinity.node_affinity, live.affinity.node_affinity
            ),
        ),
        scheduler_name=_carry(spec.scheduler_name, source.scheduler_name, live.scheduler_name),
        scheduling_gates=spec.scheduling_gates or (() if source.scheduling_gates else live.scheduling_gates),
        resource_claims=_carry(spec.resource_claims, source.resource_claims, live.resource_claims),
        runtime_class_name=_carry(
            spec.runtime_class_name, source.runtime_class_name, live.runtime_class_name
        ),
        priority_class_name=_carry(
            spec.priority_class_name, source.priority_class_name, live.priority_class_name
        ),
    )


def only_easing(spec: PodSpec, mutated: PodSpec) -> PodSpec:
    """Returns `spec` with only those changes in `mutated` that can raise a forecast count."""
    changed = {container.name: container.resources for container in mutated.all_containers}

    def lower(own: dict[str, Amount], seen: dict[str, Amount]) -> dict[str, Amount]:
        return {name: min(amount, seen[name]) for name, amount in own.items() if name in seen}

    def resources_of(container: Container) -> Requirements:
        own, seen = container.resources, changed[container.name]
        return Requirements(
            requests=lower(own.requests, seen.requests), limits=lower(own.limits, seen.limits)
        )

    return replace(
        spec.with_resources(resources_of),
        tolerations=mutated.tolerations,
        scheduler_name=mutated.scheduler_name,
        scheduling_gates=mutated.scheduling_gates,
        resource_claims=mutated.resource_claims,
    )


def differ(one: PodSpec, other: PodSpec) -> bool:
    """Returns whether quota or the scheduler could tell two pods apart, but for Kubernetes' own tolerations."""

    def traits(spec: PodSpec) -> tuple[object, ...]:
        return (
            {container.name: container.resources for container in spec.all_containers},
            {t for t in spec.tolerations if not t.key.startswith("node.kubernetes.io/")},
            spec.node_selector,
            spec.affinity.node_affinity.required,
            (spec.scheduler_name, spec.scheduling_gates, spec.resource_claims, spec.runtime_class_name),
        )

    return traits(one) != traits(other)


def _carry(new: T, old: T, seen: T) -> T:
    """Returns what the user has just changed, or else what that value became in the last pod."""
    return seen if new == old else new


def _carry_amounts(
    new: dict[str, Amount], old: dict[str, Amount], seen: dict[str, Amount]
) -> dict[str, Amount]:
    amounts = {}
    for name in new | seen:
        amount = _carry(new.get(name), old.get(name), seen.get(name))
        if amount is not None:
            # A webhook that lowered the old value will lower the new one too, by how much we cannot tell.
            lowered = name in old and name in seen and seen[name] < old[name]
            amounts[name] = min(amount, seen[name]) if lowered else amount
    return amounts


def without_defaults(pod: Pod, source: PodSpec, ranges: Collection[LimitRange]) -> PodSpec:
    """Returns the pod's spec without what a LimitRange gave it, since today's may give something else."""
    noted = {
        (container, side, name)
        for names, side, container in _DEFAULTED.findall(pod.annotated.defaulted)
        for name in names.split(", ")
    }
    if not noted:
        return pod.spec
    own = {container.name: container.resources for container in source.all_containers}
    if not any(container in own for container, _, _ in noted):
        # The plugin ran again for an injected container, and overwrote its note about the others.
        noted |= {(container, side, name) for _, side, name in noted for container in own}
    # Under unchanged LimitRanges, a value that is not the default was a webhook's doing, and is kept.
    unchanged = all(limit_range.changed < pod.created for limit_range in ranges)
    current = container_defaults(ranges if unchanged else (), min)

    def resources_of(container: Container) -> Requirements:
        def kept(side: str, amounts: dict[str, Amount], *keep: dict[str, Amount]) -> dict[str, Amount]:
            return {
                name: amount
                for name, amount in amounts.items()
                if (container.name, side, name) not in noted or any(name in values for values in keep)
            }

        stated = own.get(container.name, Requirements())
        return Requirements(
            requests=kept("request", container.resources.requests, stated.requests, current.requests),
            limits=kept("limit", container.resources.limits, stated.limits, current.limits),
        )

    return pod.spec.with_resources(resources_of)

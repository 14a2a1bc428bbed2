"""Why admission would let in no new pod at all."""

from collections.abc import Collection, Iterator
from itertools import chain

from msgspec.structs import replace

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.view import ClusterView
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.creation.defaults import limits_of
from webhook.forecast.creation.new_pod import NewPod
from webhook.forecast.creation.quota import covers
from webhook.forecast.wording import listed
from webhook.model.admission_objects import (
    Limit,
    LimitRange,
    PriorityClass,
    ResourceQuota,
    RuntimeClass,
    ServiceAccount,
)
from webhook.model.podspec import COMPUTE, PodSpec, Requirements
from webhook.model.quantity import UNIT, Resources, format_amount
from webhook.model.storage import PersistentVolumeClaim

_MUST_SPECIFY = {
    f"{prefix}{name}": (side, name)
    for name in COMPUTE
    for prefix, side in (("", "requests"), ("requests.", "requests"), ("limits.", "limits"))
}
# The rule that is broken, how much the remedy asks for, and the cause.
_Breach = tuple[tuple[str, str], int, Cause]


def refusal_of(pod: NewPod, cluster: ClusterView) -> Cause | None:
    if refusal := _missing_object(pod, cluster) or pod.refusal:
        return refusal
    ranges = () if pod.ambiguous else cluster.tightest(LimitRange, pod.namespace)
    # A LimitRange that we cannot see may fill in what a quota asks for.
    quotas = () if LimitRange in cluster.partial else cluster.tightest(ResourceQuota, pod.namespace)
    cause = next(_limit_breaches(pod.spec, ranges), None) if ranges else None
    cause = cause or next(_unspecified(pod.spec, quotas), None)
    return cause.resting_on(Basis.POD_SHAPE) if cause else None


def claim_refusal(claim: PersistentVolumeClaim, namespace: str, cluster: ClusterView) -> Cause | None:
    for limit_range, limit in limits_of(cluster.tightest(LimitRange, namespace), "PersistentVolumeClaim"):
        low, high = limit.min.get("storage", 0), limit.max.get("storage", claim.size)
        if not low <= claim.size <= high:
            word, bound = ("min", low) if claim.size < low else ("max", high)
            size = format_amount("storage", claim.size)
            return Cause(
                f'LimitRange "{limit_range.name}" sets {word} storage={format_amount("storage", bound)}, '
                f'and claim "{claim.name}" asks for {size}',
                f"change that {word} to {size}",
                Basis.CLAIM_SHAPE,
            )
    return None


def _missing_object(pod: NewPod, cluster: ClusterView) -> Cause | None:
    spec = pod.spec
    # A controller gives every namespace its default account, moments after the namespace appears.
    account = "" if spec.service_account_name == "default" else spec.service_account_name
    for kind, namespace, name in (
        (ServiceAccount, pod.namespace, account),
        (PriorityClass, "", spec.priority_class_name),
        (RuntimeClass, "", spec.runtime_class_name),
    ):
        if name and kind not in cluster.partial and name not in cluster.named(kind, namespace):
            fact = f'{kind.kind} "{name}" does not exist'
            return Cause(fact, "create it, or correct the name", Basis.ABSENCE)
    return None


def _limit_breaches(spec: PodSpec, ranges: Collection[LimitRange]) -> Iterator[Cause]:
    for limit_range, limit in limits_of(ranges, "Container"):
        # By rule, so that one remedy covers every container that breaks it.
        breaches: dict[tuple[str, str], list[tuple[int, str, Cause]]] = {}
        for container in spec.all_containers:
            checkpoint()
            subject, resources = f'container "{container.name}"', container.resources
            for rule, amount, cause in chain(
                _above_default_limit(limit_range, limit, subject, resources),
                _out_of_range(limit_range, limit, subject, resources.requests, resources.limits),
            ):
                breaches.setdefault(rule, []).append((amount, container.name, cause))
        for found in breaches.values():
            (_, _, cause), *others = sorted(found, key=lambda breach: -breach[0])
            also = [f'"{name}"' for _, name, _ in others]
            yield replace(cause, remedy=f"{cause.remedy}, also in {listed(also)}") if also else cause
    for limit_range, limit in limits_of(ranges, "Pod"):
        yield from (
            cause for *_, cause in _out_of_range(limit_range, limit, "the pod", spec.requests, spec.limits)
        )


def _above_default_limit(
    limit_range: LimitRange, limit: Limit, subject: str, resources: Requirements
) -> Iterator[_Breach]:
    for name, asked in resources.requests.items():
        if asked > resources.limits.get(name, asked) == limit.default.get(name):
            request = format_amount(name, asked)
            cause = Cause(
                f'LimitRange "{limit_range.name}" gives {subject} limits.{name}='
                f"{format_amount(name, resources.limits[name])}, below its request of {request}",
                f"set limits.{name} to at least {request}",
            )
            yield ("default", name), asked, cause


def _out_of_range(
    limit_range: LimitRange, limit: Limit, subject: str, requests: Resources, limits: Resources
) -> Iterator[_Breach]:
    sides = {"requests": requests, "limits": limits}

    def has(side: str, name: str) -> str:
        amount = sides[side].get(name)
        return f"no {side}.{name}" if amount is None else f"{side}.{name}={format_amount(name, amount)}"

    rule = f'LimitRange "{limit_range.name}" sets'
    for word, bounds, needed, sign in (("min", limit.min, "requests", -1), ("max", limit.max, "limits", 1)):
        for name, bound in bounds.items():
            wrong = [
                side
                for side, amounts in sides.items()
                if (sign * (amounts[name] - bound) > 0 if name in amounts else side == needed)
            ]
            if wrong:
                value, keys = format_amount(name, bound), listed(f"{side}.{name}" for side in wrong)
                cause = Cause(
                    f"{rule} {word} {name}={value}, and {subject} has {has(wrong[-1], name)}",
                    f"set {keys} to at {'least' if word == 'min' else 'most'} {value}",
                )
                yield (word, name), len(wrong), cause
    for name, ratio in limit.max_limit_request_ratio.items():
        request, cap = requests.get(name, 0), limits.get(name, 0)
        if not (request and cap) or cap * UNIT > ratio * request:
            least = format_amount(name, -(-cap * UNIT // ratio))
            cause = Cause(
                f"{rule} {name} limits to at most {ratio / UNIT:g} times requests, "
                f"and {subject} has {has('requests', name)} and {has('limits', name)}",
                f"set requests.{name} to at least {least}"
                if cap
                else f"set requests.{name} and limits.{name}",
            )
            yield ("ratio", name), cap, cause


def _unspecified(spec: PodSpec, quotas: Collection[ResourceQuota]) -> Iterator[Cause]:
    """Yields the quotas that refuse a pod for not stating its cpu or memory, as `Constraints` does."""
    if spec.resources.requests or spec.resources.limits:
        return
    for quota in sorted(quotas, key=lambda quota: quota.name):
        checkpoint()
        required = sorted(set(map(_MUST_SPECIFY.__getitem__, quota.hard.keys() & _MUST_SPECIFY.keys())))
        if not (required and covers(quota, spec.quota_scope)):
            continue
        gaps = [
            (f"{side}.{name}", f'"{container.name}"')
            for side, name in required
            for container in spec.all_containers
            if name not in getattr(container.resources, side)
        ]
        if gaps:
            keys, names = (list(dict.fromkeys(column)) for column in zip(*gaps, strict=True))
            subject = f"container {names[0]}" if len(names) == 1 else f"containers {listed(names)}"
            yield Cause(
                f'ResourceQuota "{quota.name}" requires {listed(keys, 4)}, missing from {subject}',
                f"set {'it' if len(keys) == 1 else 'them'} under resources, or add a LimitRange with defaults",
            )

"""Values of the right type that the API server would refuse, and with which a forecast would mean nothing."""

from collections.abc import Iterator

from webhook.model.admission_objects import LimitRange
from webhook.model.autoscalers import HorizontalPodAutoscaler
from webhook.model.budget import BudgetSpec, PodDisruptionBudget
from webhook.model.percent import IntOrPercent, resolve
from webhook.model.selector import Selector
from webhook.model.wire import Record
from webhook.model.workloads.scalable import Workload

_OPERATORS = ("In", "NotIn", "Exists", "DoesNotExist")


def faults_of(record: Record) -> Iterator[tuple[str, str]]:
    """Yields what the API server would refuse in the record, each with the path of its field."""
    if isinstance(record, PodDisruptionBudget):
        yield from _budget(record.spec)
    elif isinstance(record, Workload):
        yield from _workload(record)
    elif isinstance(record, HorizontalPodAutoscaler) and not 0 <= record.minimum <= record.maximum < 2**31:
        yield "spec", f"{record.minimum} to {record.maximum} is not a range of replicas"
    elif isinstance(record, LimitRange):
        for number, limit in enumerate(record.limits):
            if any(ratio <= 0 for ratio in limit.max_limit_request_ratio.values()):
                yield f"spec.limits[{number}].maxLimitRequestRatio", "must be at least 1"


def _budget(spec: BudgetSpec) -> Iterator[tuple[str, str]]:
    if spec.min_available is not None and spec.max_unavailable is not None:
        yield "spec.maxUnavailable", "minAvailable and maxUnavailable cannot both be set"
    yield from _count("spec.minAvailable", spec.min_available)
    yield from _count("spec.maxUnavailable", spec.max_unavailable)
    yield from _selector(spec.selector or Selector())


def _workload(workload: Workload) -> Iterator[tuple[str, str]]:
    yield from _count("spec.replicas", workload.replicas)
    yield from _selector(workload.selector)
    if not workload.lacks_template and not workload.selector.matches(workload.template.labels):
        yield "spec.selector", "does not match the template's labels"
    sizes = (container.resources for container in workload.template.spec.all_containers)
    if any(amount < 0 for size in sizes for amount in (*size.requests.values(), *size.limits.values())):
        yield "spec.template.spec.containers", "a resource cannot be negative"
    if workload.has_replica_sets:
        limits, path = workload.strategy.rolling_update, ".".join(workload.limits_path)
        yield from _count(f"spec.{path}.maxSurge", limits.max_surge, most=2**31)
        yield from _count(f"spec.{path}.maxUnavailable", limits.max_unavailable)


def _count(path: str, value: IntOrPercent | None, most: int = 100) -> Iterator[tuple[str, str]]:
    try:
        number = resolve(value or 0, 100, round_up=True)
    except ValueError as error:
        yield path, str(error)
    else:
        if not 0 <= number <= (most if isinstance(value, str) else 2**31 - 1):
            yield path, f"{value} is out of range"


def _selector(selector: Selector) -> Iterator[tuple[str, str]]:
    for number, requirement in enumerate(selector.match_expressions):
        if requirement.operator not in _OPERATORS:
            yield (
                f"spec.selector.matchExpressions[{number}].operator",
                f"must be one of {', '.join(_OPERATORS)}",
            )

"""How large an object may be for Shortfall to judge it. Each limit is far above what anyone writes by hand."""

from collections.abc import Iterator

from webhook.model.budget import PodDisruptionBudget
from webhook.model.labelled import Labelled
from webhook.model.podspec import PodSpec
from webhook.model.workloads.scalable import Workload
from webhook.model.workloads.unscaled import UnscaledWorkload

MAX_LABELS = 500
MAX_TERMS = 100
MAX_CONSTRAINTS = 20


class TooLarge(Exception):
    def __init__(self, fact: str, remedy: str) -> None:
        super().__init__(fact)
        self.remedy = remedy


def require_within_limits(record: Labelled) -> None:
    """Raises TooLarge, naming the first limit that the object is past."""
    for size, limit, what in _sizes(record):
        if size > limit:
            raise TooLarge(f"it has {size} {what}, and the limit is {limit}", "use fewer")


def is_within_limits(spec: PodSpec) -> bool:
    return all(size <= limit for size, limit, _ in _pod_sizes(spec))


def _sizes(record: Labelled) -> Iterator[tuple[int, int, str]]:
    yield len(record.labels), MAX_LABELS, "labels"
    if isinstance(record, PodDisruptionBudget) and record.spec.selector:
        yield record.spec.selector.size, MAX_LABELS, "requirements in its selector"
    elif isinstance(record, UnscaledWorkload):
        yield from _sizes(record.as_workload)
    elif isinstance(record, Workload):
        yield len(record.template.labels), MAX_LABELS, "labels in its pod template"
        yield record.selector.size, MAX_LABELS, "requirements in its selector"
        yield from _pod_sizes(record.template.spec)


def _pod_sizes(spec: PodSpec) -> Iterator[tuple[int, int, str]]:
    affinity, constraints = spec.affinity, spec.topology_spread_constraints
    pod_terms = affinity.pod_affinity.required + affinity.pod_anti_affinity.required
    required = affinity.node_affinity.required
    node_terms = (required and required.node_selector_terms) or ()
    yield len(pod_terms) + len(node_terms), MAX_TERMS, "required affinity terms"
    yield len(constraints), MAX_CONSTRAINTS, "topology spread constraints"
    yield len(spec.tolerations), MAX_LABELS, "tolerations"
    selectors = [
        *node_terms,
        *(selector for term in pod_terms for selector in (term.label_selector, term.namespace_selector)),
        *(constraint.label_selector for constraint in constraints),
    ]
    size = len(spec.node_selector) + sum(selector.size for selector in selectors if selector)
    yield size, MAX_LABELS, "label requirements in its scheduling rules"

"""The pod that a workload would create next, as it would leave admission."""

import msgspec
from msgspec.structs import replace

from webhook.cluster.index import Cluster
from webhook.forecast import defaults
from webhook.forecast.mutations import as_mutated
from webhook.forecast.revisions import Family
from webhook.model.gates import LimitRange, Mutator, PriorityClass
from webhook.model.pod import Pod
from webhook.model.podspec import PodSpec
from webhook.model.template import Template
from webhook.model.workloads import ReplicaSet


class NewPod(msgspec.Struct, frozen=True):
    namespace: str
    labels: dict[str, str]
    spec: PodSpec
    # False if admission may give it another shape.
    certain: bool
    # LimitRanges disagree on its defaults; it has the smallest.
    ambiguous: bool
    # Its placement is the default scheduler's to decide, by rules that we model.
    modelled: bool


def new_pod(family: Family, cluster: Cluster) -> NewPod:
    workload = family.workload
    template = family.current.template or workload.template
    ranges = cluster.all(LimitRange, workload.namespace)
    has_mutator = any(mutator.changes_pods for mutator in cluster.all(Mutator))
    spec = defaults.with_api_defaults(template.spec)
    # A ReplicaSet's pods may predate its template, and we must not take that difference for a webhook's.
    sample = _sample(family) if has_mutator or not isinstance(workload, ReplicaSet) else None
    if sample:
        pod, source = sample
        mutated = as_mutated(spec, defaults.with_api_defaults(source.spec), pod, ranges)
        if mutated.priority_class_name not in cluster.named(PriorityClass):
            mutated = replace(mutated, priority_class_name=spec.priority_class_name)
        spec = mutated
    smallest = defaults.with_container_defaults(spec, defaults.container_defaults(ranges, min))
    ambiguous = len(ranges) > 1 and smallest != defaults.with_container_defaults(
        spec, defaults.container_defaults(ranges, max)
    )
    spec = defaults.with_runtime(defaults.with_priority(smallest, cluster), cluster)
    return NewPod(
        namespace=workload.namespace,
        labels=family.labels,
        spec=spec,
        certain=not ambiguous and (sample is not None or not has_mutator),
        ambiguous=ambiguous,
        modelled=spec.scheduler_name == "default-scheduler"
        and not (
            spec.scheduling_gates or spec.resource_claims or spec.node_name or template.has_unknown_fields
        ),
    )


def _sample(family: Family) -> tuple[Pod, Template] | None:
    """The newest pod that is as admission left it, with its template."""
    pods = [(pod, r.template) for r in family.revisions if r.template for pod in r.pods if not pod.edited]
    current = family.current.template
    return max(pods, key=lambda pair: (pair[0].created, pair[1] is current, pair[0].name), default=None)

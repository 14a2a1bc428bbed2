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


class NewPod(msgspec.Struct, frozen=True, eq=False):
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
        spec = _learn(spec, template, *sample, cluster, has_mutator=has_mutator)
    else:
        spec = defaults.with_resource_tolerations(spec)
    # Another revision's pod shows what webhooks did to that revision, and perhaps before they were removed.
    learned = sample is not None and sample[1].digest == template.digest
    altered = sample is not None and len(sample[0].spec.all_containers) > len(sample[1].spec.all_containers)
    smallest = defaults.with_container_defaults(spec, defaults.container_defaults(ranges, min))
    ambiguous = len(ranges) > 1 and smallest != defaults.with_container_defaults(
        spec, defaults.container_defaults(ranges, max)
    )
    spec = defaults.with_runtime(defaults.with_priority(smallest, cluster), cluster)
    return NewPod(
        namespace=workload.namespace,
        labels=family.labels,
        spec=spec,
        certain=not ambiguous and (learned or not (has_mutator or altered)),
        ambiguous=ambiguous,
        modelled=spec.scheduler_name == "default-scheduler"
        and not (
            spec.scheduling_gates or spec.resource_claims or spec.node_name or template.has_unknown_fields
        ),
    )


def _learn(
    spec: PodSpec, template: Template, pod: Pod, source: Template, cluster: Cluster, *, has_mutator: bool
) -> PodSpec:
    ranges = cluster.all(LimitRange, pod.namespace)
    mutated = as_mutated(spec, defaults.with_api_defaults(source.spec), pod, ranges)
    # Without a webhook to blame, a class that the template does not name was the default of the day.
    if not has_mutator or mutated.priority_class_name not in cluster.named(PriorityClass):
        mutated = replace(mutated, priority_class_name=spec.priority_class_name)
    if spec.runtime_class_name != source.spec.runtime_class_name:
        mutated = replace(mutated, node_selector=spec.node_selector)
    if template.opt_in != source.opt_in:
        # The change may be the very one that turns an injector off.
        own = {container.name for container in spec.all_containers}
        mutated = replace(
            mutated,
            containers=tuple(c for c in mutated.containers if c.name in own),
            init_containers=tuple(c for c in mutated.init_containers if c.name in own),
        )
    return mutated if template.digest == source.digest else defaults.with_resource_tolerations(mutated)


def _sample(family: Family) -> tuple[Pod, Template] | None:
    """The newest pod that is as admission left it, with its template. An orphan's template is unknown."""
    pods = [
        (pod, r.template)
        for r in family.revisions
        if r.template
        for pod in r.pods
        if pod.owner and not pod.edited
    ]
    current = family.current.template
    return max(pods, key=lambda pair: (pair[0].created, pair[1] is current, pair[0].name), default=None)

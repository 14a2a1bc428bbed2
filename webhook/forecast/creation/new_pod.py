"""The pod that a workload would create next, as it would leave admission."""

from collections.abc import Collection
from operator import attrgetter
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from webhook.cluster.view import ClusterView
from webhook.forecast.causes import Cause
from webhook.forecast.creation import defaults
from webhook.forecast.creation.admitters import mutator_of, unread_mutators
from webhook.forecast.creation.mutations import as_mutated, differ, only_easing
from webhook.forecast.creation.template_refusals import template_refusal
from webhook.model.admission import PODS
from webhook.model.admission_objects import LimitRange, PriorityClass
from webhook.model.pod import Pod
from webhook.model.podspec import PodSpec
from webhook.model.probe import Probe, probe_name
from webhook.model.template import Template
from webhook.model.workloads.scalable import Workload
from webhook.model.workloads.state import WorkloadState

# From this minor version, pod-level requests are defaulted after admission and not before it.
_DEFAULTS_LATE = 37
_AGE = attrgetter("created", "name")
# Each of a StatefulSet's pods has its own value of these, so its copies are not alike.
_PER_POD_LABELS = frozenset({"statefulset.kubernetes.io/pod-name", "apps.kubernetes.io/pod-index"})


class NewPod(msgspec.Struct, frozen=True, eq=False):
    namespace: str
    labels: dict[str, str]
    spec: PodSpec
    # Its defaults depend on the order of LimitRanges, or on a version that we do not know. It has the smallest.
    ambiguous: bool
    # Why its placement cannot be forecast; empty if it can.
    unmodelled: str
    # A live pod has shown what admission does to it.
    learned: bool
    # Why its template is refused, whatever its size.
    refusal: Cause | None = None
    # What the API server said to a dry run of one like it.
    probe: Probe | None = None

    @property
    def probed(self) -> bool:
        """Returns whether a dry run has shown what its controller would be told."""
        probe = self.probe
        return probe is not None and probe.for_controller and bool(self.refusal or not probe.refusal)


class Sample(NamedTuple):
    """A live pod, and the template that it came from."""

    pod: Pod
    source: Template


def new_pod(state: WorkloadState, cluster: ClusterView) -> NewPod:
    workload = state.workload
    namespace, template = workload.namespace, state.current.template or workload.template
    stated = defaults.with_api_defaults(template.spec)
    probe = cluster.seen(Probe, namespace).get(probe_name(template)) if cluster.namespaces(Probe) else None
    spec, sample = _as_admitted(stated, template, state, probe, cluster)
    spec, ambiguous = _with_defaults(
        spec, stated, cluster.tightest(LimitRange, namespace), cluster.minor_version
    )
    spec = defaults.with_runtime(defaults.with_priority(spec, cluster), cluster)
    return NewPod(
        namespace=namespace,
        labels=state.labels,
        spec=defaults.with_namespace_tolerations(spec, namespace, cluster),
        ambiguous=ambiguous,
        unmodelled=_unmodelled(spec, template.unknown_field),
        learned=sample is not None,
        refusal=template_refusal(state, template, probe, cluster),
        probe=probe,
    )


def _as_admitted(
    stated: PodSpec, template: Template, state: WorkloadState, probe: Probe | None, cluster: ClusterView
) -> tuple[PodSpec, Sample | None]:
    """Returns the spec as mutators would leave it, and the pod that has shown how."""
    workload, probed = state.workload, probe.pod if probe else None
    sample = Sample(probed, template) if probed else _sample(state)
    if sample and sample.source is template and _is_unchanged(stated, sample.pod.spec):
        # The usual case. The live pod's spec has its costs worked out already.
        live = sample.pod.spec
        return replace(live, volumes=stated.volumes) if stated.volumes else live, sample
    has_mutator = bool(
        probed
        or mutator_of(PODS, workload.namespace, state.labels, cluster)
        or unread_mutators(workload.namespace, cluster)
    )
    # A ReplicaSet's pods may predate its template, and we must not take that difference for a webhook's.
    if not (sample and (has_mutator or workload.tracks_revisions)):
        return defaults.with_resource_tolerations(stated), None
    spec = _learn(stated, template, *sample, cluster, has_mutator=has_mutator)
    # With no mutator in sight, what changed that pod has probably been removed or switched off.
    return spec if has_mutator else only_easing(stated, spec), sample


def _is_unchanged(stated: PodSpec, live: PodSpec) -> bool:
    """Returns whether admission has given a pod only tolerations, and what its account and class imply."""
    bare = replace(
        live,
        tolerations=stated.tolerations,
        volumes=stated.volumes,
        service_account_name=stated.service_account_name,
        priority=stated.priority,
        preemption_policy=stated.preemption_policy,
    )
    same_account = (live.service_account_name or "default") == (stated.service_account_name or "default")
    return bare == stated and same_account and set(stated.tolerations).issubset(live.tolerations)


def copy_of(pod: Pod) -> NewPod:
    """Returns a new pod just like a live one, for an owner whose template we do not hold."""
    return NewPod(pod.namespace, pod.labels, pod.spec, False, _unmodelled(pod.spec, ""), True)


def without_own_claims(pod: NewPod, workload: Workload) -> NewPod:
    """Returns what all its pods share. A claim template takes the place of a volume with the same name."""
    if not (workload.claim_templates and pod.spec.volumes):
        return pod
    own = {claim.name for claim in workload.claim_templates}
    shared = tuple(volume for volume in pod.spec.volumes if volume.name not in own)
    return replace(pod, spec=replace(pod.spec, volumes=shared))


def was_altered(state: WorkloadState, cluster: ClusterView) -> bool:
    """Returns whether its newest pod differs from its template by more than Kubernetes' defaults explain."""
    sample = _sample(state) if state.workload.tracks_revisions else None
    if sample is None:
        return False
    ranges = cluster.tightest(LimitRange, state.workload.namespace)

    def defaulted(spec: PodSpec) -> PodSpec:
        spec = defaults.with_container_defaults(spec, defaults.container_defaults(ranges, min))
        return defaults.with_resource_tolerations(defaults.with_runtime(spec, cluster))

    stated = defaults.with_api_defaults(sample.source.spec)
    return differ(defaulted(stated), defaulted(as_mutated(stated, stated, sample.pod, ranges)))


def _with_defaults(
    spec: PodSpec, stated: PodSpec, ranges: Collection[LimitRange], minor: int | None
) -> tuple[PodSpec, bool]:
    """Returns the spec with the smallest defaults that it may get, and whether it may get others."""
    if not (ranges or spec.resources.limits):
        return spec, False
    smallest = defaults.with_container_defaults(spec, defaults.container_defaults(ranges, min))
    ambiguous = len(ranges) > 1 and smallest != defaults.with_container_defaults(
        spec, defaults.container_defaults(ranges, max)
    )
    if not spec.resources.limits:
        return smallest, ambiguous
    early, late = (defaults.with_pod_level_requests(s).resources.requests for s in (stated, smallest))
    if minor is None:
        requests = {name: min(amount, early.get(name, amount)) for name, amount in late.items()}
        ambiguous |= early != late
    else:
        requests = late if minor >= _DEFAULTS_LATE else early
    return replace(smallest, resources=replace(spec.resources, requests=requests)), ambiguous


def _unmodelled(spec: PodSpec, unknown_field: str) -> str:
    terms = spec.affinity.pod_affinity.required + spec.affinity.pod_anti_affinity.required
    keys = {key for term in terms for key in term.match_label_keys + term.mismatch_label_keys}
    keys.update(key for rule in spec.topology_spread_constraints for key in rule.match_label_keys)
    reasons = (
        (spec.scheduler_name != "default-scheduler", f'the pods use the scheduler "{spec.scheduler_name}"'),
        (spec.scheduling_gates, "the pods have scheduling gates"),
        (spec.resource_claims, "the pods have resource claims"),
        (spec.node_name, "the pods name their node"),
        (unknown_field, f"Shortfall does not know the pods' field {unknown_field}"),
        (keys & _PER_POD_LABELS, "the pods' rules use a label that differs for each pod"),
    )
    return next((reason for applies, reason in reasons if applies), "")


def _learn(
    spec: PodSpec, template: Template, pod: Pod, source: Template, cluster: ClusterView, *, has_mutator: bool
) -> PodSpec:
    ranges = cluster.tightest(LimitRange, pod.namespace)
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


def _sample(state: WorkloadState) -> Sample | None:
    """Returns the newest pod that is as admission left it. An orphan's template is unknown."""
    current, newest = state.current.template, []
    for revision in state.revisions:
        if revision.template and (pods := [pod for pod in revision.pods if pod.owner and not pod.edited]):
            newest.append(Sample(max(pods, key=_AGE), revision.template))
    return max(newest, key=lambda pair: (pair[0].created, pair[1] is current, pair[0].name), default=None)

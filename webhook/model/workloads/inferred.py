"""A custom kind that is known only by its /scale and its live pods, since we have no right to read it."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import ClassVar

import msgspec
from msgspec.structs import replace

from webhook.model.pod import Pod
from webhook.model.podspec import PodSpec
from webhook.model.scheduling import NodeAffinity
from webhook.model.selector import Selector
from webhook.model.sharing import Labels, shared_labels
from webhook.model.template import Template
from webhook.model.wire import Identity
from webhook.model.workloads.scalable import Workload
from webhook.model.workloads.state import Dependents, Revision, WorkloadState

_MOST_KINDS = 256


class InferredWorkload(Workload, frozen=True, kw_only=True):
    """Its template is its newest pod, which has been through admission already."""

    is_custom: ClassVar[bool] = True

    pods: tuple[Pod, ...]

    def state(self, cluster: Dependents) -> WorkloadState:
        return WorkloadState(self, Revision(None, list(self.pods)), [], self.template.labels)


def inferred_from(
    api_version: str,
    kind: str,
    scaled: Identity,
    selector: Selector,
    pods: Sequence[Pod],
    as_sent: Callable[[Pod], PodSpec],
) -> InferredWorkload:
    """Takes `as_sent` to give a pod's spec without the defaults that may be other for the next."""
    # A pod that was resized in place no longer shows what the next one will ask for.
    newest = max(pods, key=lambda pod: (not pod.edited, pod.created, pod.name))
    labels = {
        key: value for key, value in newest.labels.items() if all(p.labels.get(key) == value for p in pods)
    }
    return _class_of(api_version, kind)(
        name=scaled.name,
        namespace=scaled.namespace,
        uid=scaled.uid,
        version=scaled.resource_version,
        labels=Labels(),
        owner=None,
        ignored=(),
        deleting=False,
        release="",
        created=0,
        observed=True,
        replicas=len(pods),
        status_replicas=len(pods),
        available=sum(pod.ready for pod in pods),
        count_defaulted=False,
        selector=selector,
        template=Template(shared_labels(labels), _next_spec(as_sent(newest), newest, pods), b"", b""),
        failure="",
        failing_since=0,
        pods=tuple(pods),
    )


def _next_spec(sent: PodSpec, newest: Pod, pods: Sequence[Pod]) -> PodSpec:
    """Returns the pod's spec without its claims, and without a place that may have been chosen for it alone."""
    spec = replace(sent, volumes=())
    places = [(pod.spec.node_selector, pod.spec.affinity.node_affinity.required) for pod in pods]
    if places.count(places[0]) < len(pods) or (len(pods) == 1 and _names_its_node(newest)):
        return replace(spec, node_selector={}, affinity=replace(spec.affinity, node_affinity=NodeAffinity()))
    return spec


def _names_its_node(pod: Pod) -> bool:
    required = pod.spec.affinity.node_affinity.required
    terms = (required and required.node_selector_terms) or ()
    rules = (rule for term in terms for rule in term.match_expressions + term.match_fields)
    return pod.node in pod.spec.node_selector.values() or any(pod.node in rule.values for rule in rules)


@lru_cache(_MOST_KINDS)
def _class_of(api_version: str, kind: str) -> type[InferredWorkload]:
    """The index files a record under its class, and messages and Events take the kind from it."""
    names = {"api_version": api_version, "kind": kind}
    made = msgspec.defstruct(kind, [], bases=(InferredWorkload,), namespace=names, frozen=True, kw_only=True)
    assert issubclass(made, InferredWorkload)
    return made

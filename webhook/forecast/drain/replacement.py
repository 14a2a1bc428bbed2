"""What a controller makes in place of a pod that it loses."""

import math
from collections.abc import Collection
from functools import cached_property

import msgspec
from msgspec.structs import replace

from webhook.cluster.view import ClusterView
from webhook.forecast.admitters import mutator_of
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.creation import last_refusal
from webhook.forecast.new_pod import NewPod, copy_of, new_pod
from webhook.forecast.placement.scheduler import Schedulable
from webhook.forecast.placement.volumes import attaches_to_one_node
from webhook.forecast.refusals import refusal_of
from webhook.forecast.wording import titled
from webhook.model.admission import PODS
from webhook.model.labelled import Labelled, PodSubject
from webhook.model.pod import Pod
from webhook.model.pod_health import may_be_starting
from webhook.model.pod_status import Reason
from webhook.model.podspec import ClaimSource, PodSpec, PodVolume
from webhook.model.sharing import Labels, shared_labels
from webhook.model.storage import PersistentVolumeClaim
from webhook.model.wire import Owner
from webhook.model.workloads.kinds import POD_OWNERS, is_indexed
from webhook.model.workloads.owner import PodOwner
from webhook.model.workloads.scalable import Workload, ordinal_of
from webhook.model.workloads.state import REVISION_LABEL
from webhook.model.workloads.unscaled import UnscaledWorkload

_NO_CONTROLLER = Cause(
    "it has no controller to recreate it", "run it under a Deployment or a StatefulSet", Basis.SPECS
)
# Where a pod is says nothing about its template.
_OF_PLACE = (Reason.UNSCHEDULABLE, Reason.GATED, Reason.NODE_LOST)


class Replacement(msgspec.Struct, frozen=True, eq=False, kw_only=True, dict=True):
    """One record stands for all the pods of a workload that are alike."""

    subject: Schedulable
    labels: Labels
    owner: Owner | None
    # The object that creates the pod, if we can read it; and the one that a finding is about.
    creator: PodOwner | None
    workload: Labelled
    # The uid and the name of the topmost owner, or of the pod if it has none.
    uid: str
    title: str
    ordinal: int | None = None
    # False if its owner is gone or going, so that nobody misses the pod.
    wanted: bool = True
    # Why it will not be created, and why it will not become ready.
    refusal: Cause | None = None
    failure: Cause | None = None
    # Why we cannot tell whether it comes back.
    doubt: str = ""

    @property
    def pod(self) -> NewPod:
        return self.subject.pod

    @property
    def spec(self) -> PodSpec:
        return self.subject.pod.spec

    @cached_property
    def has_pod_rules(self) -> bool:
        """Returns whether other pods decide where it can go, other than by the room that they take."""
        spec, affinity = self.spec, self.spec.affinity
        hard = any(rule.when_unsatisfiable == "DoNotSchedule" for rule in spec.topology_spread_constraints)
        terms = affinity.pod_affinity.required or affinity.pod_anti_affinity.required
        return bool(hard or terms or spec.host_ports or self.subject.exclusive_claims)

    def planned(self, name: str) -> Pod:
        """Returns the pod as it is when it has just been created."""
        pod = Pod.planned(self.pod.namespace, name, self.labels, self.spec)
        return replace(pod, owner=self.owner, phase="Pending", ready=False, created=math.inf)


def replacement_for(pod: Pod, cluster: ClusterView) -> Replacement:
    owner = pod.owner
    creator = cluster.by_uid(owner.uid) if owner else None
    top = (creator and creator.revision_of and cluster.by_uid(creator.revision_of.uid)) or creator
    new, ordinal = _next_pod(pod, creator, cluster)
    new = replace(new, spec=_with_claims(new.spec, pod.claims))
    refusal = refusal_of(new, cluster) or last_refusal(
        creator if isinstance(creator, Workload) and not new.probed else None, cluster
    )
    siblings = (
        [
            other
            for other in cluster.pods_of(owner.uid)
            if other.labels.get(REVISION_LABEL) == new.labels.get(REVISION_LABEL)
        ]
        if owner
        else []
    )
    failure, starting = _failure(siblings)
    title = (
        titled(top.kind, top.name)
        if top
        else titled(owner.kind, owner.name)
        if owner
        else titled(Pod.kind, pod.name)
    )
    gone = bool(owner and is_indexed(owner) and not creator and all(map(cluster.is_complete, POD_OWNERS)))
    doubts = (
        (
            owner and not (is_indexed(owner) or owner.kind == "ReplicationController"),
            f"{title} is assumed to recreate its pods as they are",
        ),
        (new.unmodelled, f"the pods of {title} are assumed to fit, as {new.unmodelled}"),
        (starting, f"the pods of {title} are not ready, and may only be starting"),
        (
            refusal and Basis.REPORT in refusal.basis,
            f"the refusal of the last pod of {title} may be out of date",
        ),
        (
            refusal and refusal.basis & (Basis.POD_SECURITY | Basis.PROBE | Basis.CHOICE),
            f"the controller of {title} may get another answer from admission",
        ),
    )
    return Replacement(
        subject=Schedulable(new, cluster),
        labels=shared_labels(new.labels),
        owner=owner,
        creator=creator,
        workload=top or pod_subject(pod),
        uid=top.uid if top else owner.uid if owner else f"{pod.namespace}/{pod.name}",
        title=f"{title} in {pod.namespace}",
        ordinal=ordinal,
        wanted=not (gone or (top and top.deleting)),
        refusal=refusal if owner else _NO_CONTROLLER,
        failure=failure,
        doubt=next((reason for applies, reason in doubts if applies), "") if owner else "",
    )


def pod_subject(pod: Pod) -> PodSubject:
    return PodSubject(
        name=pod.name, namespace=pod.namespace, uid=pod.uid, labels=pod.labels, owner=None, ignored=()
    )


def mutator_doubt(replacement: Replacement, cluster: ClusterView) -> str:
    """Returns why a pod that seems not to fit might: something may change it in a way that no live pod shows."""
    mutator = replacement.owner and mutator_of(PODS, replacement.pod.namespace, replacement.labels, cluster)
    return f"{mutator} may change the new pods of {replacement.title}" if mutator else ""


def shared_attachments(replacement: Replacement, cluster: ClusterView) -> list[str]:
    """Returns its claims that attach to one node at a time, and that several pods on one node use today."""
    namespace, shared = replacement.pod.namespace, []
    for name in replacement.spec.claims:
        claim, users = (
            cluster.named(PersistentVolumeClaim, namespace).get(name),
            cluster.pods.by_claim[namespace, name],
        )
        on_one_node = len({pod.node for pod in users if pod.ready}) == 1
        if claim and len(users) > 1 and on_one_node and attaches_to_one_node(claim, cluster):
            shared.append(name)
    return shared


def _next_pod(pod: Pod, creator: PodOwner | None, cluster: ClusterView) -> tuple[NewPod, int | None]:
    """Returns the pod that comes in this one's place, and its ordinal if it has one."""
    if isinstance(creator, UnscaledWorkload) and creator.as_workload.replicas:
        new = new_pod(creator.as_workload.state(cluster), cluster)
        return replace(new, labels=pod.labels), None
    if not isinstance(creator, Workload):
        return copy_of(pod), None
    state, name = creator.state(cluster), pod.name.rstrip()
    ordinal = ordinal_of(name, creator.name) if creator.has_ordinals else None
    outdated = pod in state.old_pods
    partitioned = ordinal is not None and ordinal < creator.replaced_ordinals.start
    if outdated and partitioned:
        return copy_of(pod), ordinal
    new = new_pod(state, cluster)
    # What gave this pod more labels than its template has will give them to the next one too.
    return replace(new, labels=pod.labels | new.labels if outdated else pod.labels), ordinal


def _with_claims(spec: PodSpec, claims: tuple[str, ...]) -> PodSpec:
    if spec.claims == claims:
        return spec
    return replace(spec, volumes=tuple(PodVolume(name, ClaimSource(name)) for name in claims))


def _failure(pods: Collection[Pod]) -> tuple[Cause | None, bool]:
    """Returns why a revision's pods do not become ready, and whether they may only be starting."""
    failing = [pod for pod in pods if pod.problem and pod.problem.reason not in _OF_PLACE]
    if not failing or any(pod.ready for pod in pods):
        return None, False
    problem = min((pod.problem for pod in failing if pod.problem), key=lambda problem: problem.fact)
    cause = Cause(f"its pods do not become ready, as {problem.fact}", "fix that first", Basis.HEALTH)
    return cause, all(map(may_be_starting, failing))

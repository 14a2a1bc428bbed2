"""What a controller makes in place of a pod that it loses."""

import math
from collections.abc import Collection, Sequence
from functools import cached_property

import msgspec
from msgspec.structs import replace

from webhook.cluster.view import ClusterView
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.controllers.kinds import plan_of
from webhook.forecast.creation.admitters import mutator_of
from webhook.forecast.creation.new_pod import NewPod, copy_of, new_pod
from webhook.forecast.creation.pod_admission import admission_doubt
from webhook.forecast.creation.refusals import refusal_of
from webhook.forecast.scheduler.plugins.devices import uncounted_resources
from webhook.forecast.scheduler.plugins.volumes import attaches_to_one_node
from webhook.forecast.scheduler.schedulable import Schedulable, schedulable
from webhook.forecast.wording import titled
from webhook.forecast.workloads.creation import last_refusal
from webhook.model.admission import CONTROLLER_LABELS, PODS
from webhook.model.labelled import Labelled, PodSubject
from webhook.model.mounts import Inventory
from webhook.model.node import REGION_LABEL, ZONE_LABEL, Node
from webhook.model.pod import Pod
from webhook.model.pod_health import may_be_starting
from webhook.model.pod_status import Reason
from webhook.model.podspec import ClaimSource, PodSpec, PodVolume
from webhook.model.quantity import Resources
from webhook.model.sharing import Labels, shared_labels
from webhook.model.storage import PersistentVolumeClaim
from webhook.model.template import Template
from webhook.model.wire import Owner
from webhook.model.workloads.kinds import BUILT_IN_OWNERS, is_indexed
from webhook.model.workloads.owner import PodOwner, Retries
from webhook.model.workloads.scalable import Workload
from webhook.model.workloads.state import REVISION_LABEL
from webhook.model.workloads.unscaled import UnscaledWorkload

_NO_CONTROLLER = Cause(
    "it has no controller to recreate it", "run it under a Deployment or a StatefulSet", Basis.SPECS
)
_SET_BY_CONTROLLERS = CONTROLLER_LABELS | {"batch.kubernetes.io/job-completion-index"}
# From this minor version on, a pod gets its node's zone and region as labels by default.
_TOPOLOGY_LABELS_SINCE = 35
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
    # What is taken for granted of it, though nothing shows it.
    assumptions: tuple[str, ...] = ()
    # None where its owner's template is not held.
    template: Template | None = None
    # What an eviction may count against, the likeliest first.
    retries: Sequence[Retries] = (Retries(),)
    # Its claims whose volume attaches to one node at a time.
    one_node_claims: Sequence[str] = ()
    # The keys of the labels that no template or controller sets, and of those that a pod gets from its node.
    given_labels: frozenset[str] = frozenset()
    node_labels: frozenset[str] = frozenset()

    @property
    def counts_evictions(self) -> bool:
        """Returns whether an eviction may count against a limit of its creator's, as it may for a Job."""
        return list(self.retries) != [Retries()]

    @property
    def pod(self) -> NewPod:
        return self.subject.pod

    @property
    def spec(self) -> PodSpec:
        return self.subject.pod.spec

    @property
    def serves(self) -> bool:
        """Returns whether something brings the pod back, and misses it meanwhile. A Job's only starts again."""
        return bool(self.owner and self.wanted and not (self.creator and self.creator.runs_to_completion))

    @cached_property
    def may_return(self) -> bool:
        """Returns whether its next pod may be placed on a cordoned node."""
        return bool(self.owner) and self.subject.fit.tolerates_cordon

    @property
    def is_never_made(self) -> bool:
        return bool(self.refusal and not self.doubt)

    @property
    def keeps_old_pod(self) -> bool:
        return bool(self.wanted and self.creator and self.creator.keeps_replaced_pods)

    @cached_property
    def charge(self) -> object:
        """Returns a key that is the same for pods which no quota tells apart."""
        return self.pod.namespace, self.spec.quota_scope, frozenset(self.spec.quota_cost.items())

    @cached_property
    def cost(self) -> Resources:
        """Returns what it takes of a node. Each CSI driver's attachments are one more resource."""
        return {
            **self.spec.node_cost,
            **{attachable(d): n for d, n in self.subject.volume_limits.cost.items()},
        }

    def labels_on(self, node: Node | None) -> Labels:
        """Returns its labels once it is bound, as the PodTopologyLabels plugin leaves them."""
        if not (node and self.node_labels):
            return self.labels
        own = {key: value for key, value in self.labels.items() if key not in self.node_labels}
        return shared_labels(own | {key: node.labels[key] for key in self.node_labels if key in node.labels})

    def planned(self, name: str) -> Pod:
        """Returns the pod as it is when it has just been created."""
        pod = Pod.planned(self.pod.namespace, name, self.labels, self.spec)
        return replace(pod, owner=self.owner, phase="Pending", ready=False, created=math.inf)


def attachable(driver: str) -> str:
    return f"attachable-volumes-csi-{driver}"


def replacement_for(pod: Pod, cluster: ClusterView) -> Replacement:
    owner = pod.owner
    creator = cluster.by_uid(owner.uid) if owner else None
    top = (creator and creator.revision_of and cluster.by_uid(creator.revision_of.uid)) or creator
    top = creator if top and cluster.serves_apart(top) else top
    new, template, ordinal = _next_pod(pod, creator, cluster)
    remade = _remade_claims(pod, creator, cluster)
    kept = tuple(claim for claim in pod.claims if claim not in remade)
    new = _understood(replace(new, spec=_with_claims(new.spec, kept)))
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
    failure = failure or _unmountable(template, pod.namespace, cluster)
    title = (
        titled(top.kind, top.name)
        if top
        else titled(owner.kind, owner.name)
        if owner
        else titled(Pod.kind, pod.name)
    )
    gone = bool(
        owner and is_indexed(owner) and not creator and all(map(cluster.is_complete, BUILT_IN_OWNERS))
    )
    is_custom = bool(owner and not is_indexed(owner))
    uncounted = uncounted_resources(new.spec, cluster)
    assumptions = (
        (
            uncounted,
            f"{', '.join(uncounted)} was not counted, as a DeviceClass or a scheduler extender supplies it",
        ),
        (remade, "a claim is being deleted, and is assumed to be made again with a new volume"),
        (is_custom, "a controller that is not modelled is assumed to recreate its pods as they are"),
        (new.unmodelled, f"placement was not forecast, as {new.unmodelled}"),
        (
            pod.ready and not (failure or any(other.ready for other in siblings)),
            "a new pod comes from a template of which no pod is ready",
        ),
        (admitted := "" if refusal else admission_doubt(new, siblings, title, cluster), admitted),
    )
    subject, from_node = schedulable(new, cluster), _labels_from_node(pod, template, cluster)
    doubts = (
        (is_custom, f"{title} is assumed to recreate its pods as they are"),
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
        subject=subject,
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
        assumptions=tuple(fact for applies, fact in assumptions if applies),
        template=template,
        retries=creator.retries_after(pod) if creator else [Retries()],
        one_node_claims=[claim.name for claim in subject.claims if attaches_to_one_node(claim, cluster)],
        given_labels=frozenset(
            pod.labels.keys() - template.labels.keys() - _SET_BY_CONTROLLERS - from_node if template else ()
        ),
        node_labels=from_node,
    )


def pod_subject(pod: Pod) -> PodSubject:
    return PodSubject(
        name=pod.own_name, namespace=pod.namespace, uid=pod.uid, labels=pod.labels, owner=None, ignored=()
    )


def mutator_doubt(replacement: Replacement, cluster: ClusterView) -> str:
    """Returns why a pod that seems not to fit might: something may change it in a way that no live pod shows."""
    mutator = replacement.owner and mutator_of(PODS, replacement.pod.namespace, replacement.labels, cluster)
    return f"{mutator} may change the new pods of {replacement.title}" if mutator else ""


def shared_attachments(replacement: Replacement, cluster: ClusterView) -> list[str]:
    """Returns its claims that attach to one node at a time, and that several pods on one node use today."""
    namespace, shared = replacement.pod.namespace, []
    for name in replacement.one_node_claims:
        users = cluster.pods.by_claim[namespace, name]
        if len(users) > 1 and len({pod.node for pod in users if pod.ready}) == 1:
            shared.append(name)
    return shared


def _next_pod(
    pod: Pod, creator: PodOwner | None, cluster: ClusterView
) -> tuple[NewPod, Template | None, int | None]:
    """Returns the pod that comes in this one's place, its template if we hold it, and its ordinal if it has one."""
    if isinstance(creator, UnscaledWorkload) and creator.as_workload.replicas:
        new = new_pod(creator.as_workload.state(cluster), cluster)
        return replace(new, labels=pod.labels), creator.template, None
    if not isinstance(creator, Workload):
        return copy_of(pod), None, None
    plan = plan_of(state := creator.state(cluster))
    ordinal, outdated = plan.ordinal_of(pod.own_name), pod in state.old_pods
    if outdated and plan.keeps_template(pod.own_name, cluster.minor_version):
        return copy_of(pod), None, ordinal
    new = new_pod(state, cluster)
    # What gave this pod more labels than its template has will give them to the next one too.
    return replace(new, labels=pod.labels | new.labels if outdated else pod.labels), creator.template, ordinal


def _remade_claims(pod: Pod, creator: PodOwner | None, cluster: ClusterView) -> list[str]:
    """Returns the pod's own claims that go with it, and that its controller makes anew from their templates."""
    templates = creator.claim_templates if isinstance(creator, Workload) else ()
    claims = cluster.seen(PersistentVolumeClaim, pod.namespace)
    names = (f"{template.name}-{pod.own_name}" for template in templates)
    return [name for name in names if name in claims and claims[name].deleting]


def _understood(new: NewPod) -> NewPod:
    """Returns the pod with any toleration that compares numbers taken to match, which fields.py doubts."""
    stated = new.spec.tolerations
    plain = tuple(t if t.operator in ("", "Equal") else replace(t, operator="Exists") for t in stated)
    return new if plain == stated else replace(new, spec=replace(new.spec, tolerations=plain))


def _with_claims(spec: PodSpec, claims: tuple[str, ...]) -> PodSpec:
    if spec.claims == claims:
        return spec
    ephemeral = (volume for volume in spec.volumes if volume.ephemeral)
    return replace(spec, volumes=(*(PodVolume(name, ClaimSource(name)) for name in claims), *ephemeral))


def _labels_from_node(pod: Pod, template: Template | None, cluster: ClusterView) -> frozenset[str]:
    if (cluster.minor_version or 0) >= _TOPOLOGY_LABELS_SINCE:
        return frozenset((ZONE_LABEL, REGION_LABEL))
    node, stated = cluster.seen(Node).get(pod.node), template.labels if template else {}
    keys = (key for key in (ZONE_LABEL, REGION_LABEL) if key in pod.labels and key not in stated)
    return frozenset(key for key in keys if node and node.labels.get(key) == pod.labels[key])


def _unmountable(template: Template | None, namespace: str, cluster: ClusterView) -> Cause | None:
    inventories = cluster.seen(Inventory, namespace)
    for kind, name in template.mounted if template else ():
        if kind in inventories and name in inventories[kind].missing:
            return Cause(
                f'its new pods need {kind} "{name}", which does not exist', "create it", Basis.ABSENCE
            )
    return None


def _failure(pods: Collection[Pod]) -> tuple[Cause | None, bool]:
    """Returns why a revision's pods do not become ready, and whether they may only be starting."""
    failing = [pod for pod in pods if pod.problem and pod.problem.reason not in _OF_PLACE]
    if not failing or any(pod.ready for pod in pods):
        return None, False
    problem = min((pod.problem for pod in failing if pod.problem), key=lambda problem: problem.fact)
    cause = Cause(f"its pods do not become ready, as {problem.fact}", "fix that first", Basis.HEALTH)
    return cause, all(map(may_be_starting, failing))

"""Why every pod of a template would be refused, whatever its size: its name, Pod Security, or a probe's answer."""

from itertools import chain, islice

from webhook.cluster.view import ClusterView
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.creation.admitters import admitters, predates
from webhook.forecast.creation.reported import refuser_in
from webhook.forecast.wording import listed
from webhook.model.admission import MUTATING, PODS, VALIDATING
from webhook.model.admission_objects import Namespace
from webhook.model.pod_security import Rule, Standard, Violation
from webhook.model.probe import Probe
from webhook.model.template import Template
from webhook.model.workloads.kinds import WORKLOADS
from webhook.model.workloads.scalable import Workload
from webhook.model.workloads.state import WorkloadState

_LONGEST_LABEL = 63
# A revision's hash is a 32-bit number, written without leading zeros. Three in four have all ten digits.
_LONGEST_HASH = 10
# How many of a namespace's workloads are searched for a pod that Pod Security has let in.
_WITNESSES = 20


def template_refusal(
    state: WorkloadState, template: Template, probe: Probe | None, cluster: ClusterView
) -> Cause | None:
    """Returns the cause. Only a probe that speaks for the controller outranks our reading of Pod Security."""
    if cause := _long_name(state.workload):
        return cause
    if probe and probe.refusal and _stands(probe, state, cluster):
        modelled = "violates PodSecurity" in probe.refusal and _pod_security(
            state, template.violations, cluster
        )
        fact = f"a dry run of its pod was refused: {probe.refusal}"
        return modelled or Cause(fact, "change the template, or what refuses it", Basis.PROBE)
    if probe and probe.for_controller:
        return None
    # The user may be exempt. Even so, the dry run shows whether a mutator mends the pod.
    return _pod_security(state, probe.violations if probe and probe.pod else template.violations, cluster)


def _stands(probe: Probe, state: WorkloadState, cluster: ClusterView) -> bool:
    """Returns False for a refusal that may be of the user, or that a pod which came later contradicts."""
    name, workload = refuser_in(probe.refusal), state.workload
    seeing = (
        a
        for phase in (VALIDATING, MUTATING)
        for a in admitters(phase, PODS, workload.namespace, None, cluster)
    )
    refuser = next((admitter for admitter in seeing if admitter.name == name), None)
    # A webhook that is down refuses everyone, however many pods it once let in.
    if not name or "failed calling webhook" in probe.refusal:
        return True
    if refuser is None:
        # The user may not read it, so any of the live pods may have come later.
        return probe.for_controller or not state.current.pods
    if refuser.policy and refuser.policy.reads_user and not probe.for_controller:
        return False
    # Pods that the controller has not made agree with the refusal.
    is_short = probe.for_controller and len(state.current.pods) < workload.replicas
    return is_short or not predates(refuser, state.current.pods, cluster)


def is_warned_by_api_server(workload: Workload, cluster: ClusterView) -> bool:
    """Returns whether the workload's write gets Pod Security's own warning. It does unless `warn` is lower."""
    namespace = cluster.seen(Namespace).get(workload.namespace)
    standard = namespace and (Standard.of(namespace.labels, "warn") or namespace.enforced)
    return bool(standard and standard.broken_by(workload.template.violations, cluster.minor_version))


def _long_name(workload: Workload) -> Cause | None:
    label = workload.revision_label
    unknown = _LONGEST_HASH if label.endswith("-") else 0
    if len(label) + unknown <= _LONGEST_LABEL:
        return None
    room = "may leave" if unknown and len(label) < _LONGEST_LABEL else "leaves"
    return Cause(
        f"its name of {len(workload.name)} characters {room} no room for the revision hash in a pod's label",
        f"shorten it to {_LONGEST_LABEL - _LONGEST_HASH - 1}",
        Basis.SPECS if room == "leaves" else Basis.CHOICE,
    )


def _pod_security(
    state: WorkloadState, violations: tuple[Violation, ...], cluster: ClusterView
) -> Cause | None:
    namespace = cluster.seen(Namespace).get(state.workload.namespace) if violations else None
    standard = namespace and namespace.enforced
    if not (namespace and standard and (broken := standard.broken_by(violations, cluster.minor_version))):
        return None
    if _was_admitted(state, set(broken), namespace, cluster):
        return None
    subjects = listed(list(dict.fromkeys(rule.subject for rule in broken)), 4)
    remedy = broken[0].remedy if len(broken) == 1 else "change those in the template"
    return Cause(
        f'the Pod Security level "{standard.level}" refuses its {subjects}',
        f"{remedy}, or lower the namespace's level",
        Basis.POD_SECURITY,
    )


def _was_admitted(
    state: WorkloadState, broken: set[Rule], namespace: Namespace, cluster: ClusterView
) -> bool:
    """Returns whether a pod that breaks these rules came after the level did.

    That shows that the namespace is exempt, or that a mutator mends such pods.
    """
    standard, kinds = namespace.enforced or Standard(), (kind for kind in WORKLOADS if kind.tracks_revisions)
    others = (
        other for kind in kinds for other in cluster.seen(kind, namespace.name).values() if other.available
    )
    for witness in chain([state], (other.state(cluster) for other in list(islice(others, _WITNESSES)))):
        for revision in witness.revisions:
            template = revision.template
            alike = template and broken <= set(standard.broken_by(template.violations, cluster.minor_version))
            if alike and any(pod.created > namespace.enforced_since for pod in revision.pods):
                return True
    return False

"""An HPA cannot scale. The causes are in the order in which its controller meets them."""

from collections.abc import Iterator
from difflib import get_close_matches

from msgspec.structs import replace

from webhook.checks.base.change import Change
from webhook.checks.base.check import ABOUT_PODS, CheckDoc, StateCheck
from webhook.checks.base.finding import Audience, Finding, Hold
from webhook.checks.base.target import Target
from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.view import SCALED_KINDS, ClusterView
from webhook.forecast.budgets.owners import UnknownOwner
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.wording import kubectl, listed, titled
from webhook.model.admission import MUTATING
from webhook.model.admission_objects import LimitRange
from webhook.model.autoscalers import HorizontalPodAutoscaler, Utilization
from webhook.model.pod import Pod
from webhook.model.podspec import PodSpec
from webhook.model.workloads.kinds import BUILT_IN_OWNERS, BUILT_IN_WORKLOADS, WORKLOADS
from webhook.model.workloads.scalable import Workload
from webhook.model.workloads.unscaled import UnscaledWorkload

_DOC = CheckDoc(
    "An HPA cannot scale",
    "The HorizontalPodAutoscaler's target does not exist or has no `/scale`, a second HPA has that target or one "
    "whose selector reaches the same pods, or a utilization metric meets a container without that request. "
    "Requests are those of the real pod, with a LimitRange's defaults and injected containers. A missing target "
    "is held at admission, since it may come next. A target at zero replicas is not reported. An audit also "
    "passes on any other fault that the HPA's conditions state, as a note until it has lasted for 600 s. Missing "
    "cpu or memory metrics are normal for new pods, and are reported only after that time.",
    "Correct `scaleTargetRef` or the selector, delete one of the HPAs, or set the request that it names.",
)
_TARGET, _RIVAL, _REQUEST, _REPORTED = "target", "rival", "request", "reported"
_ONLY_DOWN = " down"
_AMBIGUOUS = "AmbiguousSelector"
# A healthy HPA reports these until a new pod's usage has been measured, or when its write meets another.
_ROUTINE = ("FailedGetResourceMetric", "FailedGetContainerResourceMetric", "FailedUpdateScale")
_OWN_KINDS = {(kind.api_version.partition("/")[0], kind.kind) for kind in BUILT_IN_OWNERS}
# Offered as a likely typo only among so many.
_MOST_COMPARED = 200


def _run(target: Target) -> Iterator[Finding]:
    autoscaler, cluster = target.autoscaler, target.cluster
    outcome, workload = f"{autoscaler} cannot scale", cluster.target_of(autoscaler)
    if workload is None and (cause := _unscalable(autoscaler, target)):
        yield Finding(outcome=outcome, cause=cause, topic=_TARGET)
    elif len(rivals := cluster.autoscalers_on(autoscaler.namespace, autoscaler.target)) > 1:
        names, scaled = sorted(rival.name for rival in rivals), titled(*autoscaler.target[1:])
        quoted = listed(f'"{name}"' for name in names)
        fact = f"the HPAs {quoted} all scale {scaled}, and each stops the others"
        cause = Cause(fact, "keep one, with all the metrics", Basis.SPECS)
        yield Finding(outcome=outcome, cause=cause, topic=_RIVAL, related=frozenset(names))
    elif workload is None or (workload.replicas and not workload.deleting):
        found = workload and (
            _overlap(outcome, workload, target) or _without_requests(outcome, workload, target)
        )
        yield from filter(None, [found or _reported(outcome, target)])


def stops_growth(finding: Finding) -> bool:
    """Returns whether it is a finding of this check by which an HPA adds no replicas, or may add none."""
    grows = finding.topic == _REQUEST and finding.outcome.endswith(_ONLY_DOWN)
    return finding.check == CHECKS[0].id and not grows


def _overlap(outcome: str, workload: Workload, target: Target) -> Finding | None:
    """Returns a finding if another HPA reaches its pods. A write is judged by the templates that it leaves."""
    autoscaler, facts = target.autoscaler, target.facts
    if len(target.cluster.seen(HorizontalPodAutoscaler, autoscaler.namespace)) < 2:
        return None
    rivals = facts.rivals(autoscaler.namespace)
    by_template = rivals.of(autoscaler, live=False)
    found = by_template or (rivals.of(autoscaler, live=True) if facts.for_auditor else {})
    if not found:
        return None
    names, other = sorted([autoscaler.name, *found]), next(iter(found.values()))
    quoted = listed(f'"{name}"' for name in names)
    wider = other if other.selector.matches(workload.pod_labels) else workload
    cause = Cause(
        f"the HPAs {quoted} select the same pods, and each stops the others ({_AMBIGUOUS})",
        f"keep one, or replace {titled(wider.kind, wider.name)} with one that selects only its own pods"
        if by_template
        else "change the labels of the pods that both select",
        Basis.SPECS if by_template else Basis.HEALTH,
    )
    return Finding(outcome=outcome, cause=cause, topic=_RIVAL, related=frozenset(names))


def _without_requests(outcome: str, workload: Workload, target: Target) -> Finding | None:
    autoscaler = target.autoscaler
    causes = [
        cause for metric in autoscaler.utilizations if (cause := _unrequested(metric, workload, target))
    ]
    if not causes:
        return None
    # While one metric works, the controller still scales up.
    outcome += _ONLY_DOWN * (len(causes) < autoscaler.metrics)
    return Finding(
        outcome=outcome, cause=causes[0], topic=_REQUEST, magnitude=len(causes), forecast_for=workload
    )


def _reported(outcome: str, target: Target) -> Finding | None:
    """Returns the fault that its conditions state, unless we can see that it is over."""
    autoscaler = target.autoscaler
    if (fault := autoscaler.fault) is None:
        return None
    lasting = target.now >= autoscaler.fault_lasts_at
    if fault.reason == _AMBIGUOUS:
        if not target.facts.rivals(autoscaler.namespace).incomplete:
            return None
        lasting, remedy = True, "keep one of those HPAs, or give their targets selectors that do not overlap"
    elif fault.reason in _ROUTINE and not lasting:
        return None
    elif "Metric" in fault.reason:
        remedy = "repair what serves that metric, or correct the metric"
        outcome += _ONLY_DOWN * (autoscaler.metrics > 1)
    else:
        remedy = "correct what it names"
    cause = Cause(f"its controller reports {fault.reason}: {fault.message}", remedy, Basis.REPORT)
    return Finding(outcome=outcome, cause=cause, topic=_REPORTED, note=not lasting, audience=Audience.AUDITOR)


def _unscalable(autoscaler: HorizontalPodAutoscaler, target: Target) -> Cause | None:
    """Returns why the controller cannot read the scale of a target that the index does not hold."""
    (group, kind, name), cluster = autoscaler.target, target.cluster
    if (held := SCALED_KINDS.get((group, kind))) in BUILT_IN_WORKLOADS and held:
        others = list(cluster.named(held, autoscaler.namespace))
        near = get_close_matches(name, others, 1, 0.7) if len(others) <= _MOST_COMPARED else []
        remedy = (
            f'name "{near[0]}" if you mean that, or create it'
            if near
            else "create it, or correct scaleTargetRef"
        )
        return Cause(f"{titled(kind, name)} does not exist", remedy, Basis.ABSENCE)
    if (group, kind) in _OWN_KINDS or (group, kind) == ("", Pod.kind):
        return Cause(f"a {kind} has no replica count", "delete the HPA, or scale a Deployment", Basis.SPECS)
    if (meant := next((k for k in WORKLOADS if k.kind.lower() == kind.lower()), None)) and "." not in group:
        fact = f"there is no kind {kind} in {f'the group {group}' if group else 'the core group'}"
        return Cause(fact, f"set scaleTargetRef to kind {meant.kind} in {meant.api_version}", Basis.SPECS)
    if "." not in group and kind != "ReplicationController":
        return Cause(
            f"there is no kind {kind} with /scale in that API group", "correct scaleTargetRef", Basis.SPECS
        )
    if group and not _has_scale(autoscaler, target):
        fact = f"the cluster serves no kind {kind} with /scale in the group {group}"
        return Cause(
            fact, "install its CRD with the scale subresource, or correct scaleTargetRef", Basis.ABSENCE
        )
    if autoscaler.scale_failure:
        fact = f"its controller reports: {autoscaler.scale_failure}"
        return Cause(fact, "create the target, or correct scaleTargetRef", Basis.REPORT)
    return None


def _has_scale(autoscaler: HorizontalPodAutoscaler, target: Target) -> bool:
    if (key := autoscaler.target.discovery_key) not in target.cluster.scalable:
        raise UnknownOwner(*key)
    return target.cluster.scalable[key]


def _unrequested(metric: Utilization, workload: Workload, target: Target) -> Cause | None:
    """Returns why the metric cannot be worked out. The controller needs the request in every selected pod."""
    cluster, state = target.cluster, target.facts.neighbours.state_of(workload)
    pod, request = target.facts.neighbours.new_pod_of(state), f"requests.{metric.resource}"
    # A LimitRange that we cannot see may fill it in.
    if (gap := _gap(metric, pod.spec)) and (pod.learned or LimitRange not in cluster.partial):
        own = any(container.name == gap for container in workload.template.spec.all_containers)
        if not any(container.name == gap for container in pod.spec.all_containers):
            return Cause(
                f'its metric names container "{gap}", which the pods lack',
                "correct that name",
                Basis.POD_SHAPE,
            )
        remedy = (
            f"set {request} on it"
            if own
            else f"have its injector set {request}, or use a ContainerResource metric"
        )
        if LimitRange not in cluster.partial or all(_gap(metric, live.spec) for live in state.current.pods):
            return Cause(_lacks(metric, gap, titled(workload.kind, workload.name)), remedy, Basis.POD_SHAPE)
    going = set(state.old_pods)
    for live in sorted(
        cluster.pods.by_labels.matching(workload.namespace, workload.selector), key=lambda p: p.name
    ):
        checkpoint()
        if not (live.terminating or live in going or _passes(live, cluster)) and (
            gap := _gap(metric, live.spec)
        ):
            own = live in state.current.pods
            remedy = _renewal(workload, live) if own else "delete that pod, or change its labels"
            return Cause(_lacks(metric, gap, titled(Pod.kind, live.name)), remedy, Basis.HEALTH)
    return None


def _renewal(workload: Workload, pod: Pod) -> str:
    """Returns how to get new pods. kubectl restarts only a workload that would roll them out."""
    if workload.paused or workload.is_custom or workload.strategy.type == "OnDelete":
        return (
            f"new pods get one, so delete each such pod in turn, starting with {titled(Pod.kind, pod.name)}"
        )
    name = f"{workload.kind.lower()}/{workload.name}"
    downtime = ", at the cost of downtime," * (
        workload.replicas <= workload.rolling_limits.unavailable or workload.strategy.type == "Recreate"
    )
    return f"new pods get one, so{downtime} run {kubectl('rollout', 'restart', name, namespace=workload.namespace)}"


def _lacks(metric: Utilization, container: str, holder: str) -> str:
    resource = metric.resource
    return f'it needs {resource} utilization, and container "{container}" of {holder} requests no {resource}'


def _passes(pod: Pod, cluster: ClusterView) -> bool:
    owner = cluster.by_uid(pod.owner.uid) if pod.owner else None
    return isinstance(owner, UnscaledWorkload) and owner.removes_itself


def _gap(metric: Utilization, spec: PodSpec) -> str:
    """Returns the name of a container that lacks the request. It mirrors `calculateRequests`."""
    running = [*spec.containers, *(c for c in spec.init_containers if c.restart_policy == "Always")]
    if metric.container:
        named = (c for c in running if c.name == metric.container)
        return "" if any(metric.resource in c.resources.requests for c in named) else metric.container
    if spec.resources.requests and metric.resource in spec.requests:
        return ""
    return next((c.name for c in running if metric.resource not in c.resources.requests), "")


def _on_write(finding: Finding, change: Change, target: Target) -> Finding:
    if finding.cause.missing_dependency:
        return replace(finding, hold=Hold.ALWAYS)
    # Release tools write a Deployment before its HPA, but may write other kinds after it, and they delete last.
    workload = finding.forecast_for
    final = finding.topic == _TARGET or (
        target.record is change.new
        and workload
        and workload.has_replica_sets
        and Basis.POD_SHAPE in finding.cause.basis
    )
    return finding if final else replace(finding, hold=Hold.FOR_RELEASE_TOOLS)


CHECKS = [
    StateCheck(
        id="hpa-ineffective",
        doc=_DOC,
        applies_to=HorizontalPodAutoscaler,
        reads=(HorizontalPodAutoscaler, LimitRange, *MUTATING),
        run=_run,
        caused_by=(*ABOUT_PODS, LimitRange),
        on_write=_on_write,
    )
]

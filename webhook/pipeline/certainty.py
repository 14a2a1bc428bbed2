"""Whether a finding, or the outcome of a scenario, is certain. This is the only place that decides it.

A finding is certain only if its cause says what it rests on, and each of those things passes its test here:
it was read from the cluster as it is now, and nothing unseen or under way could change it. An outcome is
certain only if it holds in every order of events, and nothing that the simulation leaves out could change it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence

from msgspec.structs import replace

from webhook.checks.base.check import Harm
from webhook.checks.base.finding import Finding
from webhook.checks.base.target import Target
from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.view import Unreadable
from webhook.forecast.causes import ROOM, Basis
from webhook.forecast.creation.admitters import mutator_of, unread_mutators
from webhook.forecast.creation.new_pod import was_altered
from webhook.forecast.drain.forecast import ScenarioForecast
from webhook.forecast.drain.scenario import Outcome
from webhook.forecast.scheduler.supply import SIGNS
from webhook.forecast.workloads.placement import Placing
from webhook.model.admission import CLAIMS, PODS
from webhook.model.admission_objects import LimitRange, PriorityClass
from webhook.model.budget import PodDisruptionBudget
from webhook.model.devices import DeviceClass
from webhook.model.wire import Record
from webhook.model.workloads.inferred import InferredWorkload
from webhook.model.workloads.owner import PodOwner
from webhook.model.workloads.scalable import Workload
from webhook.model.workloads.unscaled import UnscaledWorkload

_NEVER_CERTAIN = {
    Basis.ABSENCE: "it rests on a missing object, which may be created next",
    Basis.REPORT: "it is passed on from a controller's status, which may be out of date",
    Basis.HEALTH: "it rests on the health of pods, which can change at any moment",
    Basis.PREEMPTION: "it rests on which pods the scheduler preempts",
    Basis.CHOICE: "it rests on which pod or node Kubernetes picks",
    Basis.OTHER_CONTROLLER: "it rests on what an autoscaler or an operator will do",
    Basis.GUESSED_COUNT: "it rests on a number of pods that had to be estimated",
    Basis.INTENT: "it rests on what the author is likely to have meant",
    Basis.POD_SECURITY: "it rests on Pod Security, whose exemptions cannot be read",
    Basis.PROBE: "it rests on a dry run, and the controller may get another answer than you did",
    Basis.LOSS: "it comes true only once a pod is lost, and the cause may have gone by then",
}


def doubt_about(finding: Finding, target: Target) -> str:
    """Returns the first reason why the finding may not come true; empty if it is certain."""
    checkpoint()
    basis = finding.cause.basis
    if not basis & ~Basis.NEWER_LIMIT:
        return "nothing shows what it rests on"
    if lasting := lasting_doubt(basis):
        return lasting
    if isinstance(target.record, InferredWorkload):
        return "it rests on the newest pod of a kind that Shortfall cannot read"
    if kinds := target.cluster.relisting:
        return f"{min(kind.kind for kind in kinds)} objects are being listed again, and may be out of date"
    if finding.forecast_for:
        target = target.with_workload(finding.forecast_for)
    return next((doubt for part in basis for doubt in _TESTS[part](finding, target) if doubt), "")


def assessed(finding: Finding, target: Target) -> Finding:
    """Returns the finding with its doubt. Whatever goes wrong here costs only its certainty."""
    try:
        return replace(finding, doubt=doubt_about(finding, target))
    except (Unreadable, TimeoutError) as error:
        return replace(finding, doubt=str(error))
    except Exception as error:
        return replace(finding, doubt=f"its assessment failed with {error!r}")


def lasting_doubt(basis: Basis) -> str:
    """Returns the doubt that no state of the cluster could lift."""
    return next((doubt for part, doubt in _NEVER_CERTAIN.items() if part in basis), "")


def as_observed(finding: Finding) -> Finding:
    """Returns, with its doubt, a finding about what is so now and not about what will be."""
    return replace(finding, doubt=lasting_doubt(finding.cause.basis))


def assessed_harm(harm: Harm, forecast: ScenarioForecast) -> Finding:
    doubt = harm.unknown or (harm.workload and _doubt_about_workload(forecast, harm.workload))
    return replace(harm.finding, doubt=doubt, outcome=(doubt and harm.hedged) or harm.finding.outcome)


def doubt_about_peak(findings: Sequence[Finding], left_out: Iterable[str]) -> str:
    """Returns why a peak may end otherwise. One certain fault settles it, and good news needs all to be known."""
    if faults := [finding.doubt for finding in findings if not finding.note]:
        return min(faults, key=bool)
    return next(filter(None, (*left_out, *(finding.doubt for finding in findings))), "")


def doubt_about_outcome(forecast: ScenarioForecast) -> str:
    """Returns the first reason why a scenario may end otherwise; empty if its outcome is certain."""
    best, worst, doubt = forecast.range
    if not best == worst == forecast.outcome:
        return doubt or "it depends on the order of events"
    return next((str(each) for each in forecast.unmodelled if not each.best >= worst >= each.worst), "")


def _doubt_about_workload(forecast: ScenarioForecast, uid: str) -> str:
    """Returns why a harm to one workload may not come about, even if the outcome is certain.

    What is left out mostly can only do more harm, which does not make the harm that we see less sure.
    """
    if milder := next((each for each in forecast.unmodelled if each.best < forecast.outcome), None):
        return str(milder)
    best, worst, _ = forecast.range
    if uid in forecast.proof.settled:
        return "" if best is not Outcome.OK else doubt_about_outcome(forecast)
    if best < worst:
        return doubt_about_outcome(forecast)
    return "which workload is affected depends on the order of events"


def _unread(target: Target, *kinds: type[Record]) -> str:
    cluster, namespace = target.cluster, target.record.namespace
    unread = (k for k in kinds if not (cluster.is_complete(k) and cluster.is_complete(k, namespace)))
    return next((f"{kind.kind} objects could not be read" for kind in unread), "")


def _mutator(resource: str, labels: dict[str, str] | None, target: Target) -> str:
    namespace = target.record.namespace
    if mutator := mutator_of(resource, namespace, labels, target.cluster):
        return f"{mutator} may change new {resource}"
    kind = unread_mutators(namespace, target.cluster)
    return kind and f"{kind} objects could not be read"


def _pod_shape(_: Finding, target: Target) -> Iterator[str]:
    cluster, state = target.cluster, target.state
    yield _mutator(PODS, state.labels, target)
    yield _unread(target, LimitRange)
    if target.demand.pod.ambiguous:
        yield "the pod's defaults depend on the order of LimitRanges or on the version of Kubernetes"
    namespace = state.workload.namespace
    for witness in (state, *target.facts.witnesses(namespace)):
        if not mutator_of(PODS, namespace, witness.labels, cluster) and was_altered(witness, cluster):
            yield "something that is unseen or gone has changed pods in this namespace"


def _claim_shape(_: Finding, target: Target) -> Iterator[str]:
    yield _mutator(CLAIMS, None, target)


def _pod_labels(finding: Finding, target: Target) -> Iterator[str]:
    """Doubts that pods still to be made are selected, where their own selector does not make sure of it."""
    cluster, namespace = target.cluster, target.record.namespace
    stored = cluster.seen(PodDisruptionBudget, namespace)
    budgets = [stored[name] for name in sorted(finding.names) if name in stored]
    for maker in (member.owner for member in target.selection.members if member.owner):
        if not _will_make_pods(maker, target):
            continue
        labels = maker.pod_labels
        fixed = {r.key for r in maker.selector.requirements()} if isinstance(maker, Workload) else set()
        for budget in budgets:
            checkpoint()
            if not budget.selects(labels):
                yield "it rests on labels that were given to earlier pods, and are not in their template"
            elif budget.spec.selector and any(
                r.key not in fixed for r in budget.spec.selector.requirements()
            ):
                yield _mutator(PODS, labels, target)


def _will_make_pods(owner: PodOwner, target: Target) -> bool:
    if (
        owner.uid in target.facts.neighbours.positions
        or owner.uid in target.cluster.unsettled[owner.namespace]
    ):
        return True
    return isinstance(owner, UnscaledWorkload) and (owner.rolling or not target.cluster.pods_of(owner.uid))


def _room(finding: Finding, target: Target) -> Iterator[str]:
    """Doubts a shortage unless it would stand even if all that is under way gave up its room."""
    room = finding.cause.basis & ROOM
    if isinstance(target.record, UnscaledWorkload):
        return  # Its forecast is already the best case.
    best = target.best_case(everywhere=Basis.NODE_ROOM in room)
    standing = [cause.basis for cause in best.causes if cause.basis & room]
    if all(map(lasting_doubt, standing)):
        yield "it would not stand if other workloads or nodes that are changing gave up their room"
    elif Basis.POD_SHAPE not in finding.cause.basis and all(Basis.POD_SHAPE in basis for basis in standing):
        yield from _pod_shape(finding, target)


def _node_room(finding: Finding, target: Target) -> Iterator[str]:
    demand = target.demand
    if (placing := Placing(demand, target.cluster)).supply.autoscaler:
        yield placing.supply.doubt(placing.filters())
    yield _unread(target, PriorityClass, *(SIGNS if demand.assumed.autoscaling.declared is None else ()))
    if any("/" in name for name in demand.pod.spec.node_cost):
        yield _unread(target, DeviceClass)
    yield from _room(finding, target)


_TESTS: dict[Basis, Callable[[Finding, Target], Iterator[str]]] = {
    Basis.SPECS: lambda *_: iter(()),
    Basis.NEWER_LIMIT: lambda *_: iter(()),
    Basis.POD_SHAPE: _pod_shape,
    Basis.POD_LABELS: _pod_labels,
    Basis.CLAIM_SHAPE: _claim_shape,
    Basis.QUOTA_USAGE: _room,
    Basis.NODE_ROOM: _node_room,
    Basis.CLAIM_USE: _room,
    Basis.UNMADE_PODS: _room,
}

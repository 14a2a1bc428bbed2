"""Whether a finding is certain. This is the only place that decides it.

A finding is certain only if its cause says what it rests on, and each of those things passes its test here:
it was read from the cluster as it is now, and nothing unseen or under way could change it.
"""

from collections.abc import Callable, Iterator
from itertools import islice

from webhook.checks.context import Context
from webhook.checks.finding import Finding
from webhook.cluster.checkpoint import checkpoint
from webhook.forecast.admitters import mutator_of, unread_mutators
from webhook.forecast.causes import Basis
from webhook.forecast.new_pod import was_altered
from webhook.forecast.placement.ceilings import node_supply
from webhook.forecast.placement.supply import SIGNS
from webhook.forecast.revisions import family_of
from webhook.model.admission import CLAIMS, PODS
from webhook.model.budget import Budget
from webhook.model.devices import DeviceClass
from webhook.model.gates import LimitRange, PriorityClass
from webhook.model.runners import Runner
from webhook.model.wire import Record
from webhook.model.workloads import Deployment, StatefulSet, Workload

# How many of a namespace's workloads are searched for the trace of a mutator that the API does not show.
_WITNESSES = 8
_NEVER_CERTAIN = {
    Basis.ABSENCE: "it rests on a missing object, which may be created next",
    Basis.REPORT: "it is passed on from a controller's status, which may be out of date",
    Basis.HEALTH: "it rests on the health of pods, which can change at any moment",
    Basis.PREEMPTION: "it rests on which pods the scheduler preempts",
    Basis.CHOICE: "it rests on which pod or node Kubernetes picks",
    Basis.OTHER_CONTROLLER: "it rests on what an autoscaler or an operator will do",
    Basis.GUESSED_COUNT: "it rests on a number of pods that had to be estimated",
    Basis.INTENT: "it rests on what the author is likely to have meant",
}
_ROOM = Basis.QUOTA_USAGE | Basis.NODE_ROOM | Basis.CLAIM_USE


def doubt_about(finding: Finding, context: Context) -> str:
    """Returns the first reason why the finding may not come true; empty if it is certain."""
    checkpoint()
    basis = finding.cause.basis
    if not basis:
        return "nothing shows what it rests on"
    if lasting := lasting_doubt(basis):
        return lasting
    return next((doubt for part in basis for doubt in _TESTS[part](finding, context) if doubt), "")


def lasting_doubt(basis: Basis) -> str:
    """Returns the doubt that no state of the cluster could lift."""
    return next((doubt for part, doubt in _NEVER_CERTAIN.items() if part in basis), "")


def _unread(context: Context, *kinds: type[Record]) -> str:
    cluster, namespace = context.cluster, context.change.new.namespace
    unread = (k for k in kinds if not (cluster.is_complete(k) and cluster.is_complete(k, namespace)))
    return next((f"{kind.kind} objects could not be read" for kind in unread), "")


def _mutator(resource: str, labels: dict[str, str] | None, context: Context) -> str:
    namespace = context.change.new.namespace
    if mutator := mutator_of(resource, namespace, labels, context.cluster):
        return f"{mutator} may change new {resource}"
    kind = unread_mutators(namespace, context.cluster)
    return kind and f"{kind} objects could not be read"


def _pod_shape(_: Finding, context: Context) -> Iterator[str]:
    cluster, family = context.cluster, context.family
    yield _mutator(PODS, family.labels, context)
    yield _unread(context, LimitRange)
    if context.demand.pod.ambiguous:
        yield "the pod's defaults depend on the order of LimitRanges or on the version of Kubernetes"
    namespace = family.workload.namespace
    others = (other for kind in (Deployment, StatefulSet) for other in cluster.seen(kind, namespace).values())
    witnesses = list(islice((other for other in others if other.available), _WITNESSES))
    for witness in (family, *(family_of(other, other, cluster) for other in witnesses)):
        if not mutator_of(PODS, namespace, witness.labels, cluster) and was_altered(witness, cluster):
            yield "something that is unseen or gone has changed pods in this namespace"


def _claim_shape(_: Finding, context: Context) -> Iterator[str]:
    yield _mutator(CLAIMS, None, context)


def _pod_labels(finding: Finding, context: Context) -> Iterator[str]:
    """Doubts that pods still to be made are selected, where their own selector does not make sure of it."""
    new, cluster = context.change.new, context.cluster
    if isinstance(new, Budget):
        moving = cluster.unsettled[new.namespace]
        members = (member.workload for member in context.members(new, context.after))
        makers: list[Workload | Runner] = [w for w in members if w and w.uid in moving]
        budgets = [new]
    else:
        makers = [new] if isinstance(new, Workload | Runner) else []
        stored = cluster.seen(Budget, new.namespace)
        budgets = [stored[name] for name in finding.budgets if name in stored]
    for maker in makers:
        labels = maker.template.labels if isinstance(maker, Workload) else maker.pod_labels
        fixed = {r.key for r in maker.selector.requirements()} if isinstance(maker, Workload) else set()
        for budget in budgets:
            checkpoint()
            if not budget.selects(labels):
                yield "it rests on labels that were given to earlier pods, and are not in their template"
            elif budget.spec.selector and any(
                r.key not in fixed for r in budget.spec.selector.requirements()
            ):
                yield _mutator(PODS, labels, context)


def _room(finding: Finding, context: Context) -> Iterator[str]:
    """Doubts a shortage unless it would stand even if all that is under way gave up its room."""
    room = finding.cause.basis & _ROOM
    best = context.best_case(everywhere=Basis.NODE_ROOM in room)
    standing = [cause.basis for cause in best.causes if cause.basis & room]
    if all(map(lasting_doubt, standing)):
        yield "it would not stand if other workloads or nodes that are changing gave up their room"
    elif Basis.POD_SHAPE not in finding.cause.basis and all(Basis.POD_SHAPE in basis for basis in standing):
        yield from _pod_shape(finding, context)


def _node_room(finding: Finding, context: Context) -> Iterator[str]:
    demand = context.demand
    if sign := node_supply(demand.pod, demand.assumed, context.cluster):
        yield f"there is a sign of {sign.autoscaler}, which may add nodes"
    yield _unread(context, PriorityClass, *(SIGNS if demand.assumed.node_autoscaler is None else ()))
    if any("/" in name for name in demand.pod.spec.node_cost):
        yield _unread(context, DeviceClass)
    yield from _room(finding, context)


_TESTS: dict[Basis, Callable[[Finding, Context], Iterator[str]]] = {
    Basis.SPECS: lambda *_: iter(()),
    Basis.POD_SHAPE: _pod_shape,
    Basis.POD_LABELS: _pod_labels,
    Basis.CLAIM_SHAPE: _claim_shape,
    Basis.QUOTA_USAGE: _room,
    Basis.NODE_ROOM: _node_room,
    Basis.CLAIM_USE: _room,
    Basis.UNMADE_PODS: _room,
}

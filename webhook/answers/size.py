"""How many nodes does a pool need?"""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from webhook.answers.node_choice import NodeChoice, chosen_nodes
from webhook.answers.peak import growths_in
from webhook.answers.whatif import Trial, read_for
from webhook.answers.whatif_pages import findings_table
from webhook.checks.base.finding import Finding
from webhook.checks.registry import explaining
from webhook.cluster.overlay import Overlay
from webhook.cluster.view import Unreadable
from webhook.forecast.drain.scenario import Action, Scenario
from webhook.forecast.sizing.filling import Left, Survive
from webhook.forecast.sizing.pool import Pool
from webhook.forecast.sizing.search import Sizing, sized
from webhook.forecast.wording import counted, listed
from webhook.model.autoscalers import HorizontalPodAutoscaler
from webhook.model.node import Node
from webhook.model.pod_status import Reason
from webhook.model.quantity import Resources, format_amount
from webhook.model.selector import Selector
from webhook.pipeline.report import Report, Result, Size, Skipped, Subject
from webhook.pipeline.scenarios import today_in
from webhook.policy.schema import Policy

# No pod is evicted, so no eviction is tried.
_NO_DRAIN = Scenario(action=Action.OUTAGE, name="", nodes=())


class Wish(NamedTuple):
    selector: Selector
    peak: bool = False
    survive: Survive = Survive.NONE
    # What a node can allocate, where that is not to be as today.
    node_size: Resources = {}


async def size(trial: Trial, wish: Wish, policy: Policy) -> Report:
    choice = NodeChoice(selector=wish.selector)
    snapshot, applied, unread = await read_for(trial, choice, _NO_DRAIN)
    cluster = Overlay(applied.cluster)
    if wish.peak and HorizontalPodAutoscaler in cluster.partial:
        raise Unreadable(f"{snapshot.lacks} horizontalpodautoscalers")
    growths, unknown = growths_in(snapshot, cluster) if wish.peak else ([], [])
    grown = [
        replace(each.workload, replicas=each.maximum)
        for each in growths
        if each.maximum > each.workload.replicas
    ]
    for workload in grown:
        cluster.put(workload)
    nodes = [cluster.named(Node)[name] for name in chosen_nodes(choice, cluster.named(Node))]
    pool = Pool(today_in(cluster, trial.source.now(), policy), nodes, wish.node_size, grown)
    found = sized(pool, wish.survive)
    reasons = [f"the answer is partial, as {unread}"] * bool(unread)
    reasons += [f"the peak of {listed(unknown)} is left out, as its target is not known"] if unknown else []
    report = Report(
        results=[_result(left, pool) for left in found.left],
        skipped=[Skipped((), reason) for reason in (*reasons, *_left_out(pool, wish))],
        size=Size(
            sum(found.by_zone.values()), len(nodes), found.by_zone, found.lower_bound, found.limited_by
        ),
    )
    report.skipped += [entry for entry in snapshot.skipped if not entry.checks]
    report.lead, report.tables = (
        list(_lead(found, pool, wish, len(nodes))),
        [findings_table(report.worst_first())],
    )
    report.lead = [
        *report.lead,
        *["It may need more, as not all of the cluster could be read."] * bool(unread),
    ]
    return report


def _result(left: Left, pool: Pool) -> Result:
    replacement = left.replacement
    pods = sum(count for each, count in pool.pods.items() if each.uid == replacement.uid)
    after = f" after the loss of {left.after}" * bool(left.after)
    finding = Finding(
        check=explaining(Reason.UNSCHEDULABLE),
        target=replacement.workload.reference,
        outcome=f"at any number of nodes, {min(left.pods, pods)} of {counted(pods, 'pod')} of {replacement.title} "
        f"will find none{after}",
        cause=left.cause,
        topic=left.after,
        magnitude=left.pods,
        doubt="it is about nodes that do not exist yet",
    )
    return Result(Subject(replacement.workload), finding, "warn")


def _left_out(pool: Pool, wish: Wish) -> Iterator[str]:
    if pool.is_mixed and not wish.node_size:
        yield "the pool's nodes differ in size, and the new ones have the commonest; --node-size gives another"
    titles: dict[str, dict[str, None]] = {}
    for each in pool.pods:
        if each.pod.unmodelled:
            titles.setdefault(each.pod.unmodelled, {})[each.title] = None
    for reason, own in titles.items():
        yield f"pods are placed as the default scheduler would, though {reason} (for {listed(own)})"


def _lead(found: Sizing, pool: Pool, wish: Wish, today: int) -> Iterator[str]:
    count, names = sum(found.by_zone.values()), dict.fromkeys(("cpu", "memory", *wish.node_size))
    shape = ",".join(f"{name}={format_amount(name, pool.allocatable.get(name, 0))}" for name in names)
    when = " with every HPA at its maximum" * wish.peak
    loss = "" if wish.survive is Survive.NONE else f", and to survive the loss of any one {wish.survive}"
    yield f"{wish.selector.as_query()} needs {counted(count, 'node')}, and has {today:,} today."
    yield f"That is for {counted(pool.pods.total(), 'pod')}{when}{loss}. Each node can allocate {shape}."
    if any(found.by_zone):
        shares = (f"{nodes} in {zone or 'none'}" for zone, nodes in found.by_zone.items())
        yield f"By zone: {', '.join(shares)}."
    if count > found.lower_bound:
        yield f"On that many, they were placed in each of {found.orders} orders. The limit is {found.limited_by}."
        yield f"Fewer than {found.lower_bound:,} cannot work. Whether a count in between does depends on the order."
    elif count:
        yield f"The limit is {found.limited_by}, and fewer cannot work in any order."
    if found.left:
        yield "The count leaves out the pods below, which no number of nodes helps."

"""All that a scenario's pods, volumes, owners and nodes use, and that its simulation leaves out."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from webhook.cluster.view import ClusterView
from webhook.forecast.creation.admitters import admitters
from webhook.forecast.drain.move import Move
from webhook.forecast.drain.proof.allowances import Allowances
from webhook.forecast.drain.proof.provisioning import gets_ephemeral_volumes
from webhook.forecast.drain.scenario import Action, Outcome, Scenario
from webhook.forecast.drain.today import Today
from webhook.forecast.drain.upgrades import Provider, provider_of
from webhook.forecast.drain.webhooks import served_webhooks
from webhook.forecast.scheduler.plugins.volumes import driver_of
from webhook.forecast.wording import listed, titled
from webhook.forecast.workloads.replacement import Replacement
from webhook.model import admission
from webhook.model.mounts import Inventory
from webhook.model.node import ZONE_LABEL, Node
from webhook.model.pod import Pod
from webhook.model.podspec import SIDECAR_PORTS_SINCE
from webhook.model.storage import CSINode, PersistentVolume, VolumeAttachment

_PLATFORM = ("kubernetes.io/os", "kubernetes.io/arch")
_PLAINLY_NAMED = re.compile(r"zone|region|host|node(-?(id|name))?$|instance-?id", re.IGNORECASE)


class Unmodelled(NamedTuple):
    """One thing that was left out. It may make the outcome as bad as `worst`, and as good as `best`."""

    fact: str
    # What uses it, if that is not the scenario as a whole.
    subject: str
    worst: Outcome
    best: Outcome = Outcome.BLOCKS

    def __str__(self) -> str:
        return f"{self.fact} (for {self.subject})" if self.subject else self.fact


def unmodelled_in(
    today: Today, scenario: Scenario, moves: Sequence[Move], allowances: Allowances
) -> Iterator[Unmodelled]:
    worst = scenario.worst_outcome
    if today.guessed:
        yield Unmodelled(today.guessed, "", worst, Outcome.OK)
    if scenario.action is Action.UPGRADE:
        yield from _of_procedure(today, scenario, moves)
    if scenario.action is not Action.OUTAGE:
        yield from _of_leaving(today, scenario, moves)
    yield from _of_dying_nodes(today, moves, worst)
    origins: dict[Replacement, list[Pod]] = {}
    for move in moves:
        if move.origin and move.replacement.wanted and move.replacement.owner:
            origins.setdefault(move.replacement, []).append(move.origin)
    # A pod that does not come back can hang a drain only through a budget: its own, or that of one which needs it.
    held = {move.replacement for move in moves if allowances.holding([move])}
    needed = any(r.spec.affinity.pod_affinity.required or today.webhooks_over(r) for r in held)
    for replacement, pods in origins.items():
        facts = [*today.once(_of_return, replacement), *_of_pods(pods, replacement, today)]
        if scenario.action is Action.UPGRADE:
            facts += _of_new_nodes(replacement, today)
        for fact in dict.fromkeys(facts):
            harm = worst if needed or replacement in held or replacement.keeps_old_pod else Outcome.DEGRADES
            yield Unmodelled(fact, replacement.title, harm)
    for node in today.unmodelled_nodes if origins else ():
        if node.name in scenario.nodes or any(r.subject.filter(node) is None for r in origins):
            title = titled(Node.kind, node.name)
            yield from (Unmodelled(_field("node's", field), title, worst) for field in node.unmodelled)


def _field(whose: str, field: str) -> str:
    return f"Shortfall does not model the {whose} field {field}"


def _of_fields(fields: Iterable[str], replacement: Replacement, today: Today) -> Iterator[str]:
    for field in fields:
        if not (
            field.startswith("volumes.ephemeral,") and gets_ephemeral_volumes(replacement.pod, today.cluster)
        ):
            yield _field("pods'", field)


def _of_dying_nodes(today: Today, moves: Sequence[Move], worst: Outcome) -> Iterator[Unmodelled]:
    for move in moves if today.awaiting_eviction else ():
        for node in filter(None, map(today.awaiting_eviction.get, today.ties_of(move))):
            fact = f'Node "{node}" is not ready, and is assumed to lose its pods and not to come back'
            yield Unmodelled(fact, move.replacement.title, worst, Outcome.OK)


def _of_leaving(today: Today, scenario: Scenario, moves: Sequence[Move]) -> Iterator[Unmodelled]:
    """Yields what may keep a pod in the API once its eviction has been granted."""
    cluster, evicted = today.cluster, [move.origin for move in moves if move.origin]
    for pod in (*evicted, *scenario.awaited_pods(scenario.nodes, cluster)):
        if pod.finalizers and not pod.lingers:
            fact = f"another controller has to remove the finalizer {listed(pod.finalizers)}"
            yield Unmodelled(fact, f"{titled(Pod.kind, pod.own_name)} in {pod.namespace}", Outcome.BLOCKS)
    for pod in evicted:
        if (verdict := today.eviction_admission(pod)).doubt and not verdict.cause:
            yield Unmodelled(verdict.doubt, "", Outcome.BLOCKS)
    for namespace, labels in dict.fromkeys((pod.namespace, pod.labels) for pod in evicted):
        for budget in today.budgets_over(namespace, labels):
            if cause := today.passing_refusal(namespace, budget.name):
                yield Unmodelled(
                    f"{cause.fact}, so evictions may be refused for up to two minutes", "", Outcome.BLOCKS
                )
        for admitter in admitters(admission.VALIDATING, admission.DELETIONS, namespace, labels, cluster):
            yield Unmodelled(f"{admitter.title} may refuse to let a kubelet remove pods", "", Outcome.BLOCKS)
        for resource, seen in ((admission.EVICTIONS, {}), (admission.DELETIONS, labels)):
            for webhook in served_webhooks(resource, namespace, seen, cluster):
                if today.may_lose(webhook, scenario):
                    fact = f"no pod can leave while {webhook.title} is down, and its own pods leave too"
                    yield Unmodelled(fact, "", Outcome.BLOCKS)


def _of_return(replacement: Replacement, today: Today) -> list[str]:
    """Returns what may keep any pod of this sort from being made, placed or started."""
    cluster, creator, namespace = today.cluster, replacement.creator, replacement.pod.namespace
    template = replacement.template
    facts = list(_of_fields(template.unmodelled if template else (), replacement, today))
    facts += [_field(f"{creator.kind}'s", field) for field in creator.unmodelled] if creator else ()
    facts += replacement.assumptions
    for kind, name in template.mounted if template else ():
        if kind not in cluster.seen(Inventory, namespace):
            facts.append(f'a new pod needs {kind} "{name}", which was not looked for')
    for admitter in admitters(admission.VALIDATING, admission.BINDINGS, namespace, None, cluster):
        facts.append(f"{admitter.title} may refuse to let the scheduler bind pods")
    if not cluster.is_complete(admission.Service):
        webhooks = served_webhooks(admission.PODS, namespace, replacement.labels, cluster)
        facts += (
            f"the pods that serve {each.title} are not known, as Services were not read" for each in webhooks
        )
    if cluster.minor_version in (None, SIDECAR_PORTS_SINCE - 1) and any(
        port.of_sidecar for port in replacement.spec.host_ports
    ):
        facts.append("whether the scheduler counts a sidecar's host port depends on its exact version")
    return [*facts, *_of_volumes(replacement, today)]


def _of_volumes(replacement: Replacement, today: Today) -> Iterator[str]:
    cluster = today.cluster
    for claim in replacement.subject.claims:
        yield from (_field("claim's", field) for field in claim.unmodelled)
        if volume := cluster.seen(PersistentVolume).get(claim.volume):
            # A folder is the same wherever the pod goes, if its volume is tied to that node.
            fields = (f for f in volume.unmodelled if volume.nodes is None or not f.startswith("hostPath,"))
            yield from (_field("volume's", field) for field in fields)
        elif claim.namespace:
            yield f'claim "{claim.name}" has no volume yet'
        if not (driver := driver_of(claim, cluster)):
            continue
        if unread := [kind.kind for kind in (CSINode, VolumeAttachment) if not cluster.is_complete(kind)]:
            yield f"the limits on attached volumes are not known, as {listed(unread)} objects were not read"
        lacking = (
            node for node in today.once(_without_driver, driver) if not replacement.subject.filter(node)
        )
        if node := next(lacking, None):
            yield f'a pod may be placed on Node "{node.name}", which does not run the CSI driver {driver}'


def _without_driver(driver: str, today: Today) -> list[Node]:
    """Returns the nodes that lack a driver which others have. The scheduler does not mind that."""
    records, nodes = today.cluster.seen(CSINode), today.cluster.all(Node)
    lacking = [node for node in nodes if node.name in records and driver not in records[node.name].limits]
    return lacking if any(driver in record.limits for record in records.values()) else []


def _of_pods(pods: Sequence[Pod], replacement: Replacement, today: Today) -> Iterator[str]:
    """Yields what the live pods show beyond their template."""
    cluster = today.cluster
    yield from _of_fields(dict.fromkeys(f for pod in pods for f in pod.unmodelled), replacement, today)
    for budget in today.budgets_over(replacement.pod.namespace, pods[0].labels):
        keys = {r.key for r in budget.spec.selector.requirements()} if budget.spec.selector else set()
        if given := sorted(keys & replacement.given_labels):
            yield f"{titled(budget.kind, budget.name)} selects by {listed(given)}, which no template sets"
    known = {_platform(cluster.seen(Node).get(pod.node)) for pod in pods}
    if other := min(today.once(_platforms_open_to, replacement) - known, default=None):
        yield f"a pod may be placed on a node of another platform ({other}), which its images may not support"


def _platforms_open_to(replacement: Replacement, today: Today) -> set[str]:
    """Returns those of the nodes that it may get, but for any on which its siblings run."""
    cluster, fit = today.cluster, replacement.subject.fit
    if len(set(map(_platform, cluster.node_table.classes(frozenset(_PLATFORM)).examples.values()))) < 2:
        return set()
    nodes = cluster.node_table.classes(fit.labels.union(_PLATFORM)).examples.values()
    siblings = cluster.pods_of(replacement.owner.uid) if replacement.owner else ()
    proven = {_platform(cluster.seen(Node).get(pod.node)) for pod in siblings if pod.ready}
    return {_platform(node) for node in nodes if fit.filter(node) is None} - proven - {""}


def _platform(node: Node | None) -> str:
    return "/".join(filter(None, map(node.labels.get, _PLATFORM))) if node else ""


def _of_new_nodes(replacement: Replacement, today: Today) -> Iterator[str]:
    for claim in replacement.subject.claims:
        volume = today.cluster.seen(PersistentVolume).get(claim.volume)
        for key in sorted(volume.tied_by) if volume else ():
            if not _PLAINLY_NAMED.search(key) and (key in today.labels_of_one_node) != bool(
                volume and volume.local
            ):
                yield f'whether a new node can reach claim "{claim.name}" depends on the {key} label that it gets'


def _of_procedure(today: Today, scenario: Scenario, moves: Sequence[Move]) -> Iterator[Unmodelled]:
    """Yields the ways in which a cloud's own upgrade differs from the one that is forecast."""
    nodes, either_way = (
        [today.cluster.named(Node)[name] for name in scenario.nodes],
        (Outcome.BLOCKS, Outcome.OK),
    )
    behind = None if scenario.provider else provider_behind(scenario, today.cluster)
    if behind in (Provider.EKS, Provider.AKS):
        yield Unmodelled(
            f"{behind.name} has a procedure of its own, which --provider {behind} forecasts", "", *either_way
        )
    zones = {node.labels.get(ZONE_LABEL) for node in nodes}
    may_be_elsewhere = (
        scenario.surge and len(zones) > 1 and not scenario.provider and behind is not Provider.GKE
    )
    for replacement in dict.fromkeys(move.replacement for move in moves):
        if may_be_elsewhere and _minds_zones(replacement):
            fact = (
                "a surge node is assumed to be in the zone of the next node to go, which AKS does not ensure"
            )
            yield Unmodelled(fact, replacement.title, *either_way)
        if not scenario.provider and replacement.may_return:
            fact = "a pod that tolerates the cordon may return to its node, which fails an upgrade on EKS"
            yield Unmodelled(fact, replacement.title, Outcome.BLOCKS)


def provider_behind(scenario: Scenario, cluster: ClusterView) -> Provider | None:
    nodes = (cluster.named(Node)[name] for name in scenario.nodes)
    return provider_of(nodes) if scenario.action is Action.UPGRADE else None


def left_to_chance(scenario: Scenario, moves: Sequence[Move], allowances: Allowances) -> str:
    """Returns why a cloud's upgrade may hang on its way, though all the pods have room at its end."""
    held = (move.replacement for move in moves if scenario.provider and allowances.holding([move]))
    if scenario.provider is Provider.EKS:
        if returning := next((move.replacement for move in moves if move.replacement.may_return), None):
            return f"it depends on whether a pod of {returning.title} returns to its cordoned node"
        first = next(held, None)
        return f"it depends on the order in which EKS drains the nodes of {first.title}" if first else ""
    has_choice = scenario.provider is Provider.AKS and scenario.surge and len(scenario.zones) > 1
    first = next(filter(_minds_zones, held), None) if has_choice else None
    return (
        f"it depends on the zone in which AKS puts a surge node, which matters to {first.title}"
        if first
        else ""
    )


def _minds_zones(replacement: Replacement) -> bool:
    spec, subject = replacement.spec, replacement.subject
    terms = (*spec.affinity.pod_affinity.required, *spec.affinity.pod_anti_affinity.required)
    spreads = (
        rule for rule in spec.topology_spread_constraints if rule.when_unsatisfiable == "DoNotSchedule"
    )
    keys: Iterable[str] = (
        *subject.fit.labels,
        *subject.fixed_labels,
        *(term.topology_key for term in terms),
        *(rule.topology_key for rule in spreads),
    )
    return any("zone" in key for key in keys)

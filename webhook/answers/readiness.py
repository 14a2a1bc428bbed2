"""Is the cluster ready for an upgrade, the loss of a zone, and its peak?"""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from webhook.answers.audit import judged, without_cured_stalls
from webhook.answers.node_choice import NodeChoice, Pace, as_upgrade, scenarios_of
from webhook.answers.peak import forecast_peak
from webhook.answers.proof import Fixing, adds_pods, prove
from webhook.answers.results import audited_in
from webhook.answers.whatif import Trial, forecast_all, read_for, start_of
from webhook.answers.whatif_pages import ASSUMPTION
from webhook.cluster.view import ClusterView
from webhook.forecast.budgets.owners import by_owner
from webhook.forecast.drain.aftermath import Fullness, by_zone
from webhook.forecast.drain.forecast import ScenarioForecast
from webhook.forecast.drain.scenario import Action, Scenario
from webhook.forecast.fixes import Edit
from webhook.forecast.wording import listed
from webhook.model.admission_objects import Namespace
from webhook.model.autoscalers import HorizontalPodAutoscaler
from webhook.model.budget import PodDisruptionBudget
from webhook.model.karpenter import POOL_LABEL
from webhook.model.labelled import Labelled
from webhook.model.node import ZONE_LABEL, Node
from webhook.model.workloads.owner import PodOwner
from webhook.pipeline.actions import actions_in
from webhook.pipeline.report import Place, Readiness, Report, Skipped, Subject
from webhook.policy.schema import Policy
from webhook.snapshot.apply import Applied
from webhook.snapshot.edits import with_edits
from webhook.snapshot.reading import NotThere

_POOL_LABELS = (
    POOL_LABEL,
    "eks.amazonaws.com/nodegroup",
    "alpha.eksctl.io/nodegroup-name",
    "cloud.google.com/gke-nodepool",
    "kubernetes.azure.com/agentpool",
    "agentpool",
    "doks.digitalocean.com/node-pool",
    "lke.linode.com/pool-id",
    "k8s.scaleway.com/pool-name",
    "kops.k8s.io/instancegroup",
    "worker.gardener.cloud/pool",
    "nodepool",
)
_CONTROL_PLANE, _NO_POOL = "node-role.kubernetes.io/control-plane", "(no pool)"
_UPGRADE, _OUTAGE = (Scenario(action=action, name="", nodes=()) for action in (Action.UPGRADE, Action.OUTAGE))


async def readiness(trial: Trial, pool_label: str, group_by: str, policy: Policy) -> Report:
    """Returns every pool's upgrade, every zone's outage, the peak and the audit, from one reading."""
    snapshot, applied, unread = await read_for(trial, NodeChoice(), _UPGRADE, for_audit=True)
    source, nodes = trial.source, applied.cluster.named(Node)
    places, unplayed = _places(nodes, pool_label)
    upgrades, outages = _upgrades(places, nodes), _outages(nodes, unplayed)
    loads: dict[str, Sequence[Fullness]] = {}

    def note_loads(forecast: ScenarioForecast) -> None:
        if (
            forecast.scenario.action is Action.OUTAGE
            and (zone := _own_name(forecast.scenario.name)) not in loads
        ):
            loads[zone] = by_zone(forecast.playthrough)

    async def answer(state: Applied, scenarios: Sequence[Scenario]) -> Report:
        subjects = list(map(Subject, audited_in(state.cluster, snapshot.namespaces)))
        found = await judged(snapshot, source, None, policy, False, state.cluster, subjects)
        parts = [forecast_peak(state, snapshot, policy, source.now())]
        if scenarios:
            today = start_of(state, snapshot, policy, source.now())
            parts.insert(0, await forecast_all(scenarios, today, policy, unread, source, note_loads))
        found.scenarios = [scenario for part in parts for scenario in part.scenarios or ()]
        skipped = (*unplayed, *(entry for part in parts for entry in part.skipped), *found.skipped)
        found.skipped, found.assumes = list({entry.reason: entry for entry in skipped}.values()), ASSUMPTION
        return found

    report = await answer(applied, [*upgrades, *outages])
    results = {scenario.name: scenario for scenario in report.scenarios or ()}

    async def ask(edits: Sequence[Edit]) -> Report:
        # No budget bears on an outage, and one that exists bears only on the pools where it was found wanting.
        is_wide = any(adds_pods(edit) or edit.creates for edit in edits)
        played = [s for s in upgrades if is_wide or results[s.name].results]
        played += outages if any(map(adds_pods, edits)) else []
        return without_cured_stalls(await answer(with_edits(applied, edits), played), report)

    await prove(report, ask, applied.cluster, Fixing(), trial.stored)
    actions = [
        action._replace(group=_group_of(action.result.subject.record, group_by, applied.cluster))
        for action in actions_in(results.values(), report.results)
        if action.result.severity != "note"
    ]
    if group_by and actions and not any(action.group for action in actions):
        report.skipped.append(
            Skipped((), f"nothing that is to fix has the label {group_by}, nor has its namespace")
        )
    pools, zones = ({_own_name(s.name): results[s.name] for s in each} for each in (upgrades, outages))
    report.readiness = Readiness(
        source.now(), pools, zones, results["peak"], places, loads, actions, group_by, unread
    )
    return report


def _own_name(scenario: str) -> str:
    return scenario.partition("/")[2]


def _places(nodes: Mapping[str, Node], label: str) -> tuple[list[Place], list[Skipped]]:
    """A virtual node is in no pool that anyone upgrades."""
    if label and not any(label in node.labels for node in nodes.values()):
        raise NotThere(f"none of the nodes has the label {label}")
    places, keys = [], (label,) if label else _POOL_LABELS
    for name, node in sorted(nodes.items()):
        other = "(control plane)" if _CONTROL_PLANE in node.labels else _NO_POOL
        pool = "" if node.virtual else next(filter(None, map(node.labels.get, keys)), other)
        places.append(Place(name, pool, node.labels.get(ZONE_LABEL, "")))
    skipped = []
    if virtual := [place.node for place in places if not place.pool]:
        skipped.append(Skipped((), f"no upgrade was forecast for virtual nodes: {listed(virtual)}"))
    if (loose := sum(place.pool == _NO_POOL for place in places)) and not label:
        reason = (
            f"nodes without a cloud's pool label are taken as one pool ({loose:,}); --pool-label names yours"
        )
        skipped.append(Skipped((), reason))
    return places, skipped


def _upgrades(places: Sequence[Place], nodes: Mapping[str, Node]) -> list[Scenario]:
    pools: dict[str, list[str]] = {}
    for place in (place for place in places if place.pool):
        pools.setdefault(place.pool, []).append(place.node)
    return [
        as_upgrade(replace(_UPGRADE, name=f"upgrade/{pool}", nodes=own), Pace(), nodes)
        for pool, own in sorted(pools.items())
    ]


def _outages(nodes: Mapping[str, Node], skipped: list[Skipped]) -> list[Scenario]:
    if not any(ZONE_LABEL in node.labels for node in nodes.values()):
        skipped.append(Skipped((), f"no outage was forecast, as no node has the label {ZONE_LABEL}"))
        return []
    scenarios, unlabelled = scenarios_of(NodeChoice(each=ZONE_LABEL), _OUTAGE, nodes)
    skipped += unlabelled
    return [replace(scenario, name=f"outage/{scenario.name}") for scenario in scenarios]


def _group_of(record: Labelled, label: str, cluster: ClusterView) -> str:
    """Returns the label of its workload, or else its own or its namespace's. No label means the namespace."""
    if not label:
        return record.namespace
    behind: list[Labelled | None] = []
    if isinstance(record, PodDisruptionBudget):
        pods = cluster.pods.by_labels.matching(record.namespace, record.spec.selector)
        owners = [owner for owner in map(cluster.by_uid, by_owner(pods, cluster)) if owner]
        owners.sort(key=lambda owner: owner.name)
        behind += owners
    elif isinstance(record, HorizontalPodAutoscaler):
        behind.append(cluster.target_of(record))
    for each in filter(None, (*behind, record, cluster.seen(Namespace).get(record.namespace))):
        if value := each.labels.get(label) or (isinstance(each, PodOwner) and each.pod_labels.get(label)):
            return value
    return ""

"""The two ways in which a search is run: with placement left to the bounds, and with every node tried."""

from collections import Counter
from collections.abc import Collection, Hashable, Mapping, Sequence, Set

from webhook.forecast.drain.move import Move
from webhook.forecast.drain.proof.allowances import Allowances
from webhook.forecast.drain.proof.bounds import Bounds
from webhook.forecast.drain.proof.effort import Effort
from webhook.forecast.drain.proof.relations import Rule, webhook_ties
from webhook.forecast.drain.scenario import Action, Disposition
from webhook.forecast.drain.simulation import ELSEWHERE, Simulation
from webhook.forecast.scheduler.plugins.obstacles import HOSTNAME
from webhook.forecast.scheduler.preemption import preemptions
from webhook.forecast.workloads.replacement import Replacement
from webhook.model.budget import PodDisruptionBudget
from webhook.model.node import Node
from webhook.model.pod import Pod


class Preempts(Exception):
    """Some order of events leads to a preemption, whose victims are not searched."""


class _Choices:
    def __init__(
        self, simulation: Simulation, moves: Sequence[Move], allowances: Allowances, over_quota: Set[str]
    ) -> None:
        self._simulation, self._over_quota = simulation, over_quota
        self._replacements = {move.replacement for move in moves}
        self._budgets: dict[Replacement, list[PodDisruptionBudget]] = {r: [] for r in self._replacements}
        for move in moves:
            self._budgets[move.replacement] += allowances.holding([move])
        owners = {(b.namespace, b.name, r.uid) for r, budgets in self._budgets.items() for b in budgets}
        today, scenario = simulation.today, simulation.scenario
        # Those that need, or that serve, a webhook which may be left without a pod.
        self._race_a_webhook = {
            r for tied in webhook_ties(self._replacements, today, scenario).values() for r in tied
        }
        self._owners_under = Counter((namespace, name) for namespace, name, _ in owners)

    def may_hang_from(self, batch: int) -> bool:
        return True

    def may_be_elsewhere(self, pod: Pod) -> bool:
        return pod in self._simulation.today.planned

    def times_eviction(self, replacement: Replacement) -> bool:
        return bool(self._budgets[replacement]) or (
            replacement in self._race_a_webhook and self._simulation.scenario.action is not Action.OUTAGE
        )

    def times_termination(self, replacement: Replacement) -> bool:
        return False

    def times_creation(self, replacement: Replacement) -> bool:
        """Returns whether a quota or a webhook may refuse it, or a budget's total drops while it has no pod."""
        shared = (
            b.spec.needs_scale and self._owners_under[b.namespace, b.name] > 1
            for b in self._budgets[replacement]
        )
        return (
            replacement.pod.namespace in self._over_quota
            or replacement in self._race_a_webhook
            or self.may_stay_unmade(replacement)
            or any(shared)
        )

    def may_stay_unmade(self, replacement: Replacement) -> bool:
        return False

    def can_create(self, move: Move) -> bool:
        return self.may_stay_unmade(move.replacement) or self._simulation.refusal(move) is None


class ByBounds(_Choices):
    """Evicts the pods of each batch in any order.

    One that is not sure of a node may get one, up to `most`, or not.
    """

    def __init__(
        self,
        simulation: Simulation,
        moves: Sequence[Move],
        allowances: Allowances,
        over_quota: Set[str],
        most: Mapping[Replacement, int],
        batches: Sequence[list[Pod]],
    ) -> None:
        super().__init__(simulation, moves, allowances, over_quota)
        self._pods, self._most, self.batches = batches, most, len(batches)

    def pods_of(self, batch: int) -> list[Pod]:
        return self._pods[batch]

    def nodes_for(self, move: Move) -> tuple[Sequence[str], bool]:
        most = self._most.get(move.replacement)
        if most is None:
            return [ELSEWHERE], False
        moves = self._simulation.moves.values()
        placed = sum(bool(m.replacement is move.replacement and m.pod and m.pod.node) for m in moves)
        return [ELSEWHERE] * (placed < most), True


class ByNode(_Choices):
    """Drains the nodes in turn, and tries each node that the filters let through."""

    def __init__(
        self,
        simulation: Simulation,
        moves: Sequence[Move],
        allowances: Allowances,
        over_quota: Set[str],
        bounds: Bounds,
        contested: Set[str],
        maybe_made: Set[Replacement],
        effort: Effort,
    ) -> None:
        super().__init__(simulation, moves, allowances, over_quota)
        self._bounds, self._effort, self._batches = bounds, effort, simulation.scenario.batches
        self.batches = len(self._batches)
        self._distinct_nodes = contested | set(simulation.scenario.nodes)
        # A pod that can return to a node that is being drained meets the room that the others leave there.
        self._returns = not contested.isdisjoint(simulation.scenario.nodes)
        self._maybe_made = maybe_made
        self._held = {move.origin.node for move in moves if move.origin and self._budgets[move.replacement]}
        self._preempts = any(not bounds.is_sure(r) and bounds.may_preempt(r) for r in self._replacements)
        self._rows: dict[Replacement, list[int]] = {}
        # For each, the topologies in which its place matters to a pod that is not sure of a node, and how.
        self._matters: dict[Replacement, set[tuple[Rule, str]]] = {r: set() for r in self._replacements}
        for one in self._replacements:
            for other, rule, key in bounds.relations[one]:
                if other in self._matters:
                    self._matters[other].add((rule, key))
                    self._matters[one].add((rule, key))

    def pods_of(self, batch: int) -> list[Pod]:
        simulation = self._simulation
        pods = simulation.scenario.pods(Disposition.EVICT, self._batches[batch], simulation.cluster)
        return [pod for pod in pods if simulation.move_of(pod).replacement in self._replacements]

    def may_hang_from(self, batch: int) -> bool:
        # A preemption, or a pod that returns, can spend a budget that would not have held any pod.
        later = (node for nodes in self._batches[batch:] for node in nodes)
        return self._preempts or self._returns or not self._held.isdisjoint(later)

    def may_stay_unmade(self, replacement: Replacement) -> bool:
        return replacement in self._maybe_made

    def times_eviction(self, replacement: Replacement) -> bool:
        return super().times_eviction(replacement) or self._reaches_other_nodes(replacement, Rule)

    def times_termination(self, replacement: Replacement) -> bool:
        return self._reaches_other_nodes(replacement, (Rule.AFFINITY, Rule.EXCLUSION, Rule.CLAIM))

    def _reaches_other_nodes(self, replacement: Replacement, rules: Collection[Rule] | type[Rule]) -> bool:
        """Returns whether a pod that is still on its cordoned node can decide where another goes."""
        local = (Rule.EXCLUSION, HOSTNAME)
        return self._returns or any(
            entry != local and entry[0] in rules for entry in self._matters[replacement]
        )

    def _rows_for(self, replacement: Replacement) -> list[int]:
        """Returns the rows of the nodes that the pod's selector, tolerations and volumes allow.

        No step of a search changes them, so the nodes of other pools cost one look and not one in each state.
        """
        if replacement not in self._rows:
            nodes = self._simulation.cluster.node_table.nodes
            self._effort.spend(len(nodes))
            unfit = replacement.subject.filter
            self._rows[replacement] = [row for row, node in enumerate(nodes) if unfit(node) is None]
        return self._rows[replacement]

    def nodes_for(self, move: Move) -> tuple[Sequence[str], bool]:
        simulation, replacement = self._simulation, move.replacement
        rows = self._rows_for(replacement)
        self._effort.spend(len(rows))
        selected_by = replacement.node_labels if simulation.today.zonal_budgets(replacement) else ()
        keys = sorted({key for _, key in self._matters[replacement]}.union(selected_by))

        def likeness(node: Node) -> Hashable:
            return node.name if node.name in self._distinct_nodes else tuple(map(node.labels.get, keys))

        nodes = {likeness(node): node.name for node in simulation.filters(move).feasible_among(rows)}
        options = preemptions(replacement.subject, simulation.cluster, simulation.terminating.keys())
        if not nodes and move.origin and any(options):
            raise Preempts
        return list(nodes.values()), False

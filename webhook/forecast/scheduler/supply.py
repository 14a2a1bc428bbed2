"""Whether nodes come when pods need them, and what a new node brings."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from itertools import chain, starmap
from typing import NamedTuple

from msgspec.structs import replace

from webhook.cluster.overlay import Overlay
from webhook.cluster.view import ClusterView
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.creation.new_pod import NewPod, new_pod
from webhook.forecast.scheduler.autoscalers import (
    Sign,
    autopilot,
    cluster_autoscaler,
    karpenter,
    virtual_nodes,
)
from webhook.forecast.scheduler.count import Shortage
from webhook.forecast.scheduler.daemon_nodes import is_meant_for
from webhook.forecast.scheduler.filters import Filters
from webhook.forecast.scheduler.node_groups import PreFilterState
from webhook.forecast.scheduler.plugins.obstacles import HOSTNAME
from webhook.forecast.scheduler.pools.explanation import explained
from webhook.forecast.scheduler.pools.growth import Growth
from webhook.forecast.scheduler.pools.pool import Autoscaling, CannotBound, Shapes
from webhook.forecast.scheduler.pools.sorts import Pools
from webhook.forecast.scheduler.schedulable import schedulable
from webhook.forecast.wording import MAKES_ROOM
from webhook.model.autoscalers import APIService
from webhook.model.cluster_autoscaler import AutoscalerStatus
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.selector import NotUnderstood
from webhook.model.wire import Owner
from webhook.model.workloads.kinds import UNSCALED_WORKLOADS

# A shortage under an autoscaler is denied only where the policy names the check.
UNDER_AUTOSCALER = Basis.NODE_ROOM | Basis.NEWER_LIMIT
SIGNS = (Node, AutoscalerStatus, APIService)
_AUTOSCALERS = (cluster_autoscaler, karpenter, autopilot, virtual_nodes)
_READABLE = {module.NAME: module.pools for module in _AUTOSCALERS if hasattr(module, "pools")}


class Unbounded(NamedTuple):
    autoscaler: str
    # Why its pools are not known, if they can be at all.
    reason: str = ""

    def __str__(self) -> str:
        return f"{self.autoscaler} {MAKES_ROOM}{f', and {self.reason}' if self.reason else ''}"


class NodeSupply:
    """What may add a node for one pod."""

    def __init__(self, pod: NewPod, cluster: ClusterView, autoscaling: Autoscaling) -> None:
        self._pod, self._cluster, self._autoscaling = pod, cluster, autoscaling
        declared = autoscaling.declared
        self._signs = signs_in(cluster, pod) if declared is None else [Sign("a node autoscaler")] * declared
        # It is named even where it cannot help this pod, since it may still remove nodes. Empty if there is none.
        self.autoscaler = self._signs[0].autoscaler if self._signs else ""

    @cached_property
    def could_help(self) -> bool:
        """Returns whether a node may come that the pod could use. No new node gets the name of an old one."""
        return bool(self.autoscaler) and HOSTNAME not in schedulable(self._pod, self._cluster).fixed_labels

    @property
    def is_expected(self) -> bool:
        """Returns whether that is sure enough to forecast with."""
        return self.could_help and self._signs[0].trusted

    @cached_property
    def _readings(self) -> list[Callable[[], Pools] | Unbounded]:
        shapes = self._autoscaling.shapes
        return [pools_of(name, self._cluster, shapes) for name, trusted in self._signs if trusted]

    @cached_property
    def pools(self) -> Pools:
        found = [read() for read in self._readings if not isinstance(read, Unbounded)]
        return found[0] if len(found) == 1 else Pools(chain(*found))

    @property
    def unbounded(self) -> Unbounded | None:
        """Returns the autoscaler that is taken to make room for any number of such pods, if there is one."""
        found = self._readings if self.is_expected else ()
        return next((each for each in found if isinstance(each, Unbounded)), None)

    def growth(
        self,
        filters: Filters,
        *,
        nodes: PreFilterState | None = None,
        turned_away: bool = False,
        likeliest: bool = False,
    ) -> Growth | None:
        """Returns what the pools can add; None where there are none, or they are unbounded."""
        if not self.is_expected or self.unbounded or filters.subject.impossible:
            return None
        return Growth(
            filters,
            self.pools,
            self._autoscaling.now,
            nodes=nodes,
            turned_away=turned_away,
            likeliest=likeliest,
        )

    def beyond(self, today: Shortage, nodes: PreFilterState, wanted: int) -> Shortage | None:
        """Returns what remains of a shortage on today's nodes once every node that may come has come."""
        if self.unbounded:
            return None
        if (growth := self.growth(nodes.filters, nodes=nodes)) is None:
            return today._replace(cause=self.hedged(today.cause))
        left = growth.left
        if (fits := growth.fits(wanted, left)) < wanted and (freed := growth.after_removals()) is not left:
            fits = growth.fits(wanted, left := freed)
        if fits >= wanted:
            return None
        cause = explained(growth, wanted, fits, left, today.cause) or today.cause
        return Shortage(
            max(fits, today.fits), self.hedged(cause.resting_on(today.cause.basis | UNDER_AUTOSCALER))
        )

    def hedged(self, cause: Cause) -> Cause:
        """Returns the cause with a word about an autoscaler that may be running, if that could cure it."""
        weak = next((sign.autoscaler for sign in self._signs if not sign.trusted), "")
        if Basis.NODE_ROOM in cause.basis and weak and self.could_help:
            # In the remedy, which is cut last, and without the namespace, which may be another tenant's.
            return replace(cause, remedy=f"unless {weak} is running, {cause.remedy}")
        return cause

    def doubt(self, filters: Filters) -> str:
        """Returns why more pods may get a node than the bound says; empty if no more can."""
        if AutoscalerStatus in self._cluster.partial and self._autoscaling.declared is None:
            return "cluster-autoscaler's status could not be read, and it may add nodes"
        sign = f"there is a sign of {self.autoscaler}, which may {'add nodes' if self.could_help else 'move pods'}"
        growth = self.growth(filters) if all(each.trusted for each in self._signs) else None
        return growth.doubt() if growth else sign if self.autoscaler else ""

    def adds_nothing(self, filters: Filters) -> bool:
        """Returns whether it is certain that no node comes for the pod, wherever other pods are."""
        with suppress(NotUnderstood):
            growth = None if filters.subject.has_pod_rules else self.growth(filters)
            if growth and growth.is_plain and not self.doubt(filters):
                return not any(growth.sizes_of(pool, growth.left) for pool in growth.pools)
        return False


def add_node(cluster: Overlay, node: Node) -> None:
    """Adds a node, with a pod of each DaemonSet that would run on it."""
    cluster.put(node)
    kinds = (kind for kind in UNSCALED_WORKLOADS if kind.runs_on_each_node)
    for owner in [
        o for kind in kinds for name in cluster.namespaces(kind) for o in cluster.seen(kind, name).values()
    ]:
        if not owner.deleting and is_meant_for(owner.template.spec)(node):
            new = new_pod(owner.as_workload.state(cluster), cluster)
            pod = Pod.planned(owner.namespace, f"{owner.name} ({node.name})", new.labels, new.spec)
            reference = Owner(owner.api_version, owner.kind, owner.name, owner.uid, controller=True)
            cluster.put(replace(pod, owner=reference, node=node.name))


def signs_in(cluster: ClusterView, pod: NewPod | None = None) -> list[Sign]:
    """Returns the best sign of each thing that makes room for this pod, or for any. The trusted ones come first."""
    cluster.require(*SIGNS)
    best: dict[str, bool] = {}
    for name, trusted in chain(
        map(Sign, sorted(cluster.autoscaled_nodes)), *(a.signs(cluster, pod) for a in _AUTOSCALERS)
    ):
        best[name] = trusted or best.get(name, False)
    return sorted(starmap(Sign, best.items()), key=lambda sign: not sign.trusted)


def pools_of(autoscaler: str, cluster: ClusterView, shapes: Shapes) -> Callable[[], Pools] | Unbounded:
    """Returns what reads the pools. That is left until they are needed, as most pods fit without them."""
    try:
        return _READABLE[autoscaler](cluster, shapes) if autoscaler in _READABLE else Unbounded(autoscaler)
    except CannotBound as error:
        return Unbounded(autoscaler, str(error))

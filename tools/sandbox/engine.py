"""The engine's answers that no warning spells out in full, for the sandbox's present state."""

from http import HTTPStatus

from msgspec.structs import replace

from tools.sandbox.api import path_of
from tools.sandbox.shortfall import served
from tools.sandbox.space import SandboxNamespace
from webhook.cluster.index import Cluster
from webhook.forecast.budgets.eviction import eviction_of, status_today
from webhook.forecast.controllers.kinds import plan_of
from webhook.forecast.controllers.replica_set import Victims
from webhook.kube.client import Page
from webhook.model.budget import PodDisruptionBudget
from webhook.model.pod import Pod
from webhook.model.wire import Record, decode
from webhook.model.workloads.kinds import WORKLOADS
from webhook.snapshot.snapshot import PODS_AND_OWNERS

SCALABLE = {("example.com/v1", "Widget"): True, ("example.com/v1", "Gadget"): False}


def snapshot(space: SandboxNamespace) -> Cluster:
    cluster = Cluster()
    kinds: tuple[type[Record], ...] = (*PODS_AND_OWNERS, PodDisruptionBudget)
    for kind in filter(served(space.api).__contains__, kinds):
        for item in decode(space.api.send("GET", path_of(kind.kind, space.name)).data, Page).items or ():
            cluster.put(kind.decode(item))
    return cluster


def victims(space: SandboxNamespace, replicas: int, now: float) -> list[tuple[list[str], list[str], int]]:
    """Returns the certain names, the tied names and how many of those go, for each set that a scale shrinks."""
    return [
        ([pod.name for pod in entry.certain], [pod.name for pod in entry.tied], entry.of_tied)
        for entry in victim_sets(space, replicas, now)
    ]


def victim_sets(
    space: SandboxNamespace, replicas: int, now: float, kind: str = "Deployment"
) -> list[Victims]:
    cluster = snapshot(space)
    stored = cluster.named(next(k for k in WORKLOADS if k.kind == kind), space.name)["web"]
    state = replace(stored, replicas=replicas).state(cluster)
    return plan_of(state).victims(now)


def budgets_today(space: SandboxNamespace) -> tuple[dict[str, tuple[int, ...] | None], dict[str, HTTPStatus]]:
    """Returns each budget's status, and the answer to each pod's eviction, by name."""
    cluster = snapshot(space)
    cluster.scalable = SCALABLE
    statuses = [
        (budget, status_today(budget, cluster)) for budget in cluster.all(PodDisruptionBudget, space.name)
    ]
    evictions = {
        pod.name: eviction_of(pod, [entry for entry in statuses if entry[0].selects(pod.labels)])
        for pod in cluster.all(Pod, space.name)
    }
    return {
        budget.name: (*status, status.allowed) if status else None for budget, status in statuses
    }, evictions

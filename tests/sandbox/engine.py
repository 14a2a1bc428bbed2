"""The engine's answers that no warning spells out in full, for the sandbox's present state."""

from msgspec.structs import replace

from tests.sandbox.api import path_of
from webhook.cluster.index import RUNNERS, WORKLOADS, Cluster
from webhook.forecast.budgets.eviction import eviction_of, status_today
from webhook.forecast.revisions import family_of
from webhook.forecast.split import split_of
from webhook.forecast.victims import victims_of
from webhook.kube.client import Page
from webhook.model.budget import Budget
from webhook.model.pod import Pod
from webhook.model.wire import decode

SCALABLE = {("example.com/v1", "Widget"): True, ("example.com/v1", "Gadget"): False}


def snapshot(space):
    cluster = Cluster()
    for kind in (*WORKLOADS, *RUNNERS, Pod, Budget):
        for item in decode(space.api.send("GET", path_of(kind.kind, space.name)).data, Page).items:
            cluster.put(kind.decode(item))
    return cluster


def victims(space, replicas, now):
    """For each set that a scale of "web" would shrink: the certain names, the tied names, and how many of those."""
    return [
        ([pod.name for pod in entry.certain], [pod.name for pod in entry.tied], entry.of_tied)
        for entry in victim_sets(space, replicas, now)
    ]


def victim_sets(space, replicas, now, kind="Deployment"):
    cluster = snapshot(space)
    stored = cluster.named(next(k for k in WORKLOADS if k.kind == kind), space.name)["web"]
    family = family_of(replace(stored, replicas=replicas), stored, cluster)
    return victims_of(family, split_of(family, now), now)


def budgets_today(space):
    """Each budget's status, and the answer to each pod's eviction, by name."""
    cluster = snapshot(space)
    statuses = [
        (budget, status_today(budget, cluster, SCALABLE)) for budget in cluster.all(Budget, space.name)
    ]
    evictions = {
        pod.name: eviction_of(pod, [entry for entry in statuses if entry[0].selects(pod.labels)])
        for pod in cluster.all(Pod, space.name)
    }
    return {budget.name: status and (*status, status.allowed) for budget, status in statuses}, evictions

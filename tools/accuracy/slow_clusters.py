"""A random cluster whose pods take time to start, with more lone replicas and tight budgets than most have."""

from functools import partial

from tools.accuracy.case import Case
from tools.accuracy.drain_clusters import add_applications, change_afterwards, random_nodes
from tools.sandbox import objects as o
from tools.sandbox.api import Manifest
from tools.sandbox.drains import ready_pods


def populate(case: Case, *, for_fixes: bool) -> list[str]:
    """Creates it, and returns the nodes to drain. Only a fix cures an overlap, or any other kind's tight budget."""
    space, draw, nodes = case.space, case.generator, random_nodes(case)
    space.create(*nodes)
    apps = add_applications(case, nodes, partial(_reshape, case, nodes))
    busy = sorted({pod["spec"].get("nodeName") for app in apps for pod in space.pods(app)} - {None})
    order = draw.random.sample([node["metadata"]["name"] for node in nodes], len(nodes))
    chosen = sorted(order, key=lambda name: name not in busy)[
        : min(len(nodes) - 1, draw.pick(1, 1, 1, 2, 2, 3))
    ]
    ready, budgets = (
        ready_pods(space),
        {each["metadata"]["name"] for each in space.list("PodDisruptionBudget")},
    )
    deployments = {each["metadata"]["name"] for each in space.list("Deployment")}
    for app in apps:
        is_there = any(pod["spec"].get("nodeName") in chosen for pod in space.pods(app))
        specs: list[Manifest] = [{"minAvailable": ready[app] or 1}] * 3 + [
            {"minAvailable": "90%"},
            {"maxUnavailable": 0},
        ]
        spec, again = draw.pick(*specs), draw.chance(0.15 * for_fixes)
        if draw.chance(0.6 if for_fixes else 0.3 * (app in deployments)) and is_there:
            if app in budgets and not again:
                space.delete("PodDisruptionBudget", app)
            space.create(
                o.budget(f"{app}-too" if app in budgets and again else app, labels={"app": app}, **spec)
            )
    change_afterwards(case)
    # As before an upgrade. Without them, most of these clusters are too full for any drain to end well.
    space.create(*_new_nodes(case, nodes) if draw.chance(0.85) else ())
    space.rest()
    space.recount_budgets()
    return chosen


def _new_nodes(case: Case, nodes: list[Manifest]) -> list[Manifest]:
    pool, zones = case.space.name, sorted({node["metadata"]["labels"][o.ZONE] for node in nodes})
    return [
        o.node(f"{pool}-new-{number}", zone, cpu=8, memory="16Gi", labels={"pool": pool, "disk": "ssd"})
        for number, zone in enumerate(zones)
    ]


def _reshape(case: Case, nodes: list[Manifest], manifests: list[Manifest]) -> None:
    draw, workload = case.generator, manifests[-1]
    spec, template = workload["spec"], workload["spec"]["template"]
    template["metadata"]["annotations"] = {"sandbox/start-seconds": str(draw.pick(0.5, 1, 1, 2))}
    if workload["kind"] == "Deployment":
        spec["replicas"] = draw.pick(1, spec["replicas"], spec["replicas"])
        spec |= {"strategy": {"type": "Recreate"}} if draw.chance(0.08) else {}
        if draw.chance(0.15):
            name = workload["metadata"]["name"]
            manifests.append(o.autoscaler(spec["replicas"], spec["replicas"] + draw.pick(0, 3), name))
    # With no ties for the scheduler to break by chance, one seed places its pods in the same way twice.
    names = draw.random.sample([node["metadata"]["name"] for node in nodes], len(nodes))
    liked = [
        {"weight": 100 - 4 * rank, "preference": o.node_terms(o.HOSTNAME, "In", name)["nodeSelectorTerms"][0]}
        for rank, name in enumerate(names)
    ]
    affinity = template["spec"]["affinity"].setdefault("nodeAffinity", {})
    affinity["preferredDuringSchedulingIgnoredDuringExecution"] = liked

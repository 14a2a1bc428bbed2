"""Small clusters under each autoscaler. A node has 3.9 cpu, so three pods of 1 fit on it."""

import json

from tests.unit.routes import Routes, at_rest
from tools.sandbox import node_pools as k
from tools.sandbox import objects as o
from webhook.answers.scale import scale
from webhook.model.workloads.deployment import Deployment
from webhook.snapshot.live import LiveSource

CATALOGUE = json.dumps({"instanceTypes": k.CATALOGUE})
SIZE = k.CATALOGUE[1]["allocatable"]
CONSOLIDATING = {"consolidateAfter": "0s"}
WEB = at_rest(o.deployment(6, cpu="1"), "ab")


def karpenter(*things, nodes="ab", pool=None, policy="", **settings):
    made = (thing for name in nodes for thing in (k.launched(name) if isinstance(name, str) else name))
    return Routes(pool or k.node_pool(**settings), *made, *things, policy=policy)


def group_node(name, zone="zone-a", **more):
    node = o.node(name, zone, **more)
    node["status"]["allocatable"] = SIZE
    return node


def grouped(*things, maximum=2, flags=None, policy="", groups=(), **status):
    """One group `main` with two nodes, and with `flags` a Deployment that runs cluster-autoscaler."""
    runner = o.container(image="k8s/cluster-autoscaler:1", command=["./cluster-autoscaler", *(flags or ())])
    own = [o.deployment(1, "ca", containers=[runner], metadata={"namespace": "kube-system"})] * (
        flags is not None
    )
    status = k.autoscaler_status(*(groups or [("main", 2, maximum)]), **status)
    return Routes(status, group_node("main-a"), group_node("main-b"), *own, *things, policy=policy)


async def scaled(routes, replicas, name="web"):
    return await scale(
        LiveSource(routes), routes.cluster.seen(Deployment, "shop")[name], replicas, routes.policy, "never"
    )


def said(report):
    return [result.finding.message for result in report.results]

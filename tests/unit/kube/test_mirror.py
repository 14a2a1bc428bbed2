import asyncio
import json
from contextlib import asynccontextmanager
from time import monotonic, time

from aiohttp import web

from tests.unit.kube.test_watch import events, page, refusal
from tools.sandbox import objects as o
from tools.sandbox.node_pools import autoscaler_status, node_pool
from tools.sandbox.records import record
from webhook.admission.admitted import AdmittedWrites
from webhook.cluster.index import Cluster
from webhook.kube.mirror import ApiSink, IndexSink, StatusSink
from webhook.kube.resources import RESOURCES
from webhook.kube.watch import Reflector, Timing
from webhook.model.admission import MutatingAdmissionPolicy
from webhook.model.cluster_autoscaler import STALE_AFTER, AutoscalerStatus
from webhook.model.karpenter import NodePool
from webhook.model.workloads.deployment import Deployment
from webhook.telemetry.metrics import Metrics


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110 - the code under test has no event for it
            await asyncio.sleep(0.001)


@asynccontextmanager
async def following(api, kind):
    cluster = Cluster()
    follower = Reflector(api, RESOURCES[kind], IndexSink(cluster, kind), Metrics(), Timing())
    task = asyncio.create_task(follower.run())
    await until(lambda: follower.started)
    yield cluster, follower
    task.cancel()


async def test_a_kind_that_is_not_served_is_empty_until_a_denial_finds_it_served(api_for):
    served = []

    async def handler(request):
        if not any(version in request.path for version in served):
            return await refusal(404)(request)
        if request.path.endswith("v1beta1"):
            return web.json_response({"resources": [{"name": "mutatingadmissionpolicies", "kind": "K"}]})
        respond = (
            events(then_silence=True) if "watch" in request.query else page(1, {"metadata": {"name": "p"}})
        )
        return await respond(request)

    async with following(await api_for(handler), MutatingAdmissionPolicy) as (cluster, follower):
        await follower.confirm()
        assert list(cluster.named(MutatingAdmissionPolicy)) == []
        served.append("v1beta1")
        await follower.confirm()
        assert list(cluster.named(MutatingAdmissionPolicy)) == ["p"]


async def test_an_admitted_write_counts_once_it_is_stored_however_late_the_watch_is(api_for):
    def version(replicas):
        return o.deployment(replicas, metadata={"namespace": "shop", "resourceVersion": str(replicas)})

    stored = [version(1)]

    async def handler(request):
        return await (events(then_silence=True) if "watch" in request.query else page(1, *stored))(request)

    async with following(await api_for(handler), Deployment) as (cluster, follower):
        admitted, other = AdmittedWrites(cluster, [follower]), record(o.deployment(1, "api"))
        admitted.note(record(version(5)))
        # Something later in admission may have refused it.
        assert await admitted.catch_up(other, monotonic() + 60)
        assert cluster.named(Deployment, "shop")["web"].replicas == 1
        stored[0] = version(5)
        while await admitted.catch_up(other, monotonic() + 60):
            pass
        assert cluster.named(Deployment, "shop")["web"].replicas == 5


async def test_a_deleted_autoscaler_status_counts_until_its_grace_ends():
    cluster, key = Cluster(), ("kube-system", "cluster-autoscaler-status")
    sink, data = StatusSink(cluster, 0.01), json.dumps({"metadata": {"namespace": key[0], "name": key[1]}})

    def deleted():
        return [status.deleted for status in cluster.all(AutoscalerStatus, key[0])]

    for _ in range(2):
        sink.put(data.encode())
        assert (deleted(), sink.count()) == ([False], 1)
        sink.remove(key)
        assert (deleted(), sink.count()) == ([True], 0)
    await until(lambda: not deleted())


async def test_a_status_goes_stale_unless_it_is_written_again():
    cluster, changes = Cluster(), []
    sink, cluster.on_change = StatusSink(cluster, 0), changes.append

    def write(age):
        sink.put(json.dumps(autoscaler_status(("main", 1, 3), written=time() - age)).encode())
        return cluster.seen(AutoscalerStatus, "kube-system")["cluster-autoscaler-status"]

    assert not write(20).stale
    assert (write(10).stale, len(changes)) == (False, 1), (
        "a scan alone is no change, or each would start audits"
    )
    assert not write(STALE_AFTER - 1.5).stale
    await until(lambda: changes[-1].stale)
    assert not write(0).stale
    assert write(STALE_AFTER + 60).stale


async def test_node_pools_are_not_taken_to_be_none_while_discovery_lags_behind_their_api(api_for):
    served = []

    async def handler(request):
        if not served:
            return await refusal(404)(request)
        if request.path.endswith("/v1"):
            return web.json_response({"resources": [{"name": "nodepools", "kind": "NodePool"}]})
        return await (events(then_silence=True) if "watch" in request.query else page(1, node_pool()))(
            request
        )

    async with following(await api_for(handler), NodePool) as (cluster, follower):
        assert cluster.is_complete(NodePool)
        ApiSink(cluster, [follower]).put(json.dumps(o.manifest("APIService", "v1.karpenter.sh")).encode())
        assert not cluster.is_complete(NodePool)
        served.append(True)
        await until(lambda: cluster.is_complete(NodePool))
        assert list(cluster.named(NodePool)) == ["main"]

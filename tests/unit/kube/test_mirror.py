import asyncio
import json
from contextlib import asynccontextmanager
from time import monotonic

from aiohttp import web

from tests.unit.kube.test_watch import events, page, refusal
from tools.sandbox import objects as o
from tools.sandbox.records import record
from webhook.admission.admitted import AdmittedWrites
from webhook.cluster.index import Cluster
from webhook.kube.mirror import IndexSink, StatusSink
from webhook.kube.resources import RESOURCES
from webhook.kube.watch import Reflector, Timing
from webhook.model.admission import MutatingAdmissionPolicy
from webhook.model.cluster_autoscaler import AutoscalerStatus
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

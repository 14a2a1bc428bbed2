"""What must be found, and what must not, where the real control plane cannot easily be brought to it."""

import json

import pytest

from tests.unit.routes import Routes, at_rest, messages
from tests.unit.world import said
from tests.wording import assert_says
from tools.sandbox import objects as o
from tools.sandbox.records import cluster_of, record
from webhook.kube.client import ApiError
from webhook.model.probe import Probe
from webhook.snapshot.live import LiveSource
from webhook.snapshot.probing import probe

HOOK = {"annotations": {"helm.sh/hook": "pre-upgrade"}}


class Refusing:
    def __init__(self, error):
        self.error = error

    async def call(self, method, path, **_):
        if path.endswith("/pods"):
            raise self.error
        return json.dumps({"status": {"allowed": True}, **o.deployment(1)}).encode()


@pytest.mark.parametrize(
    ("status", "message", "is_refusal"),
    [
        (503, "unavailable", False),
        (500, "etcdserver: leader changed", False),
        (403, 'User "a" cannot create resource "pods"', False),
        (400, 'admission webhook "a" does not support dry run', False),
        (500, 'failed calling webhook "a"', True),
        (400, 'admission webhook "a" denied the request: its service account is wrong', True),
    ],
)
async def test_only_admissions_answer_is_a_probes_verdict(status, message, is_refusal):
    cluster = cluster_of()
    skipped = await probe(
        [record(o.deployment(1))], cluster, LiveSource(Refusing(ApiError(status, message))), "auto"
    )
    refusals = [found.refusal for found in cluster.all(Probe, "shop")]
    assert (refusals, len(skipped)) == (([message], 0) if is_refusal else ([], 1))


@pytest.mark.parametrize(("labelled", "findings"), [("2019", 0), ("2021", 1)])
def test_a_neighbours_later_pod_shows_that_a_namespace_is_exempt(labelled, findings):
    key = "pod-security.kubernetes.io/enforce"
    written = {
        "time": f"{labelled}-01-01T00:00:00Z",
        "fieldsV1": {"f:metadata": {"f:labels": {f"f:{key}": {}}}},
    }
    namespace = o.manifest(
        "Namespace", "shop", metadata={"labels": {key: "restricted"}, "managedFields": [written]}
    )
    neighbour = at_rest(o.deployment(1))
    neighbour[-1]["metadata"]["creationTimestamp"] = "2020-01-01T00:00:00Z"
    assert (
        len(
            said(
                cluster_of(namespace, o.node("n"), *neighbour),
                o.deployment(1, "api"),
                o.deployment(0, "api"),
                through_scale=True,
            )
        )
        == findings
    )


@pytest.mark.parametrize(("labels", "findings"), [({}, 1), ({"app.kubernetes.io/managed-by": "Helm"}, 0)])
async def test_a_second_autoscaler_in_the_files(labels, findings):
    live = o.autoscaler(1, 3)
    live["metadata"]["labels"] = labels
    routes = Routes(o.node("n"), *at_rest(o.deployment(1)), live)
    assert len(messages(await routes.check(o.autoscaler(1, 3, "other", target="web")))) == findings


async def test_a_hook_is_judged_although_its_last_run_is_still_there():
    done = o.job(metadata=HOOK) | {"status": {"conditions": [{"type": "Complete", "status": "True"}]}}
    report = await Routes(o.node("n"), done).check(o.job(metadata=HOOK, cpu=64))
    assert_says(messages(report), ["no pod can be scheduled * [unschedulable]"])


@pytest.mark.parametrize(
    ("pod", "cause"),
    [
        ({"volumes": o.mounts()}, 'claim "data" does not exist'),
        ({"affinity": o.beside("db")}, "*pod affinity*"),
    ],
)
def test_a_daemon_sets_claims_and_affinity(pod, cause):
    assert_says(
        said(cluster_of(o.node("n")), o.daemon_set(**pod)),
        [f"only 0 of 1 pods *: {cause}; * [unschedulable]"],
    )

import gc
import json

import pytest

from tools.sandbox import objects as o
from tools.sandbox.records import record, running
from webhook.model import pod, sharing
from webhook.model.selector import NotUnderstood, Selector
from webhook.model.wire import decode


def test_the_pods_of_a_workload_share_all_that_they_can():
    def pod(number):
        token = [{"name": f"kube-api-access-{number}", "projected": {}}, *o.mounts(f"data-{number}")]
        return record(running(f"web-{number}", f"node-{number}", cpu="1", volumes=token))

    first, second = pod(1), pod(2)
    assert (first.spec is second.spec, first.labels is second.labels) == (True, True)
    assert (first.node, first.claims) == ("node-1", ("data-1",))


def test_a_shared_value_goes_with_its_last_record():
    pod._recent.clear()
    gc.collect()
    before = len(sharing._pool)
    pods = [record(running("p", "n", f"app-{n}", cpu=f"{7000 + n}m")) for n in range(50)]
    assert len(sharing._pool) == before + 150
    pods.clear()
    pod._recent.clear()
    assert len(sharing._pool) == before


def test_a_revision_is_its_whole_template_but_for_the_hash_label():
    def digest(**pod):
        return record(o.deployment(1, **pod)).template.digest

    assert digest() == digest(labels={"pod-template-hash": "abc"})
    assert len({digest(), digest(image="nginx:2"), digest(hostname="a"), digest(labels={"a": "b"})}) == 4


def test_a_refused_resize_is_not_charged():
    pod = running("p", "n", cpu="64")
    pod["status"]["containerStatuses"] = [
        {"name": "app", "ready": True, "resources": {"requests": {"cpu": "1"}}}
    ]
    assert record(pod).spec.node_cost["cpu"] == 64_000
    pod["status"]["conditions"].append({"type": "PodResizePending", "status": "True", "reason": "Infeasible"})
    assert record(pod).spec.node_cost["cpu"] == 1000


@pytest.mark.parametrize(
    ("text", "cost"), [("-5", -5), ("7", 7), ("+7", 0), ("07", 0), ("x", 0), ("2147483648", 0)]
)
def test_deletion_cost(text, cost):
    pod = o.pod("p")
    pod["metadata"]["annotations"] = {"controller.kubernetes.io/pod-deletion-cost": text}
    assert record(pod).annotated.deletion_cost == cost


def test_numbers_are_quantities_and_anything_else_names_its_field():
    assert record(o.pod("p", cpu=0.5)).spec.requests == {"cpu": 500}
    with pytest.raises(ValueError, match=r"'lots' is not a quantity.*containers\[0\].resources.requests"):
        record(o.pod("p", cpu="lots"))


def expression(operator, *values):
    body = {"matchExpressions": [{"key": "k", "operator": operator, "values": values}]}
    return decode(json.dumps(body).encode(), Selector)


@pytest.mark.parametrize(
    ("selector", "accepted", "query"),
    [
        (expression("In", "1", "2"), ["1", "2"], "k in (1,2)"),
        (expression("NotIn", "1"), ["2", "x", None], "k notin (1)"),
        (expression("Exists"), ["1", "2", "x"], "k"),
        (expression("DoesNotExist"), [None], "!k"),
        (expression("Gt", "1"), ["2"], None),
        (expression("Lt", "2"), ["1"], None),
        (Selector(), ["1", "2", "x", None], ""),
    ],
)
def test_selectors(selector, accepted, query):
    assert [v for v in ("1", "2", "x", None) if selector.matches({} if v is None else {"k": v})] == accepted
    assert query is None or selector.as_query() == query


def test_an_unknown_operator_is_not_guessed_at():
    with pytest.raises(NotUnderstood):
        expression("Near").matches({})


def test_a_refused_resize_of_a_sidecar_or_of_the_pod_is_not_charged():
    refused = {"type": "PodResizePending", "status": "True", "reason": "Infeasible"}
    in_effect = {"requests": {"cpu": "1"}}
    sidecar = running("p", "n", initContainers=[o.container("mesh", "64", restartPolicy="Always")])
    sidecar["status"]["initContainerStatuses"] = [{"name": "mesh", "resources": in_effect}]
    whole = running("p", "n", resources={"requests": {"cpu": "64"}})
    whole["status"]["resources"] = in_effect
    for resized in (sidecar, whole):
        asked = record(resized).spec.node_cost["cpu"]
        resized["status"]["conditions"].append(refused)
        assert 64 * record(resized).spec.node_cost["cpu"] == asked

"""Every field in the API server's own schema is either modelled or a doubt."""

import pytest

from tests.e2e.whatif import forecasts, on_first_node
from tools.sandbox import objects as o
from webhook.model.fields import DOUBTED, MODELLED

ROOTS = {
    "api/v1": [
        "core.v1.PodSpec",
        "core.v1.NodeSpec",
        "core.v1.PersistentVolumeSpec",
        "core.v1.PersistentVolumeClaimSpec",
    ],
    "apis/apps/v1": ["apps.v1.ReplicaSetSpec", "apps.v1.StatefulSetSpec"],
    "apis/batch/v1": ["batch.v1.JobSpec"],
}


def unlisted(schemas, name, ours, modelled=MODELLED):
    for field, schema in schemas[name]["properties"].items():
        if field not in modelled[ours]:
            yield from [f"{ours}.{field}"] * (field not in DOUBTED[ours])
        elif inner := modelled[ours][field].type:
            assert modelled[ours][field].is_list == ("items" in schema), field
            [reference] = schema.get("items", schema).get("allOf") or [schema.get("items", schema)]
            yield from unlisted(schemas, reference["$ref"].rpartition("/")[2], inner, modelled)


@pytest.mark.parametrize("group", ROOTS)
def test_no_field_is_on_neither_list(sandbox, group):
    schemas = sandbox.plane.api.call("GET", f"/openapi/v3/{group}")["components"]["schemas"]
    for root in ROOTS[group]:
        assert list(unlisted(schemas, f"io.k8s.api.{root}", root.rpartition(".")[2])) == []


def test_the_walk_finds_a_field_that_is_left_off(sandbox):
    schemas = sandbox.plane.api.call("GET", "/openapi/v3/api/v1")["components"]["schemas"]
    fewer = MODELLED | {"Port": {name: inner for name, inner in MODELLED["Port"].items() if name != "hostIP"}}
    assert set(unlisted(schemas, "io.k8s.api.core.v1.PodSpec", "PodSpec", fewer)) == {"Port.hostIP"}


@pytest.mark.full
def test_a_field_that_is_not_modelled_is_named(bare):
    logs = [{"name": "logs", "hostPath": {"path": "/var/log/app", "type": "Directory"}}]
    on_first_node(bare, o.daemon_set(volumes=logs), o.deployment(1))
    assert forecasts(bare, "drain node-1", "ok")["notChecked"] == []
    bare.cordon("node-2", "node-3")
    bare.given(o.deployment(1, "api", volumes=logs))
    bare.cordon("node-2", "node-3", on=False)
    report = forecasts(bare, "drain node-1", "ok", certain=False)
    [line] = report["notChecked"]
    assert line["reason"] == report["scenarios"][0]["doubt"]
    assert all(words in line["reason"] for words in ("volumes.hostPath", 'Deployment "api"'))

"""`check --offline` on paused ScaledObjects, and on what newer versions of Pod Security allow."""

import json

import pytest
import yaml

from tests.wording import assert_says
from tools.sandbox import objects as o

PAUSED, REPLICAS = "autoscaling.keda.sh/paused", "autoscaling.keda.sh/paused-replicas"
CHECK = "check --offline -n shop -f - -o json"


def scaled_object(annotations):
    spec = {"scaleTargetRef": {"name": "web"}, "minReplicaCount": 3}
    manifest = o.manifest("ScaledObject", "web", spec, metadata={"annotations": annotations})
    return manifest | {"apiVersion": "keda.sh/v1alpha1"}


def said(run, *manifests):
    report = json.loads(run(CHECK, yaml.safe_dump_all(manifests)).stdout)
    return [finding["message"] for finding in report["findings"]]


@pytest.mark.parametrize(
    ("annotations", "stated", "blocks"),
    [
        ({REPLICAS: "1"}, None, True),
        ({REPLICAS: "1"}, 5, True),
        ({REPLICAS: "1", PAUSED: "false"}, 5, True),
        ({REPLICAS: "2"}, 1, False),
        ({REPLICAS: "0"}, 1, False),
        ({PAUSED: "true"}, 1, True),
        ({PAUSED: "true"}, 2, False),
        ({PAUSED: "false"}, 1, False),
    ],
)
def test_a_pause_decides_the_count(run, annotations, stated, blocks):
    lines = said(run, o.deployment(stated), scaled_object(annotations), o.budget(minAvailable=1))
    assert_says(lines, ["* [pdb-blocks-eviction]"] * blocks)
    assert "minReplicaCount" not in "".join(lines)


def test_a_paused_count_that_is_no_number_is_an_error(run):
    result = run(CHECK, yaml.safe_dump_all([o.deployment(1), scaled_object({REPLICAS: "one"})]))
    assert (result.exit_code, f"{REPLICAS} must be a number of replicas" in result.stderr) == (2, True)


@pytest.mark.parametrize("name", ["tcp_slow_start_after_idle", "tcp_notsent_lowat"])
@pytest.mark.parametrize(("version", "refused"), [("v1.36", True), ("v1.37", False), ("latest", False)])
def test_sysctls_that_became_safe(run, name, version, refused):
    level = "pod-security.kubernetes.io/enforce"
    namespace = o.manifest(
        "Namespace", "shop", metadata={"labels": {level: "baseline", f"{level}-version": version}}
    )
    workload = o.deployment(2, securityContext={"sysctls": [{"name": f"net.ipv4.{name}", "value": "0"}]})
    assert_says(said(run, namespace, workload), ["only 0 of 2 *sysctls* [pods-rejected]"] * refused)

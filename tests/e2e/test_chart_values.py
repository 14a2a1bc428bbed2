"""The values that platform teams set, and the pod that comes of them."""

import json
import re
import shutil
import tarfile

import pytest
import yaml

from tools.sandbox import objects as o
from tools.sandbox.control_plane import ROOT
from tools.sandbox.shortfall import CHART, render

RELEASED = ROOT / "tests/released"
PLATFORM = yaml.safe_load((RELEASED / "0.2/values.yaml").read_text())
OURS = {"app.kubernetes.io/name": "shortfall", "app.kubernetes.io/instance": "local"}


def pod_of(manifests):
    return next(manifest for manifest in manifests if manifest["kind"] == "Deployment")["spec"]["template"]


def test_common_labels_reach_every_object_and_no_selector(sandbox):
    values = yaml.safe_load((RELEASED / "0.1/values.yaml").read_text()) | {
        "commonLabels": {"team": "true", "tier": "any", "release": "any", "app.kubernetes.io/name": "theirs"},
        "tls": {"source": "certManager"},
        "dashboard": {"enabled": True},
    }
    manifests = render(sandbox.plane, values)
    for manifest in (*manifests, pod_of(manifests)):
        assert (OURS | {"team": "true"}).items() <= manifest["metadata"]["labels"].items(), manifest
    by_kind = {manifest["kind"]: manifest for manifest in manifests}
    assert by_kind["Deployment"]["spec"]["selector"] == {"matchLabels": OURS}
    assert pod_of(manifests)["metadata"]["labels"]["tier"] == "control-tier"
    assert by_kind["ServiceMonitor"]["metadata"]["labels"]["release"] == "monitors"


def test_both_containers_get_the_digest_the_variables_and_ten_minutes_to_start(sandbox):
    pod = pod_of(render(sandbox.plane, PLATFORM | {"image": PLATFORM["image"] | {"tag": "unused"}}))["spec"]
    assert (pod["affinity"], len(pod["containers"])) == (PLATFORM["affinity"], 2)
    for container in pod["containers"]:
        assert container["image"] == f"shortfall@{PLATFORM['image']['digest']}"
        assert container["env"] == PLATFORM["extraEnv"]
        startup = container["startupProbe"]
        assert startup["httpGet"] == container["livenessProbe"]["httpGet"]
        assert startup["periodSeconds"] * startup["failureThreshold"] >= 600


def test_a_spread_counts_our_pods_unless_it_names_others(sandbox):
    [unnamed], named = PLATFORM["topologySpreadConstraints"], o.spread(o.HOSTNAME)
    pod = pod_of(render(sandbox.plane, {"topologySpreadConstraints": [unnamed, named]}))["spec"]
    assert pod["topologySpreadConstraints"] == [unnamed | {"labelSelector": {"matchLabels": OURS}}, named]


def test_the_namespace_selector_narrows_every_webhook_but_the_cordons(sandbox):
    manifests = render(sandbox.plane, PLATFORM | {"policy": {"checks": {"pdb-unhealthy-pods": "fix"}}})
    hooks = {hook["name"].partition(".")[0]: hook for m in manifests for hook in m.get("webhooks", ())}
    chosen = PLATFORM["webhook"]["namespaceSelector"]
    excluded = {"key": "kubernetes.io/metadata.name", "operator": "NotIn", "values": ["kube-system", "local"]}
    both = chosen | {"matchExpressions": [excluded, *chosen["matchExpressions"]]}
    assert {name: hook.get("namespaceSelector") for name, hook in hooks.items()} == {
        "validate": both,
        "limits": both,
        "custom": both,
        "mutate": both,
        "cordon": None,
    }


def test_the_defaults_of_0_1_render_as_todays_do(sandbox, tmp_path):
    """`helm upgrade --reuse-values` puts the old chart's defaults in place of the new one's."""
    chart = shutil.copytree(CHART, tmp_path / "shortfall")
    with tarfile.open(RELEASED / "0.1/shortfall-0.1.0.tgz") as first:
        (chart / "values.yaml").write_bytes(first.extractfile("shortfall/values.yaml").read())
    old, new = (sandbox.plane.run("helm", "template", "local", path).stdout for path in (chart, CHART))
    assert old == new


def test_each_value_has_its_line_in_the_manual():
    schema = json.loads((CHART / "values.schema.json").read_text())["properties"]
    # Helm passes these two to a subchart.
    own = {key: node for key, node in schema.items() if key not in ("global", "enabled")}
    values = {
        f"{key}.{inner}".rstrip(".") for key, node in own.items() for inner in node.get("properties", [""])
    }
    assert (
        set(re.findall(r"^\| `([\w.]+)` \|", (ROOT / "docs/values.md").read_text(), re.MULTILINE)) == values
    )


@pytest.mark.full
@pytest.mark.parametrize("values", [{}, PLATFORM], ids=["default", "platform"])
def test_a_restricted_namespace_admits_the_pod_and_check_finds_nothing(story, values):
    story.kubectl("label", "namespace", story.name, "pod-security.kubernetes.io/enforce=restricted")
    manifests = render(story.sandbox.plane, values, story.name)
    story.create(next(manifest for manifest in manifests if manifest["kind"] == "ServiceAccount"))
    pod = o.manifest("Pod", "shortfall", spec=pod_of(manifests)["spec"])
    assert story.kubectl("create", "--dry-run=server", manifests=[pod]).stderr == ""
    checked = story.shortfall("check -o json", manifests=manifests)
    assert (checked.returncode, json.loads(checked.stdout)["findings"]) == (0, []), checked

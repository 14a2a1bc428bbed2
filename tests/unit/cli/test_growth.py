"""Shapes whose work once grew with the square of the cluster. `make bench` tries them all, and larger."""

import json

import pytest

import webhook
from tools.bench.dimensions import DIMENSIONS, authored, running
from tools.bench.steps import steps_taken
from webhook.kube.resources import RESOURCES

UPGRADE, EACH = "whatif upgrade -l nodepool=main", "whatif drain --each=node"


@pytest.mark.full
@pytest.mark.parametrize(
    ("shape", "command"),
    [
        ("replicas of one workload", UPGRADE),
        ("spreads by zone and by host", "headroom -A"),
        ("replicas that are spread by host", EACH),
        ("workloads past a quota", "headroom -A"),
        ("budgets that block", UPGRADE),
        ("Pending pods", UPGRADE),
        ("Pending pods with a spread", EACH),
    ],
)
def test_three_times_the_cluster_is_not_nine_times_the_work(run, tmp_path, shape, command):
    def steps(size):
        objects = list(running(authored(DIMENSIONS[shape], size, one_namespace=True), size))
        for kind, resource in RESOURCES.items():
            items = [each for each in objects if each["kind"] == kind.kind]
            listed = {"apiVersion": resource.api_version, "kind": f"{kind.kind}List", "items": items}
            (tmp_path / f"{resource.plural}.json").write_text(json.dumps(listed))
        results = []
        taken = steps_taken(lambda: results.append(run(f"{command} --snapshot .")), webhook.__path__[0])
        assert results[0].exit_code < 2, results[0].output
        return taken

    steps(1)
    assert steps(180) < 4.5 * steps(60)

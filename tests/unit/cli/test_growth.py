"""Shapes whose work once grew with the square of the cluster. `make bench` tries them all, and larger."""

import json
from unittest.mock import patch

import pytest

import webhook
from tools.bench.dimensions import DIMENSIONS, authored, running
from tools.bench.steps import steps_taken
from webhook.forecast.drain.proof.bounds import Bounds
from webhook.forecast.drain.simulation import Simulation
from webhook.kube.resources import RESOURCES

UPGRADE, EACH = "whatif upgrade -l nodepool=main", "whatif drain --each=node"


def write_cluster(folder, shape, size):
    objects = list(running(authored(DIMENSIONS[shape], size, one_namespace=True), size))
    for kind, resource in RESOURCES.items():
        items = [each for each in objects if each["kind"] == kind.kind]
        listed = {"apiVersion": resource.api_version, "kind": f"{kind.kind}List", "items": items}
        (folder / f"{resource.plural}.json").write_text(json.dumps(listed))


@pytest.mark.parametrize(
    ("shape", "command", "owner", "method", "most"),
    [
        ("workloads under one budget", UPGRADE, Simulation, "may_evict", 400),
        ("replicas that are spread by host", EACH, Bounds, "_left_on", 50),
    ],
)
def test_what_cannot_have_changed_is_not_asked_again(run, tmp_path, shape, command, owner, method, most):
    """Asking about each pod in each round, or each node in each drain, would not yet show in the total."""
    write_cluster(tmp_path, shape, 60)
    with patch.object(owner, method, autospec=True, side_effect=getattr(owner, method)) as asked:
        assert run(f"{command} --snapshot .").exit_code < 2
    assert 0 < asked.call_count <= most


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
        write_cluster(tmp_path, shape, size)
        results = []
        taken = steps_taken(lambda: results.append(run(f"{command} --snapshot .")), webhook.__path__[0])
        assert results[0].exit_code < 2, results[0].output
        return taken

    steps(1)
    assert steps(180) < 4.5 * steps(60)

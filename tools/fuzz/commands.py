"""Targets that are whole commands: those that read a saved cluster, and the one that edits a user's files."""

import json
import shlex
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from click.testing import CliRunner

from tools.bench.dimensions import running
from tools.sandbox import node_pools as k
from tools.sandbox import objects as o
from tools.sandbox.api import Manifest
from webhook.cli.main import main
from webhook.kube.resources import RESOURCES

_INPUT_ERROR = 2
_AUTHORED = [
    each | {"metadata": each["metadata"] | {"namespace": "shop"}}
    for each in (o.deployment(2, cpu="1", topologySpreadConstraints=[o.spread()]), o.budget(maxUnavailable=0))
]
_CLUSTER: list[Manifest] = [*running(_AUTHORED, 1), k.node_pool(limits={"cpu": 4}), *k.launched("a")]
_SNAPSHOT = {"format": "shortfall-snapshot", "version": 1, "taken": "2026-01-01T00:00:00Z", "served": {}} | {
    "objects": {r.plural: [x for x in _CLUSTER if x["kind"] == kind.kind] for kind, r in RESOURCES.items()}
}


def _run(command: str) -> int:
    result = CliRunner().invoke(main, shlex.split(command), catch_exceptions=False)
    assert result.exit_code <= _INPUT_ERROR, result.output
    assert "hit a bug" not in result.output, result.output
    return result.exit_code


def saved_cluster(data: bytes) -> None:
    with TemporaryDirectory() as folder, chdir(folder):
        Path("saved.json").write_bytes(data)
        if _run("report --snapshot saved.json -o html") < _INPUT_ERROR:
            _run("size -l nodepool=main --snapshot saved.json")


def fixed_file(data: bytes) -> None:
    """A file that could be read still can once it is fixed, and one that could not is left as it was."""
    with TemporaryDirectory() as folder, chdir(folder):
        (path := Path("app.yaml")).write_bytes(data)
        if _run("check --offline --fix -f app.yaml") == _INPUT_ERROR:
            assert path.read_bytes() == data
        else:
            assert _run("check --offline -f app.yaml") < _INPUT_ERROR


SEEDS = {
    saved_cluster: [
        json.dumps(each).encode()
        for each in (_SNAPSHOT, {"apiVersion": "v1", "kind": "List", "items": _CLUSTER})
    ],
    fixed_file: [
        yaml.safe_dump_all(_AUTHORED).encode(),
        yaml.safe_dump_all(_AUTHORED, default_flow_style=True).encode(),
        "".join(map(json.dumps, _AUTHORED)).encode(),
    ],
}

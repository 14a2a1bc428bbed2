"""Makes the saved cluster in docs/examples: a shop of 30 nodes with the usual faults."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing
from typing import Any

from tools.sandbox import objects as o
from tools.sandbox.api import Manifest
from tools.sandbox.session import Sandbox, as_program, running
from tools.sandbox.space import SandboxNamespace

_POOL, _ZONES = "cloud.google.com/gke-nodepool", [f"europe-west1-{letter}" for letter in "bcd"]
# Each pool's nodes in one zone, and their cpu.
_POOLS = {"general": (6, 4), "data": (2, 8), "batch": (2, 4)}
_TEAMS = {"shop": "storefront", "payments": "payments", "data": "data", "ops": "platform"}


def _nodes() -> Iterator[Manifest]:
    for pool, (count, cpu) in _POOLS.items():
        for zone, number in ((zone, number) for zone in _ZONES for number in range(1, count + 1)):
            yield o.node(
                f"{pool}-{zone[-1]}{number}", zone, cpu=cpu, memory=f"{4 * cpu}Gi", labels={_POOL: pool}
            )


def _pod(cpu: str, memory: str, pool: str = "general", zone: str = "", **more: Any) -> Manifest:
    selector = {_POOL: pool} | ({o.ZONE: zone} if zone else {})
    return {
        "containers": [o.container(requests={"cpu": cpu, "memory": memory})],
        "nodeSelector": selector,
        **more,
    }


def _service(name: str, replicas: int, cpu: str, memory: str, **budget: Any) -> list[Manifest]:
    soft = [o.spread(app=name, whenUnsatisfiable="ScheduleAnyway")]
    return [
        o.deployment(replicas, name, **_pod(cpu, memory, topologySpreadConstraints=soft)),
        o.budget(name, labels={"app": name}, **(budget or {"maxUnavailable": 1})),
    ]


def _database(name: str, zones: list[str]) -> list[Manifest]:
    things = [o.manifest("StorageClass", name, provisioner="kubernetes.io/no-provisioner")]
    for number, zone in enumerate(zones):
        claim = o.claim(f"data-{name}-{number}", name)
        claim["spec"]["volumeName"] = f"{name}-{number}"
        things += [o.volume(f"{name}-{number}", name, zone=zone), claim]
    return [
        *things,
        o.stateful_set(len(zones), name, claim=o.claim(storage_class=name), **_pod("2", "8Gi", "data")),
        o.budget(name, labels={"app": name}, maxUnavailable=1),
    ]


def _applications() -> dict[str, list[Manifest]]:
    small = ("cart", "catalog", "reviews", "images", "accounts", "mailer")
    return {
        "ops": [
            o.daemon_set("logs", cpu="100m"),
            *_service("ingress", 3, "500m", "512Mi"),
            o.deployment(1, "grafana", **_pod("250m", "512Mi")),
        ],
        "shop": [
            *_service("web", 12, "1", "1Gi"),
            o.autoscaler(12, 24, "web"),
            *_service("search", 4, "1500m", "6Gi", maxUnavailable=0),
            *(thing for name in small for thing in _service(name, 3, "500m", "1Gi")),
            o.deployment(2, "sessions", **_pod("500m", "2Gi", zone=_ZONES[1])),
            o.budget("sessions", labels={"app": "sessions"}, maxUnavailable=1),
        ],
        "payments": [
            o.quota({"pods": 12}, "payments"),
            *_service("checkout", 4, "1", "2Gi"),
            o.autoscaler(4, 12, "checkout"),
            *_service("ledger", 2, "500m", "1Gi", minAvailable=2),
        ],
        "data": [
            *_database("orders-db", [_ZONES[0], _ZONES[0], _ZONES[2]]),
            *_database("kafka", _ZONES),
            o.deployment(6, "etl", **_pod("2", "6Gi", "batch")),
            o.budget("etl", labels={"app": "etl"}, maxUnavailable=2),
        ],
    }


def save(sandbox: Sandbox, path: str) -> None:
    with ExitStack() as stack:
        spaces = {name: stack.enter_context(closing(SandboxNamespace(sandbox, name))) for name in _TEAMS}
        spaces["ops"].create(*_nodes())
        for name, things in _applications().items():
            spaces[name].patch("Namespace", name, {"metadata": {"labels": {"team": _TEAMS[name]}}})
            spaces[name].given(*things)
            spaces[name].recount_budgets()
        done = spaces["shop"].shortfall("snapshot", path)
        assert done.returncode == 0, done.stderr


def main() -> None:
    with running() as sandbox:
        sandbox.local.unregister()
        save(sandbox, sys.argv[1])


if __name__ == "__main__":
    as_program(main)

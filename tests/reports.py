"""Saved clusters and their reports, with no control plane."""

import asyncio
import json

from tests.unit.routes import Routes, at_rest
from tools.sandbox import objects as o
from tools.sandbox.control_plane import ROOT
from webhook.answers.readiness import readiness
from webhook.snapshot.live import LiveSource
from webhook.snapshot.saved.format import packed
from webhook.snapshot.saved.taking import take

EXAMPLE = ROOT / "docs/examples/cluster.json.gz"
# A budget's name may be any text without a slash or a percent sign.
HOSTILE = "\"'><img src=x onerror=alert(1)><script>alert(2)<!-- {{7*7}} `x` [a](b) | @all"


def nodes(count, pool="main", zones="abc", **settings):
    return [
        o.node(f"{pool}-{n}", f"zone-{zones[n % len(zones)]}", labels={"pool": pool}, **settings)
        for n in range(count)
    ]


def names(things):
    return [thing["metadata"]["name"] for thing in things]


def report_on(*things, pool_label="pool", group_by=""):
    routes = Routes(*things)
    return asyncio.run(readiness(routes.trial(), pool_label, group_by, routes.policy))


def sound_report():
    return report_on(*nodes(3), *at_rest(o.deployment(3), names(nodes(3))), o.budget(maxUnavailable=1))


def hostile_report():
    return report_on(
        *nodes(3), *at_rest(o.deployment(3), names(nodes(3))), o.budget(HOSTILE, maxUnavailable=0)
    )


def saved(path, *things):
    """Writes a snapshot of these objects, and returns the flag that names it."""
    path.write_bytes(packed(asyncio.run(take(LiveSource(Routes(*things)), "shop"))))
    return f"--snapshot={path}"


def dumped(*things):
    """Returns what `kubectl get -o json` would print."""
    return json.dumps(
        {"apiVersion": "v1", "kind": "List", "items": list(Routes(*things).objects.values())}, indent=4
    )

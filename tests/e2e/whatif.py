"""What the stories of drains, upgrades and outages share."""

import json

from tests.wording import assert_says
from tools.sandbox import objects as o


def on_first_node(story, *manifests, others=({}, {})):
    """Creates the manifests while node-1 is the only node, and then the others, with these settings."""
    story.given(o.node("node-1", "zone-a"), *manifests)
    story.create(*(o.node(f"node-{n}", f"zone-{'abcd'[n - 1]}", **more) for n, more in enumerate(others, 2)))
    story.rest()
    story.recount_budgets()


def report_of(story, command, **more):
    result = story.shortfall(f"whatif {command} -o json", **more)
    assert (result.returncode in (0, 1), result.stderr) == (True, ""), result.stderr
    return json.loads(result.stdout) | {"status": result.returncode}


def forecasts(story, command, outcome, *expected, certain=True, **more):
    """One scenario with this outcome and these findings, besides notes."""
    report = report_of(story, command, **more)
    [scenario] = report["scenarios"]
    said = [finding["message"] for finding in scenario["findings"] if finding["severity"] != "note"]
    assert (scenario["outcome"], scenario["certain"]) == (outcome, certain), scenario
    assert_says(said, expected)
    assert report["status"] == (outcome != "ok" or bool(said))
    return report

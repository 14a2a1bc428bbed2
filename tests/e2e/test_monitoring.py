"""The chart's alerts and dashboard, in a real Prometheus that scrapes a real `serve` and `annotate`."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from tempfile import mkdtemp

import pytest
import urllib3
import yaml

from tests.e2e.stalls import DEADLINE
from tools.sandbox import objects as o
from tools.sandbox.control_plane import answers
from tools.sandbox.install import installed_prometheus
from tools.sandbox.processes import free_port
from tools.sandbox.shortfall import Annotator, Webhook, render

VALUES = {"alertRules": {"enabled": True}, "dashboard": {"enabled": True}}


def start_prometheus(plane, groups, *daemons):
    """Returns its URL and its process. The rules do not wait, and are otherwise the chart's."""
    folder, address = plane.directory, f"127.0.0.1:{free_port()}"
    rules = [{key: value for key, value in rule.items() if key != "for"} for rule in groups[0]["rules"]]
    (folder / "rules.yaml").write_text(yaml.safe_dump({"groups": [groups[0] | {"rules": rules}]}))
    targets = [daemon.probes.removeprefix("http://") for daemon in daemons]
    config = {
        "global": {"scrape_interval": "300ms", "evaluation_interval": "300ms"},
        "rule_files": ["rules.yaml"],
        "scrape_configs": [
            {"job_name": "shortfall", "honor_labels": True, "static_configs": [{"targets": targets}]}
        ],
    }
    (folder / "prometheus.yaml").write_text(yaml.safe_dump(config))
    flags = (f"--config.file={folder}/prometheus.yaml", f"--storage.tsdb.path={mkdtemp(dir=folder)}")
    process = plane.supervisor.start(
        "prometheus", installed_prometheus(), *flags, f"--web.listen-address={address}"
    )
    plane.supervisor.wait_until_up(
        "prometheus", lambda: answers(lambda: urllib3.request("GET", f"http://{address}/-/ready"))
    )
    return f"http://{address}/api/v1", process


def query(url, expression):
    answer = urllib3.request("GET", f"{url}/query", fields={"query": expression}).json()
    assert answer["status"] == "success", answer
    return answer["data"]["result"]


@pytest.mark.full
def test_the_alerts_fire_and_every_panel_has_data(story):
    plane = story.sandbox.plane
    rendered = render(plane, VALUES)
    [groups] = [manifest["spec"]["groups"] for manifest in rendered if manifest["kind"] == "PrometheusRule"]
    [dashboard] = [
        json.loads(m["data"]["shortfall.json"]) for m in rendered if "shortfall.json" in m.get("data", {})
    ]
    with ExitStack() as stack:
        webhook, annotator = Webhook(plane, "--audit", "--recheck=1"), Annotator(plane, "--recheck=1")
        stack.callback(webhook.stop)
        stack.callback(annotator.stop)
        url, process = start_prometheus(plane, groups, webhook, annotator)
        stack.callback(process.kill)

        def firing():
            return {series["metric"]["alertname"] for series in query(url, 'ALERTS{alertstate="firing"}')}

        def rules():
            return [
                rule
                for group in urllib3.request("GET", f"{url}/rules").json()["data"]["groups"]
                for rule in group["rules"]
            ]

        story.until(
            lambda: len(query(url, "up == 1")) == 2 and {rule["health"] for rule in rules()} == {"ok"}
        )
        # Before the first scrape, the webhook is rightly taken to be gone.
        story.until(lambda: firing() == set())
        names = {name for rule in rules() for name in re.findall(r"shortfall_\w+", rule["query"])}

        soon = {"annotations": {"shortfall/progress-deadline-seconds": str(DEADLINE)}}
        story.create(o.deployment(1, image="sandbox/missing", deadline=DEADLINE), o.quota({"pods": 2}))
        story.create(o.stateful_set(1, "db", image="sandbox/missing", metadata=soon))
        webhook.set_policy("mode: deny")
        webhook.set_policy("mode: dney")
        expected = {
            *("DeploymentStalled", "WorkloadStalled", "ShortfallOpenFindings"),
            *("ShortfallDeniesWrites", "ShortfallNotChecking", "ShortfallReloadFailed"),
        }

        def ordinary_write(delay=0):
            assert webhook.ask(o.deployment(0, "idle"), story.name, delay=delay)["allowed"]

        def fire():
            # A denial reopens every watch, which can take a second on a busy machine. ShortfallSlow is about
            # the 99th percentile, so denials are kept to under one review in a hundred.
            for _ in range(120):
                ordinary_write()
            assert not webhook.ask(o.deployment(3, "api"), story.name)["allowed"]
            webhook.ask(o.deployment(1, "large", tolerations=[{"operator": "Exists"}] * 501), story.name)
            return firing() >= expected

        story.rest()
        webhook.catch_up()
        story.until(lambda: firing() >= {"DeploymentStalled", "WorkloadStalled", "ShortfallOpenFindings"})
        story.until(fire)
        assert firing() == expected

        def slow_down():
            with ThreadPoolExecutor(10) as writers:
                list(writers.map(ordinary_write, [1.5] * 10))
            return "ShortfallSlow" in firing()

        story.until(slow_down)
        assert firing() == expected | {"ShortfallSlow"}
        assert [name for name in names if not query(url, name)] == []
        for target in (target for panel in dashboard["panels"] for target in panel["targets"]):
            expression = target["expr"].replace("$namespace", story.name).replace("$__rate_interval", "1m")
            assert any(float(series["value"][1]) > 0 for series in query(url, expression)), expression

        # Each process exports the other's metrics too, so neither may pass for the other.
        annotator.stop()
        story.until(lambda: "ShortfallNotMarking" in firing())
        assert "ShortfallDown" not in firing()
        webhook.stop()
        story.until(lambda: "ShortfallDown" in firing())


@pytest.mark.full
def test_an_annotator_does_not_hide_that_the_webhook_is_gone(bare):
    plane = bare.sandbox.plane
    [groups] = [m["spec"]["groups"] for m in render(plane, VALUES) if m["kind"] == "PrometheusRule"]
    with ExitStack() as stack:
        annotator = Annotator(plane)
        stack.callback(annotator.stop)
        url, process = start_prometheus(plane, groups, annotator)
        stack.callback(process.kill)
        bare.until(lambda: query(url, "shortfall_watch_current"))
        assert query(url, groups[0]["rules"][0]["expr"]) != []

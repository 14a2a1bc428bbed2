"""The chart, installed by the real Helm and run by the simulated kubelet."""

import json

from tests.sandbox.processes import wait_for
from tests.sandbox.rest import is_active, is_ready
from tests.sandbox.shortfall import CHART, Observed, wait_until_called


class Release:
    name = "shortfall"

    def __init__(self, plane):
        self.plane = plane

    def install(self, values=None, *flags):
        """Or upgrades. Returns what Helm printed."""
        command = (
            "upgrade",
            "--install",
            self.name,
            CHART,
            "-n",
            self.name,
            "--create-namespace",
            "--wait",
            "--timeout=100s",
        )
        result = self.plane.run("helm", *command, "-f", "-", *flags, stdin=json.dumps(values or {}))
        wait_until_called(self.plane)
        return result

    def uninstall(self):
        self.plane.run("helm", "uninstall", self.name, "-n", self.name, "--ignore-not-found")
        wait_for(lambda: not self.plane.api.list("Pod", self.name), "Shortfall's pods to end")

    def pods(self):
        return [pod for pod in self.plane.api.list("Pod", self.name) if is_active(pod) and is_ready(pod)]

    def replicas(self, container="webhook"):
        port = {"webhook": 8080, "annotator": 8081}[container]
        logs = self.plane.directory / "pods"
        return [
            Observed(
                self.plane,
                f"http://{pod['status']['podIP']}:{port}",
                logs / pod["metadata"]["name"] / f"{container}.log",
            )
            for pod in self.pods()
        ]

    def catch_up(self):
        for replica in self.replicas():
            replica.catch_up()

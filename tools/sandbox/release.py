"""The chart, installed by the real Helm and run by the simulated kubelet."""

import json
from pathlib import Path
from subprocess import CompletedProcess

from tools.sandbox.api import Manifest
from tools.sandbox.control_plane import ControlPlane
from tools.sandbox.processes import wait_for
from tools.sandbox.rest import is_active, is_ready
from tools.sandbox.shortfall import CHART, Observed, wait_until_called


class Release:
    name = "shortfall"

    def __init__(self, plane: ControlPlane) -> None:
        self.plane = plane
        self._token = json.loads(plane.kubeconfig.read_text())["users"][0]["user"]["token"]

    def install(
        self, values: Manifest | None = None, *flags: str, chart: Path = CHART
    ) -> CompletedProcess[str]:
        """Installs or upgrades the chart, and returns what Helm printed."""
        command = (
            "upgrade",
            "--install",
            self.name,
            chart,
            "-n",
            self.name,
            "--create-namespace",
            "--wait",
            "--timeout=100s",
        )
        result = self.plane.run(
            "helm", *command, "-f", "-", *flags, stdin=json.dumps(values or {}), check=False
        )
        assert result.returncode == 0, f"helm {command}: {result.stderr}\n{self._last_words()}"
        wait_until_called(self.plane)
        return result

    def _last_words(self) -> str:
        """Returns the ends of the logs, which go with the sandbox."""
        logs = [self.plane.directory / "kubelet.log", *self.plane.directory.glob("pods/*/*.log")]
        return "\n".join(f"{log}:\n{log.read_text()[-1500:]}" for log in logs)

    def uninstall(self) -> None:
        self.plane.run("helm", "uninstall", self.name, "-n", self.name, "--ignore-not-found")
        wait_for(lambda: not self.plane.api.list("Pod", self.name), "Shortfall's pods to end")

    def pods(self) -> list[Manifest]:
        return [pod for pod in self.plane.api.list("Pod", self.name) if is_active(pod) and is_ready(pod)]

    def replicas(self, container: str = "webhook") -> list[Observed]:
        port = {"webhook": 8080, "annotator": 8081}[container]
        logs = self.plane.directory / "pods"
        return [
            Observed(
                self.plane,
                f"http://{pod['status']['podIP']}:{port}",
                logs / pod["metadata"]["name"] / f"{container}.log",
                self._token,
            )
            for pod in self.pods()
        ]

    def catch_up(self) -> None:
        for replica in self.replicas():
            replica.catch_up()

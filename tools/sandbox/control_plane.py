"""etcd, the API server, the controller manager, the scheduler and the simulated kubelet."""

import json
import os
import secrets
import subprocess
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import NamedTuple

import urllib3

from tools.sandbox.api import Client, Manifest, kubeconfig
from tools.sandbox.client_certificate import admission_configuration
from tools.sandbox.heartbeats import GRACE
from tools.sandbox.processes import Supervisor, free_port, wait_for
from webhook.runtime.tls.authority import issue, new_authority
from webhook.runtime.tls.files import write_directory

ROOT = Path(__file__).parents[2]


class Features(NamedTuple):
    """What a control plane turns on beyond its defaults."""

    # On all three programs.
    gates: tuple[str, ...] = ()
    admission_plugins: tuple[str, ...] = ()
    api_versions: tuple[str, ...] = ()

    @property
    def gate_flags(self) -> list[str]:
        return [f"--feature-gates={gate}=true" for gate in self.gates]

    @property
    def api_server_flags(self) -> list[str]:
        return [
            *self.gate_flags,
            *(f"--enable-admission-plugins={plugin}" for plugin in self.admission_plugins),
            *(f"--runtime-config={version}=true" for version in self.api_versions),
        ]


def optional_features(minor: int) -> Features:
    """Returns what users turn on, or later releases do, as far as this minor version has it."""
    gates: tuple[str, ...] = ("MaxUnavailableStatefulSet",)
    versions: tuple[str, ...] = ()
    if minor >= 33:
        gates += ("PodTopologyLabelsAdmission",)
    if minor >= 34:
        gates += ("MutatingAdmissionPolicy", "DRAExtendedResource")
        versions = ("admissionregistration.k8s.io/v1beta1",)
    return Features(gates, ("PodTolerationRestriction",), versions)


class ControlPlane:
    def __init__(
        self,
        programs: Path,
        supervisor: Supervisor,
        features: Features | None = None,
        node_grace: int = GRACE,
    ) -> None:
        self.node_grace = node_grace
        self.programs, self.supervisor, self.features = programs, supervisor, features or Features()
        self.directory = supervisor.directory
        self.pki = self.directory / "pki"
        authority = new_authority(timedelta(days=30))
        write_directory(self.pki, authority, issue(authority, ["127.0.0.1"], timedelta(days=30)))
        self.port = free_port()
        users = ("admin", "system:kube-controller-manager", "system:kube-scheduler")
        self._tokens = {user: secrets.token_hex(16) for user in users}
        (self.directory / "tokens.csv").write_text(
            "".join(f"{token},{user},{user},system:masters\n" for user, token in self._tokens.items())
        )
        self.api = Client(f"https://127.0.0.1:{self.port}", self.pki / "ca.crt", self._tokens["admin"])
        self.kubeconfig = self.write_kubeconfig("admin", self._tokens["admin"])
        self.environment = os.environ | {
            "KUBECONFIG": str(self.kubeconfig),
            "KUBECACHEDIR": str(self.directory / "kubectl"),
            "KUBERC": "off",
            **{f"HELM_{part}_HOME": str(self.directory / "helm") for part in ("CACHE", "CONFIG", "DATA")},
        }

    def write_kubeconfig(self, name: str, token: str, port: int | None = None) -> Path:
        path = self.directory / f"{name}.kubeconfig"
        path.write_text(
            json.dumps(kubeconfig(f"https://127.0.0.1:{port or self.port}", self.pki / "ca.crt", token))
        )
        return path

    def install_definitions(self, folder: Path) -> None:
        """Creates the CRDs in a folder, and returns once they are served."""
        files = [f"--filename={path}" for path in folder.glob("*.yaml")]
        self.run("kubectl", "create", *files)
        wait = ("wait", "--for=condition=Established", *files)
        wait_for(lambda: self.run("kubectl", *wait, check=False).returncode == 0, "the CRDs")

    def run(
        self, program: str, *arguments: object, stdin: str | None = None, check: bool = True
    ) -> subprocess.CompletedProcess[str]:
        command: list[Path | str] = [self.programs / program, *map(str, arguments)]
        result = subprocess.run(
            command, input=stdin, env=self.environment, capture_output=True, text=True, timeout=120
        )
        assert result.returncode == 0 or not check, f"{program} {arguments}: {result.stderr}"
        return result

    def start(self, custom_kinds: Iterable[Manifest] = ()) -> None:
        self._etcd = self._start_etcd()
        self.start_api_server()
        # The controllers look for new kinds only every 30 s, and at once when they start.
        for definition in custom_kinds:
            self.api.create(definition)
            plural = definition["spec"]["names"]["plural"]
            wait_for(partial(self._serves, plural), plural)
        for program, flags in (
            (
                "kube-controller-manager",
                [
                    f"--node-monitor-grace-period={self.node_grace}s",
                    f"--node-startup-grace-period={self.node_grace}s",
                    # Only the pace differs from a real cluster's. When evictions stop altogether does not.
                    "--node-monitor-period=500ms",
                    "--node-eviction-rate=100",
                    "--secondary-node-eviction-rate=10",
                    "--use-service-account-credentials",
                    f"--root-ca-file={self.pki / 'ca.crt'}",
                    f"--service-account-private-key-file={self.pki / 'tls.key'}",
                    "--horizontal-pod-autoscaler-sync-period=1s",
                    "--pvclaimbinder-sync-period=1s",
                ],
            ),
            ("kube-scheduler", []),
        ):
            credentials = self.write_kubeconfig(program, self._tokens[f"system:{program}"])
            common = [
                "--leader-elect=false",
                "--secure-port=0",
                "--kube-api-qps=500",
                "--kube-api-burst=1000",
                *self.features.gate_flags,
            ]
            self.supervisor.start(
                program, self.programs / program, f"--kubeconfig={credentials}", *common, *flags
            )
        self.supervisor.start(
            "kubelet",
            *(
                sys.executable,
                "-m",
                "tools.sandbox.kubelet",
                self.api.url,
                self.pki / "ca.crt",
                self.directory,
                self.node_grace,
            ),
            env={"SANDBOX_TOKEN": self._tokens["admin"], "PYTHONPATH": str(ROOT)},
        )
        self.supervisor.wait_until_up(
            "kube-controller-manager", lambda: self.api.list("ServiceAccount", "default")
        )

    def _serves(self, plural: str) -> bool:
        return plural.encode() in self.api.send("GET", "/apis/example.com/v1").data

    def _start_etcd(self) -> str:
        clients, peers = (f"http://127.0.0.1:{free_port()}" for _ in range(2))
        self.supervisor.start(
            "etcd",
            self.programs / "etcd",
            f"--data-dir={self.directory / 'etcd'}",
            f"--listen-client-urls={clients}",
            f"--advertise-client-urls={clients}",
            f"--listen-peer-urls={peers}",
            f"--initial-advertise-peer-urls={peers}",
            f"--initial-cluster=default={peers}",
            "--unsafe-no-fsync",
        )
        self.supervisor.wait_until_up(
            "etcd", lambda: answers(lambda: urllib3.request("GET", f"{clients}/health", retries=False))
        )
        return clients

    def start_api_server(self) -> None:
        self.api_server = self.supervisor.start(
            "kube-apiserver",
            self.programs / "kube-apiserver",
            f"--etcd-servers={self._etcd}",
            "--bind-address=127.0.0.1",
            "--advertise-address=127.0.0.1",
            f"--secure-port={self.port}",
            f"--tls-cert-file={self.pki / 'tls.crt'}",
            f"--tls-private-key-file={self.pki / 'tls.key'}",
            f"--token-auth-file={self.directory / 'tokens.csv'}",
            f"--client-ca-file={self.pki / 'ca.crt'}",
            "--authorization-mode=RBAC",
            "--allow-privileged",
            f"--admission-control-config-file={admission_configuration(self.directory)}",
            f"--audit-policy-file={Path(__file__).with_name('audit-policy.yaml')}",
            f"--audit-log-path={self.directory / 'audit.log'}",
            "--service-account-issuer=https://sandbox.invalid",
            f"--service-account-key-file={self.pki / 'tls.key'}",
            f"--service-account-signing-key-file={self.pki / 'tls.key'}",
            # Services are served on loopback, in a range that another sandbox is unlikely to share.
            f"--service-cluster-ip-range=127.77.{self.port % 256}.0/24",
            # Loopback is refused as an endpoint, and a node is ready from its first moment.
            "--endpoint-reconciler-type=none",
            "--disable-admission-plugins=TaintNodesByCondition",
            *self.features.api_server_flags,
        )
        self.supervisor.wait_until_up(
            "kube-apiserver", lambda: answers(lambda: self.api.send("GET", "/readyz"))
        )


def answers(request: Callable[[], urllib3.BaseHTTPResponse]) -> bool:
    with suppress(urllib3.exceptions.HTTPError):
        return request().status == 200
    return False

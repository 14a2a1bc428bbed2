"""Shortfall as plain local processes, with the chart's permissions and webhook rules.

They take no node, so a test has the cluster's nodes to itself. release.py runs the chart itself.
"""

import json
import time
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import urllib3
import yaml
from prometheus_client.parser import text_string_to_metric_families
from prometheus_client.samples import Sample

from tools.sandbox.api import Client, Manifest, path_of
from tools.sandbox.control_plane import ROOT, ControlPlane, answers
from tools.sandbox.processes import SHORTFALL, free_port, wait_for
from webhook.kube.resources import RESOURCES, Resource
from webhook.model.wire import Record

CHART = ROOT / "charts/shortfall"
# The release, and its namespace, from whose rendering the local processes get their account and rules.
LOCAL = "local"


@cache
def served(api: Client) -> dict[type[Record], Resource]:
    """Returns each kind of the index that this cluster serves, in the version that it serves."""
    found = {}
    for kind, resource in RESOURCES.items():
        versions = [
            resource._replace(api_version=f"{resource.group}/{v}") for v in resource.optional_versions
        ]
        working = (version for version in versions if api.send("GET", version.path()).status == 200)
        found[kind] = next(working, None) if versions else resource
    return {kind: resource for kind, resource in found.items() if resource}


def render(plane: ControlPlane, values: Manifest, name: str = LOCAL) -> list[Manifest]:
    output = plane.run(
        "helm", "template", name, CHART, "-n", name, "-f", "-", stdin=json.dumps(values)
    ).stdout
    return [manifest for manifest in yaml.safe_load_all(output) if manifest]


def grant_permissions(plane: ControlPlane) -> None:
    plane.run("kubectl", "create", "namespace", LOCAL)
    manifests = [m for m in render(plane, {}) if m["kind"] == "ServiceAccount" or "Role" in m["kind"]]
    plane.run("kubectl", "create", "-f", "-", stdin=yaml.safe_dump_all(manifests))


def configurations(plane: ControlPlane, url: str, name: str = LOCAL) -> dict[str, Manifest]:
    """Returns the chart's two webhook configurations by kind. A failed call fails the write, so a test sees it."""
    values = {
        "policy": {"checks": {"pdb-unhealthy-pods": "fix"}},
        "webhook": {"failurePolicy": "Fail", "timeoutSeconds": 20},
    }
    found = {m["kind"]: m for m in render(plane, values) if m["kind"].endswith("WebhookConfiguration")}
    for manifest in found.values():
        manifest["metadata"]["name"] = name
        for webhook in manifest["webhooks"]:
            path = webhook["clientConfig"]["service"]["path"]
            webhook["clientConfig"] = client_config(plane, url.rstrip("/") + path)
    return found


def client_config(plane: ControlPlane, url: str) -> Manifest:
    return {"url": url, "caBundle": b64encode((plane.pki / "ca.crt").read_bytes()).decode()}


def account_token(plane: ControlPlane, **spec: object) -> str:
    request = {"spec": {"expirationSeconds": 30 * 86400, **spec}}
    granted = plane.api.call("POST", path_of("ServiceAccount", LOCAL, f"{LOCAL}/token"), request)
    return str(granted["status"]["token"])


def answering(plane: ControlPlane) -> bool:
    """Returns whether a webhook answers the dry run that `shortfall doctor` makes."""
    probe = {"metadata": {"name": "shortfall-doctor"}, "spec": {"maxUnavailable": 1}}
    return (
        "Warning"
        in plane.api.send("POST", path_of("PodDisruptionBudget", "default"), probe, dryRun="All").headers
    )


def wait_until_called(plane: ControlPlane) -> None:
    def is_called() -> bool:
        # The API server may close a kept connection just as it is used again.
        with suppress(urllib3.exceptions.ProtocolError):
            return answering(plane)
        return False

    wait_for(is_called, "the API server to call the webhook")


class Probed:
    """A running process, as its probe routes and its log show it."""

    def __init__(self, probes: str, log_file: Path, token: str = "") -> None:
        self.probes, self._log_file = probes, log_file
        self._headers = {"Authorization": f"Bearer {token}"} if token else {}

    def probe(self, path: str) -> urllib3.BaseHTTPResponse:
        return urllib3.request("GET", self.probes + path, headers=self._headers, retries=False, timeout=30)

    def samples(self) -> list[Sample]:
        families = text_string_to_metric_families(self.probe("/metrics").data.decode())
        return [sample for family in families for sample in family.samples]

    def metric(self, name: str, /, **labels: str) -> float:
        return sum(s.value for s in self.samples() if s.name == name and labels.items() <= s.labels.items())

    @property
    def log(self) -> str:
        return self._log_file.read_text()

    @property
    def tracebacks(self) -> str:
        return "\n".join(line for line in self.log.splitlines() if "Traceback" in line)


class Observed(Probed):
    """One that watches a real control plane."""

    def __init__(self, plane: ControlPlane, probes: str, log_file: Path, token: str = "") -> None:
        super().__init__(probes, log_file, token)
        self.plane = plane

    def catch_up(self) -> None:
        """Returns once the index holds all that the API server has stored so far."""
        stored = {}
        for resource in served(self.plane.api).values():
            listing = self.plane.api.call("GET", resource.path(), **resource.query)
            # Kubernetes 1.30 leaves the items out of an empty list of admission policies.
            items = listing.get("items", [])
            newest = max((int(item["metadata"]["resourceVersion"]) for item in items), default=0)
            stored[resource.plural] = (newest, len(items), int(listing["metadata"]["resourceVersion"]))

        def behind() -> list[str]:
            seen = {(s.name, s.labels.get("resource")): s.value for s in self.samples()}
            lagging = []
            for name, (newest, count, listed_at) in stored.items():
                version = seen["shortfall_watch_resource_version", name]
                # Having seen every creation, it holds more than was listed only if it has missed a deletion.
                if version < listed_at and (version < newest or seen["shortfall_objects", name] > count):
                    lagging.append(name)
            return lagging

        wait_for(lambda: not behind(), lambda: f"the index to catch up on {behind()}")


class Daemon(Observed):
    def __init__(
        self,
        plane: ControlPlane,
        command: str,
        *arguments: str,
        api_port: int | None = None,
        token: str | None = None,
        program: Sequence[Path | str] = (SHORTFALL,),
        until: str = "/readyz",
    ) -> None:
        port = free_port()
        name = f"{command}-{port}"
        super().__init__(plane, f"http://127.0.0.1:{port}", plane.supervisor.log_of(name))
        self.kubeconfig = plane.write_kubeconfig(name, token or account_token(plane), api_port)
        self.policy_file = plane.directory / f"{name}.yaml"
        self.policy_file.write_text("{}")
        # The text of the one in force.
        self.policy = ""
        self.process = plane.supervisor.start(
            name,
            *(*program, command, *arguments),
            *(f"--probe-listen=127.0.0.1:{port}", f"--policy={self.policy_file}", "--reload-interval=0.1"),
            f"--kubeconfig={self.kubeconfig}",
        )
        plane.supervisor.wait_until_up(name, lambda: answers(lambda: self.probe(until)))

    def set_policy(self, text: str) -> None:
        """Writes the policy, and returns once the process has taken it or refused it. "" is the default one."""
        if (content := text or "{}") != self.policy_file.read_text():
            before = self.metric("shortfall_reloads_total", what="policy")
            self.policy_file.with_suffix(".new").write_text(content)
            self.policy_file.with_suffix(".new").replace(self.policy_file)
            wait_for(
                lambda: self.metric("shortfall_reloads_total", what="policy") > before, "the policy's reload"
            )
            self.policy = text if self.metric("shortfall_reload_ok", what="policy") else self.policy

    def stop(self) -> int:
        self.process.terminate()
        return self.process.wait(60)


class Annotator(Daemon):
    def __init__(self, plane: ControlPlane, *flags: str, **options: Any) -> None:
        super().__init__(plane, "annotate", *flags, **options)


class Webhook(Daemon):
    def __init__(self, plane: ControlPlane, *flags: str, **options: Any) -> None:
        self.url = f"https://127.0.0.1:{free_port()}"
        self._pool = urllib3.PoolManager(ca_certs=str(plane.pki / "ca.crt"), retries=False)
        own = (f"--listen={self.url.removeprefix('https://')}", f"--cert-dir={plane.pki}", "--drain=0")
        super().__init__(plane, "serve", *own, *flags, **options)

    def ask(self, manifest: Manifest, namespace: str, route: str = "/validate", delay: float = 0) -> Manifest:
        """Posts a creation straight to it, and returns the response. The body is sent `delay` seconds late."""
        request: Manifest = {
            "uid": "1",
            "operation": "CREATE",
            "namespace": namespace,
            "object": manifest,
            "dryRun": True,
        }
        request["resource"] = {"group": "apps", "resource": "deployments"}

        def body() -> Iterator[bytes]:
            time.sleep(delay)
            yield json.dumps({"kind": "AdmissionReview", "request": request}).encode()

        answer = self._pool.request("POST", f"{self.url}{route}?timeout=3s", body=body())
        response: Manifest = answer.json()["response"]
        return response

    def register(self, **settings: object) -> None:
        for manifest in configurations(self.plane, self.url).values():
            manifest["webhooks"][0] |= settings
            self.plane.api.create(manifest)
        wait_until_called(self.plane)

    def unregister(self) -> None:
        for kind in ("Validating", "Mutating"):
            self.plane.api.delete(f"{kind}WebhookConfiguration", LOCAL)
        wait_for(lambda: not answering(self.plane), "the API server to forget the webhook")

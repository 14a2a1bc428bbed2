"""Shortfall's own processes in the sandbox, each with the permissions in deploy/rbac.yaml."""

import sys
from base64 import b64encode
from pathlib import Path

import urllib3
import yaml
from prometheus_client.parser import text_string_to_metric_families

from tests.sandbox import objects
from tests.sandbox.api import path_of
from tests.sandbox.control_plane import ROOT, answers
from tests.sandbox.processes import free_port, wait_for
from webhook.kube.resources import RESOURCES


class Daemon:
    def __init__(self, plane, account, *arguments, api_port=None):
        self.plane, self.probes = plane, f"http://127.0.0.1:{free_port()}"
        self.name = f"{account}-{self.probes.rpartition(':')[2]}"
        request = {"spec": {"expirationSeconds": 30 * 86400}}
        token = plane.api.call("POST", path_of("ServiceAccount", "shortfall", f"{account}/token"), request)
        self.process = plane.supervisor.start(
            self.name,
            Path(sys.executable).with_name("shortfall"),
            *arguments,
            f"--probe-listen={self.probes.removeprefix('http://')}",
            f"--kubeconfig={plane.write_kubeconfig(self.name, token['status']['token'], api_port)}",
        )
        plane.supervisor.wait_until_up(self.name, lambda: answers(lambda: self.probe("/readyz")))

    def probe(self, path):
        return urllib3.request("GET", self.probes + path, retries=False, timeout=30)

    def samples(self):
        families = text_string_to_metric_families(self.probe("/metrics").data.decode())
        return [sample for family in families for sample in family.samples]

    def metric(self, name, /, **labels):
        return sum(s.value for s in self.samples() if s.name == name and labels.items() <= s.labels.items())

    @property
    def log(self):
        return self.plane.supervisor.log_of(self.name).read_text()

    def stop(self):
        self.process.terminate()
        return self.process.wait(60)


class Annotator(Daemon):
    def __init__(self, plane, *flags, api_port=None):
        super().__init__(plane, "annotator", "annotate", *flags, api_port=api_port)


class Webhook(Daemon):
    def __init__(self, plane, *flags, api_port=None):
        self.url = f"https://127.0.0.1:{free_port()}"
        listen = f"--listen={self.url.removeprefix('https://')}"
        super().__init__(
            plane, "webhook", "serve", listen, f"--cert-dir={plane.pki}", *flags, api_port=api_port
        )

    def register(self):
        self.plane.api.create(configuration(self.plane, f"{self.url}/validate"))
        budget = objects.budget(maxUnavailable=0)

        def warns():
            response = self.plane.api.send("POST", path_of(budget["kind"], "default"), budget, dryRun="All")
            return "Warning" in response.headers

        wait_for(warns, "the API server to call the webhook")

    def catch_up(self):
        """Returns once the index holds all that the API server has stored so far."""
        stored = {}
        for resource in RESOURCES.values():
            listing = self.plane.api.call("GET", resource.path(), **resource.query)
            newest = max((int(item["metadata"]["resourceVersion"]) for item in listing["items"]), default=0)
            stored[resource.plural] = (
                newest,
                len(listing["items"]),
                int(listing["metadata"]["resourceVersion"]),
            )

        def behind():
            seen = {(s.name, s.labels.get("resource")): s.value for s in self.samples()}
            lagging = []
            for name, (newest, count, listed_at) in stored.items():
                version = seen["shortfall_watch_resource_version", name]
                # Having seen every creation, it holds more than was listed only if it has missed a deletion.
                if version < listed_at and (version < newest or seen["shortfall_objects", name] > count):
                    lagging.append(name)
            return lagging

        wait_for(lambda: not behind(), lambda: f"the index to catch up on {behind()}")


def client_config(plane, url):
    return {"url": url, "caBundle": b64encode((plane.pki / "ca.crt").read_bytes()).decode()}


def configuration(plane, url, name="shortfall"):
    """deploy/webhook.yaml, except that a failed call fails the write, where a test will see it."""
    manifest = yaml.safe_load((ROOT / "deploy/webhook.yaml").read_text())
    manifest["metadata"]["name"] = name
    manifest["webhooks"][0] |= {
        "clientConfig": client_config(plane, url),
        "failurePolicy": "Fail",
        "timeoutSeconds": 20,
    }
    return manifest

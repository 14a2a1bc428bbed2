"""Saves the cluster and the review of each judged write; see tests/recordings."""

import time
from contextlib import contextmanager

from msgspec.structs import fields

from tests.recordings.trimming import trimmed
from tools.sandbox import objects
from tools.sandbox.local_webhook import local_webhook
from tools.sandbox.processes import wait_for
from tools.sandbox.shortfall import configurations, served
from webhook.admission.review import Request

DISCOVERY = "/apis/example.com/v1"
_REQUEST_FIELDS = {field.encode_name for field in fields(Request)}


def _key(kind, item):
    meta = item["metadata"]
    return "/".join(filter(None, (kind, meta.get("namespace"), meta["name"])))


class Recorder:
    def __init__(self, api, minor):
        self.api, self.minor, self.requests, self.writes = api, minor, [], {}

    @classmethod
    @contextmanager
    def registered(cls, sandbox):
        api = sandbox.plane.api
        recorder = cls(api, sandbox.minor)
        with local_webhook(sandbox.plane, recorder.requests.append) as url:
            api.create(configurations(sandbox.plane, url, "recorder")["ValidatingWebhookConfiguration"])
            wait_for(
                lambda: api.create(objects.budget(), "default", dryRun="All") and recorder.requests,
                "a review",
            )
            yield recorder

    @contextmanager
    def write(self, test, namespace, command, expected, policy):
        state = {
            kind.kind: self._relevant(resource, namespace) for kind, resource in served(self.api).items()
        }
        resources = self.api.call("GET", DISCOVERY)["resources"]
        self.requests.clear()
        yield
        ours = [
            r
            for r in self.requests
            if r["userInfo"]["username"] == "admin" or "kubectl" in str(r.get("options"))
        ]
        writes = self.writes.setdefault(test, [])
        # Of several objects in one command, only the first meets the state that was saved.
        if len({(request["kind"]["kind"], request["name"]) for request in ours}) == 1:
            entry = {
                "command": command,
                "expected": list(expected),
                "policy": policy,
                "now": round(time.time(), 3),
                "minor": self.minor,
                "discovery": {"resources": [{"name": r["name"], "kind": r["kind"]} for r in resources]},
                "request": {key: value for key, value in ours[-1].items() if key in _REQUEST_FIELDS},
                "objects": {_key(kind, item): trimmed(kind, item) for kind in state for item in state[kind]},
            }
            writes.append(entry)

    def _relevant(self, resource, namespace):
        items = self.api.call("GET", resource.path(), **resource.query)["items"]
        if resource.plural in ("serviceaccounts", "namespaces"):
            items = [
                item
                for item in items
                if item["metadata"].get("namespace", item["metadata"]["name"]) == namespace
            ]
        if resource.plural == "apiservices":
            items = [item for item in items if not item["metadata"]["name"].endswith((".k8s.io", "."))]
        return items

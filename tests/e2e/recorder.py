"""Saves the cluster and the review of each judged write; see tests/recordings.py."""

import time
from contextlib import contextmanager

from tests.sandbox import objects
from tests.sandbox.api import path_of
from tests.sandbox.local_webhook import local_webhook
from tests.sandbox.processes import wait_for
from tests.sandbox.shortfall import configurations, served

_DISCOVERY = "/apis/example.com/v1"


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
    def write(self, test, namespace, expected, policy):
        state = {
            kind.kind: self._relevant(resource, namespace) for kind, resource in served(self.api).items()
        }
        discovery = self.api.send("GET", _DISCOVERY)
        self.requests.clear()
        yield
        ours = [
            r
            for r in self.requests
            if r["userInfo"]["username"] == "admin" or "kubectl" in str(r.get("options"))
        ]
        # Of several objects in one command, only the first meets the state that was saved.
        if len({(request["kind"]["kind"], request["name"]) for request in ours}) == 1:
            answers = {
                path_of(kind, namespace, thing["metadata"]["name"]): thing
                for kind in ("Deployment", "StatefulSet", "ReplicaSet")
                for thing in state[kind]
            }
            answers |= {_DISCOVERY: discovery.json()} if discovery.status == 200 else {}
            entry = {
                "now": time.time(),
                "minor": self.minor,
                "state": state,
                "answers": answers,
                "request": ours[-1],
                "expected": expected,
                "policy": policy,
            }
            self.writes.setdefault(test, []).append(entry)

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
        for item in items if resource.plural != "limitranges" else ():
            item["metadata"].pop("managedFields", None)
        return items

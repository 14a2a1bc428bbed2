"""One set of stored objects, asked about through the webhook, the commands and the background audit."""

import asyncio
import hashlib
import json
import time
from copy import deepcopy

from msgspec.structs import replace

from tools.sandbox import objects as o
from tools.sandbox.records import KINDS, running
from webhook.admission.reviewer import Reviewer
from webhook.answers.audit import audit
from webhook.answers.check import check
from webhook.answers.node_choice import NodeChoice, Pace
from webhook.answers.whatif import Trial, whatif
from webhook.auditor.assessment import assess
from webhook.cluster.index import Cluster
from webhook.forecast.drain.scenario import Action, Scenario
from webhook.kube.client import ApiError, Page
from webhook.kube.mirror import IndexSink
from webhook.kube.resources import CLUSTER_WIDE, RESOURCES, api_root
from webhook.manifests.files import parse_manifests
from webhook.manifests.release import release_of
from webhook.model.wire import decode
from webhook.policy.parse import parse_policy
from webhook.runtime.reloading import CurrentPolicy
from webhook.snapshot.live import LiveSource
from webhook.telemetry.metrics import Metrics

RELEASE = {"annotations": {"meta.helm.sh/release-name": "app", "meta.helm.sh/release-namespace": "shop"}}


def _revision(workload):
    return hashlib.sha256(json.dumps(workload["spec"]["template"], sort_keys=True).encode()).hexdigest()[:8]


def at_rest(workload, nodes=("n",)):
    """A Deployment or StatefulSet with all its pods ready, dealt out over the nodes."""
    kind, name, spec = workload["kind"], workload["metadata"]["name"], workload["spec"]
    count, revision = spec.get("replicas", 1), _revision(workload)
    status = {
        "observedGeneration": 1,
        "replicas": count,
        "availableReplicas": count,
        "updatedReplicas": count,
    }
    status |= {"currentRevision": revision, "updateRevision": revision}
    stored = workload | {"metadata": workload["metadata"] | {"uid": f"{kind}-{name}"}, "status": status}
    owners, labels = [stored], spec["template"]["metadata"]["labels"]
    if kind == "Deployment":
        metadata = o.owned_by(stored) | {"uid": f"ReplicaSet-{name}"}
        owners.append(o.manifest("ReplicaSet", name, spec, metadata=metadata, status=status))
    else:
        labels = labels | {"controller-revision-hash": revision}
    pod = spec["template"]["spec"] | {"labels": labels, "owner": owners[-1]}
    return [*owners, *(running(f"{name}-{n}", nodes[n % len(nodes)], name, **pod) for n in range(count))]


class Routes:
    """Stands in for an API server that has no controllers. What is stored stays as it is."""

    def __init__(self, *things, policy=""):
        self.policy, self.objects, self.events = parse_policy(policy.encode()), {}, []
        self.cluster, self._metrics = Cluster(), Metrics()
        self.cluster.minor_version = 34
        self._reviewer = Reviewer(self, self.cluster, CurrentPolicy(self.policy), self._metrics, 0)
        for thing in (o.manifest("Namespace", "shop"), o.manifest("ServiceAccount", "default"), *things):
            self.store(self._completed(thing))

    def _completed(self, thing):
        thing, kind, name = deepcopy(thing), thing["kind"], thing["metadata"]["name"]
        given = {"uid": f"{kind}-{name}", "generation": 1, "resourceVersion": str(len(self.objects) + 1)}
        given |= {"creationTimestamp": "2020-01-01T00:00:00Z"}
        thing["metadata"] = (
            given | ({} if KINDS[kind] in CLUSTER_WIDE else {"namespace": "shop"}) | thing["metadata"]
        )
        return thing

    def store(self, thing):
        meta, sink = thing["metadata"], IndexSink(self.cluster, KINDS[thing["kind"]])
        self.objects[thing["kind"], meta["name"]] = thing
        try:
            sink.put(json.dumps(thing).encode())
        except ValueError:
            sink.skip((meta["namespace"], meta["name"]))

    async def call(self, method, path, query=None, body=None):
        if path.endswith("accessreviews"):
            return b'{"status": {"allowed": false}}'
        if method == "POST":
            return self.events.append(body)
        if query == {"limit": "1"}:
            return b'{"metadata": {}}'
        groups = [{"versions": [{"groupVersion": r.api_version}]} for r in RESOURCES.values() if r.group]
        answers = {"/version": {"minor": "34"}, "/apis": {"groups": groups}}
        for kind, resource in RESOURCES.items():
            if not resource.optional_versions or any(stored == kind.kind for stored, _ in self.objects):
                entry = {"name": resource.plural, "kind": kind.kind}
                answers.setdefault(api_root(resource.api_version), {"resources": []})["resources"].append(
                    entry
                )
        if path not in answers:
            raise ApiError(404, path)
        return json.dumps(answers[path]).encode()

    async def pages(self, path, _):
        namespace = path.partition("/namespaces/")[2].partition("/")[0]
        items = [
            item
            for (kind, _), item in self.objects.items()
            if path.endswith(f"/{RESOURCES[KINDS[kind]].plural}")
            and namespace in ("", item["metadata"].get("namespace"))
        ]
        yield decode(json.dumps({"metadata": {}, "items": items}).encode(), Page)

    def _request(self, manifest, manager, user):
        old, new = (
            self.objects.get((manifest["kind"], manifest["metadata"]["name"])),
            self._completed(manifest),
        )
        if old:
            new["metadata"]["generation"] = old["metadata"]["generation"] + 1
            new["status"] = old.get("status", {})
        resource = RESOURCES[KINDS[new["kind"]]]
        return {
            "resource": {"group": resource.group, "resource": resource.plural},
            "operation": "UPDATE" if old else "CREATE",
            "namespace": "shop",
            "name": new["metadata"]["name"],
            "userInfo": {"username": user},
            "options": {"fieldManager": manager},
            "object": new,
            "oldObject": old,
        }

    async def mutate(self, manifest):
        return await self._reviewer.mutate(
            json.dumps(self._request(manifest, "kubectl-edit", "alice")).encode(), deadline=1e12
        )

    async def write(self, manifest, manager="kubectl-edit", user="alice"):
        """Returns the webhook's answer, and stores the object even if it was refused."""
        request = self._request(manifest, manager, user)
        new = request["object"]
        answer = await self._reviewer.validate(json.dumps(request).encode(), deadline=1e12)
        if new["kind"] == "StatefulSet":
            # Only its controller can tell which pods are of this template.
            seen = {"observedGeneration": new["metadata"]["generation"], "updateRevision": _revision(new)}
            new["status"] = new.get("status", {}) | seen
        self.store(new)
        return replace(answer, warnings=list(answer.warnings))

    def metric(self, name, **labels):
        samples = (sample for family in self._metrics.registry.collect() for sample in family.samples)
        return sum(s.value for s in samples if s.name == name and labels.items() <= s.labels.items())

    async def recorded_events(self):
        """Returns the Events' notes, once every held finding has been asked about again."""
        workers = [
            asyncio.create_task(part.run()) for part in (self._reviewer.rechecks, self._reviewer.events)
        ]
        async with asyncio.timeout(30):
            while self.metric("shortfall_held_objects") or self.metric("shortfall_events_queued"):  # noqa: ASYNC110
                await asyncio.sleep(0.001)
        for worker in workers:
            worker.cancel()
        return [event["note"] for event in self.events]

    async def check(self, *manifests):
        return await check(LiveSource(self), release_of(_parsed(manifests), "shop"), self.policy)

    async def audit(self, namespace="shop"):
        return await audit(LiveSource(self), namespace, self.policy)

    def background_audit(self):
        return assess("shop", self.cluster, self.policy, time.time())

    def trial(self, *manifests):
        return Trial(
            LiveSource(self), "shop", release_of(_parsed(manifests), "shop", with_nodes=True), "never"
        )

    async def drain(self, node, *manifests):
        trial = self.trial(*manifests)
        pattern = Scenario(action=Action.DRAIN, name="", nodes=())
        [result] = (await whatif(trial, NodeChoice(node.split()), pattern, Pace(), self.policy)).scenarios
        return result


def _parsed(manifests):
    text = json.dumps({"apiVersion": "v1", "kind": "List", "items": manifests}).encode()
    return list(parse_manifests(text, "all.json"))


def messages(report):
    return [result.finding.message for result in report.worst_first()]

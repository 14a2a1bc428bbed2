"""Waiting until the real controllers have done all that they are going to do.

Controllers back off after a failure, so a quiet moment proves nothing. Whenever something is short, each is
made to try again in a way that it acknowledges, until a whole round changes nothing.
"""

import time
from collections import Counter
from collections.abc import Collection
from itertools import count
from typing import Self

from tools.sandbox.api import Client, Manifest, path_of
from tools.sandbox.csi import DRIVER, claims_of
from tools.sandbox.processes import wait_for
from tools.sandbox.quotas import Excess, recount_quotas, recounted_excess

_KINDS = ("Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "Job", "Pod", "PersistentVolumeClaim")
# By a field that only their kind's spec has.
_CONTROLLERS = {"parallelism": "job", "podManagementPolicy": "statefulset", "updateStrategy": "daemon-set"}
_serial = count(1000)
# Seconds. The scheduler backs off for at most 10.
_RETRIED_WITHIN = 15
# Pods by owner, revision, node and readiness; and each workload's replicas.
Signature = tuple[Counter[tuple[str | None, str | None, str | None, bool]], dict[str, int]]


def condition(thing: Manifest, name: str) -> Manifest:
    return next((c for c in thing.get("status", {}).get("conditions") or [] if c["type"] == name), {})


def is_ready(pod: Manifest) -> bool:
    return condition(pod, "Ready").get("status") == "True"


def closed_gates(pod: Manifest) -> list[str]:
    """Returns the kubelet's words for each readiness gate that keeps the pod from being ready."""
    gates = {
        gate["conditionType"]: condition(pod, gate["conditionType"]).get("status")
        for gate in pod["spec"].get("readinessGates", [])
    }
    return [
        f'the status of pod readiness gate "{name}" is not "True", but {status}'
        if status
        else f'corresponding condition of pod readiness gate "{name}" does not exist.'
        for name, status in gates.items()
        if status != "True"
    ]


def is_active(pod: Manifest) -> bool:
    return "deletionTimestamp" not in pod["metadata"] and pod["status"]["phase"] not in (
        "Succeeded",
        "Failed",
    )


def is_held(pod: Manifest) -> bool:
    """Returns whether the pod has a finalizer that no controller will remove."""
    return any("kubernetes.io/" not in name and "/" in name for name in pod["metadata"].get("finalizers", []))


def release(api: Client, pod: Manifest) -> None:
    """Removes the finalizers of a pod, which may have gone."""
    path = path_of("Pod", pod["metadata"]["namespace"], pod["metadata"]["name"])
    api.send("PATCH", path, {"metadata": {"finalizers": None}}, "application/merge-patch+json")


def owner_of(thing: Manifest) -> str | None:
    references = thing["metadata"].get("ownerReferences", [])
    return next((reference["uid"] for reference in references if reference.get("controller")), None)


def is_refused(api: Client, owner: Manifest) -> bool:
    """Returns whether the API server would refuse a pod that the owner's controller made from its template."""
    template, meta = owner["spec"]["template"], owner["metadata"]
    # The items of a list do not state their kind.
    controller = next((name for field, name in _CONTROLLERS.items() if field in owner["spec"]), "replicaset")
    user = {"Impersonate-User": f"system:serviceaccount:kube-system:{controller}-controller"}
    trial = {
        "metadata": {"name": "trial", "labels": template["metadata"]["labels"]},
        "spec": template["spec"],
    }
    return (
        api.with_headers(user).send("POST", path_of("Pod", meta["namespace"]), trial, dryRun="All").status
        >= 400
    )


def come_to_rest(api: Client, namespace: str, lost: Collection[str] = ()) -> None:
    """Returns once nothing more will happen. The pods on `lost` nodes never stop."""
    state, last = State(api, namespace, lost), None
    for _ in range(40):
        state.settle()
        if last and state.delete_pod_past_quota():
            continue
        if state.complete() or state.signature() == last:
            return
        last = state.signature()
        state.force_resync()
    raise TimeoutError(f"{namespace} keeps changing")


class State:
    def __init__(self, api: Client, namespace: str, lost: Collection[str] = ()) -> None:
        self.api, self.namespace, self.lost = api, namespace, lost
        self.things: dict[str, list[Manifest]] = {}
        # Since when a pod has had nothing to wait for but the scheduler, by pod and any nominated node.
        self._clear_since: dict[tuple[str, str], float] = {}
        # The owners whose nominated pods have been replaced.
        self._renominated: set[str | None] = set()
        # By owner: the uids of the namespace's pods when its next pod was last refused.
        self._refused_among: dict[str, set[str]] = {}
        # From before the last resync: how far quotas were exceeded, and the active pods.
        self._excess_before: Excess = {}
        self._pods_before: list[Manifest] = []

    def refresh(self) -> Self:
        self.things = {kind: self.api.list(kind, self.namespace) for kind in _KINDS}
        return self

    def settle(self) -> None:
        """Returns once nothing is visibly under way. A controller may still be backing off."""

        def is_quiet() -> bool:
            # Most of the wait is for pods, and to list them alone costs a fraction.
            if self.things and not all(map(self._pod_rests, self.things["Pod"])):
                self.things["Pod"] = self.api.list("Pod", self.namespace)
                if any(_is_starting(pod) and not self._is_lost(pod) for pod in self.things["Pod"]):
                    return False
            return not self.refresh().unrest()

        wait_for(is_quiet, self.unrest)

    def children(self, owner: Manifest, kind: str) -> list[Manifest]:
        return [thing for thing in self.things[kind] if owner_of(thing) == owner["metadata"]["uid"]]

    def pods_of(self, owner: Manifest) -> list[Manifest]:
        sets = self.children(owner, "ReplicaSet")
        return [pod for parent in (owner, *sets) for pod in self.children(parent, "Pod") if is_active(pod)]

    def workloads(self) -> list[tuple[str, Manifest]]:
        return [(kind, thing) for kind in _KINDS[:3] for thing in self.things[kind]]

    def unrest(self) -> str | None:
        """Returns what is visibly still under way, if anything."""
        for pod in self.things["Pod"]:
            if not self._pod_rests(pod):
                return f"pod {pod['metadata']['name']}: {pod['status']}"
        for kind, thing in self.workloads():
            pods, status = self.pods_of(thing), thing["status"]
            reported = (
                status.get("observedGeneration"),
                status.get("replicas", 0),
                status.get("readyReplicas", 0),
            )
            # A StatefulSet goes on counting a pod until it has gone.
            counted = self.children(thing, "Pod") if kind == "StatefulSet" else pods
            if reported != (thing["metadata"]["generation"], len(counted), sum(map(is_ready, pods))):
                return f"{kind} {thing['metadata']['name']}: {status}"
        for thing in self.things["DaemonSet"]:
            if not self._daemon_set_rests(thing):
                return f"DaemonSet {thing['status']}"
        for thing in filter(self._job_is_short, self.things["Job"]):
            if not (is_refused(self.api, thing) and self._stays_refused(thing)):
                return f"Job {thing['status']}"
        return self._claim_unrest() or next(
            filter(None, map(self._set_unrest, self.things["ReplicaSet"])), None
        )

    def _pod_rests(self, pod: Manifest) -> bool:
        if self._is_lost(pod):
            return not is_ready(pod)
        if self._preempting(pod) or self._may_be_backing_off(pod):
            return False
        return _pod_rests(pod) or self._waits_for_a_disk(pod) or self._waits_for_its_successor(pod)

    def _waits_for_its_successor(self, pod: Manifest) -> bool:
        """Returns whether a Job keeps this pod for good. It holds its index's count until the next is made."""
        return pod["status"]["phase"] == "Failed" and any(
            job["metadata"]["uid"] == owner_of(pod)
            and "backoffLimitPerIndex" in job["spec"]
            and self._job_is_short(job)
            and is_refused(self.api, job)
            for job in self.things["Job"]
        )

    def _waits_for_a_disk(self, pod: Manifest) -> bool:
        """Returns whether the pod needs a ReadWriteOnce volume that another node is not going to let go."""
        if not (is_active(pod) and pod["status"].get("containerStatuses") and claims_of(pod)):
            return False
        claims = {
            claim["spec"].get("volumeName"): claim["metadata"]["name"]
            for claim in self.things["PersistentVolumeClaim"]
            if claim["metadata"]["name"] in claims_of(pod)
            and claim["spec"]["accessModes"] == ["ReadWriteOnce"]
        }
        for attachment in self.api.list("VolumeAttachment"):
            spec = attachment["spec"]
            claim, node = claims.get(spec["source"].get("persistentVolumeName")), spec["nodeName"]
            if claim and spec["attacher"] == DRIVER and node != pod["spec"]["nodeName"]:
                users = (p for p in self.things["Pod"] if is_active(p) and claim in claims_of(p))
                if node in self.lost or any(user["spec"].get("nodeName") == node for user in users):
                    return True
        return False

    def _is_lost(self, pod: Manifest) -> bool:
        return pod["spec"].get("nodeName") in self.lost

    def _daemon_set_rests(self, daemon_set: Manifest) -> bool:
        status, pods = daemon_set["status"], self.pods_of(daemon_set)
        if status.get("observedGeneration") != daemon_set["metadata"]["generation"]:
            return False
        lost = sum(map(self._is_lost, pods))
        # A pod stays on a node that has since been tainted, and no other is made for that node.
        expected = status["desiredNumberScheduled"] + max(0, status["numberMisscheduled"] - lost)
        if (gap := expected - (len(pods) - lost)) <= 0:
            return not gap
        if is_refused(self.api, daemon_set):
            return self._stays_refused(daemon_set)
        self._retry("DaemonSet", daemon_set)
        return False

    def _job_is_short(self, job: Manifest) -> bool:
        pods = self.children(job, "Pod")
        made = sum("deletionTimestamp" not in pod["metadata"] for pod in pods)
        if job["spec"].get("podReplacementPolicy") == "Failed":
            made += sum(self._is_lost(pod) and "deletionTimestamp" in pod["metadata"] for pod in pods)
        for part in filter(None, job["status"].get("failedIndexes", "").split(",")):
            first, _, last = part.partition("-")
            made += int(last or first) - int(first) + 1
        # `Failed` waits for the pods to stop, which those on a lost node never do.
        over = job["spec"].get("suspend") or condition(job, "Failed") or condition(job, "FailureTarget")
        return made < job["spec"]["parallelism"] and not over

    def _stays_refused(self, owner: Manifest) -> bool:
        """Returns whether an owner's pod, which has just been refused, is still refused after a recount."""
        if not self._is_safe_to_recount(owner):
            return False
        recount_quotas(self.api, self.namespace)
        return is_refused(self.api, owner)

    def _is_safe_to_recount(self, owner: Manifest) -> bool:
        """Returns whether this is a second look that finds the same pods.

        A recount overlooks a pod that is being admitted, and then lets one too many through.
        """
        uid, pods = owner["metadata"]["uid"], {pod["metadata"]["uid"] for pod in self.things["Pod"]}
        before, self._refused_among[uid] = self._refused_among.get(uid), pods
        return before == pods

    def _preempting(self, pod: Manifest) -> bool:
        """Returns whether a nominated pod may yet get its node.

        A nomination can outlast its preemption, as when a victim's replacement is in the way too.
        The scheduler then leaves the pod for five minutes. Only time tells that from a back-off.
        """
        node = pod["status"].get("nominatedNodeName")
        if not node or pod["spec"].get("nodeName"):
            return False
        key, now = (pod["metadata"]["uid"], node), time.monotonic()
        residents = self.api.list("Pod", fieldSelector=f"spec.nodeName={node}")
        leaving = (resident for resident in residents if "deletionTimestamp" in resident["metadata"])
        if not all(map(is_held, leaving)):
            self._clear_since[key] = now
        return now - self._clear_since.setdefault(key, now) < _RETRIED_WITHIN

    def _may_be_backing_off(self, pod: Manifest) -> bool:
        """Returns whether the scheduler may yet try again a pod that no resync can replace by a fresh one."""
        if not (_is_unschedulable(pod) and self._is_irreplaceable(pod)):
            return False
        now = time.monotonic()
        return now - self._clear_since.setdefault((pod["metadata"]["uid"], ""), now) < _RETRIED_WITHIN

    def _is_irreplaceable(self, pod: Manifest) -> bool:
        """Returns whether its StatefulSet would make it again only once an earlier pod is ready."""
        for owner in self.things["StatefulSet"]:
            spec = owner["spec"]
            if owner["metadata"]["uid"] == owner_of(pod) and spec["podManagementPolicy"] == "OrderedReady":
                ready = {_ordinal(each) for each in self.pods_of(owner) if is_ready(each)}
                return not ready.issuperset(range(spec.get("ordinals", {}).get("start", 0), _ordinal(pod)))
        return False

    def _claim_unrest(self) -> str | None:
        """Describes a claim that waits although its class has more volumes than bound claims, if there is one."""
        claims = Counter(
            (c["spec"].get("storageClassName"), c["status"]["phase"])
            for c in self.things["PersistentVolumeClaim"]
        )
        waiting = {name for name, phase in claims if phase == "Pending"}
        volumes = (
            Counter(v["spec"]["storageClassName"] for v in self.api.list("PersistentVolume"))
            if waiting
            else Counter()
        )
        return next(
            (f"a claim of class {name}" for name in waiting if volumes[name] > claims[name, "Bound"]), None
        )

    def _set_unrest(self, replica_set: Manifest) -> str | None:
        name, gap = (
            replica_set["metadata"]["name"],
            replica_set["spec"]["replicas"] - len(self.pods_of(replica_set)),
        )
        if gap > 0 and condition(replica_set, "ReplicaFailure"):
            if is_refused(self.api, replica_set):
                if not self._is_safe_to_recount(replica_set):
                    return f"ReplicaSet {name} to be refused again"
                recount_quotas(self.api, self.namespace)
                if is_refused(self.api, replica_set):
                    return None
            self._retry("ReplicaSet", replica_set)
        return f"ReplicaSet {name} to close a gap of {gap}" if gap else None

    def _retry(self, kind: str, owner: Manifest) -> None:
        """Ends the back-off of an owner whose pods were refused."""
        patch = {"metadata": {"annotations": {"retry": str(next(_serial))}}}
        self.api.patch(kind, owner["metadata"]["name"], patch, self.namespace)

    def complete(self) -> bool:
        return all(_is_complete(kind, thing) for kind, thing in self.workloads())

    def signature(self) -> Signature:
        pods = Counter(
            (
                owner_of(pod),
                pod["metadata"]["labels"].get("controller-revision-hash"),
                pod["spec"].get("nodeName"),
                is_ready(pod),
            )
            for pod in self.things["Pod"]
        )
        return pods, {thing["metadata"]["uid"]: thing["spec"]["replicas"] for _, thing in self.workloads()}

    def force_resync(self) -> None:
        self._excess_before = recounted_excess(self.api, self.namespace)
        self._pods_before = list(filter(is_active, self.things["Pod"]))
        # A fresh pod shows what the scheduler says now, without waiting for its back-off.
        rivals = self._waiting_for_quota()
        # Only once for a nominated pod: its victim's replacement may get in the way again, for ever.
        spent = set(self._renominated)
        for pod in self.things["Pod"]:
            if pod["status"].get("nominatedNodeName") and not pod["spec"].get("nodeName"):
                if owner_of(pod) in spent:
                    continue
                self._renominated.add(owner_of(pod))
            # A Job would count the deletion as a failure, and a stand-in operator would never come to rest.
            recreated = owner_of(pod) and pod["metadata"]["ownerReferences"][0]["kind"] not in (
                "Job",
                "Gadget",
            )
            stuck = recreated and _is_unschedulable(pod) and not self._is_irreplaceable(pod)
            # Its share of a quota must not go to another workload, which would never have had it.
            if stuck and all(pod in pods for pods in rivals):
                if is_held(pod):
                    release(self.api, pod)
                self.api.delete("Pod", pod["metadata"]["name"], self.namespace)
        # Harmless changes to the spec, which a controller acknowledges in observedGeneration.
        for thing in (each for each in self.things["Deployment"] if not _is_complete("Deployment", each)):
            self._change("Deployment", thing, {"revisionHistoryLimit": next(_serial)})
        for thing in (each for each in self.things["StatefulSet"] if not _is_complete("StatefulSet", each)):
            policy = "persistentVolumeClaimRetentionPolicy"
            other = "Delete" if thing["spec"][policy]["whenDeleted"] == "Retain" else "Retain"
            self._change("StatefulSet", thing, {policy: {"whenDeleted": other}})

    def delete_pod_past_quota(self) -> bool:
        """Deletes a pod that got past a quota during the last resync, and returns whether there was one.

        The resync's deletions set off recounts while the replacements are being admitted. Deleting the pod
        leaves no room for another, so it cannot happen again.
        """
        excess = recounted_excess(self.api, self.namespace)
        if all(above <= self._excess_before.get(key, 0) for key, above in excess.items()):
            return False
        pods = list(filter(is_active, self.things["Pod"]))
        grown = Counter(map(owner_of, pods)) - Counter(map(owner_of, self._pods_before))
        known = {pod["metadata"]["uid"] for pod in self._pods_before}
        added = [pod for pod in pods if owner_of(pod) in grown and pod["metadata"]["uid"] not in known]
        if added:
            self.api.delete("Pod", min(added, key=is_ready)["metadata"]["name"], self.namespace)
        return bool(added)

    def _waiting_for_quota(self) -> list[list[Manifest]]:
        """Returns the pods of each workload that may be waiting for quota."""
        if not self.api.list("ResourceQuota", self.namespace):
            return []
        wanted = [(thing, thing["spec"]["replicas"]) for _, thing in self.workloads() if not owner_of(thing)]
        wanted += [(thing, thing["status"]["desiredNumberScheduled"]) for thing in self.things["DaemonSet"]]
        short = [thing for thing, number in wanted if len(self.pods_of(thing)) < number]
        return [self.pods_of(thing) for thing in (*short, *filter(self._job_is_short, self.things["Job"]))]

    def _change(self, kind: str, thing: Manifest, spec: Manifest) -> None:
        self.api.patch(kind, thing["metadata"]["name"], {"spec": spec}, self.namespace)


def _is_complete(kind: str, workload: Manifest) -> bool:
    counts = ["replicas", "readyReplicas"] + ([] if kind == "ReplicaSet" else ["updatedReplicas"])
    return all(workload["status"].get(name, 0) == workload["spec"]["replicas"] for name in counts)


def _is_unschedulable(pod: Manifest) -> bool:
    return condition(pod, "PodScheduled").get("reason") == "Unschedulable"


def _ordinal(pod: Manifest) -> int:
    return int(pod["metadata"]["name"].rpartition("-")[2])


def _is_starting(pod: Manifest) -> bool:
    return not pod["status"].get("containerStatuses") and not _pod_rests(pod)


def _pod_rests(pod: Manifest) -> bool:
    status, meta = pod["status"], pod["metadata"]
    if "deletionTimestamp" in meta:
        return is_held(pod) and not meta["deletionGracePeriodSeconds"]
    if not pod["spec"].get("nodeName"):
        if "waiting for ephemeral volume controller" in condition(pod, "PodScheduled").get("message", ""):
            return False
        foreign = pod["spec"]["schedulerName"] != "default-scheduler"
        return foreign or condition(pod, "PodScheduled").get("reason") in ("Unschedulable", "SchedulingGated")
    images = [container["image"].partition(":")[0] for container in pod["spec"]["containers"]]
    script = meta.get("annotations", {}).get("sandbox/behaviour") or next(
        (image.removeprefix("sandbox/") for image in images if image.startswith("sandbox/")), "healthy"
    )
    if script == "complete":
        return not is_active(pod)
    if script == "healthy" and closed_gates(pod):
        return condition(pod, "Ready").get("reason") == "ReadinessGatesNotReady"
    if script == "healthy":
        return is_ready(pod) or not is_active(pod)
    containers = status.get("containerStatuses", [])
    return bool(containers) and not is_ready(pod)

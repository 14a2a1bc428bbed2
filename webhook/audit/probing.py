"""Asking the API server about one pod of each workload, by a dry run with the user's own rights."""

import asyncio
import re
from collections.abc import Iterable, Mapping
from http import HTTPStatus
from typing import Any, Literal

import msgspec

from webhook.audit.results import Skipped, Subject
from webhook.checks.registry import reading_any
from webhook.cluster.index import Index
from webhook.forecast.reported import is_modelled_refusal
from webhook.forecast.wording import listed
from webhook.kube.client import Api, ApiError
from webhook.kube.resources import RESOURCES
from webhook.manifests.release import Release
from webhook.model.admission import VALIDATING
from webhook.model.admission_objects import LimitRange, Namespace
from webhook.model.pod import Pod
from webhook.model.probe import Probe, probe_name
from webhook.model.template import HASH_LABEL
from webhook.model.workloads.kinds import workload_of
from webhook.model.workloads.owner import PodOwner
from webhook.model.workloads.state import REVISION_LABEL
from webhook.model.workloads.unscaled import UnscaledWorkload

When = Literal["auto", "always", "never"]
Json = dict[str, Any]
MOST_PROBED = 200
_AT_ONCE = 6
_ACCESS_REVIEWS = "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews"
# For an owner that does not exist yet.
_NO_UID, _NO_HASH = "00000000-0000-0000-0000-000000000000", "probe"
_PREAMBLE = re.compile(r'^[Pp]ods? "[^"]*" is (forbidden: )?')
_NOT_ABOUT_THE_POD = re.compile(
    r"cannot \w+ resource|being terminated|does not support dry run|already exists"
)
# Quota is the last to judge, so such a pod has passed all the rest.
_QUOTA = re.compile("^(exceeded quota|failed quota|status unknown for quota)")


async def probe(
    owners: Iterable[PodOwner], cluster: Index, api: Api, when: When, release: Release | None = None
) -> list[Skipped]:
    """Puts a Probe for each workload into the cluster, and returns what could not be probed.

    `cluster` has the release laid over it, and the API server does not.
    """
    wanted = [owner for owner in owners if workload_of(owner).replicas or owner.runs_on_each_node]
    wanted.sort(key=lambda owner: (owner.namespace, owner.name))
    if when == "never" or not wanted:
        return []
    prober = _Prober(cluster, api, release or Release())
    namespaces = list(dict.fromkeys(owner.namespace for owner in wanted))
    allowed = dict(zip(namespaces, await asyncio.gather(*map(prober.may_create, namespaces)), strict=True))
    reasons = []
    if forbidden := [name for name in namespaces if not allowed[name]]:
        reasons.append(f"no pod was probed, as you may not create pods in {listed(forbidden)}")
    wanted = [owner for owner in wanted if allowed[owner.namespace]]
    if when == "auto" and len(wanted) > MOST_PROBED:
        reasons.append(
            f"only {MOST_PROBED} of {len(wanted):,} workloads were probed; --probe always probes them all"
        )
        del wanted[MOST_PROBED:]
    unanswered: dict[str, list[str]] = {}
    for owner, reason in zip(wanted, await asyncio.gather(*map(prober.probe, wanted)), strict=True):
        unanswered.setdefault(reason, []).append(str(Subject(owner)))
    reasons += [f"{reason} (for {listed(names)})" for reason, names in unanswered.items() if reason]
    return [Skipped(reading_any(*VALIDATING), reason) for reason in reasons]


class _Prober:
    def __init__(self, cluster: Index, api: Api, release: Release) -> None:
        self._cluster, self._api, self._release = cluster, api, release
        self._in_flight = asyncio.Semaphore(_AT_ONCE)

    async def may_create(self, namespace: str) -> bool:
        """Asks first, so that a reader leaves no refused write in the audit log."""
        spec = {"resourceAttributes": {"namespace": namespace, "verb": "create", "resource": "pods"}}
        try:
            async with self._in_flight:
                review = await self._api.call("POST", _ACCESS_REVIEWS, body={"spec": spec})
        except ApiError as error:
            if error.is_passing:
                raise
            return False
        return bool(msgspec.json.decode(review)["status"]["allowed"])

    async def probe(self, owner: PodOwner) -> str:
        """Notes the answer about one workload. Returns why there is none, if that is worth saying."""
        namespace, name = owner.namespace, probe_name(workload_of(owner).template)
        record = self._cluster.seen(Namespace).get(namespace)
        if record and record.relabelled:
            return "no pod was probed, as the files create or relabel its namespace"
        try:
            async with self._in_flight:
                pod = _pod_of(owner, await self._spec_of(owner), self._cluster)
                if not pod["spec"]:
                    return "no pod was probed, as its template is in another object"
                answer = await self._api.call(
                    "POST", RESOURCES[Pod].path(namespace), query={"dryRun": "All"}, body=pod
                )
        except ApiError as error:
            if error.status in (0, HTTPStatus.UNAUTHORIZED):
                raise
            return self._refused(Probe(name=name, namespace=namespace), error)
        self._cluster.put(Probe(name=name, namespace=namespace, pod=Pod.decode(answer)))
        return ""

    def _refused(self, probe: Probe, error: ApiError) -> str:
        refusal = _PREAMBLE.sub("", error.message)
        if _QUOTA.match(refusal):
            self._cluster.put(probe)
        elif not _is_verdict(error):
            return f"the probe got no verdict: {refusal}"
        elif is_modelled_refusal(refusal, self._cluster):
            # The forecast knows of this, and of whether the files cure it.
            return ""
        elif self._may_be_cured(refusal, probe.namespace):
            return "the probe was refused by something that the files may change"
        else:
            self._cluster.put(msgspec.structs.replace(probe, refusal=refusal))
        return ""

    def _may_be_cured(self, refusal: str, namespace: str) -> bool:
        for kind, own_namespace, name in self._release.objects:
            if kind in VALIDATING:
                record = self._cluster.seen(kind).get(name)
                if any(
                    re.search(f"['\"]{re.escape(n)}['\"]", refusal)
                    for n in (name, *getattr(record, "webhooks", ()))
                ):
                    return True
            # A default may be all that a policy asks for.
            elif (
                kind is LimitRange
                and own_namespace == namespace
                and self._cluster.seen(LimitRange, namespace)[name].is_new
            ):
                return True
        return False

    async def _spec_of(self, owner: PodOwner) -> Json:
        if authored := self._release.objects.get(owner.reference):
            return authored.spec
        stored = await self._api.call("GET", RESOURCES[type(owner)].path(owner.namespace, owner.name))
        spec: Json = msgspec.json.decode(stored)["spec"]
        return spec


def _is_verdict(error: ApiError) -> bool:
    """Returns whether admission has refused the pod. A webhook that is down refuses the real ones too."""
    if error.is_passing:
        return "failed calling webhook" in error.message or "denied the request" in error.message
    return error.status != HTTPStatus.NOT_FOUND and not _NOT_ABOUT_THE_POD.search(error.message)


def _pod_of(owner: PodOwner, spec: Json, cluster: Index) -> Json:
    """Returns the pod as its controller would send it."""
    workload = workload_of(owner)
    template = spec.get("jobTemplate", {}).get("spec", spec).get("template", {})
    metadata, pod_spec = template.get("metadata", {}), template.get("spec", {})
    labels, reference = dict(metadata.get("labels", {})), _reference(owner, cluster)
    if workload.has_replica_sets:
        labels[HASH_LABEL] = reference["name"].rpartition("-")[2]
    if workload.has_ordinals:
        labels[REVISION_LABEL] = _NO_HASH
    if claims := {claim.name: f"{claim.name}-{owner.name}-0" for claim in workload.claim_templates}:
        volumes = [
            {"name": name, "persistentVolumeClaim": {"claimName": claim}} for name, claim in claims.items()
        ]
        pod_spec = pod_spec | {
            "volumes": volumes + [v for v in pod_spec.get("volumes", ()) if v.get("name") not in claims]
        }
    return {
        "apiVersion": "v1",
        "kind": Pod.kind,
        "metadata": {
            "generateName": f"{reference['name']}-",
            "labels": labels,
            "annotations": metadata.get("annotations", {}),
            "ownerReferences": [{**reference, "controller": True}],
        },
        "spec": pod_spec,
    }


def _reference(owner: PodOwner, cluster: Index) -> Mapping[str, str]:
    """Returns the pod's direct owner: the ReplicaSet of a Deployment, and the Job of a CronJob."""
    workload = workload_of(owner)
    # The name of an object in a file may have yet to be generated.
    stem = owner.name.partition("(")[0].rstrip("-")
    kind, name, uid = owner.kind, stem, owner.uid
    if workload.has_replica_sets:
        made = workload.state(cluster).current.replica_set
        kind, name, uid = "ReplicaSet", made.name if made else f"{stem}-{_NO_HASH}", made.uid if made else ""
    elif isinstance(owner, UnscaledWorkload) and owner.runs_later:
        kind, name, uid = "Job", f"{stem}-{_NO_HASH}", ""
    return {
        "apiVersion": owner.api_version,
        "kind": kind,
        "name": name,
        "uid": _NO_UID if "/" in uid else uid or _NO_UID,
    }

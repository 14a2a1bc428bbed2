"""Asking the API server about one pod of each workload, by a dry run with the user's own rights."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from functools import partial
from http import HTTPStatus
from typing import Literal, TypeVar

import msgspec
from msgspec.structs import replace

from webhook.checks.registry import reading_any
from webhook.cluster.index import Index
from webhook.forecast.creation.admitters import admitters
from webhook.forecast.creation.reported import is_modelled_refusal, refuser_in
from webhook.forecast.wording import listed
from webhook.manifests.release import Release
from webhook.model.admission import MUTATING, PODS, VALIDATING
from webhook.model.admission_objects import LimitRange, Namespace
from webhook.model.pod import Pod
from webhook.model.pod_security import violations_of
from webhook.model.probe import Probe, probe_name
from webhook.model.template import WireTemplate
from webhook.model.wire import decode
from webhook.model.workloads.kinds import workload_of
from webhook.model.workloads.owner import PodOwner
from webhook.pipeline.report import Skipped, Subject
from webhook.snapshot.controller_pods import Json, pods_of
from webhook.snapshot.live import LiveSource
from webhook.snapshot.source import ApiError, Source

When = Literal["auto", "always", "never"]
MOST_PROBED = 200
_AT_ONCE = 6
T = TypeVar("T")
R = TypeVar("R")
# The service accounts with which the controller manager creates pods, by their owner's kind.
_SYSTEM = "kube-system"
_CONTROLLERS = {
    "ReplicaSet": "replicaset-controller",
    "StatefulSet": "statefulset-controller",
    "DaemonSet": "daemon-set-controller",
    "Job": "job-controller",
}
_PREAMBLE = re.compile(r'^[Pp]ods? "[^"]*" is (forbidden: )?')
_NOT_ABOUT_THE_POD = re.compile(
    r"cannot \w+ resource|being terminated|does not support dry run|already exists"
)
# Quota is the last to judge, and a name is found to be in use later still, so such a pod has passed all the rest.
_AFTER_ADMISSION = re.compile(
    r'exceeded quota|failed quota|status unknown for quota|(object is being deleted: )?pods "[^"]*" already exists'
)


async def probe(
    owners: Iterable[PodOwner], cluster: Index, source: Source, when: When, release: Release | None = None
) -> list[Skipped]:
    """Puts a Probe for each workload into the cluster, and returns what could not be probed.

    `cluster` has the release laid over it, and the API server does not.
    """
    wanted = [owner for owner in owners if workload_of(owner).replicas or owner.runs_on_each_node]
    wanted.sort(key=lambda owner: (owner.namespace, owner.name))
    if when == "never" or not (wanted and isinstance(source, LiveSource)):
        return []
    prober = _Prober(cluster, source, release or Release())
    namespaces = list(dict.fromkeys(owner.namespace for owner in wanted))
    allowed = dict(await for_each(namespaces, partial(source.is_allowed, "create", "pods")))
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
    for owner, reason in await for_each(wanted, prober.probe):
        unanswered.setdefault(reason, []).append(str(Subject(owner)))
    reasons += [f"{reason} (for {listed(names)})" for reason, names in unanswered.items() if reason]
    return [Skipped(reading_any(*VALIDATING), reason) for reason in reasons]


async def for_each(items: Iterable[T], ask: Callable[[T], Awaitable[R]]) -> list[tuple[T, R]]:
    """Returns each item with the answer about it, and asks about only a few at a time."""
    in_flight = asyncio.Semaphore(_AT_ONCE)

    async def one(item: T) -> tuple[T, R]:
        async with in_flight:
            return item, await ask(item)

    return await asyncio.gather(*map(one, items))


class _Prober:
    def __init__(self, cluster: Index, source: LiveSource, release: Release) -> None:
        self._cluster, self._source, self._release = cluster, source, release
        self._may_impersonate: dict[str, asyncio.Task[bool]] = {}

    async def probe(self, owner: PodOwner) -> str:
        """Notes the answer about one workload. Returns why there is none, if that is worth saying."""
        record = self._cluster.seen(Namespace).get(owner.namespace)
        if record and record.relabelled:
            return "no pod was probed, as the files create or relabel its namespace"
        probe = Probe(name=probe_name(workload_of(owner).template), namespace=owner.namespace)
        try:
            pods = pods_of(owner, await self._spec_of(owner), self._cluster)
            if not pods:
                return "no pod was probed, as its template is in another object"
            matters = _may_depend_on_user(owner, pods[0]["metadata"]["labels"], self._cluster)
            account = await self._account_for(pods[0]) if matters else ""
            probe = replace(probe, for_controller=bool(account) or not matters)
            answer = await self._create(pods, owner.namespace, account)
        except ApiError as error:
            if error.status in (0, HTTPStatus.UNAUTHORIZED):
                raise
            return self._refused(probe, error)
        self._cluster.put(_admitted(probe, answer, owner))
        return ""

    async def _account_for(self, pod: Json) -> str:
        """Returns the user name of the pod's controller, if the user may act as that."""
        name = _CONTROLLERS.get(pod["metadata"]["ownerReferences"][0]["kind"])
        if name and name not in self._may_impersonate:
            asking = self._source.is_allowed("impersonate", "serviceaccounts", _SYSTEM, name)
            self._may_impersonate[name] = asyncio.create_task(asking)
        return f"system:serviceaccount:{_SYSTEM}:{name}" if name and await self._may_impersonate[name] else ""

    async def _create(self, pods: Sequence[Json], namespace: str, account: str) -> bytes:
        """Returns the first pod as admission leaves it. If a webhook or policy refuses it, the next decides."""
        pod, *others = pods
        if account:
            # Only someone who may update the owner's finalizers may set this.
            pod["metadata"]["ownerReferences"][0]["blockOwnerDeletion"] = True
        try:
            return await self._source.try_pod(pod, namespace, account)
        except ApiError as error:
            if not (others and refuser_in(error.message)) or "failed calling webhook" in error.message:
                raise
        return await self._create(others, namespace, account)

    def _refused(self, probe: Probe, error: ApiError) -> str:
        refusal = _PREAMBLE.sub("", error.message)
        if _AFTER_ADMISSION.match(refusal):
            self._cluster.put(probe)
        elif not _is_verdict(error):
            return f"the probe got no verdict: {refusal}"
        elif is_modelled_refusal(refusal, self._cluster):
            # The forecast knows of this, and of whether the files cure it.
            return ""
        elif self._may_be_cured(refusal, probe.namespace):
            return "the probe was refused by something that the files may change"
        else:
            self._cluster.put(replace(probe, refusal=refusal))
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
        stored = await self._source.get(type(owner), owner.namespace, owner.name)
        spec: Json = msgspec.json.decode(stored)["spec"]
        return spec


def _may_depend_on_user(owner: PodOwner, labels: Mapping[str, str], cluster: Index) -> bool:
    """Returns whether admission may tell the controller something other than it tells the user."""
    state = workload_of(owner).state(cluster)
    creator, namespace = state.creator_of(state.current), cluster.seen(Namespace).get(owner.namespace)
    standard = namespace and namespace.enforced
    return bool(
        (creator and refuser_in(creator.failure))
        or (creator and "violates PodSecurity" in creator.failure)
        or (standard and standard.broken_by(state.workload.template.violations, cluster.minor_version))
        or not (namespace and all(map(cluster.is_complete, VALIDATING)))
        or any(
            admitter.may_read_user
            for admitter in admitters(VALIDATING, PODS, owner.namespace, labels, cluster)
        )
        or any(
            not admitter.policy for admitter in admitters(MUTATING, PODS, owner.namespace, labels, cluster)
        )
    )


def _admitted(probe: Probe, answer: bytes, owner: PodOwner) -> Probe:
    pod, parts = Pod.decode(answer), decode(answer, WireTemplate)
    if owner.runs_on_each_node:
        # The one node that we chose for it says nothing about the others.
        pod = replace(pod, spec=replace(pod.spec, affinity=workload_of(owner).template.spec.affinity))
    return replace(probe, pod=pod, violations=violations_of(parts.spec, parts.metadata.annotations))


def _is_verdict(error: ApiError) -> bool:
    """Returns whether admission has refused the pod. A webhook that is down refuses the real ones too."""
    if error.is_passing:
        return "failed calling webhook" in error.message or "denied the request" in error.message
    return error.status != HTTPStatus.NOT_FOUND and not _NOT_ABOUT_THE_POD.search(error.message)

"""From a request to the change that it makes."""

import asyncio

from msgspec.structs import replace

from webhook.admission.authorship import authorship_of, names_of_writer
from webhook.admission.custom_scales import change_by_pods
from webhook.admission.review import Request, Scale
from webhook.checks.base.change import Change, Writer
from webhook.cluster.index import Cluster
from webhook.forecast.wording import titled
from webhook.kube.client import Api
from webhook.kube.resources import RESOURCES
from webhook.model.admission_objects import LimitRange, ResourceQuota
from webhook.model.autoscalers import HorizontalPodAutoscaler
from webhook.model.budget import PodDisruptionBudget
from webhook.model.labelled import Labelled
from webhook.model.wire import Json, decode
from webhook.model.workloads.kinds import POD_OWNERS
from webhook.model.workloads.scalable import Workload
from webhook.pipeline.verdict import names_release_tool
from webhook.policy.schema import Policy

_KINDS: tuple[type[Labelled], ...] = (
    *POD_OWNERS,
    PodDisruptionBudget,
    HorizontalPodAutoscaler,
    ResourceQuota,
    LimitRange,
)
_JUDGED = {(RESOURCES[kind].group, RESOURCES[kind].plural): kind for kind in _KINDS}


def title_of(request: Request) -> str:
    kind = _JUDGED.get((request.resource.group, request.resource.resource))
    return titled(kind.kind, request.name) if kind and request.name else ""


async def change_of(
    request: Request, cluster: Cluster, api: Api, policy: Policy, deadline: float
) -> Change | None:
    """Returns the change that a request makes, or None for a write that no check is about."""
    kind = _JUDGED.get((request.resource.group, request.resource.resource))
    is_custom = "." in request.resource.group
    if (
        request.sub_resource == "scale"
        and is_custom
        and not (kind and request.name in cluster.seen(kind, request.namespace))
    ):
        return await change_by_pods(request, cluster, api, deadline)
    if kind is None or request.operation not in ("CREATE", "UPDATE"):
        return None
    writer = replace(request.writer, is_release_tool=names_release_tool([request.writer.manager], policy))
    if request.sub_resource == "scale" and issubclass(kind, Workload):
        return await _scaled(kind, request, writer, cluster, api, deadline)
    if request.sub_resource:
        return None

    def read(data: Json) -> Labelled:
        record = kind.decode(data)
        return record if record.namespace else replace(record, namespace=request.namespace)

    previous = request.old_object if request.operation == "UPDATE" else None
    names = names_of_writer(previous, request.object, writer.manager)
    writer = replace(writer, manager=names[0], is_release_tool=names_release_tool(names, policy))
    change = Change(old=None if previous is None else read(previous), new=read(request.object), writer=writer)
    old, new = change.old, change.new
    if any(isinstance(each, Workload) and each.lacks_template for each in (old, new)):
        return None
    if not isinstance(new, Workload) or (isinstance(old, Workload) and old.replicas == new.replicas):
        return change
    return replace(
        change,
        **authorship_of(
            previous, request.object, writer.manager, release_tool=writer.is_release_tool
        )._asdict(),
    )


async def _scaled(
    kind: type[Workload], request: Request, writer: Writer, cluster: Cluster, api: Api, deadline: float
) -> Change | None:
    """Returns the change that a write to /scale makes.

    Its parent comes from the index if that has this very version.
    """
    before, after = decode(request.old_object, Scale), decode(request.object, Scale)
    if before.spec == after.spec:
        return None
    parent = cluster.seen(kind, request.namespace).get(request.name)
    if parent is None or parent.version != before.metadata.resource_version:
        async with asyncio.timeout_at(deadline):
            parent = kind.decode(await api.call("GET", RESOURCES[kind].path(request.namespace, request.name)))
    return Change(
        old=replace(parent, replicas=before.spec.replicas),
        new=replace(parent, replicas=after.spec.replicas),
        writer=writer,
        through_scale=True,
    )

"""Whether a write rolls a StatefulSet or DaemonSet back. Their history is read only before a denial."""

from collections.abc import Sequence

from webhook.checks.change import Change
from webhook.kube.client import Api
from webhook.kube.resources import Resource
from webhook.model.template import WireTemplate, read_template
from webhook.model.wire import BaseMeta, Wire, decode
from webhook.model.workloads.kinds import workload_of
from webhook.model.workloads.owner import PodOwner
from webhook.policy.verdict import Ruling, Verdict

REVISIONS = Resource("apps/v1", "controllerrevisions")


class _Spec(Wire, frozen=True):
    template: WireTemplate = WireTemplate()


class _Patch(Wire, frozen=True):
    spec: _Spec = _Spec()


class _Owned(Wire, frozen=True):
    metadata: BaseMeta


class _ControllerRevision(Wire, frozen=True):
    data: _Patch = _Patch()


async def restores_controller_revision(change: Change, api: Api) -> bool:
    new, old = change.new, change.old
    if not (isinstance(new, PodOwner) and isinstance(old, PodOwner) and new.has_controller_revisions):
        return False
    if old.has_template(workload_of(new).template):
        return False
    query = {"labelSelector": workload_of(old).selector.as_query()}
    async for page in api.pages(REVISIONS.path(new.namespace), query):
        for item in page.items or ():
            owner = decode(item, _Owned).metadata.controller
            # Other owners keep data of any shape in theirs.
            if owner and owner.uid == old.uid:
                stored = read_template(decode(item, _ControllerRevision).data.spec.template)
                if new.has_template(stored):
                    return True
    return False


async def without_refused_rollbacks(rulings: Sequence[Ruling], api: Api) -> list[Ruling]:
    """Returns the rulings, with each denial of a rollback turned into what it would otherwise be."""
    refused = {id(r.change): r.change for r in rulings if r.verdict is Verdict.DENY and r.change}
    rollbacks = {key for key, change in refused.items() if await restores_controller_revision(change, api)}
    return [r._replace(verdict=r.fallback) if id(r.change) in rollbacks else r for r in rulings]

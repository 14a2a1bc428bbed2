"""Whether a write rolls a StatefulSet or DaemonSet back. Their history is read only before a denial."""

from collections.abc import Sequence

from webhook.checks.base.change import Change
from webhook.model.template import WireTemplate, read_template
from webhook.model.wire import BaseMeta, Wire, decode
from webhook.model.workloads.kinds import workload_of
from webhook.model.workloads.owner import PodOwner
from webhook.pipeline.verdict import Ruling, Verdict
from webhook.snapshot.live import LiveSource
from webhook.snapshot.source import Source


class _Spec(Wire, frozen=True):
    template: WireTemplate = WireTemplate()


class _Patch(Wire, frozen=True):
    spec: _Spec = _Spec()


class _Owned(Wire, frozen=True):
    metadata: BaseMeta


class _ControllerRevision(Wire, frozen=True):
    data: _Patch = _Patch()


async def restores_controller_revision(change: Change, source: Source) -> bool:
    new, old = change.new, change.old
    if not (isinstance(new, PodOwner) and isinstance(old, PodOwner) and new.has_controller_revisions):
        return False
    # A snapshot holds no history.
    if old.has_template(workload_of(new).template) or not isinstance(source, LiveSource):
        return False
    async for item in source.controller_revisions(new.namespace, workload_of(old).selector):
        owner = decode(item, _Owned).metadata.controller
        # Other owners keep data of any shape in theirs.
        if owner and owner.uid == old.uid:
            stored = read_template(decode(item, _ControllerRevision).data.spec.template)
            if new.has_template(stored):
                return True
    return False


async def without_refused_rollbacks(rulings: Sequence[Ruling], source: Source) -> list[Ruling]:
    """Returns the rulings, with each denial of a rollback turned into what it would otherwise be."""
    refused = {id(r.change): r.change for r in rulings if r.verdict is Verdict.DENY and r.change}
    rollbacks = {key for key, change in refused.items() if await restores_controller_revision(change, source)}
    return [r._replace(verdict=r.fallback) if id(r.change) in rollbacks else r for r in rulings]

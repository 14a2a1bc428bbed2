"""Whether a write rolls a StatefulSet or DaemonSet back. Their history is read only before a denial."""

from webhook.checks.change import Change
from webhook.kube.client import Api
from webhook.kube.resources import Resource
from webhook.model.runners import DaemonSet
from webhook.model.template import WireTemplate, read_template
from webhook.model.wire import BaseMeta, Wire, decode
from webhook.model.workloads import StatefulSet

_REVISIONS = Resource("apps/v1", "controllerrevisions")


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
    if isinstance(new, StatefulSet) and isinstance(old, StatefulSet):
        changed, query = (
            new.template.digest != old.template.digest,
            {"labelSelector": old.selector.as_query()},
        )
    elif isinstance(new, DaemonSet) and isinstance(old, DaemonSet):
        changed, query = new.pod_labels != old.pod_labels, {}
    else:
        return False
    if not changed:
        return False
    async for page in api.pages(_REVISIONS.path(new.namespace), query):
        for item in page.items or ():
            # Other owners keep data of any shape in theirs.
            if (owner := decode(item, _Owned).metadata.controller) and owner.uid == old.uid:
                template = read_template(decode(item, _ControllerRevision).data.spec.template)
                if (
                    template.digest == new.template.digest
                    if isinstance(new, StatefulSet)
                    else template.labels == new.pod_labels
                ):
                    return True
    return False

"""Who set a workload's count, and whether the writer's manifest states one."""

from typing import NamedTuple

import msgspec

from webhook.model.wire import Json, ManagedFields, ManagedMeta, Present, Wire, decode

_LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration"
_CLIENT_SIDE_APPLY = "kubectl-client-side-apply"
_KUBECTL_APPLY = (_CLIENT_SIDE_APPLY, "kubectl")


class Authorship(NamedTuple):
    applied: bool
    count_stated: bool | None
    count_set_by: str


class _Object(Wire, frozen=True):
    metadata: ManagedMeta = ManagedMeta()


class _SpecFields(Wire, frozen=True):
    replicas: Present | None = msgspec.field(default=None, name="f:replicas")


class _Fields(Wire, frozen=True):
    spec: _SpecFields = msgspec.field(default=_SpecFields(), name="f:spec")


class _ManifestSpec(Wire, frozen=True):
    replicas: int | None = None


class _Manifest(Wire, frozen=True):
    spec: _ManifestSpec = _ManifestSpec()


def authorship_of(old: Json | None, new: Json, manager: str, *, release_tool: bool) -> Authorship:
    before = decode(old, _Object).metadata if old is not None else ManagedMeta()
    after = decode(new, _Object).metadata
    stated = _stated(before, after, manager, release_tool=release_tool)
    owners = [entry for entry in before.managed_fields if _owns_count(entry)]
    # `kubectl scale` and `kubectl apply --server-side` share a manager's name, and differ in subresource.
    names = _KUBECTL_APPLY if manager in _KUBECTL_APPLY else (manager,)
    ours = any(entry.manager in names and not entry.subresource for entry in owners)
    set_by = "" if ours or not owners else f"{owners[0].manager} {owners[0].subresource}".strip()
    return Authorship(release_tool or stated is not None, stated, set_by)


def _owns_count(entry: ManagedFields) -> bool:
    return decode(entry.fields_v1, _Fields).spec.replicas is not None


def _stated(before: ManagedMeta, after: ManagedMeta, manager: str, *, release_tool: bool) -> bool | None:
    for entry in after.managed_fields:
        if (entry.manager, entry.operation, entry.subresource) == (manager, "Apply", ""):
            return _owns_count(entry)
    manifest = after.annotations.get(_LAST_APPLIED)
    # Any other writer only carries an earlier apply's annotation along.
    if manifest and (
        manager == _CLIENT_SIDE_APPLY or release_tool or manifest != before.annotations.get(_LAST_APPLIED)
    ):
        try:
            return decode(manifest.encode(), _Manifest).spec.replicas is not None
        except ValueError:
            return None
    return None

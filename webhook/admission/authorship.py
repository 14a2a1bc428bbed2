"""Who makes a write, who set a workload's count, and whether the writer's manifest states one."""

from typing import NamedTuple

from webhook.model.provenance import LAST_APPLIED, ManifestSpec, last_applied, owns_count, tools_behind
from webhook.model.wire import Json, ManagedMeta, Wire, decode, seconds

_CLIENT_SIDE_APPLY = "kubectl-client-side-apply"
_KUBECTL_APPLY = (_CLIENT_SIDE_APPLY, "kubectl")


class Authorship(NamedTuple):
    applied: bool
    count_stated: bool | None
    count_set_by: str


class _Object(Wire, frozen=True):
    metadata: ManagedMeta = ManagedMeta()
    spec: ManifestSpec = ManifestSpec()


class _Managed(Wire, frozen=True):
    metadata: ManagedMeta = ManagedMeta()


def names_of_writer(old: Json | None, new: Json, manager: str) -> list[str]:
    """Returns the write's field manager, and then the usual names of the release tools that it has built in."""
    entries = [entry for entry in decode(new, _Managed).metadata.managed_fields if not entry.subresource]
    if not manager and entries:
        # The API server then takes it from the User-Agent, which a webhook sees only in the entry that it wrote.
        before = () if old is None else decode(old, _Managed).metadata.managed_fields
        sizes = {(entry.manager, entry.operation, entry.time): len(entry.fields_v1) for entry in before}
        manager = max(
            entries,
            key=lambda e: (
                seconds(e.time),
                len(e.fields_v1) - sizes.get((e.manager, e.operation, e.time), 0),
            ),
        ).manager
    # A person who applies a rendered chart writes its marks too.
    own = () if manager.startswith("kubectl") else (entry for entry in entries if entry.manager == manager)
    return [manager, *(tool for entry in own for tool in tools_behind(entry))]


def authorship_of(old: Json | None, new: Json, manager: str, *, release_tool: bool) -> Authorship:
    stored = _Object() if old is None else decode(old, _Object)
    before, after = stored.metadata, decode(new, _Object).metadata
    stated = _stated(before, after, manager, release_tool=release_tool)
    owners = [entry for entry in before.managed_fields if owns_count(entry)]
    # `kubectl scale` and `kubectl apply --server-side` share a manager's name, and differ in subresource.
    names = _KUBECTL_APPLY if manager in _KUBECTL_APPLY else (manager,)
    ours = any(entry.manager in names and not entry.subresource for entry in owners)
    # `kubectl create --save-config` has another manager's name, but the count came from the same file.
    set_by = (
        ""
        if ours or not owners or last_applied(before) == stored.spec
        else f"{owners[0].manager} {owners[0].subresource}".strip()
    )
    return Authorship(release_tool or stated is not None, stated, set_by)


def _stated(before: ManagedMeta, after: ManagedMeta, manager: str, *, release_tool: bool) -> bool | None:
    for entry in after.managed_fields:
        if (entry.manager, entry.operation, entry.subresource) == (manager, "Apply", ""):
            return owns_count(entry)
    changed = after.annotations.get(LAST_APPLIED) != before.annotations.get(LAST_APPLIED)
    # Any other writer only carries an earlier apply's annotation along.
    manifest = last_applied(after) if manager == _CLIENT_SIDE_APPLY or release_tool or changed else None
    return None if manifest is None else manifest.replicas is not None

"""Manifests that state only a part of an object, or its deletion. What they leave out comes from the cluster."""

import json
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any

import msgspec

from webhook.kube.resources import RESOURCES
from webhook.manifests.documents import Fields
from webhook.manifests.errors import ManifestError
from webhook.manifests.files import Manifest
from webhook.manifests.release import DELETION, Release, release_of
from webhook.model.admission_objects import ResourceQuota
from webhook.model.autoscalers import HorizontalPodAutoscaler
from webhook.model.budget import PodDisruptionBudget
from webhook.model.provenance import last_applied_text
from webhook.model.wire import Named, Record, Reference, decode
from webhook.model.workloads.kinds import WORKLOADS
from webhook.snapshot.source import Source

# By kind, a field of the spec that a whole manifest has. An apply merges into any quota.
_REQUIRED: dict[type[Record], str] = {
    **dict.fromkeys((*WORKLOADS, PodDisruptionBudget), "selector"),
    HorizontalPodAutoscaler: "scaleTargetRef",
    ResourceQuota: "",
}
_KINDS = {(RESOURCES[kind].group, kind.kind): kind for kind in _REQUIRED}
# The lists that an apply merges, item by item of one name.
_BY_NAME = ("containers", "initContainers", "env", "volumes")
# For more namespaces than this, one list of the whole cluster is quicker.
_MOST_LISTS = 20


async def stored(references: Collection[Reference], source: Source) -> dict[Reference, dict[str, Any]]:
    """Returns those of the objects that exist, whole."""
    found = {}
    for kind in {reference.kind for reference in references}:
        namespaces = {reference.namespace for reference in references if reference.kind is kind}
        is_wide = len(namespaces) > _MOST_LISTS and await source.may_list(kind)
        for namespace in [""] if is_wide else namespaces:
            async for items in source.pages(kind, namespace):
                for item in items:
                    meta = decode(item, Named).metadata
                    if (key := Reference(kind, meta.namespace, meta.name)) in references:
                        found[key] = msgspec.json.decode(item)
    return found


async def completed(manifests: Sequence[Manifest], namespace: str, source: Source) -> Release:
    """Returns the release that the manifests make. Raises ManifestError for the deletion of what is not there."""
    keys = [_if_partial(manifest, namespace) for manifest in manifests]
    live, whole, deleted = await stored(set(filter(None, keys)), source), [], set()
    for manifest, key in zip(manifests, keys, strict=True):
        if DELETION.items() <= manifest.body.items():
            if key is None or key.kind is not PodDisruptionBudget or key not in live:
                raise ManifestError(manifest.source, "only a PodDisruptionBudget that exists can be deleted")
            deleted.add(key)
        elif key and key in live:
            body = Fields(manifest.body.line)
            body.update(_merged(_kept_by_apply(live[key], key), manifest.body))
            body.lines = dict.fromkeys(body, body.line) | manifest.body.lines
            whole.append(manifest._replace(body=body))
            live[key] = body
        else:
            whole.append(manifest)
    release = release_of(whole, namespace, with_nodes=True)
    release.deleted = deleted
    return release


def _if_partial(manifest: Manifest, namespace: str) -> Reference | None:
    kind = _KINDS.get((manifest.api_version.rpartition("/")[0], manifest.kind))
    meta, spec = manifest.body.get("metadata"), manifest.body.get("spec", {})
    if not (kind and isinstance(meta, dict) and isinstance(spec, dict)):
        return None
    if (_REQUIRED[kind] in spec or "workloadRef" in spec) and "$patch" not in manifest.body:
        return None
    return Reference(kind, str(meta.get("namespace") or namespace), str(meta.get("name")))


def _kept_by_apply(live: dict[str, Any], key: Reference) -> dict[str, Any]:
    """An apply removes what the last one stated and this one does not. Only a quota stays valid without that."""
    if key.kind is ResourceQuota:
        with suppress(KeyError, TypeError, ValueError):
            last = json.loads(last_applied_text(live["metadata"]["annotations"]))["spec"]["hard"]
            hard = {name: amount for name, amount in live["spec"]["hard"].items() if name not in last}
            return live | {"spec": live["spec"] | {"hard": hard}}
    return live


def _merged(live: Any, patch: Any, name: str = "") -> Any:
    if isinstance(live, Mapping) and isinstance(patch, Fields):
        kept = {key: value for key, value in live.items() if key not in patch.nulls}
        return kept | {key: _merged(live.get(key), value, key) for key, value in patch.items()}
    if name in _BY_NAME and isinstance(live, list) and isinstance(patch, list):
        items = {item["name"]: item for item in live}
        for item in patch:
            key = str(item.get("name") if isinstance(item, dict) else None)
            items[key] = _merged(items.get(key), item)
        return list(items.values())
    return patch

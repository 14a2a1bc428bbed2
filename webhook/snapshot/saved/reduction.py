"""Reducing an object to its listed fields. What a forecast needs to know of the rest goes into annotations."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import msgspec

from webhook.model import marks
from webhook.model.admission import READS_USER, reads_user
from webhook.model.cluster_autoscaler import SAVED_FLAGS, SYSTEM_NAMESPACES
from webhook.model.fields import MODELLED, is_unmodelled
from webhook.model.mounts import CONFIG_MAP, mounted_by
from webhook.model.provenance import APPLIED, LAST_APPLIED
from webhook.model.sharing import fingerprint
from webhook.model.template import HASH_LABEL, RESTARTERS, autoscaler_flags
from webhook.model.workloads.kinds import WORKLOADS
from webhook.snapshot.saved.fields import ANNOTATION_PREFIXES, ANNOTATIONS, KEPT, QUOTED_EVENTS

if TYPE_CHECKING:
    # `check --offline` comes here, and loads no client.
    from webhook.snapshot.source import Warnings

Object = dict[str, Any]
# A template's digests: of all of it, and of its other annotations. Each has 32 bits, as the pod-template-hash has.
_WHOLE, _SETTINGS = "checksum/shortfall", "shortfall/annotations"
# On a workload: for each value that is left out of its template, 24 bits for its place and 8 for the value.
# That shows nearly every change that a manifest makes, and is too little to confirm a guess at a secret.
CHECKSUMS = "shortfall/checksums"
_OURS = (_WHOLE, _SETTINGS, CHECKSUMS, APPLIED, READS_USER, SAVED_FLAGS)
_APPLIED_KINDS = [kind.kind for kind in WORKLOADS]
_URL = re.compile(r'\b[a-z][a-z\d+]*://[^\s"]+')
_PROBE = re.compile(r"\w+ probe")
# The kubelet goes on to quote the options of a mount.
_MOUNT_COMMAND = re.compile(r"\s*(\n|Mounting (command|arguments)).*", re.DOTALL)
# The runtime's message for these may quote the command.
_OF_A_COMMAND = ("CreateContainerError", "RunContainerError", "PostStartHookError", "PreStartHookError")


def reduced(kind: str, thing: Object) -> Object:
    """Returns what a snapshot keeps of an object. Reducing that again changes nothing."""
    kept: Object = _reduced(thing, kind) | {"metadata": _reduced(thing["metadata"], "Meta")}
    meta = kept["metadata"]
    if kind.endswith("AdmissionPolicy") and reads_user(msgspec.json.encode(thing)):
        _annotate(meta, {READS_USER: "userInfo"})
    elif kind == CONFIG_MAP and meta.get("namespace") not in SYSTEM_NAMESPACES:
        kept.pop("data", None)
    elif (
        kind in _APPLIED_KINDS
        and "template" in kept.get("spec", ())
        and CHECKSUMS not in meta.get("annotations", ())
        and not (kind == "ReplicaSet" and meta.get("ownerReferences"))
    ):
        _annotate(
            meta, {CHECKSUMS: " ".join(_checksums(thing["spec"]["template"], kept["spec"]["template"]))}
        )
    elif kind == "Pod":
        managers = meta.pop("managedFields", ())
        placing = [each for each in managers if "f:nodeName" in each.get("fieldsV1", {}).get("f:spec", ())]
        meta |= {"managedFields": placing} if placing else {}
    return kept


def as_compared(authored: Object, checksums: str) -> tuple[Object, Object | None]:
    """Returns a manifest's template as a snapshot would hold it, and that again to compare with the stored one.

    The second is None if a value that a snapshot leaves out has changed.
    """
    kept: Object = _reduced(authored, "Template")
    if not set(checksums.split()).issuperset(_checksums(authored, kept)):
        return kept, None
    notes = {
        key: value for key, value in kept["metadata"]["annotations"].items() if key not in (_WHOLE, _SETTINGS)
    }
    return kept, kept | {"metadata": kept["metadata"] | {"annotations": notes}}


def _checksums(whole: object, kept: object, place: str = "") -> Iterator[str]:
    if isinstance(whole, dict):
        for key, part in whole.items():
            yield from _checksums(part, kept.get(key) if isinstance(kept, dict) else None, f"{place}.{key}")
    elif isinstance(whole, list):
        for number, part in enumerate(whole):
            own = kept[number] if isinstance(kept, list) and number < len(kept) else None
            yield from _checksums(part, own, f"{place}.{number}")
        yield from _checksums(len(whole), kept, place)
    elif whole and kept is None:
        yield _digest(place)[:6] + _digest((place, str(whole)))[:2]


def reduced_warnings(warnings: "Warnings") -> "Warnings":
    def kept(reason: str, message: str) -> str:
        if reason in QUOTED_EVENTS:
            return _without_urls(_MOUNT_COMMAND.sub("", message) if reason == "FailedMount" else message)
        return found[0] if reason == "Unhealthy" and (found := _PROBE.match(message)) else ""

    return {uid: list(dict.fromkeys((r, kept(r, m)) for r, m in own)) for uid, own in warnings.items()}


def _reduced(value: Any, type_name: str) -> Any:
    if isinstance(value, list):
        return [_reduced(item, type_name) for item in value]
    if not isinstance(value, dict):
        return None
    fields, kept = KEPT[type_name], Object()
    for name, part in value.items():
        if name not in fields:
            if type_name in MODELLED and is_unmodelled(type_name, name, part):
                kept[name] = {}
        elif part is not None:
            kept[name] = _reduced(part, fields[name]) if fields[name] else part
    if finish := _FINISHES.get(type_name):
        finish(kept, value)
    return kept


def _is_listed(annotation: str) -> bool:
    return annotation in ANNOTATIONS or annotation in _OURS or annotation.startswith(ANNOTATION_PREFIXES)


def _annotate(meta: Object, notes: Mapping[str, str]) -> None:
    if notes:
        meta["annotations"] = {**meta.get("annotations", {}), **notes}


def _without_urls(text: str) -> str:
    """A URL may hold a password, and the API server quotes that of a webhook which it cannot call."""
    return _URL.sub("(a URL)", text)


def _meta(kept: Object, _: Object) -> None:
    notes = kept.pop("annotations", {})
    listed = {key: value for key, value in notes.items() if _is_listed(key)}
    if marks.MESSAGE in listed:
        listed[marks.MESSAGE] = ""
    with suppress(KeyError, TypeError, ValueError):
        spec = msgspec.json.decode(notes[LAST_APPLIED])["spec"]
        counts = {key: spec[key] for key in ("replicas", "hard") if key in spec}
        listed[APPLIED] = msgspec.json.encode({"spec": counts}).decode()
    _annotate(kept, listed)


def _manager(kept: Object, _: Object) -> None:
    """Its keys hold the names of variables, so only those that say who wrote a count, a label or a mark stay."""
    written, fields = kept.get("fieldsV1", {}), Object()
    if "f:spec" in written:
        fields["f:spec"] = {key: {} for key in ("f:replicas", "f:nodeName") if key in written["f:spec"]}
    if meta := written.get("f:metadata"):
        notes = (key for key in meta.get("f:annotations", ()) if _is_listed(key.removeprefix("f:")))
        fields["f:metadata"] = {
            "f:annotations": {key: {} for key in notes},
            "f:labels": meta.get("f:labels", {}),
        }
    kept["fieldsV1"] = fields


def _message(kept: Object, _: Object) -> None:
    # A stall's message quotes those of its pods, and no command reads it.
    is_quoting = kept.get("reason") in _OF_A_COMMAND or kept.get("type") == marks.CONDITION
    if (message := kept.pop("message", "")) and not is_quoting:
        kept["message"] = _without_urls(message)


def _container(kept: Object, _: Object) -> None:
    if mounts := list(filter(None, kept.pop("volumeMounts", ()))):
        kept["volumeMounts"] = mounts


def _template(kept: Object, whole: Object) -> None:
    meta, spec = whole.get("metadata") or {}, whole.get("spec") or {}
    notes, containers = meta.get("annotations") or {}, spec.get("containers") or []
    hidden = {key: value for key, value in notes.items() if not _is_listed(key)}
    if _WHOLE in notes and not any(_checksums(whole, kept)):
        return
    labels = {key: value for key, value in (meta.get("labels") or {}).items() if key != HASH_LABEL}
    added = {_WHOLE: _digest((labels, notes, spec))}
    if settings := {key: value for key, value in hidden.items() if not RESTARTERS.search(key)}:
        added[_SETTINGS] = _digest(settings)
    if flags := autoscaler_flags(containers, notes):
        added[SAVED_FLAGS] = flags.as_text()
    _annotate(kept.setdefault("metadata", {}), added)
    # A pod needs what its environment refers to just as it needs what it mounts.
    own = kept.setdefault("spec", {})
    mounted = mounted_by(msgspec.json.encode(own))
    for kind, name in (each for each in mounted_by(msgspec.json.encode(spec)) if each not in mounted):
        own.setdefault("volumes", []).append(
            {"configMap" if kind == CONFIG_MAP else "secret": {"name": name}}
        )


def _digest(value: object) -> str:
    return fingerprint(value)[:4].hex()


# Each is given what has been kept of a value, to change, and the value.
_FINISHES: dict[str, Callable[[Object, Object], None]] = {
    "Meta": _meta,
    "Manager": _manager,
    "Condition": _message,
    "Waiting": _message,
    "Container": _container,
    "Template": _template,
}

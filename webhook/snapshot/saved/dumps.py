"""Opening a saved cluster: a snapshot, the output of `kubectl get`, or a folder of such files."""

import re
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from webhook.kube.resources import RESOURCES
from webhook.kube.warnings import warnings_among
from webhook.manifests.errors import ManifestError
from webhook.manifests.files import MAX_BYTES as MAX_YAML
from webhook.manifests.files import parse_manifests, text_of
from webhook.model.pod import Pod
from webhook.model.wire import Identity, Wire, decode
from webhook.snapshot.saved.format import MAX_BYTES, TOO_LARGE, BadSnapshot, Saved, saved_in, unpacked

_EVENTS = "events"
_PLURALS = {(r.group, kind.kind): r.plural for kind, r in RESOURCES.items()} | {("", "Event"): _EVENTS}
_ONLY_NAMES = {r.plural: r.only_name for r in RESOURCES.values() if r.only_name}
_FILES = re.compile(r"[^.].*\.(json|ya?ml)(\.gz)?", re.IGNORECASE)
# Times that lie in the past, unlike the end of a grace period.
_TIMES = re.compile(rb'"(?:last\w+Time(?:stamp)?|creationTimestamp)": ?"([-\dT:]{19})')
_FOREIGN = "it is neither a snapshot nor a list of a cluster's objects in JSON or YAML"


class _Document(Wire, frozen=True):
    api_version: str = ""
    kind: str = ""
    metadata: Identity = Identity()
    items: msgspec.Raw = msgspec.Raw(b"null")


def opened(path: str) -> Saved:
    """Raises BadSnapshot, with the name of the file at fault."""
    folder, allowance = path != "-" and Path(path).is_dir(), MAX_BYTES
    files = (
        sorted(str(p) for p in Path(path).rglob("*") if _FILES.fullmatch(p.name) and p.is_file())
        if folder
        else [path]
    )
    lists: dict[str, dict[Identity, msgspec.Raw]] = {}
    for file in files:
        try:
            data = _content(file, allowance)
            allowance -= len(data)
            if saved := saved_in(data):
                if len(files) > 1:
                    raise BadSnapshot("it is one of several files in its folder; name it alone")
                return saved
            _add(data, file, lists)
        except OSError as error:
            raise BadSnapshot(f"{file}: {error.strerror}") from error
        except BadSnapshot as error:
            raise BadSnapshot(f"{file}: {error}") from error
        except ManifestError as error:
            raise BadSnapshot(f"{error}; {_FOREIGN}") from error
    if RESOURCES[Pod].plural not in lists:
        problem = "it holds no pods, without which nothing can be forecast" if lists else _FOREIGN
        raise BadSnapshot(f"{path}: {problem}")
    objects = {plural: list(own.values()) for plural, own in lists.items()}
    try:
        events, taken = objects.pop(_EVENTS, None), _last_sign_of_life(objects)
        return Saved(
            taken=taken,
            dumped=True,
            objects=objects,
            warnings=None if events is None else warnings_among(events),
        )
    except ValueError as error:
        raise BadSnapshot(f"{path}: {error}") from error


def _content(file: str, allowance: int) -> bytes:
    with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
        data = stream.read(allowance + 1)
    if data.startswith(b"\x1f\x8b") and len(data) <= allowance:
        data = unpacked(data, allowance)
    if len(data) > allowance:
        raise BadSnapshot(TOO_LARGE)
    return data


def _add(data: bytes, file: str, lists: dict[str, dict[Identity, msgspec.Raw]]) -> None:
    """A typed list makes its kind known even if it is empty. An object that comes twice counts once."""
    try:
        for document in _documents(data, file):
            for api_version, kind, meta, item in _objects(document):
                if plural := _plural(api_version, kind):
                    own = lists.setdefault(plural, {})
                    if item and _ONLY_NAMES.get(plural, meta.name) == meta.name:
                        own[Identity(meta.name, meta.namespace)] = item
    except (ValueError, RecursionError) as error:
        raise BadSnapshot(f"{_FOREIGN} ({error})") from error


def _plural(api_version: str, kind: str) -> str | None:
    return _PLURALS.get((api_version.rpartition("/")[0], kind))


def _documents(data: bytes, file: str) -> list[msgspec.Raw]:
    text = text_of(data)
    try:
        document = msgspec.json.decode(text, type=msgspec.Raw)
    except msgspec.DecodeError as error:
        if len(data) > MAX_YAML:
            raise BadSnapshot(
                f"past {MAX_YAML // 2**20} MiB it has to be one whole JSON document ({error})"
            ) from error
        found = parse_manifests(data, file)
        bodies = ({"apiVersion": each.api_version, "kind": each.kind, **each.body} for each in found)
        return [msgspec.Raw(msgspec.json.encode(body)) for body in bodies]
    # Support bundles also hold JSON of other shapes.
    return [document] if text.lstrip().startswith("{") else []


def _objects(
    raw: msgspec.Raw, api_version: str = "", kind: str = ""
) -> Iterator[tuple[str, str, Identity, msgspec.Raw | None]]:
    document = decode(raw, _Document)
    api_version, kind = document.api_version or api_version, document.kind or kind
    if kind != "List" and not (kind.endswith("List") and _plural(api_version, kind.removesuffix("List"))):
        yield api_version, kind, document.metadata, raw
        return
    yield api_version, (kind := kind.removesuffix("List")), document.metadata, None
    for item in msgspec.json.decode(document.items, type=list[msgspec.Raw] | None) or ():
        yield from _objects(item, api_version, kind)


def _last_sign_of_life(objects: dict[str, list[msgspec.Raw]]) -> datetime:
    """A dump does not say when it was made, and a file's own date changes with every copy."""
    times = (time for own in objects.values() for item in own for time in _TIMES.findall(item))
    if not (latest := max(times, default=None)):
        raise ValueError("its objects have no creationTimestamp, so they are manifests and no cluster's own")
    return datetime.fromisoformat(latest.decode()).replace(tzinfo=UTC)

"""The objects in files, folders and standard input."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from webhook.manifests.documents import Fields, documents_in
from webhook.manifests.source import STDIN, ManifestError, Source

MAX_BYTES = 64 * 2**20
_ENDINGS = (".yaml", ".yml", ".json")


class Manifest(NamedTuple):
    api_version: str
    kind: str
    body: Fields
    source: Source


def files_at(paths: Sequence[str], *, recursive: bool) -> list[str]:
    """As in kubectl, a folder stands for its YAML and JSON files, and `-` for standard input."""
    files = []
    for path in paths:
        if path != "-" and Path(path).is_dir():
            inside = Path(path).glob("**/*" if recursive else "*")
            files += sorted(str(file) for file in inside if file.suffix in _ENDINGS and not file.is_dir())
        else:
            files.append(path)
    return list(dict.fromkeys(files))


def manifests_in(files: Sequence[str]) -> Iterator[Manifest]:
    allowance = MAX_BYTES
    for file in files:
        name = STDIN if file == "-" else file
        try:
            with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
                data = stream.read(allowance + 1)
        except OSError as error:
            raise ManifestError(Source(name), str(error.strerror)) from error
        allowance -= len(data)
        if allowance < 0:
            raise ManifestError(Source(name), f"the input is larger than {MAX_BYTES // 2**20} MiB")
        yield from parse_manifests(data, name)


def parse_manifests(data: bytes, file: str) -> Iterator[Manifest]:
    # kubectl too lets a stray byte pass, as in a comment saved in Latin-1.
    text = data.decode(json.detect_encoding(data), errors="replace")
    for document, source in documents_in(text, file):
        yield from _objects(document, source)


def _objects(
    document: object, source: Source, api_version: object = None, kind: object = None
) -> Iterator[Manifest]:
    """The items of a typed list, such as a DeploymentList, take their type from it."""
    if not isinstance(document, Fields):
        raise ManifestError(source, "this is not a Kubernetes object, which has an apiVersion and a kind")
    if not (document or kind):
        return
    source = source._replace(line=document.line)
    api_version, kind = document.get("apiVersion", api_version), document.get("kind", kind)
    if not (kind and isinstance(kind, str)):
        raise ManifestError(source, "this object has no kind")
    if not (api_version and isinstance(api_version, str)):
        raise ManifestError(source, f"this {kind} has no apiVersion")
    items = document.get("items", [])
    if kind == "List" or (kind.endswith("List") and items):
        for item in items if isinstance(items, list) else [None]:
            yield from _objects(item, source, api_version, kind.removesuffix("List"))
    else:
        yield Manifest(api_version, kind, document, source)

"""The objects in files, folders and standard input."""

import json
import os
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
    """Returns the files to read.

    As in kubectl, a folder stands for its YAML and JSON files, and `-` for standard input.
    """
    files = []
    for path in paths:
        if path != "-" and os.path.isdir(path):  # noqa: PTH112 - Path raises for a name that is too long
            files += sorted(_files_in(path, recursive))
        else:
            files.append(path)
    return list(dict.fromkeys(files))


def _files_in(folder: str, recursive: bool) -> list[str]:
    """Returns its manifests, and each folder that cannot be listed, so that reading that says why."""
    found: list[str] = []
    for parent, _, names in os.walk(folder, onerror=lambda error: found.append(error.filename)):
        found.extend(str(Path(parent, name)) for name in names if Path(name).suffix in _ENDINGS)
        if not recursive:
            break
    return found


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
    """Yields the document, or the items of a list.

    Those of a typed list, such as a DeploymentList, take their type from it.
    """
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

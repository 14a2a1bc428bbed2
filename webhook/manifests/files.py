"""The objects in files, folders and standard input."""

import json
import re
import sys
from bisect import bisect
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from webhook.manifests.documents import NO_BREAK_SPACE, Fields, documents_in
from webhook.manifests.errors import ManifestError
from webhook.model.location import STDIN, Location

MAX_BYTES = 64 * 2**20
TOO_LARGE = f"the input is larger than {MAX_BYTES // 2**20} MiB"
# What Helm puts before each document, and what ends that document.
_HELM_SOURCE = re.compile(r"^(?:# Source: (\S[^\r\n]*)|---)", re.MULTILINE)


class Manifest(NamedTuple):
    api_version: str
    kind: str
    body: Fields
    source: Location
    # Its lines are those of a tool's output, and not of the source's file.
    rendered: bool = False


def manifests_in(files: Sequence[str], errors: list[ManifestError]) -> Iterator[Manifest]:
    """Yields the objects of each file that can be read, and adds to `errors` why each other one cannot."""
    allowance = MAX_BYTES
    for file in files:
        name = STDIN if file == "-" else file
        try:
            with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
                data = stream.read(allowance + 1)
            allowance -= len(data)
            if allowance < 0:
                errors.append(ManifestError(Location(name), TOO_LARGE))
                return
            yield from parse_manifests(data, name)
        except OSError as error:
            errors.append(ManifestError(Location(name), str(error.strerror)))
        except ManifestError as error:
            errors.append(error)


def text_of(data: bytes) -> str:
    # kubectl too lets a stray byte pass, as in a comment saved in Latin-1.
    return data.decode(json.detect_encoding(data), errors="replace")


def parse_manifests(data: bytes, file: str) -> Iterator[Manifest]:
    text = text_of(data)
    lines, templates = _helm_sources(text)
    for document, source in documents_in(text, file):
        yield from _objects(document, source._replace(template=templates[bisect(lines, source.line) - 1]))


def _helm_sources(text: str) -> tuple[list[int], list[str]]:
    """Returns the lines from which on the text comes from another of a chart's files, and those files."""
    lines, templates, seen = [1], [""], 0
    for match in _HELM_SOURCE.finditer(text) if "# Source: " in text else ():
        lines.append(lines[-1] + text.count("\n", seen, match.start()))
        templates.append((match[1] or "").strip())
        seen = match.start()
    return lines, templates


def _objects(
    document: object, source: Location, api_version: object = None, kind: object = None
) -> Iterator[Manifest]:
    """Yields the document, or the items of a list.

    Those of a typed list, such as a DeploymentList, take their type from it.
    """
    if not isinstance(document, Fields):
        hint = f"; {NO_BREAK_SPACE}" if isinstance(document, str) and ":\xa0" in document else ""
        raise ManifestError(
            source, f"this is not a Kubernetes object, which has an apiVersion and a kind{hint}"
        )
    if not (document or kind):
        return
    source = source._replace(line=document.line)
    api_version, kind = document.get("apiVersion", api_version), document.get("kind", kind)
    if not (kind and isinstance(kind, str)):
        raise ManifestError(source, "this object has no kind")
    if not (api_version and isinstance(api_version, str)):
        raise ManifestError(source, f"this {kind} has no apiVersion")
    if not f"{api_version}{kind}".isascii():
        raise ManifestError(
            source, f"an apiVersion and a kind are written in ASCII, unlike {api_version} {kind}"
        )
    items = document.get("items", [])
    if kind == "List" or (kind.endswith("List") and (items or "items" in document)):
        for item in items if isinstance(items, list) else [None]:
            yield from _objects(item, source, api_version, kind.removesuffix("List"))
    else:
        yield Manifest(api_version, kind, document, source)

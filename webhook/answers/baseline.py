"""A file of accepted findings, so that only new ones fail a run.

Comments say where each entry was found: the first line for most, and the end of its own line for the others. They
are comments so that every Shortfall which reads version 1 reads the file.
"""

import json
import re
from collections import Counter
from contextlib import suppress
from typing import Literal

import msgspec
import yaml

from webhook.manifests.documents import documents_in
from webhook.manifests.errors import ManifestError
from webhook.manifests.files import text_of
from webhook.manifests.scalars import plain_value
from webhook.model.location import Location
from webhook.pipeline.report import Accepted

MAX_BYTES = 16 * 2**20
VERSION = 1
_HEADER = "# Findings that Shortfall accepts. `--write-baseline` writes this file, and `--baseline` reads it."
_FOUND_IN = re.compile(r'# Found in (\[(?:"(?:[^"\\]|\\.)*"(?:, )?)*\])\s*$')

# Each entry, with the places where it was found. There are none if that is not known.
Baseline = dict[Accepted, frozenset[str]]


class _Entry(msgspec.Struct, forbid_unknown_fields=True):
    check: str
    kind: str
    name: str
    namespace: str
    note: bool = False


class _Baseline(msgspec.Struct, forbid_unknown_fields=True):
    version: Literal[1]
    accepted: list[_Entry] = []


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        """Quotes what any reader of YAML might take for a number, and keeps each entry on one line."""
        style = '"' if not text.isprintable() else None if isinstance(plain_value(text), str) else "'"
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def represent_entry(self, entry: Accepted) -> yaml.MappingNode:
        return self.represent_mapping("tag:yaml.org,2002:map", entry.fields, flow_style=True)


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(Accepted, _Dumper.represent_entry)


def parse_baseline(data: bytes, file: str) -> Baseline:
    """Returns the entries, or raises ManifestError."""
    if len(data) > MAX_BYTES:
        raise ManifestError(Location(file), f"a baseline may be at most {MAX_BYTES // 2**20} MiB")
    text = text_of(data)
    # A name such as 0891234 is text, whether or not it has quotes.
    documents = [document for document, _ in documents_in(text, file, text_keys=("name", "namespace"))]
    if not (len(documents) == 1 and isinstance(documents[0], dict) and "version" in documents[0]):
        raise ManifestError(Location(file), "this is not a baseline, which is one document with a `version`")
    if (version := documents[0]["version"]) != VERSION:
        raise ManifestError(
            Location(file), f"its version is {version!r}, and this Shortfall reads version {VERSION}"
        )
    try:
        entries = msgspec.convert(documents[0], _Baseline).accepted
    except msgspec.ValidationError as error:
        raise ManifestError(Location(file), f"this is not a valid baseline: {error}") from error
    lines, baseline = re.split(r"\r\n?|\n", text), Baseline()
    usual = next((_places_in(line) for line in lines if _HEADER in line), None) or frozenset()
    for entry, fields in zip(entries, documents[0].get("accepted", ()), strict=True):
        key = Accepted(entry.namespace, entry.kind, entry.name, entry.check, entry.note)
        own = _places_in("".join(lines[fields.line - 1 : fields.line]))
        baseline[key] = baseline.get(key, frozenset()) | (usual if own is None else own)
    return baseline


def _places_in(line: str) -> frozenset[str] | None:
    if found := _FOUND_IN.search(line):
        with suppress(ValueError):
            return msgspec.convert(json.loads(found[1]), frozenset[str])
    return None


def as_text(baseline: Baseline) -> str:
    """Returns the file's content, with one line for each entry."""
    entries = sorted(baseline)
    counts = Counter(baseline[entry] for entry in entries)
    usual = max(counts, key=counts.__getitem__, default=frozenset())
    listing = yaml.dump(entries, Dumper=_Dumper, sort_keys=False, width=MAX_BYTES) if entries else ""
    lines = [
        line if baseline[entry] == usual else line + _comment(baseline[entry])
        for entry, line in zip(entries, listing.splitlines(), strict=True)
    ]
    head = [_HEADER + (_comment(usual) if usual else ""), f"version: {VERSION}"]
    return "\n".join((*head, "accepted:" if lines else "accepted: []", *lines, ""))


def _comment(places: frozenset[str]) -> str:
    return f"  # Found in {json.dumps(sorted(places))}"

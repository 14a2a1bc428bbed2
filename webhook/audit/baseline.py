"""A file of accepted findings, so that only new ones fail a run."""

import re
from collections.abc import Collection, Iterable
from typing import Literal

import msgspec
import yaml

from webhook.audit.results import Accepted, Audit, Result, Suppressed
from webhook.manifests.documents import documents_in
from webhook.manifests.files import text_of
from webhook.manifests.source import ManifestError, Source

MAX_BYTES = 16 * 2**20
VERSION = 1
_HEADER = (
    "# Findings that Shortfall accepts. `--write-baseline` writes this file, and `--baseline` reads it.\n"
)


class _Entry(msgspec.Struct, forbid_unknown_fields=True):
    check: str
    kind: str
    # A name such as 123 is a number to YAML, unless whoever typed it remembered the quotes.
    name: str | int
    namespace: str | int
    note: bool = False


class _Baseline(msgspec.Struct, forbid_unknown_fields=True):
    version: Literal[1]
    accepted: list[_Entry] = []


def parse_baseline(data: bytes, file: str) -> set[Accepted]:
    """Returns the entries, or raises ManifestError."""
    if len(data) > MAX_BYTES:
        raise ManifestError(Source(file), f"a baseline may be at most {MAX_BYTES // 2**20} MiB")
    documents = [document for document, _ in documents_in(text_of(data), file)]
    if not (len(documents) == 1 and isinstance(documents[0], dict) and "version" in documents[0]):
        raise ManifestError(Source(file), "this is not a baseline, which is one document with a `version`")
    if (version := documents[0]["version"]) != VERSION:
        raise ManifestError(
            Source(file), f"its version is {version!r}, and this Shortfall reads version {VERSION}"
        )
    try:
        entries = msgspec.convert(documents[0], _Baseline).accepted
    except msgspec.ValidationError as error:
        raise ManifestError(Source(file), f"this is not a valid baseline: {error}") from error
    return {
        Accepted(str(entry.namespace), entry.kind, str(entry.name), entry.check, entry.note)
        for entry in entries
    }


def as_text(entries: Iterable[Accepted]) -> str:
    """Returns the file's content, with one line for each entry."""
    body = {"version": VERSION, "accepted": [entry.fields for entry in sorted(entries)]}
    # A name is always text to us, and other readers of YAML must find it so too.
    return _HEADER + yaml.safe_dump(
        body, sort_keys=False, default_flow_style=None if body["accepted"] else False, width=2**20
    )


def entries_of(result: Result) -> set[Accepted]:
    """Returns what must be accepted to hide the finding: its check on each object that it is about."""
    record, finding = result.subject.record, result.finding
    # An object that has only a generateName is known by its line, which moves.
    names = (re.sub(r"\(line \d+\)$", "", name) for name in finding.related or (record.name,))
    return {Accepted(record.namespace, record.kind, name, finding.check, finding.note) for name in names}


def rewritten(report: Audit, earlier: Collection[Accepted]) -> set[Accepted]:
    """Returns the entries for today's findings, and the earlier ones that this run could not judge."""
    found = {entry for result in report.results for entry in entries_of(result)}
    return found | {entry for entry in earlier if not _was_judged(entry, report)}


def apply_baseline(report: Audit, accepted: set[Accepted]) -> None:
    """Moves the accepted findings out of the report's results, and notes the entries that none needs."""
    needed = {entry for result in report.results for entry in entries_of(result)}
    given, accepted = accepted, accepted | {entry._replace(note=True) for entry in accepted}
    report.suppressed += [
        Suppressed(r, "baseline") for r in report.worst_first() if entries_of(r) <= accepted
    ]
    report.results = [result for result in report.results if not entries_of(result) <= accepted]
    report.unneeded = sorted(entry for entry in given - needed if _was_judged(entry, report))


def _was_judged(entry: Accepted, report: Audit) -> bool:
    return entry.check not in report.failed and report.namespace in (None, entry.namespace)

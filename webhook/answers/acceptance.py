"""What a baseline hides, and which entries a run shows to be unneeded. One that it cannot judge stays."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from webhook.answers.baseline import Baseline
from webhook.checks.base.check import ChangeCheck, StateCheck
from webhook.checks.registry import ids_where, reading_any
from webhook.model.admission_objects import ResourceQuota
from webhook.model.location import STDIN
from webhook.model.node import Node
from webhook.model.storage import PersistentVolume
from webhook.pipeline.report import Accepted, Report, Result, Suppressed
from webhook.snapshot import snapshot

# A place is a path from the baseline's folder, STDIN, or this, which says that the run read a cluster.
CLUSTER = "<cluster>"


class Inputs(NamedTuple):
    """What a run read. `audit` has no paths."""

    paths: Sequence[str] = ()
    offline: bool = False
    # Nothing in the paths was left out.
    whole: bool = True
    # The files hold a ResourceQuota.
    with_quota: bool = False


class Acceptance:
    def __init__(self, report: Report, inputs: Inputs, folder: Path) -> None:
        """Takes the folder of the baseline."""
        self._report, self._inputs, self._folder = report, inputs, folder
        self._paths = {STDIN if path == "-" else self._place_of(path) for path in inputs.paths}
        self._objects = {(s.record.namespace, s.record.kind, _stable(s.record.name)) for s in report.subjects}
        self._namespaces = {namespace for namespace, _, _ in self._objects}
        skipped = [skip for skip in report.skipped if skip not in snapshot.offline().skipped]
        self._unjudged = report.failed.union(*(skip.checks for skip in skipped))
        # Otherwise an object that the run lacks may just not have been read.
        self._complete = inputs.whole and all(skip.checks for skip in skipped)
        self._unseen = _unseen_by(inputs)
        self._found: Baseline = {}
        for result in report.results:
            for entry in entries_of(result):
                self._found[entry] = self._found.get(entry, frozenset()) | self._places_of(result)

    def rewritten(self, earlier: Baseline) -> Baseline:
        """Returns the entries for today's findings, and the earlier ones that may still be needed."""
        kept = {entry: left for entry in earlier if (left := self._left(entry, earlier[entry])) is not None}
        return kept | {entry: places | kept.get(entry, frozenset()) for entry, places in self._found.items()}

    def apply(self, baseline: Baseline) -> None:
        """Moves the accepted findings out of the report's results, and notes the entries that none needs."""
        report, accepts = self._report, accepted_by(baseline)
        report.suppressed += [Suppressed(r, "baseline") for r in report.worst_first() if accepts(r)]
        report.results = [result for result in report.results if not accepts(result)]
        report.unneeded = sorted(baseline.keys() - self.rewritten(baseline).keys())

    def _left(self, entry: Accepted, places: frozenset[str]) -> frozenset[str] | None:
        """Returns the places that this run says nothing about, or None if it speaks for all."""
        paths, present = places - {CLUSTER}, entry[:3] in self._objects
        if entry.check in self._unjudged or not (present or self._complete):
            return places
        if not places and entry.check in self._unseen:
            return places
        if not self._paths:
            return None if not paths and self._report.namespace in (None, entry.namespace) else places
        if CLUSTER in places and (self._inputs.offline or not paths):
            return places
        if present:
            left = {path for path in paths if not self._stands_for(path)}
        elif paths and entry.namespace in self._namespaces:
            # Deleted from these very files. What came through a pipe may have been another chart.
            left = set(paths - (self._paths - {STDIN}))
        else:
            return places
        return (places & {CLUSTER}) | left if left else None

    def _stands_for(self, place: str) -> bool:
        """Returns whether an object of this run is the one that was there, and not another overlay's."""
        if place in self._paths or place == STDIN:
            return place in self._paths
        there = self._located(place)
        read = (self._located(path) for path in self._paths - {STDIN})
        return not os.path.exists(there) or any(  # noqa: PTH110 - it raises for no path
            there.is_relative_to(path) or path.is_relative_to(there) for path in read
        )

    def _places_of(self, result: Result) -> frozenset[str]:
        places = set() if self._inputs.offline else {CLUSTER}
        if source := result.subject.source:
            file = Path(STDIN if source.file == STDIN else self._place_of(source.file))
            places |= self._paths & {path.as_posix() for path in (file, *file.parents)} or self._paths
        return frozenset(places)

    def _place_of(self, path: str) -> str:
        return Path(os.path.relpath(path, self._folder)).as_posix()

    def _located(self, place: str) -> Path:
        return Path(os.path.normpath(self._folder.absolute() / place))


def _unseen_by(inputs: Inputs) -> set[str]:
    """Returns the checks that another sort of run may have made an entry for, and that this one cannot repeat."""
    if not inputs.paths:
        return set(ids_where(lambda check: isinstance(check, ChangeCheck)))
    if not inputs.offline:
        return set(ids_where(lambda check: not isinstance(check, StateCheck | ChangeCheck)))
    needing_a_cluster = reading_any(Node, PersistentVolume, *(() if inputs.with_quota else (ResourceQuota,)))
    return {*needing_a_cluster, *ids_where(lambda check: not isinstance(check, StateCheck))}


def accepted_by(baseline: Baseline) -> Callable[[Result], bool]:
    accepted = {*baseline, *(entry._replace(note=True) for entry in baseline)}
    return lambda result: entries_of(result) <= accepted


def entries_of(result: Result) -> set[Accepted]:
    """Returns what must be accepted to hide the finding: its check on each object that it is about."""
    record, finding = result.subject.record, result.finding
    names = map(_stable, finding.related or (record.name,))
    return {Accepted(record.namespace, record.kind, name, finding.check, finding.note) for name in names}


def _stable(name: str) -> str:
    """An object that has only a generateName is known by its line, which moves."""
    return re.sub(r"\(line \d+\)$", "", name)

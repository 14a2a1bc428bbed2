"""check --fix: making the fixes in the files that were judged."""

import difflib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from webhook.cli.errors import InputError
from webhook.cli.files import replace_file
from webhook.cli.fix_folder import manifest_of
from webhook.cli.render.fixes import description_of
from webhook.forecast.fixes import Edit, Fix, together
from webhook.manifests.errors import ManifestError
from webhook.manifests.files import Manifest, parse_manifests, text_of
from webhook.manifests.splicing import CannotSplice, spliced
from webhook.model.location import STDIN
from webhook.pipeline.report import Origin, Plan


class Edited(NamedTuple):
    # By file, its bytes before and after.
    files: dict[str, tuple[bytes, bytes]]
    made: list[Fix]
    # Each with where, or how, a person can make it.
    left: list[tuple[Fix, list[str]]]

    def write(self) -> None:
        for file, (_, data) in self.files.items():
            try:
                replace_file(Path(file), data)
            except OSError as error:
                raise InputError(f"cannot write {file}: {error.strerror}") from error

    def read_again(self, manifests: list[Manifest]) -> list[Manifest]:
        """Returns the manifests as they now are. Some may have come through a pipe, which is read only once."""
        new = {file: parse_manifests(data, file) for file, (_, data) in self.files.items()}
        return [next(new[m.source.file]) if m.source.file in new else m for m in manifests]

    def diff(self) -> Iterator[str]:
        for file, versions in self.files.items():
            old, new = (text_of(data).splitlines() for data in versions)
            yield from difflib.unified_diff(old, new, file, file, lineterm="")

    def lines(self, *, dry_run: bool) -> Iterator[str]:
        yield from (
            f"{'Would fix' if dry_run else 'Fixed'}: {description_of(f._replace(undone=''))}"
            for f in self.made
        )
        for fix, advice in self.left:
            yield f"Not fixed: {description_of(fix._replace(undone=''))}"
            yield from (f"  {line}" for line in advice)


def edited_by(plan: Plan) -> Edited:
    """Returns the files with every fix of which all the edits can be made in them. Nothing is written."""
    obstacles = {e.target: why for e in plan.edits if (why := _obstacle(e, plan.origins.get(e.target)))}
    while True:
        made = [fix for fix in plan.fixes if not any(edit.target in obstacles for edit in fix.edits)]
        by_file: dict[str, list[tuple[Edit, Origin]]] = {}
        for edit in together(edit for fix in made for edit in fix.edits):
            origin = plan.origins[edit.target]
            assert origin.source
            by_file.setdefault(origin.source.file, []).append((edit, origin))
        files, known = {}, len(obstacles)
        for file, edits in by_file.items():
            try:
                files[file] = _with_edits(file, edits)
            except CannotSplice as error:
                alone = [each for each in edits if not _can_splice(file, each)]
                obstacles |= {
                    edit.target: [f"Edit {origin.source} by hand: {error}."]
                    for edit, origin in alone or edits
                }
        if len(obstacles) == known:
            left = (fix for fix in plan.fixes if any(edit.target in obstacles for edit in fix.edits))
            return Edited(
                files,
                made,
                [
                    (f, [line for e in together(f.edits) for line in obstacles.get(e.target, ())])
                    for f in left
                ],
            )


def _obstacle(edit: Edit, origin: Origin | None) -> list[str]:
    """Returns what to tell a person, if the edit is not one of values in a plain file."""
    source = origin.source if origin else None
    if source and source.template:
        return [f"Make it in {source.template}, or in the values that it reads."]
    if source and origin and not origin.rendered and source.file != STDIN:
        if edit.deletes:
            return [f"Remove the object at {source}."]
        return [] if os.access(source.file, os.W_OK) else [f"Make {source.file} writable."]
    where = f"Add this patch to {source.file}:" if source and source.file != STDIN else "Apply this patch:"
    return [where, *yaml.safe_dump(manifest_of(edit, origin), sort_keys=False).splitlines()]


def _can_splice(file: str, edit: tuple[Edit, Origin]) -> bool:
    try:
        return bool(_with_edits(file, [edit]))
    except CannotSplice:
        return False


def _with_edits(file: str, edits: list[tuple[Edit, Origin]]) -> tuple[bytes, bytes]:
    if not Path(file).is_file():
        raise CannotSplice("it is not a plain file")
    try:
        data = Path(file).read_bytes()
        by_line: dict[int, list[tuple[int, object]]] = {}
        for number, manifest in enumerate(parse_manifests(data, file)):
            by_line.setdefault(manifest.source.line, []).append((number, manifest.body))
    except (OSError, ManifestError) as error:
        raise CannotSplice("it cannot be read again") from error
    patches = {}
    for edit, origin in edits:
        there = by_line.get(origin.source.line if origin.source else 0, ())
        if not (numbers := [number for number, body in there if body == origin.body]):
            raise CannotSplice("it has changed since it was read")
        patches[numbers[-1]] = {"spec": edit.spec}
    return data, spliced(data, file, patches)

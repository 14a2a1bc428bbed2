"""Which files a path stands for. A kustomization or a chart has to be rendered, and is never read as it is."""

import os
import re
import shlex
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path, PurePath
from typing import NamedTuple

from webhook.manifests.errors import ManifestError
from webhook.model.location import Location

KUSTOMIZATIONS = ("kustomization.yaml", "kustomization.yml", "Kustomization")
_CHART = "Chart.yaml"
_ENDINGS = (".yaml", ".yml", ".json")


class Listing(NamedTuple):
    files: list[str]
    errors: list[ManifestError]


def files_at(paths: Sequence[str], *, recursive: bool, excluded: Sequence[str] = ()) -> Listing:
    """Returns the files to read, and the folders and files that are refused.

    As in kubectl, a folder stands for its YAML and JSON files, and `-` for standard input.
    """
    listing = Listing([], [])
    for path in paths:
        if path != "-" and os.path.isdir(path):  # noqa: PTH112 - Path raises for a name that is too long
            listing.files.extend(sorted(_files_in(path, recursive, excluded, listing.errors)))
        elif path != "-" and _is_excluded(PurePath(path), excluded):
            continue
        elif advice := advice_on(str(PurePath(path).parent), [PurePath(path).name]):
            listing.errors.append(ManifestError(Location(path), advice))
        else:
            listing.files.append(path)
    return listing._replace(files=list(dict.fromkeys(listing.files)))


def advice_on(folder: str, names: Sequence[str]) -> str:
    """Returns what a folder with these files is, and the command that judges it; empty if it is a plain one."""
    quoted = shlex.quote(folder)
    if any(name in KUSTOMIZATIONS for name in names):
        return f"this is a kustomization, which may change its files; run shortfall check -k {quoted}"
    if _CHART in names:
        return f"this is a Helm chart, which has to be rendered; run helm template {quoted} | shortfall check -f -"
    return ""


def _files_in(
    folder: str, recursive: bool, excluded: Sequence[str], errors: list[ManifestError]
) -> Iterator[str]:
    def refuse(error: OSError) -> None:
        errors.append(ManifestError(Location(error.filename), str(error.strerror)))

    for parent, folders, names in os.walk(folder, onerror=refuse):
        advice = advice_on(parent, names)
        if advice and not _is_excluded(PurePath(parent), excluded):
            errors.append(ManifestError(Location(parent), advice))
        kept = (name for name in sorted(folders) if not _is_excluded(PurePath(parent, name), excluded))
        folders[:] = kept if recursive and not advice else ()
        paths = (Path(parent, name) for name in names if not advice)
        yield from (
            str(path) for path in paths if path.suffix in _ENDINGS and not _is_excluded(path, excluded)
        )


def _is_excluded(path: PurePath, patterns: Sequence[str]) -> bool:
    """Returns whether a pattern matches the path or any end of it. `dir/*` also matches the folder itself."""
    globs = (PurePath(re.sub(r"(?<=[^*/])/\*\*?$", "", pattern)).parts for pattern in patterns)
    return any(_matches(path.parts[start:], glob) for glob in globs for start in range(len(path.parts)))


def _matches(names: Sequence[str], glob: Sequence[str]) -> bool:
    if glob and glob[0] == "**":
        return any(_matches(names[skipped:], glob[1:]) for skipped in range(len(names) + 1))
    if not (names and glob):
        return not (names or glob)
    return fnmatchcase(names[0], glob[0]) and _matches(names[1:], glob[1:])


def kustomization_over(path: Path) -> Path | None:
    """Returns the nearest folder, no higher than the working one, that holds a kustomization and this path."""
    folders = (folder for folder in path.parents if folder.absolute() not in Path.cwd().parents)
    return next(
        (folder for folder in folders if any((folder / name).is_file() for name in KUSTOMIZATIONS)), None
    )

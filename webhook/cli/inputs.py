"""What several commands read: manifests, and a namespace that has to exist."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from webhook.cli.errors import InputError
from webhook.manifests.files import Manifest, files_at, manifests_in
from webhook.model.admission_objects import Namespace

if TYPE_CHECKING:
    from webhook.audit.reading import SnapshotReader


def manifests_at(paths: Sequence[str], *, recursive: bool) -> list[Manifest]:
    """Returns the objects in these files and folders, of which there must be some."""
    manifests = list(manifests_in(files_at(paths, recursive=recursive)))
    if not manifests:
        hint = unread_folders(paths, recursive=recursive)
        raise InputError(f"there is no object in {', '.join(paths)}{hint and f'; {hint}'}")
    return manifests


def unread_folders(paths: Sequence[str], *, recursive: bool) -> str:
    """Returns a hint if there are files that only -R would read."""
    deeper = set(files_at(paths, recursive=True)) - set(files_at(paths, recursive=recursive))
    return f"files in deeper folders, such as {min(deeper)}, need -R" if deeper else ""


async def read_namespace(reader: "SnapshotReader", namespace: str | None) -> None:
    """Reads one namespace, or with None all of them."""
    cluster = (await reader.read(None if namespace is None else [namespace])).cluster
    if not (namespace is None or Namespace in cluster.partial or namespace in cluster.seen(Namespace)):
        raise InputError(f'namespace "{namespace}" does not exist')

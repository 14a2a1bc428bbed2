"""The snapshot file: gzipped JSON with a format version."""

import gzip
import zlib
from datetime import datetime
from io import BytesIO
from typing import Annotated

import msgspec

from webhook.model.wire import Wire
from webhook.snapshot.source import Warnings

FORMAT, VERSION = "shortfall-snapshot", 1
MAX_BYTES = 2**30
TOO_LARGE = f"it is larger than {MAX_BYTES // 2**30} GiB once unpacked"


class BadSnapshot(Exception):
    """Its text says what is wrong with the file."""


class _Head(Wire, frozen=True):
    format: str = ""
    version: int = 0


class Saved(_Head, frozen=True, kw_only=True, gc=True):
    taken: Annotated[datetime, msgspec.Meta(tz=True)]
    # It comes from kubectl's output, which may be of only some namespaces.
    dumped: bool = False
    # The namespace of the kubeconfig's context, and the API server's minor version.
    namespace: str = "default"
    minor_version: int | None = None
    # By API version and kind, whether it has /scale. None, here and below, is what could not be read.
    served: dict[str, dict[str, bool] | None] | None = None
    # By "secrets" or "configmaps", namespace and name, whether one that a workload mounts exists.
    mounted: dict[str, dict[str, dict[str, bool]]] = {}
    warnings: Warnings | None = None
    # By plural. A kind without an entry is unknown.
    objects: dict[str, list[msgspec.Raw]] = {}


def packed(saved: Saved) -> bytes:
    data = msgspec.json.encode(saved)
    if len(data) > MAX_BYTES:
        raise BadSnapshot(TOO_LARGE)
    return gzip.compress(data, compresslevel=4, mtime=0)


def unpacked(data: bytes, allowance: int) -> bytes:
    """Returns the content of a gzipped file, or one byte more than the allowance."""
    try:
        return gzip.GzipFile(fileobj=BytesIO(data)).read(allowance + 1)
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise BadSnapshot(f"it is cut short or damaged ({error}); copy or take it again") from error


def saved_in(data: bytes) -> Saved | None:
    """Returns None for content that does not say that it is a snapshot."""
    if f'"{FORMAT}"'.encode() not in data:
        return None
    try:
        head = msgspec.json.decode(data, type=_Head)
        if head.format == FORMAT and head.version != VERSION:
            raise BadSnapshot(
                f"it has format version {head.version}, and this Shortfall reads only version {VERSION}"
            )
        return msgspec.json.decode(data, type=Saved) if head.format == FORMAT else None
    except (msgspec.DecodeError, RecursionError) as error:
        if not data.startswith(b'{"format"'):
            return None
        raise BadSnapshot(f"it is cut short or damaged ({error}); copy or take it again") from error

"""Replacing a user's file."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory


def replace_file(path: Path, data: bytes, mode: int | None = None) -> None:
    """Leaves the old content whole if the disk is full, or on Ctrl-C. click's atomic file does not."""
    path = path.resolve()
    with TemporaryDirectory(dir=path.parent) as folder:
        new = Path(folder, path.name)
        new.write_bytes(data)
        shutil.copymode(path, new) if mode is None else new.chmod(mode)
        new.replace(path)

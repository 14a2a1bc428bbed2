"""Where in a user's files something is."""

from typing import NamedTuple

STDIN = "<stdin>"


class Source(NamedTuple):
    file: str
    # 0 for the file as a whole.
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


class ManifestError(Exception):
    def __init__(self, source: Source, cause: str) -> None:
        super().__init__(f"{source}: {cause}")

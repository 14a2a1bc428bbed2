"""Where in a user's files something is."""

from typing import NamedTuple

STDIN = "<stdin>"


class Location(NamedTuple):
    file: str
    # 0 for the file as a whole.
    line: int = 0
    # The chart's file that it was rendered from, by Helm's `# Source:` comment.
    template: str = ""

    @property
    def fields(self) -> dict[str, str | int]:
        return {name: value for name, value in self._asdict().items() if value != ""}

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return f"{place} ({self.template})" if self.template else place

"""What is wrong with a user's files."""

from collections.abc import Sequence

from webhook.model.location import Location


class ManifestError(Exception):
    def __init__(self, source: Location, cause: str) -> None:
        super().__init__(f"{source}: {cause}")


class ManifestErrors(Exception):
    """All that is wrong with a set of files, so that one run shows it."""

    def __init__(self, errors: Sequence[ManifestError]) -> None:
        super().__init__(errors[0])
        self.errors = errors

"""What a call to the API server raises."""

from http import HTTPStatus


class ApiError(Exception):
    """The API server refused, or, with status 0, could not be reached."""

    def __init__(self, status: int, message: str, retry_after: float = 0) -> None:
        super().__init__(f"{status} {message}" if status else message)
        self.status, self.message, self.retry_after = status, message, retry_after

    @property
    def is_passing(self) -> bool:
        """Returns whether the same call may work in a moment."""
        return self.status in (0, HTTPStatus.TOO_MANY_REQUESTS) or self.status >= 500

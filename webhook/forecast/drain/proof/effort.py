"""A limit on the work of a proof, counted in steps so that the same question always gets the same answer."""


class Exhausted(Exception):
    """The proof would take more steps than it was given."""


class Effort:
    """One step is about one look at one node."""

    def __init__(self, steps: int) -> None:
        self._left = steps

    def spend(self, steps: int = 1) -> None:
        self._left -= steps
        if self._left < 0:
            raise Exhausted

    def require(self, steps: int) -> None:
        """Gives up now on work that could not be finished."""
        if steps > self._left:
            raise Exhausted

"""What every case has."""

from contextlib import ExitStack

from tools.accuracy.generate import CaseGenerator
from tools.sandbox.space import SandboxNamespace


class Case(ExitStack):
    """A namespace, a seeded generator, and whatever must be closed when the case ends."""

    def __init__(self, space: SandboxNamespace, generator: CaseGenerator) -> None:
        super().__init__()
        self.space, self.generator = space, generator

"""What every case has."""

from contextlib import ExitStack

from tools.accuracy.generate import CaseGenerator
from tools.sandbox.space import SandboxNamespace


class Case(ExitStack):
    """A namespace, a seeded generator, and whatever must be closed when the case ends."""

    def __init__(self, space: SandboxNamespace, generator: CaseGenerator) -> None:
        super().__init__()
        self.space, self.generator = space, generator
        # The untidy things that it has, and any details of them that would explain a miss.
        self.drawn: list[str] = []
        self.remarks: list[str] = []
        self.is_forecast = False

    def has(self, thing: str) -> bool:
        return thing in self.drawn

    def uses(self, thing: str, probability: float) -> bool:
        """Returns whether one more workload uses a thing, if the case has it."""
        return self.has(thing) and self.generator.chance(probability)

    def note(self, detail: str) -> None:
        self.remarks.append(detail)

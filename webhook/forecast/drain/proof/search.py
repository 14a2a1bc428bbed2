"""Trying every order of events for a few pods, and gathering the outcomes."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from webhook.forecast.drain.move import Move
from webhook.forecast.drain.proof.effort import Effort
from webhook.forecast.drain.scenario import Outcome
from webhook.forecast.drain.simulation import Key, Simulation
from webhook.forecast.workloads.replacement import Replacement
from webhook.model.pod import Pod

# What one state costs besides its looks at nodes, in the same steps.
_STEPS_OF_A_STATE = 30


class Choices(Protocol):
    """What is left to chance. Every other step is taken as soon as it can be, which loses no outcome."""

    # How many times `pods_of` is to be asked.
    batches: int

    def pods_of(self, batch: int) -> list[Pod]:
        """Returns the pods that are to be evicted once the earlier batches have gone."""

    def may_hang_from(self, batch: int) -> bool:
        """Returns whether a budget may yet hold a pod, once those of the earlier batches have gone."""

    def may_be_elsewhere(self, pod: Pod) -> bool:
        """Returns whether the pod may not need an eviction after all."""

    def times_eviction(self, replacement: Replacement) -> bool: ...

    def times_termination(self, replacement: Replacement) -> bool: ...

    def times_creation(self, replacement: Replacement) -> bool: ...

    def may_stay_unmade(self, replacement: Replacement) -> bool:
        """Returns whether the pod may be made or not, whatever the simulation says."""

    def can_create(self, move: Move) -> bool: ...

    def nodes_for(self, move: Move) -> tuple[Sequence[str], bool]:
        """Returns the nodes to which the pending pod can go now, and whether it may also stay pending for good."""


class _Progress(NamedTuple):
    batch: int
    waiting: tuple[Pod, ...]


_Step = Callable[[], _Progress]


def outcomes_of(
    simulation: Simulation,
    choices: Choices,
    effort: Effort,
    enough: int,
    least: Outcome,
) -> set[Outcome]:
    """Returns the outcomes of all orders, or the first `enough` of them. Raises Exhausted if there are too many.

    One that is better than `least` counts as that.
    """
    search = _Search(simulation, choices, effort, enough, least)
    search.visit(_Progress(0, ()))
    return search.outcomes


class _Search:
    def __init__(
        self, simulation: Simulation, choices: Choices, effort: Effort, enough: int, least: Outcome
    ) -> None:
        self._least = least
        self._simulation, self._choices, self._effort, self._enough = simulation, choices, effort, enough
        self._seen: set[Hashable] = set()
        self.outcomes: set[Outcome] = set()

    def visit(self, progress: _Progress) -> None:
        simulation = self._simulation
        self._effort.spend(_STEPS_OF_A_STATE)
        progress = self._after_forced_steps(progress)
        only_hangs_matter = self._least is Outcome.DEGRADES
        if only_hangs_matter and not (progress.waiting or self._choices.may_hang_from(progress.batch)):
            self.outcomes.add(Outcome.DEGRADES)
            return
        state = self._state(progress)
        if state in self._seen:
            return
        self._seen.add(state)
        steps = list(self._steps(progress))
        if all(optional for _, optional in steps):
            lost = Outcome.DEGRADES if simulation.losses(self._choices.may_stay_unmade) else self._least
            self.outcomes.add(Outcome.BLOCKS if progress.waiting else lost)
        saved = simulation.save()
        for step, _ in steps:
            if len(self.outcomes) >= self._enough:
                return
            self.visit(step())
            simulation.restore(saved)

    def _replacement(self, pod: Pod) -> Replacement:
        return self._simulation.move_of(pod).replacement

    def _stopping(self) -> list[Pod]:
        return [pod for pod in self._simulation.terminating if pod.node not in self._simulation.dead]

    def _after_forced_steps(self, progress: _Progress) -> _Progress:
        simulation, choices = self._simulation, self._choices
        timed = [
            p
            for p in progress.waiting
            if choices.times_eviction(self._replacement(p)) or choices.may_be_elsewhere(p)
        ]
        for pod in progress.waiting:
            if pod not in timed:
                simulation.evict(pod)
        for pod in self._stopping():
            if not choices.times_termination(simulation.terminating[pod].replacement):
                simulation.finish(pod)
        for move in [simulation.moves[key] for key in simulation.missing]:
            if not choices.times_creation(move.replacement) and choices.can_create(move):
                simulation.create(move.key)
        return progress._replace(waiting=tuple(timed))

    def _state(self, progress: _Progress) -> Hashable:
        """Returns a value that is equal for states which differ only in which of two like pods is which."""
        simulation = self._simulation
        parts = (
            ((self._replacement(pod), pod.node, pod.ready) for pod in progress.waiting),
            ((move.replacement, pod.node) for pod, move in simulation.terminating.items()),
            ((move.replacement, move.pod and move.pod.node) for move in simulation.moves.values()),
        )
        return progress.batch, *(frozenset(Counter(part).items()) for part in parts)

    def _steps(self, progress: _Progress) -> Iterator[tuple[_Step, bool]]:
        """Yields each step that can come next, and whether things can also come to rest without it."""
        simulation, choices = self._simulation, self._choices

        def then(action: Callable[[], object], left: Pod | None = None) -> _Progress:
            action()
            return progress._replace(waiting=tuple(pod for pod in progress.waiting if pod is not left))

        for move in self._distinct(simulation.pending):
            nodes, optional = choices.nodes_for(move)
            yield from ((partial(then, partial(simulation.bind, move.key, node)), optional) for node in nodes)
        for move in self._distinct(simulation.missing):
            if choices.can_create(move):
                yield (
                    partial(then, partial(simulation.create, move.key)),
                    choices.may_stay_unmade(move.replacement),
                )
        for pod in self._stopping():
            yield partial(then, partial(simulation.finish, pod)), False
        for pod in {(self._replacement(p), p.node, p.ready): p for p in progress.waiting}.values():
            if simulation.may_evict(pod):
                yield partial(then, partial(simulation.evict, pod), pod), False
            if choices.may_be_elsewhere(pod):
                yield partial(then, list, pod), True
        if not (progress.waiting or self._stopping()) and progress.batch < choices.batches:
            yield lambda: _Progress(progress.batch + 1, tuple(choices.pods_of(progress.batch))), False

    def _distinct(self, keys: dict[Key, None]) -> list[Move]:
        moves = self._simulation.moves
        return list({moves[key].replacement: moves[key] for key in keys}.values())

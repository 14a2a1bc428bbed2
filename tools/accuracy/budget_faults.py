"""A budget's real faults, and whether the warnings announced them."""

import math
import re
from collections.abc import Collection, Sequence

from tools.accuracy.messages import check_of
from tools.sandbox.api import Manifest

# A budget's name, and `overlap`, `blocks` or `miscounts`.
Fault = tuple[str, str]


def faults_of(budget: Manifest, answers: Sequence[int]) -> set[str]:
    """Returns its faults, from its status and the answer to each selected pod's eviction. All are healthy."""
    allowed = budget["status"]["disruptionsAllowed"]
    found = {
        "overlap": 500 in answers,
        # Where budgets overlap, the eviction API stops before it reads the allowance.
        "blocks": 429 in answers or (set(answers) == {500} and not allowed),
        "miscounts": allowed > _evictions_meant(budget["spec"], len(answers)),
    }
    return {name for name, holds in found.items() if holds}


def _evictions_meant(spec: Manifest, pods: int) -> int:
    """Returns how many of these pods the budget's number, taken at its word, lets go."""
    value = spec["maxUnavailable"] if "maxUnavailable" in spec else spec.get("minAvailable", 0)
    number = math.ceil(int(value[:-1]) * pods / 100) if isinstance(value, str) else int(value)
    return min(pods, number) if "maxUnavailable" in spec else max(0, pods - number)


def faults_in(line: str, budgets: Collection[str]) -> set[Fault]:
    """Returns what a warning announces. `and N more` announces nothing."""
    check = check_of(line)
    if not check.startswith("pdb-"):
        return set()
    fault = {"pdb-overlap": "overlap", "pdb-blocks-eviction": "blocks"}.get(check, check)
    if check == "pdb-unsupported-owner":
        fault = "miscounts" if re.search("too many|more evictions", line) else "blocks"
    return {(name, fault) for name in budgets if f'"{name}"' in line} or {("", fault)}


class Announcements:
    """After each write, every real fault must have been announced, and every warning must be real."""

    def __init__(self) -> None:
        # Whether each fault was announced, by the write at which it arose.
        self.faults: dict[str, bool] = {}
        self.unfounded: list[str] = []
        self._standing: set[Fault] = set()
        self._writes = 0

    def score(self, lines: Sequence[str], real: set[Fault], budgets: Collection[str]) -> None:
        self._writes += 1
        said = {line: faults_in(line, budgets) for line in lines}
        self.unfounded += [line for line, faults in said.items() if not faults <= real]
        for fault in sorted(real - self._standing):
            announced = any(fault in faults for faults in said.values())
            self.faults[f"{' '.join(fault)} at write {self._writes}"] = announced
        self._standing = real

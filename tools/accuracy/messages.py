"""Reading a warning, `outcome: cause; remedy [check-id]`, by as few of its words as will do."""

import re
from collections.abc import Iterable

_LIMITS = ("quota-exceeded", "pods-rejected", "unschedulable", "rollout-blocked")
AMOUNT = r"\d+(?:\.\d+)?(?:[KMGT]i|[mkMGT])?"


def amounts_in(text: str) -> dict[str, str]:
    """Returns each `key=amount` of the text."""
    return dict(re.findall(rf"([\w./-]+)=({AMOUNT})", text))


def check_of(line: str) -> str:
    """Returns the check's id, which `and N more` lacks."""
    match = re.search(r" \[([a-z-]+)\]$", line)
    return match[1] if match else ""


def cause_of(line: str) -> str:
    return line.partition(": ")[2].rpartition("; ")[0]


def remedy_of(line: str) -> str:
    return line.rpartition(" [")[0].removesuffix("; one replica means downtime").rpartition("; ")[2]


def has_number(remedy: str) -> bool:
    """Returns whether it gives an amount, which a name that has a digit is not."""
    return bool(re.search(r"[ =]\d", remedy))


def quota_of(line: str) -> str | None:
    match = re.search(r'ResourceQuota "([^"]+)"', line)
    return match[1] if match else None


def is_count(line: str) -> bool:
    return bool(re.match(r"only \d+ of \d+", line))


def is_further_limit(line: str) -> bool:
    return "further limit" in line


def is_preemption(line: str) -> bool:
    return "preempt" in line.partition(": ")[0]


def names_a_limit(line: str) -> bool:
    """Returns whether it says that admission or the scheduler stops some pods."""
    return check_of(line) in _LIMITS and not is_preemption(line)


def count_in(lines: Iterable[str], wanted: int) -> int:
    """Returns N of `only N of M`, or M if no warning has one."""
    counts = {int(match[1]) for line in lines if (match := re.match(rf"only (\d+) of {wanted}\b", line))}
    assert len(counts) <= 1, lines
    return counts.pop() if counts else wanted

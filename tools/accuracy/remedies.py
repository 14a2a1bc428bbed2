"""The remedies that give a number for a quota, a LimitRange or a strategy, read as the edits that they ask for."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from tools.accuracy.messages import AMOUNT, amounts_in, cause_of, quota_of, remedy_of
from tools.sandbox.api import Manifest
from tools.sandbox.quantity import quantity


class RaiseQuota(NamedTuple):
    name: str
    hard: dict[str, str]
    # Other quotas that the same remedy raises.
    further: tuple["RaiseQuota", ...] = ()

    def is_least(self, used: Mapping[str, str]) -> bool:
        """Returns whether every key is used up, now that all the pods exist."""
        return all(_is_least(amount, used[key]) for key, amount in self.hard.items())


def _is_least(amount: str, used: str) -> bool:
    """Returns whether the amount is what is used. Bytes may be rounded up to one of their last digit."""
    spare = quantity(amount) - quantity(used)
    if rounded := re.fullmatch(r"\d{3,}([KMGT]i)", amount):
        return 0 <= spare < quantity(f"1{rounded[1]}")
    return not spare


class SetStrategy(NamedTuple):
    surge: int
    unavailable: int


class ChangeClaimBound(NamedTuple):
    name: str
    bound: str
    size: str


class SetResources(NamedTuple):
    containers: list[str]
    # Such as `requests.cpu`.
    keys: list[str]
    amount: str

    def apply_to(self, pod: Manifest) -> bool:
        """Edits the pod, and returns whether it has all those containers."""
        spec = pod["spec"]
        named = [
            c for c in spec["containers"] + spec.get("initContainers", []) if c["name"] in self.containers
        ]
        for container in named:
            for side, _, resource in (key.partition(".") for key in self.keys):
                container["resources"].setdefault(side, {})[resource] = self.amount
        return len(named) == len(self.containers)


Remedy = RaiseQuota | SetStrategy | ChangeClaimBound | SetResources


def remedies_in(line: str) -> list[Remedy]:
    """Returns the alternatives that the warning gives."""
    cause, text = cause_of(line), remedy_of(line)
    found: list[Remedy] = []
    if match := re.search(r"maxSurge: (\d+) and maxUnavailable: (\d+)", text):
        found.append(SetStrategy(int(match[1]), int(match[2])))
    if quota := quota_of(cause):
        text, *others = text.split(', and quota "')
        further = tuple(RaiseQuota(other.partition('"')[0], amounts_in(other)) for other in others)
        # One key's value comes without its name.
        if (match := re.search(rf"raise it to ({AMOUNT})", text)) and len(keys := amounts_in(cause)) == 1:
            found.append(RaiseQuota(quota, dict.fromkeys(keys, match[1]), further))
        elif hard := amounts_in(text):
            found.append(RaiseQuota(quota, hard, further))
    elif limit_range := re.search(r'LimitRange "([^"]+)"', cause):
        container = re.search(r'container "([^"]+)"', cause)
        if match := re.search(rf"(min|max) to ({AMOUNT})", text):
            found.append(ChangeClaimBound(limit_range[1], match[1], match[2]))
        elif container and (match := re.search(rf"at (?:least|most) ({AMOUNT})", text)):
            names = [container[1], *re.findall(r'"([^"]+)"', text)]
            found.append(SetResources(names, re.findall(r"(?:requests|limits)\.\w+", text), match[1]))
    return found

"""Whether a selector that matches nothing was surely meant for a given workload."""

import re
from collections.abc import Mapping
from itertools import pairwise

from webhook.cluster.checkpoint import checkpoint
from webhook.model.selector import Selector

_WORDS = re.compile(r"[-_./]")
# A selector that is wrong in more places than this is no near miss.
_MOST_SLIPS = 8


def corrections(selector: Selector, labels: Mapping[str, str]) -> dict[str, str] | None:
    """Returns each mistyped `key=value` with the label meant, if fixing those makes the selector match."""
    checkpoint()
    unmet = [r for r in selector.requirements() if not r.accepts(labels.get(r.key))]
    if len(unmet) > _MOST_SLIPS or any(requirement.operator != "In" for requirement in unmet):
        return None
    fixed = {}
    for requirement in unmet:
        meant = [
            f"{key}={value}"
            for key, value in labels.items()
            if _alike(requirement.key, key) and any(_alike(wanted, value) for wanted in requirement.values)
        ]
        if not meant:
            return None
        fixed[str(requirement)] = meant[0]
    return fixed or None


def could_be_sibling(typed: str, meant: str) -> bool:
    """Returns whether they differ at the edge of a word, as real names such as authn and authz do."""
    words = zip(*(re.findall(r"[a-z]+", text.lower()) for text in (typed, meant)), strict=False)
    if "".join(_WORDS.split(typed.lower())) == "".join(_WORDS.split(meant.lower())):
        return False
    return any(set(one) != set(other) and (one[0], one[-1]) != (other[0], other[-1]) for one, other in words)


def _alike(typed: str, meant: str) -> bool:
    """Returns whether the two are equal but for case, separators or one slip.

    Siblings such as web-1 and web-2, or api and app, are not.
    """
    checkpoint()
    if re.findall(r"\d+", typed) != re.findall(r"\d+", meant):
        return False
    ours, theirs = _WORDS.split(typed.lower()), _WORDS.split(meant.lower())
    if "".join(ours) == "".join(theirs):
        return True
    if len(ours) != len(theirs):
        return False
    differing = [(one, other) for one, other in zip(ours, theirs, strict=True) if one != other]
    return len(differing) == 1 and _one_slip(*sorted(differing[0], key=len))


def _one_slip(short: str, long: str) -> bool:
    if len(short) < 3:
        return False
    if len(long) != len(short):
        return any(long[:at] + long[at + 1 :] == short for at in range(len(long)))
    wrong = [at for at in range(len(long)) if long[at] != short[at]]
    swapped = any(b == a + 1 and (long[a], long[b]) == (short[b], short[a]) for a, b in pairwise(wrong))
    return (len(wrong) == 1 and len(long) > 4) or (len(wrong) == 2 and swapped)

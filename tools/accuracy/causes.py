"""Whether the cause in a warning is the one that the API server or the scheduler gives."""

import re
from typing import NamedTuple

from tools.accuracy.evidence import Evidence
from tools.accuracy.messages import AMOUNT, amounts_in, cause_of, quota_of
from tools.sandbox.quantity import quantity


class Filter(NamedTuple):
    """A class of scheduler filter, as a pattern for a warning's words and one for the scheduler's."""

    warning: str
    scheduler: str


# In the order in which the scheduler runs them. It reports only the first that a node fails.
FILTERS = {
    "unbound claim": Filter(r"StorageClass|PersistentVolume", "unbound immediate PersistentVolumeClaims"),
    "cordon": Filter("cordoned", "were unschedulable"),
    "taint": Filter(r"the taint (\S+?)(?=[=:])", "untolerated taint"),
    "selector": Filter("not match", "Pod's node affinity/selector"),
    "port": Filter("host port", "free ports"),
    "pods": Filter("limit on pods", "Too many pods"),
    "resource": Filter(r"no room for another ([\w./-]+)=", r"Insufficient {}\b"),
    "volume": Filter("cannot reach", "volume node affinity|PersistentVolume's node affinity"),
    "spread": Filter("spread over", "topology spread"),
    "affinity": Filter("pod affinity", "match pod affinity"),
    "anti-affinity": Filter("(?<!pods' )anti-affinity", "match pod anti-affinity"),
    "others' anti-affinity": Filter("pods' anti-affinity", "existing pods anti-affinity"),
}
# Only the case's own nodes get this far.
_PAST_THE_SELECTOR = "free ports|Too many pods|Insufficient|[vV]olume|topology spread|(pod|anti-) ?affinity"
# A warning's words, and the API server's, with the warning's groups filled in.
_LIMIT_RANGE_RULES = {
    rf"sets (min|max) (\w+)=({AMOUNT})": rf"{{0}}imum {{1}} usage per \w+ is ({AMOUNT})",
    rf"sets (\w+) limits to at most ({AMOUNT}) times": rf"{{0}} max limit to request ratio per \w+ is ({AMOUNT})",
    rf"limits\.(\w+)=({AMOUNT}), below": rf"less than or equal to {{0}} limit of ({AMOUNT})",
}
_MISSING = r'(ServiceAccount|PriorityClass|RuntimeClass) "([^"]+)"'


def is_refusal(line: str) -> bool:
    """Returns whether the warning blames admission, and not the nodes."""
    return bool(re.search(rf'(ResourceQuota|LimitRange) "|{_MISSING}', cause_of(line)))


def is_borne_out(line: str, evidence: Evidence) -> bool:
    """Returns whether the cluster gives the warning's cause. A cause that cannot be read is wrong."""
    if is_refusal(line):
        return any(_is_same_refusal(cause_of(line), refusal, evidence) for refusal in evidence.refusals)
    named = filters_in(line)
    return bool(named) and all(is_reported(name, detail, evidence) for name, detail in named)


def still_stops(line: str, evidence: Evidence) -> bool:
    """Returns whether the limit that the warning names stops a pod, for whatever reason."""
    if quota := quota_of(line):
        return any(re.search(rf"quota: {quota}[,:]", refusal) for refusal in evidence.refusals)
    if is_refusal(line):
        return any(re.search(r" per \w+ is |less than or equal to", refusal) for refusal in evidence.refusals)
    return bool(evidence.pending)


def filters_in(line: str) -> list[tuple[str, str]]:
    """Returns each class of filter that the warning names, with its resource or its taint's key."""
    return [
        (name, "".join(match.groups()))
        for name, words in FILTERS.items()
        for match in re.finditer(words.warning, cause_of(line))
    ]


def is_reported(name: str, detail: str, evidence: Evidence) -> bool:
    """Returns whether the scheduler says that this filter rejects a node of the case's own."""
    pattern = FILTERS[name].scheduler.format(re.escape(detail))
    messages = [message for message in evidence.pending if re.search(pattern, message)]
    specs = [node["spec"] for node in evidence.nodes]
    if name == "cordon":
        return bool(messages) and any(spec.get("unschedulable") for spec in specs)
    if name == "taint":
        return bool(messages) and any(t["key"] == detail for spec in specs for t in spec.get("taints", []))
    if name == "selector":
        return any(not re.search(_PAST_THE_SELECTOR, message) for message in messages)
    return bool(messages)


def _is_same_refusal(cause: str, refusal: str, evidence: Evidence) -> bool:
    if quota := quota_of(cause):
        return _is_same_quota(quota, cause, refusal)
    if limit_range := re.search(r'LimitRange "([^"]+)"', cause):
        return limit_range[1] in evidence.limit_ranges and _is_same_bound(cause, refusal)
    missing = re.search(_MISSING, cause)
    assert missing
    kind, name = missing.groups()
    return bool(re.search(rf'(?i){kind} (with name |"){re.escape(name)}"? (was|not) found', refusal))


def _is_same_quota(quota: str, cause: str, refusal: str) -> bool:
    if " allows " not in cause:
        if f"failed quota: {quota}: must specify" not in refusal:
            return False
        required = re.findall(r"(\S+) for:", refusal)
        said = re.findall(r"(?:requests|limits)\.\w+", cause)
        return {key if "." in key else f"requests.{key}" for key in required} == set(said)
    if f"exceeded quota: {quota}," not in refusal:
        return False
    # The warning adds the keys that only a later pod exceeds. Its remedy shows whether those are right.
    allowed, limited = amounts_in(cause), amounts_in(refusal.partition("limited:")[2])
    return all(key in allowed and quantity(allowed[key]) == quantity(hard) for key, hard in limited.items())


def _is_same_bound(cause: str, refusal: str) -> bool:
    for words, answer in _LIMIT_RANGE_RULES.items():
        if match := re.search(words, cause):
            *names, bound = match.groups()
            return quantity(bound) in map(quantity, re.findall(answer.format(*names), refusal))
    return False

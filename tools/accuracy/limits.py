"""Scoring the cause and the remedy of each warning that names a limit on the workload `web`.

The cluster reports one limit at a time. So each limit that it bears out is lifted by the warning's own remedy,
which brings the next into force.
"""

from collections.abc import Sequence
from itertools import count

from tools.accuracy.case import Case
from tools.accuracy.causes import filters_in, is_borne_out, is_refusal, is_reported, still_stops
from tools.accuracy.evidence import Evidence, gather, next_pod, pending_pods, refusal_of
from tools.accuracy.messages import has_number, is_further_limit, names_a_limit, quota_of, remedy_of
from tools.accuracy.probe import rejects_a_node
from tools.accuracy.remedies import (
    ChangeClaimBound,
    RaiseQuota,
    Remedy,
    SetResources,
    SetStrategy,
    remedies_in,
)
from tools.accuracy.results import Result
from tools.sandbox.api import Manifest

# Odd, so that the API server does not shorten it.
_unreached = count(1_000_001, 2)


def score_limits(case: Case, kind: str, lines: Sequence[str], result: Result, *, least: bool) -> Result:
    """Adds causes and remedies to the result. With `least`, a raised quota must have nothing to spare."""
    if limits := [line for line in lines if names_a_limit(line)]:
        _Scorer(case, kind, result).score(limits, least=least)
    return result


class _Scorer:
    def __init__(self, case: Case, kind: str, result: Result) -> None:
        self.space, self.generator, self.kind, self.result = case.space, case.generator, kind, result
        self.applied: dict[str, Remedy] = {}

    def score(self, lines: list[str], *, least: bool) -> None:
        causes = self.result.causes
        evidence = first = self._gather(lines)
        while seen := [line for line in lines if line not in causes and is_borne_out(line, evidence)]:
            causes |= dict.fromkeys(seen, True)
            if not sum(map(self._apply, seen)):
                break
            self.space.rest()
            evidence = self._gather([line for line in lines if line not in causes])
        for line, remedy in self.applied.items():
            self._score_remedy(line, remedy, least=least)
        hidden = any(
            is_borne_out(line, evidence) and (is_refusal(line) or self._ordered()) for line in causes
        )
        for line in [line for line in lines if line not in causes]:
            if evidence.pending and not is_refusal(line):
                causes[line] = self._is_behind_another_filter(line, evidence)
            elif not hidden:
                causes[line] = False
        # What stops the pods first must be among what the warnings put first.
        leading = [line for line in lines if not is_further_limit(line)]
        if not any(is_borne_out(line, first) if is_refusal(line) else first.pending for line in leading):
            causes |= dict.fromkeys(leading, False)
        self.result.detail["the cluster said"] = [*first.refusals, *first.pending]
        self.result.detail["after the remedies"] = [*evidence.refusals, *evidence.pending]

    def _gather(self, lines: list[str]) -> Evidence:
        return gather(self.space, self.kind, [quota for line in lines if (quota := quota_of(line))])

    def _ordered(self) -> bool:
        return bool(self.space.get(self.kind)["spec"].get("podManagementPolicy") == "OrderedReady")

    def _is_behind_another_filter(self, line: str, evidence: Evidence) -> bool:
        named, pod = filters_in(line), pending_pods(self.space, self.kind)[0]
        unreported = [entry for entry in named if not is_reported(*entry, evidence)]
        self.result.detail["probed"] = unreported
        return bool(named) and all(rejects_a_node(self.space, pod, *entry) for entry in unreported)

    def _apply(self, line: str) -> bool:
        """Does what the warning says, and returns whether that changed the cluster."""
        space, options = self.space, remedies_in(line)
        if not options:
            if has_number(remedy_of(line)):
                self.result.remedies[line] = False
            return False
        match remedy := self.generator.pick(*options):
            case SetResources():
                # On a dry run, since a new template would start a rollout.
                if remedy.apply_to(pod := next_pod(space.get(self.kind))):
                    self.result.remedies[line] = not still_stops(line, Evidence([refusal_of(space, pod)]))
                return False
            case RaiseQuota():
                for each in (remedy, *remedy.further):
                    self._set_quota(each.name, each.hard)
            case SetStrategy(surge, unavailable):
                strategy = {"rollingUpdate": {"maxSurge": surge, "maxUnavailable": unavailable}}
                space.patch(self.kind, "web", {"spec": {"strategy": strategy}})
            case ChangeClaimBound(name, bound, size):
                limits = space.get("LimitRange", name)["spec"]["limits"]
                limits[0][bound]["storage"] = size
                space.patch("LimitRange", name, {"spec": {"limits": limits}})
        self.applied[line] = remedy
        return True

    def _score_remedy(self, line: str, remedy: Remedy, *, least: bool) -> None:
        """Scores it, unless another limit keeps the pods from reaching this one."""
        workload = self.space.get(self.kind)
        wanted, status = workload["spec"]["replicas"], workload["status"]
        counts = ("replicas",) if self.kind == "ReplicaSet" else ("replicas", "updatedReplicas")
        self.result.detail.setdefault("applied", []).append(remedy)
        if still_stops(line, self._gather([line])):
            self.result.remedies[line] = False
        elif all(status.get(name, 0) == wanted for name in counts):
            self.result.remedies[line] = True
            if least and isinstance(remedy, RaiseQuota):
                # Any change to its spec makes the controller count its usage again.
                used = self._set_quota(remedy.name, {"count/pods": str(next(_unreached))})["status"]["used"]
                self.result.detail[f"used of {remedy.name}"] = used
                self.result.remedies[line] = remedy.is_least(used)

    def _set_quota(self, name: str, hard: dict[str, str]) -> Manifest:
        """Returns the quota once its status, which is what admission reads, has the new values."""
        wanted = self.space.patch("ResourceQuota", name, {"spec": {"hard": hard}})["spec"]["hard"]
        self.space.until(lambda: self.space.get("ResourceQuota", name)["status"]["hard"] == wanted)
        return self.space.get("ResourceQuota", name)

"""Which fixes work? Each is forecast together with the others: its finding has to go, and no new one may come."""

from collections.abc import Awaitable, Callable, Hashable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from webhook.cluster.view import ClusterView
from webhook.forecast.fixes import Edit, Fix, together
from webhook.forecast.wording import counted
from webhook.manifests.release import Release
from webhook.model.budget import PodDisruptionBudget
from webhook.model.labelled import Labelled
from webhook.model.provenance import undone_by
from webhook.model.wire import Reference
from webhook.model.workloads.owner import PodOwner
from webhook.pipeline.report import Origin, Plan, Report, Result, Skipped, fails
from webhook.snapshot.edits import may_make

# Returns the answer to the same question, once these edits have been made.
Ask = Callable[[Sequence[Edit]], Awaitable[Report]]
# Returns these objects whole, as far as they exist.
Read = Callable[[set[Reference]], Awaitable[dict[Reference, dict[str, Any]]]]
# However many findings there are, the question is asked again no more often than this.
_MOST_FORECASTS = 24
# A fix may take in those of the findings that it uncovers, up to this many edits.
_MOST_EDITS = 4
_DOWNTIME = "service-interrupted"
_Queues = dict[Hashable, list[Fix]]


class Fixing(NamedTuple):
    """Asks for an answer's fixes."""

    # Whether a baseline accepts the finding, which then needs none.
    is_accepted: Callable[[Result], bool] = lambda _: False
    # Whether the answer after the fixes is going to be shown, and so has to be whole.
    shows_after: bool = False


def proposed_in(report: Report) -> Iterator[Edit]:
    return (edit for r in _by_key(report).values() for fix in r.finding.cause.fixes for edit in fix.edits)


async def prove(
    report: Report,
    ask: Ask,
    cluster: ClusterView,
    fixing: Fixing,
    read: Read | None = None,
    release: Release | None = None,
) -> None:
    """Gives each finding the fixes that work, and the report its plan."""
    prover = _Prover(report, ask, cluster)
    queues = {
        key: fixes
        for key, result in prover.before.items()
        if not fixing.is_accepted(result) and (fixes := prover.candidates(result))
    }
    wanted = {key: fixes for key, fixes in queues.items() if fails(prover.before[key].severity, "warn")}
    plan, after = await prover.plan(wanted)
    others = {key: fixes for key, fixes in queues.items() if key in plan or key not in wanted}
    proven = await prover.alternatives(plan, others)
    edits = (edit for fixes in proven.values() for fix in fixes for edit in fix.edits)
    targets = {each for edit in edits for each in (edit.target, edit.rests_on) if each}
    origins = await _origins(targets, read, release)
    given = {
        key: prover.before[key]._replace(
            finding=replace(prover.before[key].finding, fixes=tuple(_owned(f, origins) for f in fixes))
        )
        for key, fixes in proven.items()
    }
    report.results[:] = [given.get(("", r.finding.key), r) for r in report.results]
    for scenario in report.scenarios or ():
        scenario.results[:] = [given.get((scenario.name, r.finding.key), r) for r in scenario.results]
    if prover.is_spent and (left := len(queues.keys() - proven.keys())):
        report.skipped.append(Skipped((), f"not every fix of {counted(left, 'finding')} was tried"))
    report.plan = Plan([given[key] for key in plan], after, origins)


class _Prover:
    def __init__(self, report: Report, ask: Ask, cluster: ClusterView) -> None:
        self._report, self._ask, self._cluster, self.before = report, ask, cluster, _by_key(report)
        self._forecasts = 0
        # Those whose fix was given up only because some fix had caused a new finding.
        self._suspected: dict[Hashable, None] = {}

    @property
    def is_spent(self) -> bool:
        return self._forecasts >= _MOST_FORECASTS

    def candidates(self, result: Result) -> list[Fix]:
        fixes = (f for f in result.finding.cause.fixes if all(may_make(e, self._cluster) for e in f.edits))
        return sorted((fix for fix in fixes if fix.edits), key=lambda fix: fix.downtime)

    async def plan(self, queues: _Queues) -> tuple[dict[Hashable, Fix], Report]:
        """Returns the safest fix for as many findings as can have one, and the answer after them all."""
        plan, after = await self._settle({}, queues)
        for key in [key for key in self._suspected if key not in plan] if len(queues) > 1 else ():
            more, later = await self._settle(plan, {key: queues[key]})
            plan, after = plan | more, later or after
        return plan, after or replace(self._report)

    async def alternatives(self, plan: Mapping[Hashable, Fix], queues: _Queues) -> _Queues:
        """Returns the planned fixes, each with the others that work in its place."""
        proven = {key: [fix] for key, fix in plan.items()}
        # One that comes before the planned one has failed.
        left = {key: _after(plan[key], fixes) if key in plan else fixes for key, fixes in queues.items()}
        while left := {key: fixes for key, fixes in left.items() if fixes}:
            rest = {key: fix for key, fix in plan.items() if key not in left}
            found, _ = await self._settle(rest, {key: fixes[:1] for key, fixes in left.items()})
            for key, fix in found.items():
                proven.setdefault(key, []).append(fix)
            left = {key: fixes[1:] for key, fixes in left.items()}
        return proven

    async def _settle(
        self, fixed: Mapping[Hashable, Fix], queues: _Queues
    ) -> tuple[dict[Hashable, Fix], Report | None]:
        """Tries the first of each queue beside the `fixed` ones, and the next where it fails, until none does."""
        while queues and not self.is_spent:
            self._forecasts += 1
            tried = {key: fixes[0] for key, fixes in queues.items()}
            after = await self._ask(
                together(e for fix in (*fixed.values(), *tried.values()) for e in fix.edits)
            )
            standing = _by_key(after)
            failed = {key: [standing[key]] for key in tried if key in standing}
            new = [r for key, r in standing.items() if key not in self.before or key in fixed]
            owners = _Owners({key: self.before[key] for key in tried}, tried)
            for result in (r for r in new if fails(r.severity, "warn")):
                blamed = owners.of(result)
                for key in blamed or owners.near(result):
                    failed.setdefault(key, []).append(result)
                    self._suspected |= {} if blamed else {key: None}
            if not failed:
                down = {key for r in new if r.finding.check == _DOWNTIME for key in owners.of(r)}
                return {
                    k: fix._replace(downtime=fix.downtime or k in down) for k, fix in tried.items()
                }, after
            queues = {
                key: left
                for key, (first, *rest) in queues.items()
                if (left := self._next(first, rest, failed[key]) if key in failed else [first, *rest])
            }
        return {}, None

    def _next(self, fix: Fix, rest: list[Fix], uncovered: Sequence[Result]) -> list[Fix]:
        """Returns what is left to try. A fix may only have uncovered the next fault, which has a fix of its own."""
        further = (
            fix.then(more) for more in self.candidates(uncovered[0]) if not {*more.edits} <= {*fix.edits}
        )
        longer = [each for each in further if len(each.edits) <= _MOST_EDITS]
        return sorted([*rest, *longer], key=lambda each: each.downtime)


class _Owners:
    """Finds the fixes that a new finding may be owed to."""

    def __init__(self, results: Mapping[Hashable, Result], fixes: Mapping[Hashable, Fix]) -> None:
        self._fixes = fixes
        self._by_namespace: dict[str, dict[Hashable, Result]] = {}
        for key, result in results.items():
            self._by_namespace.setdefault(result.subject.record.namespace, {})[key] = result

    def of(self, new: Result) -> list[Hashable]:
        """Returns those that are about its object, or about a budget or a workload that goes with that."""
        record = new.subject.record
        return [
            key
            for key, result in self._by_namespace.get(record.namespace, {}).items()
            if _go_together(record, result.subject.record)
            or not new.finding.names.isdisjoint(result.finding.related)
            or any(edit.target == record.reference for edit in self._fixes[key].edits)
        ]

    def near(self, new: Result) -> list[Hashable]:
        """Returns those that take room, in its namespace or else in any; failing that, all."""
        growing = [key for key, fix in self._fixes.items() if any(map(adds_pods, fix.edits))]
        own = self._by_namespace.get(new.subject.record.namespace, {})
        return [key for key in growing if key in own] or growing or list(self._fixes)


def adds_pods(edit: Edit) -> bool:
    return edit.target.kind is not PodDisruptionBudget


def _go_together(one: Labelled, other: Labelled) -> bool:
    return one.reference == other.reference or any(
        isinstance(budget, PodDisruptionBudget)
        and isinstance(owner, PodOwner)
        and budget.selects(owner.pod_labels)
        for budget, owner in ((one, other), (other, one))
    )


def _after(planned: Fix, fixes: Sequence[Fix]) -> list[Fix]:
    starts = [planned.edits[: len(fix.edits)] == fix.edits for fix in fixes]
    return list(fixes[starts.index(True) + 1 :])


def _by_key(report: Report) -> dict[Hashable, Result]:
    found: dict[Hashable, Result] = {("", result.finding.key): result for result in report.results}
    return found | {(s.name, r.finding.key): r for s in report.scenarios or () for r in s.results}


async def _origins(
    targets: set[Reference], read: Read | None, release: Release | None
) -> dict[Reference, Origin]:
    authored = {key: release.objects[key] for key in targets if release and key in release.objects}
    live = await read(targets) if read else {}
    origins = {key: Origin(body, body["metadata"]) for key, body in live.items()}
    for key, each in authored.items():
        metadata = live.get(key, each.manifest.body)["metadata"]
        origins[key] = Origin(each.manifest.body, metadata, each.source, each.manifest.rendered)
    return origins


def _owned(fix: Fix, origins: Mapping[Reference, Origin]) -> Fix:
    """Returns the fix with a word on what will undo it."""
    said = (
        undone_by(edit.target, origin.metadata, origin.source.template if origin.source else "")
        for edit in fix.edits
        if (origin := origins.get(edit.target))
    )
    return fix._replace(undone="; ".join(dict.fromkeys(filter(None, said))))

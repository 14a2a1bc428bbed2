"""The one way from a question to rulings. Admission, the recheck, `scale`, `check`, `audit` and `why` all take it.

1. Each change names the objects that it affects, and the state checks run on those and on the question's targets.
2. A write is told what stands after it, less what stood before. What stands on the object whose spec it changes
   is told in any case, since its author has asked for something new.
3. The change checks run on each written object.
4. `rule_on` gives each finding its verdict.
"""

from collections.abc import Hashable, Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from webhook.checks.base.change import Change, is_judged
from webhook.checks.base.check import ChangeCheck, StateCheck
from webhook.checks.base.finding import Audience, Finding, Hold
from webhook.checks.base.target import Facts, Target
from webhook.checks.registry import fault_of, ids_where
from webhook.forecast.budgets.owners import UnknownOwner
from webhook.model.labelled import Labelled
from webhook.model.limits import TooLarge, require_within_limits
from webhook.model.wire import Reference
from webhook.model.workloads.inferred import InferredWorkload
from webhook.model.workloads.kinds import workload_of
from webhook.model.workloads.owner import PodOwner
from webhook.pipeline.affected import AFFECTED, resumes_relabelled
from webhook.pipeline.certainty import assessed
from webhook.pipeline.omissions import Omission, omissions_in
from webhook.pipeline.question import Question, before
from webhook.pipeline.running import CheckFailure, Run, caused_by
from webhook.pipeline.verdict import Ruling, Verdict, rule_on
from webhook.policy.schema import Policy
from webhook.policy.scope import Scope, scope_in

_STRENGTH = list(Verdict)
# All that a live pod can show of a workload whose spec we cannot read.
_FROM_A_POD = ("quota-exceeded", "pods-rejected", "unschedulable")


class Findings(NamedTuple):
    rulings: list[Ruling]
    failures: list[CheckFailure]
    omissions: list[tuple[Labelled, Omission]]


def answer(question: Question, policy: Policy) -> Findings:
    return _Pipeline(question, policy).run()


class _Pipeline:
    def __init__(self, question: Question, policy: Policy) -> None:
        self._question, self._policy, self._run = question, policy, Run()
        written = [change.new for change in question.changes]
        self._after = Facts(question.cluster, question.now, written, for_auditor=question.asked_by_person)
        self._written_kinds = set(map(type, written))
        self._asked = {record.reference: record for record in question.targets}
        self._scopes: dict[Reference, Scope] = {}
        self._earlier: dict[Reference, list[Finding] | None] = {}
        # Several budgets can have one finding.
        self._rulings: dict[Hashable, Ruling] = {}
        self._omissions: list[tuple[Labelled, Omission]] = []

    def run(self) -> Findings:
        changes = {c.new.reference: c for c in self._question.changes if self._is_within_limits(c.new)}
        records = {
            r: record for r, record in self._asked.items() if r in changes or self._is_within_limits(record)
        }
        records |= {reference: change.new for reference, change in changes.items()}
        causes: dict[Reference, list[Change]] = {}
        for change in changes.values():
            for reference, record in self._affected(change).items():
                causes.setdefault(reference, []).append(change)
                records.setdefault(reference, record)
        for reference, record in records.items():
            self._judge(record, causes.get(reference, []), changes.get(reference))
        return Findings(list(self._rulings.values()), self._run.failures, self._omissions)

    def _is_within_limits(self, record: Labelled) -> bool:
        try:
            require_within_limits(record)
        except TooLarge as error:
            ids = filter(
                self._scope(record).runs, ids_where(lambda check: isinstance(check, StateCheck | ChangeCheck))
            )
            self._run.failures += [CheckFailure(check, record, error) for check in ids]
            return False
        return True

    def _affected(self, change: Change) -> dict[Reference, Labelled]:
        found: list[Labelled] = []
        scope = self._scope(change.new)
        runs, runs_all = scope.runs, not scope.by_check and scope.default.mode != "disabled"
        for kind, affected in AFFECTED.items():
            checks = caused_by(type(change.new), kind)
            try:
                if checks and (runs_all or any(runs(check.id) for check in checks)):
                    found += affected(change, self._after)
                for check in checks:
                    if check.also_affected and runs(check.id):
                        found += check.also_affected(change, self._after)
            except Exception as error:
                self._run.failures += [CheckFailure(c.id, change.new, error) for c in checks if runs(c.id)]
        return {record.reference: record for record in found}

    def _judge(self, record: Labelled, causes: list[Change], own: Change | None) -> None:
        """Gives a verdict to each finding on one object.

        `causes` are the writes that affect it, and `own` is the write to it.
        """
        asked, scope = record.reference in self._asked, self._scope(record)
        in_release = any(change.writer.is_release_tool for change in causes)
        assumed = scope.assumptions(self._question.now, knows_nodes=self._question.knows_nodes)
        target = Target(record, self._after, assumed, in_release=in_release)
        writes = [(change, self._scope(change.new)) for change in causes]

        def wanted(check: StateCheck) -> bool:
            for change, its_scope in writes:
                may_cause = (check.caused_by_others or change is own) and isinstance(
                    change.new, check.caused_by
                )
                if may_cause and its_scope.runs(check.id):
                    return True
            return asked and scope.runs(check.id)

        for check, finding in self._run.of_state(target, wanted) if asked or causes else ():
            with self._run.guarding([check.id], record):
                told = [
                    (f, change) for change in causes if (f := self._as_told(check, finding, change, target))
                ]
                self._rule(told or [(finding, None)] * (asked and self._audience in finding.audience), target)
        if own:
            for finding in self._run.of_change(own, target, scope.runs):
                self._rule([(finding, own)], target)
        told_all = self._question.asked_by_person and self._question.tells_omissions
        if told_all and (asked or causes) and _gets_new_pods(record, own):
            runs = self._scope(record).runs
            omissions = (o._replace(checks=tuple(filter(runs, o.checks))) for o in omissions_in(target))
            self._omissions += [(record, omission) for omission in omissions if omission.checks]

    def _as_told(self, check: StateCheck, finding: Finding, change: Change, target: Target) -> Finding | None:
        """Returns the finding as the author of a write hears it; None if it is not that write's doing."""
        own = target.record is change.new
        may_cause = (own or check.caused_by_others) and isinstance(change.new, check.caused_by)
        if not (may_cause and Audience.WRITER in finding.audience):
            return None
        told = check.on_write(finding, change, target)
        if told is None:
            return None
        if self._question.asked_by_person:
            told = replace(told, hold=Hold.NEVER, note=finding.note)
        # Asking again about the state before is a second forecast, so it is done only where it decides something.
        if (own and not self._scope(change.new).denies(check.id)) or resumes_relabelled(change, self._after):
            return told
        earlier = self._stood_before(target)
        if earlier is None:
            return replace(told, worse=False) if own else None
        as_bad = [f for f in earlier if f.names >= told.names and f.magnitude >= told.magnitude]
        if not own and any((f.check, f.topic) == (told.check, told.topic) for f in as_bad):
            return None
        return replace(told, worse=all(fault_of(f.check) != fault_of(told.check) for f in as_bad))

    def _stood_before(self, target: Target) -> list[Finding] | None:
        """Returns the findings on an object before the changes; None if they could not be worked out."""
        reference = target.record.reference
        if reference not in self._earlier:
            run, old = (
                Run(),
                self._before.cluster.seen(reference.kind, reference.namespace).get(reference.name),
            )
            stood = (
                run.of_state(Target(old, self._before, target.assumed), self._may_be_caused)
                if isinstance(old, Labelled)
                else []
            )
            # The caller must learn of an owner that is unknown, so that it can ask discovery and try again.
            self._run.failures += [
                f for f in run.failures if isinstance(f.error, UnknownOwner | TimeoutError)
            ]
            self._earlier[reference] = (
                None if run.failures else [f for _, f in stood if Audience.WRITER in f.audience]
            )
        return self._earlier[reference]

    def _may_be_caused(self, check: StateCheck) -> bool:
        return check.caused_by_others and any(
            issubclass(kind, check.caused_by) for kind in self._written_kinds
        )

    def _rule(self, versions: Sequence[tuple[Finding, Change | None]], target: Target) -> None:
        """Keeps the strongest ruling on a finding, which each write that causes it may hear differently."""
        for finding, change in versions:
            scope = self._scope(change.new if change else target.record)
            kept = self._rulings.get(finding.key)
            if self._question.asked_by_person or scope.denies(finding.check):
                same = kept and kept.finding.cause == finding.cause
                finding = (
                    replace(finding, doubt=kept.finding.doubt) if kept and same else assessed(finding, target)
                )
            ruling = rule_on(finding, target, change, scope)
            if kept is None or _weight(ruling) > _weight(kept):
                self._rulings[finding.key] = ruling

    @cached_property
    def _before(self) -> Facts:
        question = self._question
        olds = [change.old for change in question.changes if change.old]
        return Facts(before(question), question.now, olds)

    @property
    def _audience(self) -> Audience:
        return Audience.AUDITOR if self._question.asked_by_person else Audience.WRITER

    def _scope(self, record: Labelled) -> Scope:
        if (scope := self._scopes.get(reference := record.reference)) is None:
            scope = self._scopes[reference] = scope_in(self._question.cluster, self._policy, record)
            # A person's view is not a cache that lags: a namespace that it lacks has no labels to miss.
            scope.complete |= self._question.asked_by_person
            if isinstance(record, InferredWorkload):
                scope.keep_only(_FROM_A_POD)
        return scope


def _weight(ruling: Ruling) -> tuple[bool, int]:
    """Returns a sort key by which a write's ruling outweighs one on what merely stands, and then the stronger."""
    return ruling.change is not None, _STRENGTH.index(ruling.verdict)


def _gets_new_pods(record: Labelled, change: Change | None) -> bool:
    shrinks = change is not None and change.added < 0 and not change.new_template
    return (
        isinstance(record, PodOwner)
        and is_judged(record)
        and not shrinks
        and (workload_of(record).replicas > 0 or record.runs_on_each_node)
    )

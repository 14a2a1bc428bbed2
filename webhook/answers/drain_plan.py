"""May `shortfall drain` go ahead, and how will it move each workload?"""

from collections.abc import Iterator, Mapping, Sequence
from http import HTTPStatus
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from webhook.answers.node_choice import NodeChoice, scenarios_of
from webhook.answers.proof import Fixing, prove
from webhook.answers.stand_ins import stand_ins_of
from webhook.answers.whatif import Trial, read_for, start_of
from webhook.checks.base.finding import Finding
from webhook.forecast.causes import Cause
from webhook.forecast.drain.aftermath import waiting_in
from webhook.forecast.drain.scenario import Disposition, Outcome, Scenario
from webhook.forecast.drain.stand_ins import Handling, PacedForecast, ReplaceFirst, without_stand_ins
from webhook.forecast.fixes import Edit
from webhook.forecast.wording import counted, listed
from webhook.forecast.workloads.replacement import Replacement, pod_subject
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.stand_in import stand_in_for
from webhook.model.workloads.replica_set import ReplicaSet
from webhook.pipeline.certainty import doubt_about_outcome
from webhook.pipeline.report import Report, Result, Skipped, Subject, Table
from webhook.pipeline.scenarios import findings_on
from webhook.policy.schema import Policy
from webhook.snapshot.apply import Applied
from webhook.snapshot.edits import with_edits
from webhook.snapshot.live import LiveSource
from webhook.snapshot.probing import for_each
from webhook.snapshot.source import ApiError

_BLOCKED, _STRANDED, _DOWN = "drain-blocked", "pods-stranded", "service-interrupted"


class Consent(NamedTuple):
    """What the command line allows."""

    replace_first: ReplaceFirst = ReplaceFirst.AUTO
    downtime: bool = False
    stranded: bool = False
    empty_dirs: bool = False


class DrainPlan(NamedTuple):
    scenario: Scenario
    # By the uid of each workload that serves.
    handlings: Mapping[str, Handling]
    stranded: frozenset[str]
    # Those in which pods are evicted.
    namespaces: frozenset[str]
    # Its warnings are why the drain is refused.
    report: Report

    @property
    def is_refused(self) -> bool:
        return any(result.severity == "warn" for result in self.report.results)


async def plan_drain(
    trial: Trial, choice: NodeChoice, pattern: Scenario, consent: Consent, policy: Policy
) -> DrainPlan:
    source = trial.source
    assert isinstance(source, LiveSource), "a drain is planned only where it can be made"
    snapshot, applied, unread = await read_for(trial, choice, pattern)
    [scenario], _ = scenarios_of(choice, pattern, applied.cluster.named(Node))
    applied = applied._replace(
        cluster=without_stand_ins(applied.cluster, await stand_ins_of(snapshot.cluster, source))
    )
    pods = list(scenario.pods(Disposition.EVICT, scenario.nodes, applied.cluster))
    kept = [] if consent.empty_dirs else await _with_empty_dirs(pods, scenario, source)
    # By a workload's uid, why its stand-in is not admitted; empty if it is.
    refused: dict[str, str] = {}

    async def paced(state: Applied) -> PacedForecast:
        today = start_of(state, snapshot, policy, source.now())
        found = PacedForecast(today, scenario, consent.replace_first, refused, unread)
        untried = [each for uid, each in found.handlings.items() if each.surges and uid not in refused]
        answers = await for_each(untried, lambda handling: _refusal(handling, source))
        refused.update({handling.replacement.uid: why for handling, why in answers})
        return await paced(state) if any(why for _, why in answers) else found

    async def ask(edits: Sequence[Edit]) -> Report:
        return Report(results=[*kept, *_results(await paced(with_edits(applied, edits)), consent, policy)])

    found = await paced(applied)
    report = Report(results=[*kept, *_results(found, consent, policy)])
    report.skipped = [Skipped((), f"the forecast is partial, as {unread}")] * bool(unread)
    stranded = frozenset(each.replacement.uid for each in found.forecast.stranded)
    plan = DrainPlan(scenario, found.handlings, stranded, frozenset(pod.namespace for pod in pods), report)
    if plan.is_refused:
        await prove(report, ask, applied.cluster, Fixing(), trial.stored)
    _describe(plan, found)
    return plan


def _results(found: PacedForecast, consent: Consent, policy: Policy) -> Iterator[Result]:
    forecast, title = found.forecast, found.scenario.title
    obstacles = {h.shut.reference: h.obstacle for h in found.handlings.values() if h.shut and h.obstacle}
    for result in findings_on(forecast, policy):
        finding = result.finding
        if finding.check == _BLOCKED:
            if obstacle := obstacles.get(result.subject.record.reference):
                fact = f"{finding.cause.fact}, and no replacement can start first, as {obstacle.fact}"
                finding = replace(
                    finding,
                    cause=replace(finding.cause, fact=fact, fixes=(*obstacle.fixes, *finding.cause.fixes)),
                )
            yield Result(result.subject, finding, "warn" if forecast.outcome is Outcome.BLOCKS else "note")
        elif finding.check == _STRANDED:
            # A pod without a controller is evicted only with --force, which is consent enough.
            is_bare = any(
                not s.replacement.owner and s.replacement.workload is result.subject.record
                for s in forecast.stranded
            )
            yield _unless(consent.stranded or is_bare, "--allow-stranded", result.subject, finding)
    held = {stuck.pod for stuck in forecast.playthrough.stuck}
    down: dict[str, tuple[Replacement, str, Cause]] = {}
    for victim, taker in found.preempted():
        cause = Cause(f"its pods may be preempted for {taker.title}", "add nodes")
        down[victim.uid] = victim, "may", cause
    # The old pod stays until its stand-in serves, and that stays for as long as it is needed.
    surging = {uid for uid, handling in found.handlings.items() if handling.surges}
    for each in forecast.stranded:
        if not each.ready and each.replacement.serves and each.replacement.uid not in surging:
            down[each.replacement.uid] = each.replacement, "will", each.cause
    for uid, each_one in found.handlings.items():
        if each_one.is_lone and each_one.obstacle and held.isdisjoint(each_one.pods):
            fact = f"it has one ready pod, and no other can start first, as {each_one.obstacle.fact}"
            down[uid] = each_one.replacement, "will", replace(each_one.obstacle, fact=fact)
    for replacement, verb, cause in down.values():
        outcome = f"{replacement.title} {verb} have no ready pod during {title}"
        finding = Finding(check=_DOWN, target=replacement.workload.reference, outcome=outcome, cause=cause)
        yield _unless(consent.downtime, "--allow-downtime", Subject(replacement.workload), finding)


def _unless(allowed: bool, flag: str, subject: Subject, finding: Finding) -> Result:
    """Returns a reason to refuse, or a note if the flag has been given."""
    remedy = finding.cause.remedy
    remedy = (remedy or "plan for that") if allowed else ", or ".join(filter(None, (remedy, f"pass {flag}")))
    return Result(
        subject, replace(finding, cause=replace(finding.cause, remedy=remedy)), "note" if allowed else "warn"
    )


async def _with_empty_dirs(pods: Sequence[Pod], scenario: Scenario, source: LiveSource) -> list[Result]:
    """Returns the refusal that kubectl too would give."""
    listings = await for_each(scenario.nodes, source.pods_on)
    bodies = (msgspec.json.decode(item) for _, items in listings for item in items)
    uids = {b["metadata"]["uid"] for b in bodies for v in b["spec"].get("volumes", ()) if "emptyDir" in v}
    if not (found := [pod for pod in pods if pod.uid in uids]):
        return []
    outcome = (
        f"{scenario.title} would delete the data of {listed([f'{p.namespace}/{p.name}' for p in found])}"
    )
    cause = Cause("an emptyDir volume goes with its pod", "pass --delete-emptydir-data")
    record = pod_subject(found[0])
    finding = Finding(check=_BLOCKED, target=record.reference, outcome=outcome, cause=cause, topic="emptyDir")
    return [Result(Subject(record), finding, "warn")]


async def manifest_of_stand_in(pod: Pod, source: LiveSource) -> dict[str, Any]:
    assert pod.owner, "only a ReplicaSet's pod gets one"
    return stand_in_for(pod, msgspec.json.decode(await source.get(ReplicaSet, pod.namespace, pod.owner.name)))


async def _refusal(handling: Handling, source: LiveSource) -> str:
    """Tries a stand-in as a dry run. A quota is the forecast's to judge, and the rights are asked for in turn."""
    pod = next((pod for pod in handling.pods if pod.uid and pod.ready), None)
    if pod is None:
        return ""
    try:
        manifest = await manifest_of_stand_in(pod, source)
        for verb in ("create", "patch", "delete"):
            if not await source.is_allowed(verb, "pods", pod.namespace):
                return f"you may not {verb} pods in {pod.namespace}"
        await source.try_pod(manifest, pod.namespace, "")
    except ApiError as error:
        if error.status in (0, HTTPStatus.UNAUTHORIZED):
            raise
        is_passing = error.status == HTTPStatus.CONFLICT or "exceeded quota" in error.message
        return "" if is_passing else f"it is refused ({error.message})"
    return ""


def _describe(plan: DrainPlan, found: PacedForecast) -> None:
    report, forecast, title = plan.report, found.forecast, plan.scenario.title
    findings = [
        (r.severity, r.subject.record.namespace, r.finding.full_message) for r in report.worst_first()
    ]
    report.tables = [Table("", ("Level", "Namespace", "Finding"), findings)]
    if plan.is_refused:
        report.lead = [f"Refused: {title} would do harm, or would not finish."]
        return
    report.lead = [f"{title[0].upper()}{title[1:]} moves {counted(len(forecast.moves), 'pod')}."]
    if doubt := doubt_about_outcome(forecast):
        report.lead = [*report.lead, f"Its end is not certain, as {doubt}."]
    if waiting := waiting_in(forecast.playthrough):
        report.lead = [
            *report.lead,
            f"{counted(waiting.pods, 'pod')} will wait for {waiting.autoscaler} to add nodes.",
        ]
    rows = [(h.replacement.title, str(len(h.pods)), _way(h)) for h in plan.handlings.values()]
    report.tables = [*report.tables, Table("", ("Workload", "Pods", "How"), sorted(rows))]


def _way(handling: Handling) -> str:
    if handling.surges:
        return "a stand-in starts first"
    return "evicted, with downtime" if handling.is_lone else "evicted while others serve"

"""What `why` finds for a node that is being drained, and for one pod."""

from webhook.answers.budget_status import problem_text
from webhook.answers.node_choice import NodeChoice
from webhook.answers.stand_ins import stand_ins_of
from webhook.answers.whatif import Trial, read_for
from webhook.answers.why import status_of
from webhook.checks.base.finding import Finding
from webhook.checks.registry import explaining
from webhook.diagnosis.remedies import add_wait_hint, remedy_for
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.controllers.terminating import stuck_terminating
from webhook.forecast.drain.aftermath import staying_in
from webhook.forecast.drain.exposure import exposures_in
from webhook.forecast.drain.forecast import ScenarioForecast
from webhook.forecast.drain.scenario import Action, Outcome, Scenario
from webhook.forecast.drain.stand_ins import PacedForecast, ReplaceFirst, without_stand_ins
from webhook.forecast.drain.today import Today
from webhook.forecast.wording import counted, kubectl, listed
from webhook.forecast.workloads.replacement import pod_subject
from webhook.manifests.release import Release
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.pod_health import may_be_starting
from webhook.model.pod_status import Reason
from webhook.model.workloads.owner import PodOwner
from webhook.pipeline.certainty import as_observed
from webhook.pipeline.report import Branch, Report, Result, Skipped, Subject
from webhook.pipeline.scenarios import findings_on, today_in
from webhook.pipeline.stalls import TERMINATING
from webhook.policy.schema import Policy
from webhook.snapshot.probing import When
from webhook.snapshot.reading import SnapshotReader
from webhook.snapshot.source import Source

_BLOCKED = "drain-blocked"
_DRAIN = Scenario(action=Action.DRAIN, name="", nodes=())


async def why_node(source: Source, name: str, namespace: str, probing: When, policy: Policy) -> Report:
    """Returns what keeps a node from draining, or without a name each node that is cordoned."""
    names = (
        [name] if name else sorted(n.name for n in (await source.listing(Node)).records if _is_cordoned(n))
    )
    if not names:
        return Report(notes=["No node is cordoned."])
    snapshot, applied, unread = await read_for(
        Trial(source, namespace, Release(), probing), NodeChoice(names), _DRAIN
    )
    today = today_in(applied.cluster, source.now(), policy)
    report = Report(skipped=[Skipped((), f"the answer is partial, as {unread}")] * bool(unread))
    report.skipped += [entry for entry in snapshot.skipped if not entry.checks]
    branches, blocked = [], []
    async for node in source.tracked(names):
        forecast = ScenarioForecast(
            today, Scenario(action=Action.DRAIN, name=node, nodes=[node]), unread=unread
        )
        results = findings_on(forecast, policy)
        branches.append(_node_tree(forecast, today))
        if forecast.outcome is Outcome.BLOCKS:
            report.results += [result for result in results if result.finding.check == _BLOCKED]
            blocked.append(node)
        else:
            report.notes = [*report.notes, *(f"Note: {result.finding.full_message}" for result in results)]
    held = f"{len(blocked)} will not drain" if blocked else "nothing holds a pod"
    report.tree = branches[0] if name else Branch(counted(len(names), "cordoned node"), held, branches)
    if blocked:
        cluster = without_stand_ins(applied.cluster, await stand_ins_of(snapshot.cluster, source))
        report.notes = [*report.notes, *_way_through(blocked, today_in(cluster, source.now(), policy))]
    return report


def _is_cordoned(node: object) -> bool:
    return isinstance(node, Node) and bool(node.cordoned)


def _node_tree(forecast: ScenarioForecast, today: Today) -> Branch:
    [name] = forecast.scenario.nodes
    state = "cordoned" if today.cluster.named(Node)[name].cordoned else "not cordoned"
    stopping = len(today.cluster.pods.stopping_by_node[name])
    pods = f"{counted(len(forecast.moves), 'pod')} to evict{f', {stopping} stopping' * bool(stopping)}"
    is_blocked = forecast.outcome is Outcome.BLOCKS
    stays = (
        [Branch(listed(each.pods), each.reason) for each in staying_in(forecast.playthrough)]
        if is_blocked
        else []
    )
    return Branch(
        f"node/{name}",
        f"{state}, {pods}{', and nothing holds them' * (not is_blocked and bool(forecast.moves))}",
        stays,
    )


def _way_through(nodes: list[str], today: Today) -> list[str]:
    """Returns the command that drains these nodes all the same, if stand-ins get past all that holds them."""
    scenario = Scenario(action=Action.DRAIN, name="", nodes=nodes)
    for mode in (ReplaceFirst.AUTO, ReplaceFirst.ALWAYS):
        if PacedForecast(today, scenario, mode, {}).forecast.outcome is Outcome.OK:
            flags = [f"--replace-first={mode}"] * (mode is not ReplaceFirst.AUTO)
            command = kubectl("shortfall", "drain", *nodes, *flags, namespace="")
            return [f"To start the replacements first, run {command}"]
    return []


async def why_pod(source: Source, name: str, namespace: str, probing: When, policy: Policy) -> Report:
    stored = Pod.decode(await source.get(Pod, namespace, name))
    snapshot = await SnapshotReader(source).read_namespace(namespace)
    snapshot.cluster.put(stored)
    now = source.now()
    pod, today = (
        snapshot.between_crashes(now).seen(Pod, namespace)[name],
        today_in(snapshot.cluster, now, policy),
    )
    replacement, subject = today.replacement_for(pod), Subject(pod_subject(pod))
    findings, skipped = [], list[Skipped]()
    if cause := stuck_terminating(pod, snapshot.cluster, now):
        findings.append(Finding(check=TERMINATING, outcome="it will not go away", cause=cause))
    elif pod.active and not pod.ready:
        reason = pod.problem.reason if pod.problem else Reason.UNKNOWN
        cause = Cause(
            problem_text(pod), remedy_for(pod.problem, pod) if pod.problem else "see its Events", Basis.HEALTH
        )
        cause = add_wait_hint(cause) if may_be_starting(pod) else cause
        # Its workload's diagnosis knows the nodes and the pools, where the scheduler only counts them.
        if reason is Reason.UNSCHEDULABLE and isinstance(replacement.workload, PodOwner):
            status, skipped = await status_of(source, replacement.workload, probing, policy)
            finding = status.finding
            cause = (
                finding.cause
                if finding and all(not p.node for p in status.evidence.state.pods if not p.ready)
                else cause
            )
        findings.append(Finding(check=explaining(reason), outcome="it is not ready", cause=cause))
    state = "Terminating" if pod.terminating else f"{pod.phase}, {'ready' if pod.ready else 'not ready'}"
    children = [Branch(replacement.title if pod.owner else "no controller")]
    if not snapshot.cluster.unreadable:
        children += [Branch(str(Subject(b)), str(b.spec)) for b in today.budgets_over(namespace, pod.labels)]
    tree = Branch(str(subject), f"{state}{f', on {pod.node}' * bool(pod.node)}", children)
    exposures = exposures_in(namespace, today, replacement.uid, pod.node) if pod.active and pod.node else []
    results = [Result(subject, as_observed(finding), "warn") for finding in findings]
    return Report([subject], results, skipped, tree=tree, exposures=exposures)

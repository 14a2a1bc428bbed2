"""What would a scale do, to each revision and pod?"""

from collections.abc import Iterator

from msgspec.structs import replace

from webhook.answers.results import hidden_in, skipped_in
from webhook.checks.base.change import Change, is_judged
from webhook.checks.base.target import Facts, Target
from webhook.diagnosis.replicas import revision_name
from webhook.forecast.wording import counted, listed
from webhook.model.workloads.scalable import Workload
from webhook.pipeline.new_nodes import additions_for
from webhook.pipeline.question import with_change
from webhook.pipeline.report import Branch, Report, Subject, results_of
from webhook.pipeline.unmuted import answer_unmuted
from webhook.pipeline.wording import worded
from webhook.policy.schema import Policy
from webhook.policy.scope import scope_in
from webhook.snapshot.probing import When, probe
from webhook.snapshot.reading import NotThere, SnapshotReader
from webhook.snapshot.source import Source

# Reading more would hold up a scale that may be urgent.
_MOST_PODS = 10_000
_NAMED = 20


async def scale(source: Source, workload: Workload, replicas: int, policy: Policy, probing: When) -> Report:
    if workload.lacks_template:
        raise NotThere(
            f"{Subject(workload)} has its template in a workloadRef, which is not forecast; use kubectl"
        )
    reader, scaled = SnapshotReader(source), replace(workload, replicas=replicas)
    snapshot = await reader.read([workload.namespace])
    if replicas >= workload.replicas:
        await reader.read_neighbours(_MOST_PODS)
        snapshot.skipped += await probe([scaled], snapshot.cluster, source, probing)
    now, change = source.now(), Change(old=workload, new=scaled, through_scale=True)
    cluster, change = with_change(snapshot.cluster, change)
    # A count that is unchanged is no write, so the question is then about what stands.
    found = answer_unmuted(
        snapshot.question(cluster, now, [change], [] if change.added else [change.new]), policy
    )
    results = results_of(worded(found.rulings))
    assumed = scope_in(cluster, policy, change.new).assumptions(now, knows_nodes=snapshot.knows_nodes)
    target = Target(change.new, Facts(cluster, now, [change.new]), assumed)
    new_nodes = additions_for([target]) if is_judged(workload) and change.added >= 0 else []
    lines = (
        [*_shares(target), *(_departures(target) if change.added < 0 else ())] if is_judged(workload) else []
    )
    tree = Branch(
        str(Subject(workload)),
        f"{workload.replicas} -> {counted(replicas, 'replica')}",
        list(map(Branch, [*lines, *map(str, new_nodes)])),
    )
    skipped = [*(snapshot.skipped if replicas >= workload.replicas else ()), *skipped_in(found)]
    hidden, clear = hidden_in(found.rulings), f"No problems found{' in what was checked' * bool(skipped)}."
    return Report(
        results=results,
        skipped=[*hidden, *skipped],
        tree=tree,
        new_nodes=new_nodes,
        notes=[] if results or hidden else [clear],
    )


def _shares(target: Target) -> Iterator[str]:
    state = target.state
    for portion in target.split or ():
        if portion.size or portion.replica_set.replicas:
            failing = f", failing as {portion.failure.fact}" if portion.failure else ""
            yield (
                f"{revision_name(portion.revision, state)}: "
                f"{portion.replica_set.replicas} -> {portion.size}{failing}"
            )
    if target.split is None and state.old_pods and state.current.replica_set:
        for revision in state.revisions:
            if revision.replica_set and (revision.pods or revision is state.current):
                end = state.workload.replicas if revision is state.current else 0
                yield (
                    f"{revision_name(revision, state)}: "
                    f"{revision.replica_set.replicas} -> {end} once the rollout ends"
                )


def _departures(target: Target) -> Iterator[str]:
    for victims in target.plan.victims(target.now):
        for pod in victims.certain[:_NAMED]:
            yield f"{pod.name} will go: {victims.reasons[pod]}"
        if len(victims.certain) > _NAMED:
            yield f"{len(victims.certain) - _NAMED} more will go"
        if victims.of_tied:
            names = listed((pod.name for pod in victims.tied), _NAMED)
            yield f"{victims.of_tied} of {names} will go: the controller ranks them alike"
        if victims.of_at_risk:
            names = listed((pod.name for pod in victims.at_risk), _NAMED)
            yield f"up to {victims.of_at_risk} more of {names} may go and be replaced"

"""The forecast that `scale` prints, and its write."""

import re
import time
from collections.abc import Collection, Iterator

from msgspec.structs import replace

from webhook.checks.change import Change
from webhook.checks.context import Context
from webhook.checks.registry import EXPLAINED, run_checks
from webhook.cli.errors import Failure
from webhook.cli.terminal import labelled, reading, show, show_gaps, styled
from webhook.cli.trees import revision_name
from webhook.forecast.causes import counted, listed
from webhook.forecast.victims import victims_of
from webhook.kube.client import Api, ApiError
from webhook.kube.resources import RESOURCES
from webhook.model.workloads import Workload
from webhook.policy.schema import Policy
from webhook.survey.reading import SnapshotReader
from webhook.survey.results import Subject
from webhook.survey.standing import Failures, severity_of

# Reading more would hold up a scale that may be urgent.
_MOST_PODS = 10_000
_NAMED = 20
# Admission answers 403 as RBAC does, and only its words tell them apart.
_DENIAL = re.compile(r"""admission webhook ".*" denied the request|AdmissionPolicy '.*' .*denied request""")


async def forecast(api: Api, workload: Workload, replicas: int, policy: Policy) -> set[str]:
    """Returns the ids of the checks that it has warned of."""
    with reading() as on_read:
        reader = SnapshotReader(api, on_read)
        snapshot = await reader.read([workload.namespace])
        if replicas >= workload.replicas:
            await reader.read_neighbours(_MOST_PODS)
    scope, failures = snapshot.scope(policy, workload), Failures()
    unchanged = replicas == workload.replicas
    change = Change(
        old=workload, new=replace(workload, replicas=replicas), through_scale=True, standing=unchanged
    )
    context = Context(change, snapshot.cluster, time.time(), snapshot.scalable, snapshot.assumptions(scope))
    report = run_checks(context, wanted=scope.runs)
    failures.note(report.failures, workload)
    failures.note_omissions(context, scope)
    findings = [finding for finding in report.findings if severity_of(finding, context, scope)]

    show(labelled(str(Subject(workload)), "bold", f"{workload.replicas} -> {counted(replicas, 'replica')}"))
    if context.workload:
        show(*(styled(f"  {line}") for line in (*_shares(context), *_departures(context))))
    show(*(labelled("Warning", "yellow", finding.message) for finding in findings))
    gaps = [*(snapshot.gaps if replicas >= workload.replicas else ()), *failures.gaps]
    show_gaps(gaps)
    if not findings:
        show(styled("Nothing was found in what was checked." if gaps else "Nothing was found in the way."))
    return {finding.check for finding in findings}


async def write_scale(api: Api, workload: Workload, replicas: int, said: Collection[str]) -> set[str]:
    """Shows the server's warnings, but for the checks in `said`. Returns the ids of those that are findings."""
    path = f"{RESOURCES[type(workload)].path(workload.namespace, workload.name)}/scale"
    try:
        warnings = await api.write("PATCH", path, {"spec": {"replicas": replicas}})
    except ApiError as error:
        if _DENIAL.search(error.message):
            raise Failure(error.message) from error
        raise
    checks = set()
    for warning in dict.fromkeys(warnings):
        check = match[1] if (match := re.search(r" \[([a-z-]+)\]$", warning)) else ""
        if check not in said and not (said and re.fullmatch(r"and \d+ more", warning)):
            show(labelled("Warning", "yellow", warning))
        checks.add(check)
    show(styled(f"{workload.kind.lower()}.apps/{workload.name} scaled"))
    return checks & EXPLAINED.keys()


def _shares(context: Context) -> Iterator[str]:
    family = context.family
    for portion in context.split or ():
        if portion.size or portion.replica_set.replicas:
            failing = f", failing as {portion.failure.fact}" if portion.failure else ""
            yield (
                f"{revision_name(portion.revision, family)}: "
                f"{portion.replica_set.replicas} -> {portion.size}{failing}"
            )
    if context.split is None and family.old_pods and family.current.replica_set:
        for revision in family.revisions:
            if revision.replica_set and (revision.pods or revision is family.current):
                end = family.workload.replicas if revision is family.current else 0
                yield (
                    f"{revision_name(revision, family)}: "
                    f"{revision.replica_set.replicas} -> {end} once the rollout ends"
                )


def _departures(context: Context) -> Iterator[str]:
    for victims in victims_of(context.family, context.split, context.now) if context.added < 0 else ():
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

"""The forecast that `scale` prints, and its write."""

import re
import time
from collections.abc import Collection

from msgspec.structs import replace

from webhook.audit.current import hidden_in, skipped_in
from webhook.audit.probing import When, probe
from webhook.audit.reading import SnapshotReader
from webhook.audit.results import Subject, severity_of
from webhook.checks.change import Change, is_judged
from webhook.checks.facts import Facts, Target
from webhook.checks.registry import BY_ID
from webhook.cli.errors import Failure
from webhook.cli.render.scale import departures, shares
from webhook.cli.render.terminal import labelled, reading, show, show_skipped, styled
from webhook.forecast.wording import counted
from webhook.kube.client import Api, ApiError
from webhook.kube.resources import RESOURCES
from webhook.model.workloads.scalable import Workload
from webhook.policy.question import with_change
from webhook.policy.schema import Policy
from webhook.policy.unmuted import answer_unmuted
from webhook.policy.wording import worded

# Reading more would hold up a scale that may be urgent.
_MOST_PODS = 10_000
# Admission answers 403 as RBAC does, and only its words tell them apart.
_DENIAL = re.compile(r"""admission webhook ".*" denied the request|AdmissionPolicy '.*' .*denied request""")


async def forecast(api: Api, workload: Workload, replicas: int, policy: Policy, probing: When) -> set[str]:
    """Returns the ids of the checks that it has warned of."""
    with reading() as on_read:
        reader = SnapshotReader(api, on_read)
        snapshot = await reader.read([workload.namespace])
        if replicas >= workload.replicas:
            await reader.read_neighbours(_MOST_PODS)
            snapshot.skipped += await probe(
                [replace(workload, replicas=replicas)], snapshot.cluster, api, probing
            )
    now, change = (
        time.time(),
        Change(old=workload, new=replace(workload, replicas=replicas), through_scale=True),
    )
    cluster, change = with_change(snapshot.cluster, change)
    # A count that is unchanged is no write, so the question is then about what stands.
    found = answer_unmuted(
        snapshot.question(cluster, now, [change], [] if change.added else [change.new]), policy
    )
    findings = [ruling.finding for ruling in worded(found.rulings) if severity_of(ruling.verdict)]
    show(labelled(str(Subject(workload)), "bold", f"{workload.replicas} -> {counted(replicas, 'replica')}"))
    if is_judged(workload):
        target = Target(change.new, Facts(cluster, now))
        show(
            *(
                styled(f"  {line}")
                for line in (*shares(target), *(departures(target) if change.added < 0 else ()))
            )
        )
    show(*(labelled("Warning", "yellow", finding.message) for finding in findings))
    skipped = [*(snapshot.skipped if replicas >= workload.replicas else ()), *skipped_in(found)]
    hidden = hidden_in(found.rulings)
    show_skipped([*hidden, *skipped])
    if not (findings or hidden):
        show(styled("No problems found in what was checked." if skipped else "No problems found."))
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
    return checks & BY_ID.keys()

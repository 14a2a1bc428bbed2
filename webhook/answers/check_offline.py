"""Judging a set of manifests. It needs no Kubernetes client; check.py adds one."""

import re
from collections.abc import Sequence

from webhook.answers.proof import Fixing, prove
from webhook.answers.results import reported
from webhook.cluster.view import ClusterView
from webhook.forecast.fixes import Edit
from webhook.manifests.release import Release
from webhook.model.autoscalers import HorizontalPodAutoscaler
from webhook.model.budget import PodDisruptionBudget
from webhook.pipeline.answer import Findings, answer
from webhook.pipeline.report import Report, Result, Skipped
from webhook.policy.schema import Policy
from webhook.snapshot import snapshot as snapshots
from webhook.snapshot.apply import Applied, lay_over
from webhook.snapshot.edits import with_edits
from webhook.snapshot.snapshot import PODS_AND_OWNERS, Snapshot


def check_offline(release: Release, policy: Policy, now: float) -> Report:
    snapshot = _snapshot_for(release)
    return _judged(lay_over(release, snapshot), snapshot, release, policy, now)


async def prove_offline(report: Report, release: Release, policy: Policy, now: float, fixing: Fixing) -> None:
    applied = lay_over(release, snapshot := _snapshot_for(release))

    async def ask(edits: Sequence[Edit]) -> Report:
        return _judged(with_edits(applied, edits), snapshot, release, policy, now)

    await prove(report, ask, applied.cluster, fixing, release=release)


def _snapshot_for(release: Release) -> Snapshot:
    snapshot = snapshots.offline()
    records = (authored.record for authored in release.objects.values())
    # Only a cluster can tell that a custom kind has no /scale.
    snapshot.cluster.scalable = {
        r.target.discovery_key: True for r in records if isinstance(r, HorizontalPodAutoscaler)
    }
    return snapshot


def _judged(applied: Applied, snapshot: Snapshot, release: Release, policy: Policy, now: float) -> Report:
    report = reported(findings_in(applied, snapshot, policy, now), applied.subjects, snapshot)
    excuse_unseen_pods(report, release, applied.cluster, offline=True)
    for (api_version, kind), source in release.kinds.items():
        if (advice := release.advice_on(api_version, kind)) and re.search("alpha|beta", api_version):
            report.skipped.append(
                Skipped((), f"{source}: Kubernetes no longer serves {kind} in {api_version}; {advice}")
            )
    return report


def findings_in(applied: Applied, snapshot: Snapshot, policy: Policy, now: float) -> Findings:
    targets = [subject.record for subject in applied.subjects]
    return answer(snapshot.question(applied.cluster, now, applied.changes, targets), policy)


def excuse_unseen_pods(report: Report, release: Release, cluster: ClusterView, *, offline: bool) -> None:
    """Drops the findings about missing pods or targets, where those may come from what we cannot see."""

    def unseen(result: Result) -> bool:
        record = result.subject.record
        if isinstance(record, PodDisruptionBudget) and record.namespace in release.uncounted:
            return True
        if not (
            isinstance(record, PodDisruptionBudget | HorizontalPodAutoscaler)
            and result.finding.cause.missing_dependency
        ):
            return False
        has_workloads = any(cluster.seen(kind, record.namespace) for kind in PODS_AND_OWNERS)
        return record.namespace in release.opaque or (offline and not has_workloads)

    if checks := dict.fromkeys(result.finding.check for result in report.results if unseen(result)):
        report.skipped.append(
            Skipped(
                tuple(checks),
                "a budget's pods, or an HPA's target, may come from a custom kind, or from other files",
            )
        )
        report.results = [result for result in report.results if not unseen(result)]

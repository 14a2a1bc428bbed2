"""Every metric that Shortfall exports."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector


class StalledWorkload(NamedTuple):
    kind: str
    namespace: str
    name: str
    reason: str
    # The time of the last progress.
    since: float


class OpenFinding(NamedTuple):
    check: str
    kind: str
    namespace: str
    name: str
    severity: str


Stalls = Callable[[], Iterable[StalledWorkload]]


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def counter(name: str, text: str, *labels: str) -> Counter:
            return Counter(name, text, labels, namespace="shortfall", registry=registry)

        def gauge(name: str, text: str, *labels: str) -> Gauge:
            return Gauge(name, text, labels, namespace="shortfall", registry=registry)

        self.review_seconds = Histogram(
            "shortfall_review_duration_seconds",
            "Time taken to answer an admission review.",
            buckets=(0.001, 0.0025, 0.01, 0.025, 0.1, 0.25, 1, 2.5),
            registry=registry,
        )
        self.findings = counter("findings", "Findings at admission, dry runs included.", "check", "verdict")
        self.not_checked = counter("not_checked", "Checks that should have run and could not.", "cause")
        self.events = counter("events", "Events, by what became of them.", "result")
        self.events_queued = gauge("events_queued", "Events that have yet to be written.")
        self.watch_errors = counter("watch_errors", "Failed lists and watches.", "resource")
        self.undecodable = counter("undecodable_objects", "Objects that could not be read.", "resource")
        self.watch_current = gauge("watch_current", "1 while a resource is being followed.", "resource")
        self.watch_version = gauge("watch_resource_version", "The last version seen, if numeric.", "resource")
        self.objects = gauge("objects", "Objects held in memory.", "resource")
        self.reloads = counter("reloads", "Reloads of the policy and of the certificate.", "what", "result")
        self.reload_ok = gauge(
            "reload_ok", "0 while a changed file is no good and the last good one stays.", "what"
        )
        self.certificate_errors = counter(
            "certificate_errors", "Failed checks of the CA Secret, the caBundle and the secret path."
        )
        self.leader = gauge("annotator_leader", "1 while this annotator is the one that writes.")
        self.mark_writes = counter("mark_writes", "Writes of stall marks.", "result")
        self.audits = counter("audits", "Background audits of one namespace.", "result")
        self.report_writes = counter("report_writes", "Writes of policy reports.", "result")
        self.held = gauge("held_objects", "Objects whose held findings await their recheck.")

    def report_findings(
        self,
        findings: Callable[[], Iterable[OpenFinding]],
        omitted_from_reports: Callable[[], int],
        leading: Callable[[], bool],
        most: int,
    ) -> None:
        self.registry.register(_FindingCollector(findings, omitted_from_reports, leading, most))

    def report_stalls(self, stalls: Stalls) -> None:
        self.registry.register(_StallCollector(stalls))


def _escaped(label: str) -> str:
    """A budget's name can hold control characters, which the text format passes on to a terminal."""
    return label if label.isprintable() else "".join(c if c.isprintable() else ascii(c)[1:-1] for c in label)


class _StallCollector(Collector):
    """Reads the stalls at each scrape, so that a workload's series ends with its stall."""

    def __init__(self, stalls: Stalls) -> None:
        self._stalls = stalls

    def collect(self) -> Iterable[GaugeMetricFamily]:
        labels = ("namespace", "name", "reason")
        stalled = GaugeMetricFamily(
            "shortfall_deployment_stalled", "1 for each stalled Deployment.", labels=labels
        )
        since = GaugeMetricFamily(
            "shortfall_deployment_stalled_since_seconds", "Unix time of its last progress.", labels=labels
        )
        of_any_kind = GaugeMetricFamily(
            "shortfall_workload_stalled", "1 for each stalled workload.", labels=("kind", *labels)
        )
        for kind, namespace, name, reason, moment in self._stalls():
            of_any_kind.add_metric((kind, namespace, name, reason), 1)
            if kind == "Deployment":
                stalled.add_metric((namespace, name, reason), 1)
                since.add_metric((namespace, name, reason), moment)
        return stalled, since, of_any_kind


@dataclass(eq=False)
class _FindingCollector(Collector):
    """Reads the background audit at each scrape. Only its leader has series."""

    findings: Callable[[], Iterable[OpenFinding]]
    omitted_from_reports: Callable[[], int]
    leading: Callable[[], bool]
    most: int

    def collect(self) -> Iterable[GaugeMetricFamily]:
        leads = self.leading()
        series = (
            list(dict.fromkeys(tuple(map(_escaped, found)) for found in self.findings())) if leads else []
        )
        standing = GaugeMetricFamily(
            "shortfall_open_findings", "1 for each finding that stands.", labels=OpenFinding._fields
        )
        for labels in series[: self.most]:
            standing.add_metric(labels, 1)
        omitted = GaugeMetricFamily(
            "shortfall_omitted_findings", "Open findings that a cap leaves out.", labels=["from"]
        )
        omitted.add_metric(["metrics"], len(series[self.most :]))
        omitted.add_metric(["reports"], self.omitted_from_reports() if leads else 0)
        leader = GaugeMetricFamily(
            "shortfall_audit_leader", "1 while this replica is the one that audits.", leads
        )
        return standing, omitted, leader

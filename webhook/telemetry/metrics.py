"""Every metric that Shortfall exports."""

from collections.abc import Callable, Iterable

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

# Namespace, name, reason and the time of the last progress.
Stalls = Callable[[], Iterable[tuple[str, str, str, float]]]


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
            "certificate_errors", "Failed checks of the CA Secret and caBundle."
        )
        self.leader = gauge("annotator_leader", "1 while this annotator is the one that writes.")
        self.mark_writes = counter("mark_writes", "Writes of stall marks.", "result")
        self.held = gauge("held_objects", "Objects whose held findings await their recheck.")

    def report_stalls(self, stalls: Stalls) -> None:
        self.registry.register(_StallCollector(stalls))


class _StallCollector(Collector):
    """Reads the stalls at each scrape, so that a Deployment's series ends with its stall."""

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
        for namespace, name, reason, moment in self._stalls():
            stalled.add_metric((namespace, name, reason), 1)
            since.add_metric((namespace, name, reason), moment)
        return stalled, since

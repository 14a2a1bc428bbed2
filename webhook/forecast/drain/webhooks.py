"""Admission webhooks that fail closed, and that are served by pods which a scenario can take away."""

from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

from webhook.cluster.view import ClusterView
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.creation.admitters import admitters
from webhook.forecast.wording import titled
from webhook.model.admission import MUTATING, VALIDATING, Service, ServiceName
from webhook.model.pod import Pod


class ServedWebhook(NamedTuple):
    title: str
    service: ServiceName
    # Its match conditions may exempt a pod that it otherwise covers.
    has_conditions: bool

    def ready_pods(self, cluster: ClusterView, dead: Container[str] = ()) -> Iterator[Pod]:
        record = cluster.seen(Service, self.service.namespace).get(self.service.name)
        pods = cluster.pods.by_labels.matching(self.service.namespace, record.selector if record else None)
        return (pod for pod in pods if pod.ready and pod.active and pod.node not in dead)

    def is_served_by(self, namespace: str, labels: Mapping[str, str], cluster: ClusterView) -> bool:
        record = cluster.seen(Service, namespace).get(self.service.name)
        selector = record.selector if record and namespace == self.service.namespace else None
        return selector is not None and selector.matches(labels)

    def refusal(self, *, of_own_pod: bool) -> Cause:
        if of_own_pod:
            fact = f"{self.title} refuses even its own pods while none is ready"
            return Cause(fact, "exempt them with a namespaceSelector", Basis.HEALTH)
        service = f'Service "{self.service.name}" in {self.service.namespace}'
        return Cause(
            f"{self.title} refuses pods while {service} is down", "keep a pod of it ready", Basis.HEALTH
        )


def served_webhooks(
    resource: str, namespace: str, labels: Mapping[str, str], cluster: ClusterView
) -> Iterator[ServedWebhook]:
    """Yields those that such a request needs, unless their Service leads to something other than pods."""
    for phase in (MUTATING, VALIDATING):
        for admitter in admitters(phase, resource, namespace, labels, cluster):
            if name := admitter.match.needs:
                service = cluster.seen(Service, name.namespace).get(name.name)
                if service is None or service.selector is not None:
                    yield ServedWebhook(titled("webhook", admitter.name), name, admitter.match.has_conditions)

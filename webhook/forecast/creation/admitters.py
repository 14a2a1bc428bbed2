"""The admission webhooks and policies that a new pod or claim has to pass."""

import math
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.view import ClusterView
from webhook.model.admission import MUTATING, PODS, AdmissionPolicy, Match, Phase
from webhook.model.admission_objects import Namespace
from webhook.model.pod import Pod

POD_SECURITY_LABEL = "pod-security.kubernetes.io/enforce"


class Admitter(NamedTuple):
    # Of the webhook, or of the policy's binding: what a refusal names.
    name: str
    title: str
    changed: float
    match: Match
    # None for a webhook.
    policy: AdmissionPolicy | None = None

    @property
    def may_read_user(self) -> bool:
        """Returns whether its answer can depend on who asks."""
        return self.policy is None or self.policy.reads_user


def admitters(
    phase: Phase, resource: str, namespace: str, labels: Mapping[str, str] | None, cluster: ClusterView
) -> Iterator[Admitter]:
    """Yields those that may be called for a new object with these labels, or with any if they are None."""
    configuration_kind, policy_kind, binding_kind = phase
    record = cluster.seen(Namespace).get(namespace)

    def covers(match: Match) -> bool:
        checkpoint()
        return match.may_cover(resource, record.labels if record else None, labels)

    for configuration in tuple(cluster.seen(configuration_kind).values()):
        for name, match in configuration.webhooks.items():
            if covers(match):
                yield Admitter(
                    name, f'{configuration.kind} "{configuration.name}"', configuration.changed, match
                )
    for binding in tuple(cluster.seen(binding_kind).values()):
        policy = cluster.seen(policy_kind).get(binding.policy)
        if policy and binding.enforces and covers(policy.match) and covers(binding.match):
            yield Admitter(
                binding.name,
                f'{policy.kind} "{policy.name}"',
                max(policy.changed, binding.changed),
                policy.match,
                policy,
            )


def predates(admitter: Admitter, pods: Iterable[Pod], cluster: ClusterView) -> bool:
    """Returns whether one of the pods has passed it as it is now. A namespace's label can bring it into play."""
    newest = max(pods, key=lambda pod: pod.created, default=None)
    namespace = newest and cluster.seen(Namespace).get(newest.namespace)
    return bool(newest and namespace and max(admitter.changed, namespace.changed) < newest.created < math.inf)


def mutator_of(resource: str, namespace: str, labels: Mapping[str, str] | None, cluster: ClusterView) -> str:
    """Returns the name of something that may change such a new object; empty if nothing that we see can."""
    if title := min((a.title for a in admitters(MUTATING, resource, namespace, labels, cluster)), default=""):
        return title
    record = cluster.seen(Namespace).get(namespace)
    if resource == PODS and record and record.pod_annotation:
        return f"the namespace's annotation {record.pod_annotation}"
    return ""


def unread_mutators(namespace: str, cluster: ClusterView) -> str:
    """Returns a kind that could not be read, and that may hold something which changes new objects."""
    kinds = MUTATING if namespace in cluster.seen(Namespace) else (*MUTATING, Namespace)
    return next((kind.kind for kind in kinds if not cluster.is_complete(kind)), "")


def pod_security_level(namespace: str, cluster: ClusterView) -> str:
    """Returns the level that the namespace's label enforces. The cluster's own default cannot be read."""
    record = cluster.seen(Namespace).get(namespace)
    return record.labels.get(POD_SECURITY_LABEL, "") if record else ""

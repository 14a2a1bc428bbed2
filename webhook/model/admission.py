"""Other webhooks and admission policies, as far as they match new pods, new claims and evictions."""

from collections.abc import Mapping
from typing import ClassVar, Self

import msgspec

from webhook.model.selector import Selector
from webhook.model.sharing import intern, interned
from webhook.model.wire import Json, ManagedMeta, Meta, Present, Record, Wire, decode

PODS, CLAIMS, EVICTIONS = "pods", "persistentvolumeclaims", "pods/eviction"
# What the scheduler sends to place a pod, and a kubelet to remove one that has stopped.
BINDINGS, DELETIONS = "pods/binding", "pods (DELETE)"
# The annotation that stands for a policy's expressions in a snapshot.
READS_USER = "shortfall/reads"
# A controller adds these to a pod, so a template cannot show whether a selector on them matches.
CONTROLLER_LABELS = frozenset(
    (
        "pod-template-hash",
        "controller-revision-hash",
        "statefulset.kubernetes.io/pod-name",
        "apps.kubernetes.io/pod-index",
    )
)


class _Rule(Wire, frozen=True):
    api_groups: tuple[str, ...] = ()
    operations: tuple[str, ...] = ()
    resources: tuple[str, ...] = ()

    def covers(self, resource: str) -> bool:
        resource, operation = (PODS, "DELETE") if resource == DELETIONS else (resource, "CREATE")
        parent, slash, subresource = resource.partition("/")
        return (
            not {"", "*"}.isdisjoint(self.api_groups)
            and not {operation, "*"}.isdisjoint(self.operations)
            and not {resource, f"{parent}/*", f"*{slash}{subresource}", "*/*"}.isdisjoint(self.resources)
        )


class ServiceName(Wire, frozen=True):
    namespace: str = ""
    name: str = ""


class _ClientConfig(Wire, frozen=True):
    service: ServiceName | None = None


class Match(msgspec.Struct, frozen=True):
    """What a webhook, policy or binding is called for. Match conditions and exclusions are taken to pass."""

    # Of PODS, CLAIMS, EVICTIONS, BINDINGS and DELETIONS.
    resources: frozenset[str]
    namespace_selector: Selector
    object_selector: Selector
    # The Service of a webhook that refuses all that it is called for while it cannot be reached.
    needs: ServiceName | None = None
    has_conditions: bool = False

    def may_cover(
        self, resource: str, namespace_labels: Mapping[str, str] | None, labels: Mapping[str, str] | None
    ) -> bool:
        """Returns whether it may be called for a new object. Labels that are None are not known."""
        return (
            resource in self.resources
            and (namespace_labels is None or self.namespace_selector.matches(namespace_labels))
            and (
                labels is None
                or all(
                    requirement.key in CONTROLLER_LABELS or requirement.accepts(labels.get(requirement.key))
                    for requirement in self.object_selector.requirements()
                )
            )
        )


class _Matching(Wire, frozen=True):
    """A webhook and a policy's constraints differ only in what they call their rules."""

    name: str = ""
    rules: tuple[_Rule, ...] = ()
    resource_rules: tuple[_Rule, ...] = ()
    namespace_selector: Selector = Selector()
    object_selector: Selector = Selector()
    match_conditions: tuple[Present, ...] = ()
    client_config: _ClientConfig = _ClientConfig()
    failure_policy: str = "Fail"

    def as_match(self, *, needs_rules: bool = True) -> Match:
        rules = self.rules + self.resource_rules
        resources = (
            resource
            for resource in (PODS, CLAIMS, EVICTIONS, BINDINGS, DELETIONS)
            if any(rule.covers(resource) for rule in rules) or not (rules or needs_rules)
        )
        return Match(
            frozenset(resources),
            self.namespace_selector,
            self.object_selector,
            needs=self.client_config.service if self.failure_policy == "Fail" else None,
            has_conditions=bool(self.match_conditions),
        )


class _Spec(Wire, frozen=True):
    match_constraints: _Matching = _Matching()
    match_resources: _Matching = _Matching()
    policy_name: str = ""
    param_kind: Present | None = None
    validation_actions: tuple[str, ...] | None = None


class _Object(Wire, frozen=True):
    metadata: ManagedMeta
    webhooks: tuple[_Matching, ...] = ()
    spec: _Spec = _Spec()


class WebhookConfiguration(Record, frozen=True, kw_only=True):
    # By the webhook's name.
    webhooks: dict[str, Match]
    changed: float

    @classmethod
    def decode(cls, data: Json) -> Self:
        wire = decode(data, _Object)
        webhooks = {webhook.name: webhook.as_match() for webhook in wire.webhooks}
        return cls(name=wire.metadata.name, webhooks=webhooks, changed=wire.metadata.changed)


def reads_user(policy: bytes) -> bool:
    return b"userInfo" in policy or b"authorizer" in policy


class AdmissionPolicy(Record, frozen=True, kw_only=True):
    match: Match
    changed: float
    # Its expressions read who asks, or objects that we do not.
    reads_user: bool = False
    has_params: bool = False

    @classmethod
    def decode(cls, data: Json) -> Self:
        wire = decode(data, _Object)
        match = wire.spec.match_constraints.as_match()
        return cls(
            name=wire.metadata.name,
            match=match,
            changed=wire.metadata.changed,
            reads_user=reads_user(bytes(data)),
            has_params=wire.spec.param_kind is not None,
        )


class AdmissionPolicyBinding(Record, frozen=True, kw_only=True):
    policy: str
    match: Match
    # False for a validating one that only warns or audits.
    enforces: bool
    changed: float

    @classmethod
    def decode(cls, data: Json) -> Self:
        wire = decode(data, _Object)
        actions = wire.spec.validation_actions
        return cls(
            name=wire.metadata.name,
            policy=wire.spec.policy_name,
            match=wire.spec.match_resources.as_match(needs_rules=False),
            enforces=actions is None or "Deny" in actions,
            changed=wire.metadata.changed,
        )


class MutatingWebhookConfiguration(WebhookConfiguration, frozen=True, kw_only=True):
    kind: ClassVar[str] = "MutatingWebhookConfiguration"


class ValidatingWebhookConfiguration(WebhookConfiguration, frozen=True, kw_only=True):
    kind: ClassVar[str] = "ValidatingWebhookConfiguration"


class MutatingAdmissionPolicy(AdmissionPolicy, frozen=True, kw_only=True):
    kind: ClassVar[str] = "MutatingAdmissionPolicy"


class ValidatingAdmissionPolicy(AdmissionPolicy, frozen=True, kw_only=True):
    kind: ClassVar[str] = "ValidatingAdmissionPolicy"


class MutatingAdmissionPolicyBinding(AdmissionPolicyBinding, frozen=True, kw_only=True):
    kind: ClassVar[str] = "MutatingAdmissionPolicyBinding"


class ValidatingAdmissionPolicyBinding(AdmissionPolicyBinding, frozen=True, kw_only=True):
    kind: ClassVar[str] = "ValidatingAdmissionPolicyBinding"


class _ServiceSpec(Wire, frozen=True):
    selector: dict[str, str] | None = None


class _Service(Wire, frozen=True):
    metadata: Meta
    spec: _ServiceSpec = _ServiceSpec()


class Service(Record, frozen=True, kw_only=True):
    """Read only to find the pods that serve a webhook."""

    kind: ClassVar[str] = "Service"
    # None if its endpoints are not pods that it selects.
    selector: Selector | None

    @classmethod
    def decode(cls, data: Json) -> Self:
        wire = decode(data, _Service)
        meta, labels = wire.metadata, wire.spec.selector
        selector = Selector(interned(labels)) if labels else None
        return cls(name=meta.name, namespace=intern(meta.namespace), selector=selector)


Phase = tuple[type[WebhookConfiguration], type[AdmissionPolicy], type[AdmissionPolicyBinding]]
MUTATING: Phase = (MutatingWebhookConfiguration, MutatingAdmissionPolicy, MutatingAdmissionPolicyBinding)
VALIDATING: Phase = (
    ValidatingWebhookConfiguration,
    ValidatingAdmissionPolicy,
    ValidatingAdmissionPolicyBinding,
)

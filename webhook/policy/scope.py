"""The policy as it applies to one object."""

from collections.abc import Collection, Mapping
from fnmatch import fnmatchcase
from typing import NamedTuple

import msgspec

from webhook.checks.registry import BY_ID
from webhook.cluster.view import ClusterView, Unreadable
from webhook.forecast.scheduler.pools.pool import Autoscaling, Shapes
from webhook.forecast.workloads.demand import Assumptions
from webhook.model.admission_objects import Namespace
from webhook.model.labelled import Labelled
from webhook.model.selector import Requirement, Selector
from webhook.policy.schema import Exempt, LabelSelector, Mode, NodeAutoscaler, Override, Policy, Setting


class Rule(NamedTuple):
    mode: Mode
    # Where in the file it is, such as overrides[0].mode.
    source: str
    fix: bool = False


class Scope(msgspec.Struct, kw_only=True):
    default: Rule
    by_check: dict[str, Rule] = {}
    node_autoscaler: NodeAutoscaler
    shapes: Shapes
    allow_ignore: bool
    release_managers: tuple[str, ...]
    ignored: frozenset[str]
    # False if the namespace is not in the index, so that a rule or an annotation on it may have been missed.
    complete: bool
    message: str
    # Those of its overrides.
    exemptions: list[Exempt]

    @property
    def holds(self) -> bool:
        """Returns False where the policy has every write judged at once."""
        return bool(self.release_managers)

    def rule(self, check: str) -> Rule:
        if check in self.by_check:
            return self.by_check[check]
        lenient = self.default.mode == "deny" and check in BY_ID and not BY_ID[check].denied_by_mode
        return self.default._replace(mode="warn") if lenient else self.default

    def assumptions(self, now: float, *, knows_nodes: bool = True) -> Assumptions:
        declared = None if self.node_autoscaler == "auto" else self.node_autoscaler
        return Assumptions(
            Autoscaling(declared, self.shapes, now), knows_nodes, release_managers=self.release_managers
        )

    def runs(self, check: str) -> bool:
        return self.by_check.get(check, self.default).mode != "disabled"

    def denies(self, check: str) -> bool:
        return self.rule(check).mode == "deny"

    def silences(self, check: str) -> bool:
        return check in self.ignored or not self.runs(check)

    def fixes(self, check: str) -> bool:
        return self.rule(check).fix and check not in self.ignored

    def keep_only(self, checks: Collection[str]) -> None:
        self.by_check |= {check: Rule("disabled", "") for check in BY_ID if check not in checks}

    def set_mode(self, mode: Mode, source: str) -> None:
        """Replaces earlier settings, except that checks switched off by name stay off, and fixes go on."""
        self.default = Rule(mode, source)
        self.by_check = {
            check: rule
            for check, rule in self.by_check.items()
            if rule.mode == "disabled"
            or (rule.fix and mode in ("warn", "deny"))
            or _is_opt_in(check, rule, mode)
        }

    def set_checks(self, checks: Mapping[str, Setting], prefix: str) -> None:
        for check, setting in checks.items():
            self.by_check[check] = Rule(
                "warn" if setting == "fix" else setting, f"{prefix}checks.{check}", setting == "fix"
            )


def _is_opt_in(check: str, rule: Rule, mode: Mode) -> bool:
    """Returns whether the rule names for denial a check that the stricter mode alone would only warn of."""
    return rule.mode == mode == "deny" and not BY_ID[check].denied_by_mode


def scope_of(policy: Policy, record: Labelled, namespace: Namespace | None) -> Scope:
    scope = Scope(
        default=Rule(policy.mode, "mode"),
        node_autoscaler=policy.node_autoscaler,
        shapes=policy.shapes,
        allow_ignore=policy.allow_ignore,
        release_managers=policy.release_managers,
        ignored=frozenset(record.ignored + (namespace.ignored if namespace else ())),
        complete=namespace is not None,
        message=policy.message,
        exemptions=[],
    )
    scope.set_checks(policy.checks, "")
    labels = namespace.labels if namespace else {"kubernetes.io/metadata.name": record.namespace}
    for number, override in enumerate(policy.overrides):
        if _applies(override, record, labels):
            if override.mode is not None:
                scope.set_mode(override.mode, f"overrides[{number}].mode")
            scope.set_checks(override.checks, f"overrides[{number}].")
            if override.node_autoscaler is not None:
                scope.node_autoscaler = override.node_autoscaler
            if override.allow_ignore is not None:
                scope.allow_ignore = override.allow_ignore
            if override.message is not None:
                scope.message = override.message
            scope.exemptions.append(override.exempt)
    return scope


def scope_in(cluster: ClusterView, policy: Policy, record: Labelled) -> Scope:
    """Returns the scope of an object, which is incomplete if its namespace cannot be read."""
    try:
        return scope_of(policy, record, cluster.named(Namespace).get(record.namespace))
    except Unreadable:
        return scope_of(policy, record, None)


def _applies(override: Override, record: Labelled, namespace_labels: Mapping[str, str]) -> bool:
    return (
        (
            override.namespaces is None
            or any(fnmatchcase(record.namespace, glob) for glob in override.namespaces)
        )
        and _selects(override.namespace_selector, namespace_labels)
        and _selects(override.object_selector, record.labels)
    )


def _selects(selector: LabelSelector | None, labels: Mapping[str, str]) -> bool:
    if selector is None:
        return True
    requirements = tuple(Requirement(e.key, e.operator, e.values) for e in selector.match_expressions)
    return Selector(selector.match_labels, requirements).matches(labels)

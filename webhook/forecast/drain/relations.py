"""Which of the pods that move can decide where another goes, other than by the room that they take."""

from collections.abc import Collection, Iterator
from enum import Enum, auto
from typing import NamedTuple

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.view import ClusterView
from webhook.forecast.drain.replacement import Replacement
from webhook.forecast.placement.affinity import covers_namespace
from webhook.forecast.placement.obstacles import HOSTNAME


class Rule(Enum):
    AFFINITY = auto()
    # Anti-affinity in either direction, or a host port.
    EXCLUSION = auto()
    SPREAD = auto()
    CLAIM = auto()


class Relation(NamedTuple):
    other: Replacement
    rule: Rule
    topology_key: str = HOSTNAME


def relations_among(
    replacements: Collection[Replacement], cluster: ClusterView
) -> dict[Replacement, list[Relation]]:
    """Returns, for each, those whose place matters to it. That can include itself."""
    relations: dict[Replacement, list[Relation]] = {replacement: [] for replacement in replacements}
    by_namespace: dict[str, list[Replacement]] = {}
    for replacement in replacements:
        by_namespace.setdefault(replacement.pod.namespace, []).append(replacement)
    with_ports = [replacement for replacement in replacements if replacement.spec.host_ports]
    for one in replacements:
        if not one.has_pod_rules:
            continue
        for other in (
            replacements if one.spec.quota_scope.cross_namespace else by_namespace[one.pod.namespace]
        ):
            for relation in _by_own_rules(one, other, cluster):
                relations[one].append(relation)
                if relation.rule is Rule.EXCLUSION and other is not one:
                    relations[other].append(relation._replace(other=one))
        for other in with_ports if one.spec.host_ports else ():
            if any(port.clashes(used) for port in one.spec.host_ports for used in other.spec.host_ports):
                relations[one].append(Relation(other, Rule.EXCLUSION))
    return relations


def _by_own_rules(one: Replacement, other: Replacement, cluster: ClusterView) -> Iterator[Relation]:
    """Yields a relation for each rule that may select the other. `matchLabelKeys` could only narrow that."""
    checkpoint()
    affinity, home, namespace = one.spec.affinity, one.pod.namespace, other.pod.namespace
    for rule, terms in ((Rule.AFFINITY, affinity.pod_affinity), (Rule.EXCLUSION, affinity.pod_anti_affinity)):
        for term in terms.required:
            selects = term.label_selector is not None and term.label_selector.matches(other.labels)
            if selects and covers_namespace(term, home, namespace, cluster):
                yield Relation(other, rule, term.topology_key)
    if home != namespace:
        return
    for spread in one.spec.topology_spread_constraints:
        selects = spread.label_selector is not None and spread.label_selector.matches(other.labels)
        if selects and spread.when_unsatisfiable == "DoNotSchedule":
            yield Relation(other, Rule.SPREAD, spread.topology_key)
    if not set(one.subject.exclusive_claims).isdisjoint(other.spec.claims):
        yield Relation(other, Rule.CLAIM)

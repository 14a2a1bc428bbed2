"""Which of the pods that move can decide where another goes, other than by the room that they take."""

from collections.abc import Collection, Iterator
from enum import Enum, auto
from typing import NamedTuple

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.groups import Groups, LabelIndex
from webhook.cluster.view import ClusterView
from webhook.forecast.drain.scenario import Scenario
from webhook.forecast.drain.today import Today
from webhook.forecast.drain.webhooks import ServedWebhook
from webhook.forecast.scheduler.plugins.affinity import covers_namespace
from webhook.forecast.scheduler.plugins.obstacles import HOSTNAME
from webhook.forecast.workloads.replacement import Replacement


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
    ruled = [replacement for replacement in replacements if replacement.subject.has_pod_rules]
    with_ports = [replacement for replacement in ruled if replacement.spec.host_ports]
    candidates = _Candidates(replacements if ruled else ())
    for one in ruled:
        for other in candidates.of(one):
            for relation in _by_own_rules(one, other, cluster):
                relations[one].append(relation)
                if relation.rule is Rule.EXCLUSION and other is not one:
                    relations[other].append(relation._replace(other=one))
        for other in with_ports if one.spec.host_ports else ():
            if any(port.clashes(used) for port in one.spec.host_ports for used in other.spec.host_ports):
                relations[one].append(Relation(other, Rule.EXCLUSION))
    return relations


class _Candidates:
    """Finds the pods that one's rules may be about, without a look at all the others."""

    def __init__(self, replacements: Collection[Replacement]) -> None:
        self._positions = {replacement: position for position, replacement in enumerate(replacements)}
        self._by_labels, self._by_claim = LabelIndex[Replacement](), Groups[tuple[str, str], Replacement]()
        for one in replacements:
            # Under "" are those of every namespace.
            for namespace in (one.pod.namespace, ""):
                self._by_labels.update(namespace, one.labels, one, present=True)
            for claim in one.spec.claims:
                self._by_claim.update((one.pod.namespace, claim), one, present=True)

    def of(self, one: Replacement) -> list[Replacement]:
        spec, home = one.spec, one.pod.namespace
        terms = (*spec.affinity.pod_affinity.required, *spec.affinity.pod_anti_affinity.required)
        selectors = [term.label_selector for term in terms]
        selectors += [spread.label_selector for spread in spec.topology_spread_constraints]
        namespace = "" if spec.quota_scope.cross_namespace else home
        found = {other for selector in selectors for other in self._by_labels.matching(namespace, selector)}
        found.update(*(self._by_claim[home, claim] for claim in one.subject.exclusive_claims))
        return sorted(found, key=self._positions.__getitem__)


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


def webhook_ties(
    replacements: Collection[Replacement], today: Today, scenario: Scenario
) -> dict[ServedWebhook, list[Replacement]]:
    """Returns each webhook that may be left without a ready pod, with the pods that need it or that serve it."""
    needing: dict[ServedWebhook, list[Replacement]] = {}
    for replacement in replacements:
        for webhook in today.webhooks_over(replacement):
            needing.setdefault(webhook, []).append(replacement)
    return {
        webhook: own
        + [r for r in replacements if webhook.is_served_by(r.pod.namespace, r.labels, today.cluster)]
        for webhook, own in needing.items()
        if today.may_lose(webhook, scenario)
    }

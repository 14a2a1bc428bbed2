"""The rules that tie a pod to certain nodes, and what they leave for a new node to cure."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple

from webhook.cluster.checkpoint import checkpoint
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.scheduler.plugins.obstacles import HOSTNAME
from webhook.forecast.scheduler.plugins.volumes import VolumeAffinity
from webhook.model.podspec import PodSpec
from webhook.model.selector import NodeSelector, Requirement, Selector

_NODE_NAME = "metadata.name"
_SET_OPERATORS = ("In", "NotIn", "Exists", "DoesNotExist")


class Rule(NamedTuple):
    """A node must meet all the requirements of any one term."""

    title: str
    terms: list[tuple[Requirement, ...]]
    needs: str
    # How to be rid of it.
    remedy: str
    basis: Basis = Basis.POD_SHAPE


def rules_of(spec: PodSpec, volumes: Iterable[VolumeAffinity]) -> list[Rule]:
    rules = []
    if spec.node_selector:
        selector = Selector(spec.node_selector)
        terms = [tuple(selector.requirements())]
        rules.append(Rule("the nodeSelector", terms, str(selector), "correct the nodeSelector"))
    if (affinity := spec.affinity.node_affinity.required) is not None:
        rules.append(Rule("the node affinity", _terms(affinity), str(affinity), "correct the node affinity"))
    for needs, volume in {str(volume.nodes): volume for volume in volumes}.items():
        title = f'claim "{volume.claim}"'
        newer = Basis.NEWER_LIMIT if volume.required is None or volume.ephemeral else Basis.UNDECLARED
        remedy = f"use another volume for {title}"
        rules.append(Rule(title, _terms(volume.nodes), needs, remedy, Basis.POD_SHAPE | newer))
    return [rule for rule in rules if rule.terms]


def contradiction(rules: Sequence[Rule]) -> Cause | None:
    """Returns two rules, or one, that no node could ever meet."""
    for one, other in combinations_with_replacement(rules, 2):
        if not any(_can_be_met(first + second) for first in one.terms for second in other.terms):
            if one is other:
                return Cause(f"no node can meet {one.title}, which needs {one.needs}", one.remedy, one.basis)
            fact = f"{one.title} needs {one.needs} and {other.title} needs {other.needs}, so no node can meet both"
            return Cause(fact, f"{one.remedy}, or {other.remedy}", one.basis | other.basis)
    return None


def fixed_labels(rules: Sequence[Rule]) -> set[str]:
    """Returns the labels of which the rules list every value that the pod accepts."""

    def listed_in(term: Sequence[Requirement]) -> Iterator[str]:
        return (HOSTNAME if r.key == _NODE_NAME else r.key for r in term if r.operator == "In")

    return {key for rule in rules for key in set.intersection(*(set(listed_in(t)) for t in rule.terms))}


def _terms(selector: NodeSelector) -> list[tuple[Requirement, ...]]:
    return [term.match_expressions + term.match_fields for term in selector.node_selector_terms or ()]


def _can_be_met(requirements: Sequence[Requirement]) -> bool:
    checkpoint()
    by_key: dict[str, list[Requirement]] = {}
    for requirement in requirements:
        if requirement.operator in _SET_OPERATORS:
            by_key.setdefault(requirement.key, []).append(requirement)
    return all(map(_has_value, by_key.values()))


def _has_value(requirements: Sequence[Requirement]) -> bool:
    """Returns whether one label could meet them all."""
    operators = {requirement.operator for requirement in requirements}
    if "DoesNotExist" in operators:
        return operators.isdisjoint(("In", "Exists"))
    allowed = [set(r.values) for r in requirements if r.operator == "In"]
    refused = (r.values for r in requirements if r.operator == "NotIn")
    return not allowed or bool(set.intersection(*allowed).difference(*refused))

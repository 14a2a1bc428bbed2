"""Label selectors and node selectors."""

import re
from collections.abc import Iterator, Mapping
from typing import Self

from msgspec.structs import replace

from webhook.model.wire import Wire

_REQUIREMENT = re.compile(
    r"(?P<absent>!)?\s*(?P<key>\w[-\w./]*)"
    r"(?:\s*(?P<sign>==?|!=|<|>)\s*(?P<value>[-\w.]*)|\s+(?P<word>in|notin)\s*\((?P<values>[-\w.,\s]*)\))?",
    re.ASCII,
)
_OPERATORS = {"": "Exists", "!": "DoesNotExist", "<": "Lt", ">": "Gt", "!=": "NotIn", "notin": "NotIn"}
_OPERATORS |= dict.fromkeys(("=", "==", "in"), "In")


class NotUnderstood(Exception):
    """An operator or a value from a newer Kubernetes than we know."""


class Requirement(Wire, frozen=True):
    key: str
    operator: str
    values: tuple[str, ...] = ()

    def accepts(self, value: str | None) -> bool:
        match self.operator:
            case "In":
                return value in self.values
            case "NotIn":
                return value not in self.values
            case "Exists":
                return value is not None
            case "DoesNotExist":
                return value is None
            case "Gt" | "Lt":
                try:
                    difference = int(value or "") - int(self.values[0])
                except (ValueError, IndexError):
                    return False
                return difference > 0 if self.operator == "Gt" else difference < 0
        raise NotUnderstood(f"selector operator {self.operator}")

    def __str__(self) -> str:
        if self.operator == "In" and len(self.values) == 1:
            return f"{self.key}={self.values[0]}"
        return f"{self.key} {self.operator} {','.join(self.values)}".rstrip()


class Selector(Wire, frozen=True):
    """An empty selector matches everything. A missing one, held as None, matches nothing."""

    match_labels: dict[str, str] = {}
    match_expressions: tuple[Requirement, ...] = ()

    def matches(self, labels: Mapping[str, str]) -> bool:
        return self.match_labels.items() <= labels.items() and (
            not self.match_expressions or all(r.accepts(labels.get(r.key)) for r in self.match_expressions)
        )

    @property
    def size(self) -> int:
        return len(self.match_labels) + len(self.match_expressions)

    def requirements(self) -> Iterator[Requirement]:
        for key, value in self.match_labels.items():
            yield Requirement(key=key, operator="In", values=(value,))
        yield from self.match_expressions

    def narrowed(self, operator: str, keys: tuple[str, ...], labels: Mapping[str, str]) -> Self:
        """Returns it with `matchLabelKeys` (In) or `mismatchLabelKeys` (NotIn) merged in for these labels."""
        extra = [
            Requirement(key=key, operator=operator, values=(labels[key],)) for key in keys if key in labels
        ]
        return replace(self, match_expressions=(*self.match_expressions, *extra)) if extra else self

    def as_query(self) -> str:
        """Returns it in the syntax of the API's labelSelector parameter."""
        forms = {"In": "{} in ({})", "NotIn": "{} notin ({})", "Exists": "{}", "DoesNotExist": "!{}"}
        forms |= {"Gt": "{}>{}", "Lt": "{}<{}"}
        return ",".join(
            str(r)
            if (r.operator, len(r.values)) == ("In", 1)
            else forms[r.operator].format(r.key, ",".join(r.values))
            for r in self.requirements()
        )

    def __str__(self) -> str:
        return ",".join(map(str, self.requirements()))


def parse_selector(text: str) -> Selector:
    """Returns the selector that kubectl's -l means by the text, or raises ValueError."""
    requirements = []
    for part in re.split(r",(?![^(]*\))", text):
        match = _REQUIREMENT.fullmatch(part.strip())
        if match is None or (match["absent"] and (match["sign"] or match["word"])):
            raise ValueError(f"{text!r} is not a label selector such as pool=a or 'zone in (a,b)'")
        operator = _OPERATORS[match["absent"] or match["sign"] or match["word"] or ""]
        values = match["value"] if match["sign"] else match["values"]
        listed = () if values is None else tuple(value.strip() for value in values.split(","))
        requirements.append(Requirement(match["key"], operator, listed))
    return Selector(match_expressions=tuple(requirements))


class NodeSelectorTerm(Wire, frozen=True):
    match_expressions: tuple[Requirement, ...] = ()
    match_fields: tuple[Requirement, ...] = ()

    @property
    def size(self) -> int:
        return len(self.match_expressions) + len(self.match_fields)

    def matches(self, name: str, labels: Mapping[str, str]) -> bool:
        return (
            bool(self.match_expressions or self.match_fields)
            and all(
                requirement.accepts(labels.get(requirement.key)) for requirement in self.match_expressions
            )
            and all(requirement.accepts(name) for requirement in self.match_fields)
        )


class NodeSelector(Wire, frozen=True):
    node_selector_terms: tuple[NodeSelectorTerm, ...] | None = None

    def matches(self, name: str, labels: Mapping[str, str]) -> bool:
        return any(term.matches(name, labels) for term in self.node_selector_terms or ())

    def __str__(self) -> str:
        return " or ".join(
            ",".join(map(str, term.match_expressions + term.match_fields))
            for term in self.node_selector_terms or ()
        )

"""Remedies that are changes to objects. They are proposals until answers/proof.py has forecast their effect."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Self

from webhook.model.quantity import parse_quantity
from webhook.model.wire import Record, Reference

# Below `spec`.
FieldPath = tuple[str, ...]
# None removes the field.
Value = int | str | None
# Where fixes disagree about one of these, the larger value serves both.
_AMOUNTS = ("hard", "replicas", "minReplicas", "maxReplicas")


class Edit(NamedTuple):
    """A change to one object's spec. One without values deletes the object."""

    target: Reference
    values: tuple[tuple[FieldPath, Value], ...] = ()
    creates: bool = False
    # Of a deletion: the object that makes this one needless.
    rests_on: Reference | None = None

    @classmethod
    def of(cls, record: Record, *under: str, **values: Value) -> Self:
        return cls(record.reference, tuple(((*under, key), value) for key, value in values.items()))

    @property
    def deletes(self) -> bool:
        return not self.values

    @property
    def spec(self) -> dict[str, Any]:
        """Returns the values as a merge patch."""
        spec: dict[str, Any] = {}
        for (*parents, key), value in self.values:
            inner = spec
            for parent in parents:
                inner = inner.setdefault(parent, {})
            inner[key] = value
        return spec


class Fix(NamedTuple):
    # As a remedy's sentence has it, such as "run 3 replicas".
    words: str
    # Empty where only a person can make it.
    edits: tuple[Edit, ...] = ()
    # Some workload then has no ready pod for a time.
    downtime: bool = False
    # What will undo it, and where to make it instead.
    undone: str = ""

    def then(self, other: "Fix", joint: str = ", and then ") -> "Fix":
        edits = (*self.edits, *other.edits) if self.edits and other.edits else ()
        return Fix(f"{self.words}{joint}{other.words}", edits, self.downtime or other.downtime)


class Remedy(NamedTuple):
    text: str
    fixes: tuple[Fix, ...] = ()


def either(*fixes: Fix) -> Remedy:
    return Remedy(", or ".join(fix.words for fix in fixes), tuple(fix for fix in fixes if fix.edits))


def together(edits: Iterable[Edit]) -> list[Edit]:
    """Returns one edit for each object. A deletion wins, and of two that disagree otherwise, the first."""
    merged: dict[Reference, Edit] = {}
    for edit in edits:
        first = merged.setdefault(edit.target, edit)
        values = dict(first.values)
        if edit.deletes or first.deletes:
            merged[edit.target] = first if first.deletes else edit
        elif all(path[0] in _AMOUNTS or path not in values for path, _ in edit.values):
            for path, value in edit.values:
                values[path] = max(values[path], value, key=_amount) if path in values else value
            merged[edit.target] = first._replace(values=tuple(values.items()))
    return list(merged.values())


def patched(value: Any, patch: Any) -> Any:
    """Returns a value with a JSON merge patch applied."""
    if not isinstance(patch, Mapping):
        return patch
    merged = dict(value) if isinstance(value, Mapping) else {}
    for key, inner in patch.items():
        merged[key] = patched(merged.get(key), inner)
    return {key: inner for key, inner in merged.items() if inner is not None}


def _amount(value: Value) -> float:
    return float(parse_quantity(str(value)))

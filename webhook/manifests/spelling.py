"""Kinds and fields that Kubernetes would refuse, and that we would otherwise pass over in silence."""

from collections.abc import Collection, Iterator
from difflib import get_close_matches
from functools import cache

from webhook.model.wire import Wire

# The real kinds that are spelt almost like one that we judge.
_LOOKALIKES = (
    "PodTemplate",
    "ReplicationController",
    "ResourceClaim",
    "ResourceClass",
    "CSINode",
    "ServiceCIDR",
)
# Maps whose keys are the author's own.
_FREE_FORM = frozenset(
    (
        *(
            "labels",
            "annotations",
            "matchLabels",
            "nodeSelector",
            "requests",
            "limits",
            "hard",
            "overhead",
            "podFixed",
        ),
        *("options", "parameters", "volumeAttributes", "capacity", "allocatable", "managedFields", "status"),
    )
)


def meant_kind(kind: str, judged: Collection[str]) -> str:
    """Returns the judged kind of which this is a misspelling, if it is one."""
    by_lower = {name.lower(): name for name in judged}
    close = (
        () if kind in _LOOKALIKES or len(kind) > 64 else get_close_matches(kind.lower(), by_lower, 1, 0.85)
    )
    return by_lower[close[0]] if close else ""


def miscased_fields(value: object, path: str = "") -> Iterator[tuple[str, str]]:
    """Yields the path of each field that we read and that has other capitals, with its right name."""
    if isinstance(value, list):
        for number, item in enumerate(value):
            if isinstance(item, dict):
                yield from miscased_fields(item, f"{path}[{number}]")
    elif isinstance(value, dict):
        names, by_lower = _field_names()
        for key, item in value.items():
            if key not in names and key.lower() in by_lower:
                yield f"{path}.{key}".lstrip("."), by_lower[key.lower()]
            # A LimitRange's `limits` is a list, and no map.
            elif isinstance(item, list) or (isinstance(item, dict) and key not in _FREE_FORM):
                yield from miscased_fields(item, f"{path}.{key}")


@cache
def _field_names() -> tuple[frozenset[str], dict[str, str]]:
    def below(parent: type[Wire]) -> Iterator[type[Wire]]:
        for child in parent.__subclasses__():
            yield child
            yield from below(child)

    structs = (struct for struct in below(Wire) if struct.__module__.startswith("webhook.model."))
    names = frozenset(name for struct in structs for name in struct.__struct_encode_fields__)
    return names, {name.lower(): name for name in sorted(names)}

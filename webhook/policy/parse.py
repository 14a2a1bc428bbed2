"""Reading a policy, with errors that name the key and what was probably meant."""

import codecs
import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from difflib import get_close_matches
from typing import Any, get_args

import msgspec
import yaml

from webhook.model.node_shapes import InstanceType, NodeGroupShape
from webhook.model.quantity import parse_amount
from webhook.policy import schema
from webhook.policy.schema import CHECK_IDS, FIXABLE, Policy

MAX_BYTES = 2**20
# With aliases expanded.
MAX_VALUES = 100_000

# By the key that holds it.
_STRUCTS: dict[str, type[msgspec.Struct]] = {
    "$": Policy,
    "overrides": schema.Override,
    "exempt": schema.Exempt,
    "namespaceSelector": schema.LabelSelector,
    "objectSelector": schema.LabelSelector,
    "matchExpressions": schema.Expression,
    "instanceTypes": InstanceType,
    "nodeGroups": NodeGroupShape,
}
_SETTINGS = get_args(schema.Setting)
_CHOICES = {
    "mode": get_args(schema.Mode),
    "nodeAutoscaler": ("auto", "true", "false"),
    "operator": ("In", "NotIn", "Exists", "DoesNotExist"),
}


class PolicyError(ValueError):
    pass


class _Loader(yaml.SafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        """Refuses a key that is given twice. YAML lets the last one win, which would drop a rule without a word."""
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and key.value in seen:
                raise PolicyError(f"line {key.start_mark.line + 1}: `{key.value}` is set twice")
            seen.add(key.value if isinstance(key, yaml.ScalarNode) else None)
        return super().construct_mapping(node, deep)


def parse_policy_file(data: bytes) -> Policy:
    """Refuses a blank file. That is what a failed download or a half-done write leaves, and it would end `deny`."""
    if not data.removeprefix(codecs.BOM_UTF8).strip():
        raise PolicyError("it is empty; write {} for the default policy")
    return parse_policy(data)


def parse_policy(data: bytes) -> Policy:
    if len(data) > MAX_BYTES:
        raise PolicyError(f"it is larger than {MAX_BYTES} bytes")
    try:
        documents = [document for document in yaml.load_all(data, _Loader) if document is not None]
        if len(documents) > 1:
            raise PolicyError("it holds more than one YAML document")
        content = _without_nulls(documents[0] if documents else {}, iter(range(MAX_VALUES)))
    except yaml.YAMLError as error:
        raise PolicyError(" ".join(str(error).replace('in "<byte string>", ', "at ").split())) from error
    except ValueError as error:  # Ours, or a date or number that YAML took for one and could not read.
        raise PolicyError(str(error)) from error
    except RecursionError as error:
        raise PolicyError("it is nested too deeply") from error
    _check_names(content)
    try:
        policy = msgspec.convert(content, Policy, dec_hook=lambda _, value: parse_amount(str(value).strip()))
    except ValueError as error:  # Also an escape that is half a character.
        raise PolicyError(_explained(str(error))) from error
    _check_reach(policy)
    return policy


def _without_nulls(value: object, allowance: Iterator[int]) -> object:
    """Returns the value without keys that have nothing after them.

    Those are unset, as they are in Helm's values.
    """
    if next(allowance, None) is None:
        raise PolicyError(f"it expands to more than {MAX_VALUES} values")
    if isinstance(value, dict):
        return {key: _without_nulls(item, allowance) for key, item in value.items() if item is not None}
    return [_without_nulls(item, allowance) for item in value] if isinstance(value, list) else value


def _explained(error: str) -> str:
    problem, _, place = error.partition(" - at ")
    path = place.strip("`") or "$"
    holder = re.sub(r"\[.*?\]", "", path).rpartition(".")[2]
    where = path.removeprefix("$").removeprefix(".")
    if (
        unknown := re.fullmatch(r"Object contains unknown field `(.*)`", problem, re.DOTALL)
    ) and holder in _STRUCTS:
        names = [field.encode_name for field in msgspec.structs.fields(_STRUCTS[holder])]
        return f"{'.'.join(filter(None, (where, unknown[1])))}: unknown key; {nearest(unknown[1], names)}"
    if (value := re.fullmatch(r"Invalid enum value '(.*)'", problem, re.DOTALL)) and holder in _CHOICES:
        return f"{where}: unknown value `{value[1]}`; {nearest(value[1], _CHOICES[holder])}"
    choices = f" (one of {', '.join(_CHOICES[holder])})" if holder in _CHOICES else ""
    return f"{where or 'the policy'}: {problem}{choices}"


def nearest(name: str, valid: Iterable[str]) -> str:
    by_lower = {option.lower(): option for option in valid}
    return f"the nearest valid one is `{by_lower[get_close_matches(name.lower(), by_lower, 1, 0)[0]]}`"


def _check_names(content: object) -> None:
    """Raises PolicyError for a bad per-check setting. msgspec's own errors leave out the keys of a map."""
    overrides = content.get("overrides") if isinstance(content, dict) else None
    blocks = [
        ("", content),
        *(
            (f"overrides[{n}].", entry)
            for n, entry in enumerate(overrides if isinstance(overrides, list) else ())
        ),
    ]
    for prefix, block in blocks:
        checks = block.get("checks") if isinstance(block, dict) else None
        for check, setting in checks.items() if isinstance(checks, dict) else ():
            where = f"{prefix}checks.{check}"
            if check not in CHECK_IDS:
                raise PolicyError(f"{where}: unknown check; {nearest(str(check), CHECK_IDS)}")
            if setting not in _SETTINGS:
                raise PolicyError(f"{where}: unknown value `{setting}`; {nearest(str(setting), _SETTINGS)}")
            if setting == "fix" and check not in FIXABLE:
                raise PolicyError(f"{where}: has no fix; only {' and '.join(FIXABLE)} have one")


def _check_reach(policy: Policy) -> None:
    if twice := next(
        (name for name, n in Counter(t.name for t in policy.instance_types).items() if n > 1), None
    ):
        raise PolicyError(f"instanceTypes: `{twice}` is listed twice")
    for number, entry in enumerate(policy.overrides):
        if (entry.namespaces, entry.namespace_selector, entry.object_selector) == (None, None, None):
            raise PolicyError(
                f"overrides[{number}]: needs namespaces, a namespaceSelector or an objectSelector"
            )

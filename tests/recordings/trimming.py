"""Cutting an object down to the fields that Shortfall reads."""

import copy
import json

import msgspec

from tools.sandbox.records import KINDS


def trimmed(kind, item):
    """Returns the object without each field whose absence leaves its record the same."""
    item = copy.deepcopy(item)

    def fields():
        try:
            return msgspec.structs.astuple(KINDS[kind].decode(json.dumps(item).encode()))
        except ValueError:
            return None

    def trim(node):
        for key in list(node) if isinstance(node, dict) else ():
            value = node.pop(key)
            if fields() != whole:
                node[key] = value
                trim(value)
        for entry in node if isinstance(node, list) else ():
            trim(entry)

    whole = fields()
    assert whole is not None
    trim(item)
    return item

"""Changing values in a manifest's file, and no other byte of it."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

import yaml

from webhook.forecast.fixes import patched
from webhook.manifests.errors import ManifestError
from webhook.manifests.files import parse_manifests
from webhook.manifests.scalars import plain_value

_BOM = "\ufeff"
_SURROGATE = re.compile("[\ud800-\udfff]")
_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
# The comments that stand above a key, and so belong to it.
_COMMENTS = re.compile(r"(?m)(?:^[ \t]*#.*\n)*\Z")
_LONGEST_COMMENTS = 4096
# Keys of which an object has only one, so that one takes the other's place.
_EITHER = {"minAvailable", "maxUnavailable"}


class CannotSplice(Exception):
    """The values cannot be changed by themselves. The text says why."""


class _Splice(NamedTuple):
    start: int
    end: int
    text: str


def spliced(data: bytes, file: str, patches: Mapping[int, Mapping[str, Any]]) -> bytes:
    """Returns the file with a merge patch applied to some of its objects, which are given by their number in it.

    The result is read again, and is returned only if it means just that.
    """
    encoding: str = json.detect_encoding(data)
    # These keep the byte order mark, and any stray byte, as they are.
    if encoding in ("utf-16", "utf-32"):
        encoding += "-le" if data.startswith(b"\xff") else "-be"
    codec = encoding.removesuffix("-sig"), "surrogateescape" if "8" in encoding else "surrogatepass"
    with suppress(yaml.YAMLError, ManifestError, ValueError, LookupError):
        before, text = [manifest.body for manifest in parse_manifests(data, file)], _Text(data.decode(*codec))
        objects, new = list(text.objects()), text.whole
        splices = [each for number, patch in patches.items() for each in text.splices(objects[number], patch)]
        for start, end, replacement in sorted(splices, reverse=True):
            new = new[:start] + replacement + new[end:]
        result = new.encode(*codec)
        after = [manifest.body for manifest in parse_manifests(result, file)]
        expected = [patched(body, patches.get(number, {})) for number, body in enumerate(before)]
        if _as_text(after) == _as_text(expected):
            return result
    raise CannotSplice("its values cannot be changed by themselves, as where an alias shares them")


def _as_text(value: Any) -> Any:
    """A quantity may be written as a number."""
    if isinstance(value, dict):
        return {key: _as_text(inner) for key, inner in value.items()}
    return list(map(_as_text, value)) if isinstance(value, list) else str(value)


class _Text:
    def __init__(self, whole: str) -> None:
        self.whole, self._plain = whole, _SURROGATE.sub("?", whole.replace(_BOM, ""))
        self._lines = [0, *(match.end() for match in _BREAK.finditer(self._plain))]
        # Where each byte order mark would be in the plain text.
        self._marks = [match.start() - number for number, match in enumerate(re.finditer(_BOM, whole))]

    @cached_property
    def _newline(self) -> str:
        return next((match[0] for match in re.finditer(r"\r\n?|\n", self._plain)), "\n")

    def objects(self) -> Iterator[yaml.MappingNode]:
        for document in yaml.compose_all(self._plain.rstrip(" \t"), yaml.CSafeLoader):
            yield from _objects_in(document)

    def splices(self, node: yaml.MappingNode, patch: Mapping[str, Any]) -> Iterator[_Splice]:
        """Yields them by their places in the whole text."""
        for start, end, text in self._of_mapping(node, patch):
            shift = bisect_right(self._marks, start)
            yield _Splice(start + shift, end + shift, text)

    def _at(self, mark: Any) -> int:
        return int(self._lines[mark.line] + mark.column)

    def _of_mapping(self, node: yaml.MappingNode, patch: Mapping[str, Any]) -> Iterator[_Splice]:
        entries, added = {key.value: (key, value) for key, value in node.value}, dict[str, Any]()
        if {*patch} >= _EITHER and None in (patch[name] for name in _EITHER):
            gone, kept = sorted(_EITHER, key=lambda name: patch[name] is not None)
            # A chart may leave the other key there with no value, which then only has to be filled in.
            if gone in entries and kept not in entries:
                yield self._scalar(entries[gone][0], kept, node)
                entries[kept] = entries.pop(gone)
        for name, value in patch.items():
            key, old = entries.get(name, (None, None))
            if key is None or old is None:
                added |= {} if value is None else {name: patched({}, value)}
            elif value is None:
                yield self._removal(node, key, old)
            elif isinstance(value, Mapping) and isinstance(old, yaml.MappingNode):
                yield from self._of_mapping(old, value)
            else:
                yield self._scalar(old, patched({}, value), node)
        if added:
            yield self._insertion(node, added)

    def _scalar(self, old: yaml.Node, value: Any, parent: yaml.MappingNode) -> _Splice:
        start, end = self._at(old.start_mark), self._at(old.end_mark)
        style, is_json = getattr(old, "style", ""), _is_json(parent)
        if isinstance(value, str) and (style == "'" or not (style or is_json)):
            is_plain = not style and str(plain_value(value)) == value
            return _Splice(start, end, value if is_plain else f"'{value}'")
        return _Splice(start, end, " " * (start == end) + json.dumps(value))

    def _insertion(self, node: yaml.MappingNode, added: Mapping[str, Any]) -> _Splice:
        start = self._at(node.start_mark)
        if node.flow_style:
            text = (
                json.dumps(added)[1:-1]
                if _is_json(node)
                else yaml.safe_dump(added, default_flow_style=True, width=2**20).strip()[1:-1]
            )
            if not node.value:
                return _Splice(start + 1, start + 1, text)
            first = self._at(node.value[0][0].start_mark)
            return _Splice(first, first, f"{text},{self._plain[start + 1 : first] or ' '}")
        first = node.value[0][0].start_mark
        start = self._lines[first.line]
        above = _COMMENTS.search(self._plain[max(0, start - _LONGEST_COMMENTS) : start])
        start -= len(above[0]) if above else 0
        steps = (v.value[0][0].start_mark.column - first.column for _, v in node.value if _is_block(v))
        lines = yaml.safe_dump(added, indent=max(2, next(steps, 2)), sort_keys=False).splitlines()
        return _Splice(start, start, "".join(f"{' ' * first.column}{line}{self._newline}" for line in lines))

    def _removal(self, node: yaml.MappingNode, key: yaml.Node, value: yaml.Node) -> _Splice:
        number = [each for each, _ in node.value].index(key)
        if node.flow_style and number:
            return _Splice(self._at(node.value[number - 1][1].end_mark), self._at(value.end_mark), "")
        if node.flow_style:
            end = node.value[1][0].start_mark if len(node.value) > 1 else value.end_mark
            return _Splice(self._at(key.start_mark), self._at(end), "")
        # A block's own end is at the next key, past any comments on that.
        while _is_block(value):
            value = value.value[-1][1]
        return _Splice(
            self._lines[key.start_mark.line], [*self._lines, len(self._plain)][value.end_mark.line + 1], ""
        )


def _is_block(node: yaml.Node) -> bool:
    return isinstance(node, yaml.MappingNode) and not node.flow_style


def _is_json(node: yaml.MappingNode) -> bool:
    return bool(node.flow_style) and all(key.style == '"' for key, _ in node.value)


def _objects_in(node: yaml.Node) -> Iterator[yaml.MappingNode]:
    if isinstance(node, yaml.MappingNode) and node.value:
        fields = {key.value: value for key, value in node.value}
        if "items" in fields and str(getattr(fields.get("kind"), "value", "")).endswith("List"):
            for item in fields["items"].value:
                yield from _objects_in(item)
        else:
            yield node

"""From a file's text to its documents, as plain values that know their lines.

They are built from the parser's events, without recursion, so a limit is met before its cost is paid.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

import msgspec
import yaml

from webhook.manifests.errors import ManifestError
from webhook.manifests.scalars import plain_value
from webhook.model.location import Location

MAX_DEPTH = 200
NO_BREAK_SPACE = "it has a no-break space, which YAML does not take for a space"
# Characters that aliases may add to one file.
MAX_EXPANSION = 16 * 2**20

_MOST_NULLS = 64
_SPACE = re.compile(r"\s*")
# What a JSON string may hold and a YAML one may not, after the escapes that must be stepped over.
_JSON_ONLY = re.compile(r"\\[^u]|((?:\\u[dD][89a-fA-F]\w\w)+|[\x7f-\x9f\u2028\u2029\ufffe\uffff])")
_TYPED = tuple(f"tag:yaml.org,2002:{name}" for name in ("int", "float", "bool", "null"))


class Fields(dict[str, Any]):
    """A mapping without its nulls, which the API server takes for unset."""

    __slots__ = ("line", "lines", "nulls")

    def __init__(self, line: int) -> None:
        self.line = line
        self.lines: dict[str, int] = {}
        # The keys that it sets to null, which in a patch removes them.
        self.nulls: tuple[str, ...] = ()


class _Node(msgspec.Struct):
    value: Any
    line: int
    # With aliases expanded.
    size: int = 1
    depth: int = 0
    anchor: str | None = None
    # In an open mapping, the key that awaits its value.
    key: "_Node | None" = None


def documents_in(text: str, file: str, text_keys: tuple[str, ...] = ()) -> Iterator[tuple[object, Location]]:
    """Yields each document that is not empty, with its place. The values of `text_keys` stay as written."""
    # Files that were joined with cat keep their byte order marks.
    text = text.replace("\ufeff", "")
    builder = _Builder(file, text_keys)
    for part, lines_before in _streams(text):
        yield from builder.documents(part, lines_before)


def _streams(text: str) -> Iterator[tuple[str, int]]:
    """Yields the text in parts that are each YAML, with the lines before them.

    JSON values may follow each other without `---`.
    """
    decoder, start, lines = json.JSONDecoder(parse_int=str), 0, 0
    while text.startswith("{", first := _SPACE.match(text, start).end()):  # type: ignore[union-attr]
        try:
            _, end = decoder.raw_decode(text, first)
        except (json.JSONDecodeError, RecursionError):
            break
        lines += text.count("\n", start, first)
        yield _JSON_ONLY.sub(_as_yaml_escape, text[first:end]), lines
        start, lines = end, lines + text.count("\n", first, end)
    yield text[start:].rstrip(" \t"), lines


def _as_yaml_escape(match: re.Match[str]) -> str:
    if not match[1]:
        return match[0]
    characters = json.loads(f'"{match[1]}"').encode(errors="replace").decode()
    return "".join(f"\\U{ord(character):08x}" for character in characters)


def _problem(error: yaml.MarkedYAMLError, text: str) -> str:
    """Returns the parser's complaint, with the character that it does not name."""
    mark, problem = error.problem_mark, str(error.problem)
    line = "".join(text.split("\n")[mark.line : mark.line + 1]) if mark else ""
    character = line[mark.column : mark.column + 1] if mark else ""
    if character == "\t":
        return "found a tab, and YAML is indented with spaces only"
    if "\xa0" in line:
        return f"{problem}; {NO_BREAK_SPACE}"
    return problem.replace("found character", f"found character {character!r}")


def _line(mark: Any) -> int:
    return mark.line + 1 if mark else 1


class _Builder:
    def __init__(self, file: str, text_keys: tuple[str, ...]) -> None:
        self._file, self._text_keys, self._expansion = file, text_keys, 0
        self._anchors: dict[str, _Node] = {}
        self._open: list[_Node] = []

    def documents(self, text: str, lines_before: int) -> Iterator[tuple[object, Location]]:
        try:
            for event in yaml.parse(text, yaml.CSafeLoader):
                node = self._finished_by(event, lines_before + _line(event.start_mark))
                if node and self._open:
                    self._attach(node, self._open[-1])
                elif node and node.value is not None:
                    yield node.value, Location(self._file, node.line)
        except yaml.MarkedYAMLError as error:
            line, began = (lines_before + _line(mark) for mark in (error.problem_mark, error.context_mark))
            context = (
                f", {error.context} that begins on line {began}" if error.context and began != line else ""
            )
            raise self._error(line, f"{_problem(error, text)}{context}") from error
        except yaml.reader.ReaderError as error:
            line = lines_before + text.encode().count(b"\n", 0, error.position) + 1
            raise self._error(line, error.reason) from error

    def _finished_by(self, event: yaml.Event, line: int) -> _Node | None:
        if isinstance(event, yaml.ScalarEvent):
            typed = event.tag in _TYPED if event.tag else not event.style
            key = self._open[-1].key if self._open else None
            as_written = key and key.value in self._text_keys
            value = plain_value(event.value) if typed and not as_written else event.value
            node = _Node(value, line, len(event.value) + 1, anchor=event.anchor)
        elif isinstance(event, yaml.CollectionEndEvent):
            node = self._open.pop()
        elif isinstance(event, yaml.AliasEvent):
            return self._aliased(str(event.anchor), line)
        else:
            if isinstance(event, yaml.CollectionStartEvent):
                self._check_depth(1, line)
                empty = Fields(line) if isinstance(event, yaml.MappingStartEvent) else []
                self._open.append(_Node(empty, line, depth=1, anchor=event.anchor))
            return None
        if node.anchor:
            self._anchors[node.anchor] = node
        return node

    def _aliased(self, anchor: str, line: int) -> _Node:
        node = self._anchors.get(anchor)
        if node is None:
            raise self._error(line, f"the alias *{anchor} has no finished anchor before it")
        self._check_depth(node.depth, line)
        self._expansion += node.size
        if self._expansion > MAX_EXPANSION:
            raise self._error(line, f"aliases expand to more than {MAX_EXPANSION // 2**20} MiB")
        return _Node(node.value, line, node.size, node.depth)

    def _attach(self, node: _Node, parent: _Node) -> None:
        parent.size += node.size
        parent.depth = max(parent.depth, node.depth + 1)
        if isinstance(parent.value, list):
            if node.value is not None:
                parent.value.append(node.value)
        elif parent.key is None:
            if node.depth:
                raise self._error(
                    node.line, "a key must be text; is this a template that has not been rendered?"
                )
            parent.key = node
        else:
            self._set(parent.value, parent.key, node.value)
            parent.key = None

    def _set(self, fields: Fields, key: _Node, value: object) -> None:
        name = key.value if isinstance(key.value, str) else json.dumps(key.value)
        if name == "<<":
            for merged in reversed(value) if isinstance(value, list) else [value]:
                if not isinstance(merged, Fields):
                    raise self._error(key.line, "`<<` can merge only mappings")
                fields.update(merged)
                fields.lines.update(merged.lines)
        elif value is None:
            fields.pop(name, None)
            fields.nulls += (name,) if len(fields.nulls) < _MOST_NULLS else ()
        else:
            fields[name], fields.lines[name] = value, key.line

    def _check_depth(self, more: int, line: int) -> None:
        if len(self._open) + more > MAX_DEPTH:
            raise self._error(line, f"nested more than {MAX_DEPTH} levels deep")

    def _error(self, line: int, cause: str) -> ManifestError:
        return ManifestError(Location(self._file, line), cause)

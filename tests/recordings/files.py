"""Reading and writing recordings. A file holds one line for each object, and only what changed between writes."""

import ast
import hashlib
from functools import cache
from pathlib import Path

import yaml

ROOT = Path(__file__).parent
STORIES = ROOT.parent / "e2e"


def path_of(story):
    """Returns the file for a story, which is named as `test_budgets.py::test_name`."""
    module, name = story.split("::")
    return ROOT / module.removesuffix(".py") / f"{name}.yaml"


def recorded_stories():
    return [f"{path.parent.name}.py::{path.stem}" for path in sorted(ROOT.glob("*/*.yaml"))]


@cache
def _definitions(module):
    """Returns a module's top-level functions and constants by name."""
    path = STORIES / module
    definitions = {}
    for node in ast.parse(path.read_text()).body if path.exists() else ():
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            definitions[node.name] = node
        elif isinstance(node, ast.Assign):
            names = (name for target in node.targets for name in ast.walk(target))
            definitions |= {name.id: node for name in names if isinstance(name, ast.Name)}
    return definitions


def digest_of(story):
    """Returns a digest of the story and of all that it uses from its own module; None if it is gone."""
    module, name = story.split("::")
    definitions, used = _definitions(module), [name]
    if name not in definitions:
        return None
    # Names, attributes and literals are the same in every version of Python, which a dump of the tree is not.
    words = []
    for current in used:
        for node in ast.walk(definitions[current]):
            if isinstance(node, ast.Name | ast.arg):
                word = node.id if isinstance(node, ast.Name) else node.arg
                used += [word] if word in definitions and word not in used else []
                words.append(word)
            elif isinstance(node, ast.Attribute | ast.keyword):
                words.append(node.attr if isinstance(node, ast.Attribute) else node.arg)
            elif isinstance(node, ast.Constant):
                words.append(node.value)
    return hashlib.sha256(repr(words).encode()).hexdigest()[:16]


@cache
def _read(story):
    path = path_of(story)
    return yaml.load(path.read_text(), yaml.CSafeLoader) if path.exists() else {"digest": "", "cases": {}}


def is_current(story):
    return _read(story)["digest"] == digest_of(story)


def cases_of(story):
    """Returns the writes of each case by its parameters' id, each with all the objects that it met."""
    cases = {}
    for case, writes in _read(story)["cases"].items():
        objects, cases[case] = {}, []
        for write in writes:
            objects = {key: item for key, item in (objects | write["objects"]).items() if item is not None}
            cases[case].append(write | {"objects": objects})
    return cases


class _Line(dict):
    pass


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, _):
        return True


_Dumper.add_representer(
    _Line, lambda dumper, line: dumper.represent_mapping("tag:yaml.org,2002:map", line, flow_style=True)
)


def _changes(writes):
    """Yields each write with only the objects that differ from the last one's. One that has gone is null."""
    last = {}
    for write in writes:
        now = write["objects"]
        changed = {key: _Line(item) for key, item in now.items() if item != last.get(key)}
        request = {key: _Line(v) if isinstance(v, dict) else v for key, v in write["request"].items()}
        gone = {key: None for key in last if key not in now}
        yield write | {"discovery": _Line(write["discovery"]), "request": request, "objects": changed | gone}
        last = now


def save(story, cases):
    """Stores these cases of a story, along with its others if they are still current."""
    cases = (cases_of(story) if is_current(story) else {}) | cases
    content = {"digest": digest_of(story), "cases": {c: list(_changes(cases[c])) for c in sorted(cases)}}
    path_of(story).parent.mkdir(exist_ok=True)
    path_of(story).write_text(yaml.dump(content, Dumper=_Dumper, sort_keys=False, width=1_000_000))
    _read.cache_clear()

"""What keeps a new check, or a new kind of workload, to one file and one line."""

import ast
from pathlib import Path

import pytest

import webhook
from webhook.checks.registry import BY_ID
from webhook.model.workloads.kinds import POD_OWNERS

ROOT = Path(webhook.__file__).parent
SOURCES = {str(path.relative_to(ROOT)): ast.parse(path.read_text()) for path in ROOT.rglob("*.py")}
ENGINE = ("forecast/", "checks/", "policy/", "admission/")


@pytest.mark.parametrize("check", BY_ID)
def test_only_its_own_file_knows_the_id_of_a_check(check):
    knowing = {
        name
        for name, tree in SOURCES.items()
        if any(isinstance(node, ast.Constant) and node.value == check for node in ast.walk(tree))
    }
    # The registry lists modules, and one of them has its check's name.
    assert knowing - {"checks/registry.py"} == {f"checks/{check.replace('-', '_')}.py"}


def test_the_engine_never_tests_for_a_kind_of_workload():
    kinds = {kind.__name__ for kind in POD_OWNERS}

    def classes_tested(node):
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("isinstance", "issubclass"):
            return [node.args[1]]
        if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.Is | ast.IsNot):
            return node.comparators
        return [node.cls] if isinstance(node, ast.MatchClass) else []

    found = [
        f"{name}:{node.lineno}"
        for name, tree in SOURCES.items()
        for node in (ast.walk(tree) if name.startswith(ENGINE) else ())
        for tested in classes_tested(node)
        if any(isinstance(part, ast.Name) and part.id in kinds for part in ast.walk(tested))
    ]
    assert found == []

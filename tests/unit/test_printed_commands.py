"""No command is printed that is not built by `kubectl`, and run by a test in tests/e2e/test_printed_commands.py."""

import ast
import re
import shlex
from pathlib import Path

import pytest

import webhook
from tests.e2e.test_printed_commands import COVERED
from webhook.checks.base.finding import MAX_LENGTH, Finding
from webhook.forecast.causes import Cause
from webhook.forecast.wording import kubectl

ROOT = Path(webhook.__file__).parent
SOURCES = {str(path.relative_to(ROOT)): ast.parse(path.read_text()) for path in ROOT.rglob("*.py")}
VERBS = (
    "annotate apply cordon create debug delete describe drain edit exec get label logs patch replace rollout scale "
    "set shortfall taint uncordon wait"
)
# A program and its verb, unless backticks make them a name in a sentence.
WRITTEN_OUT = re.compile(
    rf"(?<!`)\bkubectl ({'|'.join(VERBS.split())})\b|\b(run|with) (kubectl|shortfall|helm)\b"
)
# The plugin's own name, and advice about files, which no cluster or namespace bears on.
EXCEPTIONS = {"cli/main.py", "manifests/folders.py"}


def test_each_command_is_run_by_a_test():
    built = [
        (name, " ".join(word.value for word in node.args if isinstance(word, ast.Constant)))
        for name, tree in SOURCES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] == "kubectl"
    ]
    assert sorted(built) == sorted(COVERED)


def test_no_command_is_written_out_by_hand():
    found = []
    for name in SOURCES.keys() - EXCEPTIONS:
        nodes = list(ast.walk(SOURCES[name]))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        texts = (
            n
            for n in nodes
            if isinstance(n, ast.Constant) and isinstance(n.value, str) and n not in docstrings
        )
        found += [f"{name}:{text.lineno}" for text in texts if WRITTEN_OUT.search(text.value)]
    assert found == []


def test_a_shell_reads_back_each_word():
    words = ["delete", "pdb", "a b; $(rm) 'c'"]
    assert shlex.split(kubectl(*words, namespace="shop")) == ["kubectl", *words, "-n", "shop"]


@pytest.mark.parametrize(("length", "shown"), [(5, True), (63, True), (253, False)])
def test_a_message_has_the_whole_command_or_none_of_it(length, shown):
    command = kubectl("delete", "pod", "p" * length, namespace="n" * 63)
    cause = Cause("why " * 100, f"after this change, run {command}")
    message = Finding(check="rollout-blocked", outcome="the rollout may never finish", cause=cause).message
    assert (len(message) <= MAX_LENGTH, f"{command} [" in message, "kubectl" in message) == (
        True,
        shown,
        shown,
    )

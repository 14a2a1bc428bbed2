"""The manual's pages, the commands on them, and what runs each. docs/testing.md describes the conventions."""

import re
from typing import NamedTuple

from tools.sandbox.control_plane import ROOT

PAGES = sorted(str(path.relative_to(ROOT)) for path in (*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")))

# tests/e2e/test_manual.py follows these. The last two change the installation.
FOLLOWED = (
    "README.md",
    "docs/drains.md",
    "docs/reports.md",
    "docs/fixes.md",
    "docs/stalls.md",
    "docs/enforce.md",
    "docs/ci.md",
    "docs/cli.md",
    "docs/audit.md",
    "docs/testing.md",
    "docs/operations.md",
    "docs/autoscalers.md",
    "docs/security.md",
    "docs/install.md",
)
# Its scripts need a repository around them, which tests/e2e/test_ci_recipes.py provides.
RECIPES = "docs/ci.md"

_DIST = "tests/e2e/test_distribution.py::test_it_forecasts_a_scale_and_a_drain"
_CHART = "tests/e2e/test_chart.py::test_an_installation_from_start_to_end"
# Commands that are not run from their page, and the test that does the same.
COVERED_BY = {
    "make demo": _CHART,
    "shortfall serve": _CHART,
    "shortfall annotate": _CHART,
    "make accuracy": "tests/e2e/test_accuracy.py::test_a_seeded_slice",
    "make certs": "tests/unit/cli/test_main.py::test_certs_keeps_keys_private_and_never_replaces_them",
    "make sandbox": (
        "tests/e2e/test_installation.py::test_the_sandbox_can_be_used_from_its_exports_and_leaves_nothing_behind"
    ),
    "pipx install .": "tests/e2e/test_installation.py::test_the_package_works_outside_the_checkout",
    "pipx run --spec . shortfall report --snapshot docs/examples/cluster.json.gz --group-by team": (
        "tests/e2e/test_installation.py::test_the_package_works_outside_the_checkout"
    ),
    "make dist": _DIST,
    "mkdir -p ~/shortfall && tar -xzf dist/kubectl-shortfall_*_linux_*.tar.gz -C ~/shortfall": _DIST,
}
# Commands that no test runs, and why.
NOT_RUN = {
    "make test-unit": "It runs the tests.",
    "make test": "It runs the tests.",
    "make test-full": "It runs the tests.",
    "make test-lowest": "It runs the tests.",
    "make record": "It runs the tests, and rewrites files in the checkout.",
    "make generate": "It rewrites files in the checkout. Other tests fail if those are out of date.",
    "make example": "It rewrites a file in the checkout.",
    "make lint": "It checks the checkout, beside the tests.",
    "make format": "It rewrites files in the checkout.",
    "make lock": "It rewrites a file in the checkout, with whatever versions are newest.",
    "make bench": "It takes many minutes, on a machine that does nothing else.",
    "kubectl get nodes,pods,rs,deploy,pdb -A -o json": "It is a peer that `make bench` times.",
    "make fuzz": "It needs atheris. tests/unit/test_properties.py drives the same targets.",
    "make image": "It needs Docker.",
    "make test-kind": "It needs Docker and kind.",
    "REPOSITORY=registry.example.com/shortfall": "The sandbox runs only the image that is named shortfall.",
    'docker push --all-tags "$REPOSITORY"': "It needs Docker and a registry.",
}

_FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)
_PROGRAM = re.compile(r"(shortfall|kubectl|helm|make|docker|kind|pipx?|python3?|openssl|git) ")
# The languages of blocks that hold no commands.
DATA = ("yaml", "json", "text")


class Step(NamedTuple):
    """A script, or one command with the output that the page shows for it."""

    script: str
    shown: str | None = None

    @property
    def commands(self):
        lines = self.script.replace("\\\n", " ").splitlines()
        return [command for line in lines if (command := " ".join(line.partition(" # ")[0].split()))]


def text_of(page):
    return (ROOT / page).read_text()


def blocks_in(text):
    """Returns the language and the content of each fenced block."""
    return _FENCE.findall(text)


def prose_in(text):
    return _FENCE.sub("", text)


def steps_in(text):
    steps = []
    for language, body in blocks_in(text):
        if language == "sh":
            steps.append(Step(body))
        elif language == "console":
            before, *exchanges = re.split(r"^\$ ", body, flags=re.MULTILINE)
            assert not before, f"output without a command: {before}"
            steps += [Step(*exchange.split("\n", 1)) for exchange in exchanges]
    return steps


def files_in(text):
    """Returns the content of each YAML block that names its file in its first line."""
    named = ((re.match(r"# (\S+\.yaml)\n", body), body) for _, body in blocks_in(text))
    return {name[1]: body for name, body in named if name}


def mentions_in(text):
    """Returns the commands that stand inside sentences and tables."""
    spans = (" ".join(span.split()) for span in re.findall(r"`([^`]+)`", prose_in(text)))
    return [span for span in spans if _PROGRAM.match(span)]


def listed_as(command):
    """Returns the command's key in COVERED_BY or NOT_RUN, if it has one. A make target's key has no variables."""
    name = " ".join(command.split()[:2]) if command.startswith("make ") else command
    return name if name in COVERED_BY or name in NOT_RUN else None


def is_short_form(mention, command):
    """Returns whether the command has the mention's words in that order, apart from placeholders in capitals."""

    def words(text):
        return text.replace("kubectl shortfall", "shortfall").split()

    remaining = iter(words(command))
    return all(word in remaining for word in words(mention) if not re.fullmatch(r"[A-Z][A-Z/]+", word))


def shows(shown, real):
    """Returns whether the output on a page is the real one, apart from `...`, spacing and pods' random names."""

    def lines(text):
        # Kubernetes draws generated names from an alphabet without vowels.
        text = re.sub(r"-[b-df-hj-np-tv-z2-9]{6,10}-[b-df-hj-np-tv-z2-9]{5}\b", "-POD", text)
        return [" ".join(line.split()) + "\n" for line in text.strip().splitlines()]

    pattern = "".join("(?:.*\n)*" if line == "...\n" else re.escape(line) for line in lines(shown))
    return re.fullmatch(pattern, "".join(lines(real))) is not None

"""What can be known of the manual without a cluster: its links resolve, and something runs each command."""

import re

import pytest

from tests import manual
from tools.sandbox.control_plane import ROOT

LISTED = manual.COVERED_BY | manual.NOT_RUN


def anchors_of(path):
    """Returns the anchors that GitHub gives to a page's headings."""
    headings = re.findall(r"^#+ (.+)$", manual.prose_in(path.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def commands_in(text):
    return [command for step in manual.steps_in(text) for command in step.commands]


def never_run(page, text):
    """Returns the commands in a page's text that no test runs, and that are not listed either."""
    run = [
        command
        for followed in manual.FOLLOWED
        for command in commands_in(manual.text_of(followed))
        if not manual.listed_as(command)
    ]
    in_blocks = [] if page in manual.FOLLOWED else [c for c in commands_in(text) if c not in run]
    in_prose = [m for m in manual.mentions_in(text) if not any(manual.is_short_form(m, c) for c in run)]
    return [command for command in in_blocks + in_prose if not manual.listed_as(command)]


@pytest.mark.parametrize("page", manual.PAGES)
def test_every_link_and_anchor_resolves(page):
    def resolves(link):
        name, _, anchor = link.partition("#")
        target = (ROOT / page).parent / name if name else ROOT / page
        return target.exists() and (not anchor or anchor in anchors_of(target))

    links = re.findall(r"\]\((?!\w+:)([^)]+)\)", manual.prose_in(manual.text_of(page)))
    assert [link for link in links if not resolves(link)] == []


@pytest.mark.parametrize("page", manual.PAGES)
def test_something_runs_every_command(page):
    text = manual.text_of(page)
    assert {language for language, _ in manual.blocks_in(text)} <= {"sh", "console", *manual.DATA}
    assert never_run(page, text) == [], (
        "put it in a block on a page that is followed, or list it in manual.py"
    )
    shown = (step.script for step in manual.steps_in(text) if step.shown is not None)
    assert [c for c in shown if page not in manual.FOLLOWED or manual.listed_as(c)] == [], (
        "output never compared"
    )


@pytest.mark.parametrize(
    "text", ["```sh\nshortfall audit --new\n```", "Run `shortfall audit --new`.", "Run `make new`."]
)
def test_a_new_command_that_nothing_runs_is_noticed(text):
    assert len(never_run("docs/new.md", text)) == 1


def test_the_lists_name_only_commands_targets_and_tests_that_exist():
    texts = map(manual.text_of, manual.PAGES)
    used = {
        manual.listed_as(command)
        for text in texts
        for command in commands_in(text) + manual.mentions_in(text)
    }
    assert LISTED.keys() - used == set()
    targets = re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text(), re.MULTILINE)
    assert {command.split()[1] for command in LISTED if command.startswith("make ")} - set(targets) == set()
    for test in manual.COVERED_BY.values():
        file, name = test.split("::")
        assert f"def {name}(" in (ROOT / file).read_text(), test


@pytest.mark.parametrize(
    ("shown", "real", "same"),
    [
        ("web-6fdcdf9c5-dl6sp  ready", "web-55f96dd8f-2n9s4 ready\n", True),
        ("web-6fdcdf9c5-dl6sp ready", "api-6fdcdf9c5-dl6sp ready", False),
        ("a\n...\nd", "a\nb\nc\nd", True),
        ("a\n...\nd", "a\nd\ne", False),
        ("only 4 of 6", "only 5 of 6", False),
        ("scaled", "Warning: only 4 of 6\nscaled", False),
        ("", "an error", False),
    ],
)
def test_only_what_is_random_or_left_out_may_differ(shown, real, same):
    assert manual.shows(shown, real) is same

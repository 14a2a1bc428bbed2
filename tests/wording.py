"""Comparing warnings with what a test expects."""

import re


def fits(line, pattern):
    """In a pattern, `*` stands for any text."""
    return re.fullmatch(".*".join(map(re.escape, pattern.split("*"))), line) is not None


def assert_says(lines, patterns):
    """These warnings in this order, and no others."""
    assert len(lines) == len(patterns), f"said {lines}, expected {list(patterns)}"
    for line, pattern in zip(lines, patterns, strict=True):
        assert fits(line, pattern), f"said {line!r}, expected {pattern!r}"
        assert len(line) <= 256
        # kubectl drops a line that repeats another, so each must name an object.
        assert re.match(r'and \d+ more$|Shortfall could not check|.*[A-Z]\w+ "', line), line

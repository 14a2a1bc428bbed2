"""The report's page for the largest cluster, in headless Chromium."""

import shutil
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.bench.figures import against
from tools.sandbox.reports import large_report
from webhook.cli.render.html.page import as_html


def _seconds_to_open(html: str) -> float:
    """Returns the least of three times from the browser's start until it has drawn the page."""
    with TemporaryDirectory() as folder:
        (page := Path(folder, "report.html")).write_text(html)
        flags = ["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking"]
        flags += [f"--user-data-dir={folder}", f"--screenshot={folder}/page.png", "--window-size=1280,900"]
        times = []
        for _ in range(3):
            started = time.monotonic()
            subprocess.run(
                [shutil.which("chromium") or "google-chrome", *flags, page.as_uri()],
                capture_output=True,
                check=True,
            )
            times.append(time.monotonic() - started)
        return min(times)


def page() -> None:
    print("The report's page at 5,000 nodes, each with an action of its own")
    report = large_report(nodes=5000, actions=5000)
    assert report.readiness
    html = as_html(report, report.readiness)
    against("size", len(html.encode()) / 10**6, at_most=5, unit=" MB")
    against(
        "time to open, past that of an empty page",
        _seconds_to_open(html) - _seconds_to_open(""),
        at_most=2,
        unit=" s",
    )

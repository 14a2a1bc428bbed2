"""Reading and writing the baseline of `audit` and `check`."""

from pathlib import Path

import click

from webhook.answers.acceptance import Acceptance, Inputs, accepted_by
from webhook.answers.baseline import MAX_BYTES, Baseline, as_text, parse_baseline
from webhook.cli.errors import InputError
from webhook.cli.files import replace_file
from webhook.forecast.wording import counted, printable
from webhook.manifests.errors import ManifestError
from webhook.pipeline.report import Report

_A_CLUSTER = Inputs()


class Baselines:
    """Reads the files at once, so that a bad one is refused before any work, and is never overwritten."""

    def __init__(self, baseline: Path | None, write_baseline: Path | None) -> None:
        self._path, self._writes = write_baseline or baseline, write_baseline is not None
        self._entries = _read(baseline) if baseline else {}
        if write_baseline:
            has_content = write_baseline.is_file() and write_baseline.stat().st_size
            self._entries = _read(write_baseline) if has_content else {}
        self.accepts = accepted_by(self._entries)

    def apply(self, report: Report, inputs: Inputs = _A_CLUSTER) -> None:
        if self._path is None:
            return
        acceptance, entries = Acceptance(report, inputs, self._path.parent), self._entries
        if self._writes:
            entries = acceptance.rewritten(entries)
            _write(self._path, as_text(entries))
            click.echo(printable(f"{self._path} now accepts {counted(len(entries), 'finding')}."), err=True)
        acceptance.apply(entries)


def _read(path: Path) -> Baseline:
    try:
        with path.open("rb") as file:
            return parse_baseline(file.read(MAX_BYTES + 1), str(path))
    except OSError as error:
        raise InputError(f"cannot read the baseline {path}: {error.strerror}") from error
    except ManifestError as error:
        raise InputError(str(error)) from error


def _write(path: Path, text: str) -> None:
    try:
        if path.is_file():
            replace_file(path, text.encode())
        else:
            path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise InputError(f"cannot write the baseline {path}: {error.strerror}") from error

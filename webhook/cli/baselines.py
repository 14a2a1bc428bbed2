"""Reading and writing the baseline of `audit` and `check`."""

from pathlib import Path

import click

from webhook.audit.baseline import MAX_BYTES, apply_baseline, as_text, parse_baseline, rewritten
from webhook.audit.results import Accepted, Audit
from webhook.cli.errors import InputError
from webhook.forecast.wording import counted, printable
from webhook.manifests.source import ManifestError


class Baselines:
    """Reads the files at once, so that a bad one is refused before any work, and is never overwritten."""

    def __init__(self, baseline: Path | None, write_baseline: Path | None) -> None:
        self._accepted, self._target = _read(baseline) if baseline else None, write_baseline
        has_content = write_baseline and write_baseline.is_file() and write_baseline.stat().st_size
        self._earlier = _read(write_baseline) if write_baseline and has_content else set()

    def apply(self, report: Audit) -> None:
        accepted = self._accepted
        if self._target:
            accepted = rewritten(report, self._earlier)
            _write(self._target, as_text(accepted))
            click.echo(
                printable(f"{self._target} now accepts {counted(len(accepted), 'finding')}."), err=True
            )
        if accepted is not None:
            apply_baseline(report, accepted)


def _read(path: Path) -> set[Accepted]:
    try:
        with path.open("rb") as file:
            return parse_baseline(file.read(MAX_BYTES + 1), str(path))
    except OSError as error:
        raise InputError(f"cannot read the baseline {path}: {error.strerror}") from error
    except ManifestError as error:
        raise InputError(str(error)) from error


def _write(path: Path, text: str) -> None:
    try:
        with click.open_file(
            str(path), "w", encoding="utf-8", atomic=path.is_file() and not path.is_symlink()
        ) as file:
            file.write(text)
    except OSError as error:
        raise InputError(f"cannot write the baseline {path}: {error.strerror}") from error

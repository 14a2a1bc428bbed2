"""An audit as SARIF 2.1.0, with what GitHub's code scanning needs: a file for each result, and a fingerprint."""

import json
import re
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path, PurePath
from urllib.parse import quote

import yaml

from webhook.answers.acceptance import entries_of
from webhook.checks.registry import DOCS
from webhook.forecast.wording import printable
from webhook.model.location import STDIN
from webhook.pipeline.report import Report, Result, Subject

_LEVELS = {"note": "note", "warn": "warning", "deny": "error"}
_SUPPRESSIONS = {"baseline": "external", "annotation": "inSource"}
# How many folders deep a chart is looked for.
_CHART_DEPTH = 3


def as_sarif(report: Report) -> str:
    rules = [
        {
            "id": check,
            "shortDescription": {"text": about.summary},
            "fullDescription": {"text": about.details},
            "help": {"text": about.remedy},
        }
        for check, about in DOCS.items()
    ]
    notes = [{"level": "note", "message": _text(f"Not checked: {entry}")} for entry in report.skipped]
    run = {
        "tool": {"driver": {"name": "Shortfall", "version": version("kubectl-shortfall"), "rules": rules}},
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": notes}],
        "results": [
            *map(_result, report.worst_first()),
            *(
                _result(result) | {"suppressions": [{"kind": _SUPPRESSIONS[by]}]}
                for result, by in report.suppressed
            ),
        ],
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=2)


def _result(result: Result) -> dict[str, object]:
    subject, finding, severity = result
    path, line = _place(subject)
    uri = path.as_uri() if path.is_absolute() else quote(path.as_posix(), errors="replace")
    location = {
        "logicalLocations": [{"fullyQualifiedName": subject.full_name, "kind": "resource"}],
        "physicalLocation": {"artifactLocation": {"uri": uri}, "region": {"startLine": line}},
    }
    digest = sha256(json.dumps([sorted(entries_of(result)), finding.topic]).encode()).hexdigest()[:32]
    return {
        "ruleId": finding.check,
        "level": _LEVELS[severity],
        "message": _text(f"{subject}: {finding.message}"),
        "locations": [location],
        # GitHub reads only the first of these.
        "partialFingerprints": {"primaryLocationLineHash": digest, "checkAndObject/v1": digest},
    }


def _text(text: str) -> dict[str, str]:
    """Returns a SARIF message that stays text. There, `[text](target)` is a link and `{0}` a placeholder."""
    return {"text": re.sub(r"[{}]", r"\g<0>\g<0>", printable(text).replace("](", "] ("))}


def _place(subject: Subject) -> tuple[PurePath, int]:
    """Returns the file and line of a result. An object that has no file gets a path made of its name."""
    source, record = subject.source, subject.record
    if source and source.template:
        return _in_repository(PurePath(source.template), Path.cwd()), 1
    if source is None or source.file == STDIN:
        return PurePath(record.namespace, record.kind.lower(), record.name.replace("/", "_")), 1
    path = PurePath(source.file)
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path, max(1, source.line)


def _in_repository(template: PurePath, root: Path) -> PurePath:
    """Returns where a chart's file is. Helm starts its path with the chart's name, and not with its folder."""
    name, *rest = template.parts or ("",)
    folders = [folder for folder, chart in _charts_below(root) if chart == name]
    return PurePath(folders[0], *rest) if len(folders) == 1 else template


@cache
def _charts_below(root: Path) -> list[tuple[PurePath, str]]:
    """Returns the folder and the name of each chart."""
    files = (file for depth in range(_CHART_DEPTH + 1) for file in root.glob("*/" * depth + "Chart.yaml"))
    return [(file.parent.relative_to(root), _chart_name(file)) for file in files]


def _chart_name(file: Path) -> str:
    try:
        return str(yaml.safe_load(file.read_bytes())["name"])
    except (OSError, yaml.YAMLError, KeyError, TypeError, ValueError):
        return file.parent.name

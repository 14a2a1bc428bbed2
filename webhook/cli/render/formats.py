"""An audit, for programs: JSON, SARIF and JUnit."""

import json
import re
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import PurePath
from typing import Literal
from urllib.parse import quote
from xml.etree import ElementTree

from webhook.audit.results import Audit, Result, Severity, Skipped, Subject, fails
from webhook.checks.registry import DOCS
from webhook.forecast.wording import printable
from webhook.manifests.source import Source

_LEVELS = {"note": "note", "warn": "warning", "deny": "error"}


def as_json(report: Audit) -> str:
    findings = [finding_as_json(result) for result in report.worst_first()]
    return json.dumps({"findings": findings, **not_checked_as_json(report.skipped)}, indent=2)


def finding_as_json(result: Result) -> dict[str, object]:
    subject, finding, severity = result
    return {
        "check": finding.check,
        "kind": subject.record.kind,
        "namespace": subject.record.namespace,
        "name": subject.record.name,
        "message": finding.message,
        "severity": severity,
        "outcome": finding.outcome,
        "cause": finding.cause.fact,
        "remedy": finding.cause.remedy,
        "certain": finding.certain,
        "doubt": finding.doubt,
        **(subject.source._asdict() if subject.source else {}),
    }


def not_checked_as_json(skipped: Sequence[Skipped]) -> dict[str, object]:
    return {"notChecked": [entry._asdict() for entry in skipped]}


def as_sarif(report: Audit) -> str:
    rules = [
        {
            "id": check,
            "shortDescription": {"text": about.summary},
            "fullDescription": {"text": about.details},
            "help": {"text": about.remedy},
        }
        for check, about in DOCS.items()
    ]
    notes = [{"level": "note", "message": _sarif_text(f"Not checked: {entry}")} for entry in report.skipped]
    run = {
        "tool": {"driver": {"name": "Shortfall", "version": version("kubectl-shortfall"), "rules": rules}},
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": notes}],
        "results": [_sarif_result(result) for result in report.worst_first()],
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=2)


def _sarif_result(result: Result) -> dict[str, object]:
    subject, finding, severity = result
    location: dict[str, object] = {
        "logicalLocations": [{"fullyQualifiedName": _name(subject), "kind": "resource"}]
    }
    if subject.source:
        region = {"startLine": subject.source.line}
        location["physicalLocation"] = {"artifactLocation": {"uri": _uri(subject.source)}, "region": region}
    return {
        "ruleId": finding.check,
        "level": _LEVELS[severity],
        "message": _sarif_text(f"{subject}: {finding.message}"),
        "locations": [location],
    }


def _sarif_text(text: str) -> dict[str, str]:
    """Returns a SARIF message that stays text. There, `[text](target)` is a link and `{0}` a placeholder."""
    return {"text": re.sub(r"[{}]", r"\g<0>\g<0>", printable(text).replace("](", "] ("))}


def _uri(source: Source) -> str:
    path = PurePath(source.file)
    return path.as_uri() if path.is_absolute() else quote(path.as_posix(), errors="replace")


def as_junit(report: Audit, fail_on: Severity | Literal["never"]) -> str:
    """Returns JUnit XML with a case for each finding, each object without one, and each check that was skipped."""
    suite = ElementTree.Element("testsuite", name="shortfall")

    def case(subject: Subject, name: str) -> ElementTree.Element:
        place = (
            {key: printable(str(value)) for key, value in subject.source._asdict().items()}
            if subject.source
            else {}
        )
        return ElementTree.SubElement(suite, "testcase", place, classname=_name(subject), name=name)

    for subject, finding, severity in report.worst_first():
        element = case(subject, finding.check)
        if fails(severity, fail_on):
            said = ElementTree.SubElement(element, "failure", message=finding.message, type=finding.check)
        else:
            said = ElementTree.SubElement(element, "system-out")
        said.text = finding.message
    faulted = {_name(result.subject) for result in report.results}
    for subject in report.subjects:
        if _name(subject) not in faulted:
            case(subject, "all checks")
    for entry in report.skipped:
        element = ElementTree.SubElement(suite, "testcase", classname="shortfall", name="not-checked")
        ElementTree.SubElement(element, "skipped", message=printable(str(entry)))
    counts = {"tests": "testcase", "failures": "*/failure", "skipped": "*/skipped"}
    totals = {name: str(len(suite.findall(path))) for name, path in counts.items()}
    suite.attrib |= totals
    suites = ElementTree.Element("testsuites", totals)
    suites.append(suite)
    ElementTree.indent(suites)
    return ElementTree.tostring(suites).decode()


def _name(subject: Subject) -> str:
    return printable(f"{subject.record.namespace}/{subject}")

"""An audit for programs, as JSON or as JUnit XML."""

import json
from collections.abc import Sequence
from typing import Literal
from xml.etree import ElementTree

from webhook.audit.results import Audit, Result, Severity, Skipped, Subject, fails
from webhook.forecast.wording import printable


def as_json(report: Audit) -> str:
    findings = [finding_as_json(result) for result in report.worst_first()]
    body = {"findings": findings, **not_checked_as_json(report.skipped)}
    if report.suppressed:
        body["suppressed"] = [
            finding_as_json(result) | {"suppressedBy": by} for result, by in report.suppressed
        ]
    if report.unneeded is not None:
        body["unneeded"] = [entry.fields for entry in report.unneeded]
    return json.dumps(body, indent=2)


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
        **(subject.source.fields if subject.source else {}),
    }


def not_checked_as_json(skipped: Sequence[Skipped]) -> dict[str, object]:
    return {"notChecked": [entry._asdict() for entry in skipped]}


def as_junit(report: Audit, fail_on: Severity | Literal["never"]) -> str:
    """Returns JUnit XML with a case for each finding, each object without one, and each check that was skipped."""
    suite = ElementTree.Element("testsuite", name="shortfall")

    def case(subject: Subject, name: str) -> ElementTree.Element:
        place = (
            {key: printable(str(value)) for key, value in subject.source.fields.items()}
            if subject.source
            else {}
        )
        return ElementTree.SubElement(suite, "testcase", place, classname=subject.full_name, name=name)

    for subject, finding, severity in report.worst_first():
        element = case(subject, finding.check)
        if fails(severity, fail_on):
            said = ElementTree.SubElement(element, "failure", message=finding.message, type=finding.check)
        else:
            said = ElementTree.SubElement(element, "system-out")
        said.text = finding.message
    for (subject, finding, _), by in report.suppressed:
        ElementTree.SubElement(case(subject, finding.check), "skipped", message=f"by {by}: {finding.message}")
    faulted = {result.subject.full_name for result in report.results}
    for subject in report.subjects:
        if subject.full_name not in faulted:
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

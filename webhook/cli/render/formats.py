"""A report for programs, as JSON or as JUnit XML."""

import json
from typing import Literal
from xml.etree import ElementTree

from webhook.checks.base.finding import Finding
from webhook.cli.render.fixes import command_of, description_of
from webhook.forecast.drain.exposure import Exposure
from webhook.forecast.scheduler.pools.additions import Addition
from webhook.forecast.wording import printable
from webhook.pipeline.report import (
    Headroom,
    Report,
    Result,
    ScenarioResult,
    Severity,
    Subject,
    fails,
    worst_scenarios_first,
)


def as_json(report: Report) -> str:
    body: dict[str, object]
    if report.workloads is not None:
        body = {"workloads": list(map(_headroom_as_json, report.workloads))}
    elif size := report.size:
        body = {
            "nodes": size.nodes,
            "today": size.today,
            "byZone": size.by_zone,
            "lowerBound": size.lower_bound,
        }
        body |= {"limitedBy": size.limited_by, "findings": list(map(finding_as_json, report.worst_first()))}
    elif report.scenarios is not None:
        findings = [f for scenario in worst_scenarios_first(report.scenarios) for f in findings_in(scenario)]
        body = {"scenarios": list(map(_scenario_as_json, report.scenarios)), "findings": findings}
    else:
        body = {"findings": list(map(finding_as_json, report.worst_first()))}
    body["notChecked"] = [entry._asdict() for entry in report.skipped]
    if report.exposures:
        body["drains"] = list(map(_exposure_as_json, report.exposures))
    if report.fixed is not None:
        body["fixed"] = list(map(finding_as_json, report.fixed))
    if report.new_nodes:
        body["newNodes"] = list(map(_addition_as_json, report.new_nodes))
    if report.assumes:
        body["assumes"] = report.assumes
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
        "fixes": [
            {"description": description_of(fix), "downtime": fix.downtime, "command": command_of(fix)}
            for fix in finding.fixes
        ],
        "certain": finding.certain,
        "doubt": finding.doubt,
        **(subject.source.fields if subject.source else {}),
    }


def findings_in(scenario: ScenarioResult) -> list[dict[str, object]]:
    return [
        finding_as_json(r) | {"scenario": scenario.name, "harm": impact_of(r.finding)}
        for r in scenario.results
    ]


def impact_of(finding: Finding) -> str:
    return finding.impact.name.lower().replace("_", "-")


def _scenario_as_json(scenario: ScenarioResult) -> dict[str, object]:
    return {
        "name": scenario.name,
        "nodes": scenario.nodes,
        "outcome": str(scenario.outcome),
        "certain": not scenario.doubt,
        "doubt": scenario.doubt,
        "pods": scenario.pods,
        "workloadsInterrupted": scenario.interrupted,
        "podsWaitingForNodes": scenario.waiting.pods if scenario.waiting else 0,
        "requestsWaitingForNodes": scenario.waiting.amounts if scenario.waiting else {},
        "newNodes": list(map(_addition_as_json, scenario.waiting.additions)) if scenario.waiting else [],
        "findings": findings_in(scenario),
    }


def _exposure_as_json(exposure: Exposure) -> dict[str, object]:
    workload, effect, cause = exposure
    about = {"kind": workload.kind, "namespace": workload.namespace, "name": workload.name}
    return {**about, "effect": effect, "cause": cause.fact, "remedy": cause.remedy}


def _addition_as_json(addition: Addition) -> dict[str, object]:
    pool = addition.pool
    return {
        "autoscaler": pool.autoscaler,
        "pool": pool.name,
        "nodes": addition.whole_nodes,
        "pods": addition.pods,
    }


def _headroom_as_json(row: Headroom) -> dict[str, object]:
    return {
        "kind": row.workload.kind,
        "namespace": row.workload.namespace,
        "name": row.workload.name,
        "replicas": row.workload.replicas,
        "maxReplicas": row.maximum,
        "capacity": row.capacity,
        "limitedBy": row.limited_by,
    }


def as_junit(report: Report, fail_on: Severity | Literal["never"]) -> str:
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

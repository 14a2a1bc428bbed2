"""Everything that users' programs can rely on, a line each.

`make generate` adds new lines to the pinned list and new checks to the chart's schema. It never removes a line.
"""

import json
import re
from datetime import timedelta
from types import SimpleNamespace

import click
import msgspec

from tools.sandbox import objects as o
from tools.sandbox.control_plane import ROOT
from tools.sandbox.records import record
from tools.sandbox.reports import large_report
from webhook.admission.server import webhook_app
from webhook.checks.base.finding import NOT_CHECKED, Finding
from webhook.checks.pdb_unhealthy_pods import ORIGINAL_POLICY
from webhook.checks.pdb_unsupported_owner import ORIGINAL_MINIMUM
from webhook.cli.main import main
from webhook.cli.render.formats import as_json
from webhook.cli.render.readiness import as_json as readiness_as_json
from webhook.diagnosis import marks
from webhook.forecast.causes import Cause
from webhook.forecast.drain.scenario import Outcome
from webhook.model import stand_in
from webhook.model.labelled import IGNORE
from webhook.model.location import Location
from webhook.model.pod_status import Reason
from webhook.model.workloads.scalable import DEADLINE_ANNOTATION
from webhook.pipeline.report import (
    SEVERITIES,
    Headroom,
    Report,
    Result,
    ScenarioResult,
    Size,
    Skipped,
    Subject,
)
from webhook.policy import schema
from webhook.runtime.tls.authority import new_authority
from webhook.runtime.tls.rotation import Authorities
from webhook.telemetry.metrics import Metrics
from webhook.telemetry.probes import probe_app

PINNED = ROOT / "tests/released/interface.txt"
CHART_SCHEMA = ROOT / "charts/shortfall/values.schema.json"


def _commands(group=main, prefix=""):
    for word, command in group.commands.items():
        name = prefix + word
        if isinstance(command, click.Group):
            yield from _commands(command, f"{name} ")
        yield f"command {name}"
        for option in command.params:
            for flag in option.opts if isinstance(option, click.Option) else ():
                yield f"flag {name} {flag}"
            yield from (
                f"choice {name} {option.name} {choice}" for choice in getattr(option.type, "choices", ())
            )
            yield from (f"variable {name} {variable}" for variable in filter(None, [option.envvar]))


def _served():
    metrics = Metrics()
    metrics.report_stalls(lambda: [("Deployment", "", "", "", 0)])
    metrics.report_findings(lambda: [("", "", "", "", "")], int, lambda: True, 1)
    for metric in vars(metrics).values():
        if labels := getattr(metric, "_labelnames", ()):
            metric.labels(*labels)
    for family in metrics.registry.collect():
        if family.name.startswith("shortfall_"):
            yield f"metric {family.name} {family.type} {' '.join(sorted(family.samples[0].labels))}".rstrip()
    reviewer = SimpleNamespace(validate=None, mutate=None)
    for app in (webhook_app(reviewer, metrics), probe_app(metrics, str)):
        yield from (f"route {route.method} {route.resource.canonical}" for route in app.router.routes())


def _output():
    subject = Subject(record(o.deployment(1)), source=Location("file", 1))
    result = Result(subject, Finding(check="unschedulable", outcome="", cause=Cause("", "")), "warn")
    for part, [entry] in json.loads(as_json(Report([subject], [result], [Skipped((), "")]))).items():
        yield from (f"json {part}.{key} {type(value).__name__}" for key, value in entry.items())
    scenario = ScenarioResult("", ["node"], Outcome.OK, "", [result], 0)
    room = Headroom(subject.record, 1, 1, "")
    for part, text in (
        ("scenarios", as_json(Report(scenarios=[scenario]))),
        ("workloads", as_json(Report(workloads=[room]))),
    ):
        [entry] = json.loads(text)[part]
        yield from (f"json {part}.{key} {type(value).__name__}" for key, value in entry.items())
    whole = large_report(nodes=1, actions=1)
    readiness = json.loads(readiness_as_json(whole, whole.readiness))
    yield from (f"json report.{key} {type(value).__name__}" for key, value in readiness.items())
    for part in ("actions", "pools"):
        yield from (f"json {part}.{key} {type(value).__name__}" for key, value in readiness[part][0].items())
    sized = json.loads(as_json(Report(size=Size(1, 1, {}, 1, ""))))
    yield from (f"json size.{key} {type(value).__name__}" for key, value in sized.items())
    yield from (f"outcome {outcome}" for outcome in Outcome)
    yield from (f"severity {severity}" for severity in SEVERITIES)


def _stored():
    annotations = (*marks.ANNOTATIONS, IGNORE, DEADLINE_ANNOTATION, ORIGINAL_POLICY, ORIGINAL_MINIMUM)
    yield from (f"annotation {key}" for key in annotations)
    yield from (f"annotation {key}" for key in (stand_in.HOLD, stand_in.FROM_NODE, stand_in.OWN_HASH))
    yield f"label {stand_in.STANDS_IN_FOR}"
    yield f"condition {marks.CONDITION}"
    yield from (f"reason {reason}" for reason in Reason)
    pair = new_authority(timedelta(1))
    yield from (f"secret {key}" for key in Authorities(pair, pair).as_data())
    for struct in (schema.Policy, schema.Override, schema.Exempt):
        yield from (
            f"policy {struct.__name__}.{field.encode_name}" for field in msgspec.structs.fields(struct)
        )


def _values(node, prefix=""):
    for key, inner in node.get("properties", {}).items():
        yield f"value {prefix}{key}"
        yield from _values(inner, f"{prefix}{key}.")


def interface():
    checks = (f"check {check}" for check in (*schema.CHECK_IDS, NOT_CHECKED))
    return {
        *_commands(),
        *_served(),
        *_output(),
        *_stored(),
        *checks,
        *_values(json.loads(CHART_SCHEMA.read_text())),
    }


def generate():
    PINNED.write_text(
        "".join(f"{line}\n" for line in sorted(interface().union(PINNED.read_text().splitlines())))
    )
    rules = ",\n".join(
        f'        "{check}": {{"$ref": "#/definitions/{"modeOrFix" if check in schema.FIXABLE else "mode"}"}}'
        for check in sorted(schema.CHECK_IDS)
    )
    listing = r'(?s)(\n    "checks": \{.*?"properties": \{\n).*?(\n      \})'
    CHART_SCHEMA.write_text(
        re.sub(listing, lambda match: match[1] + rules + match[2], CHART_SCHEMA.read_text(), count=1)
    )


if __name__ == "__main__":
    generate()

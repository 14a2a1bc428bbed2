"""What the stories of the background audit share."""

import json
import os
from contextlib import contextmanager
from pathlib import Path

import yaml

from tools.sandbox import objects as o
from tools.sandbox.api import VERSIONS, path_of
from tools.sandbox.processes import wait_for

ACCOUNT = o.manifest("ServiceAccount", "web")
LOST = {"check": "pods-irreplaceable", "kind": "Deployment", "name": "web", "severity": "warn"}


def definition_of(kind):
    """Its owners' own, from the folder that REPORT_CRDS names, or else one that accepts any report."""
    for file in Path(os.environ["REPORT_CRDS"]).glob("*.yaml") if "REPORT_CRDS" in os.environ else ():
        if (definition := yaml.safe_load(file.read_text()))["spec"]["names"]["kind"] == kind:
            return definition
    group, _, version = VERSIONS[kind].partition("/")
    definition = o.custom_kind(kind, scale=False, group=group)
    definition["spec"]["versions"][0]["name"] = version
    return definition


@contextmanager
def serving(api, kind="PolicyReport"):
    def served():
        return api.send("GET", path_of(kind)).status == 200

    name = api.create(definition_of(kind))["metadata"]["name"]
    try:
        wait_for(served, kind)
        yield
    finally:
        api.delete("CustomResourceDefinition", name)
        wait_for(lambda: api.send("GET", path_of("CustomResourceDefinition", "", name)).status == 404, name)


def report_in(story, kind="PolicyReport"):
    answer = story.api.send("GET", path_of(kind, story.name, "shortfall"))
    return json.loads(answer.data) if answer.status == 200 else None


def with_account(story):
    story.given(ACCOUNT, o.deployment(2, serviceAccountName="web"))


def open_findings(story, *replicas, **labels):
    return sum(
        replica.metric("shortfall_open_findings", namespace=story.name, **labels) for replica in replicas
    )


def audit_events(story):
    return story.events(reason="PodsIrreplaceable")

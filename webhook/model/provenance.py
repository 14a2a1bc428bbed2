"""What an object's metadata says about where it came from."""

import math
from collections.abc import Mapping
from typing import Any

import msgspec

from webhook.model.wire import (
    ManagedFields,
    ManagedMeta,
    Meta,
    Owner,
    Present,
    Reference,
    Wire,
    decode,
    seconds,
)

LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration"
# What stands for it in a snapshot, with only the count and a quota's amounts.
APPLIED = "shortfall/applied"
# Patterns. A program that has Helm built in writes under its own executable's name.
RELEASE_MANAGERS = (
    *("helm", "helm-*", "helm.exe", "helmfile*", "terraform-provider-helm*", "fleetagent", "werf", "nelm"),
    *("argocd", "argocd-*", "kustomize-controller", "configsync.gke.io*", "pulumi-*"),
    *("kapp", "kapp-controller", "timoni", "kluctl", "tanka"),
)
# The starts of the names under which a person's own tools write. The API server gives the last to fields whose
# writer it never saw.
_BY_HAND = ("kubectl", "k9s", "Terraform", "terraform-provider-", "HashiCorp", "before-first-apply")
# The annotation or label in which each tool names its release, and the field manager that it usually has.
RELEASE_MARKS = {
    "meta.helm.sh/release-name": "helm",
    "argocd.argoproj.io/tracking-id": "argocd-controller",
    "kustomize.toolkit.fluxcd.io/name": "kustomize-controller",
    "kapp.k14s.io/app": "kapp",
    "instance.timoni.sh/name": "timoni",
    "config.k8s.io/owning-inventory": "configsync.gke.io",
    "kluctl.io/discriminator": "kluctl",
    "tanka.dev/environment": "tanka",
}
# Those that drive Helm come before it.
_REWRITERS = (
    ("argocd.argoproj.io/tracking-id", "Argo CD Application", "sync"),
    ("argocd.argoproj.io/instance", "Argo CD Application", "sync"),
    ("helm.toolkit.fluxcd.io/name", "Flux HelmRelease", "upgrade"),
    ("kustomize.toolkit.fluxcd.io/name", "Flux Kustomization", "reconciliation"),
    ("meta.helm.sh/release-name", "Helm release", "upgrade"),
)


class _SpecFields(Wire, frozen=True):
    replicas: Present | None = msgspec.field(default=None, name="f:replicas")


class _MetadataFields(Wire, frozen=True):
    annotations: dict[str, Present] = msgspec.field(default={}, name="f:annotations")
    labels: dict[str, Present] = msgspec.field(default={}, name="f:labels")


class _Fields(Wire, frozen=True):
    metadata: _MetadataFields = msgspec.field(default=_MetadataFields(), name="f:metadata")
    spec: _SpecFields = msgspec.field(default=_SpecFields(), name="f:spec")


class ManifestSpec(Wire, frozen=True):
    replicas: int | None = None


class _Manifest(Wire, frozen=True):
    spec: ManifestSpec = ManifestSpec()


def owns_count(entry: ManagedFields) -> bool:
    return decode(entry.fields_v1, _Fields).spec.replicas is not None


def last_applied_text(annotations: Mapping[str, str]) -> str:
    return annotations.get(LAST_APPLIED) or annotations.get(APPLIED, "")


def last_applied(meta: Meta) -> ManifestSpec | None:
    try:
        return (
            decode(text.encode(), _Manifest).spec if (text := last_applied_text(meta.annotations)) else None
        )
    except ValueError:
        return None


def count_left_out(meta: ManagedMeta) -> bool:
    if manifest := last_applied(meta):
        return manifest.replicas is None
    return bool(meta.managed_fields) and not any(map(owns_count, meta.managed_fields))


def count_was_applied(meta: ManagedMeta) -> bool:
    """Returns whether an apply set the count, so that an apply which leaves it out resets it."""
    if manifest := last_applied(meta):
        return manifest.replicas is not None
    owners = [entry for entry in meta.managed_fields if owns_count(entry)]
    return len(owners) == 1 and (owners[0].operation, owners[0].subresource) == ("Apply", "")


def release_of(meta: Meta) -> str:
    """Returns the name of the release or application that a tool has stamped on it; empty if there is none."""
    for key in (*RELEASE_MARKS, "app.kubernetes.io/instance"):
        if name := meta.annotations.get(key) or meta.labels.get(key):
            return name.partition(":")[0]
    return ""


def undone_by(target: Reference, metadata: Mapping[str, Any], template: str = "") -> str:
    """Returns which tool will write an object back, and where to change it instead; empty if none will."""
    marks = {**metadata.get("labels", {}), **metadata.get("annotations", {})}
    own = f'{target.kind.kind} "{target.name}"'
    chart = f"chart {marks['helm.sh/chart']}" if "helm.sh/chart" in marks else "the chart"
    in_chart = f"{template or f'the template of {own} in {chart}'}, or in its values"
    for key, tool, when in _REWRITERS:
        if name := str(marks.get(key, "")).partition(":")[0]:
            is_chart = template or "Helm" in tool or "helm.sh/chart" in marks
            place = in_chart if is_chart else f"the manifest of {own} in its repository"
            return f'{tool} "{name}" will undo it at its next {when}, so make it in {place}'
    return ""


def tools_behind(entry: ManagedFields) -> list[str]:
    """Returns the usual names of the release tools whose marks this field manager has written."""
    written = decode(entry.fields_v1, _Fields).metadata
    return [tool for key, tool in RELEASE_MARKS.items() if f"f:{key}" in written.annotations | written.labels]


class _Written(Wire, frozen=True):
    spec: Present | None = msgspec.field(default=None, name="f:spec")


def programs_behind(meta: ManagedMeta) -> tuple[str, ...]:
    """Returns the field managers of its spec, but for people's tools and those that stamped a release on it."""
    return tuple(
        entry.manager
        for entry in meta.managed_fields
        if not (entry.subresource or entry.manager == "oc" or entry.manager.startswith(_BY_HAND))
        and decode(entry.fields_v1, _Written).spec is not None
        and not tools_behind(entry)
    )


def is_custom(owner: Owner) -> bool:
    """Returns whether the owner is a custom resource. No built-in kind that owns pods has a dot in its group."""
    return "." in owner.group


def label_written(meta: ManagedMeta, prefix: str) -> float:
    """Returns the latest that a label with this prefix can have been written; infinity if nothing tells."""
    if not any(key.startswith(prefix) for key in meta.labels):
        return math.inf
    times = (
        seconds(entry.time)
        for entry in meta.managed_fields
        if any(key.startswith(f"f:{prefix}") for key in decode(entry.fields_v1, _Fields).metadata.labels)
    )
    return max(times, default=0) or math.inf

"""What a GitOps repository leaves to its controller: objects that stand for others, and Flux's variables."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from webhook.forecast.wording import titled
from webhook.manifests.documents import Fields
from webhook.manifests.files import Manifest

_HOW_TO_RENDER = {
    ("helm.toolkit.fluxcd.io", "HelmRelease"): "pipe in `helm template` of its chart and values",
    (
        "kustomize.toolkit.fluxcd.io",
        "Kustomization",
    ): "check its folder with -k, or pipe in `flux build kustomization`",
    ("argoproj.io", "Application"): "pipe in `argocd app manifests`",
    ("argoproj.io", "ApplicationSet"): "pipe in `argocd app manifests` for each of its applications",
}
# Flux leaves $${NAME} alone.
_VARIABLE = re.compile(r"(?<!\$)\$\{(\w+)(?::?[-=]([^{}]*))?[^{}]*\}")
_OPT_OUT = "kustomize.toolkit.fluxcd.io/substitute"
# A shell's variables look the same, and no forecast reads what is in these.
_FREE_TEXT = frozenset(
    (
        *("annotations", "args", "command", "dnsConfig", "env", "envFrom", "hostAliases", "image"),
        *("imagePullSecrets", "lifecycle", "livenessProbe", "readinessProbe", "startupProbe", "triggers"),
        *("volumeMounts", "volumes", "workingDir"),
    )
)
_OF_TEXTS = ("labels", "matchLabels", "name", "namespace", "nodeSelector", "value", "values")


class Unset(Exception):
    """Its text is a variable that has no default."""


def unrendered(manifest: Manifest) -> str:
    """Returns a line about an object whose controller makes the manifests; empty for any other."""
    if not (how := _HOW_TO_RENDER.get((manifest.api_version.rpartition("/")[0], manifest.kind))):
        return ""
    return f"{manifest.source}: {title_of(manifest)} was not rendered; {how}"


def title_of(manifest: Manifest) -> str:
    meta = manifest.body.get("metadata")
    return titled(manifest.kind, str(meta.get("name", "") if isinstance(meta, dict) else ""))


def with_defaults(manifest: Manifest) -> Manifest:
    """Returns it with each variable at its default, or raises Unset. No fix is then made in its file."""
    for part in ("labels", "annotations"):
        with suppress(KeyError, TypeError):
            if manifest.body["metadata"][part][_OPT_OUT] == "disabled":
                return manifest
    body = _substituted(manifest.body, is_text=False)
    return manifest if body is manifest.body else manifest._replace(body=body, rendered=True)


def _substituted(value: Any, *, is_text: bool) -> Any:
    """Returns the very same object where nothing in it changes."""
    if isinstance(value, str):
        return _filled(value, is_text=is_text) if "${" in value else value
    if isinstance(value, list):
        items = [_substituted(item, is_text=is_text) for item in value]
        return value if all(new is old for new, old in zip(items, value, strict=True)) else items
    if not isinstance(value, Fields):
        return value
    parts: Mapping[str, Any] = {
        key: new
        for key, part in value.items()
        if key not in _FREE_TEXT
        and (new := _substituted(part, is_text=is_text or key in _OF_TEXTS)) is not part
    }
    if not parts:
        return value
    changed = Fields(value.line)
    changed.update(value, **parts)
    changed.lines, changed.nulls = value.lines, value.nulls
    return changed


def _filled(text: str, *, is_text: bool) -> object:
    def default(found: re.Match[str]) -> str:
        if found[2] is None:
            raise Unset(f"${{{found[1]}}}")
        return found[2]

    filled = _VARIABLE.sub(default, text)
    if filled == text:
        return text
    # Flux substitutes before the YAML is read.
    if not is_text and re.fullmatch(r"-?\d{1,18}|true|false", filled, re.ASCII):
        return filled == "true" if filled.isalpha() else int(filled)
    return filled.strip("\"'") if _VARIABLE.fullmatch(text) else filled

"""What an object's metadata says about where it came from."""

import msgspec

from webhook.model.wire import ManagedFields, ManagedMeta, Meta, Present, Wire, decode

LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration"


class _SpecFields(Wire, frozen=True):
    replicas: Present | None = msgspec.field(default=None, name="f:replicas")


class _Fields(Wire, frozen=True):
    spec: _SpecFields = msgspec.field(default=_SpecFields(), name="f:spec")


class ManifestSpec(Wire, frozen=True):
    replicas: int | None = None


class _Manifest(Wire, frozen=True):
    spec: ManifestSpec = ManifestSpec()


def owns_count(entry: ManagedFields) -> bool:
    return decode(entry.fields_v1, _Fields).spec.replicas is not None


def last_applied(meta: Meta) -> ManifestSpec | None:
    try:
        return decode(meta.annotations[LAST_APPLIED].encode(), _Manifest).spec
    except (KeyError, ValueError):
        return None


def count_left_out(meta: ManagedMeta) -> bool:
    if manifest := last_applied(meta):
        return manifest.replicas is None
    return bool(meta.managed_fields) and not any(map(owns_count, meta.managed_fields))


def count_was_applied(meta: ManagedMeta) -> bool:
    """So that an apply which leaves it out resets it."""
    if manifest := last_applied(meta):
        return manifest.replicas is not None
    owners = [entry for entry in meta.managed_fields if owns_count(entry)]
    return len(owners) == 1 and (owners[0].operation, owners[0].subresource) == ("Apply", "")


def release_of(meta: Meta) -> str:
    """The name of the Helm release, Argo CD application or Flux Kustomization; empty if there is none."""
    return (
        meta.annotations.get("meta.helm.sh/release-name")
        or meta.annotations.get("argocd.argoproj.io/tracking-id", "").partition(":")[0]
        or meta.labels.get("kustomize.toolkit.fluxcd.io/name")
        or meta.labels.get("app.kubernetes.io/instance", "")
    )

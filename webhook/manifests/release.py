"""A set of manifests, as the records that applying it would leave."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import PurePath
from typing import Any, NamedTuple

import msgspec

from webhook.kube.resources import CLUSTER_WIDE, RESOURCES, SURROUNDINGS
from webhook.manifests import keda
from webhook.manifests.defaults import as_stored
from webhook.manifests.documents import Fields
from webhook.manifests.errors import ManifestError, ManifestErrors
from webhook.manifests.files import Manifest
from webhook.manifests.folders import KUSTOMIZATIONS, advice_on
from webhook.manifests.gitops import Unset, title_of, unrendered, with_defaults
from webhook.manifests.spelling import meant_kind, miscased_fields
from webhook.manifests.validation import faults_of
from webhook.model.admission_objects import Namespace, ServiceAccount
from webhook.model.autoscalers import APIService, HorizontalPodAutoscaler
from webhook.model.cluster_autoscaler import AutoscalerStatus
from webhook.model.location import Location
from webhook.model.mounts import CONFIG_MAP, SECRET
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.wire import NAMESPACE_NAME, Meta, Record, Reference, Wire
from webhook.model.workloads.custom import CUSTOM_WORKLOADS
from webhook.model.workloads.job import Job
from webhook.model.workloads.kinds import CUSTOM_OWNERS
from webhook.model.workloads.replica_set import ReplicaSet
from webhook.model.workloads.scalable import Workload

_KINDS = {
    (resource.group, kind.kind): kind
    for kind, resource in RESOURCES.items()
    if kind not in (Node, AutoscalerStatus, APIService, *SURROUNDINGS)
} | {keda.SCALED_OBJECT: HorizontalPodAutoscaler}
_BUILT_IN = {kind.kind: kind for kind in _KINDS.values() if kind not in CUSTOM_OWNERS}
_KINDS |= {(kind.api_version.partition("/")[0], kind.kind): kind for kind in CUSTOM_WORKLOADS}
# Kustomize's and kubectl's way to say that an object goes.
DELETION = {"$patch": "delete"}
# Custom kinds that many charts have, and that make no pods.
_PODLESS = re.compile(r".*(Monitor|Rule|Secret|Issuer|Certificate|Authentication|Route|Policy)")


class Authored(NamedTuple):
    record: Record
    spec: dict[str, Any]
    manifest: Manifest

    @property
    def source(self) -> Location:
        return self.manifest.source


class Release(msgspec.Struct):
    objects: dict[Reference, Authored] = {}
    # Namespaces in which a kind that we do not know may make pods.
    opaque: set[str] = set()
    # By API version and kind, where each is first used; and by group and kind, those that its CRDs define.
    kinds: dict[tuple[str, str], Location] = {}
    defined: set[tuple[str, str]] = set()
    # Each object that is defined again in another way, with the place of the definition that is lost.
    replaced: list[tuple[Authored, Location]] = []
    # The kind, namespace and name of each ConfigMap and Secret.
    mountable: set[tuple[str, str, str]] = set()
    deleted: set[Reference] = set()
    # A line for each object that was not judged, and the namespaces in which such a one may set a replica count.
    unread: list[str] = []
    uncounted: set[str] = set()

    @staticmethod
    def advice_on(api_version: str, kind: str) -> str:
        """Returns the version to use for a built-in kind that we judge; empty for any other kind."""
        judged = _KINDS.get((api_version.rpartition("/")[0], kind))
        resource = RESOURCES.get(judged) if judged and judged.kind == kind else None
        return f"use {resource.api_version}" if resource and not resource.optional_versions else ""

    @property
    def namespaces(self) -> set[str]:
        """Returns the namespaces that have something to judge. An account alone is no cause to read one."""
        records = (authored.record for authored in self.objects.values())
        enforcing = {record.name for record in records if isinstance(record, Namespace) and record.enforced}
        return enforcing | {name for kind, name, _ in self.objects if name and kind is not ServiceAccount}


class _Meta(Meta, frozen=True):
    generate_name: str = ""


class _WorkloadRef(Wire, frozen=True):
    kind: str
    name: str


class _CustomSpec(Wire, frozen=True):
    workload_ref: _WorkloadRef | None = None


class _Custom(Wire, frozen=True):
    spec: _CustomSpec


class _Head(Wire, frozen=True):
    metadata: _Meta = _Meta()


def release_of(
    manifests: Iterable[Manifest],
    namespace: str,
    *,
    with_nodes: bool = False,
    errors: Sequence[ManifestError] = (),
) -> Release:
    """Returns the manifests as records, or raises ManifestErrors with every fault, after the `errors` so far.

    `namespace` is for those that name none. Of two with one name the later wins, as in an apply.
    """
    release, faults = Release(), list(errors)
    for manifest in manifests:
        try:
            _add(manifest, release, namespace, with_nodes=with_nodes)
        except ManifestError as error:
            faults.append(error)
    if faults:
        raise ManifestErrors(faults)
    return release


def _add(manifest: Manifest, release: Release, namespace: str, *, with_nodes: bool) -> None:
    group = manifest.api_version.rpartition("/")[0]
    release.kinds.setdefault((manifest.api_version, manifest.kind), manifest.source)
    if manifest.kind in (CONFIG_MAP, SECRET) and isinstance(meta := manifest.body.get("metadata"), dict):
        release.mountable.add((manifest.kind, str(meta.get("namespace") or namespace), str(meta.get("name"))))
    is_node = with_nodes and (group, manifest.kind) == ("", Node.kind)
    if kind := Node if is_node else _KINDS.get((group, manifest.kind)):
        try:
            authored = _read(kind, with_defaults(manifest), namespace)
        except Unset as variable:
            release.unread.append(
                f"{manifest.source}: {title_of(manifest)} was not checked, as {variable} has no default"
            )
            release.opaque.add(own := _namespace_of(manifest, namespace))
            release.uncounted |= {own} if kind is HorizontalPodAutoscaler else set()
            return
        if authored:
            earlier = release.objects.get(authored.record.reference)
            if earlier and (earlier.spec, earlier.record) != (authored.spec, authored.record):
                release.replaced.append((authored, earlier.source))
            release.objects[authored.record.reference] = authored
    elif "." not in group and (meant := meant_kind(manifest.kind, _BUILT_IN)):
        right = f"kind {meant} in {RESOURCES[_BUILT_IN[meant]].api_version}"
        raise _refusal(manifest, "apiVersion", f"{manifest.api_version} has no such kind; use {right}")
    elif group == "kustomize.config.k8s.io":
        raise ManifestError(
            manifest.source, advice_on(str(PurePath(manifest.source.file).parent), KUSTOMIZATIONS)
        )
    elif manifest.kind == "CustomResourceDefinition":
        with suppress(KeyError, TypeError):
            release.defined.add((manifest.body["spec"]["group"], manifest.body["spec"]["names"]["kind"]))
    elif _may_make_pods(group, manifest.kind):
        release.opaque.add(_namespace_of(manifest, namespace))
        release.unread += filter(None, [unrendered(manifest)])


def _namespace_of(manifest: Manifest, default: str) -> str:
    metadata = manifest.body.get("metadata")
    return str((isinstance(metadata, dict) and metadata.get("namespace")) or default)


def _may_make_pods(group: str, kind: str) -> bool:
    custom = "." in group and not group.endswith(".k8s.io")
    return kind == "ReplicationController" or (custom and not _PODLESS.fullmatch(kind))


def _read(kind: type[Record], manifest: Manifest, namespace: str) -> Authored | None:
    if manifest.kind in _BUILT_IN and (miscased := next(miscased_fields(manifest.body), None)):
        raise _refusal(
            manifest, miscased[0], f"there is no such field; capitals matter, so use {miscased[1]}"
        )
    try:
        meta = msgspec.convert(manifest.body, _Head).metadata
        if _is_passing(kind, meta):
            return None
        if not (meta.name or meta.generate_name):
            raise _refusal(manifest, "metadata", "it has no name")
        namespace = "" if kind in CLUSTER_WIDE else meta.namespace or namespace
        if namespace and not NAMESPACE_NAME.fullmatch(namespace):
            raise _refusal(manifest, "metadata.namespace", f"{namespace!r} cannot be the name of a namespace")
        name = meta.name or f"{meta.generate_name}(line {manifest.source.line})"
        stored = as_stored(manifest.kind, manifest.body)
        stored["metadata"] |= {"name": name, "namespace": namespace, "uid": f"{kind.kind}/{namespace}/{name}"}
        if kind is Node and isinstance(status := manifest.body.get("status"), dict):
            stored["status"] = {"allocatable": status.get("allocatable") or status.get("capacity") or {}}
        elif (
            kind in (*CUSTOM_OWNERS, *CUSTOM_WORKLOADS) and msgspec.convert(stored, _Custom).spec.workload_ref
        ):
            # Its template and selector are filled in once the whole set has been read.
            stored["spec"] |= {"template": {}, "selector": {}}
        elif manifest.kind != kind.kind:
            if (autoscaler := keda.as_autoscaler(stored)) is None:
                return None
            stored = autoscaler
        record = kind.decode(msgspec.json.encode(stored))
    except ValueError as error:
        problem, _, path = str(error).partition(" - at `$.")
        problem = problem.replace("unhashable type: ", "a quantity cannot be a ")
        raise _refusal(manifest, path.removesuffix("`"), problem) from error
    if isinstance(record, Workload) and record.lacks_template and "workloadRef" not in stored.get("spec", ()):
        raise _refusal(manifest, "spec", "it has neither a template nor a workloadRef")
    if fault := next(faults_of(record), None):
        raise _refusal(manifest, *fault)
    return Authored(record, stored.get("spec", {}), manifest)


def _is_passing(kind: type[Record], meta: Meta) -> bool:
    """Returns whether a controller made the object, or it is a Helm hook that an install does not leave running."""
    if kind in (Pod, ReplicaSet, Job) and meta.controller:
        return True
    hooks = meta.annotations.get("helm.sh/hook", "")
    return bool(hooks) and (kind is Pod or not re.search("install|upgrade", hooks))


def _refusal(manifest: Manifest, path: str, problem: str) -> ManifestError:
    """Returns an error at the line of the deepest part of the path that the file has."""
    node: object = manifest.body
    line = manifest.source.line
    for step in () if manifest.rendered else re.findall(r"\w+", path):
        if isinstance(node, Fields) and step in node:
            node, line = node[step], node.lines[step]
        elif isinstance(node, list) and step.isdecimal() and int(step) < len(node):
            node = node[int(step)]
            line = node.line if isinstance(node, Fields) else line
    where = f"{manifest.kind} {path.removesuffix('[...]')}".rstrip()
    return ManifestError(manifest.source._replace(line=line), f"{where}: {problem}")

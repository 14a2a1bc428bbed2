"""A workload's pod template."""

import re
from collections.abc import Iterable, Mapping

import msgspec
from msgspec.structs import replace

from webhook.model.cluster_autoscaler import SAVED_FLAGS, AutoscalerFlags, read_flags
from webhook.model.fields import DOUBTED, MODELLED, unmodelled_in_spec
from webhook.model.mounts import Mounted, mounted_by
from webhook.model.pod_security import Violation, violations_of
from webhook.model.podspec import PodSpec, shared_spec
from webhook.model.sharing import Labels, fingerprint, shared_labels
from webhook.model.wire import Meta, Wire, decode

HASH_LABEL = "pod-template-hash"
# Keys that change with every release, and mean nothing to a webhook.
RESTARTERS = re.compile(r"restartedAt$|^checksum/|(^|/)version$|^helm.sh/chart$")
# The pods of a scheduling group are placed by rules of their own.
_KNOWN_FIELDS = (MODELLED["PodSpec"].keys() | DOUBTED["PodSpec"].keys()) - {"schedulingGroup", "workloadRef"}


class WireTemplate(Wire, frozen=True):
    metadata: Meta = Meta()
    spec: msgspec.Raw = msgspec.Raw(b"{}")


class Template(msgspec.Struct, frozen=True, gc=False):
    labels: Labels
    spec: PodSpec
    # Equal for templates that the Deployment controller takes for one revision.
    digest: bytes
    # Of the labels and annotations, by which a pod opts in to or out of other webhooks.
    opt_in: bytes
    # The first field of its spec that is newer than we know.
    unknown_field: str = ""
    # Set if one of its images is cluster-autoscaler's.
    autoscaler_flags: AutoscalerFlags | None = None
    violations: tuple[Violation, ...] = ()
    # See fields.py.
    unmodelled: tuple[str, ...] = ()
    mounted: tuple[Mounted, ...] = ()


def read_template(template: WireTemplate, at: str = "spec.template") -> Template:
    """Raises ValueError, with the path of the field below `at`, for a spec of the wrong shape."""
    meta = template.metadata
    try:
        whole, spec = msgspec.json.decode(template.spec, type=dict), decode(template.spec, PodSpec)
        violations, mounted = violations_of(template.spec, meta.annotations), mounted_by(template.spec)
    except msgspec.ValidationError as error:
        problem, _, path = str(error).partition(" - at `$")
        raise ValueError(f"{problem} - at `$.{at}.spec{path or '`'}") from error
    labels = {key: value for key, value in _unhashed(meta).items() if not RESTARTERS.search(key)}
    settings = {key: value for key, value in meta.annotations.items() if not RESTARTERS.search(key)}
    volumes = tuple(v for v in spec.volumes if v.persistent_volume_claim or v.ephemeral)
    return Template(
        labels=shared_labels(meta.labels),
        spec=shared_spec(replace(spec, volumes=volumes)),
        digest=digest_of(meta, whole),
        opt_in=fingerprint((labels, settings)),
        violations=violations,
        unmodelled=unmodelled_in_spec(template.spec, "PodSpec"),
        mounted=mounted,
        unknown_field=min(whole.keys() - _KNOWN_FIELDS, default=""),
        autoscaler_flags=autoscaler_flags(whole.get("containers") or (), meta.annotations),
    )


def digest_of(meta: Meta, spec: object) -> bytes:
    return fingerprint((_unhashed(meta), meta.annotations, spec))


def _unhashed(meta: Meta) -> dict[str, str]:
    return {key: value for key, value in meta.labels.items() if key != HASH_LABEL}


def autoscaler_flags(
    containers: Iterable[dict[str, object]], annotations: Mapping[str, str]
) -> AutoscalerFlags | None:
    for container in containers:
        if "cluster-autoscaler" in str(container.get("image")):
            lists = (words for words in map(container.get, ("command", "args")) if isinstance(words, list))
            return read_flags(
                [annotations.get(SAVED_FLAGS, ""), *(str(word) for words in lists for word in words)]
            )
    return None

"""Targets for what comes from the API server: objects, watch events, and the text that others wrote in them."""

import json
import ssl
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from typing import cast

from tools.sandbox import node_pools as k
from tools.sandbox import objects as o
from tools.sandbox.records import cluster_of, running
from webhook.diagnosis import marks as stall_marks
from webhook.diagnosis.progress import Progress
from webhook.forecast.creation import reported
from webhook.forecast.creation.mutations import as_mutated
from webhook.kube.client import Api, ApiError
from webhook.kube.mirror import IndexSink
from webhook.kube.resources import RESOURCES
from webhook.kube.watch import Reflector, Timing
from webhook.model.marks import ANNOTATIONS
from webhook.model.pod import Pod
from webhook.model.workloads.scalable import DEADLINE_ANNOTATION
from webhook.model.workloads.stateful_set import StatefulSet
from webhook.runtime.tls.authority import new_authority
from webhook.runtime.tls.rotation import Authorities, repaired_bundle
from webhook.telemetry.metrics import Metrics

_POD = running("web", "node-1", cpu="1", affinity=o.apart(), volumes=o.mounts())
_OBJECTS = (
    _POD,
    o.node("node-1", "zone-a"),
    o.daemon_set(),
    o.cron_job(),
    o.autoscaler(1, 3),
    o.quota({"cpu": 1}),
    o.claim(),
    k.node_pool(limits={"cpu": 8}),
    k.launched("a")[0],
    k.autoscaler_status(("main", 2, 3), written=1),
    o.workload("Rollout", 2, spec={"strategy": {"canary": {"steps": [{"setWeight": 50}]}}}),
)
_EMPTY = cluster_of()
_METRICS = Metrics()
_AUTHORITY = new_authority(timedelta(days=30))


def record(data: bytes) -> None:
    for kind in RESOURCES:
        with suppress(ValueError):
            assert isinstance(kind.decode(data), kind)


def watch_event(data: bytes) -> None:
    sink = IndexSink(cluster_of(), Pod)
    with suppress(ApiError, ValueError):
        Reflector(cast("Api", None), RESOURCES[Pod], sink, _METRICS, Timing()).apply(data)
    assert sink.count() <= 1


def marks(data: bytes) -> None:
    since, _, deadline = data.decode(errors="replace").partition("\n")
    annotations = dict.fromkeys(ANNOTATIONS, since) | {DEADLINE_ANNOTATION: deadline}
    manifest = o.stateful_set(1, metadata={"annotations": annotations})
    progress = Progress.decode(json.dumps(manifest).encode(), StatefulSet)
    assert progress.workload.deadline > 0
    # The annotator must be able to write back whatever it took for a stall.
    progress.marks.show(progress.marks.stall)
    json.dumps(stall_marks.status_patch("1", progress.marks, progress.marks.stall, 0))


def refusal(data: bytes) -> None:
    text = data.decode(errors="replace")
    assert not (reported.reported_refusal(text) and reported.is_modelled_refusal(text, _EMPTY))
    reported.refusal_state(text, 0, "shop", _EMPTY)


def limit_range_note(data: bytes) -> None:
    annotations = {"kubernetes.io/limit-ranger": data.decode(errors="replace")}
    pod = Pod.decode(
        json.dumps(_POD | {"metadata": _POD["metadata"] | {"annotations": annotations}}).encode()
    )
    # Whatever the note says, what the template itself asks for is kept.
    assert as_mutated(pod.spec, pod.spec, pod, ()).containers == pod.spec.containers


def certificates(data: bytes) -> None:
    # PEM's base64 would stop most changes from reaching the certificate itself.
    data = ssl.DER_cert_to_PEM_cert(data).encode()
    Authorities.read({"ca.crt": data, "ca.key": _AUTHORITY.key_pem})
    repaired = repaired_bundle(data, [_AUTHORITY.certificate]) or data
    assert repaired_bundle(repaired, [_AUTHORITY.certificate]) is None


SEEDS = {
    record: [json.dumps(manifest).encode() for manifest in _OBJECTS],
    watch_event: [
        json.dumps({"type": kind, "object": thing}, separators=(",", ":")).encode()
        for kind, thing in (("ADDED", _POD), ("DELETED", _POD), ("ERROR", {"code": 410, "message": "gone"}))
    ],
    marks: [b"2026-01-01T00:00:00Z\n1200"],
    refusal: [
        b'violates PodSecurity "restricted:latest"',
        b"ValidatingAdmissionPolicy 'a' with binding 'b' denied request: exceeded quota",
    ],
    limit_range_note: [b"LimitRanger plugin set: cpu request for container app; cpu limit for container app"],
    # Stored, so that the property tests damage the same bytes at every run.
    certificates: [ssl.PEM_cert_to_DER_cert(Path(__file__).with_name("certificate.pem").read_text())],
}

"""The AdmissionReview protocol."""

from collections.abc import Sequence
from typing import Literal

import msgspec

from webhook.checks.base.change import Writer
from webhook.checks.base.finding import Finding
from webhook.kube.rights import User
from webhook.model.wire import Identity, Json, Wire, decode

MAX_SHOWN = 3
_NULL = msgspec.Raw(b"null")


class _Resource(Wire, frozen=True):
    group: str = ""
    version: str = ""
    resource: str = ""


class _Options(Wire, frozen=True):
    field_manager: str = ""


class Request(Wire, frozen=True):
    resource: _Resource
    operation: str
    sub_resource: str = ""
    name: str = ""
    namespace: str = ""
    user_info: User = User()
    object: msgspec.Raw = _NULL
    old_object: msgspec.Raw = _NULL
    dry_run: bool | None = None
    options: _Options | None = None

    @property
    def writer(self) -> Writer:
        manager = self.options.field_manager if self.options else ""
        return Writer(self.user_info.username, manager, self.user_info.groups)


class _ScaleSpec(Wire, frozen=True):
    # Zero arrives as an empty spec.
    replicas: int = 0


class _ScaleStatus(Wire, frozen=True):
    selector: str = ""


class Scale(Wire, frozen=True):
    metadata: Identity = Identity()
    spec: _ScaleSpec = _ScaleSpec()
    status: _ScaleStatus = _ScaleStatus()


class Answer(msgspec.Struct, frozen=True, kw_only=True):
    warnings: Sequence[str] = ()
    denial: str = ""
    # For the API server's audit log.
    recorded: Sequence[Finding] = ()
    patch: Sequence[object] = ()


class _Uid(Wire, frozen=True):
    uid: str


class _Review(Wire, frozen=True):
    kind: Literal["AdmissionReview"]
    request: msgspec.Raw


def open_review(body: bytes) -> tuple[str, Json]:
    """Returns the uid, and the request still undecoded. Raises ValueError for what is not an AdmissionReview."""
    try:
        request = decode(body, _Review).request
        return decode(request, _Uid).uid, request
    except RecursionError as error:
        raise ValueError("nested too deeply") from error


def warnings_for(findings: Sequence[Finding]) -> list[str]:
    lines = list(dict.fromkeys(finding.message for finding in findings))
    return lines if len(lines) <= MAX_SHOWN else [*lines[:MAX_SHOWN], f"and {len(lines) - MAX_SHOWN} more"]


def encode_answer(uid: str, answer: Answer) -> bytes:
    response: dict[str, object] = {"uid": uid, "allowed": not answer.denial}
    if answer.warnings:
        response["warnings"] = answer.warnings
    if answer.denial:
        response["status"] = {"code": 403, "reason": "Forbidden", "message": answer.denial}
    if answer.recorded:
        response["auditAnnotations"] = {
            check: " | ".join(finding.message for finding in answer.recorded if finding.check == check)
            for check in {finding.check for finding in answer.recorded}
        }
    if answer.patch:
        response |= {"patchType": "JSONPatch", "patch": msgspec.json.encode(answer.patch)}
    return msgspec.json.encode(
        {"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "response": response}
    )

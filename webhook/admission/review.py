"""The AdmissionReview protocol."""

from collections.abc import Sequence
from typing import Literal

import msgspec

from webhook.checks.finding import Finding
from webhook.model.wire import Json, Wire, decode

MAX_SHOWN = 3
_NULL = msgspec.Raw(b"null")


class _Resource(Wire, frozen=True):
    group: str = ""
    resource: str = ""


class _User(Wire, frozen=True):
    username: str = ""


class _Options(Wire, frozen=True):
    field_manager: str = ""


class Request(Wire, frozen=True):
    resource: _Resource
    operation: str
    sub_resource: str = ""
    name: str = ""
    namespace: str = ""
    user_info: _User = _User()
    object: msgspec.Raw = _NULL
    old_object: msgspec.Raw = _NULL
    dry_run: bool | None = None
    options: _Options | None = None


class _Uid(Wire, frozen=True):
    uid: str


class _Review(Wire, frozen=True):
    kind: Literal["AdmissionReview"]
    request: msgspec.Raw


def open_review(body: bytes) -> tuple[str, Json]:
    """The uid, and the request still undecoded. Raises ValueError for what is not an AdmissionReview."""
    try:
        request = decode(body, _Review).request
        return decode(request, _Uid).uid, request
    except RecursionError as error:
        raise ValueError("nested too deeply") from error


def warnings_for(findings: Sequence[Finding]) -> list[str]:
    lines = list(dict.fromkeys(finding.message for finding in findings))
    return lines if len(lines) <= MAX_SHOWN else [*lines[:MAX_SHOWN], f"and {len(lines) - MAX_SHOWN} more"]


def admitted(uid: str, warnings: Sequence[str] = ()) -> bytes:
    response = {"uid": uid, "allowed": True, **({"warnings": warnings} if warnings else {})}
    return msgspec.json.encode(
        {"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "response": response}
    )

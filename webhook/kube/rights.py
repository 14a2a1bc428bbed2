"""Asking the API server who somebody is, and what they may do."""

from collections.abc import Mapping

from webhook.kube.client import Api
from webhook.model.wire import Wire, decode


class User(Wire, frozen=True):
    username: str = ""
    uid: str = ""
    groups: tuple[str, ...] = ()
    extra: dict[str, tuple[str, ...]] = {}


class _Status(Wire, frozen=True):
    authenticated: bool = False
    user: User = User()
    allowed: bool = False


class _Review(Wire, frozen=True):
    status: _Status


async def owner_of(api: Api, token: str) -> User | None:
    path = "/apis/authentication.k8s.io/v1/tokenreviews"
    status = decode(await api.call("POST", path, body={"spec": {"token": token}}), _Review).status
    return status.user if status.authenticated else None


async def may(api: Api, user: User, attributes: Mapping[str, object]) -> bool:
    """Takes the `resourceAttributes` or the `nonResourceAttributes` of a SubjectAccessReview."""
    spec = {"user": user.username, "uid": user.uid, "groups": user.groups, "extra": user.extra, **attributes}
    path = "/apis/authorization.k8s.io/v1/subjectaccessreviews"
    return decode(await api.call("POST", path, body={"spec": spec}), _Review).status.allowed

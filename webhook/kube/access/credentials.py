"""How a user proves who they are, in kubectl's order of precedence."""

import base64
import math
import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from webhook.kube.access import exec_plugin
from webhook.kube.access.fields import client_certificate_of, file_in, header_value
from webhook.kube.access.kubeconfig import AuthProvider, Exec, User
from webhook.model.wire import Wire, decode

# The kubelet and cert-manager replace files in place.
_REREAD_FILES = 60
# An id-token that is about to expire might do so on its way.
_OIDC_MARGIN = 10


class Credentials(NamedTuple):
    authorization: str = ""
    # In PEM, followed by its key.
    certificate: bytes = b""
    # When to get them again, on the wall clock.
    expiry: float = math.inf


class _Claims(Wire, frozen=True):
    exp: float = 0


async def credentials_of(
    user: User, run_plugin: Callable[[Exec], Awaitable[exec_plugin.ExecStatus]]
) -> Credentials:
    """Returns the user's credentials. A plugin is run only if the kubeconfig itself holds none."""
    if user.exec and user.auth_provider:
        raise ValueError("exec and auth-provider cannot both be set")
    if (user.token or user.token_file) and (user.username or user.password):
        raise ValueError("a token and a username or password cannot both be set")
    if user.exec:
        exec_plugin.validate(user.exec)
    if user.auth_provider and user.auth_provider.name != "oidc":
        raise ValueError(f'auth-provider "{user.auth_provider.name}" is not supported; use an exec plugin')
    expiry = time.time() + _REREAD_FILES if user.token_file or user.client_certificate else math.inf
    stated = Credentials(_authorization(user), client_certificate_of(user), expiry)
    if user.auth_provider and not stated.authorization:
        token, until = _id_token(user.auth_provider)
        return Credentials(_bearer("id-token", token), stated.certificate, min(expiry, until))
    if not user.exec or stated.authorization or stated.certificate:
        return stated
    status = await run_plugin(user.exec)
    pair = status.client_certificate_data and f"{status.client_certificate_data}\n{status.client_key_data}"
    return Credentials(
        _bearer("the exec plugin's token", status.token),
        pair.encode(),
        status.expiration_timestamp.timestamp() if status.expiration_timestamp else math.inf,
    )


def _authorization(user: User) -> str:
    if user.token_file:
        try:
            return _bearer(
                "tokenFile", file_in("tokenFile", user.token_file).decode(errors="replace").strip()
            )
        except ValueError:
            if not user.token:
                raise
    if user.username:
        return f"Basic {base64.b64encode(f'{user.username}:{user.password}'.encode()).decode()}"
    return _bearer("token", user.token)


def _bearer(field: str, token: str) -> str:
    return token and f"Bearer {header_value(field, token)}"


def _id_token(provider: AuthProvider) -> tuple[str, float]:
    """Returns the token and its expiry. Refreshing it would use up a refresh-token that kubectl has stored."""
    token, expiry = provider.config.get("id-token", ""), 0.0
    if token:
        try:
            _, claims, _ = token.split(".")
            expiry = decode(base64.urlsafe_b64decode(claims + "=="), _Claims).exp - _OIDC_MARGIN
        except ValueError as error:
            raise ValueError('the id-token of auth-provider "oidc" is not a JWT') from error
    if expiry <= time.time():
        raise ValueError(
            'auth-provider "oidc" has no current id-token; run any kubectl command to refresh it, '
            "or use an exec plugin"
        )
    return token, expiry

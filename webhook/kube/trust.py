"""Our own objects, such as the CA's Secret and the webhook configurations. Each is reached by name only."""

import secrets
from base64 import b64encode
from collections.abc import Mapping
from http import HTTPStatus

from webhook.kube.client import Api, ApiError
from webhook.kube.resources import Resource
from webhook.model.selector import Selector
from webhook.model.wire import Identity, T, Wire, decode

SECRETS = Resource("v1", "secrets")
VALIDATING = Resource("admissionregistration.k8s.io/v1", "validatingwebhookconfigurations")
MUTATING = Resource("admissionregistration.k8s.io/v1", "mutatingwebhookconfigurations")


class Secret(Wire, frozen=True):
    metadata: Identity
    data: dict[str, bytes] = {}


class ServiceReference(Wire, frozen=True):
    namespace: str
    name: str
    port: int = 443


class ClientConfig(Wire, frozen=True):
    ca_bundle: bytes = b""
    service: ServiceReference | None = None


class Webhook(Wire, frozen=True):
    name: str
    client_config: ClientConfig
    namespace_selector: Selector = Selector()
    timeout_seconds: int = 10


class Configuration(Wire, frozen=True):
    metadata: Identity
    webhooks: tuple[Webhook, ...] = ()


async def find(api: Api, path: str, into: type[T]) -> T | None:
    try:
        return decode(await api.call("GET", path), into)
    except ApiError as error:
        if error.status == HTTPStatus.NOT_FOUND:
            return None
        raise


async def store_secret(
    api: Api, namespace: str, name: str, data: Mapping[str, bytes], replacing: Secret | None
) -> None:
    """Raises ApiError with 409 if another replica was first."""
    path, encoded = (
        SECRETS.path(namespace, name),
        {key: b64encode(value).decode() for key, value in data.items()},
    )
    if replacing:
        await replace_fields(api, path, replacing.metadata, {"data": encoded})
    else:
        body = {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": name}, "data": encoded}
        await create_by_name(api, path, body)


async def create_by_name(api: Api, path: str, body: Mapping[str, object]) -> None:
    """Raises ApiError with 409 if another replica was first."""
    # A POST cannot be granted by name, and an apply can. Only different managers conflict with each other.
    query = {"fieldManager": f"shortfall-{secrets.token_hex(4)}"}
    await api.call("PATCH", path, query=query, body=body, content_type="application/apply-patch+yaml")


async def replace_fields(api: Api, path: str, read: Identity, fields: Mapping[str, object]) -> None:
    """Raises ApiError with 409 if the object has changed since it was read."""
    patch = {"metadata": {"resourceVersion": read.resource_version}, **fields}
    await api.call("PATCH", path, body=patch, content_type="application/merge-patch+json")


async def remove(api: Api, path: str) -> None:
    try:
        await api.call("DELETE", path)
    except ApiError as error:
        if error.status != HTTPStatus.NOT_FOUND:
            raise


async def store_bundles(
    api: Api, resource: Resource, found: Configuration, bundles: Mapping[str, bytes]
) -> None:
    """Writes the caBundles, which are given by webhook name."""
    webhooks = [
        {"name": name, "clientConfig": {"caBundle": b64encode(pem).decode()}} for name, pem in bundles.items()
    ]
    await api.call(
        "PATCH",
        resource.path(name=found.metadata.name),
        body={"metadata": {"resourceVersion": found.metadata.resource_version}, "webhooks": webhooks},
        content_type="application/strategic-merge-patch+json",
    )

"""How the API server proves itself with no flag of its own: it calls a path that only it has been told.

The secret cannot go into the chart's webhook configurations. GitOps would undo it, and under failurePolicy: Fail
the error of a failed call shows its URL to the writer. So the replicas keep a copy of each configuration, with the
secret and with Ignore. The original still tells the API server whether Shortfall is up, and learns nothing else.
"""

import asyncio
import re
import secrets
import time
from collections.abc import Callable
from copy import deepcopy
from http import HTTPStatus
from operator import is_not
from typing import Any

import structlog

from webhook.cluster.index import Cluster
from webhook.kube import trust
from webhook.kube.client import Api, ApiError
from webhook.kube.resources import Resource
from webhook.model.admission import MutatingWebhookConfiguration, ValidatingWebhookConfiguration
from webhook.model.pod import Pod
from webhook.model.wire import Identity, Wire
from webhook.telemetry.metrics import Metrics

log = structlog.get_logger()

# On the pods that answer at the secret path.
LABEL = "shortfall/secret-path"
_CLUSTER_ROLES = Resource("rbac.authorization.k8s.io/v1", "clusterroles")
_KINDS = {trust.VALIDATING: ValidatingWebhookConfiguration, trust.MUTATING: MutatingWebhookConfiguration}
_SECRET = re.compile(r"/[0-9a-f]{32}$")
_TICK = 0.25
# Seconds that a replica may take to end, beyond its drain.
_ENDING = 20


class _Configuration(Wire, frozen=True):
    metadata: Identity
    # Whole, so that the copy has every field, whoever set it.
    webhooks: list[dict[str, Any]] = []


class _Owner(Wire, frozen=True):
    metadata: Identity


def copy_of(configuration: str) -> str:
    """Returns the name of the copies, and of the ClusterRole that lets us write them."""
    return f"{configuration}-secret-path"


class SecretPath:
    def __init__(self, api: Api, cluster: Cluster, name: str, metrics: Metrics, drain: float) -> None:
        self._api, self._cluster, self._name, self._metrics = api, cluster, name, metrics
        self._drain = drain
        self._secret = self._home = ""
        # When each replica without the secret path was last seen active, by its name.
        self._others: dict[str, float] = {}
        # True during an upgrade or a rollback, when the call to the secret path may reach such a replica.
        self.public = False
        self.unready = "the secret path is not registered yet"

    def is_at(self, segment: str) -> bool:
        return segment.isascii() and bool(self._secret) and secrets.compare_digest(segment, self._secret)

    async def run(self, interval: float, informed: Callable[[], bool]) -> None:
        """Keeps the copies. We are ready after a round in which the pods were listed and the caBundle written."""
        seen: list[object] = []
        due = 0.0
        while True:
            indexed: list[object] = [
                self._cluster.seen(kind).get(name)
                for kind in _KINDS.values()
                for name in (self._name, copy_of(self._name))
            ]
            if time.monotonic() >= due or any(map(is_not, indexed, seen)):
                seen, complete, pause = indexed, informed(), interval
                try:
                    if await self._keep() and complete:
                        self.unready = ""
                except (ApiError, ValueError) as error:
                    if isinstance(error, ApiError) and error.status == HTTPStatus.CONFLICT:
                        pause = 0
                    else:
                        log.warning("secret path not checked", error=_without_secret(str(error)))
                        self._metrics.certificate_errors.inc()
                due = time.monotonic() + (min(pause, 2 * _TICK) if self.unready else pause)
            self.public = self._has_other_replicas()
            await asyncio.sleep(_TICK)

    async def _keep(self) -> bool:
        """Returns whether the validating configuration exists."""
        registered = await self._keep_copy(trust.VALIDATING)
        await self._keep_copy(trust.MUTATING)
        return registered

    async def _keep_copy(self, resource: Resource) -> bool:
        path = resource.path(name=copy_of(self._name))
        original = await trust.find(self._api, resource.path(name=self._name), _Configuration)
        stored = await trust.find(self._api, path, _Configuration)
        # The validating copy is where the secret is kept, so to delete it is to change the secret.
        leads = resource is trust.VALIDATING
        secret = (_secret_in(stored) or secrets.token_hex(16)) if leads else self._secret
        if not (original and original.webhooks and secret):
            if stored:
                await trust.remove(self._api, path)
            return False
        wanted = [_at_secret(webhook, secret) for webhook in original.webhooks]
        if stored is None:
            body = await self._new_copy(resource) | {"webhooks": wanted}
            await trust.create_by_name(self._api, path, body)
        elif stored.webhooks != wanted:
            await trust.replace_fields(self._api, path, stored.metadata, {"webhooks": wanted})
        if leads:
            self._secret = secret
            self._home = wanted[0]["clientConfig"].get("service", {}).get("namespace", "")
        return True

    async def _new_copy(self, resource: Resource) -> dict[str, object]:
        """Its owner is the ClusterRole, so it goes when our right to keep it does: at removal or rollback."""
        name = copy_of(self._name)
        role = await trust.find(self._api, _CLUSTER_ROLES.path(name=name), _Owner)
        owner = {"apiVersion": _CLUSTER_ROLES.api_version, "kind": "ClusterRole", "name": name}
        metadata = {
            "name": name,
            "labels": {"app.kubernetes.io/managed-by": "shortfall"},
            # Otherwise AKS rewrites the namespaceSelector.
            "annotations": {"admissions.enforcer/disabled": "true"},
            "ownerReferences": [owner | {"uid": role.metadata.uid}] if role else [],
        }
        return {"apiVersion": resource.api_version, "kind": _KINDS[resource].kind, "metadata": metadata}

    def _has_other_replicas(self) -> bool:
        """Returns whether a replica of this release runs that answers anybody, and has no secret path."""
        now, ours = time.monotonic(), ("shortfall", self._name)
        self._others = {
            pod.name: now if pod.active else self._others[pod.name]
            for pod in self._cluster.seen(Pod, self._home).values()
            if (pod.labels.get("app.kubernetes.io/name"), pod.labels.get("app.kubernetes.io/instance"))
            == ours
            and LABEL not in pod.labels
            and (pod.active or pod.name in self._others)
        }
        # One that is Terminating on a dead node never goes.
        return any(now - active < self._drain + _ENDING for active in self._others.values())


def _route_in(webhook: dict[str, Any]) -> tuple[dict[str, str], str]:
    """Returns the object and the key that say where a webhook is called."""
    config = webhook["clientConfig"]
    return (config["service"], "path") if "service" in config else (config, "url")


def _at_secret(webhook: dict[str, Any], secret: str) -> dict[str, Any]:
    copy = deepcopy(webhook) | {"failurePolicy": "Ignore"}
    holder, key = _route_in(copy)
    holder[key] = f"{holder.get(key, '')}/{secret}"
    return copy


def _secret_in(copy: _Configuration | None) -> str:
    holder, key = _route_in(copy.webhooks[0]) if copy and copy.webhooks else ({}, "")
    found = _SECRET.search(holder.get(key, ""))
    return found[0][1:] if found else ""


def _without_secret(text: str) -> str:
    """Returns an error that may quote the configuration, as it may be logged."""
    return re.sub(r"/[0-9a-f]{32}", "/...", text)

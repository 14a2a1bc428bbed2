"""One cluster, and credentials for it that are kept current."""

import asyncio
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from typing import NamedTuple

from webhook.kube.access import exec_plugin
from webhook.kube.access.credentials import Credentials, credentials_of
from webhook.kube.access.fields import impersonation_of, server_of
from webhook.kube.access.kubeconfig import Exec, User
from webhook.kube.access.options import ConfigError, ConnectionOptions
from webhook.kube.access.selection import select
from webhook.kube.access.transport import Transport

# Is entered while an exec plugin runs, so that nothing is drawn over its prompts.
Prompting = Callable[[], AbstractContextManager[object]]


class Login(NamedTuple):
    transport: Transport
    headers: list[tuple[str, str]]
    credentials: Credentials


class Session:
    """One user's connection. Its methods raise ConfigError for a field or a plugin that does not work."""

    def __init__(self, options: ConnectionOptions, prompting: Prompting) -> None:
        self._selection, self._prompting = select(options), prompting
        # `kubectl config use-context` in another terminal must not move a running command.
        self._options = options._replace(context=self._selection.context)
        self.namespace = self._selection.namespace
        try:
            self._server = server_of(self._selection.cluster)
        except ValueError as error:
            raise self._unusable(error) from error
        self.url = str(self._server).rstrip("/")
        self._login: Login | None = None
        self._renewal: asyncio.Task[Login] | None = None
        self._transports: list[Transport] = []

    async def login(self, rejected: Login | None = None) -> Login:
        """Returns the current login, or a new one if that has expired or is the one that got a 401."""
        if self._login and self._login is not rejected and time.time() < self._login.credentials.expiry:
            return self._login
        if self._renewal is None or self._renewal.done():
            self._renewal = asyncio.create_task(self._renew(reread=rejected is not None))
            # Every caller may have given up by the time that it fails.
            self._renewal.add_done_callback(lambda task: task.cancelled() or task.exception())
        # Requests share one run of a plugin, which a request with a short deadline must not end.
        return await asyncio.shield(self._renewal)

    async def close(self) -> None:
        if self._renewal:
            self._renewal.cancel()
            await asyncio.wait([self._renewal])
        for transport in self._transports:
            await transport.pool_manager.close()

    async def _renew(self, *, reread: bool) -> Login:
        if reread:
            self._reread_user()
        # As in kubectl, no secret is sent in the clear.
        user = self._selection.user if self._server.scheme == "https" else User()
        try:
            impersonation = impersonation_of(self._selection.user)
            credentials = await credentials_of(user, self._run_plugin)
            if not self._login or credentials.certificate != self._login.credentials.certificate:
                self._transports.append(Transport(self._selection.cluster, credentials.certificate))
        except ValueError as error:
            raise self._unusable(error) from error
        authorization = [("Authorization", credentials.authorization)] if credentials.authorization else []
        self._login = Login(self._transports[-1], [*authorization, *impersonation], credentials)
        # The last but one may still carry requests.
        if len(self._transports) > 2:
            await self._transports.pop(0).pool_manager.close()
        return self._login

    def _reread_user(self) -> None:
        """Takes credentials that were replaced in the kubeconfig, unless they are now for another server."""
        with suppress(ConfigError):
            if (now := select(self._options)).cluster.server == self._selection.cluster.server:
                self._selection = self._selection._replace(user=now.user)

    async def _run_plugin(self, plugin: Exec) -> exec_plugin.ExecStatus:
        with self._prompting():
            return await exec_plugin.run(
                plugin, self._selection.cluster, stdin_in_use=self._options.stdin_in_use
            )

    def _unusable(self, error: ValueError) -> ConfigError:
        return ConfigError(f"cannot use {self._selection.source}: {error}")

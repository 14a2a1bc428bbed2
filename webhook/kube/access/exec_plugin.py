"""Running a kubeconfig's credential plugin."""

import asyncio
import base64
import json
import os
import shutil
from contextlib import suppress
from datetime import datetime
from subprocess import DEVNULL, PIPE
from typing import Annotated, Literal

from msgspec import Meta

from webhook.kube.access.fields import authority_of
from webhook.kube.access.kubeconfig import Cluster, Exec, parse
from webhook.kube.access.kuberc import require_allowed
from webhook.model.wire import Wire

_GROUP = "client.authentication.k8s.io"
_STABLE, _BETA = f"{_GROUP}/v1", f"{_GROUP}/v1beta1"
_MODES = ("Never", "IfAvailable", "Always")


class ExecStatus(Wire, frozen=True):
    token: str = ""
    client_certificate_data: str = ""
    client_key_data: str = ""
    expiration_timestamp: Annotated[datetime, Meta(tz=True)] | None = None


class _ExecCredential(Wire, frozen=True):
    api_version: str
    kind: Literal["ExecCredential"]
    status: ExecStatus


def validate(plugin: Exec) -> None:
    """Raises ValueError for a plugin that kubectl would refuse before running it."""
    if not plugin.command:
        raise ValueError("exec has no command")
    if plugin.api_version not in (_STABLE, _BETA):
        raise ValueError(f"exec.apiVersion must be {_STABLE} or {_BETA}")
    if _mode(plugin) not in _MODES:
        raise ValueError(f"exec.interactiveMode must be one of {', '.join(_MODES)}")
    if not all(variable.name for variable in plugin.env):
        raise ValueError("exec.env has a variable without a name")


async def run(plugin: Exec, cluster: Cluster, *, stdin_in_use: bool) -> ExecStatus:
    """Returns what the plugin issues. It writes to our standard error, and may read our terminal."""
    require_allowed(plugin.command)
    interactive = _is_interactive(plugin, stdin_in_use)
    spec: dict[str, object] = {"interactive": interactive}
    if plugin.provide_cluster_info:
        spec["cluster"] = _cluster_info(cluster)
    info = json.dumps({"kind": "ExecCredential", "apiVersion": plugin.api_version, "spec": spec})
    variables = {variable.name: variable.value for variable in plugin.env} | {"KUBERNETES_EXEC_INFO": info}
    name = f"exec plugin {plugin.command}"
    try:
        # It is looked for in our PATH, and not in one that its own `env` sets.
        program = plugin.command if os.sep in plugin.command else shutil.which(plugin.command)
        if program is None:
            raise FileNotFoundError
        process = await asyncio.create_subprocess_exec(
            program,
            *plugin.args,
            env=os.environ | variables,
            stdin=None if interactive else DEVNULL,
            stdout=PIPE,
        )
    except FileNotFoundError as error:
        hint = " ".join(plugin.install_hint.split())
        raise ValueError(f"{name} was not found" + (hint and f". {hint}")) from error
    except (OSError, ValueError) as error:
        raise ValueError(f"{name} cannot be run: {getattr(error, 'strerror', error)}") from error
    try:
        output, _ = await process.communicate()
    except asyncio.CancelledError:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
        raise
    if process.returncode:
        raise ValueError(f"{name} failed with exit status {process.returncode}")
    try:
        return _status_in(output, plugin.api_version)
    except ValueError as error:
        raise ValueError(f"{name} printed no usable ExecCredential: {error}") from error


def _mode(plugin: Exec) -> str:
    return plugin.interactive_mode or ("IfAvailable" if plugin.api_version == _BETA else "")


def _is_interactive(plugin: Exec, stdin_in_use: bool) -> bool:
    obstacle = "holds the manifests" if stdin_in_use else "" if os.isatty(0) else "is not a terminal"
    if obstacle and _mode(plugin) == "Always":
        raise ValueError(f"exec.interactiveMode is Always, and standard input {obstacle}")
    return not obstacle and _mode(plugin) != "Never"


def _cluster_info(cluster: Cluster) -> dict[str, object]:
    optional = {
        "tls-server-name": cluster.tls_server_name,
        "insecure-skip-tls-verify": cluster.insecure_skip_tls_verify,
        "certificate-authority-data": base64.b64encode(authority_of(cluster)).decode(),
        "proxy-url": cluster.proxy_url,
        "disable-compression": cluster.disable_compression,
    }
    config = next((entry.extension for entry in cluster.extensions if entry.name == f"{_GROUP}/exec"), None)
    stated = {field: value for field, value in optional.items() if value}
    return {"server": cluster.server, **stated, "config": config}


def _status_in(output: bytes, api_version: str) -> ExecStatus:
    credential = parse(output, _ExecCredential)
    status = credential.status
    if credential.api_version != api_version:
        raise ValueError(f"its apiVersion is {credential.api_version}, and exec.apiVersion is {api_version}")
    if bool(status.client_certificate_data) != bool(status.client_key_data):
        raise ValueError("it has only one of clientCertificateData and clientKeyData")
    if not (status.token or status.client_certificate_data):
        raise ValueError("it has neither a token nor a client certificate")
    return status

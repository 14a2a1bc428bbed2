"""The user's rule for which credential plugins may run, which kubectl reads from its kuberc."""

import os
import shutil
from pathlib import Path
from typing import Literal

from webhook.kube.access.kubeconfig import parse_all, read_file
from webhook.model.wire import Wire


class _Allowed(Wire, frozen=True):
    command: str = ""
    # What kubectl 1.35 calls the command.
    name: str = ""


class _Preference(Wire, frozen=True):
    credential_plugin_policy: Literal["", "AllowAll", "DenyAll", "Allowlist"] = ""
    credential_plugin_allowlist: tuple[_Allowed, ...] | None = None


def require_allowed(command: str) -> None:
    """Raises ValueError for a plugin that the kuberc forbids, and for a kuberc that does not say clearly."""
    stated = os.environ.get("KUBERC", "")
    if stated == "off" or os.environ.get("KUBECTL_KUBERC", "").lower() == "false":
        return
    path = stated or os.path.expanduser("~/.kube/kuberc")  # noqa: PTH111 - it raises for no user
    if not (stated or os.path.lexists(path)):
        return
    try:
        preferences = [found for found in parse_all(read_file(path), _Preference) if found != _Preference()]
        refusal = _refusal(command, preferences[0]) if preferences else ""
    except ValueError as error:
        raise ValueError(
            f"exec plugin {command} was not run, as kuberc {path} is no good: {error}"
        ) from error
    if refusal:
        raise ValueError(f"exec plugin {command} is not allowed by kuberc {path}: {refusal}")


def _refusal(command: str, preference: _Preference) -> str:
    policy, entries = preference.credential_plugin_policy, preference.credential_plugin_allowlist
    if policy != "Allowlist":
        if entries is not None:
            raise ValueError("credentialPluginAllowlist needs credentialPluginPolicy: Allowlist")
        return "its credentialPluginPolicy is DenyAll" if policy == "DenyAll" else ""
    allowed = [entry.command or entry.name for entry in entries or ()]
    if not (allowed and all(allowed)):
        raise ValueError("credentialPluginAllowlist needs at least one entry, and a command in each")
    # A name and a path are the same plugin if the PATH leads from one to the other. Links are not followed.
    program = _located(command)
    if command in allowed or (program and program in map(_located, allowed)):
        return ""
    return "it is not in credentialPluginAllowlist"


def _located(command: str) -> Path | None:
    found = shutil.which(command)
    return Path(found) if found else None

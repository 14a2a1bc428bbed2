"""Targets for what a user gives the command line: a kubeconfig, a proxy, an object's name, a pattern.

None opens a file or a connection, or runs a program, whatever the input names.
"""

import json
from base64 import urlsafe_b64encode
from contextlib import suppress
from pathlib import PurePath

import click
import yaml
from msgspec.structs import replace

from webhook.cli import options, targets
from webhook.kube.access import credentials, exec_plugin, fields, proxies
from webhook.kube.access.kubeconfig import _File, parse
from webhook.manifests.folders import _is_excluded

_EXEC = "client.authentication.k8s.io/v1"
_TOKEN = "e30." + urlsafe_b64encode(b'{"exp": 99999999999}').decode() + ".c2ln"
_CLUSTER = {
    "server": "https://[::1]:6443/a",
    "proxy-url": "socks5://p:1",
    "certificate-authority-data": "YQ==",
}
_USER = {
    "as": "a",
    "as-user-extra": {"a/b": ["c"]},
    "client-certificate-data": "YQ==",
    "client-key-data": "Yg==",
    "auth-provider": {"name": "oidc", "config": {"id-token": _TOKEN}},
    "exec": {"apiVersion": _EXEC, "command": "c", "interactiveMode": "Never", "env": [{"name": "A"}]},
}
_KUBECONFIG = {"clusters": [{"name": "a", "cluster": _CLUSTER}], "users": [{"name": "a", "user": _USER}]}
_STATUS = {"token": "t", "expirationTimestamp": "2030-01-01T00:00:00Z"}


def kubeconfig(data: bytes) -> None:
    try:
        file = parse(data, _File)
    except ValueError:
        return
    for entry in file.clusters:
        with suppress(ValueError):
            server = fields.server_of(entry.cluster)
            assert server.scheme in ("http", "https")
            proxies.proxy_for(server, entry.cluster.proxy_url)
            fields.authority_of(replace(entry.cluster, certificate_authority=""))
    for user in (entry.user for entry in file.users):
        with suppress(ValueError):
            headers = fields.impersonation_of(user)
            assert not any({"\r", "\n"} & {*name, *value} for name, value in headers), headers
            fields.client_certificate_of(replace(user, client_certificate="", client_key=""))
            if user.auth_provider:
                credentials._id_token(user.auth_provider)
            if user.exec:
                exec_plugin.validate(user.exec)


def exec_credential(data: bytes) -> None:
    with suppress(ValueError):
        status = exec_plugin._status_in(data, _EXEC)
        assert status.token or (status.client_certificate_data and status.client_key_data)


def no_proxy(data: bytes) -> None:
    entry = data.decode(errors="surrogateescape")
    # An entry names addresses or names, and only the wildcard covers both.
    covered = [proxies._covers(entry, host, 443) for host in ("api.example.com", "192.0.2.1", "2001:db8::1")]
    assert entry == "*" or sum(covered) <= 1


def argument(data: bytes) -> None:
    text = data.decode(errors="surrogateescape")
    with suppress(click.ClickException):
        name = targets._target(text.split(" "), targets._short_names(every_kind=True)).name
        # It becomes one segment of a URL's path.
        assert name not in ("", ".", "..")
        assert "/" not in name
    with suppress(ValueError):
        assert 0 <= options.address(text).port < 2**16
    _is_excluded(PurePath("charts/web/values.yaml"), [text])


SEEDS = {
    kubeconfig: [yaml.safe_dump(_KUBECONFIG).encode(), b"current-context: 2030-01-01\nusers: !!null ''"],
    exec_credential: [
        json.dumps({"apiVersion": _EXEC, "kind": "ExecCredential", "status": _STATUS}).encode()
    ],
    no_proxy: [b"*.example.com:443", b"192.0.2.0/24", b"[2001:db8::1]:443"],
    argument: [b"deployments.v1.apps/web", b"pdb a:b", b"[::1]:8443", b"charts/[a-z]*/**"],
}

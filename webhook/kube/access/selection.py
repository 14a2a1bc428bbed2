"""Choosing the cluster, user and namespace, from the flags, the kubeconfig or the in-cluster account."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kubernetes_asyncio import client
from kubernetes_asyncio.config import ConfigException, incluster_config
from msgspec.structs import replace

from webhook.kube.access.kubeconfig import Cluster, User, merge
from webhook.kube.access.options import ConfigError, ConnectionOptions


class Selection(NamedTuple):
    # Where it comes from, as an error names it.
    source: str
    # None for the in-cluster account.
    context: str | None
    cluster: Cluster
    user: User
    namespace: str


def select(options: ConnectionOptions) -> Selection:
    """Returns what kubectl would use, given the same flags and environment."""
    chosen = _from_kubeconfig(options)
    user = replace(
        chosen.user,
        as_user=options.as_user or chosen.user.as_user,
        as_groups=options.as_groups or chosen.user.as_groups,
        as_uid=options.as_uid or chosen.user.as_uid,
    )
    return chosen._replace(user=user)


def _from_kubeconfig(options: ConnectionOptions) -> Selection:
    listed = os.environ.get("KUBECONFIG")
    if options.kubeconfig:
        paths = [options.kubeconfig]
    elif listed:
        paths = list(dict.fromkeys(filter(None, listed.split(os.pathsep))))
    else:
        paths = [os.path.expanduser("~/.kube/config")]  # noqa: PTH111 - Path raises where there is no home
    config, source = merge(paths, required=bool(options.kubeconfig)), f"kubeconfig {os.pathsep.join(paths)}"

    name = options.context or config.current_context
    if not name:
        try:
            return _from_account()
        except (ConfigException, OSError) as error:
            if options.kubeconfig or listed or config.contexts:
                cause = "it sets no current-context" if any(map(os.path.exists, paths)) else "no such file"
                raise ConfigError(f"cannot use {source}: {cause}") from error
            raise ConfigError(
                f"cannot use the in-cluster account, and no kubeconfig is set: {error}"
            ) from error
    if name not in config.contexts:
        raise ConfigError(f'cannot use {source}: it has no context "{name}"')
    context, source = config.contexts[name], f'context "{name}" of {source}'
    if context.cluster not in config.clusters:
        raise ConfigError(f'cannot use {source}: there is no cluster "{context.cluster}"')
    if context.user and context.user not in config.users:
        raise ConfigError(f'cannot use {source}: there is no user "{context.user}"')
    cluster, user = config.clusters[context.cluster], config.users.get(context.user, User())
    return Selection(source, name, cluster, user, context.namespace or _default_namespace())


def _from_account() -> Selection:
    settings, token = client.Configuration(), incluster_config.SERVICE_TOKEN_FILENAME
    incluster_config.load_incluster_config(settings, try_refresh_token=False)
    cluster = Cluster(server=str(settings.host), certificate_authority=incluster_config.SERVICE_CERT_FILENAME)
    return Selection("the in-cluster account", None, cluster, User(token_file=token), _default_namespace())


def _default_namespace() -> str:
    """Returns the pod's own namespace in a pod, where kubectl takes it even with a kubeconfig."""
    token = Path(incluster_config.SERVICE_TOKEN_FILENAME)
    variables = (incluster_config.SERVICE_HOST_ENV_NAME, incluster_config.SERVICE_PORT_ENV_NAME)
    with suppress(OSError):
        if all(map(os.environ.get, variables)) and token.is_file():
            own = os.environ.get("POD_NAMESPACE") or token.with_name("namespace").read_text().strip()
            return own or "default"
    return "default"

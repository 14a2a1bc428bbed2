"""What a caller chooses about a connection. The command line loads this for --help, so it imports no client."""

from typing import NamedTuple


class ConfigError(Exception):
    """There is no usable kubeconfig or in-cluster account."""


class ConnectionOptions(NamedTuple):
    kubeconfig: str | None = None
    context: str | None = None
    as_user: str | None = None
    as_groups: tuple[str, ...] = ()
    as_uid: str | None = None
    # In seconds. 0 is no limit at all, while None still gives up on a silent server.
    request_timeout: float | None = None
    # The command reads its input from there, so an exec plugin may not.
    stdin_in_use: bool = False
    # A saved cluster that answers in place of any server.
    snapshot: str | None = None

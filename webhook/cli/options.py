"""Options that several commands share."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])

POSITIVE = click.FloatRange(min=0, max=10**6, min_open=True)


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"


def address(text: str | Address) -> Address:
    host, colon, port = str(text).rpartition(":")
    if not (colon and port.isdecimal() and int(port) < 2**16):
        raise ValueError(f"{text!r} is not HOST:PORT")
    return Address(host.strip("[]"), int(port))


def setting(flag: str, **details: Any) -> Callable[[F], F]:  # noqa: ANN401 - passed on to click
    """A flag that can also be set by its SHORTFALL_* variable."""
    variable = "SHORTFALL_" + flag.removeprefix("--").upper().replace("-", "_")
    return click.option(flag, envvar=variable, show_envvar=True, show_default=True, **details)


def daemon_options(probe_listen: str) -> Callable[[F], F]:
    options: list[Callable[[F], F]] = [
        setting(
            "--probe-listen",
            type=address,
            default=probe_listen,
            metavar="HOST:PORT",
            help="Where /livez, /readyz and /metrics are served, in plain HTTP.",
        ),
        setting(
            "--kubeconfig",
            metavar="FILE",
            help="Default: KUBECONFIG, ~/.kube/config, then the in-cluster account.",
        ),
        setting("--context", metavar="NAME", help="The kubeconfig context to use."),
        setting(
            "--watch-silence",
            type=click.FloatRange(min=2, max=3600),
            default=90,
            metavar="SECONDS",
            help="After this long without a byte, a watch is taken for dropped.",
        ),
        setting(
            "--log-level",
            type=click.Choice(["debug", "info", "warning", "error"]),
            default="info",
            help="debug logs every finding.",
        ),
    ]

    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate

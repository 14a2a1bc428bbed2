"""Options that several commands share."""

import math
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])


class Between(click.FloatRange):
    """click lets "nan" through any range."""

    def convert(self, value: float, param: click.Parameter | None, ctx: click.Context | None) -> float:
        number: float = super().convert(value, param, ctx)
        if math.isnan(number):
            self.fail(f"{value} is not a number.", param, ctx)
        return number


POSITIVE = Between(0.1, 3600)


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


def setting(flag: str, **details: Any) -> Callable[[F], F]:
    """A flag that can also be set by its SHORTFALL_* variable."""
    variable = "SHORTFALL_" + flag.removeprefix("--").upper().replace("-", "_")
    return click.option(flag, envvar=variable, show_envvar=True, show_default=True, **details)


def object_name(text: str) -> str:
    if not re.fullmatch(r"[a-z0-9-]+/[a-z0-9.-]+", text):
        raise ValueError(f"{text!r} is not NAMESPACE/NAME")
    return text


def cluster_options(command: F) -> F:
    kubeconfig = setting(
        "--kubeconfig",
        metavar="FILE",
        help="Default: KUBECONFIG, ~/.kube/config, then the in-cluster account.",
    )
    context = setting("--context", metavar="NAME", help="The kubeconfig context to use.")
    decorated: F = kubeconfig(context(command))
    return decorated


class DaemonOptions(NamedTuple):
    probe_listen: Address
    policy: Path | None
    reload_interval: float
    watch_silence: float
    log_level: str
    kubeconfig: str | None
    context: str | None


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
            "--policy",
            type=click.Path(dir_okay=False, path_type=Path),
            help="Without one, every check warns and nothing is changed.",
        ),
        setting(
            "--reload-interval",
            type=POSITIVE,
            default=5,
            metavar="SECONDS",
            help="How often the policy and certificates are looked at.",
        ),
        setting(
            "--watch-silence",
            type=Between(2, 3600),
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
        cluster_options,
    ]

    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate

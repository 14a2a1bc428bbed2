"""Options that several commands share."""

import math
import re
from collections.abc import Callable, Mapping
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import click

from webhook.cli.errors import InputError
from webhook.cli.paths import PathName
from webhook.kube.access.options import ConnectionOptions
from webhook.model.duration import parse_duration

if TYPE_CHECKING:
    from webhook.model.selector import Selector
    from webhook.policy.schema import Policy

F = TypeVar("F", bound=Callable[..., Any])
Decorator = Callable[[Callable[..., None]], Callable[..., None]]

# By click's name for each flag.
_CONNECTION_FIELDS = {
    "kubeconfig": "kubeconfig",
    "context": "context",
    "as": "as_user",
    "as_group": "as_groups",
    "as_uid": "as_uid",
    "request_timeout": "request_timeout",
    "snapshot": "snapshot",
}
CONNECTION_FLAGS = tuple(f"--{name.replace('_', '-')}" for name in _CONNECTION_FIELDS if name != "snapshot")


class Between(click.FloatRange):
    """A range that refuses "nan", which click lets through."""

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
    """Returns an option that can also be set by its SHORTFALL_* variable."""
    variable = "SHORTFALL_" + flag.removeprefix("--").upper().replace("-", "_")
    return click.option(flag, envvar=variable, show_envvar=True, show_default=True, **details)


def all_of(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    """Returns a decorator that adds these options, in this order."""

    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def object_name(text: str) -> str:
    if not re.fullmatch(r"[a-z0-9-]+/[a-z0-9.-]+", text):
        raise ValueError(f"{text!r} is not NAMESPACE/NAME")
    return text


def cluster_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds kubectl's connection flags, which the command gets as one record, `connection`."""

    @setting(
        "--kubeconfig",
        type=PathName(readable=False),
        metavar="FILE",
        help="Default: KUBECONFIG, ~/.kube/config, then the in-cluster account.",
    )
    @setting("--context", metavar="NAME", help="The kubeconfig context to use.")
    @setting("--as", metavar="USER", help="Impersonate this user or service account.")
    @setting("--as-group", multiple=True, metavar="GROUP", help="Impersonate this group. Repeat for more.")
    @setting("--as-uid", metavar="UID", help="Impersonate this UID.")
    @setting(
        "--request-timeout",
        type=duration,
        help="When to give up on one request, such as 10s; 0 for never. Default: after 30s of silence.",
    )
    @wraps(command)
    def gathered(**values: Any) -> None:
        if values.get("snapshot") and values.get("probing") == "always":
            raise click.UsageError("--probe always needs a live cluster, and --snapshot has none")
        if values.get("snapshot") == "-" and "-" in (*values.get("filename", ()), *values.get("more", ())):
            raise click.UsageError("standard input can hold the manifests or the snapshot, and not both")
        others = {name: value for name, value in values.items() if name not in _CONNECTION_FIELDS}
        command(connection=connection_in(values), **others)

    return gathered


# For a command that only reads.
source_options: Decorator = all_of(
    click.option(
        "--snapshot",
        type=PathName(exists=True, allow_dash=True),
        help="Answer from this snapshot, output of `kubectl get`, or folder of those, and reach no cluster.",
    ),
    cluster_options,
)


def connection_in(values: Mapping[str, Any]) -> ConnectionOptions:
    """Returns the connection that a command's parsed flags ask for."""
    stated = (name for name in _CONNECTION_FIELDS if values.get(name) is not None)
    return ConnectionOptions(**{_CONNECTION_FIELDS[name]: values[name] for name in stated})


def namespace_name(text: str) -> str:
    from webhook.model.wire import NAMESPACE_NAME

    if not NAMESPACE_NAME.fullmatch(text):
        raise ValueError(f"{text!r} cannot be the name of a namespace")
    return text


def namespace_option(meaning: str = "Default: that of the kubeconfig's context.") -> Callable[[F], F]:
    return click.option("-n", "--namespace", type=namespace_name, metavar="NAME", help=meaning)


# For a command that is about the whole cluster.
own_namespace_option: Decorator = namespace_option(
    "Read only where you may not list namespaces. Otherwise all are read."
)


def output_option(*formats: str, meaning: str = "How to print the answer.") -> Callable[[F], F]:
    choice = click.Choice(formats)
    return click.option("-o", "--output", type=choice, default=formats[0], show_default=True, help=meaning)


def duration(text: str) -> float:
    """Returns the seconds in a duration as kubectl spells one, or in a plain number."""
    if (seconds := parse_duration(text)) is None:
        raise ValueError(f"{text!r} is not a duration such as 90s or 5m")
    return seconds


def selector(text: str) -> "Selector":
    from webhook.model.selector import parse_selector

    return parse_selector(text)


def policy_file() -> Path | None:
    """Returns the path that the running command's `--policy` names."""
    path: Path | None = click.get_current_context().meta[__name__]
    return path


def _read_policy(context: click.Context, _option: click.Parameter, path: Path | None) -> "Policy":
    from webhook.policy.parse import MAX_BYTES, parse_policy_file

    context.meta[__name__] = path
    if path is None:
        return parse_policy_file(b"{}")
    try:
        with path.open("rb") as file:
            return parse_policy_file(file.read(MAX_BYTES + 1))
    except (OSError, ValueError) as error:
        raise InputError(
            f"cannot load the policy from {path}: {getattr(error, 'strerror', error)}"
        ) from error


_FILE = PathName(dir_okay=False, path_type=Path)
policy_option = click.option(
    "--policy", type=_FILE, callback=_read_policy, help="Judge by this policy, as the webhook would."
)
write_fixes_option = click.option(
    "--write-fixes",
    type=PathName(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write the fixes that work, with a script that makes them, and answer as if it had been run.",
)
fail_on_option = click.option(
    "--fail-on",
    type=click.Choice(["note", "warn", "deny", "never"]),
    default="warn",
    show_default=True,
    help="The least severity that makes the exit status 1.",
)
verbose_option = click.option(
    "-v", "--verbose", is_flag=True, help="Show the whole detail. Without it, the answer fits a screen."
)
report_options: Decorator = all_of(
    policy_option,
    write_fixes_option,
    output_option("table", "json", "sarif", "junit", meaning="How to print the findings."),
    fail_on_option,
    click.option("--baseline", type=_FILE, help="Leave out the findings that this file accepts."),
    click.option("--write-baseline", type=_FILE, help="Accept today's findings, in this file."),
    click.option("--show-suppressed", is_flag=True, help="Also list what a baseline or an annotation hides."),
)
probe_option = click.option(
    "--probe",
    "probing",
    type=click.Choice(["auto", "always", "never"]),
    default="auto",
    show_default=True,
    help="Try one pod of each workload in a server-side dry run, where you may create pods. `auto` stops at 200.",
)
page_output_option: Decorator = output_option(
    "table", "json", "markdown", meaning="How to print the answer. Markdown is for a change ticket."
)


def examples(*lines: str) -> str:
    """Returns an epilog that click does not wrap."""
    return "\n".join(("\b", "Examples:", *(f"  {line}" for line in lines)))


class DaemonOptions(NamedTuple):
    lease: str | None
    lease_duration: float
    skip_namespace: tuple[str, ...]
    probe_listen: Address
    authorize_metrics: bool
    policy: Path | None
    reload_interval: float
    watch_silence: float
    log_level: str
    connection: ConnectionOptions


def daemon_options(what: str, probe_listen: str) -> Callable[[F], F]:
    """Returns the options of a daemon of which one replica does `what`."""
    return all_of(
        setting(
            "--lease",
            type=object_name,
            metavar="NAMESPACE/NAME",
            help=f"Elect with this Lease the one replica that {what}. Without it, this process always does.",
        ),
        setting(
            "--lease-duration",
            type=Between(1, 3600),
            default=15,
            metavar="SECONDS",
            help="How long a silent leader keeps the Lease.",
        ),
        setting(
            "--skip-namespace",
            multiple=True,
            metavar="NAME",
            help=f"Leave out this namespace when it {what}. Repeat for more.",
        ),
        setting(
            "--probe-listen",
            type=address,
            default=probe_listen,
            metavar="HOST:PORT",
            help="Where /livez, /readyz and /metrics are served, in plain HTTP.",
        ),
        setting(
            "--authorize-metrics",
            is_flag=True,
            help="Serve /metrics only for a bearer token that may get /metrics on the API server.",
        ),
        setting("--policy", type=_FILE, help="Without one, every check warns and nothing is changed."),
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
    )

"""The fields of a kubeconfig, and the merging of several files."""

import os
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar

import msgspec
import yaml
from msgspec.structs import replace

from webhook.kube.access.options import ConfigError
from webhook.model.wire import Wire

T = TypeVar("T")

_MAX_BYTES = 64 * 2**20


class _Kebab(msgspec.Struct, frozen=True, rename="kebab"):
    pass


class Extension(_Kebab, frozen=True):
    name: str = ""
    extension: Any = None


class Cluster(_Kebab, frozen=True):
    server: str = ""
    tls_server_name: str = ""
    insecure_skip_tls_verify: bool = False
    certificate_authority: str = ""
    certificate_authority_data: str = ""
    proxy_url: str = ""
    disable_compression: bool = False
    extensions: tuple[Extension, ...] = ()


class Variable(Wire, frozen=True):
    name: str = ""
    value: str = ""


class Exec(Wire, frozen=True):
    api_version: str = ""
    command: str = ""
    args: tuple[str, ...] = ()
    env: tuple[Variable, ...] = ()
    install_hint: str = ""
    provide_cluster_info: bool = False
    interactive_mode: str = ""


class AuthProvider(_Kebab, frozen=True):
    name: str = ""
    config: dict[str, str] = {}


class User(_Kebab, frozen=True):
    client_certificate: str = ""
    client_certificate_data: str = ""
    client_key: str = ""
    client_key_data: str = ""
    token: str = ""
    token_file: str = msgspec.field(default="", name="tokenFile")
    username: str = ""
    password: str = ""
    auth_provider: AuthProvider | None = None
    exec: Exec | None = None
    as_user: str = msgspec.field(default="", name="as")
    as_uid: str = ""
    as_groups: tuple[str, ...] = ()
    as_user_extra: dict[str, tuple[str, ...]] = {}


class Context(_Kebab, frozen=True):
    cluster: str = ""
    user: str = ""
    namespace: str = ""


class _Entry(_Kebab, frozen=True):
    name: str = ""
    cluster: Cluster = Cluster()
    user: User = User()
    context: Context = Context()


class _File(_Kebab, frozen=True):
    kind: Literal["Config", ""] = ""
    api_version: Literal["v1", ""] = msgspec.field(default="", name="apiVersion")
    current_context: str = ""
    clusters: tuple[_Entry, ...] = ()
    users: tuple[_Entry, ...] = ()
    contexts: tuple[_Entry, ...] = ()


class Kubeconfig(NamedTuple):
    current_context: str
    clusters: dict[str, Cluster]
    users: dict[str, User]
    contexts: dict[str, Context]


class _Loader(yaml.CSafeLoader):
    """Reads as Go does: a null is a field left out, and a date is a string."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        fields = super().construct_mapping(node, deep)
        return {key: value for key, value in fields.items() if value is not None}


_Loader.add_constructor("tag:yaml.org,2002:timestamp", lambda loader, node: node.value)


def parse(data: bytes, into: type[T]) -> T:
    """Returns the record in a YAML or JSON document. Its ValueError quotes no line, which may hold a secret."""
    with _without_quoting():
        return msgspec.convert(yaml.load(data, _Loader) or {}, into)


def parse_all(data: bytes, into: type[T]) -> list[T]:
    """Returns the record in each document."""
    with _without_quoting():
        return [msgspec.convert(document or {}, into) for document in yaml.load_all(data, _Loader)]


@contextmanager
def _without_quoting() -> Iterator[None]:
    try:
        yield
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        raise ValueError(f"{line}{error.problem}") from error
    except yaml.YAMLError as error:
        raise ValueError("it is not YAML or JSON text") from error


def read_file(path: str) -> bytes:
    """Returns a file's bytes, or raises ValueError with the bare cause."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
    except OSError as error:
        raise ValueError(error.strerror) from error
    if len(data) > _MAX_BYTES:
        raise ValueError(f"it is larger than {_MAX_BYTES // 2**20} MiB")
    return data


def merge(paths: Iterable[str], *, required: bool) -> Kubeconfig:
    """Returns the files as one. The first to set the current context, or to have an entry of some name, wins."""
    merged = Kubeconfig("", {}, {}, {})
    for path in paths:
        try:
            file = _load(path)
        except (OSError, ValueError) as error:
            if not required and isinstance(error.__cause__, FileNotFoundError):
                continue
            raise ConfigError(f"cannot use kubeconfig {path}: {error}") from error
        merged = Kubeconfig(
            merged.current_context or file.current_context,
            file.clusters | merged.clusters,
            file.users | merged.users,
            file.contexts | merged.contexts,
        )
    return merged


def _load(path: str) -> Kubeconfig:
    """Returns one file's entries, with each relative path taken from that file's folder."""
    file, folder = parse(read_file(path), _File), Path(path).absolute().parent

    def located(name: str) -> str:
        return name and os.path.normpath(folder / name)

    def cluster_of(cluster: Cluster) -> Cluster:
        return replace(cluster, certificate_authority=located(cluster.certificate_authority))

    def user_of(user: User) -> User:
        # A command without a separator is looked for in PATH.
        if user.exec and (os.sep in user.exec.command or "/" in user.exec.command):
            user = replace(user, exec=replace(user.exec, command=located(user.exec.command)))
        return replace(
            user,
            client_certificate=located(user.client_certificate),
            client_key=located(user.client_key),
            token_file=located(user.token_file),
        )

    return Kubeconfig(
        file.current_context,
        _by_name("clusters", ((entry.name, cluster_of(entry.cluster)) for entry in file.clusters)),
        _by_name("users", ((entry.name, user_of(entry.user)) for entry in file.users)),
        _by_name("contexts", ((entry.name, entry.context) for entry in file.contexts)),
    )


def _by_name(field: str, entries: Iterable[tuple[str, T]]) -> dict[str, T]:
    named: dict[str, T] = {}
    for name, entry in entries:
        if name in named:
            raise ValueError(f'two {field} are named "{name}"')
        named[name] = entry
    return named

"""The Pod Security Standards: which of their rules a pod template breaks, in which versions.

It mirrors `policy` in k8s.io/pod-security-admission, up to Kubernetes 1.37.
"""

from collections.abc import Iterator, Mapping
from enum import Enum
from functools import cache
from typing import NamedTuple

import msgspec

from webhook.model.wire import Json, Present, Wire, decode

LEVELS = ("privileged", "baseline", "restricted")
_LABEL = "pod-security.kubernetes.io/"
_LATEST = 10**6
_EVERY = "on every container"
_DEFAULT_CAPABILITIES = frozenset(
    (
        *("AUDIT_WRITE", "CHOWN", "DAC_OVERRIDE", "FOWNER", "FSETID", "KILL", "MKNOD", "NET_BIND_SERVICE"),
        *("SETFCAP", "SETGID", "SETPCAP", "SETUID", "SYS_CHROOT"),
    )
)
_CONFINED = ("RuntimeDefault", "Localhost")
_PLAIN_VOLUMES = frozenset(
    (
        *("name", "configMap", "csi", "downwardAPI", "emptyDir", "ephemeral", "image"),
        *("persistentVolumeClaim", "projected", "secret"),
    )
)
# Each with the minor version from which it is allowed.
_SELINUX_TYPES = {
    "": 0,
    "container_t": 0,
    "container_init_t": 0,
    "container_kvm_t": 0,
    "container_engine_t": 31,
}
_SYSCTLS = {
    "kernel.shm_rmid_forced": 0,
    **{
        f"net.ipv4.{name}": minor
        for minor, names in (
            (0, ("ip_local_port_range", "ip_unprivileged_port_start", "ping_group_range", "tcp_syncookies")),
            (27, ("ip_local_reserved_ports",)),
            (29, ("tcp_fin_timeout", "tcp_keepalive_intvl", "tcp_keepalive_probes", "tcp_keepalive_time")),
            (32, ("tcp_rmem", "tcp_wmem")),
            (37, ("tcp_notsent_lowat", "tcp_slow_start_after_idle")),
        )
        for name in names
    },
}


class Rule(Enum):
    """The least level that has it, what it is about, and how to meet it."""

    HOST_PROCESS = ("baseline", "hostProcess", "remove hostProcess")
    HOST_NAMESPACES = ("baseline", "host namespaces", "remove hostNetwork, hostPID and hostIPC")
    PRIVILEGED = ("baseline", "privileged", "remove privileged")
    ADDED_CAPABILITIES = ("baseline", "added capabilities", "remove capabilities.add")
    HOST_PATH = ("baseline", "hostPath volumes", "remove the hostPath volumes")
    HOST_PORTS = ("baseline", "hostPort", "remove hostPort")
    PROBE_HOST = ("baseline", "the host of a probe or hook", "remove host from probes and lifecycle hooks")
    APP_ARMOR = ("baseline", "AppArmor", "use the RuntimeDefault AppArmor profile")
    SELINUX = ("baseline", "seLinuxOptions", "remove seLinuxOptions")
    PROC_MOUNT = ("baseline", "procMount", "remove procMount")
    UNCONFINED = ("baseline", "an unconfined seccompProfile", "use the RuntimeDefault seccomp profile")
    SYSCTLS = ("baseline", "sysctls", "remove the unsafe sysctls")
    VOLUME_TYPES = ("restricted", "volume types", "use a claim for each such volume")
    ESCALATION = ("restricted", "allowPrivilegeEscalation", f"set allowPrivilegeEscalation: false {_EVERY}")
    CAPABILITIES = ("restricted", "capabilities", f"set capabilities to drop: [ALL] {_EVERY}")
    NON_ROOT = ("restricted", "runAsNonRoot", "set runAsNonRoot: true")
    ROOT_USER = ("restricted", "runAsUser", "set a runAsUser other than 0")
    SECCOMP = ("restricted", "seccompProfile", "set seccompProfile.type: RuntimeDefault")
    UNMASKED = ("restricted", "procMount", "remove procMount")

    def __init__(self, level: str, subject: str, remedy: str) -> None:
        self.level, self.subject, self.remedy = level, subject, remedy


class Violation(NamedTuple):
    rule: Rule
    # The first minor version in which it is one, and the first in which it no longer is.
    since: int = 0
    until: int = _LATEST + 1


class Standard(NamedTuple):
    level: str = "privileged"
    minor: int = _LATEST

    @classmethod
    def of(cls, labels: Mapping[str, str], mode: str) -> "Standard | None":
        """Returns what a namespace's labels set for `enforce` or `warn`; None if they leave it to the cluster."""
        if (level := labels.get(f"{_LABEL}{mode}")) not in LEVELS:
            return None
        minor = labels.get(f"{_LABEL}{mode}-version", "").removeprefix("v1.")
        return cls(level, int(minor) if minor.isdecimal() else _LATEST)

    def broken_by(self, violations: tuple[Violation, ...], server_minor: int | None) -> list[Rule]:
        """Returns the rules that refuse a pod. A server knows no version of them that is later than itself."""
        levels, minor = LEVELS[: LEVELS.index(self.level) + 1], min(self.minor, server_minor or _LATEST)
        broken = (v.rule for v in violations if v.rule.level in levels and v.since <= minor < v.until)
        return list(dict.fromkeys(broken))


class _Profile(Wire, frozen=True):
    type: str = ""


class _SELinux(Wire, frozen=True):
    type: str = ""
    user: str = ""
    role: str = ""


class _Capabilities(Wire, frozen=True):
    add: tuple[str, ...] = ()
    drop: tuple[str, ...] = ()


class _Windows(Wire, frozen=True):
    host_process: bool = False


class _Name(Wire, frozen=True):
    name: str = ""


class _Context(Wire, frozen=True):
    """The securityContext of a pod or of a container."""

    privileged: bool = False
    allow_privilege_escalation: bool = True
    run_as_non_root: bool | None = None
    run_as_user: int | None = None
    proc_mount: str = "Default"
    capabilities: _Capabilities = _Capabilities()
    seccomp_profile: _Profile | None = None
    app_armor_profile: _Profile | None = None
    se_linux_options: _SELinux = _SELinux()
    windows_options: _Windows = _Windows()
    sysctls: tuple[_Name, ...] = ()


class _Host(Wire, frozen=True):
    host: str = ""


class _Handler(Wire, frozen=True):
    http_get: _Host = _Host()
    tcp_socket: _Host = _Host()


class _Lifecycle(Wire, frozen=True):
    post_start: _Handler = _Handler()
    pre_stop: _Handler = _Handler()


class _Port(Wire, frozen=True):
    host_port: int = 0


class _Container(Wire, frozen=True):
    name: str = ""
    security_context: _Context = _Context()
    ports: tuple[_Port, ...] = ()
    liveness_probe: _Handler = _Handler()
    readiness_probe: _Handler = _Handler()
    startup_probe: _Handler = _Handler()
    lifecycle: _Lifecycle = _Lifecycle()

    @property
    def names_a_host(self) -> bool:
        probes = (self.liveness_probe, self.readiness_probe, self.startup_probe)
        handlers = (*probes, self.lifecycle.post_start, self.lifecycle.pre_stop)
        return any(handler.http_get.host or handler.tcp_socket.host for handler in handlers)


class _Spec(Wire, frozen=True):
    containers: tuple[_Container, ...] = ()
    init_containers: tuple[_Container, ...] = ()
    security_context: _Context = _Context()
    volumes: tuple[dict[str, Present | str | None], ...] = ()
    host_network: bool = False
    host_pid: bool = msgspec.field(default=False, name="hostPID")
    host_ipc: bool = msgspec.field(default=False, name="hostIPC")
    host_users: bool = True
    os: _Name = _Name()


def violations_of(spec: Json, annotations: Mapping[str, str]) -> tuple[Violation, ...]:
    """Returns all that some version of the standards has against a pod's spec. Equal answers are one object."""
    pod = decode(spec, _Spec)
    return _shared(tuple(dict.fromkeys((*_baseline(pod, annotations), *_restricted(pod)))))


@cache
def _shared(violations: tuple[Violation, ...]) -> tuple[Violation, ...]:
    return violations


def _baseline(pod: _Spec, annotations: Mapping[str, str]) -> Iterator[Violation]:
    containers = pod.containers + pod.init_containers
    if pod.host_network or pod.host_pid or pod.host_ipc:
        yield Violation(Rule.HOST_NAMESPACES)
    if any(volume.get("hostPath") for volume in pod.volumes):
        yield Violation(Rule.HOST_PATH)
    if any(port.host_port for container in containers for port in container.ports):
        yield Violation(Rule.HOST_PORTS)
    if any(container.names_a_host for container in containers):
        yield Violation(Rule.PROBE_HOST, since=34)
    for context in (pod.security_context, *(container.security_context for container in containers)):
        yield from _of_context(context, pod)
    for key, value in annotations.items():
        prefix, _, name = key.partition("/")
        confined = value == "runtime/default" or value.startswith("localhost/")
        if prefix == "container.apparmor.security.beta.kubernetes.io" and value and not confined:
            yield Violation(Rule.APP_ARMOR)
        of_seccomp = key == "seccomp.security.alpha.kubernetes.io/pod" or (
            prefix == "container.seccomp.security.alpha.kubernetes.io"
            and any(c.name == name for c in containers)
        )
        if of_seccomp and not (confined or value == "docker/default"):
            yield Violation(Rule.UNCONFINED, until=19)


def _of_context(context: _Context, pod: _Spec) -> Iterator[Violation]:
    selinux = context.se_linux_options
    if context.windows_options.host_process:
        yield Violation(Rule.HOST_PROCESS)
    if context.privileged:
        yield Violation(Rule.PRIVILEGED)
    if not _DEFAULT_CAPABILITIES.issuperset(context.capabilities.add):
        yield Violation(Rule.ADDED_CAPABILITIES)
    if context.app_armor_profile and context.app_armor_profile.type not in _CONFINED:
        yield Violation(Rule.APP_ARMOR)
    if selinux.user or selinux.role or selinux.type not in _SELINUX_TYPES:
        yield Violation(Rule.SELINUX)
    elif allowed_from := _SELINUX_TYPES[selinux.type]:
        yield Violation(Rule.SELINUX, until=allowed_from)
    if context.proc_mount not in ("Default", ""):
        yield _unless_in_user_namespace(Rule.PROC_MOUNT, pod)
        yield Violation(Rule.UNMASKED, since=35)
    if context.seccomp_profile and context.seccomp_profile.type not in _CONFINED:
        yield Violation(Rule.UNCONFINED, since=19)
    if allowed_from := max((_SYSCTLS.get(sysctl.name, _LATEST + 1) for sysctl in context.sysctls), default=0):
        yield Violation(Rule.SYSCTLS, until=allowed_from)


def _restricted(pod: _Spec) -> Iterator[Violation]:
    whole = pod.security_context
    contexts = [container.security_context for container in pod.containers + pod.init_containers]

    def unless_on_windows(rule: Rule, since: int) -> Violation:
        return Violation(rule, since, 25) if pod.os.name == "windows" else Violation(rule, since)

    if any(source and key not in _PLAIN_VOLUMES for volume in pod.volumes for key, source in volume.items()):
        yield Violation(Rule.VOLUME_TYPES)
    if any(context.allow_privilege_escalation for context in contexts):
        yield unless_on_windows(Rule.ESCALATION, 8)
    if any(
        "ALL" not in c.capabilities.drop or {*c.capabilities.add} - {"NET_BIND_SERVICE"} for c in contexts
    ):
        yield unless_on_windows(Rule.CAPABILITIES, 22)
    stated = {context.run_as_non_root for context in contexts}
    if False in (whole.run_as_non_root, *stated) or (None in stated and not whole.run_as_non_root):
        yield _unless_in_user_namespace(Rule.NON_ROOT, pod)
    if any(context.run_as_user == 0 for context in (whole, *contexts)):
        yield _unless_in_user_namespace(Rule.ROOT_USER, pod)._replace(since=23)
    if not (whole.seccomp_profile or all(context.seccomp_profile for context in contexts)):
        yield unless_on_windows(Rule.SECCOMP, 19)


def _unless_in_user_namespace(rule: Rule, pod: _Spec) -> Violation:
    return Violation(rule) if pod.host_users else Violation(rule, until=35)

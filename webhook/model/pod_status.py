"""What a pod's status says is wrong with it."""

from datetime import datetime
from enum import StrEnum

import msgspec
from msgspec.structs import replace

from webhook.model.podspec import PodSpec
from webhook.model.wire import Condition, Wire, condition, seconds


class Reason(StrEnum):
    """Why replicas are missing, the most actionable first. The values are written on Deployments."""

    PODS_REJECTED = "PodsRejected"
    QUOTA_EXCEEDED = "QuotaExceeded"
    IMAGE_PULL = "ImagePull"
    CONFIG_ERROR = "ConfigError"
    CRASH_LOOP = "CrashLoop"
    VOLUME = "Volume"
    UNSCHEDULABLE = "Unschedulable"
    NODE_LOST = "NodeLost"
    TERMINATING = "Terminating"
    GATED = "Gated"
    NOT_READY = "NotReady"
    WAITING_TO_RETRY = "WaitingToRetry"
    UNKNOWN = "Unknown"


class PodProblem(msgspec.Struct, frozen=True, gc=False):
    reason: Reason
    fact: str
    # False where a healthy pod looks the same for a while, as it starts or after one crash.
    persistent: bool = True
    was_ready: bool = False
    # The container whose log tells more, and what to do if the reason's usual remedy would not help.
    container: str = ""
    remedy: str = ""


class Crash(msgspec.Struct, frozen=True, gc=False):
    """The most recent end of a container that is meant to keep running."""

    container: str
    at: float
    restarts: int
    exit_code: int | None
    reason: str
    # The run that ended was itself a restart; and when it began, if the status says.
    repeated: bool
    run_began: float | None
    # The kubelet waits as long as it ever does, which only many crashes in a row lead to.
    longest_backoff: bool = False

    @property
    def killed(self) -> bool:
        """Returns whether it ended by SIGTERM or SIGKILL, as it does after a failing probe."""
        return self.exit_code in (137, 143)

    @property
    def fact(self) -> str:
        how = {"OOMKilled": "is OOMKilled", "StartError": "cannot start its command"}.get(
            self.reason, "exits"
        )
        code = "" if self.exit_code is None else f" (exit code {self.exit_code})"
        return f'container "{self.container}" {how}{code} and restarts'

    @property
    def problem(self) -> PodProblem:
        return PodProblem(Reason.CRASH_LOOP, self.fact, container=self.container)


class _State(Wire, frozen=True):
    reason: str = ""
    message: str = ""
    exit_code: int | None = None
    started_at: datetime | None = None
    finished_at: datetime | None = None


class _States(Wire, frozen=True):
    waiting: _State | None = None
    running: _State | None = None
    terminated: _State | None = None


class ContainerStatus(Wire, frozen=True):
    name: str = ""
    image: str = ""
    ready: bool = False
    started: bool | None = None
    restart_count: int = 0
    state: _States = _States()
    last_state: _States = _States()
    # Read only when a resize has been refused.
    resources: msgspec.Raw = msgspec.Raw(b"{}")


class PodStatus(Wire, frozen=True):
    phase: str = "Pending"
    conditions: tuple[Condition, ...] = ()
    init_container_statuses: tuple[ContainerStatus, ...] = ()
    container_statuses: tuple[ContainerStatus, ...] = ()
    # The pod-level resources in effect. Read only when a resize has been refused.
    resources: msgspec.Raw = msgspec.Raw(b"{}")


_IMAGE_ERRORS = {
    "ErrImagePull",
    "ImagePullBackOff",
    "ErrImageNeverPull",
    "InvalidImageName",
    "ImageInspectError",
    "RegistryUnavailable",
    "SignatureValidationFailed",
}
_CONFIG_ERRORS = {"CreateContainerConfigError", "CreateContainerError"}
# After a run this long, the kubelet itself no longer counts earlier crashes.
_BACKOFF_RESET = 600
_STARTING = {"", "ContainerCreating", "PodInitializing"}
_CRASH_WAITS = {"CrashLoopBackOff", "RunContainerError"}


def last_crash(spec: PodSpec, status: PodStatus) -> Crash | None:
    crashes = [_crash(c) for c in _unfinished(spec, status) if c.restart_count or c.state.terminated]
    if not crashes:
        return None
    # Of several containers that take turns, always the same one, so that the words stay the same.
    latest = max(crash.at for crash in crashes)
    recent = (crash for crash in crashes if latest - crash.at < _BACKOFF_RESET)
    return replace(max(recent, key=lambda crash: crash.repeated), at=latest)


def problem_of(spec: PodSpec, status: PodStatus) -> PodProblem | None:
    """Returns why a live pod is not ready; None while it is being scheduled or its containers are being made."""
    scheduled = condition(status.conditions, "PodScheduled")
    if spec.scheduling_gates:
        return PodProblem(Reason.GATED, "a scheduling gate holds the pod back", persistent=False)
    if scheduled.status == "False":
        return PodProblem(Reason.UNSCHEDULABLE, scheduled.message, persistent=False)
    unready = [container for container in _unfinished(spec, status) if not container.ready]
    for container in unready:
        if problem := _container_problem(container):
            return problem
    for container in unready:
        if running := container.state.running:
            return _not_ready(spec, status, container.name, seconds(running.started_at))
    if status.phase == "Running" and not unready:
        return _held_back(spec, status)
    return None


def _held_back(spec: PodSpec, status: PodStatus) -> PodProblem:
    """Returns why a pod whose containers are all ready is not."""
    for name in (gate.condition_type for gate in spec.readiness_gates):
        if (gate := condition(status.conditions, name)).status != "True":
            state = (
                f"is {gate.status}{_explained(gate.reason, gate.message)}"
                if gate.status
                else "has not been set"
            )
            remedy = "see the controller that sets this gate, or take it out of readinessGates"
            return PodProblem(
                Reason.NOT_READY, f'readiness gate "{name}" {state}', persistent=False, remedy=remedy
            )
    ready = condition(status.conditions, "Ready")
    fact = f"the pod runs but is not ready{_explained(ready.reason, ready.message)}"
    return PodProblem(
        Reason.NOT_READY, fact, persistent=False, remedy="see its node, as its containers are ready"
    )


def _explained(reason: str, message: str) -> str:
    return f" ({': '.join(filter(None, (reason, message)))})" if reason or message else ""


def _unfinished(spec: PodSpec, status: PodStatus) -> tuple[ContainerStatus, ...]:
    """Returns every container but the init containers that have done their work."""
    if not status.init_container_statuses:
        return status.container_statuses
    sidecars = {c.name for c in spec.init_containers if c.restart_policy == "Always"}
    at_work = tuple(
        c
        for c in status.init_container_statuses
        if c.name in sidecars or not (c.state.terminated and c.state.terminated.exit_code == 0)
    )
    return at_work + status.container_statuses


def _crash(container: ContainerStatus) -> Crash:
    # lastState is sometimes empty after a restart; the new start then dates the crash.
    end = container.state.terminated or container.last_state.terminated or _State()
    restarted = (container.state.running or _State()).started_at
    at = max(seconds(end.finished_at), seconds(restarted))
    repeated = container.restart_count > (1 if container.state.running else 0)
    began = seconds(end.started_at) or None
    longest = (container.state.waiting or _State()).message.startswith("back-off 5m0s")
    return Crash(
        container.name, at, container.restart_count, end.exit_code, end.reason, repeated, began, longest
    )


def _container_problem(container: ContainerStatus) -> PodProblem | None:
    waiting = container.state.waiting or _State()
    if waiting.reason in _IMAGE_ERRORS:
        return PodProblem(Reason.IMAGE_PULL, f'image "{container.image}" cannot be pulled')
    if waiting.reason in _CONFIG_ERRORS:
        detail = waiting.message or waiting.reason
        return PodProblem(Reason.CONFIG_ERROR, f'container "{container.name}" cannot be created: {detail}')
    if waiting.reason in _CRASH_WAITS:
        return _crash(container).problem
    killed_while_starting = container.restart_count and container.state.running and container.started is False
    if container.state.terminated or killed_while_starting:
        end = container.state.terminated or container.last_state.terminated or _State()
        # The count is for the pod's whole life, so it shows a loop only if the last run was short too.
        brief = end.started_at is None or seconds(end.finished_at) - seconds(end.started_at) < _BACKOFF_RESET
        return replace(_crash(container).problem, persistent=brief and container.restart_count > 1)
    if waiting.reason not in _STARTING:
        fact = f'container "{container.name}" does not start{_explained(waiting.reason, waiting.message)}'
        return PodProblem(Reason.NOT_READY, fact, persistent=False, remedy="correct what its status names")
    return None


def _not_ready(spec: PodSpec, status: PodStatus, name: str, started: float) -> PodProblem:
    if any(c.name == name and c.restart_policy != "Always" for c in spec.init_containers):
        return PodProblem(
            Reason.NOT_READY, f'init container "{name}" has not finished', persistent=False, container=name
        )
    # Without a probe a container is ready as soon as it runs, so this one is not merely starting.
    probed = any(c.readiness_probe is not None or c.startup_probe is not None for c in spec.all_containers)
    unready_since = seconds(condition(status.conditions, "Ready").last_transition_time)
    return PodProblem(
        Reason.NOT_READY,
        f'container "{name}" runs but is not ready',
        persistent=not probed,
        was_ready=0 < started < unready_since,
        container=name,
    )

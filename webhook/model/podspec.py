"""A pod's spec, and what it costs a quota and a node."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple, Self

from msgspec.structs import replace

from webhook.model.quantity import UNIT, Amount, Resources, add_to
from webhook.model.scheduling import Affinity, Spread, Toleration
from webhook.model.sharing import intern, shared
from webhook.model.wire import Present, Wire

COMPUTE = ("cpu", "memory")
_EMPTY: dict[str, Any] = {}
# From this minor version on, the scheduler counts sidecars' host ports. Late patches of the one before do too.
SIDECAR_PORTS_SINCE = 34
_STANDARD = (*COMPUTE, "ephemeral-storage")


class Requirements(Wire, frozen=True):
    requests: dict[str, Amount] = {}
    limits: dict[str, Amount] = {}


class Port(Wire, frozen=True):
    container_port: int = 0
    host_port: int = 0
    protocol: str = "TCP"
    hostIP: str = ""  # noqa: N815 - the API's spelling


class Container(Wire, frozen=True, gc=True, weakref=True):
    name: str = ""
    resources: Requirements = Requirements()
    ports: tuple[Port, ...] = ()
    restart_policy: str = ""
    readiness_probe: Present | None = None
    startup_probe: Present | None = None


class ClaimSource(Wire, frozen=True):
    claim_name: str


class ClaimSpec(Wire, frozen=True):
    access_modes: tuple[str, ...] = ()
    resources: Requirements = Requirements()
    storage_class_name: str | None = None
    volume_name: str = ""


class _DataSource(Wire, frozen=True):
    name: str = ""


class _TemplateSpec(ClaimSpec, frozen=True):
    data_source: _DataSource | None = None
    data_source_ref: _DataSource | None = None
    volume_attributes_class_name: str | None = None

    @property
    def is_self_contained(self) -> bool:
        """Returns whether its volume is made from no object but a StorageClass."""
        return not (
            self.volume_name or self.data_source or self.data_source_ref or self.volume_attributes_class_name
        )


class _ClaimTemplate(Wire, frozen=True):
    spec: _TemplateSpec = _TemplateSpec()


class EphemeralSource(Wire, frozen=True):
    volume_claim_template: _ClaimTemplate = _ClaimTemplate()


class ReadinessGate(Wire, frozen=True):
    condition_type: str = ""


class PodVolume(Wire, frozen=True):
    name: str = ""
    persistent_volume_claim: ClaimSource | None = None
    ephemeral: EphemeralSource | None = None


class QuotaScope(NamedTuple):
    """All that a quota's scopes can ask about a pod."""

    terminating: bool
    best_effort: bool
    priority_class: str
    cross_namespace: bool


class HostPort(NamedTuple):
    number: int
    protocol: str
    address: str
    of_sidecar: bool = False

    def clashes(self, other: "HostPort") -> bool:
        same_address = self.address == other.address or "0.0.0.0" in (self.address, other.address)
        return same_address and (self.number, self.protocol) == (other.number, other.protocol)


class PodSpec(Wire, frozen=True, gc=True, dict=True, weakref=True):
    """Specs are shared between pods, so each cost below is worked out once for all of them."""

    containers: tuple[Container, ...] = ()
    init_containers: tuple[Container, ...] = ()
    resources: Requirements = Requirements()
    overhead: dict[str, Amount] = {}
    active_deadline_seconds: int | None = None
    restart_policy: str = "Always"
    service_account_name: str = ""
    priority_class_name: str = ""
    priority: int = 0
    preemption_policy: str = ""
    runtime_class_name: str = ""
    scheduler_name: str = "default-scheduler"
    scheduling_gates: tuple[Present, ...] = ()
    readiness_gates: tuple[ReadinessGate, ...] = ()
    resource_claims: tuple[Present, ...] = ()
    node_name: str = ""
    node_selector: dict[str, str] = {}
    affinity: Affinity = Affinity()
    tolerations: tuple[Toleration, ...] = ()
    topology_spread_constraints: tuple[Spread, ...] = ()
    host_network: bool = False
    volumes: tuple[PodVolume, ...] = ()

    @property
    def all_containers(self) -> tuple[Container, ...]:
        return self.containers + self.init_containers

    @property
    def runs_to_completion(self) -> bool:
        return self.restart_policy != "Always" or self.active_deadline_seconds is not None

    @property
    def claims(self) -> tuple[str, ...]:
        return tuple(
            [v.persistent_volume_claim.claim_name for v in self.volumes if v.persistent_volume_claim]
        )

    def with_resources(self, resources_of: Callable[[Container], Requirements]) -> Self:
        def each(containers: tuple[Container, ...]) -> tuple[Container, ...]:
            return tuple(replace(container, resources=resources_of(container)) for container in containers)

        return replace(self, containers=each(self.containers), init_containers=each(self.init_containers))

    def container_total(self, side: Callable[[Requirements], Resources]) -> dict[str, int]:
        """Returns the larger of what runs for good and the peak during start-up, as `PodRequests` does.

        With a 100m app and a 200m sidecar, a 500m init container makes it 700m if it is listed after the sidecar,
        which then runs beside it, and 500m if it is listed before.
        """
        running: dict[str, int] = {}
        peak: dict[str, int] = {}
        for container in self.init_containers:
            for name, amount in side(container.resources).items():
                if container.restart_policy == "Always":
                    running[name] = running.get(name, 0) + amount
                else:
                    peak[name] = max(peak.get(name, 0), running.get(name, 0) + amount)
        for container in self.containers:
            for name, amount in side(container.resources).items():
                running[name] = running.get(name, 0) + amount
        return {name: max(running.get(name, 0), peak.get(name, 0)) for name in running | peak}

    @property
    def requests(self) -> Resources:
        """Returns the pod's requests, without overhead."""
        return self.container_total(lambda resources: resources.requests) | self.resources.requests

    @property
    def limits(self) -> Resources:
        """Returns the pod's limits, without overhead."""
        return self.container_total(lambda resources: resources.limits) | self.resources.limits

    @property
    def _requests_with_overhead(self) -> Resources:
        total = dict(self.requests)
        add_to(total, self.overhead)
        return total

    @cached_property
    def quota_cost(self) -> Resources:
        """Returns what a live pod is charged, under every key that a quota may use for it.

        It mirrors `PodUsageFunc`.
        """
        cost = {"pods": UNIT, "count/pods": UNIT}
        for name, amount in self._requests_with_overhead.items():
            cost[intern(f"requests.{name}")] = amount
            if name in _STANDARD or name.startswith("hugepages-"):
                cost[name] = amount
        for name, limit in self.limits.items():
            if limit and name in _STANDARD:
                cost[intern(f"limits.{name}")] = limit + self.overhead.get(name, 0)
        return {key: amount for key, amount in cost.items() if amount}

    @cached_property
    def quota_scope(self) -> QuotaScope:
        sized = (self.resources, *(container.resources for container in self.all_containers))
        return QuotaScope(
            terminating=self.active_deadline_seconds is not None,
            best_effort=not any(
                r.requests.get(name) or r.limits.get(name) for r in sized for name in COMPUTE
            ),
            priority_class=self.priority_class_name,
            cross_namespace=self.affinity.pod_affinity.crosses_namespaces
            or self.affinity.pod_anti_affinity.crosses_namespaces,
        )

    @cached_property
    def node_cost(self) -> Resources:
        """Returns what the pod takes of a node. The scheduler rounds all but cpu up to whole units."""
        cost = {
            name: amount if name == "cpu" else -(-amount // UNIT) * UNIT
            for name, amount in self._requests_with_overhead.items()
            if amount
        }
        return cost | {"pods": UNIT}

    @cached_property
    def containers_without(self) -> Resources:
        """Returns how many containers request no cpu, and how many no memory, if any."""
        lacking = Counter(
            name for c in self.containers for name in COMPUTE if name not in c.resources.requests
        )
        return dict(lacking) or _EMPTY

    @cached_property
    def host_ports(self) -> tuple[HostPort, ...]:
        """Returns the host ports of its containers and sidecars."""
        sidecars = (container for container in self.init_containers if container.restart_policy == "Always")
        return tuple(
            HostPort(number, port.protocol, port.hostIP or "0.0.0.0", of_sidecar)
            for containers, of_sidecar in ((self.containers, False), (sidecars, True))
            for container in containers
            for port in container.ports
            if (number := port.host_port or (port.container_port if self.host_network else 0))
        )

    def scheduled_ports(self, minor_version: int | None) -> tuple[HostPort, ...]:
        """Returns the host ports that the scheduler of that version is sure to count."""
        if not self.host_ports or (minor_version or 0) >= SIDECAR_PORTS_SINCE:
            return self.host_ports
        return tuple(port for port in self.host_ports if not port.of_sidecar)


def shared_spec(spec: PodSpec) -> PodSpec:
    return shared(spec, _with_shared_parts)


def _with_shared_parts(spec: PodSpec) -> PodSpec:
    """Returns the spec with shared parts.

    A pod's containers are its template's, and a sidecar or a toleration is the same across a cluster.
    """

    def container(whole: Container) -> Container:
        ports = tuple(port for port in whole.ports if port.host_port or spec.host_network)
        return shared(replace(whole, name=intern(whole.name), ports=ports))

    return replace(
        spec,
        containers=tuple(map(container, spec.containers)),
        init_containers=tuple(map(container, spec.init_containers)),
        tolerations=tuple(map(shared, spec.tolerations)),
        overhead=spec.overhead or _EMPTY,
        node_selector=spec.node_selector or _EMPTY,
        service_account_name=intern(spec.service_account_name),
        scheduler_name=intern(spec.scheduler_name),
        restart_policy=intern(spec.restart_policy),
    )

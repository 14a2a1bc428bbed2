"""The ConfigMaps and Secrets without which a pod does not start. A running pod outlives their deletion."""

from functools import lru_cache
from typing import ClassVar, NamedTuple

from webhook.model.sharing import intern
from webhook.model.wire import Json, Record, Wire, decode

CONFIG_MAP, SECRET = "ConfigMap", "Secret"


class Mounted(NamedTuple):
    kind: str
    name: str

    @property
    def plural(self) -> str:
        return f"{self.kind.lower()}s"


# Many workloads mount the same one.
_shared = lru_cache(256)(Mounted)


class Inventory(Record, frozen=True, kw_only=True):
    """What a namespace's workloads mount and it lacks, of the kind that is its name. Only commands make these."""

    kind: ClassVar[str] = "Inventory"
    missing: frozenset[str]


class _Reference(Wire, frozen=True):
    name: str | None = None
    secret_name: str | None = None
    optional: bool | None = None


class _Source(Wire, frozen=True):
    """A volume, a projection or a source of variables, which differ in what they call their references."""

    config_map: _Reference | None = None
    config_map_ref: _Reference | None = None
    config_map_key_ref: _Reference | None = None
    secret: _Reference | None = None
    secret_ref: _Reference | None = None
    secret_key_ref: _Reference | None = None


class _Projected(Wire, frozen=True):
    sources: list[_Source] | None = None


class _Volume(_Source, frozen=True):
    projected: _Projected | None = None


class _Variable(Wire, frozen=True):
    value_from: _Source | None = None


class _Container(Wire, frozen=True):
    env: list[_Variable | None] | None = None
    env_from: list[_Source | None] | None = None


class _Spec(Wire, frozen=True):
    containers: tuple[_Container, ...] = ()
    init_containers: tuple[_Container, ...] = ()
    volumes: tuple[_Volume, ...] = ()


def mounted_by(pod_spec: Json) -> tuple[Mounted, ...]:
    spec = decode(pod_spec, _Spec)
    sources: list[_Source | None] = list(spec.volumes)
    for volume in spec.volumes:
        sources += (volume.projected and volume.projected.sources) or ()
    for container in spec.containers + spec.init_containers:
        sources += container.env_from or ()
        sources += (variable.value_from for variable in container.env or () if variable)
    found = (
        _shared(kind, intern(name))
        for s in sources
        if s
        for kind, reference in (
            (CONFIG_MAP, s.config_map or s.config_map_ref or s.config_map_key_ref),
            (SECRET, s.secret or s.secret_ref or s.secret_key_ref),
        )
        if reference and not reference.optional and (name := reference.name or reference.secret_name)
    )
    return tuple(dict.fromkeys(found))

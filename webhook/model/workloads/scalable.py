"""The interface of a workload that has a replica count. Forecasts ask it, and never test its class."""

from collections.abc import Iterable
from typing import Any, ClassVar, Self

from msgspec.structs import replace

from webhook.model.marks import SINCE, UNMARKED, Marks, read_annotations
from webhook.model.pod import Pod
from webhook.model.provenance import count_left_out
from webhook.model.selector import Selector
from webhook.model.sharing import Labels, interned
from webhook.model.storage import PersistentVolumeClaim
from webhook.model.template import HASH_LABEL, Template, WireTemplate, read_template
from webhook.model.wire import Condition, ManagedMeta, Meta, Wire, condition, seconds
from webhook.model.workloads.owner import PodOwner, owner_fields
from webhook.model.workloads.state import Dependents, Revision, WorkloadState
from webhook.model.workloads.strategy import ON_DELETE, Overlap, RollingLimits, Strategy

DEFAULT_DEADLINE = 600
DEADLINE_ANNOTATION = "shortfall/progress-deadline-seconds"


class WorkloadSpec(Wire, frozen=True):
    template: WireTemplate
    selector: Selector = Selector()
    replicas: int = 1
    min_ready_seconds: int = 0


class WireStatus(Wire, frozen=True):
    observed_generation: int = 0
    replicas: int = 0
    updated_replicas: int = 0
    available_replicas: int = 0
    conditions: tuple[Condition, ...] = ()


class WireWorkload(Wire, frozen=True):
    metadata: ManagedMeta
    spec: WorkloadSpec
    status: WireStatus = WireStatus()


class Workload(PodOwner, frozen=True, kw_only=True):
    """The defaults describe a controller that makes all its pods at once, and never replaces one."""

    # Each revision is a ReplicaSet, which makes the pods and reports what refuses them.
    has_replica_sets: ClassVar[bool] = False
    # Each pod has an ordinal, which decides its name, its claims and when it is removed.
    has_ordinals: ClassVar[bool] = False
    # `state` can tell which template each pod came from.
    tracks_revisions: ClassVar[bool] = False
    # The quota key of an object that its controller has to create before any pod, if there is always one.
    creates_first: ClassVar[str] = ""
    # A refused pod shows in a ReplicaFailure condition, and not only in an Event.
    reports_refusals: ClassVar[bool] = False
    # The label that tells its ReplicaSets apart, and where its spec has maxSurge and maxUnavailable.
    hash_label: ClassVar[str] = HASH_LABEL
    limits_path: ClassVar[tuple[str, ...]] = ("strategy", "rollingUpdate")

    version: str
    created: float
    # Its controller has seen this spec.
    observed: bool
    replicas: int
    status_replicas: int
    # By its status, which also waits out minReadySeconds.
    available: int
    # It has one replica only because its manifest states no count.
    count_defaulted: bool
    selector: Selector
    template: Template
    # What the API server told its controller when that last tried to create a pod.
    failure: str
    failing_since: float
    # What dates a stall: its status' count of updated pods, the last step of a rollout, and the annotator's marks.
    updated: int = 0
    rolled_at: float = 0
    min_ready: int = 0
    marks: Marks = UNMARKED
    # Any other failure that its conditions state.
    stated: str = ""

    @property
    def pod_labels(self) -> Labels:
        return self.template.labels

    @property
    def paused(self) -> bool:
        return False

    @property
    def deadline(self) -> int:
        """Returns the seconds for which a pod may be unready and still be taken to be starting."""
        return DEFAULT_DEADLINE

    @property
    def strategy(self) -> Strategy:
        return ON_DELETE

    def with_strategy(self, strategy: Strategy) -> Self:
        return replace(self, strategy=strategy)

    @property
    def ignores_count(self) -> bool:
        """Returns whether its controller leaves its pods as they are, whatever `replicas` says."""
        return False

    @property
    def awaits_promotion(self) -> bool:
        """Returns whether its controller has stopped at a step of its rollout on purpose."""
        return False

    @property
    def role_labels(self) -> list[dict[str, str]]:
        """Returns the labels that its controller gives to pods in each role, such as a canary's."""
        return []

    @property
    def controller_labels(self) -> frozenset[str]:
        """Returns the keys of the labels that its ReplicaSets' templates have beyond its own."""
        return frozenset((self.hash_label,)).union(*self.role_labels)

    def stable_among(self, revisions: list[Revision]) -> Revision | None:
        """Returns the revision that its strategy keeps beside the new one."""
        return None

    def overlaps(self) -> Iterable[Overlap]:
        """Returns the steps that are still ahead in which it has more pods than replicas."""
        return ()

    @property
    def rolling_limits(self) -> RollingLimits:
        return RollingLimits(0, 0)

    @property
    def ordered(self) -> bool:
        """Returns whether it waits for each pod to be ready before it touches the next."""
        return False

    @property
    def ordinals(self) -> range:
        return range(0)

    @property
    def replaced_ordinals(self) -> range:
        """Returns the ordinals whose pods a rolling update replaces."""
        return range(0)

    @property
    def claim_templates(self) -> tuple[PersistentVolumeClaim, ...]:
        return ()

    @property
    def deletes_claims(self) -> bool:
        """Returns whether a scale-down deletes the claims of the pods that it removes."""
        return False

    @property
    def revision_label(self) -> str:
        """Returns the start of a label's value that its controller completes with a hash, or all of it if known."""
        return ""

    def has_template(self, template: Template) -> bool:
        return template.digest == self.template.digest

    def state(self, cluster: Dependents) -> WorkloadState:
        """Returns it with its active pods, by revision."""
        return WorkloadState(self, Revision(self.template, self._pods(cluster)), [], self.template.labels)

    def changes_pods(self, old: Self) -> bool:
        """Returns whether the write that replaces `old` with it makes its controller add or remove pods."""
        return self.replicas != old.replicas or not old.has_template(self.template)

    def as_written(self, old: Self | None) -> Self:
        if old is None:
            return replace(self, observed=False)
        same = old.has_template(self.template)
        return replace(
            self,
            uid=old.uid,
            created=old.created,
            observed=self.observed and old.observed and same,
            status_replicas=old.status_replicas,
            failure=old.failure if same else "",
            failing_since=old.failing_since,
        )

    def _pods(self, cluster: Dependents) -> list[Pod]:
        adopted = () if self.observed else cluster.orphan_pods(self.namespace, self.selector)
        return [*cluster.pods_of(self.uid), *adopted]


def workload_fields(workload: WireWorkload, template: Template | None = None) -> dict[str, Any]:
    """Returns the values for the fields of a Workload. Its own template is read unless one is given."""
    meta, spec, status = workload.metadata, workload.spec, workload.status
    failure = condition(status.conditions, "ReplicaFailure")
    return owner_fields(meta) | {
        "version": meta.resource_version,
        "created": seconds(meta.creation_timestamp),
        "observed": status.observed_generation >= meta.generation,
        "replicas": spec.replicas,
        "status_replicas": status.replicas,
        "available": status.available_replicas,
        "count_defaulted": spec.replicas == 1 and count_left_out(meta),
        "selector": replace(spec.selector, match_labels=interned(spec.selector.match_labels)),
        "template": template or read_template(spec.template),
        "failure": failure.message if failure.reason == "FailedCreate" else "",
        "failing_since": seconds(failure.last_transition_time),
        "updated": status.updated_replicas,
        "min_ready": spec.min_ready_seconds,
        "marks": annotated_marks(meta),
        "stated": failure.message if failure.reason != "FailedCreate" else "",
    }


def annotated_marks(meta: Meta) -> Marks:
    return read_annotations(meta, annotated_deadline(meta)).dates if SINCE in meta.annotations else UNMARKED


def annotated_deadline(meta: Meta) -> int:
    """Returns the progress deadline of a kind that has no field for one."""
    text = meta.annotations.get(DEADLINE_ANNOTATION, "")
    return (int(text) if text.isdecimal() and len(text) < 10 else 0) or DEFAULT_DEADLINE


def split_ordinal(name: str) -> tuple[str, int | None]:
    """Returns "web" and 3 for the name "web-3". Like `getParentNameAndOrdinal`, it takes only an int32."""
    stem, _, number = name.rpartition("-")
    return stem, int(number) if number.isdecimal() and len(number) <= 10 and int(number) < 2**31 else None


def ordinal_of(name: str, prefix: str) -> int | None:
    """Returns 3 for the name "web-3" and the prefix "web"."""
    stem, ordinal = split_ordinal(name)
    return ordinal if stem == prefix else None

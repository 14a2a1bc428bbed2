"""The sorts of check, and what each declares about itself."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import msgspec

from webhook.checks.base.change import Change
from webhook.checks.base.finding import Finding
from webhook.checks.base.target import Facts, Target
from webhook.forecast.drain.forecast import ScenarioForecast
from webhook.model import admission_objects, autoscalers, storage
from webhook.model.budget import PodDisruptionBudget
from webhook.model.cluster_autoscaler import AutoscalerStatus
from webhook.model.labelled import Labelled
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.pod_status import Reason
from webhook.model.wire import Record
from webhook.model.workloads.kinds import BUILT_IN_OWNERS
from webhook.model.workloads.owner import PodOwner

Kinds = tuple[type[Record], ...]

# What the parts of a forecast read.
CREATION: Kinds = (Pod, admission_objects.ResourceQuota, admission_objects.LimitRange)
PLACEMENT: Kinds = (Pod, Node, storage.PersistentVolume, storage.StorageClass, AutoscalerStatus)
SELECTION: Kinds = (PodDisruptionBudget, *BUILT_IN_OWNERS, autoscalers.HorizontalPodAutoscaler)

# Kinds that are written: those that make, count or scale pods, and those that limit them.
ABOUT_PODS: Kinds = (PodOwner, PodDisruptionBudget, autoscalers.HorizontalPodAutoscaler)
LIMITS: Kinds = (admission_objects.ResourceQuota, admission_objects.LimitRange)


class CheckDoc(NamedTuple):
    """What `shortfall checks` and the manual say of a check."""

    summary: str
    details: str
    remedy: str


class Fix(NamedTuple):
    """A change to one field of a written object's spec, which a policy can ask for."""

    field: str
    value: int | str
    # The annotation in which the original value is kept.
    annotation: str
    original: str
    # None if the stored object already has this value, as when GitOps applies the same file again.
    finding: Finding | None


class Check(msgspec.Struct, frozen=True, kw_only=True, eq=False):
    id: str
    doc: CheckDoc
    applies_to: type[Labelled]
    # The kinds without which it sees less. A person who may not read one is told that the check ran in part.
    reads: Kinds
    # The reasons in a diagnosis that are reported under its id.
    explains: tuple[Reason, ...] = ()
    # Checks that give the same name find one fault by different routes, so going from one to the other is no worse.
    fault: str = ""
    # Whether `mode: deny` covers it. Only the first release's checks have this, so that no upgrade starts denying.
    denied_by_mode: bool = False
    fix: Callable[[Change, Target], Fix | None] | None = None


class StateCheck(Check, frozen=True, kw_only=True, eq=False):
    """Finds what stands on an object, whichever write caused it. Only such a finding can be held."""

    run: Callable[[Target], Iterable[Finding]]
    # Returns a finding as the author of a write is told it, which includes its hold; None if they are not told.
    on_write: Callable[[Finding, Change, Target], Finding | None] = lambda finding, *_: finding
    # False if only a write to the object itself can cause its finding, so that no other need run it.
    caused_by_others: bool = True
    # The kinds whose writes can cause its finding. With none, it is for audits only.
    caused_by: Kinds = ABOUT_PODS
    # Yields objects on which a write may cause its finding, beyond those that `affected` knows of.
    also_affected: Callable[[Change, Facts], Iterable[Labelled]] | None = None


class ChangeCheck(Check, frozen=True, kw_only=True, eq=False):
    """Finds what a write does on its way, of which the state afterwards shows nothing."""

    run: Callable[[Change, Target], Iterable[Finding]]


class Harm(NamedTuple):
    """A scenario's finding, and what the pipeline needs to say how certain it is."""

    record: Labelled
    finding: Finding
    # The uid of the workload on whose fate it rests, if another order of events could change it.
    workload: str = ""
    # What the forecast could not tell about it.
    unknown: str = ""
    # Its outcome in other words, for when it is not certain.
    hedged: str = ""


class ScenarioCheck(Check, frozen=True, kw_only=True, eq=False):
    """Finds what a drain, an upgrade or an outage would do."""

    run: Callable[[ScenarioForecast], Iterable[Harm]]

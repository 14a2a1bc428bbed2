"""Writes that we have admitted and that the index does not show yet. The next forecast must count them.

Admission is not storage: another webhook, a quota or a conflict may still refuse the write. So nothing is assumed.
The next review gives the watch a moment, and then asks the API server.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from time import monotonic

from webhook.cluster.index import Cluster
from webhook.kube.client import ApiError
from webhook.kube.resources import RESOURCES
from webhook.kube.watch import Reflector
from webhook.model.admission_objects import LimitRange, ResourceQuota
from webhook.model.autoscalers import HorizontalPodAutoscaler
from webhook.model.budget import PodDisruptionBudget
from webhook.model.labelled import Labelled
from webhook.model.wire import Reference
from webhook.model.workloads.scalable import Workload
from webhook.model.workloads.unscaled import UnscaledWorkload

# A write is usually stored, and seen, within this long of its admission.
_USUAL_LAG = 0.03
_POLL = 0.002
_LONGEST_WAIT = 0.5
_FORGET_AFTER = 10.0
# In one namespace, and in all. The oldest are forgotten first.
_MOST_EACH, _MOST = 16, 256


class AdmittedWrites:
    def __init__(self, cluster: Cluster, watches: Sequence[Reflector]) -> None:
        self._cluster = cluster
        self._watches = {watch.resource.plural: watch for watch in watches}
        self._unseen: dict[Reference, tuple[float, Labelled]] = {}

    def note(self, written: Labelled) -> None:
        self._unseen.pop(written.reference, None)
        if self._watches and type(written) in RESOURCES and not self.is_indexed(written):
            self._unseen[written.reference] = (monotonic(), written)
            if len(self._unseen) > _MOST:
                del self._unseen[next(iter(self._unseen))]

    def is_indexed(self, written: Labelled) -> bool:
        """Returns whether the index agrees with the write on all that another object's forecast reads."""
        indexed = self._cluster.seen(type(written), written.namespace).get(written.name)
        return indexed is not None and _essentials(indexed) == _essentials(written)

    async def catch_up(self, written: Labelled, deadline: float, *, everywhere: bool = False) -> bool:
        """Brings the earlier writes of its namespace, or of all, into the index. Returns whether there were any."""
        earlier = [
            entry
            for key, entry in self._still_unseen().items()
            if key != written.reference and (everywhere or key.namespace == written.namespace)
        ][-_MOST_EACH:]
        if earlier:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(min(monotonic() + _LONGEST_WAIT, (monotonic() + deadline) / 2)):
                    await asyncio.gather(*(self._fetch(*entry) for entry in earlier))
        return bool(earlier)

    def _still_unseen(self) -> dict[Reference, tuple[float, Labelled]]:
        oldest = monotonic() - _FORGET_AFTER
        self._unseen = {
            key: (admitted, written)
            for key, (admitted, written) in self._unseen.items()
            if admitted > oldest and not self.is_indexed(written)
        }
        return self._unseen

    async def _fetch(self, admitted: float, written: Labelled) -> None:
        while not self.is_indexed(written):
            if monotonic() > admitted + _USUAL_LAG:
                with suppress(ApiError):
                    watch = self._watches[RESOURCES[type(written)].plural]
                    await watch.read_ahead(written.namespace, written.name)
                return
            await asyncio.sleep(_POLL)


def _essentials(record: Labelled) -> object:
    match record:
        case Workload():
            return record.replicas, record.template.digest
        case HorizontalPodAutoscaler():
            return record.target, record.minimum, record.maximum
        case UnscaledWorkload():
            return record.pod_labels
        case ResourceQuota():
            return record.hard, record.scopes
        case LimitRange():
            return record.limits
    return record.spec if isinstance(record, PodDisruptionBudget) else None

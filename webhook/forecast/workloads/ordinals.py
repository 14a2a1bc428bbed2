"""The ordinals that a StatefulSet has yet to fill, and the claims that they have or need.

The count may be two billion, so nothing here walks the ordinals: only existing pods and claims.
"""

from bisect import bisect_left
from collections.abc import Iterable

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.view import ClusterView
from webhook.forecast.scheduler.plugins.volumes import with_default_class
from webhook.model.pod import Pod
from webhook.model.quantity import add_to
from webhook.model.storage import PersistentVolumeClaim
from webhook.model.workloads.scalable import Workload, ordinal_of


def claims_by_ordinal(
    workload: Workload, cluster: ClusterView
) -> dict[int, dict[str, PersistentVolumeClaim]]:
    """Returns the existing claims of each ordinal, under the name of their template."""
    found: dict[int, dict[str, PersistentVolumeClaim]] = {}
    for template in workload.claim_templates:
        prefix = f"{template.name}-{workload.name}"
        for ordinal, claim in cluster.numbered_claims(workload.namespace, prefix).items():
            found.setdefault(ordinal, {})[template.name] = claim
    return found


class MissingOrdinals:
    def __init__(self, workload: Workload, filled_by: Iterable[Pod], cluster: ClusterView) -> None:
        self.ordered = workload.ordered
        self._wanted = workload.ordinals
        filled = {ordinal_of(pod.name, workload.name) for pod in filled_by}
        self._filled = sorted(o for o in filled if o is not None and o in self._wanted)
        self.count = len(self._wanted) - len(self._filled)
        self.templates = [with_default_class(claim, cluster) for claim in workload.claim_templates]
        existing = sorted(claims_by_ordinal(workload, cluster).items())
        # Claims outlive a scale-down. By each vacancy's place in the queue, those that it already has.
        self.kept = {
            self._place(o): claims for o, claims in existing if o in self._wanted and o not in filled
        }

    def _place(self, ordinal: int) -> int:
        return ordinal - self._wanted.start - bisect_left(self._filled, ordinal)

    def is_bound(self, place: int) -> bool:
        """Returns whether the missing ordinal at that place has a bound claim for every template."""
        return sum(bool(claim.volume) for claim in self.kept[place].values()) == len(self.templates)

    def _uncovered(
        self, template: PersistentVolumeClaim, missing_ordinals: int, *, bound: bool = False
    ) -> int:
        """Returns how many of that many missing ordinals have no claim yet.

        In parallel, those that have one go first.
        """
        checkpoint()
        claims = ((place, kept.get(template.name)) for place, kept in self.kept.items())
        places = [place for place, claim in claims if claim and (claim.volume or not bound)]
        reused = (
            sum(place < missing_ordinals for place in places)
            if self.ordered
            else min(len(places), missing_ordinals)
        )
        return missing_ordinals - reused

    def claim_cost(self, missing_ordinals: int) -> dict[str, int]:
        cost: dict[str, int] = {}
        for template in self.templates:
            add_to(cost, template.quota_cost, self._uncovered(template, missing_ordinals))
        return cost

    def fillable_without(
        self, template: PersistentVolumeClaim, *, bound: bool = False, spare: int = 0
    ) -> int:
        """Returns how many missing ordinals the existing claims, or the bound ones, and `spare` more can fill."""
        return bisect_left(
            range(1, self.count + 1), spare + 1, key=lambda n: self._uncovered(template, n, bound=bound)
        )

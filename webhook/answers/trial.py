"""The cluster about which `whatif` is asked: a snapshot, with the manifests of a fix over it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from webhook.manifests.files import Manifest
from webhook.manifests.release import Release
from webhook.model.pod import Pod
from webhook.model.workloads.owner import PodOwner
from webhook.snapshot.apply import Applied
from webhook.snapshot.eviction_probing import probe_evictions
from webhook.snapshot.inventory import take_inventories
from webhook.snapshot.probing import When, probe
from webhook.snapshot.snapshot import Snapshot
from webhook.snapshot.source import Source


class Trial(NamedTuple):
    source: Source
    # For manifests that name none.
    namespace: str
    manifests: Sequence[Manifest]
    release: Release
    probing: When

    async def probe(
        self, applied: Applied, snapshot: Snapshot, owners: Sequence[PodOwner], evicted: Iterable[Pod] = ()
    ) -> None:
        """Tries these workloads' pods and these evictions, and looks for what the pods mount."""
        unprobed = await probe(owners, applied.cluster, self.source, self.probing, self.release)
        unprobed += await probe_evictions(evicted, applied.cluster, self.source, self.probing)
        await take_inventories(owners, applied.cluster, self.source, self.manifests, self.namespace)
        snapshot.skipped += [entry._replace(checks=()) for entry in unprobed]

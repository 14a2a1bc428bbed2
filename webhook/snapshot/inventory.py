"""Finding out whether the ConfigMaps and Secrets that new pods need still exist. Only their names are read."""

import asyncio
from collections.abc import Iterable

from webhook.cluster.index import Index
from webhook.manifests.release import Release
from webhook.model.mounts import Inventory
from webhook.model.workloads.kinds import workload_of
from webhook.model.workloads.owner import PodOwner
from webhook.snapshot.probing import AT_ONCE
from webhook.snapshot.source import Source


async def take_inventories(
    owners: Iterable[PodOwner], cluster: Index, source: Source, release: Release
) -> None:
    """Puts an Inventory into the cluster for each kind that these workloads mount, where the user may list it.

    What the manifests bring counts as existing.
    """
    wanted = {(m.kind, owner.namespace) for owner in owners for m in workload_of(owner).template.mounted}
    in_flight = asyncio.Semaphore(AT_ONCE)

    async def take(kind: str, namespace: str) -> None:
        plural = f"{kind.lower()}s"
        names = {name for *place, name in release.mountable if place == [kind, namespace]}
        async with in_flight:
            # Asks first, so that a reader leaves no refused request for Secrets in the audit log.
            if await source.is_allowed("list", plural, namespace):
                names |= await source.names(plural, namespace)
                cluster.put(Inventory(name=kind, namespace=namespace, names=frozenset(names)))

    await asyncio.gather(*(take(*entry) for entry in sorted(wanted)))

"""Finding out whether the ConfigMaps and Secrets that new pods need still exist. Only their names are read."""

from collections.abc import Iterable

from webhook.cluster.index import Index
from webhook.manifests.release import Release
from webhook.model.mounts import Inventory
from webhook.model.workloads.kinds import workload_of
from webhook.model.workloads.owner import PodOwner
from webhook.snapshot.probing import for_each
from webhook.snapshot.source import Source


async def take_inventories(
    owners: Iterable[PodOwner], cluster: Index, source: Source, release: Release
) -> None:
    """Puts an Inventory into the cluster for each kind that these workloads mount, where the user may list it.

    What the manifests bring counts as existing.
    """
    wanted = {(m.kind, owner.namespace) for owner in owners for m in workload_of(owner).template.mounted}

    async def take(place: tuple[str, str]) -> None:
        kind, namespace = place
        # Asks first, so that a reader leaves no refused request for Secrets in the audit log.
        if await source.is_allowed("list", plural := f"{kind.lower()}s", namespace):
            brought = (entry[2] for entry in release.mountable if entry[:2] == place)
            names = frozenset(await source.names(plural, namespace)).union(brought)
            cluster.put(Inventory(name=kind, namespace=namespace, names=names))

    await for_each(sorted(wanted), take)

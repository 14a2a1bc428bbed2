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
    wanted: dict[tuple[str, str, str], set[str]] = {}
    for owner in owners:
        for mounted in workload_of(owner).template.mounted:
            wanted.setdefault((mounted.kind, mounted.plural, owner.namespace), set()).add(mounted.name)

    async def take(place: tuple[str, str, str]) -> None:
        kind, plural, namespace = place
        names = {name for name in wanted[place] if (kind, namespace, name) not in release.mountable}
        if (there := await source.existing(plural, namespace, names)) is not None:
            cluster.put(Inventory(name=kind, namespace=namespace, missing=frozenset(names - there)))

    await for_each(sorted(wanted), take)

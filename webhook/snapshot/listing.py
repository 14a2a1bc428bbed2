"""Feeding an index once, from lists. As with a watch, an object that cannot be decoded never reads as absent."""

from collections.abc import Iterable
from typing import NamedTuple

from webhook.cluster.index import Index
from webhook.model.cluster_autoscaler import AutoscalerStatus
from webhook.model.wire import Json, Named, Record, decode


class Listing(NamedTuple):
    kind: type[Record]
    records: list[Record]
    # By namespace and name, why each of the others could not be decoded.
    undecodable: dict[tuple[str, str], str]

    def put_into(self, cluster: Index) -> None:
        for record in self.records:
            cluster.put(record)
        for namespace, name in self.undecodable:
            cluster.undecodable.update((self.kind, namespace), name, present=True)


def decoded(kind: type[Record], items: Iterable[Json], now: float) -> Listing:
    listing = Listing(kind, [], {})
    for item in items:
        try:
            record = kind.decode_for_index(item)
            listing.records.append(record.as_of(now) if isinstance(record, AutoscalerStatus) else record)
        except ValueError as error:
            meta = decode(item, Named).metadata
            listing.undecodable[meta.namespace, meta.name] = str(error)
    return listing

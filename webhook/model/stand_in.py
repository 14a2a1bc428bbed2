"""What a drain puts into a cluster: stand-in pods, and its hold on the nodes that it is emptying."""

from contextlib import suppress
from hashlib import blake2b
from typing import Any, NamedTuple, Self

import msgspec

from webhook.model.pod import Pod
from webhook.model.template import HASH_LABEL
from webhook.model.wire import Json, Meta, Wire, decode

# The field manager of its writes.
DRAIN_MANAGER = "shortfall-drain"
# A stand-in's label, with the uid of the pod that is leaving; and its annotations.
STANDS_IN_FOR = "shortfall/stand-in-for"
FROM_NODE, OWN_HASH = "shortfall/from-node", f"shortfall/{HASH_LABEL}"
# A node's annotation.
HOLD = "shortfall/drain"


class _Object(Wire, frozen=True):
    metadata: Meta


class StandIn(NamedTuple):
    """A pod from a ReplicaSet's template, which serves while one of that set's own is replaced."""

    pod: Pod
    version: str
    # The uids of the pod that is leaving, and of its Deployment.
    replaces: str
    workload: str
    from_node: str
    # The label that would make the ReplicaSet adopt it.
    hash: str

    @classmethod
    def decode(cls, data: Json) -> Self | None:
        """Returns None for any other pod, and for one that a controller has adopted."""
        meta = decode(data, _Object).metadata
        notes = meta.annotations
        if meta.controller or not (
            STANDS_IN_FOR in meta.labels and FROM_NODE in notes and meta.owner_references
        ):
            return None
        replaces, owner = meta.labels[STANDS_IN_FOR], meta.owner_references[0].uid
        return cls(
            Pod.decode(data),
            meta.resource_version,
            replaces,
            owner,
            notes[FROM_NODE],
            notes.get(OWN_HASH, ""),
        )


def stand_in_for(pod: Pod, replica_set: dict[str, Any]) -> dict[str, Any]:
    """Returns its manifest. Two runs give it one name. It goes with the Deployment, which does not control it."""
    template, meta = replica_set["spec"]["template"], replica_set["metadata"]
    labels = dict(template["metadata"].get("labels", {}))
    notes = {FROM_NODE: pod.node, OWN_HASH: labels.pop(HASH_LABEL, "")}
    owner = next(each for each in meta["ownerReferences"] if each.get("controller"))
    mark = blake2b(pod.uid.encode(), digest_size=3).hexdigest()
    metadata = {
        "name": f"{owner['name'][:47].rstrip('.-')}-stand-in-{mark}",
        "namespace": pod.namespace,
        "labels": labels | {STANDS_IN_FOR: pod.uid},
        "annotations": template["metadata"].get("annotations", {}) | notes,
        "finalizers": template["metadata"].get("finalizers", []),
        "ownerReferences": [{key: owner[key] for key in ("apiVersion", "kind", "name", "uid")}],
    }
    return {"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": template["spec"]}


class Hold(Wire, frozen=True):
    """A run says that it is emptying the node, until a time that it keeps moving on."""

    run: str = ""
    until: float = 0
    # By uid, the namespace and the ready pods of each workload that is not whole again yet.
    owed: dict[str, tuple[str, int]] = {}


class _NodeSpec(Wire, frozen=True):
    unschedulable: bool = False


class HeldNode(_Object, frozen=True):
    spec: _NodeSpec = _NodeSpec()

    @property
    def hold(self) -> Hold:
        with suppress(KeyError, ValueError):
            return decode(self.metadata.annotations[HOLD].encode(), Hold)
        return Hold()

    def holder(self, now: float) -> str:
        """Returns the run that is at work on it; empty if none is."""
        return self.hold.run if now < self.hold.until else ""


def hold_patch(hold: Hold | None, version: str) -> dict[str, Any]:
    text = hold and msgspec.json.encode(hold).decode()
    return {"metadata": {"resourceVersion": version, "annotations": {HOLD: text}}}

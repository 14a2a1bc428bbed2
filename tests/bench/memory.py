"""How the index grows: python -m tests.bench.memory

Feeds generated objects through the product's decoders. Each Deployment has its own labels and requests, ten pods,
and five old ReplicaSets. Connections and their buffers are not included.
"""

import resource
import uuid

from tests.sandbox import objects as o
from tests.unit.world import record, running
from webhook.cluster.index import Cluster


def peak_mib():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


def application(number):
    name, pod = f"application-{number}", {"cpu": f"{number + 1}m"}
    deployment = o.deployment(10, name, metadata={"uid": str(uuid.uuid4())}, **pod)
    yield deployment
    for revision in range(6):
        pod["labels"] = {"pod-template-hash": f"{number}-{revision}"}
        meta = o.owned_by(deployment) | {"name": f"{name}-{revision}", "uid": str(uuid.uuid4())}
        replica_set = o.workload("ReplicaSet", 10 * (revision == 5), name, metadata=meta, **pod)
        yield replica_set
    for ordinal in range(10):
        one = running(
            f"{name}-{ordinal}", f"node-{(10 * number + ordinal) % 5000}", name, owner=replica_set, **pod
        )
        one["metadata"]["uid"] = str(uuid.uuid4())
        yield one
    if number % 3 == 0:
        yield o.node(f"node-{number // 3}", "zone-a")
        yield o.budget(name, labels={"app": name}, maxUnavailable=1)


def main():
    cluster, start = Cluster(), peak_mib()
    for number in range(15_000):
        for manifest in application(number):
            cluster.put(record(manifest, f"namespace-{number % 500}"))
        if number + 1 in (150, 1_500, 15_000):
            print(f"{10 * (number + 1)} pods: +{peak_mib() - start} MiB")


if __name__ == "__main__":
    main()

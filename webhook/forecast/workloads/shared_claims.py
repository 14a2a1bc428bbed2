"""Replicas that have to be on several nodes, and share a claim whose volume attaches to only one."""

from typing import NamedTuple

from webhook.cluster.view import ClusterView
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.scheduler.plugins.node_fit import NodeFit
from webhook.forecast.scheduler.plugins.obstacles import HOSTNAME
from webhook.forecast.scheduler.plugins.volumes import attaches_to_one_node
from webhook.forecast.workloads.demand import Demand
from webhook.model.node import Node
from webhook.model.storage import CSIDriver, PersistentVolume, PersistentVolumeClaim, StorageClass

# Provisioners of volumes that attach, whatever CSIDriver objects there are.
_IN_TREE_DISKS = ("kubernetes.io/aws-ebs", "kubernetes.io/azure-disk", "kubernetes.io/gce-pd")


class Together(NamedTuple):
    """The most replicas that one node gets, and why no more."""

    most: int
    reason: str
    basis: Basis


def claim_conflict(demand: Demand, cluster: ClusterView) -> tuple[int, Cause] | None:
    """Returns how many of the replicas can run, and why the others cannot."""
    workload, spec = demand.state.workload, demand.pod.spec
    own = {template.name for template in workload.claim_templates}
    names = [
        v.persistent_volume_claim.claim_name
        for v in spec.volumes
        if v.persistent_volume_claim and v.name not in own
    ]
    if demand.wanted < 2 or not names:
        return None
    claims = filter(None, map(cluster.named(PersistentVolumeClaim, workload.namespace).get, names))
    claim = next((claim for claim in claims if _will_attach_to_one_node(claim, cluster)), None)
    # Ready pods on two nodes disprove it.
    if (
        claim is None
        or len({pod.node for pod in demand.state.pods if pod.ready and claim.name in pod.claims}) > 1
    ):
        return None
    together = _by_rules(demand) or _by_nodes(demand, cluster) or _as_placed(demand)
    if together is None:
        return None
    basis = together.basis | (Basis.SPECS if claim.volume else Basis.OTHER_CONTROLLER)
    fact = f'claim "{claim.name}" is ReadWriteOnce and attaches to one node, and {together.reason}'
    return together.most, Cause(
        fact, "use a ReadWriteMany claim, or give each pod its own in a StatefulSet", basis
    )


def _will_attach_to_one_node(claim: PersistentVolumeClaim, cluster: ClusterView) -> bool:
    if claim.volume or claim.access_modes != ("ReadWriteOnce",):
        return attaches_to_one_node(claim, cluster)
    classes = cluster.named(StorageClass)
    default = max((c for c in classes.values() if c.default), key=lambda c: c.created, default=None)
    storage = default if claim.storage_class is None else classes.get(claim.storage_class)
    if storage is None:
        # All that the files say is the access mode, unless they bring the volume too.
        volumes = (
            v for v in cluster.seen(PersistentVolume).values() if v.storage_class == claim.storage_class
        )
        return (
            StorageClass in cluster.partial and claim.storage_class != "" and all(v.driver for v in volumes)
        )
    driver = cluster.named(CSIDriver).get(storage.provisioner)
    return driver.attaches if driver else storage.provisioner in _IN_TREE_DISKS


def _by_rules(demand: Demand) -> Together | None:
    pod, spec = demand.pod, demand.pod.spec
    if demand.state.workload.runs_on_each_node:
        return Together(1, "each pod is on another node", Basis.SPECS)
    if spec.host_ports:
        return Together(1, f"host port {spec.host_ports[0].number} keeps the replicas apart", Basis.POD_SHAPE)
    for term in spec.affinity.pod_anti_affinity.required:
        plain = not (term.crosses_namespaces or term.mismatch_label_keys)
        if plain and term.label_selector is not None and term.label_selector.matches(pod.labels):
            return Together(1, "anti-affinity keeps the replicas apart", Basis.POD_SHAPE)
    return None


def _by_nodes(demand: Demand, cluster: ClusterView) -> Together | None:
    pod, spec, fit = demand.pod, demand.pod.spec, NodeFit(demand.pod.spec)
    nodes = [] if pod.unmodelled else [node for node in cluster.all(Node) if fit.filter(node) is None]
    if len(nodes) < 2:
        return None
    for rule in spec.topology_spread_constraints:
        own = rule.label_selector is not None and rule.label_selector.matches(pod.labels)
        if own and rule.when_unsatisfiable == "DoNotSchedule" and rule.max_skew < demand.wanted:
            domains = len({node.labels.get(rule.topology_key) for node in nodes} - {None})
            # One domain may be `max_skew` ahead of all the others.
            most = rule.max_skew + (demand.wanted - rule.max_skew) // max(1, domains)
            if most < demand.wanted:
                over = "nodes" if rule.topology_key == HOSTNAME else rule.topology_key
                return Together(most, f"the replicas are spread over {over}", Basis.CHOICE)
    most = max(
        min(node.allocatable.get(name, 0) // cost for name, cost in spec.node_cost.items()) for node in nodes
    )
    return (
        Together(most, f"no node holds more than {most} of the replicas", Basis.CHOICE)
        if 0 < most < demand.wanted
        else None
    )


def _as_placed(demand: Demand) -> Together | None:
    nodes = [pod.node for pod in demand.placed]
    if len(set(nodes)) < 2:
        return None
    holder = next((pod.node for pod in demand.placed if pod.ready), max(nodes, key=nodes.count))
    elsewhere = sum(node != holder for node in nodes)
    return Together(demand.wanted - elsewhere, f"the replicas are on {len(set(nodes))} nodes", Basis.HEALTH)

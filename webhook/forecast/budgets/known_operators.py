"""What well-known operators do when a node is drained. Each row was read in its source, and none was run.

To add one, give the labels that its budget selects by, or its webhook on evictions, and say when the pod can go.
"""

from enum import Enum, auto
from itertools import starmap
from typing import NamedTuple

from webhook.model.budget import PodDisruptionBudget
from webhook.model.wire import Owner


class Opens(Enum):
    """When the operator lets a pod go, once its node is cordoned."""

    ALWAYS = auto()
    # If another of its pods is ready on a node that stays.
    WITH_A_PEER = auto()
    WITH_ITS_WEBHOOK = auto()
    NEVER = auto()


class Known(NamedTuple):
    name: str
    # Of its budget's selector. `*` is any value, and a key that ends in one is a prefix.
    labels: dict[str, str]
    opens: Opens
    # What lets the pod go otherwise. {} is the custom resource, or else the operator.
    remedy: str
    source: str
    # It blocks by a person's choice, or until something passes, so an audit only notes it.
    on_purpose: bool = True
    # Its webhook on evictions, and the words of a refusal after which it moves the pod by itself.
    webhook: str = ""
    moving: str = ""
    # The API group of its budgets' owner, which tells as well as the labels do.
    group: str = ""


KNOWN = (
    Known(
        "CloudNativePG",
        {"cnpg.io/cluster": "*"},
        Opens.WITH_A_PEER,
        "add a second instance to {}",
        "cloudnative-pg/cloudnative-pg: docs/src/kubernetes_upgrade.md, pkg/specs/poddisruptionbudget.go",
        on_purpose=False,
        group="postgresql.cnpg.io",
    ),
    Known(
        "Zalando's Postgres operator",
        {"application": "spilo"},
        Opens.ALWAYS,
        "if it does not switch over, as outside its maintenanceWindows, do that with patronictl",
        "zalando/postgres-operator: pkg/controller/node.go, pkg/cluster/pod.go",
    ),
    Known(
        "Longhorn",
        {"longhorn.io/component": "instance-manager"},
        Opens.WITH_A_PEER,
        "give each volume there a healthy replica on another node, or change Longhorn's node-drain-policy",
        "longhorn/longhorn-manager: controller/instance_manager_controller.go",
    ),
    Known(
        "Strimzi",
        {"strimzi.io/kind": "Kafka"},
        Opens.WITH_ITS_WEBHOOK,
        "allow one unavailable pod in the podDisruptionBudget template of {}, or install its Drain Cleaner",
        "strimzi/drain-cleaner: README.md, ValidatingWebhook.java",
        on_purpose=False,
        webhook="strimzi-drain-cleaner.strimzi.io",
        moving="roll",
    ),
    Known(
        "ECK",
        {"elasticsearch.k8s.elastic.co/cluster-name": "*"},
        Opens.NEVER,
        "bring {} to green, with at least two nodes of each of the master, data and ingest roles",
        "elastic/cloud-on-k8s: pkg/controller/elasticsearch/pdb",
    ),
    # While the OSDs of one failure domain are away, each other domain has a budget of its own.
    Known(
        "Rook",
        {"topology-location-*": "*"},
        Opens.NEVER,
        "bring back the OSDs of the failure domain that was drained before, and wait until {} is clean",
        "rook/rook: design/ceph/ceph-managed-disruptionbudgets.md",
    ),
    Known(
        "Rook",
        {"app": "rook-ceph-osd"},
        Opens.ALWAYS,
        "drain one failure domain at a time, and wait until {} is clean",
        "rook/rook: pkg/operator/ceph/disruption/clusterdisruption/osd.go",
    ),
    # It makes no budget from 1.6 on.
    Known(
        "KubeVirt",
        {"kubevirt.io/created-by": "*"},
        Opens.ALWAYS,
        "make the machine LiveMigratable, or set its evictionStrategy to LiveMigrateIfPossible",
        "kubevirt/kubevirt: pod-eviction-admitter.go",
        webhook="virt-launcher-eviction-interceptor.kubevirt.io",
        moving="evacuation",
    ),
    Known(
        "Agones",
        {"agones.dev/safe-to-evict": "false"},
        Opens.NEVER,
        "wait for the game server to end, or set eviction.safe in its Fleet to OnUpgrade",
        "googleforgames/agones: controlling-disruption.md",
    ),
    # From plain manifests, its budgets are their user's own to edit.
    Known(
        "Knative",
        {},
        Opens.NEVER,
        "set high-availability.replicas: 5 in {}",
        "knative/serving: config/core/deployments",
        on_purpose=False,
        group="operator.knative.dev",
    ),
)


def known_by_budget(budget: PodDisruptionBudget, owner: Owner | None) -> Known | None:
    stated = budget.spec.selector.requirements() if budget.spec.selector else ()
    selected = [(each.key, each.values) for each in stated if each.operator == "In"]

    def has(key: str, value: str) -> bool:
        keyed = (
            values for own, values in selected if own == key or (key[-1] == "*" and own.startswith(key[:-1]))
        )
        return any(value == "*" or values == (value,) for values in keyed)

    group = owner.group if owner else None
    return next(
        (
            row
            for row in KNOWN
            if (row.group and row.group == group) or (row.labels and all(starmap(has, row.labels.items())))
        ),
        None,
    )


def known_by_webhook(name: str) -> Known | None:
    return next((row for row in KNOWN if name and row.webhook == name), None)

"""A KEDA ScaledObject, as the HorizontalPodAutoscaler that KEDA makes of it."""

import re
from typing import Any

import msgspec

from webhook.model.autoscalers import PAUSED_REPLICAS
from webhook.model.wire import Wire

SCALED_OBJECT = ("keda.sh", "ScaledObject")
_PAUSED = "autoscaling.keda.sh/paused"
# What Go reads as false. KEDA takes any other value to be a pause.
_FALSE = ("0", "f", "F", "false", "False", "FALSE")


class _Target(Wire, frozen=True):
    name: str
    kind: str = "Deployment"
    api_version: str = "apps/v1"


class _Trigger(Wire, frozen=True):
    type: str = ""
    metric_type: str = ""
    metadata: dict[str, Any] = {}

    @property
    def metric(self) -> dict[str, Any]:
        if (
            self.type not in ("cpu", "memory")
            or (self.metric_type or self.metadata.get("type")) != "Utilization"
        ):
            return {}
        container = str(self.metadata.get("containerName", ""))
        return {
            "containerResource": {
                "name": self.type,
                "container": container,
                "target": {"averageUtilization": 1},
            }
        }


class _Spec(Wire, frozen=True):
    scale_target_ref: _Target
    min_replica_count: int = 0
    max_replica_count: int = 100
    triggers: tuple[_Trigger, ...] = ()


class _ScaledObject(Wire, frozen=True):
    spec: _Spec


def as_autoscaler(stored: dict[str, Any]) -> dict[str, Any] | None:
    """Returns None for one that is paused at whatever count its target has, and so scales nothing."""
    spec, metadata = msgspec.convert(stored, _ScaledObject).spec, stored["metadata"]
    annotations = metadata.get("annotations") or {}
    if (held := annotations.get(PAUSED_REPLICAS)) is not None:
        if not re.fullmatch(r"\+?[0-9]{1,9}", held):
            raise ValueError(f"{PAUSED_REPLICAS} must be a number of replicas - at `$.metadata.annotations`")
        spec = _Spec(spec.scale_target_ref, int(held), int(held))
    elif annotations.get(_PAUSED, "false") not in _FALSE:
        return None
    target = spec.scale_target_ref
    owner = {"apiVersion": "keda.sh/v1alpha1", "kind": "ScaledObject", "name": metadata["name"], "uid": ""}
    return {
        "metadata": metadata
        | {"name": f"keda-hpa-{metadata['name']}", "ownerReferences": [owner | {"controller": True}]},
        "spec": {
            "scaleTargetRef": {"apiVersion": target.api_version, "kind": target.kind, "name": target.name},
            "minReplicas": spec.min_replica_count,
            "maxReplicas": spec.max_replica_count,
            # With none at all, an HPA would measure cpu.
            "metrics": [trigger.metric for trigger in spec.triggers] or [{}],
        },
    }

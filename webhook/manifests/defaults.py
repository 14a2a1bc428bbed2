"""What the API server would fill in, where our records' own defaults do not already say it."""

from typing import Any

# An empty string in these is as good as none, and charts often render one.
_UNSET_IF_EMPTY = frozenset(("schedulerName", "podManagementPolicy", "type", "protocol", "apiVersion"))
_FREE_FORM = frozenset(("labels", "annotations", "matchLabels", "nodeSelector"))
# Where autoscaling/v1 keeps every metric but that of cpu.
_V1_METRICS = "autoscaling.alpha.kubernetes.io/metrics"
_AUTHORED = ("name", "labels", "annotations", "ownerReferences")


def as_stored(kind: str, body: dict[str, Any]) -> dict[str, Any]:
    """Returns a copy with defaults, and without what only a cluster writes.

    Parts of the wrong shape are left for decoding to refuse.
    """
    stored: dict[str, Any] = _copied({key: value for key, value in body.items() if key != "status"})
    metadata = _part(stored, "metadata")
    stored["metadata"] = metadata = {key: metadata[key] for key in _AUTHORED if key in metadata}
    template = _part(stored, "spec", "template") or _part(stored, "spec", "jobTemplate", "spec", "template")
    if "serviceAccount" in (pod := _part(stored if kind == "Pod" else template, "spec")):
        pod["serviceAccountName"] = pod.get("serviceAccountName") or pod["serviceAccount"]
    if kind == "Namespace":
        _label(stored, {"kubernetes.io/metadata.name": metadata.get("name")})
    elif kind == "Job" and "name" in metadata and not _part(stored, "spec").get("manualSelector"):
        _label(template, dict.fromkeys(("job-name", "batch.kubernetes.io/job-name"), metadata["name"]))
    elif kind == "HorizontalPodAutoscaler" and _V1_METRICS in _part(metadata, "annotations"):
        cpu = {"resource": {"name": "cpu", "target": {"averageUtilization": 1}}}
        spec = _part(stored, "spec")
        spec.setdefault("metrics", [{}, cpu] if "targetCPUUtilizationPercentage" in spec else [{}])
    elif kind == "LimitRange" and isinstance(limits := _part(stored, "spec").get("limits"), list):
        for limit in limits:
            if _part(limit).get("type") == "Container":
                limit["default"] = _part(limit, "max") | _part(limit, "default")
                limit["defaultRequest"] = (
                    _part(limit, "min") | limit["default"] | _part(limit, "defaultRequest")
                )
    return stored


def _copied(value: Any, *, free_form: bool = False) -> Any:
    if isinstance(value, dict):
        return {
            key: _copied(item, free_form=key in _FREE_FORM)
            for key, item in value.items()
            if item != "" or free_form or key not in _UNSET_IF_EMPTY
        }
    return [_copied(item) for item in value] if isinstance(value, list) else value


def _part(value: object, *path: str) -> dict[str, Any]:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value if isinstance(value, dict) else {}


def _label(thing: dict[str, Any], labels: dict[str, Any]) -> None:
    metadata = thing.setdefault("metadata", {})
    if isinstance(metadata, dict) and isinstance(metadata.setdefault("labels", {}), dict):
        metadata["labels"] = labels | metadata["labels"]

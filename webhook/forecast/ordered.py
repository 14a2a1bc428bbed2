"""The pod that an OrderedReady StatefulSet is waiting for."""

from webhook.forecast.revisions import Family, breakage
from webhook.model.health import Trouble
from webhook.model.pod import Pod
from webhook.model.workloads import StatefulSet, ordinal_of


def awaited_pod(family: Family, now: float) -> tuple[Pod, Trouble] | None:
    """The lowest pod that is broken, or has stopped being ready, if that holds up the set's next move."""
    workload = family.workload
    if not (isinstance(workload, StatefulSet) and workload.ordered):
        return None
    unready = []
    for pod in family.pods:
        lapsed = pod.trouble if pod.trouble and pod.trouble.was_ready else None
        ordinal = ordinal_of(pod.name, workload.name)
        if ordinal is not None and (trouble := breakage(pod, workload, now) or lapsed):
            unready.append((ordinal, pod, trouble))
    unready.sort(key=lambda entry: entry[0])
    kept = [entry for entry in unready if entry[0] in workload.ordinals]
    # A surplus pod is deleted in spite of its health only when it is the lowest unready one.
    blockers = kept or (unready if len(unready) > 1 else [])
    return blockers[0][1:] if blockers else None

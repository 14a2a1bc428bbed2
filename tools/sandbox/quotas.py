"""The usage of a namespace's ResourceQuotas, as the real controller counts it.

The controller recounts whenever a pod stops or is removed. A recount overlooks a pod that is being admitted at
that moment, and so leaves room for one pod too many.
"""

from fractions import Fraction
from functools import partial
from itertools import count

from tools.sandbox.api import Client
from tools.sandbox.processes import wait_for
from tools.sandbox.quantity import quantity

_serial = count(1000)
# How far usage is above the limit, by quota and resource.
Excess = dict[tuple[str, str], Fraction]


def recount_quotas(api: Client, namespace: str) -> None:
    """Makes the controller recount usage, by a change to the spec that it echoes in the status."""

    def echoes(name: str, hard: dict[str, str]) -> bool:
        return bool(api.get("ResourceQuota", name, namespace)["status"].get("hard") == hard)

    for quota in api.list("ResourceQuota", namespace):
        name, hard = quota["metadata"]["name"], quota["spec"]["hard"]
        # A scoped quota takes only keys of pods.
        key = "count/pods" if {"scopes", "scopeSelector"} & quota["spec"].keys() else "count/configmaps"
        patch = {"spec": {"hard": {**hard, key: str(10 * next(_serial) + 1)}}}
        wanted = api.patch("ResourceQuota", name, patch, namespace)["spec"]["hard"]
        wait_for(partial(echoes, name, wanted), f"quota {name} to be recounted")


def recounted_excess(api: Client, namespace: str) -> Excess:
    """Returns where usage is above a limit, after a recount."""
    recount_quotas(api, namespace)
    return {
        (quota["metadata"]["name"], key): above
        for quota in api.list("ResourceQuota", namespace)
        for key, used in quota["status"].get("used", {}).items()
        if (above := quantity(used) - quantity(quota["status"]["hard"][key])) > 0
    }

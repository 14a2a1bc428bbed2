"""A pod that runs now could not be created or placed again."""

from collections.abc import Iterator

from msgspec.structs import replace

from webhook.checks.base.check import CREATION, LIMITS, PLACEMENT, CheckDoc, StateCheck
from webhook.checks.base.finding import Finding, Hold
from webhook.checks.base.target import Target
from webhook.forecast.causes import Basis, Stage
from webhook.forecast.scheduler.daemon_nodes import still_wanted
from webhook.forecast.workloads.lost_pods import LostPods
from webhook.model.admission import VALIDATING
from webhook.model.admission_objects import PriorityClass, RuntimeClass, ServiceAccount
from webhook.model.node import Node
from webhook.model.workloads.owner import PodOwner

_DOC = CheckDoc(
    "A pod that runs now could not be replaced",
    "If one of a workload's pods were lost, its replacement would be refused or find no node, even with the lost "
    "pod's own share freed. The cause came after the pod: a quota below use, a LimitRange, a Pod Security level or "
    "admission policy, a deleted ServiceAccount or class, or a node label that is gone. `audit` and `check` report "
    "it, and so does the write of a quota or LimitRange. A quota that is exactly full is fine.",
    "Undo the change that it names, or make the template meet it, before the next drain or rollout.",
)


def _run(target: Target) -> Iterator[Finding]:
    if target.workload.runs_to_completion or not target.workload.replicas:
        return
    pods = [pod for pod in target.plan.staying if pod.node and pod.owner]
    if target.workload.runs_on_each_node:
        pods = still_wanted(pods, target.workload.template.spec, target.cluster)
    # A workload that already lacks pods has been told that no new one is admitted.
    if not pods or any(ceiling.stage is Stage.REJECTED for ceiling in target.forecast.ceilings):
        return
    lost, facts = LostPods(pods, target.cluster), target.facts
    found = lost.refused() or lost.over_quota(lambda: facts.best_case(target.record.namespace))
    # A DaemonSet's pod has only its own node, which it leaves if that no longer suits it.
    if not (found or target.workload.runs_on_each_node or Node in target.cluster.partial):
        found = lost.unplaced(target.assumed, lambda: facts.best_case(None))
    if found:
        placing = found.stage is Stage.PLACEMENT
        outcome = (
            f'Pod "{found.pod.name}" could not be placed again'
            if placing
            else "a lost pod could not be created again"
        )
        yield Finding(outcome=outcome, cause=found.cause.resting_on(Basis.LOSS), topic=found.stage.name)


CHECKS = [
    StateCheck(
        id="pods-irreplaceable",
        doc=_DOC,
        applies_to=PodOwner,
        reads=(*CREATION, *PLACEMENT, ServiceAccount, PriorityClass, RuntimeClass, *VALIDATING),
        run=_run,
        caused_by=LIMITS,
        # A release's quota comes before the workloads that are to fit in it.
        on_write=lambda finding, *_: replace(finding, hold=Hold.FOR_RELEASE_TOOLS),
    )
]

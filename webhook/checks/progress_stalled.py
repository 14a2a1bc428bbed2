"""A workload has been short past its deadline. That takes a clock, so no write is ever asked about it."""

from webhook.checks.base.check import Check, CheckDoc
from webhook.model.pod import Pod
from webhook.model.workloads.scalable import Workload

_DOC = CheckDoc(
    "A workload has been short past its deadline",
    "A Deployment, StatefulSet or DaemonSet has lacked pods, or the end of a rollout, for longer than its "
    "progress deadline. The annotator marks it, and `audit` and `why` report it whether or not the annotator runs. "
    "Those two also report a ReplicaSet with a pod that has been unready for 600 s, a Job with one that has "
    "been failing for as long, and an Argo Rollout with one that has been unready past its deadline.",
    "Run `shortfall why` on it for the cause and its remedy.",
)


CHECK = Check(id="progress-stalled", doc=_DOC, applies_to=Workload, reads=(Pod,))
CHECKS = [CHECK]

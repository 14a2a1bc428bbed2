"""The findings on what keeps Karpenter from replacing nodes, for both audits."""

from collections.abc import Iterable

from msgspec.structs import replace

from webhook.checks import disruption_blocked
from webhook.checks.base.target import Facts, Target
from webhook.diagnosis.disruptions import Blockage, in_namespace, on_nodes
from webhook.forecast.workloads.demand import Assumptions
from webhook.model.karpenter import NodeClaim
from webhook.model.labelled import Labelled, NodeSubject
from webhook.pipeline.answer import Findings
from webhook.pipeline.certainty import as_observed
from webhook.pipeline.question import Question
from webhook.pipeline.running import Run
from webhook.pipeline.verdict import rule_on
from webhook.policy.schema import Policy
from webhook.policy.scope import scope_in


def blocked_disruptions(question: Question, policy: Policy, namespaces: Iterable[str]) -> Findings:
    """Takes the namespace "" for the findings on nodes and NodePools."""
    cluster, now, run, rulings = question.cluster, question.now, Run(), []
    facts = Facts(cluster, now)

    def assumed_for(record: Labelled) -> Assumptions:
        return scope_in(cluster, policy, record).assumptions(now, knows_nodes=question.knows_nodes)

    for namespace in namespaces if cluster.marked_claims or NodeClaim in cluster.unreadable else ():
        with run.guarding([disruption_blocked.CHECK.id], NodeSubject.named(namespace, "")):
            cluster.require(NodeClaim)
            alike: dict[object, list[Blockage]] = {}
            for each in (
                in_namespace(namespace, cluster, now, assumed_for) if namespace else on_nodes(cluster)
            ):
                alike.setdefault((each.record.reference, each.topic), []).append(each)
            for blockages in alike.values():
                record, finding = (
                    blockages[0].record,
                    as_observed(disruption_blocked.finding_for(blockages, now)),
                )
                finding = replace(finding, target=record.reference)
                rulings.append(
                    rule_on(finding, Target(record, facts), None, scope_in(cluster, policy, record))
                )
    return Findings(rulings, run.failures, [])

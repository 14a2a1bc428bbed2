"""Where a ResourceQuota may refuse a pod during a scenario, in some order of events."""

from collections import Counter
from collections.abc import Sequence

from webhook.forecast.creation.quota import cost_under, freed_while_stored
from webhook.forecast.drain.backlog import Load
from webhook.forecast.drain.move import Move
from webhook.forecast.drain.scenario import Action, Scenario
from webhook.forecast.drain.today import Today


def short_of_quota(moves: Sequence[Move], others: Load, today: Today, scenario: Scenario) -> set[str]:
    """Returns the namespaces in which a quota may refuse a replacement."""
    by_namespace: dict[str, list[Move]] = {}
    for move in moves:
        if today.quota_usage(move.key[0]).quotas and (move.origin or not move.pod):
            by_namespace.setdefault(move.key[0], []).append(move)
    short = set()
    for namespace, own in by_namespace.items():
        usage = today.quota_usage(namespace)
        for quota in usage.quotas:
            growth = Counter(
                {key: cost for key, cost in others.cost_under(quota).items() if key in quota.hard}
            )
            for move in own:
                old = cost_under(quota, move.origin.spec) if move.origin else {}
                stays = scenario.action is Action.OUTAGE or move.replacement.keeps_old_pod
                old = freed_while_stored(old) if stays else old
                new = cost_under(quota, move.replacement.spec)
                growth.update({key: max(0, new[key] - old.get(key, 0)) for key in quota.hard if key in new})
            if any(usage.used(quota, key) + more > quota.hard[key] for key, more in growth.items()):
                short.add(namespace)
    return short


def daemons_short_of_quota(moves: Sequence[Move], others: Load, today: Today, scenario: Scenario) -> set[str]:
    """Returns the namespaces in which a quota may refuse a DaemonSet's pod for a node that an upgrade adds."""
    cluster, daemons, seen = today.cluster, list[Move](), Counter[str]()
    for node in scenario.nodes if scenario.action is Action.UPGRADE else ():
        for pod in cluster.pods.by_node[node]:
            if (
                today.quota_usage(pod.namespace).quotas
                and cluster.belongs_to_node(pod)
                and not pod.annotated.mirror
            ):
                replacement = today.replacement_for(pod)
                seen[replacement.uid] += 1
                # The pods of the surge come on top of today's. Each later one takes an old one's place.
                origin = pod if seen[replacement.uid] > len(scenario.procedure.first) else None
                daemons.append(Move(replacement, pod.own_name, origin))
    namespaces = {move.key[0] for move in daemons}
    return short_of_quota(
        [*daemons, *(move for move in moves if move.key[0] in namespaces)], others, today, scenario
    )

"""The lines in which `scale` says what becomes of each revision and pod."""

from collections.abc import Iterator

from webhook.checks.facts import Target
from webhook.cli.render.trees import revision_name
from webhook.forecast.wording import listed

_NAMED = 20


def shares(target: Target) -> Iterator[str]:
    state = target.state
    for portion in target.split or ():
        if portion.size or portion.replica_set.replicas:
            failing = f", failing as {portion.failure.fact}" if portion.failure else ""
            yield (
                f"{revision_name(portion.revision, state)}: "
                f"{portion.replica_set.replicas} -> {portion.size}{failing}"
            )
    if target.split is None and state.old_pods and state.current.replica_set:
        for revision in state.revisions:
            if revision.replica_set and (revision.pods or revision is state.current):
                end = state.workload.replicas if revision is state.current else 0
                yield (
                    f"{revision_name(revision, state)}: "
                    f"{revision.replica_set.replicas} -> {end} once the rollout ends"
                )


def departures(target: Target) -> Iterator[str]:
    for victims in target.plan.victims(target.now):
        for pod in victims.certain[:_NAMED]:
            yield f"{pod.name} will go: {victims.reasons[pod]}"
        if len(victims.certain) > _NAMED:
            yield f"{len(victims.certain) - _NAMED} more will go"
        if victims.of_tied:
            names = listed((pod.name for pod in victims.tied), _NAMED)
            yield f"{victims.of_tied} of {names} will go: the controller ranks them alike"
        if victims.of_at_risk:
            names = listed((pod.name for pod in victims.at_risk), _NAMED)
            yield f"up to {victims.of_at_risk} more of {names} may go and be replaced"

"""What the pipeline is asked."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from webhook.checks.base.change import Change
from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.overlay import Overlay
from webhook.cluster.view import ClusterView
from webhook.model.labelled import Labelled
from webhook.model.workloads.owner import PodOwner


class Question(msgspec.Struct, frozen=True, kw_only=True):
    # With the changes in it.
    cluster: ClusterView
    now: float
    # Writes, in the order in which they are made. Each is told of the findings that it causes.
    changes: Sequence[Change] = ()
    # Objects of which all that stands is wanted, whichever write caused it.
    targets: Sequence[Labelled] = ()
    # A person is waiting for the whole answer: nothing is held, each finding is assessed, and omissions are told.
    asked_by_person: bool = False
    knows_nodes: bool = True
    # False where a person's question is asked for them, and nobody reads what was left out.
    tells_omissions: bool = True


def with_change(cluster: ClusterView, change: Change) -> tuple[Overlay, Change]:
    """Returns the cluster as one write leaves it, and the change with its object as that view holds it."""
    overlay, written = Overlay(cluster), change.new.as_written(change.old)
    written = overlay.with_known_owner(written) if isinstance(written, PodOwner) else written
    overlay.put(written)
    return overlay, replace(change, new=written)


def before(question: Question) -> Overlay:
    """Returns the question's cluster with its changes undone."""
    overlay = Overlay(question.cluster)
    for change in question.changes:
        checkpoint()
        if change.old:
            overlay.put(change.old)
        else:
            overlay.remove(*change.new.reference)
    return overlay

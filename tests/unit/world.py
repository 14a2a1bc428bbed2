"""Building an index by hand, and asking the checks about a write to it."""

from tools.sandbox import objects as o
from tools.sandbox.records import NOW, record, running
from webhook.checks.base.change import Change
from webhook.pipeline.answer import answer
from webhook.pipeline.question import Question, with_change
from webhook.pipeline.wording import worded
from webhook.policy.parse import parse_policy


def deployed(manifest, **live):
    """A Deployment with its ReplicaSet and pods, which differ from the template by `live`."""
    name, spec = manifest["metadata"]["name"], manifest["spec"]
    owner = manifest | {"metadata": {"name": name, "uid": f"Deployment-{name}"}}
    replica_set = o.manifest("ReplicaSet", name, spec, metadata=o.owned_by(owner) | {"uid": f"rs-{name}"})
    pod = {"node": "n", "app": name, "owner": replica_set} | spec["template"]["spec"] | live
    pods = (running(f"{name}-{n}", **pod) for n in range(spec.get("replicas", 1)))
    return [manifest, replica_set, *pods]


def admission_webhook(kind="Mutating", resource="pods", **settings):
    rule = {"apiGroups": [""], "operations": ["CREATE"], "resources": [resource]}
    return o.manifest(f"{kind}WebhookConfiguration", "mesh", webhooks=[{"rules": [rule], **settings}])


def ask(cluster, new, old=None, policy="", scalable=None, *, person=True, **details):
    """Returns the pipeline's answer about one write. A person's question has each finding assessed."""
    new, old = (record(thing) if isinstance(thing, dict) else thing for thing in (new, old))
    view, change = with_change(cluster, Change(old=old, new=new, **details))
    view.scalable = scalable or {}
    question = Question(cluster=view, now=NOW, changes=[change], asked_by_person=person)
    return answer(question, parse_policy(policy.encode()))


def rulings(cluster, new, old=None, **details):
    found = ask(cluster, new, old, **details)
    for failure in found.failures:
        raise failure.error
    return worded(found.rulings)


def findings(cluster, new, old=None, **details):
    return [ruling.finding for ruling in rulings(cluster, new, old, **details)]


def said(cluster, new, old=None, **details):
    return [finding.message for finding in findings(cluster, new, old, **details)]

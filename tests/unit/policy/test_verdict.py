import pytest

from tests.sandbox import objects as o
from tests.unit.world import record
from webhook.checks.change import Change, Writer
from webhook.checks.finding import Cure, Finding
from webhook.forecast.causes import Cause
from webhook.policy.verdict import Policy, verdict_on


@pytest.mark.parametrize(
    ("cure", "manager", "policy", "verdict"),
    [
        (Cure.NOTHING, "helm", Policy(), "warn"),
        (Cure.NEXT_OBJECT, "helm", Policy(), "hold"),
        (Cure.NEXT_OBJECT, "argocd-controller", Policy(), "hold"),
        (Cure.NEXT_OBJECT, "kubectl", Policy(), "warn"),
        (Cure.LIKELY_OBJECT, "kubectl", Policy(), "hold"),
        (Cure.LIKELY_OBJECT, "helm", Policy(release_managers=()), "warn"),
    ],
)
def test_what_is_held(cure, manager, policy, verdict):
    finding = Finding(check="any", outcome="", cause=Cause("", ""), cure=cure)
    change = Change(old=None, new=record(o.deployment(1)), writer=Writer("alice", manager))
    assert verdict_on(finding, change, policy) == verdict

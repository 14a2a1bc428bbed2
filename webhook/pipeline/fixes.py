"""The changes that a policy asks for when an object is written."""

from collections.abc import Iterator

from msgspec.structs import replace

from webhook.checks.base.budget_faults import operator_behind
from webhook.checks.base.check import Check, Fix
from webhook.checks.base.target import Facts, Target
from webhook.pipeline.question import Question
from webhook.pipeline.running import applying_to
from webhook.policy.scope import Scope


def fixes_for(question: Question, scope: Scope) -> Iterator[Fix]:
    [change] = question.changes
    target = Target(change.new, Facts(question.cluster, question.now))
    # An operator would only write its own version back.
    if change.new.owner or operator_behind(target, scope.assumptions(target.now)):
        return
    for check in sorted(applying_to(type(change.new), Check), key=lambda check: check.id):
        if check.fix and scope.fixes(check.id) and (fix := check.fix(change, target)):
            yield fix._replace(
                finding=fix.finding and replace(fix.finding, check=check.id, subject=target.title)
            )

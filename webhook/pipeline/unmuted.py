"""Asking what will happen. A policy may hide a finding, and cannot make it untrue."""

from collections.abc import Mapping

from msgspec.structs import replace

from webhook.pipeline.answer import Findings, answer
from webhook.pipeline.question import Question
from webhook.pipeline.verdict import Ruling, Verdict
from webhook.policy.schema import Policy, Setting
from webhook.policy.scope import scope_in


def answer_unmuted(question: Question, policy: Policy) -> Findings:
    """Returns the usual answer, and as silent rulings what the checks that are disabled would have found."""

    def muted(ruling: Ruling) -> Ruling:
        scope = scope_in(question.cluster, policy, ruling.change.new if ruling.change else ruling.record)
        rule = scope.rule(ruling.finding.check)
        silenced = ruling._replace(rule=rule, verdict=Verdict.SILENT, fallback=Verdict.SILENT)
        return silenced if rule.mode == "disabled" else ruling

    overrides = tuple(
        replace(each, mode="audit" if each.mode == "disabled" else each.mode, checks=_running(each.checks))
        for each in policy.overrides
    )
    mode = "audit" if policy.mode == "disabled" else policy.mode
    found = answer(question, replace(policy, mode=mode, checks=_running(policy.checks), overrides=overrides))
    return found._replace(rulings=list(map(muted, found.rulings)))


def _running(checks: Mapping[str, Setting]) -> dict[str, Setting]:
    return {check: "audit" if setting == "disabled" else setting for check, setting in checks.items()}

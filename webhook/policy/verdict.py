"""Whether a finding is shown now, or held until the release that it belongs to has arrived whole."""

from enum import StrEnum

import msgspec

from webhook.checks.change import Change
from webhook.checks.finding import Cure, Finding

RELEASE_MANAGERS = (
    "helm",
    "argocd-controller",
    "argocd-application-controller",
    "kustomize-controller",
    "helm-controller",
)


class Policy(msgspec.Struct, frozen=True):
    # Field managers that write a release one object at a time.
    release_managers: tuple[str, ...] = RELEASE_MANAGERS


class Verdict(StrEnum):
    WARN = "warn"
    HOLD = "hold"


def verdict_on(finding: Finding, change: Change, policy: Policy) -> Verdict:
    if not policy.release_managers:
        return Verdict.WARN
    in_release = change.writer.manager in policy.release_managers
    held = finding.cure is Cure.LIKELY_OBJECT or (finding.cure is Cure.NEXT_OBJECT and in_release)
    return Verdict.HOLD if held else Verdict.WARN

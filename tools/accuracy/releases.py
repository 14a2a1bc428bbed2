"""Releases by Helm's field manager, in which one write has a fault that the next may cure.

A fault that stands at the end must have been announced, which for a held finding takes an Event. One that was
cured must not.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tools.accuracy.case import Case
from tools.accuracy.limits import score_limits
from tools.accuracy.messages import check_of, count_in, is_count
from tools.accuracy.results import Result
from tools.accuracy.steps import is_complete, new_image
from tools.sandbox import objects as o
from tools.sandbox.api import Manifest, path_of
from tools.sandbox.rest import is_ready
from tools.sandbox.space import warnings_in

# Seconds. The write that cures a fault follows at once.
RECHECK = 2


def score_release(said: Sequence[str], checks: Sequence[str], *, stands: bool) -> Result:
    """Scores the warnings and Events of a release, whose one possible fault is for any of `checks` to find."""
    announced = any(check_of(line) in checks for line in said)
    return Result(
        went_wrong=stands,
        exact=announced == stands,
        false_alarm=any(not stands or check_of(line) not in checks for line in said),
        faults={checks[0]: announced} if stands else {},
        detail={"said": said},
    )


class _Release:
    def __init__(self, case: Case) -> None:
        self.case, self.space, self.generator = case, case.space, case.generator
        self.kind = self.generator.pick("Deployment", "Deployment", "StatefulSet")
        self.replicas = self.generator.between(2, 4)
        self.warnings: list[str] = []

    def workload(self, kind: str, replicas: int, name: str = "web", **pod: object) -> Manifest:
        settings: Manifest = {"cpu": "100m", "nodeSelector": {"pool": self.generator.pool}, **pod}
        return (o.deployment if kind == "Deployment" else o.stateful_set)(replicas, name, **settings)

    def install(self, *manifests: Manifest) -> None:
        """Creates the release as it is before the upgrade."""
        for manifest in manifests:
            self.create(manifest)
            self.space.rest()
        self.space.sandbox.webhook.catch_up()

    def create(self, manifest: Manifest) -> None:
        notes = {"meta.helm.sh/release-name": "shop", "meta.helm.sh/release-namespace": self.space.name}
        manifest["metadata"] |= {"labels": {"app.kubernetes.io/managed-by": "Helm"}, "annotations": notes}
        self._send("POST", path_of(manifest["kind"], self.space.name), manifest, "application/json")

    def patch(self, kind: str, name: str, **spec: object) -> None:
        self._send(
            "PATCH", path_of(kind, self.space.name, name), {"spec": spec}, "application/merge-patch+json"
        )

    def _send(self, method: str, path: str, body: Manifest, content_type: str) -> None:
        # Without waiting for the webhook's index, as Helm does not.
        response = self.space.api.send(method, path, body, content_type, fieldManager="helm")
        assert response.status < 400, response.data
        self.warnings += warnings_in(response)

    def falls_short(self) -> bool:
        return not is_complete(self.space.get(self.kind))

    def eviction(self) -> int:
        self.space.recount_budgets()
        return self.space.eviction(self.space.names()[0], dry_run=True)


class _Fault(NamedTuple):
    checks: tuple[str, ...]
    cure: Callable[[], None]
    stands: Callable[[], bool]


def _missing_account(release: _Release) -> _Fault:
    release.install()
    release.create(release.workload(release.kind, release.replicas, serviceAccountName="web"))
    account = o.manifest("ServiceAccount", "web")
    return _Fault(("pods-rejected",), lambda: release.create(account), release.falls_short)


def _full_quota(release: _Release, key: str, hard: int | str) -> Callable[[], None]:
    """Installs `web` and a worker of four pods under a quota, and returns what makes room."""
    release.space.create(o.quota({key: hard}))
    release.install(
        release.workload(release.kind, release.replicas), release.workload("Deployment", 4, "worker")
    )
    return lambda: release.patch("Deployment", "worker", replicas=0)


def _scale_past_quota(release: _Release) -> _Fault:
    cure = _full_quota(release, "pods", release.replicas + 4)
    release.patch(release.kind, "web", replicas=release.replicas + release.generator.between(1, 4))
    return _Fault(("quota-exceeded",), cure, release.falls_short)


def _rollout_past_quota(release: _Release) -> _Fault:
    release.replicas = min(release.replicas, 3)
    cure = _full_quota(release, "requests.cpu", f"{release.replicas + 4}00m")
    template = new_image(release.case, "nginx:2", release.kind)["spec"]["template"]
    template["spec"]["containers"][0]["resources"] = {"requests": {"cpu": "150m"}}
    release.patch(release.kind, "web", template=template)
    return _Fault(("rollout-blocked", "quota-exceeded"), cure, release.falls_short)


def _count_past_autoscaler(release: _Release) -> _Fault:
    release.kind, wanted = "Deployment", release.replicas + 2
    release.install(release.workload("Deployment", release.replicas), o.autoscaler(1, release.replicas))
    release.patch("Deployment", "web", replicas=wanted)

    def cure() -> None:
        release.patch("HorizontalPodAutoscaler", "web", maxReplicas=wanted)
        # The autoscaler runs every second here, and so may have come between the two writes.
        release.patch("Deployment", "web", replicas=wanted)

    return _Fault(("scale-overridden",), cure, lambda: len(release.space.pods()) != wanted)


def _tighter_budget(release: _Release) -> _Fault:
    release.install(release.workload(release.kind, release.replicas), o.budget(minAvailable=1))
    release.patch("PodDisruptionBudget", "pdb", minAvailable=release.replicas)
    return _Fault(
        ("pdb-blocks-eviction",),
        lambda: release.patch(release.kind, "web", replicas=release.replicas + 1),
        lambda: release.eviction() == 429,
    )


def _renamed_budget(release: _Release) -> _Fault:
    release.install(release.workload(release.kind, release.replicas), o.budget(minAvailable=1))
    release.create(o.budget("renamed", minAvailable=1))
    return _Fault(
        ("pdb-overlap",),
        lambda: release.space.delete("PodDisruptionBudget", "pdb"),
        lambda: release.eviction() == 500,
    )


_UPGRADES = (
    _missing_account,
    _scale_past_quota,
    _rollout_past_quota,
    _count_past_autoscaler,
    _tighter_budget,
    _renamed_budget,
)


def run(case: Case) -> Result:
    space, generator, release = case.space, case.generator, _Release(case)
    # In one zone, so that an autoscaler's scale-down empties none, which would be a second fault.
    nodes = generator.nodes(roomy=True, most=6)
    for node in nodes:
        node["metadata"]["labels"][o.ZONE] = space.name
    space.create(*nodes)
    upgrade, cured = generator.pick(*_UPGRADES), generator.chance(0.5)
    fault = upgrade(release)
    if cured:
        fault.cure()
    # Before the wait for rest, whose own writes must not reach the recheck.
    webhook = space.sandbox.local
    space.until(lambda: not webhook.metric("shortfall_held_objects"))
    space.until(lambda: not webhook.metric("shortfall_events_queued"))
    said = sorted({*release.warnings, *(event["message"] for event in space.events())})
    space.rest()
    result = score_release(said, fault.checks, stands=fault.stands())
    result.detail |= {"upgrade": upgrade.__name__, "kind": release.kind, "cured": cured}
    plain = upgrade is not _rollout_past_quota
    if plain and any(map(is_count, said)):
        count = count_in(said, space.get(release.kind)["spec"]["replicas"])
        ready = sum(map(is_ready, space.pods()))
        result.exact &= count == ready
        result.false_alarm |= count < ready
    return score_limits(case, release.kind, said, result, least=plain)

"""Writes under `mode: deny`. A refused one is forced through, to see whether it would have worked.

Each situation plays its case up to the write and whatever follows it. It returns whether a shortfall would be
certain: resting only on what can be read from the cluster, and on nothing that is under way. That follows
from how the case was built, and never from Shortfall's answer.
"""

from collections.abc import Callable
from contextlib import closing

from tools.accuracy import mutators
from tools.accuracy.denial_case import OBSTACLES, QUOTAS, ROOM, DenialCase, Tool
from tools.accuracy.denial_results import QUIET, Denial
from tools.accuracy.generate import CaseGenerator
from tools.accuracy.motions import MOTIONS
from tools.accuracy.mutators import AdmissionPolicy, DefaultTolerations, Mechanism, Webhook
from tools.sandbox import objects as o
from tools.sandbox.api import Manifest, path_of
from tools.sandbox.space import SandboxNamespace

_SIZED = tuple(limit for limit in ROOM if not limit.endswith("pods"))
_HELMS = tuple(
    Tool(name, name)
    for name in ("helm", "helm-controller", "terraform-provider-helm_v3.0.2_x5", "fleetagent")
)
# Argo CD names a manager when it applies, and none when it creates, replaces or updates.
_ARGOS = (Tool("argocd-application-controller", "argocd-controller"), Tool("argocd-application-controller"))


def _quiet(case: DenialCase, _: Mechanism) -> bool:
    case.plan(QUOTAS + ROOM + OBSTACLES)
    case.add_bystanders()
    case.deploy()
    case.constrain(short=case.generator.chance(0.55))
    case.write()
    return True


def _mutated(case: DenialCase, mechanism: Mechanism) -> bool:
    generator = case.generator
    effect, early = generator.pick("helps", "helps", "irrelevant", "elsewhere"), generator.chance(0.4)
    only_tolerates = mechanism is DefaultTolerations
    curable = ("taint",) if only_tolerates else ("taint", *OBSTACLES, *_SIZED)
    case.plan(("quota pods", *ROOM, *OBSTACLES) if effect == "irrelevant" else curable, grows=False)
    case.notes |= {"mutator": f"{mechanism.__name__}, {effect}", "before the first pods": early}
    home = (
        case.enter_context(closing(SandboxNamespace(case.space.sandbox)))
        if effect == "elsewhere"
        else case.space
    )
    mutator = mechanism(case, home)
    patch = mutators.toleration("unused") if effect == "irrelevant" else _cure(case)
    if early:
        mutator.apply(patch)
    case.deploy()
    if not early:
        mutator.apply(patch)
    if effect == "helps":
        case.constrain(short=case.limit in OBSTACLES or generator.chance(0.3), size=0.5)
    else:
        case.constrain(short=generator.chance(0.85))
    case.write()
    # No change to a pod gets it past a count of pods, and a toleration matters only to a taint.
    return effect == "elsewhere" or case.limit == "quota pods" or (only_tolerates and case.limit != "taint")


def _cure(case: DenialCase) -> list[Manifest]:
    if case.limit == "taint":
        return mutators.toleration()
    if case.limit == "selector":
        return [mutators.add("/spec/nodeSelector", {"pool": case.generator.pool})]
    return [mutators.add("/spec/containers/0/resources", case.resources(0.5))]


def _injector_changed(case: DenialCase, mechanism: Mechanism) -> bool:
    generator = case.generator
    change = generator.pick("removed", "switched off", "injects less")
    case.plan(
        ("quota pods", *_SIZED, *_SIZED), changes=("scale-up", "scale-up", "rollout"), live=True, grows=False
    )
    case.notes["injector"] = f"{mechanism.__name__}, {change}"
    injector = mechanism(case, case.space)
    assert not isinstance(injector, DefaultTolerations)
    injector.apply(mutators.sidecar(case.resources(generator.between(2, 6))))
    case.deploy()
    if change == "removed":
        injector.remove()
    elif change == "switched off":
        injector.switch_off()
    else:
        injector.apply(mutators.sidecar(case.resources(0.5)))
    case.constrain(short=generator.chance(0.5), size=1.5 if change == "injects less" else 1)
    case.write()
    return change != "injects less" or case.limit == "quota pods"


def _leave_too_little(case: DenialCase, freed: int, held: int) -> bool:
    """Leaves too little room for the write, which may fit once `freed` is.

    Returns whether even all of `held` is too little.
    """
    generator = case.generator
    if generator.chance(0.45):
        spare = generator.between(max(0, case.need - freed), case.need - bool(freed))
    else:
        spare = generator.between(0, case.need - 1)
        case.want_more(generator.pick(freed, held))
    case.leave_room(spare)
    case.notes |= {"need": case.need, "freed": freed, "held": held}
    return spare + held < case.need


def _in_motion(case: DenialCase, _: Mechanism) -> bool:
    kind = case.generator.pick(*MOTIONS)
    case.plan(kind.limits)
    motion = kind(case)
    case.notes["motion"] = f"{kind.__name__} {motion.kind}"
    if motion.space is not case.space:
        motion.space.rest()
    case.deploy()
    hopeless = _leave_too_little(case, motion.freed, motion.held)
    motion.begin()
    case.write()
    assert motion.under_way(), "the motion was over before the write"
    motion.finish()
    return hopeless


def _released(case: DenialCase, _: Mechanism) -> bool:
    generator, space = case.generator, case.space
    case.plan(QUOTAS + ROOM)
    case.tool = generator.pick(*_HELMS, *_ARGOS)
    by_label = generator.chance(0.5)

    def marks(kind: str, name: str, release: str = "shop") -> Manifest:
        if case.tool in _HELMS:
            notes = {"meta.helm.sh/release-name": release, "meta.helm.sh/release-namespace": space.name}
            return {"labels": {"app.kubernetes.io/managed-by": "Helm"}, "annotations": notes}
        if by_label:
            return {"labels": {"app.kubernetes.io/instance": release}}
        return {
            "annotations": {"argocd.argoproj.io/tracking-id": f"{release}:apps/{kind}:{space.name}/{name}"}
        }

    replicas, size = generator.between(2, 3), 1 if case.resource == "pods" else generator.between(1, 2)
    then = generator.pick("shrinks", "shrinks", "shrinks", "is deleted", "stays", "is of another release")
    kept = {"shrinks": generator.between(1, replicas - 1), "is deleted": 0}.get(then, replicas)
    release = "other" if then == "is of another release" else "shop"
    case.notes |= {"tool": case.tool, "the worker": then}
    worker = o.deployment(
        replicas, "worker", metadata=marks("Deployment", "worker", release), **case.pod_of(size)
    )
    case.force("POST", path_of("Deployment", space.name), worker)
    case.deploy(marks(case.kind, "web"))
    hopeless = _leave_too_little(case, (replicas - kept) * size, replicas * size * (release == "shop"))
    case.write(marks(case.kind, "web"))
    if then == "shrinks":
        case.force("PATCH", path_of("Deployment", space.name, "worker"), {"spec": {"replicas": kept}})
    elif then == "is deleted":
        space.delete("Deployment", "worker")
    space.until(lambda: len(space.pods("worker")) == kept)
    return hopeless


# Those without a mutator ignore theirs.
_SITUATIONS: dict[str, tuple[Callable[[DenialCase, Mechanism], bool], tuple[Mechanism, ...]]] = {
    QUIET: (_quiet, (Webhook,)),
    "pod mutator": (_mutated, (Webhook, AdmissionPolicy, DefaultTolerations, AdmissionPolicy, Webhook)),
    "changed injector": (_injector_changed, (Webhook, AdmissionPolicy, Webhook)),
    "neighbours in motion": (_in_motion, (Webhook,)),
    "release tool": (_released, (Webhook,)),
}
# Seeds take turns, so that any nine in a row have every situation.
_TURNS = (*_SITUATIONS, QUIET, "pod mutator", "neighbours in motion", QUIET)


def setting(seed: int) -> tuple[str, Mechanism]:
    """Returns the situation, and the kind of mutator."""
    situation = _TURNS[seed % len(_TURNS)]
    mechanisms = _SITUATIONS[situation][1]
    return situation, mechanisms[seed // len(_TURNS) % len(mechanisms)]


def run(space: SandboxNamespace, generator: CaseGenerator, seed: int) -> Denial:
    situation, mechanism = setting(seed)
    with DenialCase(space, generator) as case:
        certain = _SITUATIONS[situation][0](case, mutators.available(mechanism, space.sandbox.plane))
        short = case.fell_short()
    return Denial(situation, seed, short, certain, case.refusal, case.notes)

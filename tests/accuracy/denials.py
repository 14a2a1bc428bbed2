"""Writes under `mode: deny`. A refused one is forced through, to see whether it would have worked.

Each situation plays its case up to the write and whatever follows it. It returns whether a shortfall would be
certain: resting only on what can be read from the cluster, and on nothing that is under way. That follows
from how the case was built, and never from Shortfall's answer.
"""

from contextlib import closing

from tests.accuracy import mutators
from tests.accuracy.motions import MOTIONS
from tests.accuracy.mutators import AdmissionPolicy, DefaultTolerations, Webhook
from tests.accuracy.results import QUIET, Denial
from tests.accuracy.scene import OBSTACLES, QUOTAS, ROOM, Scene, Tool
from tests.sandbox import objects as o
from tests.sandbox.api import path_of
from tests.sandbox.space import Space

_SIZED = tuple(limit for limit in ROOM if not limit.endswith("pods"))
_HELMS = tuple(
    Tool(name, name)
    for name in ("helm", "helm-controller", "terraform-provider-helm_v3.0.2_x5", "fleetagent")
)
# Argo CD names a manager when it applies, and none when it creates, replaces or updates.
_ARGOS = (Tool("argocd-application-controller", "argocd-controller"), Tool("argocd-application-controller"))


def _quiet(scene, _):
    scene.plan(QUOTAS + ROOM + OBSTACLES)
    scene.add_bystanders()
    scene.deploy()
    scene.constrain(short=scene.dice.chance(0.55))
    scene.write()
    return True


def _mutated(scene, mechanism):
    dice = scene.dice
    effect, early = dice.pick("helps", "helps", "irrelevant", "elsewhere"), dice.chance(0.4)
    only_tolerates = mechanism is DefaultTolerations
    curable = ("taint",) if only_tolerates else ("taint", *OBSTACLES, *_SIZED)
    scene.plan(("quota pods", *ROOM, *OBSTACLES) if effect == "irrelevant" else curable, grows=False)
    scene.notes |= {"mutator": f"{mechanism.__name__}, {effect}", "before the first pods": early}
    home = scene.enter_context(closing(Space(scene.space.sandbox))) if effect == "elsewhere" else scene.space
    mutator = mechanism(scene, home)
    patch = mutators.toleration("unused") if effect == "irrelevant" else _cure(scene)
    if early:
        mutator.apply(patch)
    scene.deploy()
    if not early:
        mutator.apply(patch)
    if effect == "helps":
        scene.constrain(short=scene.limit in OBSTACLES or dice.chance(0.3), size=0.5)
    else:
        scene.constrain(short=dice.chance(0.85))
    scene.write()
    # No change to a pod gets it past a count of pods, and a toleration matters only to a taint.
    return effect == "elsewhere" or scene.limit == "quota pods" or (only_tolerates and scene.limit != "taint")


def _cure(scene):
    if scene.limit == "taint":
        return mutators.toleration()
    if scene.limit == "selector":
        return [mutators.add("/spec/nodeSelector", {"pool": scene.dice.pool})]
    return [mutators.add("/spec/containers/0/resources", scene.resources(0.5))]


def _injector_changed(scene, mechanism):
    dice = scene.dice
    change = dice.pick("removed", "switched off", "injects less")
    scene.plan(
        ("quota pods", *_SIZED, *_SIZED), changes=("scale-up", "scale-up", "rollout"), live=True, grows=False
    )
    scene.notes["injector"] = f"{mechanism.__name__}, {change}"
    injector = mechanism(scene, scene.space)
    injector.apply(mutators.sidecar(scene.resources(dice.between(2, 6))))
    scene.deploy()
    if change == "removed":
        injector.remove()
    elif change == "switched off":
        injector.switch_off()
    else:
        injector.apply(mutators.sidecar(scene.resources(0.5)))
    scene.constrain(short=dice.chance(0.5), size=1.5 if change == "injects less" else 1)
    scene.write()
    return change != "injects less" or scene.limit == "quota pods"


def _leave_too_little(scene, freed, held):
    """The write does not fit now, and may once `freed` is. Returns whether even all of `held` is too little."""
    dice = scene.dice
    if dice.chance(0.45):
        spare = dice.between(max(0, scene.need - freed), scene.need - bool(freed))
    else:
        spare = dice.between(0, scene.need - 1)
        scene.want_more(dice.pick(freed, held))
    scene.leave_room(spare)
    scene.notes |= {"need": scene.need, "freed": freed, "held": held}
    return spare + held < scene.need


def _in_motion(scene, _):
    kind = scene.dice.pick(*MOTIONS)
    scene.plan(kind.limits)
    motion = kind(scene)
    scene.notes["motion"] = f"{kind.__name__} {motion.kind}"
    if motion.space is not scene.space:
        motion.space.rest()
    scene.deploy()
    hopeless = _leave_too_little(scene, motion.freed, motion.held)
    motion.begin()
    scene.write()
    assert motion.under_way(), "the motion was over before the write"
    motion.finish()
    return hopeless


def _released(scene, _):
    dice, space = scene.dice, scene.space
    scene.plan(QUOTAS + ROOM)
    scene.tool = dice.pick(*_HELMS, *_ARGOS)
    by_label = dice.chance(0.5)

    def marks(kind, name, release="shop"):
        if scene.tool in _HELMS:
            notes = {"meta.helm.sh/release-name": release, "meta.helm.sh/release-namespace": space.name}
            return {"labels": {"app.kubernetes.io/managed-by": "Helm"}, "annotations": notes}
        if by_label:
            return {"labels": {"app.kubernetes.io/instance": release}}
        return {
            "annotations": {"argocd.argoproj.io/tracking-id": f"{release}:apps/{kind}:{space.name}/{name}"}
        }

    replicas, size = dice.between(2, 3), 1 if scene.resource == "pods" else dice.between(1, 2)
    then = dice.pick("shrinks", "shrinks", "shrinks", "is deleted", "stays", "is of another release")
    kept = {"shrinks": dice.between(1, replicas - 1), "is deleted": 0}.get(then, replicas)
    release = "other" if then == "is of another release" else "shop"
    scene.notes |= {"tool": scene.tool, "the worker": then}
    worker = o.deployment(
        replicas, "worker", metadata=marks("Deployment", "worker", release), **scene.pod_of(size)
    )
    scene.force("POST", path_of("Deployment", space.name), worker)
    scene.deploy(marks(scene.kind, "web"))
    hopeless = _leave_too_little(scene, (replicas - kept) * size, replicas * size * (release == "shop"))
    scene.write(marks(scene.kind, "web"))
    if then == "shrinks":
        scene.force("PATCH", path_of("Deployment", space.name, "worker"), {"spec": {"replicas": kept}})
    elif then == "is deleted":
        space.delete("Deployment", "worker")
    space.until(lambda: len(space.pods("worker")) == kept)
    return hopeless


_SITUATIONS = {
    QUIET: (_quiet, (None,)),
    "pod mutator": (_mutated, (Webhook, AdmissionPolicy, DefaultTolerations, AdmissionPolicy, Webhook)),
    "changed injector": (_injector_changed, (Webhook, AdmissionPolicy, Webhook)),
    "neighbours in motion": (_in_motion, (None,)),
    "release tool": (_released, (None,)),
}
# Seeds take turns, so that any nine in a row have every situation.
_TURNS = (*_SITUATIONS, QUIET, "pod mutator", "neighbours in motion", QUIET)


def setting(seed):
    """Returns the situation, and the kind of mutator if it has one."""
    situation = _TURNS[seed % len(_TURNS)]
    mechanisms = _SITUATIONS[situation][1]
    return situation, mechanisms[seed // len(_TURNS) % len(mechanisms)]


def run(space, dice, seed):
    situation, mechanism = setting(seed)
    with Scene(space, dice) as scene:
        certain = _SITUATIONS[situation][0](scene, mutators.available(mechanism, space.sandbox.plane))
        short = scene.fell_short()
    return Denial(situation, seed, short, certain, scene.refusal, scene.notes)

"""make demo: five stories, with real commands and their real output."""

import os
import shlex
import subprocess
import sys

import yaml

from tools.sandbox import objects
from tools.sandbox.availability import downtimes
from tools.sandbox.processes import SHORTFALL, wait_for
from tools.sandbox.rest import condition
from tools.sandbox.session import Sandbox, as_program, running_the_chart
from tools.sandbox.space import SandboxNamespace


def say(text: str) -> None:
    print(f"\n\033[1m# {text}\033[0m" if sys.stdout.isatty() else f"\n# {text}", flush=True)


def show(space: SandboxNamespace, command: str, *expected: str) -> str:
    """Runs kubectl, and prints and returns its output. Exits, rather than mislead, if it is not as expected."""
    space.sandbox.webhook.catch_up()
    plane = space.sandbox.plane
    output = subprocess.run(
        [plane.programs / "kubectl", *shlex.split(command), f"--namespace={space.name}"],
        env=plane.environment | {"PATH": f"{SHORTFALL.parent}:{os.environ['PATH']}"},
        cwd=plane.directory,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ).stdout
    print(f"$ kubectl {command}\n{output.rstrip()}".rstrip(), flush=True)
    for text in expected:
        if text not in output:
            sys.exit(f"The demo expected to see: {text}")
    return output


def drain_that_would_hang(space: SandboxNamespace) -> None:
    say(
        "1. A drain that would hang. Three pods of 1 cpu are on pool-1, and their pool has room for one more."
    )
    pool, flags = {"pool": "shop"}, "--ignore-daemonsets --delete-emptydir-data"
    only_theirs = {"key": "pool", "value": "shop", "effect": "NoSchedule"}
    nodes = [
        objects.node(f"pool-{number}", cpu=cpu, labels=pool, taints=[only_theirs])
        for number, cpu in enumerate((4, 1, 4), 1)
    ]
    checkout = objects.deployment(3, "checkout", cpu=1, nodeSelector=pool, tolerations=[only_theirs])
    space.given(
        nodes[0], checkout, nodes[1], objects.budget("checkout", labels={"app": "checkout"}, maxUnavailable=1)
    )
    space.recount_budgets()
    say("kubectl's own dry run ends in `drained`. The warning before it is Shortfall's.")
    show(space, f"drain pool-1 {flags} --dry-run=server", "[drain-blocked]", "drained (server dry run)")
    show(space, "shortfall whatif drain --each node -l pool=shop", "1 blocks, 1 ok")
    show(space, "shortfall whatif drain pool-1", "blocks: ", "This is certain.")
    say("Would another node fix it? Ask first, and then add it and drain.")
    (space.sandbox.plane.directory / "pool-3.yaml").write_text(yaml.safe_dump(nodes[2]))
    show(space, "shortfall whatif drain pool-1 -f pool-3.yaml", "ok: ", "This is certain.")
    show(space, "create -f pool-3.yaml", "created")
    if "Warning" in show(space, f"drain pool-1 {flags}", "node/pool-1 drained"):
        sys.exit("The demo expected silence")
    space.rest()
    show(space, "get deployment checkout", "3/3")
    show(space, "delete deployment checkout")
    show(space, "delete nodes -l pool=shop")


def lone_replica(space: SandboxNamespace) -> None:
    say("2. A lone replica, under a budget that keeps it. kubectl's drain would wait for ever.")
    only_theirs = {"key": "pool", "value": "tools", "effect": "NoSchedule"}
    old, new = (objects.node(name, labels={"pool": "tools"}, taints=[only_theirs]) for name in ("old", "new"))
    wiki = objects.deployment(1, "wiki", nodeSelector={"pool": "tools"}, tolerations=[only_theirs])
    space.given(old, wiki, new, objects.budget("wiki", labels={"app": "wiki"}, minAvailable=1))
    show(space, "shortfall why node/old", "[drain-blocked]", "kubectl shortfall drain old")
    with downtimes(space) as down:
        show(space, "shortfall drain old", "a stand-in starts first", "node/old drained")
    if down:
        sys.exit("The demo expected no downtime")
    say("A watch on its pods saw a ready one at every moment, and the Deployment was never edited.")
    show(space, "get deployment wiki", "1/1")
    show(space, "delete deployment wiki")
    show(space, "delete nodes -l pool=tools")


def scale_past_a_quota(space: SandboxNamespace) -> None:
    say("3. A scale that can never happen. Three replicas set no requests, and then a quota arrives.")
    show(space, "create deployment nginx --image=nginx --replicas=3", "created")
    space.rest()
    show(space, "create quota team --hard=cpu=10,memory=6Gi,pods=10", "created")
    wait_for(lambda: space.get("ResourceQuota", "team")["status"].get("used"), "the quota's status")
    show(space, "scale deployment/nginx --replicas=12", "only 3 of 12 replicas", "[pods-rejected]")
    space.rest()
    show(space, "get deployment nginx", "3/12")

    say("With a quota on pods alone, 8 replicas fit and get silence, and 12 do not.")
    show(space, "scale deployment/nginx --replicas=3")
    show(space, "delete quota team")
    show(space, "create quota team --hard=pods=10")
    if "Warning" in show(space, "scale deployment/nginx --replicas=8"):
        sys.exit("The demo expected silence")
    show(space, "scale deployment/nginx --replicas=12", "only 10 of 12 replicas", "[quota-exceeded]")
    space.rest()
    show(space, "get deployment nginx", "10/12")


def budget_that_blocks(space: SandboxNamespace) -> None:
    say("4. A budget that blocks every drain. 60% works over the StatefulSet db, and not over the Job batch.")
    space.given(objects.stateful_set(3, "db"), objects.job(3, "batch"))
    if "Warning" in show(space, "create pdb db --selector=app=db --min-available=60%"):
        sys.exit("The demo expected silence")
    show(space, "create pdb batch --selector=app=batch --min-available=60%", "[pdb-unsupported-owner]")
    wait_for(
        lambda: all(condition(b, "DisruptionAllowed") for b in space.list("PodDisruptionBudget")), "statuses"
    )
    show(space, "get pdb")


def stall_after_a_rollout(space: SandboxNamespace) -> None:
    say("5. A Deployment that loses a pod after its rollout. Its progressDeadlineSeconds is 5.")
    space.given(objects.deployment(3, deadline=5))
    show(space, "taint nodes --all maintenance:NoSchedule")
    show(space, f"delete pod {space.names()[0]}")
    show(space, "wait deployment/web --for=condition=ProgressStalled --timeout=60s", "condition met")
    say('Kubernetes still says "successfully progressed". Shortfall says since when it has not, and why.')
    each_condition = """{range .status.conditions[*]}{.type}={.status}: {.message}{"\\n"}{end}"""
    conditions = f"get deployment web -o jsonpath='{each_condition}'"
    show(space, conditions, "successfully progressed", "ProgressStalled=True")
    each_mark = """{{range $k, $v := .metadata.annotations}}{{$k}}: {{$v}}{{"\\n"}}{{end}}"""
    show(space, f"get deployment web -o go-template='{each_mark}'", "shortfall/stalled-reason: Unschedulable")
    say("The marks go when it recovers.")
    show(space, "taint nodes --all maintenance-")
    wait_for(lambda: not condition(space.get("Deployment"), "ProgressStalled"), "the marks to go")
    show(space, conditions, "Available=True")


def play(sandbox: Sandbox) -> list[SandboxNamespace]:
    spaces = [SandboxNamespace(sandbox, name) for name in ("shop", "tools", "quota", "budget", "stall")]
    for story, space in zip(
        (drain_that_would_hang, lone_replica, scale_past_a_quota, budget_that_blocks, stall_after_a_rollout),
        spaces,
        strict=True,
    ):
        story(space)
    return spaces


def main() -> None:
    print(
        "Starting a real API server, controllers and scheduler, and running `helm install` on them...",
        flush=True,
    )
    with running_the_chart() as sandbox:
        print(f"Kubernetes {sandbox.version} is up, with Shortfall in it. Only the kubelet is simulated.")
        play(sandbox)
        print("\nTo try your own commands: make sandbox")


if __name__ == "__main__":
    as_program(main)

"""Pod Security: the forecast, and our reading of its rules against the API server's."""

import json
from collections import Counter
from random import Random

import pytest

from tests.e2e.audits import ENFORCE, label, reports
from tests.e2e.others import mutating_webhook, trial_pod
from tools.sandbox import objects as o
from tools.sandbox.api import path_of
from tools.sandbox.observing import comes_back, runs
from webhook.model.pod_security import Rule, Standard, violations_of

full = pytest.mark.full

REFUSES = 'the Pod Security level "restricted" refuses its allowPrivilegeEscalation, * [pods-rejected]'


def restrict(story, *more):
    label(story, f"{ENFORCE}=restricted", *more)
    story.until(lambda: trial_pod(story).status == 403)


def test_a_scale_in_a_namespace_that_was_restricted_later(story):
    story.given(o.deployment(2), o.restricted(o.deployment(2, "api")))
    restrict(story)
    story.scale(5, target="deployment/api")
    story.scale(5, f"only 2 of 5 replicas can be created for *: {REFUSES}")
    assert (story.outcome(), story.outcome("api")) == ((2, 2), (5, 5))
    assert not reports(story, f"only 2 of 5 *{REFUSES}")["findings"][0]["certain"]
    story.apply(o.restricted(o.deployment(5)))
    assert story.outcome() == (5, 5)


@full
def test_the_api_servers_own_warning_is_not_repeated(story):
    restrict(story)
    assert (
        "would violate PodSecurity"
        in story.kubectl("create", "--dry-run=server", manifests=[o.deployment(1)]).stderr
    )
    story.apply(o.deployment(1))
    restrict(story, "pod-security.kubernetes.io/warn=baseline")
    story.apply(o.stateful_set(1, "db"), f"only 0 of 1 *{REFUSES}")
    assert (story.outcome(), story.outcome("db")) == ((0, 0), (0, 0))
    reports(story, f"*{REFUSES}", f"*{REFUSES}", command="audit --probe never")


@full
@pytest.mark.parametrize("probing", ["auto", "never"])
def test_check_catches_what_would_make_no_pod(story, probing):
    files = [o.deployment(1), o.daemon_set(), o.cron_job(), o.restricted(o.stateful_set(1, "db"))]
    restrict(story)
    reports(story, *[f"*{REFUSES}"] * 3, command=f"check --probe {probing}", manifests=files)
    lowered = o.manifest("Namespace", story.name, metadata={"labels": {ENFORCE: "baseline"}})
    reports(story, command=f"check --probe {probing}", manifests=[lowered, *files])
    story.given(*files)
    assert ({pod["metadata"]["labels"]["app"] for pod in story.pods(None)}, runs(story)) == ({"db"}, False)


@full
def test_check_of_a_new_level_over_running_pods(story):
    story.given(o.deployment(1))
    stricter = o.manifest("Namespace", story.name, metadata={"labels": {ENFORCE: "restricted"}})
    reports(story, "a lost pod *Pod Security* [pods-irreplaceable]", command="check", manifests=[stricter])
    restrict(story)
    assert not comes_back(story)


@full
def test_a_mutator_that_mends_the_template(story):
    meets = o.restricted(o.deployment(1))["spec"]["template"]["spec"]
    patch = [
        {"op": "add", "path": "/spec/securityContext", "value": meets["securityContext"]},
        {
            "op": "add",
            "path": "/spec/containers/0/securityContext",
            "value": meets["containers"][0]["securityContext"],
        },
    ]
    restrict(story)
    labelled = max(entry["time"] for entry in story.get("Namespace", story.name)["metadata"]["managedFields"])
    with mutating_webhook(story, *patch):
        reports(story, command="check", manifests=[o.deployment(1)])
        # Times are in whole seconds.
        story.until(lambda: trial_pod(story).json()["metadata"]["creationTimestamp"] > labelled)
        story.given(o.deployment(1))
        story.scale(3)
        assert story.outcome() == (3, 3)


def random_context(random, of_pod):
    def sometimes(options):
        return {key: random.choice(values) for key, values in options.items() if random.random() < 0.04}

    context = sometimes(
        {
            "runAsNonRoot": [True, False],
            "runAsUser": [0, 1000],
            "seccompProfile": [{"type": "Unconfined"}, {"type": "Localhost", "localhostProfile": "a"}],
            "appArmorProfile": [{"type": "Unconfined"}, {"type": "RuntimeDefault"}],
            "seLinuxOptions": [
                {"user": "a"},
                {"level": "s0"},
                *({"type": t} for t in ("spc_t", "container_engine_t")),
            ],
        }
    )
    if of_pod:
        names = (
            "kernel.msgmax",
            *(
                f"net.ipv4.{n}"
                for n in ("tcp_rmem", "tcp_keepalive_time", "ip_local_reserved_ports", "tcp_syncookies")
            ),
        )
        meets = {"runAsNonRoot": True, "seccompProfile": {"type": "RuntimeDefault"}}
        context |= (
            {"sysctls": [{"name": random.choice(names), "value": "1"}]} if random.random() < 0.2 else {}
        )
    else:
        meets = {"allowPrivilegeEscalation": False, "capabilities": {"drop": ["ALL"]}}
        added = [{"drop": ["ALL"], "add": [name]} for name in ("NET_BIND_SERVICE", "CHOWN", "NET_ADMIN")]
        context |= sometimes(
            {"capabilities": [*added, {"drop": ["all"]}], "procMount": ["Default", "Unmasked"]}
        )
        context |= {"privileged": True, "allowPrivilegeEscalation": True} if random.random() < 0.03 else {}
    return {key: value for key, value in meets.items() if random.random() < 0.93} | context


def random_pod(random):
    def container(name):
        extras = (
            {"ports": [{"containerPort": 80, "hostPort": random.choice([0, 80])}]},
            {"livenessProbe": {"tcpSocket": {"port": 80, "host": random.choice(["", "localhost"])}}},
            {"lifecycle": {"preStop": {"httpGet": {"port": 80, "host": "localhost"}}}},
        )
        extra = random.choice(extras) if name == "app" and random.random() < 0.15 else {}
        return o.container(name, securityContext=random_context(random, False), **extra)

    spec = {"containers": [container("app")], "securityContext": random_context(random, True)}
    spec |= {"initContainers": [container("setup")]} if random.random() < 0.3 else {}
    sources = (
        {"hostPath": {"path": "/a"}},
        {"nfs": {"server": "a", "path": "/"}},
        {"emptyDir": {}},
        {"secret": {"secretName": "a"}},
    )
    spec |= {"volumes": [{"name": "a", **random.choice(sources)}]} if random.random() < 0.2 else {}
    spec |= {name: True for name in ("hostNetwork", "hostPID", "hostIPC") if random.random() < 0.01}
    spec |= {"hostUsers": False} if "Unmasked" in str(spec) or random.random() < 0.05 else {}
    if random.random() < 0.06:
        options = {"runAsNonRoot": True, "windowsOptions": {"hostProcess": random.random() < 0.4}}
        spec = {"containers": [o.container()], "os": {"name": "windows"}, "securityContext": options}
        spec["hostNetwork"] = options["windowsOptions"]["hostProcess"]
    keys = ("container.apparmor.security.beta.kubernetes.io/app", "seccomp.security.alpha.kubernetes.io/pod")
    notes = {key: random.choice(["unconfined", "runtime/default"]) for key in keys if random.random() < 0.04}
    return o.manifest("Pod", "trial", spec, metadata={"annotations": notes})


def enforce(story, level, version):
    label(story, f"{ENFORCE}={level}", f"{ENFORCE}-version={version}")
    refused = path_of("Pod", story.name), o.pod("trial", hostPID=True)
    story.until(lambda: f"{level}:{version}".encode() in story.api.send("POST", *refused, dryRun="All").data)


@pytest.mark.parametrize("pods", [25, pytest.param(250, marks=full)])
def test_the_rules_agree_with_the_api_server_on_random_pods(bare, pods):
    random, verdicts, rules = Random(pods), Counter(), set()
    for level in ("baseline", "restricted"):
        for version in ("v1.0", "v1.18", "v1.22", "v1.24", "v1.28", "v1.31", "latest"):
            enforce(bare, level, version)
            standard = Standard.of(bare.get("Namespace", bare.name)["metadata"]["labels"], "enforce")
            for pod in (random_pod(random) for _ in range(pods)):
                answer = bare.api.send("POST", path_of("Pod", bare.name), pod, dryRun="All")
                # An invalid pod gets no verdict, and an older server drops a field that it does not know.
                if answer.status == 422 or ("Unmasked" in str(pod) and bare.sandbox.minor < 33):
                    continue
                violations = violations_of(json.dumps(pod["spec"]).encode(), pod["metadata"]["annotations"])
                broken = standard.broken_by(violations, bare.sandbox.minor)
                assert bool(broken) == (answer.status == 403), (standard, pod, answer.data)
                verdicts[answer.status] += 1
                rules.update(broken)
    assert min(verdicts[201], verdicts[403]) > 3 * pods
    not_yet = {Rule.UNMASKED} if bare.sandbox.minor < 35 else set()
    assert pods < 250 or bare.sandbox.minor < 34 or rules == set(Rule) - not_yet

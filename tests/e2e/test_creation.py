"""Will the pods be created? Each test holds the warning against the controllers, then applies the remedy."""

import json
from base64 import b64encode

import pytest

from tools.sandbox import objects as o
from tools.sandbox.api import path_of
from tools.sandbox.local_webhook import local_webhook
from tools.sandbox.processes import wait_for
from tools.sandbox.shortfall import client_config

full = pytest.mark.full
APP, SETUP = o.container(cpu="100m"), o.container("setup", "500m")
SIDECAR = o.container("proxy", "200m", restartPolicy="Always")
GOLD = {"matchExpressions": [{"scopeName": "PriorityClass", "operator": "In", "values": ["gold"]}]}


def test_a_quota_arrives_over_replicas_without_requests(story):
    """kubernetes#55369"""
    story.given(o.deployment(3), o.quota({"cpu": 10, "memory": "6Gi", "pods": 10}, "team"))
    _, further = story.scale(
        12,
        'only 3 of 12 replicas can be created for Deployment "web": '
        'ResourceQuota "team" requires requests.cpu and requests.memory, '
        'missing from container "app"; set them under resources, or add a LimitRange with defaults [pods-rejected]',
        (
            'a further limit stops 2 of 12 replicas for *: ResourceQuota "team" allows pods=10; '
            "raise it to 12 [quota-exceeded]"
        ),
    )
    assert story.outcome() == (3, 3)
    story.create(o.limit_range(defaultRequest={"cpu": "100m", "memory": "64Mi"}))
    assert story.outcome() == (10, 10)
    story.follow_quota_remedy(further)
    assert story.outcome() == (12, 12)


def test_a_quota_on_pods_alone(story):
    story.given(o.deployment(3), o.quota({"pods": 10}, "team"))
    story.scale(8)
    assert story.outcome() == (8, 8)
    warning = (
        'only 10 of 12 replicas can be created for *: ResourceQuota "team" allows pods=10; '
        "raise it to 12 [quota-exceeded]"
    )
    story.expect_warnings("scale deployment/web --replicas=12 --dry-run=server", warning)
    story.scale(12, warning)
    assert story.outcome() == (10, 10)
    story.expect_warnings("annotate deployment/web note=unrelated")
    story.scale(10)


@pytest.mark.parametrize("kind", ["Deployment", "StatefulSet", "ReplicaSet"])
def test_every_kind_through_scale_and_through_an_ordinary_write(story, kind):
    story.given(o.quota({"pods": 3}))
    story.apply(o.workload(kind, 4), "only 3 of 4 replicas can be created for *: * [quota-exceeded]")
    story.apply(o.workload(kind, 5), "only 3 of 5 replicas can be created for *: * [quota-exceeded]")
    story.scale(6, "only 3 of 6 replicas can be created for *: * [quota-exceeded]", target=f"{kind}/web")
    assert story.outcome() == (3, 3)
    story.scale(0, target=f"{kind}/web")
    assert story.outcome() == (0, 0)


def cpu(amount):
    return o.quota({"requests.cpu": amount})


# What is there first; the pod; from and to; the pods that come; the quota's words.
QUOTAS = {
    "pods": ([o.quota({"pods": 5})], {}, 3, 10, 5, "pods=5; raise it to 10"),
    "cpu": ([cpu(1)], {"cpu": "300m"}, 2, 6, 3, "requests.cpu=1; raise it to 1800m"),
    "default-limit": (
        [
            o.limit_range(defaultRequest={"cpu": "250m"}, default={"cpu": "500m"}),
            o.quota({"requests.cpu": 2, "limits.cpu": "1500m"}),
        ],
        {},
        1,
        6,
        3,
        "limits.cpu=1500m; raise it to 3",
    ),
    "max-becomes-default": ([o.limit_range(max={"cpu": "500m"}), cpu(1)], {}, 1, 6, 2, "*; raise it to 3"),
    "limit-beats-default-request": (
        [o.limit_range(defaultRequest={"cpu": "100m"}), cpu(1)],
        {"containers": [o.container(limits={"cpu": "400m"})]},
        1,
        5,
        2,
        "*; raise it to 2",
    ),
    "init": ([cpu("1500m")], {"containers": [APP], "initContainers": [SETUP]}, 1, 8, 3, "*; raise it to 4"),
    "sidecar": ([cpu("1500m")], {"containers": [APP], "initContainers": [SIDECAR]}, 1, 8, 5, "* to 2400m"),
    "sidecar-then-init": (
        [cpu("1500m")],
        {"containers": [APP], "initContainers": [SIDECAR, SETUP]},
        1,
        8,
        2,
        "* to 5600m",
    ),
    "init-then-sidecar": (
        [cpu("1500m")],
        {"containers": [APP], "initContainers": [SETUP, SIDECAR]},
        1,
        8,
        3,
        "* to 4",
    ),
    "pod-level": ([cpu(1)], {"resources": {"requests": {"cpu": "400m"}}}, 1, 5, 2, "*; raise it to 2"),
    "pod-level-limit": ([cpu(1)], {"resources": {"limits": {"cpu": "400m"}}}, 1, 5, 2, "*; raise it to 2"),
    "best-effort": (
        [o.quota({"pods": 2}, scopes=["BestEffort"]), o.deployment(5, "burstable", cpu="10m")],
        {},
        1,
        5,
        2,
        "* to 5",
    ),
    "not-best-effort": (
        [o.quota({"pods": 2}, scopes=["NotBestEffort", "NotTerminating"]), o.deployment(5, "idle")],
        {"cpu": "10m"},
        1,
        5,
        2,
        "* to 5",
    ),
    "priority-class": (
        [o.priority_class("gold", 10), o.quota({"pods": 2}, scopeSelector=GOLD), o.deployment(5, "plain")],
        {"priorityClassName": "gold"},
        1,
        5,
        2,
        "* to 5",
    ),
    "default-priority-class": (
        [o.priority_class("gold", 10, globalDefault=True), o.quota({"pods": 2}, scopeSelector=GOLD)],
        {},
        0,
        5,
        2,
        "* to 5",
    ),
    "cross-namespace-affinity": (
        [o.quota({"pods": 1}, scopes=["CrossNamespacePodAffinity"]), o.deployment(2, "plain")],
        {"affinity": o.apart("nobody", namespaces=["elsewhere"])},
        0,
        2,
        1,
        "* to 2",
    ),
    "overhead": (
        [o.manifest("RuntimeClass", "vm", handler="vm", overhead={"podFixed": {"cpu": "250m"}}), cpu(1)],
        {"cpu": "100m", "runtimeClassName": "vm"},
        0,
        4,
        2,
        "* to 1400m",
    ),
    "two-keys": (
        [o.quota({"memory": "1Gi", "limits.ephemeral-storage": "3G"})],
        {"containers": [o.container(limits={"memory": "300Mi", "ephemeral-storage": "1G"})]},
        1,
        5,
        3,
        "limits.ephemeral-storage=3G, memory=1Gi; raise it to limits.ephemeral-storage=5G, memory=1500Mi",
    ),
    "extended": (
        [o.node("gpu", extra={"example.com/gpu": "8"}), o.quota({"requests.example.com/gpu": 3})],
        {"containers": [o.container(limits={"example.com/gpu": "2"})]},
        0,
        3,
        1,
        "requests.example.com/gpu=3; raise it to 6",
    ),
    "hugepages": (
        [o.node("big", extra={"hugepages-2Mi": "1Gi"}), o.quota({"hugepages-2Mi": "10Mi"})],
        {"containers": [o.container(limits={"hugepages-2Mi": "4Mi", "cpu": "10m"})]},
        0,
        3,
        2,
        "* to 12Mi",
    ),
    "replica-sets": (
        [o.quota({"count/replicasets.apps": 1}), o.deployment(1, "first")],
        {},
        None,
        2,
        0,
        "* to 2",
    ),
}


@full
@pytest.mark.parametrize("case", QUOTAS)
def test_quota(story, case):
    setup, pod, start, to, made, words = QUOTAS[case]
    if "resources" in pod and story.sandbox.minor < 34:
        pytest.skip("pod-level resources are on by default from 1.34")
    story.given(*setup, *([] if start is None else [o.deployment(start, **pod)]))
    outcome = f'only {made} of {to} replicas can be created for Deployment "web"'
    warning = f'{outcome}: ResourceQuota "q" allows {words} [quota-exceeded]'
    [line] = story.apply(o.deployment(to, **pod), warning) if start is None else story.scale(to, warning)
    if start is None:
        wait_for(lambda: "ReplicaSetCreateError" in str(story.get("Deployment")["status"]), "the refusal")
        assert story.pods() == []
    else:
        assert story.outcome() == (made, made)
    story.follow_quota_remedy(line)
    assert story.outcome() == (to, to)


def resized(**resources):
    return lambda story: story.edit_pod({"containers": [o.container(**resources)]})


def creating(manifest):
    return lambda story: story.create(manifest)


# The pod; what comes later; the cause and the remedy; the remedy, carried out.
REFUSALS = {
    "must-specify": (
        {},
        [o.quota({"requests.cpu": 4, "limits.memory": "4Gi"})],
        'ResourceQuota "q" requires limits.memory and requests.cpu, missing from container "app"; set them *',
        resized(cpu="100m", limits={"memory": "64Mi"}),
    ),
    "must-specify-on-init": (
        {"cpu": "100m", "initContainers": [o.container("setup")]},
        [cpu(4)],
        '* missing from container "setup"; set it *',
        lambda story: story.edit_pod({"initContainers": [SETUP]}),
    ),
    "request-above-default-limit": (
        {"cpu": "500m"},
        [o.limit_range(default={"cpu": "200m"})],
        (
            'LimitRange "limits" gives container "app" limits.cpu=200m, below its request of 500m; '
            "set limits.cpu to at least 500m"
        ),
        resized(cpu="500m", limits={"cpu": "500m"}),
    ),
    "below-min": (
        {"cpu": "50m"},
        [o.limit_range(min={"cpu": "100m"})],
        '* sets min cpu=100m, and container "app" has requests.cpu=50m; set requests.cpu to at least 100m',
        resized(cpu="100m"),
    ),
    "above-max": (
        {"containers": [o.container(cpu="100m", limits={"cpu": "2"})]},
        [o.limit_range(max={"cpu": "1"})],
        '* sets max cpu=1, and container "app" has limits.cpu=2; set limits.cpu to at most 1',
        resized(cpu="100m", limits={"cpu": "1"}),
    ),
    "pod-max-needs-a-limit": (
        {},
        [o.limit_range(kind="Pod", max={"memory": "1Gi"})],
        "* and the pod has no limits.memory; set limits.memory to at most 1Gi",
        resized(limits={"memory": "1Gi"}),
    ),
    "ratio": (
        {"containers": [o.container(cpu="100m", limits={"cpu": "1"})]},
        [o.limit_range(maxLimitRequestRatio={"cpu": "3"})],
        "* at most 3 times requests, *; set requests.cpu to at least 334m",
        resized(cpu="334m", limits={"cpu": "1"}),
    ),
    "service-account": (
        {"serviceAccountName": "ghost"},
        [],
        'ServiceAccount "ghost" does not exist; create it*',
        creating(o.manifest("ServiceAccount", "ghost")),
    ),
    "priority-class": (
        {"priorityClassName": "ghost"},
        [],
        'PriorityClass "ghost" does not exist; create it*',
        creating(o.priority_class("ghost", 1)),
    ),
    "runtime-class": (
        {"runtimeClassName": "ghost"},
        [],
        'RuntimeClass "ghost" does not exist; create it*',
        creating(o.manifest("RuntimeClass", "ghost", handler="ghost")),
    ),
}


@full
@pytest.mark.parametrize("case", REFUSALS)
def test_refusal(story, case):
    pod, later, words, remedy = REFUSALS[case]
    start = 2 if later else 0
    story.given(o.deployment(start, **pod), *later)
    story.scale(4, f"only {start} of 4 replicas can be created for *: {words} [pods-rejected]")
    assert story.outcome() == (start, start)
    remedy(story)
    assert story.outcome() == (4, 4)


@full
def test_pod_security_is_told_before_and_after_the_replica_set_reports_it(story):
    story.given(o.deployment(2))
    story.kubectl("label", "namespace", story.name, "pod-security.kubernetes.io/enforce=restricted")
    story.scale(4, "only 2 of 4 replicas can be created for *: the Pod Security level * [pods-rejected]")
    assert story.outcome() == (2, 2)
    story.scale(
        5,
        "only 2 of 5 replicas can be created for *: "
        'the Pod Security level "restricted" refuses * [pods-rejected]',
    )
    assert story.outcome() == (2, 2)
    context = {"runAsNonRoot": True, "allowPrivilegeEscalation": False, "capabilities": {"drop": ["ALL"]}}
    story.edit_pod(
        {
            "containers": [
                o.container(securityContext=context | {"seccompProfile": {"type": "RuntimeDefault"}})
            ]
        }
    )
    assert story.outcome() == (5, 5)


@full
def test_a_finished_pod_counts_as_stored_but_not_as_running(story):
    story.given(o.pod("done", "other"), o.quota({"pods": 3}), o.deployment(1))
    story.script("complete", "done")
    story.rest()
    story.scale(3)
    assert story.outcome() == (3, 3)
    story.given(o.quota({"count/pods": 5}, "stored"))
    story.raise_quota({"pods": "9"})
    story.scale(
        6,
        'only 4 of 6 replicas can be created for *: ResourceQuota "stored" allows count/pods=5; raise it to 7 *',
    )
    assert story.outcome() == (4, 4)


@full
def test_a_stateful_set_pays_for_new_claims_and_not_for_kept_ones(story):
    story.create(*(o.volume(f"disk-{n}") for n in range(4)), o.quota({"persistentvolumeclaims": 2}))
    story.given(o.stateful_set(1, claim=o.claim()))
    warning = (
        "only 2 of 4 replicas can be created for *: * allows persistentvolumeclaims=2; "
        "raise it to 4 [quota-exceeded]"
    )
    story.scale(4, warning, target="sts/web")
    assert story.outcome() == (2, 2)
    story.scale(0, target="sts/web")
    assert story.outcome() == (0, 0)
    story.scale(2, target="sts/web")
    assert story.outcome() == (2, 2)
    story.follow_quota_remedy(story.scale(4, warning, target="sts/web")[0])
    assert story.outcome() == (4, 4)


@full
def test_storage_is_charged_to_the_default_class(story):
    default = {"annotations": {"storageclass.kubernetes.io/is-default-class": "true"}}
    story.create(
        o.manifest("StorageClass", "disk", metadata=default, provisioner="kubernetes.io/no-provisioner")
    )
    story.create(
        *(o.volume(f"disk-{n}") for n in range(3)),
        o.quota({"disk.storageclass.storage.k8s.io/requests.storage": "5Gi"}),
    )
    [line] = story.apply(
        o.stateful_set(3, claim=o.claim(storage_class=None, size="2Gi")), "only 2 of 3 *; raise it to 6Gi *"
    )
    assert story.outcome() == (2, 2)
    story.follow_quota_remedy(line)
    assert story.outcome() == (3, 3)


@full
def test_a_limit_range_refuses_a_claim(story):
    story.create(o.volume("disk"), o.limit_range(kind="PersistentVolumeClaim", max={"storage": "1Gi"}))
    story.apply(
        o.stateful_set(1, claim=o.claim(size="2Gi")), "only 0 of 1 *; change that max to 2Gi [pods-rejected]"
    )
    assert story.outcome() == (0, 0)
    story.patch("LimitRange", "limits", o.limit_range(kind="PersistentVolumeClaim", max={"storage": "2Gi"}))
    assert story.outcome() == (1, 1)


@full
def test_todays_defaults_replace_those_on_the_live_pods(story):
    story.given(o.limit_range(defaultRequest={"cpu": "400m"}), cpu(1), o.deployment(1))
    story.patch("LimitRange", "limits", o.limit_range(defaultRequest={"cpu": "100m"}))
    story.scale(7)
    assert story.outcome() == (7, 7)
    story.scale(8, "only 7 of 8 replicas * [quota-exceeded]")
    assert story.outcome() == (7, 7)


@full
def test_two_workloads_in_one_apply_share_the_quota(story):
    story.given(o.quota({"pods": 10}))
    story.expect_warnings(
        "apply",
        "only 4 of 6 replicas can be created for *: * [quota-exceeded]",
        manifests=[o.deployment(6, "api"), o.deployment(6)],
    )
    assert sum(story.outcome(app)[1] for app in ("api", "web")) == 10


@full
def test_one_apply_moves_room_from_one_workload_to_another(story):
    story.given(o.quota({"pods": 8}))
    story.expect_warnings("apply", manifests=[o.deployment(6, "api"), o.deployment(2)])
    story.rest()
    story.expect_warnings("apply", manifests=[o.deployment(2, "api"), o.deployment(6)])
    assert story.outcome() == (6, 6)


@full
@pytest.mark.parametrize("cascade", ["orphan", "background"])
@pytest.mark.parametrize("kind", ["Deployment", "StatefulSet"])
def test_a_workload_made_again_is_not_charged_for_its_old_pods(story, kind, cascade):
    story.given(o.quota({"pods": 3}), o.workload(kind, 3))
    story.kubectl("delete", kind, "web", f"--cascade={cascade}")
    story.apply(o.workload(kind, 3))
    assert story.outcome() == (3, 3)


@pytest.fixture
def mutate_pods(story):
    """Installs somebody else's webhook, which applies a JSON patch to every new pod."""
    patch = []

    def respond(_):
        return {"patchType": "JSONPatch", "patch": b64encode(json.dumps(patch).encode()).decode()}

    def install(*operations):
        patch.extend([*operations, {"op": "add", "path": "/metadata/labels/mutated", "value": "yes"}])
        rule = {"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}
        hook = {
            "name": "other.example.com",
            "admissionReviewVersions": ["v1"],
            "sideEffects": "None",
            "rules": [rule],
        }
        hook["clientConfig"] = client_config(story.sandbox.plane, url)
        story.create(o.manifest("MutatingWebhookConfiguration", "other", webhooks=[hook]))
        trial = o.pod("trial", cpu="10m")
        wait_for(
            lambda: (
                b"mutated" in story.api.send("POST", path_of("Pod", story.name), trial, dryRun="All").data
            ),
            "the mutator",
        )

    with local_webhook(story.sandbox.plane, respond) as url:
        yield install


@full
def test_an_injected_sidecar_is_charged(story, mutate_pods):
    mutate_pods({"op": "add", "path": "/spec/containers/-", "value": o.container("mesh", "150m")})
    story.given(cpu(1), o.deployment(1, cpu="100m"))
    story.scale(6, "only 4 of 6 replicas *; raise it to 1500m [quota-exceeded]")
    assert story.outcome() == (4, 4)


@full
def test_an_injected_sidecar_gets_todays_defaults(story, mutate_pods):
    mutate_pods({"op": "add", "path": "/spec/containers/-", "value": o.container("mesh")})
    story.given(o.limit_range(defaultRequest={"cpu": "200m"}), cpu(1), o.deployment(1))
    story.patch("LimitRange", "limits", o.limit_range(defaultRequest={"cpu": "100m"}))
    story.scale(6, "only 4 of 6 replicas * [quota-exceeded]")
    assert story.outcome() == (4, 4)


@full
@pytest.mark.parametrize("request_in_template", ["900m", None])
def test_requests_that_a_webhook_lowers_or_adds_raise_no_alarm(story, mutate_pods, request_in_template):
    mutate_pods({"op": "add", "path": "/spec/containers/0/resources", "value": {"requests": {"cpu": "100m"}}})
    story.given(cpu(1), o.deployment(1, cpu=request_in_template))
    story.scale(8)
    assert story.outcome() == (8, 8)
    story.set_image("nginx:2")
    assert story.sizes() == {1: 0, 2: 8}


@full
def test_a_toleration_that_a_webhook_adds_raises_no_alarm(story, mutate_pods):
    mutate_pods({"op": "add", "path": "/spec/tolerations/-", "value": {"key": "spot", "operator": "Exists"}})
    story.given(
        o.node("spot", cpu=8, taints=[{"key": "spot", "effect": "NoSchedule"}]), o.deployment(1, cpu="3")
    )
    story.scale(5)
    assert story.outcome() == (5, 5)

import pytest
from msgspec.structs import replace

from tests.unit.world import admission_webhook, deployed, said
from tests.wording import assert_says
from tools.sandbox import objects as o
from tools.sandbox.records import NOW, cluster_of, record, running
from webhook.forecast.controllers.replica_set import victims_among
from webhook.forecast.creation.reported import RefusalState, refusal_state


def running_set(manifest, revision="1", **live):
    name = manifest["metadata"]["name"]
    owner = manifest | {"metadata": {"name": name, "uid": f"StatefulSet-{name}"}}
    labels = {"controller-revision-hash": revision}
    pods = [
        running(f"{name}-{n}", "n", name, owner=owner, labels=labels, **live)
        for n in range(manifest["spec"]["replicas"])
    ]
    return [manifest | {"status": {"currentRevision": revision, "updateRevision": "1"}}, *pods]


@pytest.mark.parametrize(
    ("strategy", "expected"),
    [
        ({"type": "OnDelete"}, []),
        ({"type": "Recreate"}, ["only 2 of 4 replicas can be created *"]),
        ({"type": "RollingUpdate"}, ["the rollout cannot finish *"]),
        ({"rollingUpdate": {"maxUnavailable": 2}}, ["only 2 of 4 replicas can be created *"]),
        ({"rollingUpdate": {"maxUnavailable": "49%"}}, ["the rollout cannot finish *"]),
    ],
    ids=str,
)
def test_a_stateful_sets_strategy(strategy, expected):
    stored, *pods = running_set(o.stateful_set(4, cpu="1", spec={"updateStrategy": strategy}), cpu="1")
    new = o.stateful_set(4, cpu="2", spec={"updateStrategy": strategy})
    assert_says(said(cluster_of(o.quota({"cpu": 4}), stored, *pods), new, stored), expected)


@pytest.mark.parametrize(("to", "expected"), [(7, []), (8, ["only 7 of 8 *"])])
def test_a_neighbouring_set_that_rolls_to_smaller_pods_is_charged_for_those(to, expected):
    neighbour = running_set(o.stateful_set(3, "db", cpu="100m"), "0", cpu="200m")
    assert_says(said(cluster_of(o.quota({"cpu": 1}), *neighbour), o.deployment(to, cpu="100m")), expected)


@pytest.mark.parametrize(
    ("spare_nodes", "cost", "expected"),
    [
        (
            1,
            None,
            [
                "the rollout may never finish *: no room is freed by 1 old pod on nodes *; * maxUnavailable: 1 *"
            ],
        ),
        (2, None, []),
        (1, "9", []),
    ],
    ids=["one spare node", "two spare nodes", "certain to go last"],
)
def test_a_rollout_that_loses_its_surge_with_a_pod_on_a_cordoned_node(spare_nodes, cost, expected):
    old, new = (o.deployment(4, cpu="3", surge=1, unavailable=0, image=image) for image in ("a", "b"))
    stored, replica_set, *pods = deployed(old)
    for number, pod in enumerate(pods):
        pod["spec"]["nodeName"] = f"n{number}"
    pods[0]["metadata"]["annotations"] = {"controller.kubernetes.io/pod-deletion-cost": cost or "0"}
    nodes = [o.node(f"n{number}", unschedulable=number == 0) for number in range(4 + spare_nodes)]
    assert_says(said(cluster_of(*nodes, stored, replica_set, *pods), new, old), expected)


def test_a_set_that_passes_through_a_smaller_size_may_lose_more_pods():
    things = deployed(o.deployment(4))
    workload = record(things[0])
    state = workload.state(cluster_of(*things))
    for lowest, extra in ((3, 0), (2, 1)):
        [victims] = victims_among([(state.pods, 3, lowest)], state, NOW)
        assert (victims.of_tied, victims.of_at_risk) == (1, extra)


def level(name):
    labels = {"pod-security.kubernetes.io/enforce": name} if name else {}
    return o.manifest("Namespace", "shop", metadata={"labels": labels})


def gatekeeper(changed):
    return replace(record(admission_webhook("Validating", name="gate.example.com")), changed=changed)


BY_LEVEL, BY_WEBHOOK = (
    'violates PodSecurity "restricted:latest": x',
    'admission webhook "gate.example.com" denied',
)


@pytest.mark.parametrize(
    ("failure", "things", "expected"),
    [
        (BY_LEVEL, [level("restricted")], RefusalState.STANDS),
        (BY_LEVEL, [level("baseline")], RefusalState.GONE),
        (BY_LEVEL, [level("")], RefusalState.UNKNOWN),
        (BY_WEBHOOK, [gatekeeper(NOW - 1)], RefusalState.STANDS),
        (BY_WEBHOOK, [gatekeeper(NOW + 1)], RefusalState.UNKNOWN),
        (BY_WEBHOOK, [], RefusalState.GONE),
        ("ValidatingAdmissionPolicy 'p' with binding 'b' denied request", [], RefusalState.GONE),
    ],
)
def test_what_has_become_of_a_policy_that_refused_a_pod(failure, things, expected):
    assert refusal_state(failure, NOW, "shop", cluster_of(*things)) is expected

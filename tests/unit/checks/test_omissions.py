"""Whatever silences a forecast must be told to a person who asks."""

import pytest
from msgspec.structs import replace

from tests.unit.world import admission_webhook, ask, findings
from tests.wording import assert_says, fits
from tools.sandbox import objects as o
from tools.sandbox.records import cluster_of, record, running

SMALL = o.node("n", cpu="1")
VIRTUAL = {"key": "virtual-kubelet.io/provider", "effect": "NoSchedule"}
FARGATE = o.node(
    "fargate",
    labels={"eks.amazonaws.com/compute-type": "fargate"},
    taints=[{"key": "eks.amazonaws.com/compute-type", "effect": "NoSchedule"}],
)
ONE_GPU = {"example.com/gpu": "1"}
GPU = {"containers": [o.container(requests=ONE_GPU, limits=ONE_GPU)]}
GPU_CLASS = {
    "kind": "DeviceClass",
    "metadata": {"name": "gpu"},
    "spec": {"extendedResourceName": "example.com/gpu"},
}
GKE = o.manifest("APIService", "v1.auto.gke.io")


def status(namespace, **changes):
    return replace(record(o.manifest("ConfigMap", "cluster-autoscaler-status"), namespace), **changes)


def left_out(cluster, new):
    return [omission.reason for _, omission in ask(cluster, new).omissions]


@pytest.mark.parametrize(
    ("things", "pod", "reason"),
    [
        (
            [status("kube-system")],
            {},
            "* cluster-autoscaler can make room, and its status lists no node groups",
        ),
        ([status("openshift-machine-api")], {}, "* cluster-autoscaler can make room, and *"),
        (
            [record(o.deployment(1, "ca", image="k8s/cluster-autoscaler:1"), "kube-system")],
            {},
            "* cluster-auto*",
        ),
        (
            [o.manifest("APIService", "v1beta1.karpenter.sh")],
            {},
            "* Karpenter can make room, and * does not serve NodePools *",
        ),
        ([o.node("gk3-a", cpu=0)], {}, "* GKE Autopilot *"),
        ([GKE], {"nodeSelector": {"cloud.google.com/compute-class": "autopilot"}}, "* GKE Autopilot *"),
        ([o.node("v", cpu=0, taints=[VIRTUAL])], {"tolerations": [VIRTUAL]}, "* a virtual kubelet *"),
        ([FARGATE, running("p", "fargate", "other")], {}, "* Fargate *"),
        ([], {"schedulerName": "volcano"}, '* the scheduler "volcano"'),
        ([], {"schedulingGates": [{"name": "a"}]}, "* scheduling gates"),
        ([], {"resourceClaims": [{"name": "a"}]}, "* resource claims"),
        ([], {"schedulingGroup": {}}, "* field schedulingGroup"),
        ([GPU_CLASS], GPU, "example.com/gpu was not counted, *"),
        ([running("p", "n", "other", **GPU)], GPU, "example.com/gpu was not counted, *"),
    ],
)
def test_placement_that_is_not_forecast_is_silent_and_said(things, pod, reason):
    cluster, new = cluster_of(SMALL, *things), o.deployment(2, cpu="1", **pod)
    assert findings(cluster, new) == []
    assert [fits(said, reason) for said in left_out(cluster, new)] == [True]


@pytest.mark.parametrize("things", [[], [GKE], [FARGATE], [o.node("v", taints=[VIRTUAL])], [GPU_CLASS]])
def test_what_cannot_help_this_pod_silences_nothing(things):
    cluster, new = cluster_of(SMALL, *things), o.deployment(2, cpu="1")
    assert [finding.certain for finding in findings(cluster, new)] == [True]
    assert left_out(cluster, new) == []


@pytest.mark.parametrize("sign", [status("tenant"), status("kube-system", deleted=True)])
def test_a_weak_sign_leaves_the_warning_and_takes_its_certainty(sign):
    [finding] = findings(cluster_of(SMALL, sign), o.deployment(2, cpu="1"))
    assert_says([finding.message], ["only 1 of 2 *; unless cluster-autoscaler is running, add nodes *"])
    assert (finding.certain, sign.namespace in finding.message + finding.doubt) == (False, False)


def test_the_rest_of_a_pod_with_a_device_is_still_placed():
    new = o.deployment(2, containers=[o.container(cpu="1", limits={"example.com/gpu": "1"})])
    assert [f.outcome for f in findings(cluster_of(SMALL, GPU_CLASS), new)] == [
        "only 1 of 2 replicas can be scheduled"
    ]


def test_admission_that_is_not_forecast_is_said():
    cluster = cluster_of(admission_webhook(), admission_webhook("Validating"))
    assert left_out(cluster, o.deployment(1)) == [
        'MutatingWebhookConfiguration "mesh" may change new pods, and no live pod shows how',
        'new pods were not tried against ValidatingWebhookConfiguration "mesh"',
        "placement was not forecast, as the cluster has no nodes",
    ]

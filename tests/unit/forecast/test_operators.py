"""Which budgets are an operator's, which it will open, and what is advised about the others."""

from http import HTTPStatus

import pytest

from tests.unit.world import deployed, rulings, said
from tools.bench.steps import steps_taken
from tools.sandbox import objects as o
from tools.sandbox.records import NOW, cluster_of, record, running
from webhook.forecast.budgets.eviction import eviction_of, passing_refusal, status_today
from webhook.forecast.budgets.operators import operator_of
from webhook.forecast.workloads.demand import NOTHING_ASSUMED, Assumptions
from webhook.model.pod import Pod
from webhook.pipeline.answer import answer
from webhook.pipeline.question import Question
from webhook.pipeline.verdict import Verdict
from webhook.policy.schema import Policy


def resource(kind="Gadget", api_version="example.com/v1"):
    return {"apiVersion": api_version, "kind": kind, "metadata": {"name": "db", "uid": "db"}}


def written_by(manager, fields=None, **entry):
    return {"managedFields": [{"manager": manager, "fieldsV1": fields or {"f:spec": {}}, **entry}]}


GADGET, PROGRAM = resource(), written_by("manager")
OWN_PODS = [running("db-0", "n", owner=GADGET)]
THROUGH_DEPLOYMENT = deployed(o.deployment(3, metadata=o.owned_by(GADGET)))


def operator(things, assumed=NOTHING_ASSUMED, **budget):
    return operator_of(record(o.budget(**{"minAvailable": 1} | budget)), cluster_of(*things), assumed)


@pytest.mark.parametrize(
    "metadata",
    [
        None,
        *map(
            written_by,
            ("kubectl", "kubectl-client-side-apply", "oc", "helm", "argocd-controller", "Terraform"),
        ),
        written_by("kube-controller-manager", {"f:status": {}}, subresource="status"),
        written_by("annotator", {"f:metadata": {"f:annotations": {}}}),
        written_by(
            "deployer", {"f:spec": {}, "f:metadata": {"f:annotations": {"f:meta.helm.sh/release-name": {}}}}
        ),
    ],
)
def test_a_custom_owner_of_the_pods_is_not_enough(metadata):
    assert operator(OWN_PODS, metadata=metadata) is None


def test_a_program_is_not_enough():
    assert operator(deployed(o.deployment(1)), metadata=PROGRAM) is None
    assert operator([], metadata=PROGRAM) is None
    assert (
        operator([running("a", "n", owner=resource("ReplicationController", "v1"))], metadata=PROGRAM) is None
    )


def test_the_policy_can_name_more_release_tools():
    assert operator(OWN_PODS, metadata=PROGRAM).title == 'Gadget "db"'
    assert operator(OWN_PODS, Assumptions(release_managers=("man*",)), metadata=PROGRAM) is None


def test_a_persons_edit_leaves_it_the_operators():
    both = {"managedFields": PROGRAM["managedFields"] + written_by("kubectl-edit")["managedFields"]}
    assert operator(OWN_PODS, metadata=both)


def test_a_reference_to_a_custom_resource_need_not_be_the_controllers():
    def loose(owner):
        return {"ownerReferences": [o.owned_by(owner)["ownerReferences"][0] | {"controller": False}]}

    assert operator([], metadata=loose(GADGET))
    assert operator([], metadata=loose(resource("Deployment", "apps/v1"))) is None


def database(labels, **more):
    """A StatefulSet whose first pod has been given the role of primary."""
    members = o.stateful_set(2, labels=labels, **more)
    owner = members | {"metadata": {"name": "web", "uid": "StatefulSet-web"}}
    roles = ({"role": "primary"}, {})
    return [members, *(running(f"web-{n}", "n", owner=owner, labels=labels | r) for n, r in enumerate(roles))]


OWNED, SPILO = {"metadata": o.owned_by(GADGET)}, {"application": "spilo"}
POSTGRES = resource("Cluster", "postgresql.cnpg.io/v1")


@pytest.mark.parametrize(
    ("things", "labels", "opens"),
    [
        pytest.param(OWN_PODS, None, True, id="its own pods"),
        pytest.param(THROUGH_DEPLOYMENT, None, False, id="a plain Deployment"),
        pytest.param(database({}, **OWNED), None, False, id="a plain StatefulSet"),
        pytest.param(database({}, **OWNED), {"app": "web", "role": "primary"}, True, id="a role"),
        pytest.param(database({}, **OWNED), {"app": "web", "critical": "true"}, True, id="no pod for now"),
        pytest.param(database(SPILO), SPILO | {"role": "primary"}, True, id="Zalando without references"),
        pytest.param(
            deployed(o.deployment(1, "rook-ceph-osd", **OWNED)), {"app": "rook-ceph-osd"}, True, id="Rook"
        ),
        pytest.param([running("db-1", "n", owner=POSTGRES)], None, False, id="one instance of CloudNativePG"),
        pytest.param(
            [running(f"db-{n}", "n", owner=POSTGRES) for n in (1, 2)], None, True, id="two instances"
        ),
    ],
)
def test_whether_it_opens(things, labels, opens):
    assert operator(things, labels=labels, metadata=PROGRAM).opens is opens


def test_a_budget_for_another_workload_is_not_taken_for_that_of_an_operator_nearby():
    things = deployed(o.deployment(1, labels={"team": "a"}, **OWNED))
    assert operator(things, labels={"team": "a", "app": "api"}, metadata=PROGRAM) is None


def test_only_a_percentage_that_nothing_opens_is_sure_to_block():
    for spec, sure in (
        ({"minAvailable": "80%"}, True),
        ({"minAvailable": 3}, False),
        ({"maxUnavailable": "0%"}, False),
    ):
        budget = record(o.budget(metadata=PROGRAM, **spec))
        found = operator_of(budget, cluster_of(*THROUGH_DEPLOYMENT), NOTHING_ASSUMED)
        assert (found.doubt(budget) == "") is sure


@pytest.mark.parametrize("things", [OWN_PODS, THROUGH_DEPLOYMENT])
def test_a_write_is_neither_warned_about_nor_refused(things):
    cluster, scalable = (
        cluster_of(o.manifest("Namespace", "shop"), *things),
        {("example.com/v1", "Gadget"): True},
    )
    details = {"policy": "mode: deny", "scalable": scalable, "person": False}
    assert rulings(cluster, o.budget(maxUnavailable=0, metadata=PROGRAM), **details) == []
    [ruling] = rulings(cluster, o.budget(maxUnavailable=0), **details)
    assert ruling.verdict is Verdict.DENY


@pytest.mark.parametrize("owned", [{}, OWNED], ids=["a program's", "an operator's"])
def test_the_work_of_an_audit_grows_with_the_budgets_and_their_pods(owned):
    def steps(size):
        budgets = [record(o.budget(f"b-{n}", minAvailable=size, metadata=PROGRAM)) for n in range(size)]
        cluster = cluster_of(*deployed(o.deployment(size, **owned)), *budgets)
        question = Question(cluster=cluster, now=NOW, targets=budgets, asked_by_person=True)
        return steps_taken(lambda: answer(question, Policy()))

    assert steps(200) < 13 * steps(20)


LOOSEN = "replace it with maxUnavailable: 1"


@pytest.mark.parametrize(
    ("things", "least", "remedy"),
    [
        (deployed(o.deployment(2)), 2, f"{LOOSEN}, or run 3 replicas"),
        ([*deployed(o.deployment(2)), o.quota({"pods": 2})], 2, LOOSEN),
        (deployed(o.deployment(1)), 1, f"run 2 replicas, or {LOOSEN}, which means downtime"),
        (
            [*deployed(o.deployment(1)), o.autoscaler(1, 1)],
            1,
            f"raise minReplicas and maxReplicas to 2, or {LOOSEN}, which means downtime",
        ),
        (
            deployed(o.deployment(1, **OWNED)),
            1,
            f'run 2 replicas through Gadget "db", or {LOOSEN}, which means downtime',
        ),
        (
            [*deployed(o.deployment(1, volumes=o.mounts())), o.claim()],
            1,
            f'{LOOSEN}, which means downtime, as claim "data" is ReadWriteOnce',
        ),
        (
            [*deployed(o.deployment(1, volumes=o.mounts())), o.claim(mode="ReadWriteMany")],
            1,
            f"run 2 replicas, or {LOOSEN}, which means downtime",
        ),
        ([o.stateful_set(1, claim=o.claim())], 1, f"run 2 replicas, or {LOOSEN}, which means downtime"),
        (
            [o.deployment(1, labels={"tier": "a"}), o.deployment(2, "api", labels={"tier": "a"})],
            3,
            f'{LOOSEN}, which means downtime for Deployment "web"',
        ),
    ],
)
def test_the_remedy_for_a_budget_that_needs_every_pod(things, least, remedy):
    [message] = said(cluster_of(*things), o.budget(minAvailable=least, selector={}))
    assert message.endswith(f"; {remedy} [pdb-blocks-eviction]")


@pytest.mark.parametrize(
    ("status", "words"),
    [
        ({"observedGeneration": 1}, "has yet to count"),
        (
            {"observedGeneration": 2, "disruptedPods": {"web-0": "2027-01-01T00:00:00Z"}},
            'counts "web-0" as evicted',
        ),
        ({"observedGeneration": 2, "disruptedPods": {"gone": "2027-01-01T00:00:00Z"}}, None),
    ],
)
def test_a_status_that_is_behind_refuses_for_a_while(status, words):
    budget = record(o.budget(maxUnavailable=1, metadata={"generation": 2}) | {"status": status})
    cluster = cluster_of(*deployed(o.deployment(3)))

    def evicting(budget):
        return eviction_of(cluster.seen(Pod, "shop")["web-1"], [(budget, status_today(budget, cluster))])

    assert evicting(budget) == (HTTPStatus.TOO_MANY_REQUESTS if words else HTTPStatus.CREATED)
    assert evicting(budget.settled) == HTTPStatus.CREATED
    cause = passing_refusal(budget, cluster)
    assert words in cause.fact if words else cause is None


@pytest.mark.parametrize(
    ("things", "least", "verdict"),
    [
        (OWN_PODS, 1, Verdict.AUDIT),
        (THROUGH_DEPLOYMENT, 3, Verdict.WARN),
        (deployed(o.deployment(3)), "80%", Verdict.WARN),
        (deployed(o.deployment(3)), 3, Verdict.AUDIT),
    ],
)
def test_what_an_audit_makes_of_an_owned_budget_that_blocks(things, least, verdict):
    budget = record(o.budget(minAvailable=least, **OWNED))
    question = Question(cluster=cluster_of(*things, budget), now=NOW, targets=[budget], asked_by_person=True)
    [ruling] = answer(question, Policy()).rulings
    assert (ruling.verdict, 'Gadget "db"' in ruling.finding.cause.remedy) == (verdict, True)

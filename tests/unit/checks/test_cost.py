"""What one tenant's objects can make a review cost, in steps and not in time."""

import pytest

from tests.unit.world import ask, deployed, said
from tests.wording import assert_says
from tools.bench.steps import steps_taken
from tools.sandbox import objects as o
from tools.sandbox.records import NOW, cluster_of, record
from webhook.cluster.overlay import Overlay
from webhook.model.limits import TooLarge
from webhook.pipeline.answer import answer
from webhook.pipeline.question import Question
from webhook.policy.schema import Policy

SHARED = {"team": "a"}


def sharing(count):
    workloads = (thing for n in range(count) for thing in deployed(o.deployment(1, f"w{n}", labels=SHARED)))
    return cluster_of(*workloads, *(o.budget(f"b{n}", labels=SHARED, minAvailable=n) for n in range(count)))


def test_budgets_that_share_a_selector_share_the_work():
    def steps(count):
        cluster = sharing(count)
        return steps_taken(lambda: said(cluster, o.deployment(1, labels=SHARED)))

    assert steps(160) < 4.5 * steps(40)


def test_an_overlap_of_many_is_one_finding_from_the_write_that_widens_it():
    cluster = sharing(3)
    assert said(cluster, o.deployment(1, labels=SHARED)) == []
    assert_says(
        said(cluster, o.budget("more", labels=SHARED, minAvailable=0)),
        ['every eviction of Deployment "w0" will fail: * "b0", "b1" and 2 more all select it, *; keep one *'],
    )


def test_near_misses_do_not_cost_the_square_of_the_labels():
    def steps(count):
        cluster = cluster_of(o.deployment(1, labels={f"label-{n}": "value" for n in range(count)}))
        budget = o.budget(labels={f"label-{n}": "valeu" for n in range(count)}, minAvailable=0)
        return steps_taken(lambda: said(cluster, budget))

    assert steps(400) < 4.5 * steps(100)


def terms(count):
    rules = [{"labelSelector": o.selector("web"), "topologyKey": f"k{n}"} for n in range(count)]
    return o.deployment(9, affinity={"podAntiAffinity": {o.REQUIRED: rules}})


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (terms, 100),
        (
            lambda count: o.deployment(
                9, topologySpreadConstraints=[o.spread(skew=n + 1) for n in range(count)]
            ),
            20,
        ),
        (lambda count: o.deployment(9, labels={f"k{n}": "v" for n in range(count - 1)}), 500),
        (lambda count: o.budget(labels={f"k{n}": "v" for n in range(count)}), 500),
    ],
    ids=["terms", "constraints", "labels", "requirements"],
)
def test_an_object_is_judged_up_to_each_limit_and_not_past_it(make, limit):
    def failures(count):
        return {failure.error for failure in ask(cluster_of(*o.three_nodes()), make(count)).failures}

    assert failures(limit) == set()
    [error] = failures(limit + 1)
    assert (type(error), str(error).endswith(f"the limit is {limit}")) == (TooLarge, True)


def test_the_certainty_of_many_findings_does_not_cost_their_square():
    def steps(count):
        apps = [o.deployment(2, f"w{n}") for n in range(count)]
        cluster = cluster_of(
            o.quota({"pods": 1}), o.limit_range(max={"cpu": "1m"}, default={"cpu": "2"}), *apps
        )
        question = Question(
            cluster=Overlay(cluster), now=NOW, targets=list(map(record, apps)), asked_by_person=True
        )
        return steps_taken(lambda: answer(question, Policy()))

    assert steps(1000) < 4.2 * steps(250)

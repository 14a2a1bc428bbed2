"""One tenant's objects cost no other tenant an answer."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from typing import NamedTuple

import pytest
import yaml

from tests.wording import assert_says, fits
from tools.sandbox import objects as o
from tools.sandbox.api import path_of
from tools.sandbox.shortfall import CHART
from tools.sandbox.space import SandboxNamespace, warnings_in

full = pytest.mark.full
MAX_LABELS, MAX_TERMS, MAX_CONSTRAINTS = 500, 100, 20
THREADS, ROUNDS = 4, 3


class Write(NamedTuple):
    method: str
    path: str
    body: dict

    def dry_run(self, api):
        """Returns the warnings of a write that has to be admitted."""
        content_type = "application/merge-patch+json" if self.method == "PATCH" else "application/json"
        response = api.send(self.method, self.path, self.body, content_type, dryRun="All")
        assert response.status < 400, response.json()["message"]
        return warnings_in(response)


def creation(space, manifest):
    return Write("POST", path_of(manifest["kind"], space.name), manifest)


def scale(space, replicas):
    return Write("PATCH", path_of("Deployment", space.name, "web/scale"), {"spec": {"replicas": replicas}})


def topology_key(number):
    return f"example.com/level-{number}"


def six_nodes():
    """Each topology key divides them evenly, so that no spread stops a forecast before the nodes are full."""
    domains = {topology_key(number): (2, 3, 6)[number % 3] for number in range(MAX_TERMS)}
    return [
        o.node(f"node-{number}", labels={key: str(number % count) for key, count in domains.items()})
        for number in range(6)
    ]


def shared_selector(tenant, count):
    shared = {"tier": "shared"}
    tenant.create(
        o.deployment(2, labels=shared),
        *(o.deployment(1, f"app-{number}", labels=shared) for number in range(count - 1)),
    )
    tenant.rest()
    tenant.create(*(o.budget(f"pdb-{number}", labels=shared, maxUnavailable=1) for number in range(count)))
    return [creation(tenant, o.deployment(1, "another", labels=shared)), scale(tenant, 1)]


def near_misses(tenant, count, value="Value"):
    keys = [f"key-{number}" for number in range(count - 1)]
    tenant.create(o.deployment(0, labels=dict.fromkeys(keys, "value")))
    labels = dict.fromkeys(keys, value) | {"app": "Web"}
    return [creation(tenant, o.budget(labels=labels, maxUnavailable=1))]


def spread_constraints(tenant, count, cpu=None):
    rules = [o.spread(topology_key(number)) for number in range(count)]
    return [creation(tenant, o.deployment(2_000_000_000, cpu=cpu, topologySpreadConstraints=rules))]


def anti_affinity_terms(tenant, count):
    terms = [
        {"topologyKey": topology_key(number), "labelSelector": o.selector("web")} for number in range(count)
    ]
    return [creation(tenant, o.deployment(10, affinity={"podAntiAffinity": {o.REQUIRED: terms}}))]


@pytest.fixture
def tenant(bare):
    bare.create(*six_nodes())
    with closing(SandboxNamespace(bare.sandbox)) as space:
        yield space


@contextmanager
def unregistered(webhook):
    webhook.unregister()
    try:
        yield
    finally:
        webhook.register()


@contextmanager
def registered_with_the_charts_timeout(webhook):
    webhook.register(
        failurePolicy="Fail",
        timeoutSeconds=yaml.safe_load((CHART / "values.yaml").read_text())["webhook"]["timeoutSeconds"],
    )
    try:
        yield
    finally:
        webhook.unregister()


def repeated(api, writes, meanwhile):
    """Makes the writes from threads, and calls `meanwhile`, a few times each at least. Returns the warnings."""
    done, answers = threading.Event(), [[] for _ in range(THREADS)]

    def repeat(said):
        while not done.is_set():
            said.extend(write.dry_run(api) for write in writes)

    with ThreadPoolExecutor(THREADS) as pool:
        threads = [pool.submit(repeat, said) for said in answers]
        try:
            for _ in range(ROUNDS):
                meanwhile()
            while min(map(len, answers)) < ROUNDS * len(writes) and not any(t.done() for t in threads):
                meanwhile()
        finally:
            done.set()
    for thread in threads:
        thread.result()
    return [lines for said in answers for lines in said]


def states_the_limit(lines, limit):
    return any(fits(line, f"*limit* {limit}* [not-checked]") for line in lines)


@full
@pytest.mark.parametrize(
    ("prepare", "count", "limit"),
    [
        (shared_selector, 50, None),
        (shared_selector, 100, None),
        *((near_misses, count, MAX_LABELS) for count in (MAX_LABELS, 1000, 3000)),
        *((spread_constraints, count, MAX_CONSTRAINTS) for count in (10, MAX_CONSTRAINTS, 30)),
        *((anti_affinity_terms, count, MAX_TERMS) for count in (MAX_TERMS, 3000)),
    ],
)
def test_a_costly_review_holds_up_no_other_namespace(bare, tenant, prepare, count, limit):
    webhook = bare.sandbox.webhook
    bare.given(o.quota({"pods": 3}), o.deployment(3))

    def others_are_answered():
        assert_says(scale(bare, 5).dry_run(bare.api), ["only 3 of 5 *pods=3* [quota-exceeded]"])
        assert webhook.probe("/livez").status == 200

    with unregistered(webhook):
        writes = prepare(tenant, count)
        webhook.catch_up()
        with registered_with_the_charts_timeout(webhook):
            answers = repeated(bare.api, writes, others_are_answered)
    for lines in answers if limit else ():
        assert states_the_limit(lines, limit) == (count > limit), lines


def test_a_write_is_judged_up_to_each_limit_and_admitted_past_it(bare, tenant):
    for prepare, limit, check in (
        (partial(spread_constraints, cpu="3"), MAX_CONSTRAINTS, "unschedulable"),
        (anti_affinity_terms, MAX_TERMS, "unschedulable"),
        (partial(near_misses, value="value"), MAX_LABELS, "pdb-selects-nothing"),
    ):
        for count in (limit, limit + 1):
            tenant.delete("Deployment", "web")
            [write] = prepare(tenant, count)
            bare.sandbox.webhook.catch_up()
            lines = write.dry_run(bare.api)
            assert_says(lines, [f"* [{check}]" if count == limit else "* [not-checked]"])
            assert states_the_limit(lines, limit) == (count > limit), lines

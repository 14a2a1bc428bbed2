"""`size`. A node has 4 cpu, and the pool three zones."""

import json

import pytest

from tests.reports import names, nodes, saved
from tests.unit.routes import at_rest
from tools.sandbox import objects as o

POOL = nodes(6)


@pytest.fixture
def size(run, tmp_path):
    def ask(*workloads, flags="", more=()):
        things = [thing for workload in workloads for thing in at_rest(workload, names(POOL))]
        done = run(f"size -l pool=main -o json {flags} {saved(tmp_path / 's.gz', *POOL, *things, *more)}")
        said = json.loads(done.stdout)
        assert done.exit_code == bool(said["findings"])
        assert (sum(counts := said["byZone"].values()), max(counts) - min(counts) <= 1) == (
            said["nodes"],
            True,
        )
        return said

    return ask


PORT = [o.container() | {"ports": [{"containerPort": 80, "hostPort": 80}]}]


@pytest.mark.parametrize(
    ("workload", "flags", "expected"),
    [
        (o.deployment(8, cpu="1"), "", (2, 2, "cpu")),
        (o.deployment(4, cpu="3"), "", (4, 4, "cpu")),
        (o.deployment(8, cpu="1"), "--node-size cpu=8", (1, 1, "cpu")),
        (o.deployment(8, cpu="1"), "--node-size pods=2", (4, 4, "pods")),
        (o.deployment(8, cpu="1"), "--survive node", (3, 3, "cpu")),
        (o.deployment(12, cpu="1"), "--survive zone", (5, 5, "cpu")),
        (o.deployment(1, cpu="1"), "--survive zone", (2, 2, "the loss of a zone")),
        (o.deployment(5, affinity=o.apart()), "", (5, 5, "anti-affinity")),
        (o.deployment(3, containers=PORT), "", (3, 3, "host ports")),
        (o.deployment(0), "", (0, 0, "")),
    ],
)
def test_a_count_that_meets_its_bound(size, workload, flags, expected):
    said = size(workload, flags=flags)
    assert (said["nodes"], said["lowerBound"], said["limitedBy"], said["today"], said["findings"]) == (
        *expected,
        6,
        [],
    )


def test_small_pods_that_come_first_need_more_than_the_bound(size):
    said = size(o.deployment(4, "small", cpu="1"), o.deployment(1, "large", cpu="4"))
    assert (said["nodes"], said["lowerBound"]) == (5, 2)


def test_the_peak_and_daemon_sets_count(size):
    more = [o.autoscaler(2, 9), o.daemon_set(cpu="1")]
    assert [size(o.deployment(2, cpu="1"), flags=flags, more=more)["nodes"] for flags in ("", "--peak")] == [
        1,
        3,
    ]


def test_the_odd_node_goes_to_the_zone_that_needs_it_and_other_pools_take_nothing(size):
    said = size(o.deployment(2, cpu="3", nodeSelector={o.ZONE: "zone-c"}), more=nodes(3, "other"))
    assert (said["byZone"], said["lowerBound"]) == ({"zone-a": 1, "zone-b": 1, "zone-c": 2}, 4)


@pytest.mark.parametrize(
    ("workload", "flags", "cause"),
    [
        (o.deployment(2, "bad", cpu="3"), "--node-size cpu=2", "even an empty node has no room for cpu=3"),
        (
            o.deployment(4, "bad", affinity=o.apart("bad", o.ZONE)),
            "",
            "anti-affinity on topology.kubernetes.io/zone",
        ),
        (o.deployment(1, "bad", nodeSelector={o.ZONE: "zone-a"}), "--survive zone", "does not match"),
    ],
)
def test_what_no_number_of_nodes_cures_is_a_finding(size, workload, flags, cause):
    said = size(workload, o.deployment(2, cpu="1"), flags=flags)
    [finding] = said["findings"]
    assert (finding["name"], cause in finding["cause"], 0 < said["nodes"] <= 3) == ("bad", True, True), (
        finding
    )


def test_a_port_that_a_daemon_set_has_takes_no_nodes(size):
    said = size(
        o.deployment(2, "bad", containers=PORT), o.deployment(2), more=[o.daemon_set(containers=PORT)]
    )
    assert (said["nodes"], [finding["remedy"] for finding in said["findings"]]) == (1, ["drop the host port"])


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("-l pool=none", "no node matches"),
        ("-l pool=main --node-size 8", "such as cpu=8"),
        ("-l pool=main --node-size cpus=8", "such as cpu=8"),
        ("-l pool=main --node-size cpu=0", "more than 0"),
        ("-l pool=main --peak", "more than 50,000 pods"),
    ],
)
def test_bad_questions(run, tmp_path, flags, cause):
    flag = saved(tmp_path / "s.gz", *POOL, *at_rest(o.deployment(1), names(POOL)), o.autoscaler(1, 10**9))
    done = run(f"size {flags} {flag}")
    assert (done.exit_code, cause in done.stderr) == (2, True), done.stderr

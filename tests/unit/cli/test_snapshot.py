"""What a snapshot holds, and the files that `--snapshot` takes."""

import gzip
import json
import re
import time
from copy import deepcopy
from random import Random

import pytest
import yaml

from tests.recordings import files as recordings
from tests.reports import EXAMPLE, dumped, names, nodes, saved
from tests.unit.routes import at_rest
from tools.sandbox import node_pools as k
from tools.sandbox import objects as o
from tools.sandbox.records import record
from webhook.kube.resources import RESOURCES
from webhook.snapshot.saved.fields import KEPT
from webhook.snapshot.saved.reduction import reduced, reduced_warnings

THREE = nodes(3)
BLOCKED = [*THREE, *at_rest(o.deployment(2), names(THREE)), o.budget(maxUnavailable=0)]
LEAK = "LEAKED"
STORED = json.loads(gzip.decompress(EXAMPLE.read_bytes()))
# What people really keep secrets in, by the type that has it.
SECRETS = {
    "Meta": {
        "annotations": {
            "example.com/token": LEAK,
            "shortfall/stalled-message": LEAK,
            "kubectl.kubernetes.io/last-applied-configuration": json.dumps({"spec": {"x": LEAK}}),
        },
        "managedFields": [
            {
                "manager": "m",
                "fieldsV1": {"f:spec": {"f:env": {LEAK: {}}}, "f:metadata": {"f:annotations": {LEAK: {}}}},
            }
        ],
    },
    "Container": {
        "env": [
            {"name": LEAK, "value": LEAK},
            {"name": "A", "valueFrom": {"secretKeyRef": {"name": "db", "key": LEAK}}},
        ],
        "command": [LEAK],
        "args": [LEAK],
        "readinessProbe": {
            "httpGet": {"path": LEAK, "httpHeaders": [{"name": "a", "value": LEAK}]},
            "exec": {"command": [LEAK]},
        },
        "lifecycle": {"postStart": {"exec": {"command": [LEAK]}}},
    },
    "PodSpec": {
        "volumes": [
            {"name": "v", "csi": {"driver": "d", "volumeAttributes": {"key": LEAK}}},
            {"name": "g", "gitRepo": {"repository": LEAK}},
        ]
    },
    "Running": {
        "lastState": {"terminated": {"message": LEAK}},
        "state": {"waiting": {"reason": "RunContainerError", "message": LEAK}},
    },
    "Condition": {
        "message": f'failed calling webhook "a": Post "https://hook.svc/{LEAK}?timeout=3s": postgres://a:{LEAK}@b'
    },
    "Webhook": {
        "clientConfig": {"url": LEAK, "caBundle": LEAK, "service": {"name": "s", "path": LEAK}},
        "matchConditions": [{"expression": LEAK}],
    },
    "PolicySpec": {"validations": [{"expression": LEAK}]},
    "PersistentVolumeSpec": {"csi": {"driver": "d", "volumeHandle": LEAK, "volumeAttributes": {"key": LEAK}}},
}
MORE = [
    o.manifest("ValidatingWebhookConfiguration", "w", webhooks=[{"name": "w"}]),
    o.manifest("ValidatingAdmissionPolicy", "p", {}),
    o.workload(
        "Rollout", 2, spec={"strategy": {"canary": {"steps": [{"setWeight": 5}], "trafficRouting": {}}}}
    ),
    o.manifest("Rollout", "referring", {"workloadRef": {"name": "web"}, "strategy": {"blueGreen": {}}}),
    *(o.job(1), o.cron_job(), k.node_pool(), *k.launched("n"), k.autoscaler_status(("main", 2, 3))),
]


def with_leaks(value, type_name, random):
    """Puts secrets, and fields that no list has, at random places outside the fields that are kept whole."""
    if isinstance(value, list):
        return [with_leaks(item, type_name, random) for item in value]
    fields = KEPT[type_name] | {"metadata": "Meta"}
    value = {
        key: with_leaks(part, fields[key], random) if fields.get(key) and part else part
        for key, part in value.items()
    }
    unlisted = {f"field{random.randrange(99)}": random.choice([LEAK, [LEAK], {"a": {LEAK: LEAK}}])}
    return value | {
        key: part for key, part in (SECRETS.get(type_name, {}) | unlisted).items() if random.random() < 0.7
    }


@pytest.mark.parametrize("seed", range(20))
def test_nothing_outside_the_list_of_fields_reaches_the_file(run, tmp_path, seed):
    random, things = Random(seed), deepcopy(MORE)
    for kind, resource in RESOURCES.items():
        own = STORED["objects"].get(resource.plural, [])
        head = {"apiVersion": resource.api_version, "kind": kind.kind}
        things += (head | thing for thing in random.sample(own, min(3, len(own))))
    dump = json.dumps(
        {"kind": "List", "items": [with_leaks(thing, thing["kind"], random) for thing in things]}
    )
    (tmp_path / "dump.json").write_text(dump)
    assert (dump.count(LEAK) > 200, run("snapshot out.gz --snapshot dump.json").exit_code) == (True, 0)
    text = gzip.decompress((tmp_path / "out.gz").read_bytes()).decode()
    assert re.findall(rf".{{0,60}}(?:{LEAK}|last-applied|\"(?:env|command|args)\")", text) == []
    assert sum(map(len, json.loads(text)["objects"].values())) == len(things)


def test_an_event_keeps_no_url_and_no_output_of_a_probe():
    said = [
        ("FailedCreate", f'Post "https://a/{LEAK}": refused'),
        ("Unhealthy", f"Liveness probe failed: {LEAK}"),
        ("FailedPostStartHook", LEAK),
        ("FailedMount", f"exit status 32 Mounting arguments: {LEAK}"),
    ]
    assert reduced_warnings({"uid": said}) == {
        "uid": [
            ("FailedCreate", 'Post "(a URL)": refused'),
            ("Unhealthy", "Liveness probe"),
            ("FailedPostStartHook", ""),
            ("FailedMount", "exit status 32"),
        ]
    }


def facts(thing):
    """Returns all that a record holds, apart from digests, which only have to be equal where they were."""
    return re.sub(r"(digest|opt_in)=b('(?:[^'\\]|\\.)*'|\"(?:[^\"\\]|\\.)*\")", "", repr(record(thing)))


def test_every_recorded_object_keeps_all_that_the_engine_reads():
    cases = (case for story in recordings.recorded_stories() for case in recordings.cases_of(story).values())
    things = [
        thing | {"kind": key.split("/")[0]}
        for case in cases
        if case
        for key, thing in case[-1]["objects"].items()
    ]
    things += MORE
    assert len({thing["kind"] for thing in things}) > 20
    for thing in things:
        kept = reduced(thing["kind"], deepcopy(thing))
        assert reduced(thing["kind"], deepcopy(kept)) == kept
        assert facts(kept | {"kind": thing["kind"]}) == re.sub(r'https?://[^\s"]+', "(a URL)", facts(thing))


def test_templates_that_differ_only_in_what_is_left_out_stay_apart():
    def template(value, **notes):
        thing = o.deployment(
            1, containers=[o.container() | {"env": [{"name": "A", "value": value}]}], annotations=notes
        )
        return record(reduced("Deployment", thing) | {"kind": "Deployment"}).template

    one, same, other, injected = template("1"), template("1"), template("2"), template("1", inject="true")
    assert (one.digest == same.digest != other.digest, one.opt_in == other.opt_in != injected.opt_in) == (
        True,
        True,
    )


def test_the_flags_of_cluster_autoscaler_are_kept_parsed():
    flags = [
        "--cores-total=0:64",
        "--scale-down-enabled=false",
        "--scan-interval=1m",
        f"--cloud-config={LEAK}",
    ]
    thing = o.deployment(1, containers=[o.container(image="cluster-autoscaler", command=flags)])
    kept = reduced("Deployment", thing) | {"kind": "Deployment"}
    assert (record(kept).template.autoscaler_flags, LEAK in str(kept)) == (
        record(thing).template.autoscaler_flags,
        False,
    )


def outcome(done):
    assert done.exit_code in (0, 1), done.stderr
    return json.loads(done.stdout)["scenarios"][0]["outcome"]


@pytest.mark.parametrize(
    "encode",
    [
        str.encode,
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: gzip.compress(text.encode()),
        lambda text: yaml.safe_dump(json.loads(text)).encode(),
        lambda text: yaml.safe_dump_all(json.loads(text)["items"]).encode("utf-16"),
        lambda text: (text + "\n" + text).encode(),
    ],
)
def test_a_dump_as_people_save_it(run, tmp_path, encode):
    (tmp_path / "dump").write_bytes(data := encode(dumped(*BLOCKED)))
    assert outcome(run("whatif drain main-0 -o json --snapshot dump")) == "blocks"
    assert outcome(run("whatif drain main-0 -o json --snapshot -", data)) == "blocks"


def test_a_folder_of_typed_lists_whose_empty_list_is_no_absent_kind(run, tmp_path):
    items = json.loads(dumped(*BLOCKED))["items"]
    (tmp_path / "dump/shop").mkdir(parents=True)
    (tmp_path / "dump/groups.json").write_text("[]")
    for kind, resource in RESOURCES.items():
        own = [
            {k: v for k, v in each.items() if k not in ("kind", "apiVersion")}
            for each in items
            if each["kind"] == kind.kind
        ]
        listing = {"apiVersion": resource.api_version, "kind": f"{kind.kind}List", "items": own}
        (tmp_path / f"dump/shop/{resource.plural}.json").write_text(json.dumps(listing))

    def answer():
        [scenario] = json.loads(run("whatif drain main-0 -o json --snapshot dump").stdout)["scenarios"]
        return scenario["outcome"], scenario["doubt"]

    assert answer() == ("blocks", "")
    (tmp_path / "dump/shop/poddisruptionbudgets.json").unlink()
    assert answer() == ("ok", "the snapshot holds no poddisruptionbudgets")


WHOLE = EXAMPLE.read_bytes()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (WHOLE[: len(WHOLE) // 2], "cut short or damaged"),
        (WHOLE[:200] + b"\0" * 20 + WHOLE[220:], "cut short or damaged"),
        (gzip.compress(gzip.decompress(WHOLE)[:5000]), "cut short or damaged"),
        (gzip.compress(json.dumps(STORED | {"version": 2}).encode()), "format version 2"),
        (gzip.compress(json.dumps(STORED | {"objects": {"pods": [1]}}).encode()), "Expected `object`"),
        (b"", "neither a snapshot nor"),
        (b'{"findings": []}', "neither a snapshot nor"),
        (b"\x89PNG\r\n\x1a\n\0\0", "neither a snapshot nor"),
        (b"[" * 100_000, "neither a snapshot nor"),
        (dumped(*BLOCKED)[:-400].encode(), "neither a snapshot nor"),
        (dumped(*THREE).encode(), "holds no pods"),
        (json.dumps(o.pod("a")).encode(), "they are manifests"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_a_clear_error(run, tmp_path, content, cause):
    (tmp_path / "bad").write_bytes(content)
    done = run("audit -A --snapshot bad")
    assert (done.exit_code, "the snapshot bad" in done.stderr, cause in done.stderr) == (2, True, True), (
        done.stderr
    )


def test_a_file_past_the_limit_once_unpacked_is_refused(run, tmp_path, monkeypatch):
    monkeypatch.setattr("webhook.snapshot.saved.dumps.MAX_BYTES", 100_000)
    done = run(f"report --snapshot {EXAMPLE}")
    assert (len(WHOLE) < 100_000, done.exit_code, "once unpacked" in done.stderr) == (True, 2, True)


def test_ages_go_by_the_snapshot_and_an_old_one_is_said_to_be_old(run, tmp_path, monkeypatch):
    things = at_rest(o.deployment(1), names(THREE))
    things[0]["status"]["availableReplicas"], things[-1]["status"] = 0, {"phase": "Pending"}
    for thing in things:
        thing["metadata"]["creationTimestamp"] = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    flag, now = saved(tmp_path / "s.gz", *THREE, *things), time.time()
    fresh = run(f"audit {flag}").stdout
    monkeypatch.setattr("time.time", lambda: now + 3.5 * 86_400)
    first, *rest = run(f"audit {flag}").stdout.splitlines(keepends=True)
    assert ("the saved cluster is 3 days old" in first, "".join(rest)) == (True, fresh)
    assert "not yet past the deadline" in fresh


def test_room_that_the_files_take_can_block_the_drain_of_another(run, tmp_path):
    two = nodes(2)
    flag = saved(
        tmp_path / "s.gz",
        *two,
        *at_rest(o.deployment(2, cpu="1"), ["main-0"]),
        o.budget(maxUnavailable=1) | {"status": {"observedGeneration": 1}},
    )

    def caused(cpu):
        pinned = o.deployment(1, "new", cpu=cpu, nodeSelector={o.HOSTNAME: "main-1"})
        found = json.loads(run(f"check -f - -o json {flag}", json.dumps(pinned)).stdout)["findings"]
        return [(finding["check"], finding["name"], finding["file"]) for finding in found]

    assert (caused("1"), caused("3500m")) == ([], [("drain-blocked", "pdb", "<stdin>")])


def hidden(path="/ready", key="a", more=(), **notes):
    variables = [{"name": "A", "valueFrom": {"secretKeyRef": {"name": "db", "key": key}}}, *more]
    app = o.container() | {"readinessProbe": {"httpGet": {"path": path, "port": 80}}, "env": variables}
    return o.deployment(2, surge=1, unavailable=0, containers=[app], annotations=notes)


@pytest.mark.parametrize(
    ("live", "authored", "rolls"),
    [
        (hidden(), hidden(), False),
        (hidden(reloaded="now", own="1"), hidden(own="1"), False),
        (hidden(), hidden(path="/healthz"), True),
        (hidden(), hidden(key="b"), True),
        (hidden(own="1"), hidden(own="2"), True),
        (hidden(more=[{"name": "B", "value": "1"}]), hidden(), True),
    ],
)
def test_a_change_to_what_is_left_out_is_a_rollout_and_nothing_else_is(run, tmp_path, live, authored, rolls):
    flag = saved(tmp_path / "s.gz", *THREE, *at_rest(live, names(THREE)), o.quota({"pods": 2}))
    assert ("[rollout-blocked]" in run(f"check -f - {flag}", json.dumps(authored)).stdout) == rolls


def test_a_budget_that_blocks_already_is_told_only_if_it_comes_to_block_more(run, tmp_path):
    flag = saved(tmp_path / "s.gz", *THREE, *at_rest(o.deployment(1), ["main-0"]), o.budget(maxUnavailable=0))
    said = [run(f"check -f - {flag}", json.dumps(o.deployment(n))).stdout for n in (1, 3)]
    assert ["[drain-blocked]" in text for text in said] == [False, True]


def test_a_dump_without_some_kinds_gives_what_it_can_and_no_all_clear(run, tmp_path):
    def answer(command, *, without="", stdin=None):
        (tmp_path / "dump").write_text(dumped(*(thing for thing in BLOCKED if thing["kind"] != without)))
        return run(f"{command} --snapshot dump", stdin).output

    assert "[pdb-blocks-eviction]" in answer("audit -A")
    [finding] = json.loads(
        answer("check -f - -n shop -o json", stdin=json.dumps(o.deployment(1, "big", cpu="64")))
    )["findings"]
    assert (finding["check"], finding["certain"]) == ("unschedulable", False)
    assert answer("report", without="PodDisruptionBudget").startswith(
        "Not known: nothing was found on 3 nodes, but the snapshot holds no poddisruptionbudgets,"
    )
    assert "holds no replicasets, which own pods in shop" in answer(
        "whatif drain main-0", without="ReplicaSet"
    )
    assert "holds no horizontalpodautoscalers" in answer("size -l pool=main --peak")
    assert "was found" in answer("whatif peak -A").splitlines()[0]
    answer("snapshot again.gz")
    assert "assumed to hold every namespace" in run("audit -A --snapshot again.gz").stdout


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("audit --probe always", "needs a live cluster"),
        ("scale deploy/web --replicas 3", "add --dry-run"),
        ("check -f x --offline", "not both"),
        ("why deploy/none", 'holds no Deployment "none" in shop'),
        ("snapshot no/folder/s.gz", "a folder that exists"),
    ],
)
def test_what_a_snapshot_cannot_do(run, command, cause):
    done = run(f"{command} --snapshot {EXAMPLE}")
    assert (done.exit_code, cause in done.stderr) == (2, True), done.stderr


@pytest.mark.parametrize(("listed", "peak"), [(True, "ok, with 0 more pods."), (False, "not known.")])
def test_where_no_hpa_exists_the_peak_is_known_whatever_else_is_not(run, tmp_path, listed, peak):
    none = json.dumps({"apiVersion": "autoscaling/v2", "kind": "HorizontalPodAutoscalerList", "items": []})
    (tmp_path / "dump").mkdir()
    for name, text in {"all": dumped(*BLOCKED), **({"hpa": none} if listed else {})}.items():
        (tmp_path / f"dump/{name}.json").write_text(text)
    assert f"\nPeak: {peak}\n" in run("report --snapshot dump").stdout

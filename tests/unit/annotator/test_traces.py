"""What a real kubelet reported, played through the clock and the diagnosis.

The traces are of kubelet 1.34.3 with containerd, under the real control plane: Deployments of one replica
with a deadline of 60 s, watched for 8 to 10 minutes. The expected reasons are model-labelled.
"""

import json
import lzma
import re
from datetime import UTC, datetime
from itertools import dropwhile
from pathlib import Path

import pytest
from msgspec.structs import replace

from tools.sandbox import objects as o
from tools.sandbox.records import cluster_of, record
from webhook.annotator.tracker import Tracked
from webhook.diagnosis import clock
from webhook.diagnosis.diagnose import Evidence
from webhook.diagnosis.progress import Progress
from webhook.model.marks import Marks

TRACES = json.loads(lzma.decompress(Path(__file__).with_name("kubelet_traces.json.xz").read_bytes()))
EXPECTED = {
    "CrashLoop": "crash-at-once crash-after-20s breaks-after-rollout exits-zero out-of-memory no-such-command "
    "init-fails sidecar-crashes liveness-fails startup-fails",
    "NotReady": "readiness-fails init-hangs",
    "ImagePull": "image-not-pulled image-never-pull image-name-invalid",
    "ConfigError": "secret-missing key-missing runs-as-root volume-missing",
    "NodeLost": "node-lost",
    None: "crashes-once evicted-for-disk deleted deleted-ignoring-term",
}
# The node was slow: until this showed, any pod merely looked stuck.
FIRST_SIGNS = {
    "CrashLoop": "terminated",
    "ImagePull": "ErrImage.*message|InvalidImageName",
    "ConfigError": "CreateContainerConfigError|FailedMount",
}
REASONS = {name: reason for reason, names in EXPECTED.items() for name in names.split()}


def stamp(moment):
    return datetime.fromtimestamp(moment, UTC).isoformat()


class Replay:
    """The annotator's decisions, once a second, with its writes fed back as the watch would."""

    def __init__(self, name, deadline):
        self.manifest = o.deployment(
            1, deadline=deadline, metadata={"namespace": "shop", "uid": "Deployment-web"}
        )
        self.replica_set = o.workload("ReplicaSet", 1, metadata=o.owned_by(self.manifest) | {"uid": "rs"})
        self.node, self.pods, self.warnings, self.tracked = o.node("n"), {}, {}, None
        self.stall, self.writes, self.underway = None, [], None
        entries = list(TRACES[name])
        start, end = int(entries[0]["unixTime"]), int(entries[-1]["unixTime"])
        # A state that no longer changes leaves no entries, and lasts. A loop was cut off in mid-turn, which
        # lasts for longer than 30 s.
        steady = REASONS[name] != "CrashLoop" and name != "evicted-for-disk"
        self.first_sign = FIRST_SIGNS.get(REASONS[name], "running")
        for now in range(start, end + 1 + (2 * deadline if steady else 30)):
            while entries and entries[0]["unixTime"] < now + 1:
                self.take(entries.pop(0), now + 1)
            self.look(now + 1)

    def take(self, entry, now):
        if re.search(self.first_sign, str(entry.get("status") or entry.get("event", {}).get("reason"))):
            self.underway = self.underway or now
        if "deploymentStatus" in entry:
            self.observe(
                Progress.decode(json.dumps(self.manifest | {"status": entry["deploymentStatus"]}).encode()),
                now,
            )
        elif "event" in entry:
            self.warnings.setdefault(f"Pod-{entry['pod']}", []).insert(
                0, (entry["event"]["reason"], entry["event"]["message"])
            )
            if entry["event"]["reason"] == "NodeNotReady":
                self.node["status"]["conditions"][0]["status"] = "Unknown"
        elif entry.get("gone") or entry.get("terminating"):
            self.pods.pop(entry["pod"], None)
        else:
            status = entry["status"]
            init = [
                o.container(c["name"], restartPolicy="Always" if c["name"] == "proxy" else "")
                for c in status.get("initContainerStatuses", [])
            ]
            pod = o.pod(entry["pod"], owner=self.replica_set, nodeName="n", initContainers=init)
            pod["metadata"]["creationTimestamp"] = stamp(
                self.pods[entry["pod"]].created if entry["pod"] in self.pods else now
            )
            self.pods[entry["pod"]] = record(pod | {"status": status})

    def observe(self, progress, now):
        progress = replace(progress, marks=Marks(self.stall))
        if self.tracked is None:
            self.tracked = Tracked(progress, clock.observe(None, None, progress, now))
        else:
            self.tracked.update(progress, now)

    def look(self, now):
        tracked = self.tracked
        due = tracked and tracked.episode and clock.next_look(tracked.episode, tracked.progress)
        if due is None or now < due:
            return
        deployment = tracked.progress.workload
        cluster = cluster_of(self.node, self.replica_set, *self.pods.values())
        state = deployment.state(cluster)
        since, stall = tracked.read(state.pods, state.current.pods, now).stalled_since, None
        if since is not None and self.stall and not tracked.progress.short:
            return
        if since is not None:
            crashes = tracked.crashes(state.pods, now)
            evidence = Evidence(
                now=0,
                state=state,
                cluster=cluster,
                crashes=crashes,
                warnings=self.warnings,
            )
            stall = tracked.stall_for(since, evidence, now)
        if stall != self.stall:
            self.stall = stall
            self.writes.append((now, stall))
            self.observe(tracked.progress, now)


def test_every_trace_has_a_label():
    assert REASONS.keys() == TRACES.keys()


@pytest.mark.parametrize("deadline", [60, 180])
@pytest.mark.parametrize("name", REASONS)
def test_the_reason_is_steady(name, deadline):
    replay = Replay(name, deadline)
    later = [stall for moment, stall in replay.writes if moment >= replay.underway]
    assert {stall.reason for stall in later if stall} == {REASONS[name]} - {None}, replay.writes
    assert (replay.stall and replay.stall.reason) == REASONS[name]
    marked = list(dropwhile(lambda stall: stall is None, later))
    assert None not in marked
    assert len(marked) <= 2, marked


@pytest.mark.parametrize(
    ("name", "fact"),
    [
        ("crash-at-once", "exit code 3"),
        ("out-of-memory", "OOMKilled"),
        ("init-fails", '"setup"'),
        ("liveness-fails", "liveness probe"),
        ("startup-fails", "startup probe"),
        ("image-not-pulled", "nope:1"),
        ("secret-missing", 'secret "db" not found'),
        ("volume-missing", 'configmap "settings" not found'),
    ],
)
def test_the_message_gives_the_fact(name, fact):
    assert fact in Replay(name, 60).stall.message

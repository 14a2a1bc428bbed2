"""The real `serve` and `annotate`, fed by the generator, with reviews posted straight to `serve`."""

import http.client
import json
import os
import random
import re
import ssl
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from datetime import timedelta
from pathlib import Path

import urllib3

from tools.bench.figures import against, percentile
from tools.bench.shapes import PODS, Shapes, applications_with
from tools.sandbox.api import kubeconfig
from tools.sandbox.control_plane import ROOT, answers
from tools.sandbox.processes import SHORTFALL, Supervisor, free_port, wait_for
from tools.sandbox.shortfall import Probed
from webhook.runtime.tls.authority import issue, new_authority
from webhook.runtime.tls.files import write_directory

LARGEST, _POOLS = 15_000, 50
CORES = os.sched_getaffinity(0)
# The chart's timeout.
_TIMEOUT = 3
_LISTED = '"event": "listed"'
# Anti-affinity, a spread, the replicas, and how much longer it may take on ten times the cluster.
_SCALES = {
    "fits": (False, False, PODS + 2, 2),
    "fits, with anti-affinity": (True, False, PODS + 2, 2),
    "full cluster": (False, False, 10**6, 10),
    "spread, past what fits": (False, True, 10**6, 10),
    "anti-affinity, past what fits": (True, False, 10**6, 10),
}


def start_generator(supervisor: Supervisor, applications: int, pools: Sequence[int] = ()) -> str:
    """Starts it on this process's core, writes `config` for it, and returns its URL. `pools` is as for Shapes."""
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    os.sched_setaffinity(0, sorted(CORES)[:1])
    generate = ("chrt", "--idle", "0", sys.executable, "-m", "tools.bench.generator", port)
    supervisor.start("generator", *generate, applications, *pools, env={"PYTHONPATH": str(ROOT)})
    supervisor.wait_until_up("generator", lambda: answers(lambda: urllib3.request("GET", f"{url}/livez")))
    (supervisor.directory / "config").write_text(json.dumps(kubeconfig(url, "", "token")))
    return url


class Subject(Probed):
    """It gets one core, and the generator and the client share another, as if they were on other machines."""

    def __init__(
        self,
        supervisor: Supervisor,
        command: str,
        applications: int,
        program: Sequence[Path | str],
        more: Sequence[str] = (),
        pools: Sequence[int] = (),
    ) -> None:
        self.shapes, folder = Shapes(applications, *pools), supervisor.directory
        probes, port = free_port(), free_port()
        super().__init__(f"http://127.0.0.1:{probes}", supervisor.log_of(command))
        self.generator, cores = start_generator(supervisor, applications, pools), sorted(CORES)
        authority = new_authority(timedelta(days=1))
        write_directory(folder, authority, issue(authority, ["127.0.0.1"], timedelta(days=1)))
        flags = [f"--kubeconfig={folder}/config", f"--probe-listen=127.0.0.1:{probes}"]
        flags += [f"--listen=127.0.0.1:{port}", f"--cert-dir={folder}"] if command == "serve" else []
        started = time.monotonic()
        self.process = supervisor.start(command, "taskset", "-c", cores[-1], *program, command, *flags, *more)
        supervisor.wait_until_up(command, lambda: answers(lambda: self.probe("/readyz")))
        self.start_up = time.monotonic() - started
        trust = ssl.create_default_context(cafile=folder / "ca.crt")
        self._scales, self._cordons = (
            http.client.HTTPSConnection("127.0.0.1", port, context=trust) for _ in "12"
        )

    def mib(self, field: str) -> float:
        [kib] = re.findall(rf"{field}:\s+(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())
        return int(kib) / 1024

    def ask(self, app: int, replicas: int) -> tuple[float, list[str]]:
        return self._post(self._scales, self.shapes.scale_review(app, replicas))

    def cordon(self, node: int) -> tuple[float, list[str]]:
        return self._post(self._cordons, self.shapes.cordon_review(node))

    def _post(self, connection: http.client.HTTPSConnection, body: bytes) -> tuple[float, list[str]]:
        started = time.perf_counter()
        connection.request("POST", f"/validate?timeout={_TIMEOUT}s", body)
        answer = connection.getresponse().read()
        return time.perf_counter() - started, json.loads(answer)["response"].get("warnings", [])

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def await_audits(self) -> None:
        """Returns once there has been an audit for each namespace. It looks seldom, since a scrape takes time."""
        while self.metric("shortfall_audits_total") < self.shapes.namespaces:
            time.sleep(2)
        assert self.metric("shortfall_audits_total", result="complete") >= self.shapes.namespaces, self.log

    def relist(self) -> None:
        """Expires every watch, and returns once every kind is listed again.

        It reads only what is new in the log, so as not to hold up a client in this process.
        """
        waiting = self.log.count(_LISTED)
        with self._log_file.open() as log:
            log.seek(0, os.SEEK_END)
            urllib3.request("POST", f"{self.generator}/expire")
            while waiting := waiting - log.read().count(_LISTED):
                time.sleep(0.05)

    def churn(self, events: int, rate: float = float("inf"), *, same_owner: bool = False) -> None:
        mark = random.randrange(10**6, 10**9)
        query = f"events={events}&rate={rate}&mark={mark}&same_owner={same_owner}"
        urllib3.request("POST", f"{self.generator}/churn?{query}", timeout=3600)
        wait_for(
            lambda: self.metric("shortfall_watch_resource_version", resource="pods") == mark,
            "the last event",
            600,
        )

    def sample(self, during: Callable[[], None]) -> tuple[list[float], int]:
        """Returns the milliseconds of each review posted while `during` runs, and how many were not checked.

        They are scales that fit, 2 ms apart, each about another application.
        """
        among = self.shapes.applications
        # The churn leaves the first applications' pods without a ReplicaSet.
        apps = [app for app in applications_with(False, False, among) if app > among // 2]
        with ThreadPoolExecutor(1) as pool:
            work, times, unchecked = pool.submit(during), [], 0
            while not work.done():
                took, said = self.ask(random.choice(apps), PODS + random.randint(1, 5))
                times.append(1000 * took)
                unchecked += "[not-checked]" in str(said)
                time.sleep(0.002)
            work.result()
        return times, unchecked


@contextmanager
def running(
    command: str,
    applications: int,
    program: Sequence[Path | str] = (SHORTFALL,),
    more: Sequence[str] = (),
    pools: Sequence[int] = (),
) -> Iterator[Subject]:
    with closing(Supervisor()) as supervisor:
        try:
            yield Subject(supervisor, command, applications, program, more, pools)
        finally:
            os.sched_setaffinity(0, CORES)


def memory() -> None:
    print("Peak memory, through start-up, the first audit and a relist, with a NodeClaim for each node")
    for command, target in (("serve", 400), ("annotate", 200)):
        for applications in (LARGEST // 100, LARGEST // 10, LARGEST // 3, LARGEST):
            with running(
                command, applications, more=["--audit"] * (command == "serve"), pools=[_POOLS]
            ) as subject:
                if command == "serve":
                    subject.await_audits()
                subject.relist()
                peak = subject.mib("VmHWM")
                print(
                    f"  {command}, {applications * PODS:,} pods: {peak:.0f} MiB, ready in {subject.start_up:.0f} s"
                )
        against(command, peak, at_most=target, unit=" MiB")


def handler() -> None:
    """Prints how the handler's own time grows with the cluster. Every request is about another application."""
    print("Mean handler time, from a tenth of the largest cluster to all of it")
    with running("serve", LARGEST // 10) as small, running("serve", LARGEST) as large:
        for name, (apart, spread, replicas, target) in _SCALES.items():
            low, high = _handler_times((small, large), apart, spread, replicas)
            against(f"{name}, {low:.2f} ms to {high:.2f} ms", high / low, at_most=target)


def pools() -> None:
    """Prints what NodePools add to the handler's own time, on a cluster of 500 nodes."""
    for unlike, which in enumerate(("of one pattern", "of which no two are alike")):
        print(f"Mean handler time, from no NodePool to {_POOLS} {which}")
        with (
            running("serve", LARGEST // 10) as fixed,
            running("serve", LARGEST // 10, pools=[_POOLS, unlike]) as pooled,
        ):
            # With one replica to a node, the last few need new ones.
            growing = {"fits on new nodes, with anti-affinity": (True, False, fixed.shapes.nodes + 5, 0)}
            for name, (apart, spread, replicas, _) in (growing | _SCALES).items():
                low, high = _handler_times((fixed, pooled), apart, spread, replicas)
                against(f"{name}, {low:.2f} ms to {high:.2f} ms", high / low, at_most=1.5)


def _handler_times(subjects: Sequence[Subject], apart: bool, spread: bool, replicas: int) -> list[float]:
    """Returns each subject's milliseconds for a scale. They take turns, so that other load falls on all."""
    apps = applications_with(apart, spread, LARGEST // 10)[:150]
    means: dict[Subject, list[float]] = {subject: [] for subject in subjects}
    for start in range(0, len(apps), 10):
        for subject, found in means.items():
            before = subject.metric("shortfall_review_duration_seconds_sum")
            answers = [subject.ask(app, replicas)[1] for app in apps[start : start + 10]]
            is_short = replicas > subject.shapes.nodes + subject.shapes.pools
            assert all(("[unschedulable]" in str(said)) == is_short for said in answers), answers
            found.append((subject.metric("shortfall_review_duration_seconds_sum") - before) / len(answers))
    return [1000 * percentile(found, 0.5) for found in means.values()]


def load() -> None:
    print("Latency under load")
    with running("serve", LARGEST) as subject:
        states: dict[str, Callable[[], None]] = {
            "quiet": lambda: time.sleep(15),
            "a relist of every kind": subject.relist,
            "1,000 pod events a second": lambda: subject.churn(20_000, 1000),
        }
        quiet = None
        for name, during in states.items():
            times, unchecked = subject.sample(during)
            p50, p99 = percentile(times, 0.5), percentile(times, 0.99)
            print(
                f"  {name}: p50 {p50:.2f} ms, p99 {p99:.2f} ms, most {max(times):.0f} ms; "
                f"{unchecked} of {len(times)} not checked"
            )
            if quiet:
                against("p99 against the quiet one", p99 / quiet, at_most=5)
                against("reviews that were not checked", unchecked, at_most=0, unit="")
            quiet = quiet or p99
        late = subject.metric("shortfall_not_checked_total", cause="deadline")
        against("answers past their deadline", late, at_most=0, unit="")


def leak() -> None:
    print("Memory after ten times the cluster's pods have come and gone")
    with running("serve", LARGEST) as subject:
        before, started = subject.mib("VmRSS"), time.monotonic()
        subject.churn(events := 2 * 10 * LARGEST * PODS)
        assert subject.metric("shortfall_objects", resource="pods") == LARGEST * PODS
        print(f"  {events / (time.monotonic() - started):,.0f} events a second")
        against(
            f"{before:.0f} MiB to {subject.mib('VmRSS'):.0f} MiB", subject.mib("VmRSS") / before, at_most=1.1
        )


def audit() -> None:
    print("The background audit")
    with running("serve", LARGEST, more=["--audit"]) as subject:
        started = time.monotonic()
        during, unchecked = subject.sample(subject.await_audits)
        print(f"  the first audit of every namespace took {time.monotonic() - started:.0f} s")
        # The generated cluster has one budget that blocks.
        wait_for(lambda: subject.metric("shortfall_open_findings") == 1, "its finding to open")
        before = subject.cpu_seconds()
        time.sleep(60)
        against("CPU on a cluster at rest", (subject.cpu_seconds() - before) / 60 * 100, at_most=2, unit="%")
        quiet, _ = subject.sample(lambda: time.sleep(15))
        low, high = percentile(quiet, 0.99), percentile(during, 0.99)
        against(f"p99 of reviews during it, {low:.2f} ms to {high:.2f} ms", high / low, at_most=3)
        against("reviews that were not checked", unchecked, at_most=0, unit="")

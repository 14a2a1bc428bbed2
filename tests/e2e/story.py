"""Writes made with real kubectl, each with the warnings that it must get. No pattern means silence."""

import json
import re
from contextlib import contextmanager, nullcontext

import yaml

from tests.wording import assert_says
from tools.sandbox.engine import budgets_today
from tools.sandbox.rest import condition
from tools.sandbox.space import SandboxNamespace, ours


def counters(budget):
    names = ("expectedPods", "currentHealthy", "desiredHealthy", "disruptionsAllowed")
    return tuple(budget["status"][name] for name in names)


class Story(SandboxNamespace):
    def __init__(self, sandbox, recorder=None, test=""):
        super().__init__(sandbox)
        self._recorder, self._test = recorder, test
        self.has_recordable_write = False

    def expect_warnings(self, command, *expected, manifests=()):
        self.sandbox.webhook.catch_up()
        arguments = command.split() if isinstance(command, str) else command
        with self._recording(" ".join(arguments), expected):
            result = self.kubectl(*arguments, manifests=manifests)
            lines = ours(line.removeprefix("Warning: ") for line in result.stderr.splitlines())
            assert_says(lines, expected)
        return lines

    def _recording(self, command, expected):
        # The replay is of /validate alone, and of the stories that a test owns.
        if not self._test or "fix" in (policy := self.sandbox.webhook.policy):
            return nullcontext()
        self.has_recordable_write = True
        if not self._recorder:
            return nullcontext()
        return self._recorder.write(self._test, self.name, command, expected, policy)

    def scale(self, replicas, *expected, target="deployment/web"):
        return self.expect_warnings(f"scale {target} --replicas={replicas}", *expected)

    def set_image(self, image, *expected, target="deployment/web"):
        return self.expect_warnings(f"set image {target} app={image}", *expected)

    def apply(self, manifest, *expected):
        return self.expect_warnings("apply", *expected, manifests=[manifest])

    def edit(self, spec, *expected, target="deployment/web"):
        return self.expect_warnings(
            ["patch", target, "--type=merge", "--patch", json.dumps({"spec": spec})], *expected
        )

    def edit_pod(self, pod_spec, *expected, target="deployment/web"):
        return self.edit({"template": {"spec": pod_spec}}, *expected, target=target)

    def helm(self, command, *expected, manifests=(), check=True):
        """Runs helm on the release "app". With manifests, its chart holds exactly those."""
        plane = self.sandbox.plane
        chart = plane.directory / self.name
        (chart / "templates").mkdir(parents=True, exist_ok=True)
        (chart / "Chart.yaml").write_text("{apiVersion: v2, name: app, version: 1.0.0}")
        (chart / "templates/all.yaml").write_text(yaml.safe_dump_all(manifests))
        verb, *flags = command.split()
        self.sandbox.webhook.catch_up()
        result = plane.run(
            "helm", verb, "app", *([chart] if manifests else []), *flags, "-n", self.name, check=check
        )
        logged = re.findall(r'\] ("Warning: .*")$', result.stderr, re.MULTILINE)
        assert_says(ours(json.loads(text).removeprefix("Warning: ") for text in logged), expected)
        return result

    def raise_quota(self, hard, name="q"):
        self.patch("ResourceQuota", name, {"spec": {"hard": hard}})

    def follow_quota_remedy(self, line):
        """Raises the quota to exactly what the warning says."""
        name, allowed, raised = re.search(
            r'Quota "(.+?)" allows (.+?)[;,] (?:.*; )?raise it to (.+) \[', line
        ).groups()
        pairs = raised.split(", ") if "=" in raised else [f"{allowed.partition('=')[0]}={raised}"]
        self.raise_quota(dict(pair.split("=") for pair in pairs), name)

    @contextmanager
    def keeping_stopped_pods(self):
        """Yields the names of today's pods, none of which is removed from the API before the block ends."""
        names = set(self.names())
        for name in names:
            self.patch("Pod", name, {"metadata": {"finalizers": ["example.com/keep"]}})
        try:
            yield names
        finally:
            for name in names:
                self.patch("Pod", name, {"metadata": {"finalizers": None}})

    def bind(self, *manifests):
        self.create(*manifests)
        self.until(
            lambda: all(claim["status"]["phase"] == "Bound" for claim in self.list("PersistentVolumeClaim"))
        )

    def evict(self, name=None):
        """The real answer to a dry run, once the controller has counted. The engine must agree with both."""
        budgets = self.recount_budgets()
        statuses, evictions = budgets_today(self)
        for budget in budgets:
            failed = condition(budget, "DisruptionAllowed")["reason"] == "SyncFailed"
            assert statuses[budget["metadata"]["name"]] == (None if failed else counters(budget))
        name = name or self.names()[-1]
        answer = self.eviction(name, dry_run=True)
        assert evictions[name] == answer
        return answer

    def only_on(self, *nodes):
        """Cordons every other node."""
        for node in self.list("Node"):
            self.cordon(node["metadata"]["name"], on=node["metadata"]["name"] not in nodes)

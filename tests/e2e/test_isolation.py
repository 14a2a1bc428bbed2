"""With the chart's defaults, a tenant learns nothing of another from Shortfall, and nobody has a step to take."""

import json
import re
from base64 import b64decode

import pytest
import urllib3
import yaml

from tests.e2e import test_chart
from tests.e2e.stalls import DEADLINE, stalled
from tests.e2e.test_chart import MUTATING, VALIDATING, authority, shortfall, steady_requests
from tools.sandbox import objects as o
from tools.sandbox.control_plane import ROOT
from tools.sandbox.processes import wait_for
from tools.sandbox.shortfall import CHART, answering, render, wait_until_called

pytestmark = pytest.mark.full
charted, release, story = test_chart.charted, test_chart.release, test_chart.story
COPY = "shortfall-secret-path"
QUICK = {"drainSeconds": 0, "timeoutSeconds": 20}
LIGHT = {"replicas": 1, "annotator": {"enabled": False}, "webhook": QUICK}


def copies(plane):
    return [
        c for kind in (VALIDATING, MUTATING) for c in plane.api.list(kind) if c["metadata"]["name"] == COPY
    ]


def secret_route(plane):
    return plane.api.get(VALIDATING, COPY)["webhooks"][0]["clientConfig"]["service"]["path"]


def post(release, route, namespace, ca=None, dry_run=False):
    """Returns each replica's answer to a review that no API server sent, of 3 replicas in the namespace."""
    request = {
        "uid": "1",
        "operation": "CREATE",
        "namespace": namespace,
        "dryRun": dry_run,
        "resource": {"group": "apps", "resource": "deployments"},
        "object": o.deployment(3, "asked"),
    }
    pool = urllib3.PoolManager(
        ca_cert_data=(ca or authority(release.plane)).decode(), assert_hostname=False, retries=False
    )
    release.catch_up()
    review = {"kind": "AdmissionReview", "request": request}
    return [
        pool.request("POST", f"https://{pod['status']['podIP']}:8443{route}", json=review)
        for pod in release.pods()
    ]


def assert_tells_only_the_api_server(release, story, ca=None):
    def reviews():
        return sum(r.metric("shortfall_review_duration_seconds_count") for r in release.replicas())

    before = reviews()
    for route in ("/validate", "/mutate"):
        for answer in post(release, route, story.name, ca):
            assert answer.json()["response"] == {"uid": "1", "allowed": True}
        for wrong in ("0" * 32, "%C3%A9"):
            assert {answer.status for answer in post(release, f"{route}/{wrong}", story.name, ca)} == {404}
    assert (reviews(), story.events()) == (before, [])
    asked = story.kubectl("create", "--dry-run=server", manifests=[o.deployment(3, "asked")])
    assert asked.stderr.count('ResourceQuota "q"') == 1
    assert reviews() == before + 1


def account(story, name, *rules):
    """Returns the user name and the token of a new ServiceAccount, with these rules in all namespaces."""
    story.kubectl("create", "serviceaccount", name)
    role = f"{story.name}-{name}"
    story.kubectl(
        "create", "clusterrolebinding", role, f"--clusterrole={role}", f"--serviceaccount={story.name}:{name}"
    )
    cluster_role = {"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "ClusterRole", "rules": rules}
    story.kubectl("create", manifests=[cluster_role | {"metadata": {"name": role}}])
    return f"system:serviceaccount:{story.name}:{name}", story.kubectl("create", "token", name).stdout.strip()


def test_the_port_tells_only_the_api_server_and_gitops_sees_no_drift(charted, release, story):
    plane, values = charted.plane, {"webhook": QUICK, "policy": {"checks": {"pdb-unhealthy-pods": "fix"}}}
    release.install(values)
    story.create(o.quota({"pods": 2}))
    assert_tells_only_the_api_server(release, story)
    fixed = story.kubectl("create", "--dry-run=server", "-o=json", manifests=[o.budget(maxUnavailable=1)])
    assert json.loads(fixed.stdout)["spec"]["unhealthyPodEvictionPolicy"] == "AlwaysAllow"

    template = ("template", "shortfall", CHART, "-n", "shortfall", "-f", "-")
    rendered, again = (plane.run("helm", *template, stdin=json.dumps(values)).stdout for _ in range(2))
    assert rendered == again
    versions = [copy["metadata"]["resourceVersion"] for copy in copies(plane)]
    with steady_requests(plane):
        for flags in (["--server-side", "--field-manager=gitops"], []):
            assert plane.run("kubectl", "diff", *flags, "-f", "-", stdin=rendered).stdout == ""
            plane.run("kubectl", "apply", *flags, "-f", "-", stdin=rendered)
        release.install(values)
    assert [copy["metadata"]["resourceVersion"] for copy in copies(plane)] == versions
    assert len(versions) == 2

    # To delete the copy is to change the secret, on every replica.
    old = secret_route(plane)
    plane.api.delete(VALIDATING, COPY)
    wait_for(lambda: {a.status for a in post(release, old, story.name)} == {404}, "the old secret to end")
    assert all(b"ResourceQuota" in answer.data for answer in post(release, secret_route(plane), story.name))
    assert all(old.rpartition("/")[2] not in replica.log for replica in release.replicas())

    for kind in (VALIDATING, MUTATING):
        plane.api.delete(kind, "shortfall")
    wait_for(lambda: not copies(plane) and not answering(plane), "the copies to follow the originals")
    release.install(values)
    release.uninstall()
    wait_for(lambda: not copies(plane), "the copies to go with the release")


def test_under_fail_an_outage_refuses_writes_and_its_error_gives_nothing_away(charted, release, story):
    plane = charted.plane
    release.install(LIGHT | {"webhook": QUICK | {"failurePolicy": "Fail"}})
    story.create(o.quota({"pods": 2}))
    plane.run("kubectl", "scale", "deployment/shortfall", "-n", "shortfall", "--replicas=0")
    wait_for(lambda: not plane.api.list("Pod", "shortfall"), "the replica to end")
    errors = [
        story.kubectl("create", manifests=[o.budget(maxUnavailable=1)], check=False).stderr for _ in range(10)
    ]
    shown = [re.findall(r"https://[^/]+(/[^?]*)", error) for error in errors]
    assert shown == [["/validate"]] * 10
    plane.run("kubectl", "scale", "deployment/shortfall", "-n", "shortfall", "--replicas=1")
    wait_until_called(plane)
    assert_tells_only_the_api_server(release, story)


@pytest.mark.parametrize("source", ["secret", "certManager"])
def test_it_holds_with_a_certificate_from_elsewhere(charted, release, story, tmp_path, source):
    plane = charted.plane
    assert shortfall(plane, "certs", "--out", tmp_path / "pki").returncode == 0
    files, ca = (f"--cert={tmp_path}/pki/tls.crt", f"--key={tmp_path}/pki/tls.key"), tmp_path / "pki/ca.crt"
    plane.run("kubectl", "create", "secret", "tls", "shortfall-tls", "-n", "shortfall", *files)
    values = LIGHT | {"tls": {"source": source, "secretName": "shortfall-tls", "caBundle": ca.read_text()}}
    manifests = [m for m in render(plane, values, "shortfall") if "cert-manager" not in m["apiVersion"]]
    plane.run("kubectl", "apply", "-f", "-", stdin=yaml.safe_dump_all(manifests))
    try:
        wait_for(release.pods, "a ready replica")
        if source == "certManager":
            # As its injector does.
            test_chart.set_bundle(plane, ca.read_bytes())
        wait_until_called(plane)
        story.create(o.quota({"pods": 2}))
        assert_tells_only_the_api_server(release, story, ca.read_bytes())
    finally:
        plane.run("kubectl", "delete", "-f", "-", stdin=yaml.safe_dump_all(manifests))
    wait_for(lambda: not copies(plane), "the copy to go with the manifests")


@pytest.mark.parametrize("policy", ["Ignore", "Fail"])
def test_every_write_is_reviewed_through_an_upgrade_from_0_2_and_back(charted, release, story, policy):
    plane = charted.plane
    stored = {
        "webhook": QUICK | {"failurePolicy": policy, "drainSeconds": 2},
        "annotator": {"enabled": False},
    }
    release.install(stored, chart=ROOT / "tests/released/0.2/shortfall-0.2.0.tgz")
    story.create(o.quota({"pods": 2}))
    before = authority(plane)

    def replaced():
        wait_for(lambda: len(plane.api.list("Pod", "shortfall")) == 2, "the old pods to end")

    with steady_requests(plane):
        release.install({}, "--reuse-values")
        replaced()
        story.until(
            lambda: all(b"Quota" not in a.data for a in post(release, "/validate", story.name, dry_run=True))
        )
    assert_tells_only_the_api_server(release, story)
    assert (authority(plane), shortfall(plane, "doctor").returncode) == (before, 0)

    plane.run("helm", "rollback", "shortfall", "-n", "shortfall", "--wait")
    replaced()
    assert (copies(plane), answering(plane)) == ([], True)


def test_doctor_names_a_missing_copy(charted, release):
    plane = charted.plane
    release.install(LIGHT)
    plane.run("kubectl", "delete", "clusterrolebinding", COPY)
    user = "--as=system:serviceaccount:shortfall:shortfall"
    asks = ("kubectl", "auth", "can-i", "create", f"validatingwebhookconfigurations/{COPY}", user)
    wait_for(lambda: plane.run(*asks, check=False).returncode, "the right to end")
    plane.api.delete(VALIDATING, COPY)
    wait_for(
        lambda: f'no ValidatingWebhookConfiguration "{COPY}"' in shortfall(plane, "doctor").stdout, "doctor"
    )
    wait_for(lambda: release.replicas()[0].metric("shortfall_certificate_errors_total"), "the alert's metric")


def test_the_metrics_are_for_the_service_monitor_and_for_whoever_is_allowed(charted, release, story):
    plane = charted.plane
    release.install({"replicas": 1, "webhook": QUICK | {"extraArgs": ["--recheck=1"]}})
    monitored = render(plane, {"serviceMonitor": {"enabled": True}}, "shortfall")
    [monitor] = [m for m in monitored if m["kind"] == "ServiceMonitor"]
    scraper = [
        m for m in monitored if m["metadata"]["name"] == "shortfall-metrics" and m["kind"] != "ClusterRole"
    ]
    plane.run("kubectl", "create", "-f", "-", stdin=yaml.safe_dump_all(scraper))
    story.create(o.deployment(1, image="sandbox/missing", deadline=DEADLINE))
    story.create(o.budget("red\x1b[31m", maxUnavailable=0))
    stalled(story, "ImagePull")
    _, tenant = account(story, "tenant", {"apiGroups": [""], "resources": ["pods"], "verbs": ["list"]})

    def scrape(replica, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return urllib3.request("GET", f"{replica.probes}/metrics", headers=headers, retries=False)

    replicas = release.replicas() + release.replicas("annotator")
    for replica, endpoint in zip(replicas, monitor["spec"]["endpoints"], strict=True):
        refused = [scrape(replica, token) for token in (None, "made-up", tenant)]
        assert [answer.status for answer in refused] == [401, 401, 403]
        assert not any(story.name.encode() in answer.data for answer in refused)
        reference = endpoint["authorization"]["credentials"]
        token = b64decode(
            plane.api.get("Secret", reference["name"], "shortfall")["data"][reference["key"]]
        ).decode()
        wait_for(lambda r=replica, t=token: story.name.encode() in scrape(r, t).data, "the tenant's series")
    story.until(lambda: rb'name="red\\x1b[31m"' in scrape(replicas[0], token).data)
    assert b"\x1b" not in scrape(replicas[0], token).data
    plane.run("kubectl", "delete", "-f", "-", "--ignore-not-found", stdin=yaml.safe_dump_all(scraper))


def test_a_cordon_names_a_tenant_only_to_a_user_who_may_list_its_pods(charted, release, story):
    plane = charted.plane
    release.install(LIGHT)
    story.given(o.deployment(1, "payroll"), o.budget("payroll", labels={"app": "payroll"}, maxUnavailable=0))
    node = story.pods("payroll")[0]["spec"]["nodeName"]
    nodes = {"apiGroups": [""], "resources": ["nodes"], "verbs": ["get", "patch"]}
    pods = {"apiGroups": [""], "resources": ["pods"], "verbs": ["list"]}
    (robot, _), (admin, _) = account(story, "robot", nodes), account(story, "admin", nodes, pods)
    release.catch_up()
    try:
        assert "payroll" in story.kubectl("cordon", node, "--dry-run=server", f"--as={admin}").stderr
        warning = story.kubectl("cordon", node, f"--as={robot}").stderr
        events = story.until(lambda: plane.api.list("Event", "default", fieldSelector="reason=DrainBlocked"))
    finally:
        story.cordon(node, on=False)
    for text in (warning, json.dumps(events)):
        assert f"run kubectl shortfall whatif drain {node} [drain-blocked]" in text
        assert ("payroll" in text, story.name in text) == (False, False)
    assert "payroll" in release.replicas()[0].log

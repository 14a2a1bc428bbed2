"""What `make dist` writes, used as a stranger would: outside the checkout, on a cluster that has no Shortfall."""

import hashlib
import json
import os
import subprocess
import sys
import tarfile
from contextlib import closing

import pytest
import yaml

from tests.e2e.charted import ready_for_the_chart
from tests.e2e.story import Story
from tools.distribution.plugin import STEM
from tools.distribution.project import ROOT, VERSION, uv
from tools.sandbox import drains
from tools.sandbox import objects as o

pytestmark = pytest.mark.full
URL, REPOSITORY = "https://example.com/releases", "example.com/team/shortfall"
WHEEL, CHART, ARCHIVE = (
    f"kubectl_shortfall-{VERSION}-py3-none-any.whl",
    f"shortfall-{VERSION}.tgz",
    f"{STEM}.tar.gz",
)


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    out = tmp_path_factory.mktemp("dist")
    settings = (f"--out={out}", f"--url={URL}/", f"--image-repository={REPOSITORY}")
    subprocess.run([sys.executable, "-m", "tools.distribution", *settings], cwd=ROOT, check=True)
    return out


@pytest.fixture(scope="module")
def charted(sandbox):
    with ready_for_the_chart(sandbox) as ready:
        yield ready


@pytest.fixture(scope="module")
def from_the_archive(dist, tmp_path_factory):
    """The plugin as krew leaves it: a link to the program in the unpacked archive."""
    folder = tmp_path_factory.mktemp("archive")
    subprocess.run(["tar", "-xzf", dist / ARCHIVE, "-C", folder], check=True)
    (folder / "bin").mkdir()
    for name in ("kubectl-shortfall", "kubectl_complete-shortfall", "shortfall"):
        (folder / "bin" / name).symlink_to(folder / "kubectl-shortfall")
    return folder / "bin"


def installed(requirement, folder):
    uv("venv", "--python", sys.executable, folder)
    uv("pip", "install", "--python", folder, requirement)
    return folder / "bin"


@pytest.fixture
def from_the_wheel(dist, tmp_path):
    return installed(dist / WHEEL, tmp_path / "venv")


@pytest.fixture
def from_a_git_url(tmp_path):
    # A repository of its own, since the checkout may have no history, or changes that are not committed.
    git = ["git", f"--git-dir={tmp_path}/source.git", f"--work-tree={ROOT}"]
    git += ["-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgSign=false"]
    for command in ("init --quiet", "add --all", "commit --quiet --no-verify --message=test"):
        subprocess.run([*git, *command.split()], cwd=ROOT, check=True)
    return installed(f"git+file://{tmp_path}/source.git", tmp_path / "venv")


def run(program, *arguments, **variables):
    """Runs a program away from the checkout, with an empty PATH and no other variable but these."""
    environment = {"PATH": ""} | {name: str(value) for name, value in variables.items()}
    return subprocess.run([program, *arguments], cwd="/", env=environment, capture_output=True, text=True)


@pytest.mark.parametrize("source", ["from_the_wheel", "from_a_git_url", "from_the_archive"])
def test_it_forecasts_a_scale_and_a_drain(request, charted, source):
    plugin = request.getfixturevalue(source) / "kubectl-shortfall"
    assert run(plugin, "--version").stdout == f"kubectl shortfall, version {VERSION}\n"
    with closing(Story(charted)) as story:
        pinned = o.deployment(2, nodeSelector={o.HOSTNAME: "node-1"})
        story.given(o.quota({"pods": 3}), pinned, o.budget(maxUnavailable=1))
        story.recount_budgets()
        cluster = f"--kubeconfig={charted.plane.kubeconfig}"

        scale = run(plugin, "scale", "deploy/web", "--replicas=5", "--dry-run", "-n", story.name, cluster)
        assert "only 3 of 5 replicas" in scale.stdout, scale
        story.kubectl("scale", "deploy/web", "--replicas=5")
        story.rest()
        assert story.outcome() == (3, 3)
        story.kubectl("scale", "deploy/web", "--replicas=2")
        story.rest()
        story.recount_budgets()

        assert "<h1>" in run(plugin, "report", "-o", "html", cluster).stdout
        drain = run(plugin, "whatif", "drain", "node-1", "-o", "json", cluster)
        assert (drain.returncode, drain.stderr) == (1, "")
        [scenario] = json.loads(drain.stdout)["scenarios"]
        assert scenario["outcome"] == drains.drain(story, ["node-1"]) == "blocks"
        story.patch("Node", "node-1", {"spec": {"unschedulable": False, "taints": None}})


@pytest.mark.parametrize("source", ["from_the_wheel", "from_a_git_url", "from_the_archive"])
def test_it_drains_a_node_with_a_stand_in(request, charted, source):
    plugin = request.getfixturevalue(source) / "kubectl-shortfall"
    with closing(Story(charted)) as story:
        story.create(o.node("lone", labels={"sort": "own"}))
        story.given(o.deployment(1, nodeSelector={"sort": "own"}), o.budget(minAvailable=1))
        story.given(o.node("spare", labels={"sort": "own"}))
        story.recount_budgets()
        drain = run(plugin, "drain", "lone", f"--kubeconfig={charted.plane.kubeconfig}")
        assert (drain.returncode, "a stand-in starts first" in drain.stdout) == (0, True), drain
        story.rest()
        assert [pod["spec"]["nodeName"] for pod in story.pods()] == ["spare"]


def test_the_packaged_chart_installs_and_passes_doctor(charted, dist, from_the_archive):
    plane, release = charted.plane, charted.webhook
    assert f'image: "{REPOSITORY}:{VERSION}"' in plane.run("helm", "template", dist / CHART).stdout
    # The simulated kubelet runs an image of this name alone.
    release.install(
        {"image": {"repository": "shortfall"}, "webhook": {"drainSeconds": 0}}, chart=dist / CHART
    )
    try:
        checkup = run(from_the_archive / "shortfall", "doctor", KUBECONFIG=plane.kubeconfig)
        assert checkup.returncode == 0, checkup
    finally:
        release.uninstall()
        for kind in ("Secret", "Lease"):
            plane.api.delete(kind, namespace="shortfall")


def test_the_archive_trusts_the_machines_cas_and_lends_a_credential_plugin_no_library(
    charted, from_the_archive, tmp_path
):
    config = json.loads(charted.plane.kubeconfig.read_text())
    cluster, [user] = config["clusters"][0], config["users"]
    cluster["cluster"] = {"server": cluster["cluster"]["server"]}
    version = "client.authentication.k8s.io/v1beta1"
    credential = json.dumps({"apiVersion": version, "kind": "ExecCredential", "status": user["user"]})
    script = 'echo "libraries: ${LD_LIBRARY_PATH-unset}" >&2; echo "$0"'
    user["user"] = {"exec": {"apiVersion": version, "command": "/bin/sh", "args": ["-c", script, credential]}}
    (tmp_path / "config").write_text(json.dumps(config))

    def audit(**variables):
        return run(from_the_archive / "shortfall", "audit", KUBECONFIG=tmp_path / "config", **variables)

    trusting = audit(SSL_CERT_FILE=charted.plane.pki / "ca.crt")
    assert (trusting.returncode, trusting.stderr) == (0, "libraries: unset\n")
    wary = audit(LD_LIBRARY_PATH=tmp_path)
    assert (wary.returncode, wary.stderr.splitlines()[0]) == (3, f"libraries: {tmp_path}")
    assert "certificate" in wary.stderr


def test_the_archive_completes_for_kubectl_and_holds_only_what_krew_unpacks(dist, from_the_archive):
    assert run(from_the_archive / "kubectl_complete-shortfall", "whatif", "dr").stdout == "drain\n:4\n"
    with tarfile.open(dist / ARCHIVE) as archive:
        assert [entry.name for entry in archive if not (entry.isfile() or entry.isdir())] == []


def test_the_manifest_the_sums_and_the_bill_describe_these_files(dist):
    sums = {path.name: hashlib.sha256(path.read_bytes()).hexdigest() for path in dist.iterdir()}
    del sums["SHA256SUMS"]
    assert sums.keys() == {WHEEL, CHART, ARCHIVE, "shortfall.yaml", f"{STEM}.cdx.json"}
    assert dict(line.split()[::-1] for line in (dist / "SHA256SUMS").read_text().splitlines()) == sums

    spec = yaml.safe_load((dist / "shortfall.yaml").read_text())["spec"]
    [platform] = spec["platforms"]
    assert (spec["version"], platform["bin"]) == (f"v{VERSION}", "kubectl-shortfall")
    assert (platform["uri"], platform["sha256"]) == (f"{URL}/{ARCHIVE}", sums[ARCHIVE])

    text = (dist / f"{STEM}.cdx.json").read_text()
    bill, lock = json.loads(text), (ROOT / "requirements.txt").read_text()
    assert (bill["metadata"]["component"]["version"], os.fspath(dist) in text) == (VERSION, False)
    urls = {component["purl"].partition("?")[0] for component in bill["components"]}
    locked = (line.split()[0] for line in lock.splitlines() if line[:1].isalpha())
    assert {url for url in urls if ":pypi/" in url} == {
        f"pkg:pypi/{pin.replace('==', '@')}" for pin in locked
    }
    assert {"pkg:conda/python", "pkg:conda/openssl"} <= {url.partition("@")[0] for url in urls}

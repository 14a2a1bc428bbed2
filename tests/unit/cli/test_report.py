"""`report`, and the answers that fit a screen."""

import json
import os
import re

import pytest

from tests.reports import EXAMPLE, HOSTILE, hostile_report, names, nodes, report_on, saved, sound_report
from tests.unit.routes import at_rest
from tools.sandbox import objects as o
from tools.sandbox.processes import SHORTFALL
from tools.sandbox.reports import large_report
from tools.sandbox.terminal import in_terminal
from webhook.cli.render.html.page import as_html
from webhook.cli.render.pages import as_markdown, show_page
from webhook.cli.render.readiness import as_page

THREE = nodes(3)
LONG = [
    o.node(f"gke-production-europe-west1-general-purpose-pool-{n:04x}abcd-x{n}", "zone-a", cpu=64)
    for n in range(40)
]


def height(text):
    return sum(-(-len(line) // 80) or 1 for line in text.splitlines())


def guarded(name, replicas, on, **budget):
    return [*at_rest(o.deployment(replicas, name), on), o.budget(name, labels={"app": name}, **budget)]


def actions(report):
    return [
        (each.result.subject.record.name, each.result.finding.impact.name, each.frees)
        for each in report.readiness.actions
    ]


def test_a_budget_is_one_action_however_many_nodes_it_blocks_and_the_widest_is_first():
    six = names(nodes(6))
    report = report_on(
        *nodes(6), *guarded("a", 2, six[:2], minAvailable=2), *guarded("b", 4, six[2:], maxUnavailable=0)
    )
    assert actions(report) == [("b", "BLOCKS", six[2:]), ("a", "BLOCKS", six[:2])]
    assert {result.finding.check for result in report.results} == {"pdb-blocks-eviction"}


def test_down_comes_before_a_lost_majority_and_that_before_fewer_replicas(run, tmp_path):
    things = [
        *THREE,
        *at_rest(o.deployment(3, "a-web", affinity=o.apart("a-web")), names(THREE)),
        *at_rest(o.stateful_set(3, "b-queue", parallel=True), names(THREE)),
        *at_rest(o.stateful_set(3, "c-db", parallel=True), ["main-0", "main-0", "main-1"]),
        *at_rest(o.deployment(2, "d-pinned", nodeSelector={o.ZONE: "zone-a"}), ["main-0"]),
    ]
    flag = saved(tmp_path / "s.gz", *things)
    assert re.findall(r"^\d\. (.*) in shop", run(f"whatif outage main-0 {flag}").stdout, re.MULTILINE) == [
        "Down: deployment/d-pinned",
        "Loses its majority: statefulset/c-db",
        "Reduced: deployment/a-web",
        "Reduced: statefulset/b-queue",
    ]
    found = json.loads(run(f"whatif outage main-0 {flag} -o json").stdout)["findings"]
    assert [each["harm"] for each in found] == ["down", "interrupted", "majority-lost", "reduced", "reduced"]


def test_a_pod_that_may_return_stays_in_the_short_answer(run, tmp_path):
    web = at_rest(o.deployment(2, tolerations=[{"operator": "Exists"}]), names(THREE))
    flag = saved(tmp_path / "s.gz", *THREE, *web, o.budget(maxUnavailable=1))
    for command in ("whatif drain main-0", "whatif drain --each node", "report"):
        assert (
            'Deployment "web" in shop tolerates the cordon, so its pod may return'
            in run(f"{command} {flag}").stdout
        )


@pytest.mark.parametrize(
    "command",
    [
        "whatif drain --each node",
        "whatif upgrade -l kubernetes.io/os",
        f"whatif outage --each {o.ZONE}",
        "report",
    ],
)
def test_it_fits_a_terminal_and_splits_no_name(tmp_path, command):
    every = names(LONG)
    things = [
        thing
        for n in range(20)
        for thing in guarded(
            f"a-service-with-a-long-name-of-many-parts-{n}", 2, every[2 * n :], maxUnavailable=0
        )
    ]
    flag = saved(tmp_path / "s.gz", *LONG, *things)
    for more in ([], ["-v"]):
        status, output = in_terminal(
            [SHORTFALL, *command.split(), flag, *more], os.environ | {"NO_COLOR": "1"}
        )
        text = re.sub(r"\x1b\[[\d;?]*\w", "", output.rpartition("\x1b[2K")[2])
        assert (status in (0, 1), height(text) <= 60) == (True, not more)
        assert set(re.findall(r"gke-[\w-]*", text)) - set(every) == set()
        assert re.search("gke-|a-service", text)


def test_the_largest_report_fits_a_screen_and_a_pull_request(capsys):
    report = large_report(nodes=5000, actions=2000)
    page = as_page(report, report.readiness, whole=False)
    show_page(page, "text", brief=True)
    text = capsys.readouterr().out
    assert (height(text) <= 60, len(as_markdown(page)) < 65_536) == (True, True)
    assert text.startswith("Not ready: 2000 things to fix, and 2,000 of 5000 nodes will not drain.")
    assert "\n1. Blocks 1 node" in text


def test_a_sound_cluster_is_ready():
    report = sound_report()
    verdict, _, zones, *_ = as_page(report, report.readiness, whole=False).lead
    assert (verdict.startswith("Ready: nothing "), zones, report.readiness.actions) == (
        True,
        "Zone outages: 3 ok.",
        [],
    )


def test_the_team_is_that_of_the_workload_and_else_that_of_the_namespace():
    own = at_rest(o.deployment(2, "a", metadata={"labels": {"team": "search"}}), names(THREE))
    things = [
        *THREE,
        *own,
        o.budget("a", labels={"app": "a"}, maxUnavailable=0),
        *guarded("b", 2, names(THREE), minAvailable=2),
    ]
    home = o.manifest("Namespace", "shop", metadata={"labels": {"team": "retail"}})

    def groups(*more, **how):
        found = report_on(*things, *more, **how).readiness.actions
        return [action.group for action in sorted(found, key=lambda action: str(action.result.subject))]

    assert groups(home, group_by="team") == ["search", "retail"]
    assert (groups(group_by="team"), groups(home)) == (["search", ""], ["shop", "shop"])


def test_pools_are_found_by_the_labels_of_clouds():
    labels = [{"eks.amazonaws.com/nodegroup": "x"}, {"agentpool": "y"}, {"type": "virtual-kubelet"}, {}]
    report = report_on(*(o.node(f"n{n}", labels=own) for n, own in enumerate(labels)), pool_label="")
    assert (list(report.readiness.pools), report.readiness.zones) == (["(no pool)", "x", "y"], {})
    assert all(word in str(report.skipped) for word in ("virtual nodes: n2", "--pool-label", "no outage"))


def test_hostile_names_stay_text():
    report = hostile_report()
    html, markdown = (
        as_html(report, report.readiness),
        as_markdown(as_page(report, report.readiness, whole=True)),
    )
    assert (html.count("<script"), "<img" in html, "{{7*7}}" in html) == (1, False, True)
    prose, commands = markdown.split("```sh\n")
    assert (re.findall(r"(?<!\\)[<`\[@]", prose), HOSTILE[3:] in commands) == ([], True)


def test_the_example_and_a_comparison_with_it(run, tmp_path):
    first = run(f"report --snapshot {EXAMPLE} -o json")
    report = json.loads(first.stdout)
    assert (first.exit_code, [pool["outcome"] for pool in report["pools"]]) == (1, ["ok", "ok", "blocks"])
    gone, new = report["actions"][0] | {"name": "other"}, report["actions"].pop(1)
    report["actions"].append(gone)
    report["pools"][0]["outcome"] = "blocks"
    # As PowerShell saves what is redirected.
    (tmp_path / "old.json").write_text(json.dumps(report), encoding="utf-16")
    later = run(f"report --snapshot {EXAMPLE} --compare old.json --fail-on never")
    assert later.exit_code == 0
    assert [
        line for line in later.stdout.splitlines() if line.startswith(("New", "No longer", "Outcomes"))
    ] == [
        f"New since the earlier report: pdb/{new['name']} in payments [drain-blocked].",
        "No longer found: pdb/other in shop [drain-blocked].",
        "Outcomes that changed: upgrade/batch from blocks to ok.",
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "not the whole output"),
        ('{"findings": []}', "`actions`"),
        ("[1]", "Expected `object`"),
        ('{"version": 2}', "version 2"),
    ],
)
def test_only_a_report_can_be_compared_with(run, tmp_path, content, cause):
    (tmp_path / "old.json").write_text(content)
    done = run(f"report --snapshot {EXAMPLE} --compare old.json")
    assert (done.exit_code, cause in done.stderr) == (2, True), done.stderr

import json
import re

import pytest

from tools.sandbox.control_plane import ROOT
from webhook.policy import schema
from webhook.policy.parse import PolicyError, parse_policy
from webhook.runtime.reloading import CurrentPolicy, Reloader
from webhook.telemetry.metrics import Metrics

EXAMPLE = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/policy.md").read_text(), re.DOTALL)[1]
BOMB = "a: &a [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{n}: &{n} [{f'*{m}, ' * 10}]\n" for m, n in zip("abcdefgh", "bcdefghi", strict=True)
)


@pytest.mark.parametrize(
    "saved",
    [
        EXAMPLE.replace("\n", "\r\n").encode(),
        EXAMPLE.encode("utf-8-sig"),
        EXAMPLE.encode("utf-16"),
        f"---\n{EXAMPLE}---\n".encode(),
    ],
    ids=["crlf", "bom", "utf-16", "separators"],
)
def test_a_file_as_people_save_it(saved):
    assert parse_policy(saved) == parse_policy(EXAMPLE.encode())
    assert parse_policy(saved).overrides[0].mode == "deny"


@pytest.mark.parametrize(
    "text", ["", "# nothing yet\n", "{}", "mode:\nchecks:\noverrides:\nexempt: {users: null}"]
)
def test_an_empty_policy_is_the_default(text):
    assert parse_policy(text.encode()) == schema.Policy()


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("mdoe: deny", "mdoe: unknown key; the nearest valid one is `mode`"),
        ("mode: Deny", "mode: unknown value `Deny`; the nearest valid one is `deny`"),
        ("mode: off", "mode: Expected `str`, got `bool` (one of disabled, audit, warn, deny)"),
        (
            "checks: {unschedulable: warning}",
            "checks.unschedulable: unknown value `warning`; the nearest valid one is `warn`",
        ),
        ("checks: {unschedulable: fix}", "checks.unschedulable: has no fix"),
        (
            "overrides: [{namespace: [a]}]",
            "overrides[0].namespace: unknown key; the nearest valid one is `namespaces`",
        ),
        ("overrides: [{namespaces: prod}]", "overrides[0].namespaces: Expected `array | null`, got `str`"),
        (
            "overrides: [{namespaces: [a], checks: {pdb-overlaps: deny}}]",
            "overrides[0].checks.pdb-overlaps: unknown check",
        ),
        ("overrides: [{objectSelector: {team: a}}]", "overrides[0].objectSelector.team: unknown key"),
        ("overrides: [{namespaces: null, mode: deny}]", "overrides[0]: needs namespaces"),
        (
            "overrides: [{objectSelector: {matchExpressions: [{key: a, operator: NotIn}]}}]",
            "NotIn need values",
        ),
        ("mode: warn\nmode: deny", "line 2: `mode` is set twice"),
        ("mode: warn\n---\nmode: deny", "more than one YAML document"),
        ("mode: [warn", "line 1"),
        ("mode: 2026-13-45", "month must be in"),
        ("- mode", "the policy: Expected `object`, got `array`"),
        ("mode: !!python/object:os.system x", "could not determine a constructor"),
        ("[" * 5000, "nested too deeply"),
        ("&a [*a]", "nested too deeply"),
        (BOMB, "expands to more than 100000 values"),
        ("#" * 2**21, "larger than 1048576 bytes"),
    ],
    ids=lambda value: value[:30],
)
def test_an_error_names_its_cause(text, error):
    with pytest.raises(PolicyError, match=re.escape(error)):
        parse_policy(text.encode())


def test_a_bad_reload_keeps_the_last_good_policy(tmp_path):
    path, current, metrics = tmp_path / "policy.yaml", CurrentPolicy(), Metrics()
    path.write_text("mode: audit")
    reloader = Reloader("policy", [path], current.load, metrics)
    for text, mode, fine in (("mode: nonsense", "audit", 0), (None, "audit", 0), ("mode: deny", "deny", 1)):
        path.unlink() if text is None else path.write_text(text)
        reloader.check()
        reloader.check()
        assert (
            current.policy.mode,
            metrics.registry.get_sample_value("shortfall_reload_ok", {"what": "policy"}),
        ) == (mode, fine)
    assert (
        metrics.registry.get_sample_value("shortfall_reloads_total", {"what": "policy", "result": "failed"})
        == 2
    )


def test_the_charts_schema_has_the_same_names():
    definitions = json.loads((ROOT / "charts/shortfall/values.schema.json").read_text())["definitions"]
    checks = definitions["checks"]["properties"]
    assert set(checks) == set(schema.CHECK_IDS)
    assert {check for check, rule in checks.items() if rule["$ref"].endswith("Fix")} == set(schema.FIXABLE)
    for name, struct in (
        ("policy", schema.Policy),
        ("override", schema.Override),
        ("selector", schema.LabelSelector),
    ):
        assert set(definitions[name]["properties"]) == set(struct.__struct_encode_fields__)

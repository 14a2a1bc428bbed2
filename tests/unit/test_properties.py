"""Seeded properties of all that reads outside input."""

import copy
import json
import math
import resource
import subprocess
from fractions import Fraction
from unittest.mock import patch

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from prometheus_client import generate_latest
from prometheus_client.parser import text_string_to_metric_families

from tests.unit.cli.test_check import BOMB
from tools.fuzz import targets
from tools.sandbox import objects as o
from tools.sandbox.processes import SHORTFALL
from tools.sandbox.records import record
from webhook.checks.base.finding import Finding
from webhook.cluster import groups
from webhook.cluster.groups import LabelIndex, SelectorIndex
from webhook.forecast.causes import Cause
from webhook.kube import events
from webhook.manifests.documents import documents_in
from webhook.model.percent import resolve
from webhook.model.quantity import parse_quantity
from webhook.model.selector import Requirement, Selector
from webhook.model.sharing import shared_labels
from webhook.runtime.finding_events import event_for
from webhook.telemetry.metrics import Metrics

AWKWARD = st.sampled_from(
    ["", "0", "-1", "100%", "1e99", "16Ei", "In", "Exists", "web", "\n\x1b", 0, -1, 2**31, 2**70, 0.5, True]
)
VALUES = st.recursive(
    st.none() | AWKWARD | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["name", "key", "app", "cpu"]), inner, max_size=2)
    ),
    max_leaves=3,
)
KEYS, WORDS = st.sampled_from("abc"), st.sampled_from("xyz")
LABELS = st.dictionaries(KEYS, WORDS)
SELECTORS = st.builds(
    Selector,
    st.dictionaries(KEYS, WORDS, max_size=2),
    st.lists(
        st.builds(
            Requirement,
            KEYS,
            st.sampled_from(["In", "NotIn"]),
            st.lists(WORDS, min_size=1, max_size=2).map(tuple),
        )
        | st.builds(Requirement, KEYS, st.sampled_from(["Exists", "DoesNotExist"])),
        max_size=2,
    ).map(tuple),
)


def places(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    return [place for key in keys for place in [(value, key), *places(value[key])]]


@st.composite
def damaged(draw, sample):
    """Valid input with a few of its values replaced, which gets much further than random bytes do."""
    sample = copy.deepcopy(sample)
    spots = places(sample)
    for _ in range(draw(st.integers(1, 2))):
        holder, key = spots[draw(st.integers(0, len(spots) - 1))]
        holder[key] = draw(VALUES)
    return sample


@given(
    st.integers(0, 10**9),
    st.integers(0, 3),
    st.sampled_from([("", 1), ("m", Fraction(1, 1000)), ("Ki", 1024), ("e3", 1000), ("G", 10**9)]),
)
def test_a_quantity_is_its_number_times_its_suffix(digits, decimals, unit):
    whole, part = divmod(digits, 10**decimals)
    assert parse_quantity(f"{whole}.{part:0{decimals}}{unit[0]}") == Fraction(digits, 10**decimals) * unit[1]


@given(st.integers(0, 200), st.integers(0, 2**31))
def test_a_percentage_rounds_as_asked(share, total):
    exact = Fraction(share * total, 100)
    assert [resolve(f"{share}%", total, round_up=up) for up in (False, True)] == [
        math.floor(exact),
        math.ceil(exact),
    ]


@given(st.lists(LABELS, max_size=8), st.lists(SELECTORS, max_size=5), st.integers(0, 3), st.integers(0, 3))
def test_both_indexes_find_what_testing_every_pair_would(label_sets, selectors, soon_searched, removed):
    by_labels, by_selector = LabelIndex(), SelectorIndex()
    with patch.object(groups, "_SOON_SEARCHED", soon_searched):
        for count, present in ((None, True), (removed, False)):
            for number, labels in enumerate(label_sets[:count]):
                by_labels.update("shop", shared_labels(labels), number, present=present)
            for number, selector in enumerate(selectors[:count]):
                by_selector.update("shop", selector, number, present=present)
    for number, selector in enumerate(selectors):
        accepted = [
            n
            for n, labels in enumerate(label_sets)
            if all(r.accepts(labels.get(r.key)) for r in selector.requirements())
        ]
        assert sorted(by_labels.matching("shop", selector)) == [n for n in accepted if n >= removed]
        for n in accepted:
            assert (number in by_selector.candidates("shop", label_sets[n])) == (number >= removed)


@pytest.mark.parametrize("target", targets.SEEDS, ids=lambda target: target.__name__)
@given(data=st.data())
def test_damaged_bytes_are_refused_or_read(target, data):
    seed = data.draw(st.sampled_from(targets.SEEDS[target]))
    start = data.draw(st.integers(0, len(seed)))
    target(seed[:start] + data.draw(st.binary(max_size=6)) + seed[start + data.draw(st.integers(0, 6)) :])


@pytest.mark.parametrize(
    ("target", "sample"),
    [
        (targets.policy, targets.POLICY),
        (targets.manifests, {"apiVersion": "v1", "kind": "List", "items": targets.RELEASE}),
        *((targets.review, sample) for sample in targets.REVIEWS),
    ],
    ids=["policy", "manifests", "workload review", "budget review"],
)
@settings(max_examples=300)
@given(data=st.data())
def test_damaged_values_are_refused_or_read(target, sample, data):
    target(json.dumps(data.draw(damaged(sample))).encode())


@given(
    st.dictionaries(
        st.text(min_size=1).filter(lambda key: key != "<<"),
        st.text() | st.integers(-9, 2**40) | st.booleans(),
        min_size=1,
    )
)
def test_yaml_and_json_spell_the_same_document(document):
    for text in (json.dumps(document), yaml.safe_dump(document, default_style='"')):
        assert [value for value, _ in documents_in(text, "input")] == [document]


@given(st.text(max_size=2000) | st.text('\n\r"\\\x1b\u2028\U0001f600', min_size=300))
def test_no_text_breaks_a_warning_an_event_or_a_metric(text):
    finding = Finding(check="unschedulable", outcome=text, cause=Cause(text, text))
    assert (finding.message.isprintable(), len(finding.message) <= 256) == (True, True)
    assert finding.message.endswith(" [unschedulable]")
    assert len(events._body("name", event_for(finding, record(o.deployment(1))))["note"].encode()) <= 1024

    metrics = Metrics()
    metrics.report_stalls(lambda: [("Deployment", "shop", "web", text, 1.0)])
    samples = [
        s
        for family in text_string_to_metric_families(generate_latest(metrics.registry).decode())
        for s in family.samples
    ]
    assert [s.labels["reason"] for s in samples if s.name == "shortfall_deployment_stalled"] == [text]


@pytest.mark.parametrize(
    ("flags", "content", "cause"),
    [
        ("-f /dev/zero", "", "larger than 64 MiB"),
        ("-f -", BOMB, "aliases expand"),
        ("-f -", "[" * 10**7, "nest"),
        ("-f - --policy=/dev/zero", "", "larger than 1048576 bytes"),
        ("-f - --policy=/dev/stdin", BOMB, "expands to more than"),
    ],
    ids=["endless file", "aliases", "nesting", "endless policy", "policy aliases"],
)
def test_input_past_a_limit_is_refused_within_512_mib_and_ten_seconds_of_cpu(flags, content, cause):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (2**29, 2**29))
        resource.setrlimit(resource.RLIMIT_CPU, (10, 10))

    command = [SHORTFALL, "check", "--offline", *flags.split()]
    result = subprocess.run(command, input=content, capture_output=True, text=True, preexec_fn=cap)
    assert (result.returncode, cause in result.stderr) == (2, True), result.stderr

"""The families, grouped by the sandbox that they share, and the judging of each group."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from tools.accuracy import (
    argo_rollouts,
    audits,
    autoscaler_results,
    denial_results,
    drain_results,
    drains,
    karpenter,
    recorded_scales,
    results,
    runner,
    safe_drain_results,
    safe_drains,
    sizes,
    untidy_drains,
)
from tools.accuracy.gate import Baseline, Score, failures
from tools.accuracy.releases import RECHECK
from tools.sandbox.argo_rollouts import running_argo_rollouts
from tools.sandbox.karpenter import running_karpenter
from tools.sandbox.objects import CUSTOM_KINDS
from tools.sandbox.session import Sandbox, running

# By family.
Seeds = Mapping[str, Sequence[int]]


class Suite(NamedTuple):
    families: Sequence[str]
    # None for a family that replays recordings.
    sandbox: Callable[[], AbstractContextManager[Sandbox]] | None
    play: Callable[[Any, Seeds], Sequence[Any]]
    table: Callable[[Sequence[Any]], str]
    score: Callable[[Sequence[Any]], Score]
    # Cases that put nothing to the webhook are cheaper without it.
    asks_webhook: bool = True


SUITES = (
    Suite(
        ("workloads", "budgets"),
        partial(running, f"--recheck={RECHECK}", custom_kinds=CUSTOM_KINDS),
        lambda sandbox, seeds: runner.play(sandbox, seeds.get("workloads", ()), seeds.get("budgets", ())),
        results.table,
        results.score,
    ),
    Suite(
        ("denials",),
        partial(running, with_features=True),
        lambda sandbox, seeds: runner.play_denials(sandbox, seeds["denials"]),
        denial_results.denial_table,
        denial_results.score,
    ),
    Suite(tuple(drains.ACTIONS), running, runner.play_drains, drain_results.table, drain_results.score),
    Suite(
        tuple(untidy_drains.ACTIONS),
        partial(running, custom_kinds=CUSTOM_KINDS, with_features=True),
        runner.play_drains,
        drain_results.table,
        drain_results.score,
        asks_webhook=False,
    ),
    Suite(
        tuple(safe_drains.FAMILIES),
        running,
        safe_drains.play,
        safe_drain_results.table,
        safe_drain_results.score,
        asks_webhook=False,
    ),
    Suite((sizes.FAMILY,), running, sizes.play, sizes.table, sizes.score, asks_webhook=False),
    Suite(
        ("audits",),
        running,
        lambda sandbox, seeds: runner.play_audits(sandbox, seeds["audits"]),
        audits.table,
        audits.score,
    ),
    Suite(
        tuple(karpenter.FAMILIES),
        running_karpenter,
        karpenter.play,
        autoscaler_results.table,
        autoscaler_results.score,
    ),
    Suite(
        (argo_rollouts.FAMILY,),
        running_argo_rollouts,
        argo_rollouts.play,
        argo_rollouts.table,
        argo_rollouts.score,
    ),
    Suite(
        ("cluster-autoscaler-scales",),
        None,
        lambda _, seeds: recorded_scales.play(seeds),
        autoscaler_results.table,
        autoscaler_results.score,
    ),
)


@contextmanager
def _started(suite: Suite) -> Iterator[Sandbox | None]:
    with (suite.sandbox or nullcontext)() as sandbox:
        if sandbox and not suite.asks_webhook:
            sandbox.local.unregister()
            sandbox.local.stop()
        yield sandbox


def judge(
    suite: Suite, seeds: Seeds, baseline: Baseline, recording: Path | None = None
) -> tuple[Score, list[str]]:
    """Plays the seeds, prints their table, and returns their score and why they fail."""

    def replay(again: Seeds) -> Score:
        print(f"Replaying {again}", flush=True)
        with _started(suite) as fresh:
            return suite.score(suite.play(fresh, again))

    with _started(suite) as sandbox:
        played = suite.play(sandbox, seeds)
        unchecked = [
            line for line in (sandbox.local.log.splitlines() if sandbox else ()) if "not checked" in line
        ]
        bugs = (
            sandbox
            and suite.asks_webhook
            and sandbox.local.metric("shortfall_not_checked_total", cause="bug")
        )
    print(
        f"Kubernetes {sandbox.version}" if sandbox else "Recordings",
        "",
        suite.table(played),
        "",
        *unchecked,
        sep="\n",
        flush=True,
    )
    score = suite.score(played)
    if recording and suite.play is karpenter.play:
        recorded_scales.save(played, recording)
    crashed = [f"a bug left {bugs:g} writes unchecked"] if bugs else []
    return score, failures(score, baseline, replay) + crashed

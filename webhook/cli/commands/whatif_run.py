"""What the `whatif` commands do: read the manifests and the cluster, forecast, and print."""

import sys
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Any, NoReturn, TypeVar

import click
from msgspec.structs import replace

from webhook.audit.apply import Applied
from webhook.audit.eviction_probing import probe_evictions
from webhook.audit.fixes import with_fixes
from webhook.audit.inventory import mountable_in, take_inventories
from webhook.audit.peak import Peak, autoscaled_in, peak_of
from webhook.audit.probing import When, probe
from webhook.audit.reading import SnapshotReader
from webhook.audit.scenarios import NodeChoice, NoSuchNodes, evicted_by, owners_on, scenarios_of
from webhook.audit.whatif import WhatIf, forecast_all, start_of
from webhook.cli.connection import with_cluster
from webhook.cli.errors import ClusterError, InputError, InputErrors
from webhook.cli.inputs import Files, read_namespace
from webhook.cli.render.pages import Page, show_page
from webhook.cli.render.terminal import progress, reading
from webhook.cli.render.whatif import as_json, page_of, peak_page
from webhook.forecast.drain.scenario import Action, Scenario
from webhook.kube.access.options import ConnectionOptions
from webhook.kube.client import Api
from webhook.manifests.release import release_of
from webhook.manifests.source import ManifestError, ManifestErrors
from webhook.model.node import Node
from webhook.model.percent import resolve
from webhook.model.pod import Pod
from webhook.model.selector import Selector
from webhook.model.workloads.owner import PodOwner
from webhook.policy.schema import Policy

__all__ = ["Action", "forecast_nodes", "forecast_peak"]
T = TypeVar("T")
Read = TypeVar("Read")


def forecast_nodes(
    action: Action,
    names: Sequence[str],
    selector: Selector | None,
    policy: Policy,
    output: str,
    fail_on: str,
    each: str = "",
    force: bool = False,
    pod_selector: Selector | None = None,
    surge: int | str = 0,
    max_unavailable: int = 1,
    **inputs: Any,
) -> NoReturn:
    if names and selector is not None:
        raise click.UsageError("name the nodes or give --selector, and not both")
    if not (names or each) and selector is None:
        more = "" if action is Action.UPGRADE else ", or --each node"
        raise click.UsageError(f"say which nodes: give their names, or -l SELECTOR{more}")
    choice = NodeChoice([name.removeprefix("node/").removeprefix("nodes/") for name in names], selector, each)
    pattern = Scenario(
        action=action,
        name="",
        nodes=(),
        force=force,
        pod_selector=pod_selector or Selector(),
        max_unavailable=max_unavailable,
    )

    def forecast(applied: Applied, reader: SnapshotReader, unread: str) -> WhatIf:
        snapshot = reader.snapshot
        if Node in snapshot.cluster.partial:
            raise ClusterError("cannot answer, as you may not list nodes")
        scenarios, skipped = scenarios_of(choice, pattern, applied.cluster.named(Node))
        # As on AKS, a percentage of the pool is rounded up.
        scenarios = [
            replace(each, surge=resolve(surge, len(each.nodes), round_up=True)) for each in scenarios
        ]
        with progress("Forecasting", len(scenarios)) as on_done:
            today = start_of(applied, snapshot, policy, time.time())
            report = forecast_all(scenarios, today, policy, unread, on_done)
        report.skipped += [*skipped, *(entry for entry in snapshot.skipped if not entry.checks)]
        return report

    def concerned(applied: Applied, _: SnapshotReader) -> Iterable[PodOwner]:
        return [] if Node in applied.cluster.partial else owners_on(choice, applied)

    def evicted(applied: Applied) -> Iterable[Pod]:
        return [] if Node in applied.cluster.partial else evicted_by(choice, pattern, applied.cluster)

    report = _with_fixes(SnapshotReader.read_what_is_allowed, concerned, forecast, evicted=evicted, **inputs)
    _finish(report, lambda: page_of(report, action), output, fail_on)


def forecast_peak(all_namespaces: bool, policy: Policy, output: str, fail_on: str, **inputs: Any) -> NoReturn:
    async def read(reader: SnapshotReader, namespace: str) -> None:
        await read_namespace(reader, None if all_namespaces else namespace)
        await reader.read_neighbours()

    def forecast(applied: Applied, reader: SnapshotReader, _: None) -> Peak:
        return peak_of(applied, reader.snapshot, policy, time.time())

    peak = _with_fixes(
        read, lambda applied, reader: autoscaled_in(applied, reader.snapshot), forecast, **inputs
    )
    _finish(peak.report, lambda: peak_page(peak), output, fail_on)


def _with_fixes(
    read: Callable[[SnapshotReader, str], Awaitable[Read]],
    concerned: Callable[[Applied, SnapshotReader], Iterable[PodOwner]],
    forecast: Callable[[Applied, SnapshotReader, Read], T],
    filename: Sequence[str],
    recursive: bool,
    namespace: str | None,
    probing: When,
    connection: ConnectionOptions,
    evicted: Callable[[Applied], Iterable[Pod]] = lambda _: (),
) -> T:
    """Returns the forecast for the cluster with the manifests over it. `concerned` and `evicted` are probed."""

    async def main(api: Api) -> T:
        own = namespace or api.namespace
        release = release_of(manifests, own, with_nodes=True)
        if manifests and not (release.objects or mountable_in(manifests, own)):
            raise InputError(f"nothing in {', '.join(filename)} is of a kind that can change the forecast")
        with reading() as on_read:
            reader = SnapshotReader(api, on_read, keep=release.objects)
            result = await read(reader, own)
        applied = with_fixes(release, reader.snapshot)
        owners = list(concerned(applied, reader))
        unprobed = await probe(owners, applied.cluster, api, probing, release)
        unprobed += await probe_evictions(evicted(applied), applied.cluster, api, probing)
        await take_inventories(owners, applied.cluster, api, manifests, own)
        reader.snapshot.skipped += [entry._replace(checks=()) for entry in unprobed]
        return forecast(applied, reader, result)

    try:
        manifests = Files(filename, recursive).manifests() if filename else []
        return with_cluster(main, connection._replace(stdin_in_use="-" in filename))
    except ManifestErrors as faults:
        raise InputErrors(faults.errors) from faults
    except (ManifestError, NoSuchNodes) as error:
        raise InputError(str(error)) from error


def _finish(report: WhatIf, page: Callable[[], Page], output: str, fail_on: str) -> NoReturn:
    if output == "json":
        click.echo(as_json(report))
    else:
        show_page(page(), output)
    sys.exit(int(any(scenario.fails(fail_on) for scenario in report.scenarios)))

"""shortfall annotate"""

from typing import Any

import click

from webhook.cli.options import (
    POSITIVE,
    DaemonOptions,
    daemon_options,
    election_options,
    setting,
)

_WORKERS = 4


@click.command(epilog="Example: shortfall annotate --lease shortfall/annotator")
@election_options("writes marks")
@setting(
    "--recheck",
    type=POSITIVE,
    default=30,
    metavar="SECONDS",
    help="How often a stalled workload's cause is looked at again.",
)
@setting(
    "--writes-per-second",
    type=POSITIVE,
    default=10,
    metavar="RATE",
    help="The limit on writes of marks, and on Events.",
)
@daemon_options(probe_listen=":8081")
def annotate(
    lease: str | None,
    lease_duration: float,
    recheck: float,
    writes_per_second: float,
    skip_namespace: tuple[str, ...],
    **common: Any,
) -> None:
    """Mark stalled Deployments, StatefulSets and DaemonSets with the cause."""
    # Imported here so that --help does not load the Kubernetes client.
    from webhook.annotator.coverage import Coverage
    from webhook.annotator.reconciler import ReconcilerSettings, StallReconciler
    from webhook.cli.daemon import Daemon, Task
    from webhook.kube.client import Api
    from webhook.kube.resources import RESOURCES
    from webhook.kube.watch import Reflector, Sink
    from webhook.model.admission_objects import Namespace
    from webhook.model.wire import Record
    from webhook.runtime.lease import Elector

    daemon = Daemon(DaemonOptions(**common))

    async def main(api: Api) -> None:
        namespace, _, name = (lease or "").partition("/")
        elector = Elector(api, namespace, name, lease_duration) if lease else None
        leading = elector.leading if elector else lambda: True
        coverage = Coverage(daemon.policy, skip_namespace)
        reconciler = StallReconciler(
            api,
            ReconcilerSettings(recheck, writes_per_second),
            coverage,
            leading,
            daemon.metrics,
            daemon.timing,
        )
        sinks: dict[type[Record], Sink] = {**reconciler.trackers, Namespace: coverage}
        watches = [
            Reflector(api, RESOURCES[kind], sink, daemon.metrics, daemon.timing)
            for kind, sink in sinks.items()
        ]
        jobs: list[Task] = [reconciler.events.run, reconciler.namespaces.run, *[reconciler.work] * _WORKERS]
        if elector:
            jobs.append(lambda: elector.run(reconciler.plan_all))
        await daemon.run(api, watches, jobs)

    daemon.connect(main)

"""shortfall annotate"""

from typing import Any

import click

from webhook.cli.options import POSITIVE, DaemonOptions, daemon_options, setting

_WORKERS = 4


@click.command(epilog="Example: shortfall annotate --lease shortfall/annotator")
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
@daemon_options("writes marks", probe_listen=":8081")
def annotate(recheck: float, writes_per_second: float, **common: Any) -> None:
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

    daemon = Daemon(DaemonOptions(**common))

    async def main(api: Api) -> None:
        elector, leading = daemon.elector(api)
        coverage = Coverage(daemon.policy, daemon.options.skip_namespace)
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

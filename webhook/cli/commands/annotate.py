"""shortfall annotate"""

from typing import Any

import click

from webhook.cli.options import POSITIVE, Between, DaemonOptions, daemon_options, object_name, setting

_WORKERS = 4


@click.command(epilog="Example: shortfall annotate --lease shortfall/annotator")
@setting(
    "--lease",
    type=object_name,
    metavar="NAMESPACE/NAME",
    help="Elect one writer with this Lease. Without it, this process always writes.",
)
@setting(
    "--lease-duration",
    type=Between(1, 3600),
    default=15,
    metavar="SECONDS",
    help="How long a silent leader keeps the Lease.",
)
@setting(
    "--recheck",
    type=POSITIVE,
    default=30,
    metavar="SECONDS",
    help="How often a stalled Deployment's cause is looked at again.",
)
@setting(
    "--writes-per-second",
    type=POSITIVE,
    default=10,
    metavar="RATE",
    help="The limit on writes of marks, and on Events.",
)
@setting(
    "--skip-namespace", multiple=True, metavar="NAME", help="Leave this namespace alone. Repeat for more."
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
    """Mark stalled Deployments with the cause."""
    # Imported here so that --help does not load the Kubernetes client.
    from webhook.annotator.coverage import Coverage
    from webhook.annotator.reconciler import DEPLOYMENTS, ReconcilerSettings, StallReconciler
    from webhook.cli.daemon import Daemon, Task
    from webhook.kube.client import Api
    from webhook.kube.lease import Elector
    from webhook.kube.resources import RESOURCES
    from webhook.kube.watch import Reflector
    from webhook.model.admission_objects import Namespace

    daemon = Daemon(DaemonOptions(**common))

    async def main(api: Api) -> None:
        namespace, _, name = (lease or "").partition("/")
        elector = Elector(api, namespace, name, lease_duration) if lease else None
        leading = elector.leading if elector else lambda: True
        coverage = Coverage(daemon.policy, skip_namespace)
        reconciler = StallReconciler(
            api, ReconcilerSettings(recheck, writes_per_second), coverage, leading, daemon.metrics
        )
        watches = [
            Reflector(api, DEPLOYMENTS, reconciler.tracker, daemon.metrics, daemon.timing),
            Reflector(api, RESOURCES[Namespace], coverage, daemon.metrics, daemon.timing),
        ]
        jobs: list[Task] = [reconciler.events.run, *[reconciler.work] * _WORKERS]
        if elector:
            jobs.append(lambda: elector.run(reconciler.tracker.plan_all))
        await daemon.run(watches, jobs)

    daemon.connect(main)

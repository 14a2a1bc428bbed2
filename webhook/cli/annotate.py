"""shortfall annotate"""

import re

import click

from webhook.cli.options import POSITIVE, Address, Between, daemon_options, setting

_WORKERS = 4


def lease_name(text: str) -> str:
    if not re.fullmatch(r"[a-z0-9-]+/[a-z0-9.-]+", text):
        raise ValueError(f"{text!r} is not NAMESPACE/NAME")
    return text


@click.command(epilog="Example: shortfall annotate --lease shortfall/annotator")
@setting(
    "--lease",
    type=lease_name,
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
@daemon_options(probe_listen=":8081")
def annotate(
    lease: str | None,
    lease_duration: float,
    recheck: float,
    writes_per_second: float,
    probe_listen: Address,
    kubeconfig: str | None,
    context: str | None,
    watch_silence: float,
    log_level: str,
) -> None:
    """Mark stalled Deployments with the cause."""
    # Imported here so that --help does not load the Kubernetes client.
    from webhook.annotator.marker import DEPLOYMENTS, Marker, Settings
    from webhook.cli import daemon
    from webhook.kube.client import Api
    from webhook.kube.lease import Elector
    from webhook.kube.watch import Follower, Timing
    from webhook.telemetry.metrics import Metrics
    from webhook.telemetry.probes import probe_app

    async def main(api: Api) -> None:
        metrics = Metrics()
        namespace, _, name = (lease or "").partition("/")
        elector = Elector(api, namespace, name, lease_duration) if lease else None
        marker = Marker(
            api, Settings(recheck, writes_per_second), elector.leading if elector else lambda: True, metrics
        )
        watch = Follower(api, DEPLOYMENTS, marker.tracker, metrics, Timing(silence=watch_silence))
        async with daemon.listening(probe_app(metrics, lambda: daemon.still_listing([watch])), probe_listen):
            jobs = [watch.run(), marker.events.run(), *(marker.work() for _ in range(_WORKERS))]
            await daemon.until_stopped([*jobs, elector.run(marker.tracker.plan_all)] if elector else jobs)

    daemon.run(main, kubeconfig, context, log_level)

"""shortfall serve"""

from pathlib import Path

import click

from webhook.cli.options import POSITIVE, Address, address, daemon_options, setting


@click.command(epilog="Example: shortfall serve --listen :8443 --cert-dir /etc/shortfall/tls")
@setting(
    "--listen",
    type=address,
    default=":8443",
    metavar="HOST:PORT",
    help="Where /validate and /mutate are served, over TLS.",
)
@setting(
    "--cert-dir",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    required=True,
    help="Holds tls.crt and tls.key.",
)
@setting(
    "--recheck",
    type=POSITIVE,
    default=30,
    metavar="SECONDS",
    help="How long a held finding waits for the rest of its release.",
)
@daemon_options(probe_listen=":8080")
def serve(
    listen: Address,
    cert_dir: Path,
    recheck: float,
    probe_listen: Address,
    kubeconfig: str | None,
    context: str | None,
    watch_silence: float,
    log_level: str,
) -> None:
    """Run the admission webhook."""
    # Imported here so that --help does not load the Kubernetes client.
    from webhook.admission.reviewer import Reviewer
    from webhook.admission.server import webhook_app
    from webhook.cli import daemon
    from webhook.cluster.index import Cluster
    from webhook.kube.client import Api
    from webhook.kube.mirror import followers
    from webhook.kube.watch import Timing
    from webhook.policy.verdict import Policy
    from webhook.telemetry.metrics import Metrics
    from webhook.telemetry.probes import probe_app
    from webhook.tls.files import serving_context

    try:
        tls = serving_context(cert_dir)
    except OSError as error:
        raise click.UsageError(
            f"cannot load tls.crt and tls.key from {cert_dir}: {error.strerror}"
        ) from error

    async def main(api: Api) -> None:
        cluster, metrics = Cluster(), Metrics()
        watches = followers(api, cluster, metrics, Timing(silence=watch_silence))
        reviewer = Reviewer(api, cluster, Policy(), metrics, recheck)
        async with (
            daemon.listening(webhook_app(reviewer, metrics), listen, tls),
            daemon.listening(probe_app(metrics, lambda: daemon.still_listing(watches)), probe_listen),
        ):
            await daemon.until_stopped(
                [reviewer.events.run(), reviewer.rechecks.run(), *(w.run() for w in watches)]
            )

    daemon.run(main, kubeconfig, context, log_level)

"""shortfall serve"""

from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import Any

import click

from webhook.cli.options import (
    POSITIVE,
    Address,
    Between,
    DaemonOptions,
    address,
    daemon_options,
    object_name,
    setting,
)
from webhook.cli.paths import PathName

_DAY = 86400
_LIFETIME = click.IntRange(6, 36500 * _DAY)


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
    type=PathName(exists=True, file_okay=False, path_type=Path),
    help="Holds tls.crt and tls.key, which are read again when they change.",
)
@setting(
    "--cert-secret",
    type=object_name,
    metavar="NAMESPACE/NAME",
    help="Instead of --cert-dir: keep a CA in this Secret, and rotate it.",
)
@setting(
    "--cert-host",
    multiple=True,
    metavar="HOST",
    help="With --cert-secret: a name by which the API server calls us.",
)
@setting(
    "--webhook-configuration",
    default="shortfall",
    metavar="NAME",
    help="Whose caBundle --cert-secret keeps right, and which --secret-path copies.",
)
@setting(
    "--ca-lifetime",
    type=_LIFETIME,
    default=5 * 365 * _DAY,
    metavar="SECONDS",
    help="With --cert-secret: of each CA.",
)
@setting(
    "--cert-lifetime",
    type=_LIFETIME,
    default=30 * _DAY,
    metavar="SECONDS",
    help="With --cert-secret: of each serving certificate.",
)
@setting(
    "--client-ca",
    type=PathName(dir_okay=False, path_type=Path),
    help="Answer only callers with a certificate that this CA signed.",
)
@setting(
    "--secret-path",
    is_flag=True,
    help="Review only at a secret path, and keep a copy of the webhook configuration that calls it.",
)
@setting(
    "--authorize-cordons",
    is_flag=True,
    help="Name objects in a cordon's warning only to a user who may list every namespace's pods.",
)
@setting(
    "--drain",
    type=Between(0, 3600),
    default=5,
    metavar="SECONDS",
    help="How long to go on answering, unready, after SIGTERM.",
)
@setting(
    "--recheck",
    type=POSITIVE,
    default=30,
    metavar="SECONDS",
    help="How long a held finding waits for the rest of its release, and an audit's before it opens.",
)
@setting(
    "--autoscaler-grace",
    type=Between(0, _DAY),
    default=300,
    metavar="SECONDS",
    help="How long a deleted cluster-autoscaler status still keeps placement from being refused.",
)
@setting("--audit", is_flag=True, help="Keep the findings of every namespace current, and publish them.")
@daemon_options("audits", probe_listen=":8080")
def serve(
    listen: Address,
    cert_dir: Path | None,
    cert_secret: str | None,
    cert_host: tuple[str, ...],
    webhook_configuration: str,
    ca_lifetime: int,
    cert_lifetime: int,
    client_ca: Path | None,
    secret_path: bool,
    authorize_cordons: bool,
    drain: float,
    recheck: float,
    autoscaler_grace: float,
    audit: bool,
    **common: Any,
) -> None:
    """Run the admission webhook."""
    # Imported here so that --help does not load the Kubernetes client.
    from webhook.admission.certificates import CertificateKeeper, CertificateSettings
    from webhook.admission.reviewer import Reviewer
    from webhook.admission.secret_path import SecretPath
    from webhook.admission.server import webhook_app
    from webhook.auditor.auditor import Auditor, AuditSettings
    from webhook.cli.daemon import Daemon, Task, listening
    from webhook.cluster.index import Cluster
    from webhook.kube.client import Api
    from webhook.kube.mirror import reflectors
    from webhook.kube.version import follow_version
    from webhook.runtime.tls.serving import ServingContext

    daemon, tls = Daemon(DaemonOptions(**common)), ServingContext()
    if bool(cert_dir) == bool(cert_secret) or bool(cert_secret) != bool(cert_host):
        raise click.UsageError("pass either --cert-dir, or --cert-secret with --cert-host")
    if cert_dir:
        daemon.keep_loaded("certificate", [cert_dir / "tls.crt", cert_dir / "tls.key"], tls.load)
    if client_ca:
        daemon.keep_loaded("client CA", [client_ca], tls.require_clients_of)

    async def main(api: Api) -> None:
        cluster, metrics = Cluster(), daemon.metrics
        watches = reflectors(api, cluster, metrics, daemon.timing, autoscaler_grace)
        reviewer = Reviewer(
            api, cluster, daemon.policy, metrics, recheck, watches, authorize_cordons=authorize_cordons
        )
        jobs: list[Task] = [reviewer.events.run, reviewer.rechecks.run]
        jobs.append(partial(follow_version, api, cluster, daemon.timing.silence))
        if audit:
            elector, leading = daemon.elector(api)
            audited = AuditSettings(recheck, daemon.options.skip_namespace, daemon.timing)
            auditor = Auditor(api, cluster, daemon.policy, metrics, audited, leading)
            jobs += auditor.jobs(watches, elector)
        keeper = None
        if cert_secret:
            namespace, _, secret = cert_secret.partition("/")
            settings = CertificateSettings(
                namespace=namespace,
                secret=secret,
                configuration=webhook_configuration,
                hosts=cert_host,
                ca_lifetime=timedelta(seconds=ca_lifetime),
                lifetime=timedelta(seconds=cert_lifetime),
            )
            keeper = CertificateKeeper(api, settings, tls, metrics)
            jobs.append(partial(keeper.run, daemon.options.reload_interval))
        hidden = SecretPath(api, cluster, webhook_configuration, metrics, drain) if secret_path else None

        def informed() -> bool:
            return all(watch.started for watch in watches) and not (keeper and keeper.unready)

        if hidden:
            jobs.append(partial(hidden.run, daemon.options.reload_interval, informed))

        def unready() -> str:
            return next((part.unready for part in (keeper, hidden) if part and part.unready), "")

        app = webhook_app(reviewer, metrics, lambda: daemon.stopping, hidden)
        async with listening(app, listen, tls.context):
            await daemon.run(api, watches, jobs, unready, drain)

    daemon.connect(main)

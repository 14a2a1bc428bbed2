"""Self-managed certificates: the replicas share a CA, and each signs a serving certificate of its own with it."""

import asyncio
import time
from datetime import timedelta
from http import HTTPStatus

import msgspec
import structlog

from webhook.kube import trust
from webhook.kube.client import Api, ApiError
from webhook.runtime.tls import rotation
from webhook.runtime.tls.authority import KeyPair, issue, new_authority
from webhook.runtime.tls.rotation import Authorities
from webhook.runtime.tls.serving import ServingContext
from webhook.telemetry.metrics import Metrics

log = structlog.get_logger()

_FIRST_RETRY = 0.5


class CertificateSettings(msgspec.Struct, frozen=True, kw_only=True):
    namespace: str
    secret: str
    # The name of both webhook configurations; the mutating one need not exist.
    configuration: str
    hosts: tuple[str, ...]
    ca_lifetime: timedelta
    lifetime: timedelta

    @property
    def propagation(self) -> float:
        """Returns the seconds that the API servers get to notice a new caBundle."""
        return min(60, self.ca_lifetime.total_seconds() / 12)


class CertificateKeeper:
    def __init__(
        self, api: Api, settings: CertificateSettings, serving: ServingContext, metrics: Metrics
    ) -> None:
        self._api, self._settings, self._serving, self._metrics = api, settings, serving, metrics
        self._authorities: Authorities | None = None
        self._signer: KeyPair | None = None
        self._certificate: KeyPair | None = None
        # Since when this replica has seen the current CA in every caBundle.
        self._published: float | None = None
        # Why the API server cannot be expected to trust us yet.
        self.unready = "no certificate yet"

    async def run(self, interval: float) -> None:
        while True:
            try:
                await self._keep()
            except (ApiError, ValueError, OSError) as error:
                if not (isinstance(error, ApiError) and error.status == HTTPStatus.CONFLICT):
                    log.warning("certificates not checked", error=str(error))
                    self._metrics.certificate_errors.inc()
            await asyncio.sleep(min(interval, _FIRST_RETRY) if self.unready else interval)

    async def _keep(self) -> None:
        try:
            authorities = await self._agree()
            if (
                self._authorities is None
                or authorities.current.certificate != self._authorities.current.certificate
            ):
                self._published = None
            self._authorities = authorities
            registered = await self._publish(authorities)
        finally:
            # A serving certificate falls due whether or not the API server answers.
            self._sign()
        if self.unready:
            self.unready = (
                "" if registered else f"no ValidatingWebhookConfiguration {self._settings.configuration} yet"
            )

    async def _agree(self) -> Authorities:
        settings = self._settings
        secret = await trust.find(
            self._api, trust.SECRETS.path(settings.namespace, settings.secret), trust.Secret
        )
        stored = Authorities.read(secret.data) if secret else None
        # A lost Secret is restored from memory, so that nothing has to be trusted anew.
        wanted = stored or self._authorities or Authorities(new_authority(settings.ca_lifetime))
        wanted = wanted.renewed(settings.ca_lifetime)
        if wanted is not stored:
            await trust.store_secret(self._api, settings.namespace, settings.secret, wanted.as_data(), secret)
            log.info("CA stored", expires=wanted.current.certificate.not_valid_after_utc.isoformat())
        return wanted

    async def _publish(self, authorities: Authorities) -> bool:
        pairs = (authorities.current, authorities.previous, self._signer)
        needed = [pair.certificate for pair in pairs if pair and rotation.is_valid(pair.certificate)]
        registered = False
        for resource in (trust.MUTATING, trust.VALIDATING):
            found = await trust.find(
                self._api, resource.path(name=self._settings.configuration), trust.Configuration
            )
            registered = found is not None
            fixed = {
                webhook.name: bundle
                for webhook in (found.webhooks if found else ())
                if (bundle := rotation.repaired_bundle(webhook.client_config.ca_bundle, needed))
            }
            if found and fixed:
                self._published = None
                await trust.store_bundles(self._api, resource, found, fixed)
                log.info("caBundle written", resource=resource.plural)
        if self._published is None:
            self._published = time.monotonic()
        return registered

    def _sign(self) -> None:
        if self._authorities is None:
            return
        current, settings = self._authorities.current, self._settings
        trusted = self._published is not None and time.monotonic() - self._published >= settings.propagation
        fallback = self._signer or self._authorities.previous
        signer = fallback if fallback and not trusted and rotation.is_valid(fallback.certificate) else current
        same = self._signer is not None and self._signer.certificate == signer.certificate
        if not same or self._certificate is None or rotation.is_due(self._certificate.certificate):
            self._signer, self._certificate = signer, issue(signer, settings.hosts, settings.lifetime)
            self._serving.load(self._certificate.certificate_pem, self._certificate.key_pem)
            self._metrics.reloads.labels("certificate", "ok").inc()

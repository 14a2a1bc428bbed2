"""When a CA or a serving certificate is replaced, and which CA signs meanwhile.

A new CA is stored beside the old one, then published in the caBundle, and only signs once the API servers have
had time to trust it. So at every moment, whatever each replica presents is trusted.
"""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from typing import NamedTuple, Self

from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec

from webhook.runtime.tls.authority import AUTHORITY_NAME, BACKDATE, KeyPair, new_authority

_KEPT_IN_BUNDLE = 3
_DAMAGED = (KeyError, ValueError, TypeError, x509.InvalidVersion, UnsupportedAlgorithm)


class Authorities(NamedTuple):
    """The content of the Secret."""

    current: KeyPair
    previous: KeyPair | None = None

    @classmethod
    def read(cls, data: Mapping[str, bytes]) -> Self | None:
        current = _pair(data, "ca")
        return cls(current, _pair(data, "previous")) if current else None

    def as_data(self) -> dict[str, bytes]:
        pairs = {"ca": self.current, "previous": self.previous}
        return {
            f"{name}.{ending}": pem
            for name, pair in pairs.items()
            if pair
            for ending, pem in (("crt", pair.certificate_pem), ("key", pair.key_pem))
        }

    def renewed(self, lifetime: timedelta) -> "Authorities":
        return (
            Authorities(new_authority(lifetime), self.current) if is_due(self.current.certificate) else self
        )


def age(certificate: x509.Certificate) -> timedelta:
    return datetime.now(UTC) - (certificate.not_valid_before_utc + BACKDATE)


def is_valid(certificate: x509.Certificate) -> bool:
    return datetime.now(UTC) < certificate.not_valid_after_utc


def is_due(certificate: x509.Certificate) -> bool:
    """Returns whether two thirds of the certificate's life have passed."""
    return age(certificate) >= 2 * (certificate.not_valid_after_utc - datetime.now(UTC))


def certificates_in(bundle: bytes) -> list[x509.Certificate]:
    try:
        certificates = x509.load_pem_x509_certificates(bundle)
        for certificate in certificates:
            # These are parsed only when they are read.
            _ = certificate.subject, age(certificate), is_valid(certificate)
    except _DAMAGED:
        return []
    return certificates


def repaired_bundle(bundle: bytes, needed: Sequence[x509.Certificate]) -> bytes | None:
    """Returns the bundle with what is needed, or None if it has that.

    CAs of ours stay, since another replica may still use one.
    """
    present = certificates_in(bundle)
    if all(certificate in present for certificate in needed):
        return None
    ours = [c for c in present if c.subject == AUTHORITY_NAME and is_valid(c) and c not in needed]
    ours.sort(key=age)
    return b"".join(
        c.public_bytes(serialization.Encoding.PEM) for c in dict.fromkeys([*needed, *ours[:_KEPT_IN_BUNDLE]])
    )


def _pair(data: Mapping[str, bytes], name: str) -> KeyPair | None:
    try:
        certificate = x509.load_pem_x509_certificate(data[f"{name}.crt"])
        public_key = certificate.public_key()
        key = serialization.load_pem_private_key(data[f"{name}.key"], None)
    except _DAMAGED:
        return None

    if isinstance(key, ec.EllipticCurvePrivateKey) and key.public_key() == public_key:
        return KeyPair(certificate, key)
    return None

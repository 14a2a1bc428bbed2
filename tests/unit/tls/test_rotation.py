import ssl
from datetime import timedelta

import pytest

from webhook.runtime.tls.authority import new_authority
from webhook.runtime.tls.rotation import Authorities, repaired_bundle

AUTHORITY = new_authority(timedelta(days=30))


def damaged(old, new):
    """The CA's certificate, with bytes of its DER replaced."""
    der = ssl.PEM_cert_to_DER_cert(AUTHORITY.certificate_pem.decode())
    assert bytes.fromhex(old) in der
    return ssl.DER_cert_to_PEM_cert(der.replace(bytes.fromhex(old), bytes.fromhex(new))).encode()


VERSION = damaged("a003020102", "a003020107")
POINT = damaged("03420004", "03420009")
CURVE = damaged("2a8648ce3d030107", "2a8648ce3d03017f")
SUBJECT = damaged(b"shortfall".hex(), "ff" * 9)


@pytest.mark.parametrize("certificate", [VERSION, POINT, CURVE], ids=["version", "point", "curve"])
def test_a_secret_with_a_damaged_certificate_holds_no_ca(certificate):
    assert Authorities.read({"ca.crt": certificate, "ca.key": AUTHORITY.key_pem}) is None


@pytest.mark.parametrize("bundle", [VERSION, SUBJECT], ids=["version", "subject"])
def test_a_damaged_bundle_is_replaced(bundle):
    assert repaired_bundle(bundle, [AUTHORITY.certificate]) == AUTHORITY.certificate_pem

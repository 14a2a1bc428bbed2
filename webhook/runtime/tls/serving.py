"""The certificate that the server presents, which can be replaced while it runs."""

import ssl
import tempfile
from pathlib import Path


class ServingContext:
    def __init__(self) -> None:
        self.context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)

    def load(self, certificate: bytes, key: bytes) -> None:
        """Serves this pair to new connections.

        Raises OSError, and keeps the old one, for a pair that does not work.
        """
        # The ssl module reads only from files.
        with tempfile.TemporaryDirectory() as directory:
            pair = Path(directory, "pair.pem")
            pair.write_bytes(certificate + b"\n" + key)
            # A failed load leaves a context half changed, so a spare one goes first.
            for context in (ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), self.context):
                context.load_cert_chain(pair, password="")

    def require_clients_of(self, authorities: bytes) -> None:
        """Raises OSError or ValueError if there is no certificate in it. Those of earlier calls stay trusted."""
        self.context.load_verify_locations(cadata=authorities.decode("ascii", "ignore"))
        self.context.verify_mode = ssl.CERT_REQUIRED

"""An admission webhook inside the test process, to play somebody else's."""

from collections.abc import Iterator
from contextlib import contextmanager

from tools.sandbox.admission_server import Respond, admission_server
from tools.sandbox.control_plane import ControlPlane


@contextmanager
def local_webhook(plane: ControlPlane, respond: Respond) -> Iterator[str]:
    """Serves a webhook on loopback, and yields its URL."""
    with admission_server(("127.0.0.1", 0), plane.pki, respond) as port:
        yield f"https://127.0.0.1:{port}/"

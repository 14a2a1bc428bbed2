"""A server of admission reviews inside the test process."""

import json
import ssl
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tools.sandbox.api import Manifest

# Turns a request into any further fields of the response.
Respond = Callable[[Manifest], Manifest | None]


class Down(Exception):
    """Raised by a `Respond`, it closes the connection without an answer."""


@contextmanager
def admission_server(address: tuple[str, int], pki: Path, respond: Respond) -> Iterator[int]:
    """Serves reviews with the certificate in `pki`, and yields its port."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            review = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            request = review.pop("request")
            try:
                response = {"uid": request["uid"], "allowed": True} | (respond(request) or {})
            except Down:
                return
            body = json.dumps(review | {"response": response}).encode()
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_: object) -> None:
            pass

    class Server(ThreadingHTTPServer):
        # A controller makes many pods at once, each on a connection of its own.
        request_queue_size = 128

    with Server(address, Handler) as server:
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(pki / "tls.crt", pki / "tls.key")
        server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()

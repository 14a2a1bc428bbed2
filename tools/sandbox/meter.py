"""An HTTPS proxy to the API server that notes what one process reads through it."""

import ssl
import threading
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import urllib3

from tools.sandbox.control_plane import ControlPlane

_PASSED_ON = ("Authorization", "Content-Type", "Accept")


@dataclass
class Call:
    method: str
    resource: str
    is_watch: bool
    received: int = 0


class Meter(ThreadingHTTPServer):
    def __init__(self, plane: ControlPlane) -> None:
        super().__init__(("127.0.0.1", 0), _Forwarder)
        tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        tls.load_cert_chain(plane.pki / "tls.crt", plane.pki / "tls.key")
        self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.api_url, self.calls = plane.api.url, list[Call]()
        self.pool = urllib3.PoolManager(maxsize=100, ca_certs=str(plane.pki / "ca.crt"), retries=False)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def bytes_of(self, *resources: str) -> int:
        """Returns how much it has received of these resources, by lists and by watches."""
        return sum(call.received for call in self.calls if call.resource in resources)

    def reads(self) -> list[str]:
        """Returns the resource of each read so far that was no watch. An election's are left out."""
        calls = (call for call in self.calls if call.method == "GET" and not call.is_watch)
        return [call.resource for call in calls if call.resource != "leases"]

    def close(self) -> None:
        self.shutdown()
        self.server_close()


class _Forwarder(BaseHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True
    server: Meter

    def handle(self) -> None:
        with suppress(OSError, urllib3.exceptions.HTTPError):
            super().handle()

    def log_message(self, *_: object) -> None:
        pass

    def _forward(self) -> None:
        path = self.path.partition("?")[0]
        resource = "leases" if "/leases" in path else path.rpartition("/")[2]
        self.server.calls.append(call := Call(self.command, resource, "watch=true" in self.path))
        response = self.server.pool.request(
            self.command,
            self.server.api_url + self.path,
            body=self.rfile.read(int(self.headers.get("Content-Length", 0))),
            headers={name: self.headers[name] for name in _PASSED_ON if name in self.headers},
            preload_content=False,
        )
        self.send_response(response.status)
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        for chunk in response.stream():
            call.received += len(chunk)
            self.wfile.write(b"%x\r\n%b\r\n" % (len(chunk), chunk))
        self.wfile.write(b"0\r\n\r\n")

    do_GET = do_POST = do_PUT = do_PATCH = _forward  # noqa: N815 - http.server's names

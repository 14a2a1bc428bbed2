"""What stands between a client and the API server. Whatever host they are asked for, they dial loopback."""

import base64
import select
import socket
import socketserver
import ssl
import threading
from collections import Counter
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from urllib.parse import urlsplit

import urllib3

PASSWORD = "alice:s3cr/t"
BASIC = f"Basic {base64.b64encode(PASSWORD.encode()).decode()}"


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, handler, tls=None, **settings):
        super().__init__(("127.0.0.1", 0), handler)
        self.tls, self.port, self.asked = tls, self.server_address[1], Counter()
        vars(self).update(settings)
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def finish_request(self, request, address):
        with (
            suppress(OSError),
            self.tls.wrap_socket(request, server_side=True) if self.tls else request as near,
        ):
            super().finish_request(near, address)

    def close(self):
        self.shutdown()
        self.server_close()


class Gateway(BaseHTTPRequestHandler):
    """Serves the API under any prefix. It takes a password for alice's token, and no credentials for bob's.

    For a Deployment, the prefix /STATUS-TIMES-WAIT fails that many times with that Retry-After, and /silent hangs.
    """

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        url, server = urlsplit(self.path), self.server
        prefix, api, rest = url.path.partition("/api")
        if "/deployments/" in rest:
            server.asked[prefix] += 1
            if prefix == "/silent":
                self.rfile.read()
                return
            if prefix.count("-") == 2:
                status, times, wait = prefix[1:].split("-")
                if server.asked[prefix] <= int(times):
                    self._answer(int(status), {"Retry-After": wait} if wait else {}, b"")
                    return
        headers = urllib3.HTTPHeaderDict(
            [(name, value) for name, value in self.headers.items() if name.lower() != "host"]
        )
        if name := {BASIC: "alice", None: "bob"}.get(headers.get("Authorization")):
            headers["Authorization"] = f"Bearer {server.tokens[name]}"
        answer = server.pool.request("GET", f"{server.url}{api}{rest}?{url.query}", headers=headers)
        self._answer(answer.status, {"Content-Type": answer.headers["Content-Type"]}, answer.data)

    def _answer(self, status, headers, body):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class HttpProxy(socketserver.StreamRequestHandler):
    rbufsize = 0

    def handle(self):
        head = b""
        while not head.endswith(b"\r\n\r\n"):
            if not (line := self.rfile.readline()):
                return
            head += line
        method, target, _ = head.decode().split(" ", 2)
        if self.server.locked and f"Proxy-Authorization: {BASIC}".encode() not in head:
            self.wfile.write(b"HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n")
        elif method == "CONNECT":
            self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
            _tunnel(self, urlsplit(f"//{target}"))
        else:
            _tunnel(self, urlsplit(target), head)


class SocksProxy(socketserver.StreamRequestHandler):
    def handle(self):
        read = self.rfile.read
        read(read(2)[1])
        self.wfile.write(b"\5\2" if self.server.locked else b"\5\0")
        if self.server.locked:
            with suppress(IndexError):
                given = read(read(2)[1]) + b":" + read(read(1)[0])
                self.wfile.write(b"\1\0" if given == PASSWORD.encode() else b"\1\1")
        if start := read(4):
            host = socket.inet_ntoa(read(4)) if start[3] == 1 else read(read(1)[0]).decode()
            port = int.from_bytes(read(2))
            self.wfile.write(b"\5\0\0\1" + bytes(6))
            _tunnel(self, urlsplit(f"//{host}:{port}"))


def _tunnel(handler, target, first=b""):
    handler.server.asked[target.hostname] += 1
    near = handler.request
    with socket.create_connection(("127.0.0.1", target.port)) as far:
        far.sendall(first)
        near.settimeout(60)
        while True:
            buffered = isinstance(near, ssl.SSLSocket) and near.pending()
            for source in [near] if buffered else select.select([near, far], [], [])[0]:
                if not (data := source.recv(65536)):
                    return
                (far if source is near else near).sendall(data)

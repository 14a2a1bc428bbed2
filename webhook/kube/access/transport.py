"""kubernetes-asyncio's REST client, over connections that trust and route as kubectl's do."""

import asyncio
import ssl
import tempfile
from pathlib import Path

import aiohttp
from aiohttp.client_proto import ResponseHandler
from aiohttp.tracing import Trace
from kubernetes_asyncio.client.rest import RESTClientObject
from python_socks import ProxyError, ProxyType
from python_socks.async_.asyncio import Proxy
from yarl import URL

from webhook.kube.access.fields import authority_of, server_of
from webhook.kube.access.kubeconfig import Cluster
from webhook.kube.access.proxies import proxy_for

# Level 1 admits the 1024-bit RSA keys of some older CAs, as Go does.
_CIPHERS = "@SECLEVEL=1:ECDHE+AESGCM:ECDHE+CHACHA20:ECDHE+AES"
_SOCKS_PORT = 1080
_READ_BUFFER = 2**21


class Transport(RESTClientObject):
    def __init__(self, cluster: Cluster, certificate: bytes) -> None:
        """Sets up the connection.

        The library's own constructor would read .netrc, follow Python's proxy rules and know no SOCKS.
        """
        server = server_of(cluster)
        tls = _tls_context(cluster, certificate) if server.scheme == "https" else ssl.create_default_context()
        proxy = proxy_for(server, cluster.proxy_url)
        self.server_hostname = cluster.tls_server_name if server.scheme == "https" else ""
        self.proxy, self.proxy_headers = "", {}
        connector: aiohttp.BaseConnector
        if proxy and proxy.scheme.startswith("socks"):
            connector = _SocksConnector(proxy, tls)
        else:
            connector, self.proxy = aiohttp.TCPConnector(ssl=tls), str(proxy or "")
        self.pool_manager = aiohttp.ClientSession(
            connector=connector, cookie_jar=aiohttp.DummyCookieJar(), read_bufsize=_READ_BUFFER
        )


def _tls_context(cluster: Cluster, certificate: bytes) -> ssl.SSLContext:
    """Returns a context that verifies as Go does. Python's default refuses a CA without key identifiers."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.set_ciphers(_CIPHERS)
    # Any certificate in the bundle is trusted, whether or not it is a root.
    context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
    context.hostname_checks_common_name = False
    if authority := authority_of(cluster):
        try:
            context.load_verify_locations(cadata=authority.decode("ascii", errors="ignore"))
        except (ssl.SSLError, ValueError) as error:
            raise ValueError("certificate-authority holds no certificate in PEM") from error
    elif cluster.insecure_skip_tls_verify:
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    else:
        context.load_default_certs()
    if certificate:
        _present(context, certificate)
    return context


def _present(context: ssl.SSLContext, certificate: bytes) -> None:
    """Loads a client certificate and key, which the ssl module takes only from a file."""
    try:
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, "client.pem")).write_bytes(certificate)
            # Without a password, OpenSSL would prompt for that of an encrypted key.
            context.load_cert_chain(path, password="")
    except ssl.SSLError as error:
        raise ValueError(
            "the client-certificate and client-key are not an unencrypted pair in PEM"
        ) from error
    except OSError as error:
        raise ValueError(f"the client-key needs a temporary file: {error.strerror}") from error


class _SocksConnector(aiohttp.BaseConnector):
    """A SOCKS connector that honours tls-server-name, which aiohttp-socks would ignore."""

    def __init__(self, proxy: URL, tls: ssl.SSLContext) -> None:
        super().__init__()
        self._proxy, self._tls = proxy, tls

    async def _create_connection(
        self,
        req: aiohttp.ClientRequest,
        traces: list[Trace],
        timeout: aiohttp.ClientTimeout,  # noqa: ASYNC109 - aiohttp applies it around this call
    ) -> ResponseHandler:
        url, host = self._proxy, req.url.raw_host or ""
        proxy = Proxy(
            ProxyType.SOCKS5, url.raw_host or "", url.port or _SOCKS_PORT, url.user, url.password, rdns=True
        )
        try:
            tunnel = await proxy.connect(host, req.url.port or 0)
        except ProxyError as error:
            raise aiohttp.ClientConnectionError(f"the SOCKS proxy refused: {error}") from error
        _, handler = await asyncio.get_running_loop().create_connection(
            self._factory,
            sock=tunnel,
            ssl=self._tls if req.is_ssl() else None,
            server_hostname=(req.server_hostname or host) if req.is_ssl() else None,
        )
        return handler

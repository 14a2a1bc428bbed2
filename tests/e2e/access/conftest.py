import base64
import json
from contextlib import ExitStack, closing
from datetime import timedelta

import pytest
import urllib3
from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import load_pem_private_key

from tests.e2e.access.certificates import CA, LOOPBACK, certify, serving_context
from tests.e2e.access.home import Home
from tests.e2e.access.servers import Gateway, HttpProxy, Server, SocksProxy
from tools.sandbox import objects as o
from tools.sandbox.api import path_of
from tools.sandbox.processes import free_port
from webhook.runtime.tls.authority import KeyPair, issue


@pytest.fixture(scope="package")
def tokens(sandbox):
    api = sandbox.plane.api
    api.create(o.manifest("Namespace", "access"))
    issued = {"admin": api.token}
    for name in ("alice", "bob"):
        api.create(o.manifest("ServiceAccount", name), "access")
        request = path_of("ServiceAccount", "access", f"{name}/token")
        issued[name] = api.call("POST", request, {"spec": {"expirationSeconds": 86400}})["status"]["token"]
    yield issued
    api.delete("Namespace", "access")


@pytest.fixture(scope="package")
def surroundings(sandbox, tokens, tmp_path_factory):
    """The servers by name, and the values that a row may use."""
    plane, folder = sandbox.plane, tmp_path_factory.mktemp("access")
    authority = KeyPair(
        x509.load_pem_x509_certificate((plane.pki / "ca.crt").read_bytes()),
        load_pem_private_key((plane.pki / "ca.key").read_bytes(), None),
    )
    old = certify("old", None, CA)
    short = certify("short", None, CA, key=rsa.generate_private_key(65537, 1024))
    deep, carol = certify("intermediate", old, CA), certify("carol", authority)
    values = tokens | {"server": plane.api.url, "port": plane.port, "closed": free_port()}
    for name, pem in {
        "ca": authority.certificate_pem,
        "ca_key": authority.key_pem,
        "old_ca": old.certificate_pem,
        "short_ca": short.certificate_pem,
        "deep_ca": deep.certificate_pem,
        "carol_crt": carol.certificate_pem,
        "carol_key": carol.key_pem,
    }.items():
        (folder / name).write_bytes(pem)
        values |= {
            name: folder / name,
            f"{name}_pem": pem.decode(),
            f"{name}_json": json.dumps(pem.decode())[1:-1],
            f"{name}_data": base64.b64encode(pem).decode(),
        }

    pool = urllib3.PoolManager(ca_certs=str(plane.pki / "ca.crt"), retries=False, maxsize=8)
    usual = issue(authority, ["127.0.0.1"], timedelta(days=1))

    def gateway(pair):
        tls = pair and serving_context(pair, folder)
        return Server(Gateway, tls, pool=pool, url=plane.api.url, tokens=tokens)

    servers = {
        "gateway": gateway(usual),
        "plain": gateway(None),
        "old": gateway(certify("server", old, LOOPBACK)),
        "short": gateway(certify("server", short, LOOPBACK)),
        "deep": gateway(certify("server", deep, LOOPBACK)),
        "nameless": gateway(certify("nameless", old)),
        "http": Server(HttpProxy, locked=False),
        "https": Server(HttpProxy, serving_context(usual, folder), locked=False),
        "socks": Server(SocksProxy, locked=False),
        "locked_http": Server(HttpProxy, locked=True),
        "locked_socks": Server(SocksProxy, locked=True),
    }
    with ExitStack() as stack:
        for server in servers.values():
            stack.enter_context(closing(server))
        yield servers, values | {name: server.port for name, server in servers.items()}


@pytest.fixture
def home_for(surroundings, tmp_path_factory):
    """Makes a fresh home folder with a row's files."""
    return lambda row: Home(tmp_path_factory.mktemp("home"), row, surroundings[1])

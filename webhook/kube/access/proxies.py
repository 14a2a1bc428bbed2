"""Which proxy leads to a server, by Go's rules. Python's differ: they know no ranges, and proxy loopback."""

import os
import re
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from yarl import URL

from webhook.kube.access.fields import parse_url

_SCHEMES = ("http", "https", "socks5")


def proxy_for(server: URL, proxy_url: str) -> URL | None:
    """Returns the kubeconfig's proxy, or else the environment's unless the server is exempt from it."""
    if proxy_url:
        return parse_url("proxy-url", proxy_url, _SCHEMES, assume_http=False)
    variable = f"{server.scheme.upper()}_PROXY"
    host = server.raw_host or ""
    address = _address(host)
    if not _setting(variable) or host == "localhost" or (address and address.is_loopback):
        return None
    if any(_covers(entry.strip(), host, server.port) for entry in _setting("NO_PROXY").lower().split(",")):
        return None
    return parse_url(variable, _setting(variable), (*_SCHEMES, "socks5h"), assume_http=True)


def _setting(variable: str) -> str:
    return os.environ.get(variable) or os.environ.get(variable.lower(), "")


def _address(text: str) -> IPv4Address | IPv6Address | None:
    with suppress(ValueError):
        address = ip_address(text)
        return getattr(address, "ipv4_mapped", None) or address
    return None


def _covers(entry: str, host: str, port: int | None) -> bool:
    """Returns whether one entry of NO_PROXY exempts the server. A name is never resolved to match a range."""
    address = _address(host)
    if entry == "*":
        return True
    if re.fullmatch(r".+/[0-9]+", entry):
        with suppress(ValueError):
            return address is not None and address in ip_network(entry, strict=False)
        return False
    if with_port := re.fullmatch(r"(\[.*\]|[^:]*):([0-9]*)", entry):
        if with_port[2] not in ("", str(port)):
            return False
        entry = with_port[1].strip("[]")
    if address or not entry:
        return address is not None and address == _address(entry)
    with suppress(UnicodeError):
        entry = ".".join(label.encode("idna").decode() for label in entry.split("."))
    if entry.startswith((".", "*.")):
        return host.endswith(entry.removeprefix("*"))
    return host == entry or host.endswith(f".{entry}")

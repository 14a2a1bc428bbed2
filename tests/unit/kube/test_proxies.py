"""The forms of NO_PROXY that exempt a name, which a test against kubectl could show only by resolving it."""

import pytest
from yarl import URL

from webhook.kube.access.proxies import proxy_for


@pytest.mark.parametrize(
    ("no_proxy", "server", "exempt"),
    [
        ("example.com", "example.com", True),
        ("example.com", "api.example.com", True),
        ("example.com", "anexample.com", False),
        (".example.com", "api.example.com", True),
        (".example.com", "example.com", False),
        ("*.example.com", "a.b.example.com", True),
        ("*example.com", "api.example.com", False),
        (" , EXAMPLE.com ,", "Api.Example.com", True),
        ("example.com:443", "api.example.com", True),
        ("example.com:443", "api.example.com:6443", False),
        ("bücher.example", "api.xn--bcher-kva.example", True),
        (":443", "example.com", False),
        ("10.0.0.0/16", "10.0.0.1", True),
        ("10.0.0.0/16", "10.1.0.1", False),
        ("fd00::/8", "[fd00::1]:6443", True),
        ("fd00:0::1", "[fd00::1]", True),
        ("[fd00::1]:6443", "[fd00::1]:6443", True),
        ("[fd00::1]:6443", "[fd00::1]", False),
        ("", "[::1]", True),
        ("", "127.8.8.8", True),
        ("", "example.com", False),
    ],
)
def test_no_proxy(monkeypatch, no_proxy, server, exempt):
    monkeypatch.setenv("HTTPS_PROXY", "proxy:3128")
    monkeypatch.setenv("NO_PROXY", no_proxy)
    monkeypatch.delenv("no_proxy", raising=False)
    assert proxy_for(URL(f"https://{server}"), "") == (None if exempt else URL("http://proxy:3128"))


@pytest.mark.parametrize("text", ["http://user:secret@proxy:port", "http://[::1]:3128@/"])
def test_a_variable_that_is_no_url_is_refused_by_name(monkeypatch, text):
    monkeypatch.setenv("HTTPS_PROXY", text)
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(ValueError, match=r"^HTTPS_PROXY is not a URL$"):
        proxy_for(URL("https://example.com"), "")

"""Kubeconfigs and environments, each with what kubectl makes of it. conftest.py gives the values after `$`."""

import json
from typing import NamedTuple

V1, BETA = "client.authentication.k8s.io/v1", "client.authentication.k8s.io/v1beta1"


def config(user=None, cluster=None, context=None, name="c", **more):
    """Returns a kubeconfig for alice, unless a user is given. A field that is None is left out."""

    def entry(kind, fields):
        return [{"name": name, kind: {key: value for key, value in fields.items() if value is not None}}]

    return {
        "apiVersion": "v1",
        "kind": "Config",
        "current-context": name,
        "clusters": entry("cluster", {"server": "$server", "certificate-authority": "$ca"} | (cluster or {})),
        "users": entry("user", {"token": "$alice"} if user is None else user),
        "contexts": entry(
            "context", {"cluster": name, "user": name, "namespace": "access"} | (context or {})
        ),
    } | more


class Refused(NamedTuple):
    """kubectl does not get through. We exit with this status, on one line that has these words."""

    status: int
    words: str


class Row:
    def __init__(self, name, outcome, user=None, cluster=None, *, files=None, env=None, **more):
        self.name, self.outcome = name, outcome
        # Under the home folder. Both programs run in another one.
        self.files = {"config": config(user, cluster)} | (files or {})
        self.env = {"KUBECONFIG": "$home/config"} | (env or {})
        self.flags = more.pop("flags", "").split()
        # The proxy that must be used, and how often the gateway must be asked for the Deployment.
        self.via, self.requests = more.pop("via", None), more.pop("requests", None)
        self.terminal, self.quick = more.pop("terminal", False), more.pop("quick", False)
        # Our outcome, where we differ on purpose.
        self.ours = more.pop("ours", outcome)
        # What kubectl 1.30 does instead, where we follow the newest kubectl.
        self.old_kubectl = more.pop("old_kubectl", "")
        assert not more


def plugin(*statuses, **fields):
    arguments = [json.dumps(status) for status in statuses or [{"token": "$alice"}]]
    stated = {"apiVersion": V1, "command": "$home/bin/plugin", "args": arguments, "interactiveMode": "Never"}
    return {"exec": {key: value for key, value in (stated | fields).items() if value is not None}}


def oidc(token):
    settings = {"client-id": "kubectl", "idp-issuer-url": "https://127.0.0.1:$closed", "id-token": token}
    return {"auth-provider": {"name": "oidc", "config": settings}}


def gateway(prefix=""):
    return {"server": f"https://127.0.0.1:$gateway{prefix}"}


def behind(port, authority, **more):
    return {"server": f"https://127.0.0.1:{port}", "certificate-authority": authority, **more}


ADMIN, BOB = {"token": "$admin"}, {"token": "$bob"}
CAROL = {"client-certificate": "$carol_crt", "client-key": "$carol_key"}
CAROL_DATA = {"client-certificate-data": "$carol_crt_data", "client-key-data": "$carol_key_data"}
CAROL_ISSUED = {"clientCertificateData": "$carol_crt_json", "clientKeyData": "$carol_key_json"}
NO_CA = {"certificate-authority": None}
# Only the test's own proxies are ever given this name.
NAMED = {"server": "https://api.sandbox.invalid:$port", "tls-server-name": "127.0.0.1"}
# This reaches loopback, and yet is no loopback address to the rules for proxies.
ADDRESSED = {"server": "https://0.0.0.0:$port", "tls-server-name": "127.0.0.1"}
PROXY = "http://127.0.0.1:$http"
LOGIN = "alice:s3cr%2Ft"
PROMPT = {"prompt": True, "token": "$bob"}
EXPIRED = {"expirationTimestamp": "2020-01-01T00:00:00Z"}
BY_HAND = """\
# As kubectl and cloud tools write one.
current-context: 2024-01-01
preferences: {}
extensions: null
clusters:
- name: c
  cluster: {server: "$server", certificate-authority-data: $ca_data, disable-compression: true}
contexts:
- name: 2024-01-01
  context: {cluster: c, user: u, namespace: access}
users:
- name: u
  user: {token: $alice, exec: null, as-groups: null, fromTheFuture: 1}
"""


def two(*names):
    return {"KUBECONFIG": ":".join(name and f"$home/{name}" for name in names)}


def no_proxy(entries, via, cluster=ADDRESSED, **more):
    env = {"HTTPS_PROXY": PROXY, "NO_PROXY": entries}
    return Row(f"NO_PROXY={entries}", "alice", None, cluster, env=env, via=via, **more)


# fmt: off
IMPERSONATION = [
    Row("as", "admin as reader", ADMIN | {"as": "reader"}, quick=True),
    Row("as with groups, uid and extra", "admin as reader g1 g2 uid=7 example.com/scope=a,b",
        ADMIN | {"as": "reader", "as-groups": ["g1", "g2"], "as-uid": "7",
                 "as-user-extra": {"example.com/scope": ["a", "b"]}}),
    Row("as a name beyond ASCII", "admin as zoë", ADMIN | {"as": "zoë"}),
    Row("--as", "admin as dev", ADMIN, flags="--as dev"),
    Row("--as with groups and uid", "admin as dev g1 a,b uid=7", ADMIN,
        flags="--as=dev --as-group g1 --as-group=a,b --as-uid 7", quick=True),
    Row("--as keeps the kubeconfig's groups", "admin as dev g1 uid=7",
        ADMIN | {"as": "reader", "as-groups": ["g1"], "as-uid": "7"}, flags="--as=dev"),
    Row("--as-group replaces the kubeconfig's", "admin as reader g2",
        ADMIN | {"as": "reader", "as-groups": ["g1"]}, flags="--as-group=g2"),
    Row("an empty --as", "admin as reader", ADMIN | {"as": "reader"}, flags="--as="),
    Row("--as with a plugin", "admin as dev", plugin(ADMIN), flags="--as=dev"),
    Row("--as without the right", Refused(3, "cannot impersonate"), flags="--as=dev"),
    Row("--as-group alone", Refused(2, "as-groups needs a user"), ADMIN, flags="--as-group=g1"),
    Row("--as-uid alone", Refused(2, "as-uid needs a user"), ADMIN, flags="--as-uid=7"),
    Row("as-user-extra alone", Refused(2, "as-user-extra needs a user"), ADMIN | {"as-user-extra": {"a": ["b"]}}),
    Row("as with a line break", Refused(2, "as holds a line break"), ADMIN | {"as": "a\nb"}),
    Row("as-groups that is no list", Refused(2, "as-groups"), ADMIN | {"as": "reader", "as-groups": "g1"}),
]

CREDENTIALS = [
    Row("token", "alice"),
    Row("a wrong token", Refused(3, "401"), {"token": "wrong"}),
    Row("a token with a line break", Refused(2, "token holds a line break"), {"token": "$alice\n"}),
    Row("tokenFile", "bob", {"tokenFile": "token"}, files={"token": "$bob\n"}),
    Row("tokenFile before token", "bob", {"token": "$alice", "tokenFile": "token"}, files={"token": "$bob"}),
    Row("token if tokenFile is missing", "alice", {"token": "$alice", "tokenFile": "absent"}),
    Row("a missing tokenFile", Refused(2, "cannot read tokenFile"), {"tokenFile": "absent"}),
    Row("a NUL in tokenFile", Refused(2, "cannot read tokenFile"), {"tokenFile": "a\0b"}),
    Row("username and password", "alice", {"username": "alice", "password": "s3cr/t"}, gateway()),
    Row("token and password", Refused(2, "username or password"), BOB | {"username": "a", "password": "b"}),
    Row("client certificate from files", "carol", CAROL),
    Row("client certificate from data", "carol", CAROL_DATA),
    Row("client certificate and token", "carol", CAROL | BOB),
    Row("client certificate twice", Refused(2, "client-certificate-data"), CAROL | CAROL_DATA),
    Row("client certificate without a key", Refused(2, "client-key"), {"client-certificate": "$carol_crt"}),
    Row("client certificate with another key", Refused(2, "client-key"), CAROL | {"client-key": "$ca_key"}),
    Row("auth-provider oidc", "bob", oidc("$bob")),
    Row("auth-provider oidc, expired", Refused(2, 'auth-provider "oidc"'), oidc("e30.eyJleHAiOjF9.e30")),
    Row("auth-provider oidc and token", "alice", oidc("$bob") | {"token": "$alice"}),
    Row("auth-provider gcp", Refused(2, 'auth-provider "gcp"'), BOB | {"auth-provider": {"name": "gcp"}}),
    Row("auth-provider and exec", Refused(2, "exec and auth-provider"), oidc("$bob") | plugin()),
    Row("a default in .netrc", "alice", files={".netrc": "default login a password b\n"}),
    Row("the server in .netrc", "bob", None, {"server": "http://127.0.0.1:$plain"},
        files={".netrc": "machine 127.0.0.1 login alice password s3cr/t\n"}),
    # kubectl asks for a name and password, which no API server has taken since 1.19.
    Row("no credentials", Refused(0, ""), {}, gateway(), ours="bob"),
    Row("a user that does not exist", Refused(2, 'no user "u"'), files={"config": config(context={"user": "u"})}),
]

PLUGINS = [
    Row("exec", "alice", plugin()),
    Row("exec v1beta1", "alice", plugin(apiVersion=BETA, interactiveMode=None)),
    Row("exec v1alpha1", Refused(2, "exec.apiVersion"), plugin(apiVersion=f"{V1}alpha1")),
    Row("exec without interactiveMode", Refused(2, "exec.interactiveMode"), plugin(interactiveMode=None)),
    Row("exec relative to the kubeconfig", "alice", plugin(command="./bin/plugin"), quick=True),
    Row("exec in PATH", "alice", plugin(command="plugin"), env={"PATH": "$home/bin"}),
    Row("exec only in its own PATH", Refused(2, "was not found"),
        plugin(command="plugin", env=[{"name": "PATH", "value": "$home/bin"}])),
    Row("exec env", "alice", plugin(env=[{"name": "TENANT", "value": "ours"}]), env={"TENANT": "theirs"}),
    Row("exec provideClusterInfo", "alice", plugin(provideClusterInfo=True),
        {"tls-server-name": "127.0.0.1", "proxy-url": PROXY, "disable-compression": True,
         "extensions": [{"name": "client.authentication.k8s.io/exec", "extension": {"audience": "a"}}]},
        via="http"),
    Row("exec provideClusterInfo, with little", "alice", plugin(provideClusterInfo=True),
        NO_CA | {"insecure-skip-tls-verify": True}),
    Row("exec installHint", Refused(2, "was not found. Install it first."),
        plugin(command="absent", installHint="Install it\nfirst.")),
    Row("exec that is not executable", Refused(2, "Permission denied"), plugin(command="./config")),
    Row("exec that fails", Refused(2, "exit status 3"), plugin({"fail": 3})),
    Row("exec that prints no credential", Refused(2, "ExecCredential"), plugin(command="echo", args=["hello"])),
    Row("exec that issues nothing", Refused(2, "neither a token nor"), plugin({})),
    Row("exec in another version", Refused(2, "its apiVersion"), plugin({"token": "$alice", "apiVersion": BETA})),
    Row("exec that issues a certificate", "carol", plugin(CAROL_ISSUED)),
    Row("exec that issues half a pair", Refused(2, "clientKeyData"), plugin({"clientKeyData": "$carol_key_json"})),
    Row("exec whose token expires", "bob", plugin({"token": "$alice"} | EXPIRED, BOB)),
    Row("exec whose token gives way to a certificate", "carol", plugin(BOB | EXPIRED, CAROL_ISSUED)),
    Row("exec again after a 401", "bob", plugin({"token": "revoked"}, BOB)),
    Row("token before exec", "bob", plugin() | BOB),
    Row("client certificate before exec", "carol", plugin() | CAROL),
    Row("exec prompts on a terminal", "alice", plugin(PROMPT, interactiveMode="IfAvailable"), terminal=True),
    Row("exec Always on a terminal", "alice", plugin(PROMPT, interactiveMode="Always"), terminal=True),
    Row("exec Never on a terminal", "bob", plugin(PROMPT), terminal=True),
    Row("exec IfAvailable without a terminal", "bob", plugin(PROMPT, interactiveMode="IfAvailable")),
    Row("exec Always without a terminal", Refused(2, "not a terminal"), plugin(interactiveMode="Always")),
]

TRUST = [
    Row("CA from data", "alice", None, NO_CA | {"certificate-authority-data": "$ca_data"}),
    Row("CA twice", Refused(2, "certificate-authority-data"), None, {"certificate-authority-data": "$ca_data"}),
    Row("CA data that is not base64", Refused(2, "not base64"), None, NO_CA | {"certificate-authority-data": "?"}),
    Row("CA among comments", "alice", None, {"certificate-authority": "ca"}, files={"ca": "# Főtanú\n$ca_pem"}),
    Row("CA that is no certificate", Refused(2, "holds no certificate"), None,
        {"certificate-authority": "config"}),
    Row("CA with a name too long", Refused(2, "File name too long"), None, {"certificate-authority": "x" * 300}),
    Row("another CA", Refused(3, "certificate verify failed"), None, {"certificate-authority": "$old_ca"}),
    Row("no CA", Refused(3, "certificate verify failed"), None, NO_CA),
    Row("the system's CAs", "alice", None, NO_CA, env={"SSL_CERT_FILE": "$ca"}),
    Row("a CA shuts out the system's", Refused(3, "certificate verify failed"), None,
        {"certificate-authority": "$old_ca"}, env={"SSL_CERT_FILE": "$ca"}),
    Row("a CA without key identifiers", "alice", None, behind("$old", "$old_ca"), quick=True),
    Row("a CA with a 1024-bit key", "alice", None, behind("$short", "$short_ca")),
    Row("an intermediate CA alone", "alice", None, behind("$deep", "$deep_ca")),
    Row("a name only in the subject", Refused(3, "certificate verify failed"), None,
        behind("$nameless", "$old_ca", **{"tls-server-name": "nameless"})),
    Row("insecure-skip-tls-verify", "alice", None, NO_CA | {"insecure-skip-tls-verify": True}),
    Row("insecure-skip-tls-verify and a CA", Refused(2, "insecure-skip-tls-verify"), None,
        {"insecure-skip-tls-verify": True}),
    Row("insecure-skip-tls-verify as text", Refused(2, "insecure-skip-tls-verify"), None,
        NO_CA | {"insecure-skip-tls-verify": "false"}),
    Row("tls-server-name", "alice", None, ADDRESSED),
    Row("a wrong tls-server-name", Refused(3, "certificate verify failed"), None, {"tls-server-name": "other"}),
]

SERVERS = [
    Row("a path prefix", "alice", None, gateway("/k8s/clusters/c1/"), requests=("/k8s/clusters/c1", 1)),
    Row("plain HTTP carries no token", "bob", None, {"server": "http://127.0.0.1:$plain"}),
    Row("no scheme", "bob", None, {"server": "127.0.0.1:$plain"}),
    Row("no scheme, to a TLS port", Refused(3, "400"), None, {"server": "127.0.0.1:$port"}),
    Row("no scheme and a path", Refused(2, "server has a path"), None, {"server": "127.0.0.1:$plain/k8s"}),
    Row("an unknown scheme", Refused(2, "server must be"), None, {"server": "ftp://127.0.0.1:$port"}),
    # kubectl lets this password override the user's own credentials.
    Row("a password in the server", "alice", BOB, {"server": f"https://{LOGIN}@127.0.0.1:$gateway"},
        ours=Refused(2, "server holds a name and password")),
    Row("429 once", "alice", None, gateway("/429-1-1"), requests=("/429-1-1", 2)),
    Row("429 ten times", "alice", None, gateway("/429-10-0"), requests=("/429-10-0", 11), quick=True),
    Row("429 eleven times", Refused(3, "429"), None, gateway("/429-11-0"), requests=("/429-11-0", 11)),
    Row("429 without Retry-After", Refused(3, "429"), None, gateway("/429-1-"), requests=("/429-1-", 1)),
    Row("503 with Retry-After", "alice", None, gateway("/503-2-0"), requests=("/503-2-0", 3)),
    Row("503 with no number", Refused(3, "503"), None, gateway("/503-1-soon"), requests=("/503-1-soon", 1)),
    Row("403 with Retry-After", Refused(3, "403"), None, gateway("/403-1-0"), requests=("/403-1-0", 1)),
    Row("--request-timeout", "alice", flags="--request-timeout=1m30s"),
    Row("--request-timeout of 0", "alice", flags="--request-timeout 0"),
    Row("--request-timeout and silence", Refused(3, "--request-timeout of 1s"), None, gateway("/silent"),
        flags="--request-timeout=1"),
    Row("--request-timeout and Retry-After", Refused(3, "--request-timeout of 1s"), None, gateway("/429-1-3600"),
        flags="--request-timeout=1s", old_kubectl="waits past its timeout"),
]

PROXIES = [
    Row("proxy-url http", "alice", None, NAMED | {"proxy-url": PROXY}, via="http"),
    Row("proxy-url https", "alice", None, NAMED | {"proxy-url": "https://127.0.0.1:$https"}, via="https"),
    Row("proxy-url socks5", "alice", None, NAMED | {"proxy-url": "socks5://127.0.0.1:$socks"}, via="socks"),
    Row("proxy-url socks5 and a client certificate", "carol", CAROL,
        {"proxy-url": "socks5://127.0.0.1:$socks"}, via="socks"),
    Row("proxy-url socks5 and a wrong tls-server-name", Refused(3, "certificate verify failed"), None,
        {"proxy-url": "socks5://127.0.0.1:$socks", "tls-server-name": "other"}, via="socks"),
    Row("proxy-url socks4", Refused(2, "proxy-url"), None, {"proxy-url": "socks4://127.0.0.1:$socks"}),
    Row("proxy-url http with a password", "alice", None,
        {"proxy-url": f"http://{LOGIN}@127.0.0.1:$locked_http"}, via="locked_http"),
    Row("proxy-url http with a wrong password", Refused(3, "407"), None,
        {"proxy-url": "http://alice:s3cr@127.0.0.1:$locked_http"}),
    Row("proxy-url socks5 with a password", "alice", None,
        {"proxy-url": f"socks5://{LOGIN}@127.0.0.1:$locked_socks"}, via="locked_socks"),
    Row("proxy-url socks5 with a wrong password", Refused(3, "SOCKS"), None,
        {"proxy-url": "socks5://alice:s3cr@127.0.0.1:$locked_socks"}),
    Row("proxy-url http that is down", Refused(3, "cannot reach"), None, {"proxy-url": "http://127.0.0.1:$closed"}),
    Row("proxy-url socks5 that is down", Refused(3, "cannot reach"), None,
        {"proxy-url": "socks5://127.0.0.1:$closed"}),
    Row("proxy-url before the environment", "alice", None, NAMED | {"proxy-url": PROXY},
        env={"HTTPS_PROXY": "socks5://127.0.0.1:$socks", "NO_PROXY": "*"}, via="http"),
    Row("HTTPS_PROXY", "alice", None, NAMED, env={"HTTPS_PROXY": PROXY}, via="http"),
    Row("https_proxy without a scheme", "alice", None, NAMED, env={"https_proxy": "127.0.0.1:$http"}, via="http"),
    Row("HTTPS_PROXY before https_proxy", "alice", None, NAMED,
        env={"HTTPS_PROXY": "socks5h://127.0.0.1:$socks", "https_proxy": PROXY}, via="socks",
        old_kubectl="takes socks5h for a host's name"),
    Row("HTTP_PROXY", "bob", None, {"server": "http://api.sandbox.invalid:$plain"},
        env={"HTTP_PROXY": PROXY}, via="http"),
    Row("HTTP_PROXY is not for TLS", "alice", None, ADDRESSED, env={"HTTP_PROXY": PROXY}),
    Row("ALL_PROXY", "alice", None, ADDRESSED, env={"ALL_PROXY": PROXY, "all_proxy": PROXY}),
    Row("HTTPS_PROXY and loopback", "alice", env={"HTTPS_PROXY": PROXY}),
    Row("HTTPS_PROXY and localhost", "alice", None, NAMED | {"server": "https://localhost:$port"},
        env={"HTTPS_PROXY": PROXY}),
    Row("no_proxy", "alice", None, ADDRESSED, env={"HTTPS_PROXY": PROXY, "no_proxy": "0.0.0.0"}),
    no_proxy("10.0.0.0/8, 0.0.0.0/24", None, quick=True),
    no_proxy("0.0.0.9/24", None),
    no_proxy("10.0.0.0/8,::/0,0.0.0.0/33", "http"),
    no_proxy("*", None),
    no_proxy("a,*", None),
    no_proxy("0.0.0.0:$port", None),
    no_proxy("::ffff:0.0.0.0", None),
    no_proxy("0.0.0.0:1", "http"),
    no_proxy(".0,0.0,0.0.*", "http", old_kubectl="matches the end of an IP address"),
    no_proxy("box.invalid,.api.sandbox.invalid,*.api.sandbox.invalid,sandbox.invalid:1,0.0.0.0/0", "http", NAMED),
]

FILES = [
    Row("YAML with nulls, dates and unknown fields", "alice", files={"config": BY_HAND}),
    Row("JSON with tabs", "alice", files={"config": json.dumps(config(), indent="\t")}),
    Row("~/.kube/config", "bob", files={".kube/config": config(BOB)}, env={"KUBECONFIG": ""}),
    Row("--kubeconfig before KUBECONFIG", "bob", files={"b": config(BOB)}, flags="--kubeconfig $home/b"),
    Row("a missing --kubeconfig", Refused(2, "No such file"), flags="--kubeconfig=absent"),
    Row("a list in --kubeconfig", Refused(2, "No such file"), flags="--kubeconfig=$home/config:$home/config"),
    Row("empty and missing files", "alice", files={"empty": "", "note": "# none\n"},
        env=two("empty", "absent", "", "note", "config", "config"), quick=True),
    Row("a broken file in the list", Refused(2, "line 2"), files={"b": "users: [\n"}, env=two("config", "b")),
    Row("a folder in the list", Refused(2, "Is a directory"), env=two("bin", "config")),
    Row("another kind in the list", Refused(2, "kind"), files={"b": {"apiVersion": "v1", "kind": "Pod"}},
        env=two("config", "b")),
    Row("the first current-context", "alice", files={"b": config(BOB, name="b")}, env=two("config", "b")),
    Row("a later current-context", "bob",
        files={"config": config(**{"current-context": ""}), "b": config(BOB, name="b")}, env=two("config", "b")),
    Row("the first user, whole", "admin", ADMIN, files={"b": config(BOB | {"as": "reader"})},
        env=two("config", "b")),
    Row("one name twice in a file", Refused(2, 'two users are named "c"'),
        files={"config": config(users=config()["users"] + config(BOB)["users"])}),
    Row("paths from the file of each entry", "bob", env=two("one/a", "two/b"),
        files={"one/a": config(None, {"certificate-authority": "../one/ca"}, users=None), "one/ca": "$ca_pem",
               "two/b": config({"tokenFile": "token"}), "one/token": "$alice", "two/token": "$bob"}),
    Row("a plugin from the file of its user", "alice", env=two("config", "bin/b"),
        files={"config": config(users=[]), "bin/b": config(plugin(command="./plugin"))}),
    Row("--context", "bob in access-other", env=two("config", "b"), flags="--context b",
        files={"b": config(BOB, context={"namespace": "access-other"}, name="b")}),
    Row("an unknown --context", Refused(2, 'no context "b"'), flags="--context=b"),
    Row("-n", "alice in access-other", flags="-n access-other"),
]
# fmt: on

TABLE = [*IMPERSONATION, *CREDENTIALS, *PLUGINS, *TRUST, *SERVERS, *PROXIES, *FILES]

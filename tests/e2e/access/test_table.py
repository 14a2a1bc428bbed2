"""kubectl and Shortfall are given each row, and the API server's audit log says who arrived."""

import json
import secrets

import pytest

from tests.e2e.access.servers import Gateway
from tests.e2e.access.table import TABLE, Refused
from tools.sandbox.processes import SHORTFALL, wait_for


def described(entry):
    """Returns who an audit entry is about, as the table spells it."""
    words = [entry["user"]["username"].removeprefix("system:serviceaccount:access:")]
    if other := entry.get("impersonatedUser"):
        words += ["as", other["username"], *(g for g in other["groups"] if g != "system:authenticated")]
        words += [f"uid={other['uid']}"] if "uid" in other else []
        words += [f"{key}={','.join(values)}" for key, values in other.get("extra", {}).items()]
    if (namespace := entry["objectRef"]["namespace"]) != "access":
        words += ["in", namespace]
    return " ".join(words)


def arrivals(plane, name):
    lines = (plane.directory / "audit.log").read_text().split("\n")[:-1]
    entries = (json.loads(line) for line in lines if name in line)
    return {described(entry) for entry in entries if entry["responseStatus"]["code"] != 401}


@pytest.fixture
def play(sandbox, surroundings, home_for):
    def ask_for_a_deployment(row, program, verb):
        """Returns what can be seen from outside, the exit status and the output."""
        servers, home, name = surroundings[0], home_for(row), f"absent-{secrets.token_hex(8)}"
        for server in servers.values():
            server.asked.clear()
        run = home.run_in_terminal if row.terminal else home.run
        status, output = run(program, *home.filled(row.flags), verb, f"deployment/{name}")
        answered = f'"{name}" not found' in output or f'"{name}" is forbidden' in output
        # Newer servers name the object when they refuse an impersonation.
        answered &= "cannot impersonate" not in output
        proxies = {key: s.asked for key, s in servers.items() if s.RequestHandlerClass is not Gateway}
        seen = {
            "who": wait_for(lambda: arrivals(sandbox.plane, name), "the audit log") if answered else None,
            "proxies": {key: set(hosts) for key, hosts in proxies.items() if hosts},
            "gateway": dict(servers["gateway"].asked) if row.requests else None,
            "plugin": home.plugin_runs[:1],
        }
        return seen, status, output

    return ask_for_a_deployment


def who(outcome):
    return None if isinstance(outcome, Refused) else {outcome}


@pytest.mark.parametrize(
    "row", [pytest.param(row, id=row.name, marks=() if row.quick else pytest.mark.full) for row in TABLE]
)
def test_we_reach_the_cluster_as_kubectl_does(sandbox, play, row):
    ours, status, output = play(row, SHORTFALL, "why")
    assert ours["who"] == who(row.ours), output
    assert list(ours["proxies"]) == ([row.via] if row.via else [])
    assert ours["gateway"] == (row.requests and dict([row.requests]))
    assert "s3cr" not in output
    if isinstance(row.ours, Refused):
        assert (status, row.ours.words in output, output.count("\n")) == (row.ours.status, True, 1), output

    if row.old_kubectl and sandbox.minor < 34:
        pytest.skip(f"only Shortfall was checked: kubectl 1.30 {row.old_kubectl}, and 1.34 does not")
    theirs, their_status, their_output = play(row, sandbox.plane.programs / "kubectl", "get")
    assert (theirs, their_status) == (ours | {"who": who(row.outcome)}, 1), their_output

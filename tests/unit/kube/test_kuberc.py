"""A credential plugin runs only if the user's kuberc lets kubectl run it."""

import json
import os

import pytest

from webhook.kube.access import exec_plugin
from webhook.kube.access.kubeconfig import Cluster, Exec

VERSION = "client.authentication.k8s.io/v1beta1"
HEAD = "apiVersion: kubectl.config.k8s.io/v1beta1\nkind: Preference\n"
DENY = HEAD + "credentialPluginPolicy: DenyAll\n"
LIST = HEAD + "credentialPluginPolicy: Allowlist\ncredentialPluginAllowlist: "


@pytest.fixture
def attempt(tmp_path, monkeypatch):
    """Returns why the plugin did not run, or nothing if it did. HOME/bin is on the PATH, and HOME/other is not."""
    answer = json.dumps({"apiVersion": VERSION, "kind": "ExecCredential", "status": {"token": "t"}})
    for folder in ("bin", "other"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "login").write_text(f"#!/bin/sh\ntouch ~/ran; echo '{answer}'")
        (tmp_path / folder / "login").chmod(0o755)
    (tmp_path / ".kube").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("PATH", f"{tmp_path}/bin:{os.defpath}")

    async def tried(kuberc, command="login", **variables):
        for name in ("KUBERC", "KUBECTL_KUBERC"):
            monkeypatch.setenv(name, variables.get(name, "").replace("HOME", str(tmp_path)))
        if kuberc is not None:
            (tmp_path / ".kube/kuberc").write_text(kuberc.replace("HOME", str(tmp_path)))
        plugin, refusal = Exec(VERSION, command.replace("HOME", str(tmp_path))), ""
        try:
            await exec_plugin.run(plugin, Cluster(), stdin_in_use=True)
        except ValueError as error:
            refusal = str(error)
        assert (tmp_path / "ran").exists() == (not refusal)
        return refusal

    return tried


@pytest.mark.parametrize(
    ("kuberc", "command"),
    [
        (None, "login"),
        ("", "login"),
        (HEAD + "aliases: [{name: g, command: get}]", "login"),
        (HEAD + "credentialPluginPolicy: AllowAll", "login"),
        (LIST + "[{name: absent}, {name: login}]", "login"),
        (LIST + "[{command: login}]", "HOME/bin/login"),
        (LIST + "[{command: HOME/bin/login}]", "login"),
        (LIST + "[{name: HOME/other/login}]", "HOME/other/login"),
    ],
)
async def test_it_runs(attempt, kuberc, command):
    assert await attempt(kuberc, command) == ""


@pytest.mark.parametrize(
    ("kuberc", "command", "cause"),
    [
        (DENY.replace("Preference", "Preferences"), "login", "DenyAll"),
        (DENY, "login", "its credentialPluginPolicy is DenyAll"),
        (f"---\nkind: Other\n---\n{DENY}---\n{HEAD}", "login", "DenyAll"),
        (LIST + "[{name: login}]", "HOME/other/login", "it is not in credentialPluginAllowlist"),
        (LIST + "[{name: HOME/other/login}]", "login", "it is not in credentialPluginAllowlist"),
        (LIST + "[]", "login", "needs at least one entry"),
        (LIST + "[{}]", "login", "a command in each"),
        (
            HEAD + "credentialPluginAllowlist: [{name: login}]",
            "login",
            "needs credentialPluginPolicy: Allowlist",
        ),
        (HEAD + "credentialPluginPolicy: denyall", "login", "credentialPluginPolicy"),
        (DENY + "aliases: [", "login", "is no good: line"),
    ],
)
async def test_it_does_not_run(attempt, kuberc, command, cause):
    assert cause in await attempt(kuberc, command)


@pytest.mark.parametrize(
    "variables", [{"KUBERC": "off"}, {"KUBECTL_KUBERC": "false"}, {"KUBERC": os.devnull}]
)
async def test_the_environment_sets_the_default_file_aside(attempt, variables):
    assert await attempt(DENY, **variables) == ""


async def test_a_named_file_must_exist_and_is_obeyed(attempt, tmp_path):
    assert "No such file" in await attempt(None, KUBERC="HOME/rules")
    (tmp_path / "rules").write_text(DENY)
    assert "DenyAll" in await attempt(None, KUBERC="HOME/rules")

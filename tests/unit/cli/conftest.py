import pytest
from click.testing import CliRunner

from webhook.cli.main import main


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("KUBECONFIG", "KUBERNETES_SERVICE_HOST"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("webhook.cli.daemon.configure_logs", lambda _: None)
    return lambda command, stdin=None, **env: CliRunner().invoke(
        main, command, stdin, env, catch_exceptions=False
    )

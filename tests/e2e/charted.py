"""A cluster into which the chart can be installed."""

from contextlib import closing, contextmanager
from dataclasses import replace

from tools.sandbox import objects as o
from tools.sandbox.release import Release
from tools.sandbox.space import SandboxNamespace


@contextmanager
def ready_for_the_chart(sandbox):
    """The sandbox with three nodes and a restricted namespace, and without its local webhook."""
    sandbox.webhook.unregister()
    with closing(SandboxNamespace(sandbox, "shortfall")) as home:
        home.kubectl("label", "namespace", "shortfall", "pod-security.kubernetes.io/enforce=restricted")
        home.create(*o.three_nodes())
        yield replace(sandbox, webhook=Release(sandbox.plane))
    sandbox.webhook.register()

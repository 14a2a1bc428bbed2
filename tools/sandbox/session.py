"""Starting and stopping the whole sandbox."""

import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass

from tools.sandbox.api import Manifest
from tools.sandbox.control_plane import ControlPlane, Features, optional_features
from tools.sandbox.errors import SandboxError
from tools.sandbox.heartbeats import GRACE
from tools.sandbox.install import chosen_version, installed
from tools.sandbox.objects import three_nodes
from tools.sandbox.processes import Supervisor
from tools.sandbox.release import Release
from tools.sandbox.shortfall import Webhook, grant_permissions


@dataclass
class Sandbox:
    version: str
    plane: ControlPlane
    webhook: Webhook | Release

    @property
    def minor(self) -> int:
        return int(self.version.split(".")[1])

    @property
    def local(self) -> Webhook:
        """Returns the webhook as the local process that `running` starts."""
        assert isinstance(self.webhook, Webhook), "this sandbox runs the chart"
        return self.webhook


@contextmanager
def _control_plane(
    version: str,
    custom_kinds: Iterable[Manifest] = (),
    features: Features | None = None,
    node_grace: int = GRACE,
) -> Iterator[ControlPlane]:
    programs = installed(version)
    with closing(Supervisor()) as supervisor:
        plane = ControlPlane(programs, supervisor, features, node_grace)
        plane.start(custom_kinds)
        yield plane


@contextmanager
def running(
    *webhook_flags: str,
    custom_kinds: Iterable[Manifest] = (),
    with_features: bool = False,
    node_grace: int = GRACE,
) -> Iterator[Sandbox]:
    """Starts a sandbox with no nodes, and the webhook as a local process."""
    version = chosen_version()
    features = optional_features(int(version.split(".")[1])) if with_features else None
    with _control_plane(version, custom_kinds, features, node_grace) as plane:
        grant_permissions(plane)
        webhook = Webhook(plane, *webhook_flags)
        webhook.register()
        yield Sandbox(version, plane, webhook)


@contextmanager
def running_the_chart() -> Iterator[Sandbox]:
    """Starts a sandbox with three nodes, and the chart installed on them."""
    version = chosen_version()
    with _control_plane(version) as plane:
        for node in three_nodes():
            plane.api.create(node)
        release = Release(plane)
        release.install()
        yield Sandbox(version, plane, release)


def as_program(main: Callable[[], None]) -> None:
    """Runs `main`, and ends without a traceback on Ctrl-C, on SIGTERM, and where the sandbox cannot run."""
    # A shell starts background jobs with SIGINT ignored.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
    except SandboxError as error:
        sys.exit(str(error))

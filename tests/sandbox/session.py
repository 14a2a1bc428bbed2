"""Starting and stopping the whole sandbox."""

import signal
import sys
from contextlib import closing, contextmanager
from dataclasses import dataclass

from tests.sandbox.control_plane import ControlPlane, optional_features
from tests.sandbox.install import SandboxError, chosen_version, installed
from tests.sandbox.objects import three_nodes
from tests.sandbox.processes import Supervisor
from tests.sandbox.release import Release
from tests.sandbox.shortfall import Webhook, grant_permissions


@dataclass
class Sandbox:
    version: str
    plane: ControlPlane
    webhook: Webhook | Release

    @property
    def minor(self):
        return int(self.version.split(".")[1])


@contextmanager
def _control_plane(version, custom_kinds=(), features=None):
    programs = installed(version)
    with closing(Supervisor()) as supervisor:
        plane = ControlPlane(programs, supervisor, features)
        plane.start(custom_kinds)
        yield plane


@contextmanager
def running(*webhook_flags, custom_kinds=(), with_features=False):
    """With no nodes, and the webhook as a local process."""
    version = chosen_version()
    features = optional_features(int(version.split(".")[1])) if with_features else None
    with _control_plane(version, custom_kinds, features) as plane:
        grant_permissions(plane)
        webhook = Webhook(plane, *webhook_flags)
        webhook.register()
        yield Sandbox(version, plane, webhook)


@contextmanager
def running_the_chart():
    """With three nodes, and the chart installed on them."""
    version = chosen_version()
    with _control_plane(version) as plane:
        for node in three_nodes():
            plane.api.create(node)
        release = Release(plane)
        release.install()
        yield Sandbox(version, plane, release)


def as_program(main):
    """Ends without a traceback on Ctrl-C, on SIGTERM, and where the sandbox cannot run."""
    # A shell starts background jobs with SIGINT ignored.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
    except SandboxError as error:
        sys.exit(str(error))

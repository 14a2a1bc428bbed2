"""Starting and stopping the whole sandbox."""

import signal
import sys
from contextlib import closing, contextmanager
from dataclasses import dataclass

from tests.sandbox.control_plane import ROOT, ControlPlane
from tests.sandbox.install import SandboxError, chosen_version, installed
from tests.sandbox.processes import Supervisor
from tests.sandbox.shortfall import Webhook


@dataclass
class Sandbox:
    version: str
    plane: ControlPlane
    webhook: Webhook

    @property
    def minor(self):
        return int(self.version.split(".")[1])


@contextmanager
def running(*webhook_flags, custom_kinds=()):
    version = chosen_version()
    programs = installed(version)
    with closing(Supervisor()) as supervisor:
        plane = ControlPlane(programs, supervisor)
        plane.start(custom_kinds)
        plane.run("kubectl", "apply", "-f", ROOT / "deploy/rbac.yaml")
        webhook = Webhook(plane, *webhook_flags)
        webhook.register()
        yield Sandbox(version, plane, webhook)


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

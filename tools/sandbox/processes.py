"""Child processes that cannot outlive us."""

import os
import shlex
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, TypeVar

from tools.sandbox.errors import SandboxError

SHORTFALL = Path(sys.executable).with_name("shortfall")
T = TypeVar("T")
# The control plane's heaps are small, so by default it would spend much of its time collecting them.
_GO_SETTINGS = {"GOGC": "400", "GOMEMLIMIT": "1GiB"}


def wait_for(
    condition: Callable[[], T | Literal[False] | None], what: str | Callable[[], object], timeout: float = 60
) -> T:
    """Returns the condition's first true value."""
    deadline, pause = time.monotonic() + timeout, 0.02
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {timeout} s for {what() if callable(what) else what}")
        time.sleep(pause)
        pause = min(pause * 1.3, 0.25)
    return value


_handed_out: set[int] = set()


def free_port() -> int:
    while True:
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port: int = probe.getsockname()[1]
        if port not in _handed_out:
            _handed_out.add(port)
            return port


class Supervisor:
    """All children share a process group, whose leader kills it when our end of a pipe closes.

    That happens however we end, Ctrl-C and SIGKILL included.
    """

    def __init__(self) -> None:
        self.directory = Path(tempfile.mkdtemp(prefix="shortfall-sandbox-"))
        self._group = subprocess.Popen(["sleep", "2147483647"], process_group=0)
        remove = f"rm -rf {shlex.quote(str(self.directory))} 2>/dev/null"
        # A dying child may still write a file while the first removal runs.
        tidy = f"read _; kill -KILL -{self._group.pid}; {remove} || {remove} || {remove}"
        self._watchdog = subprocess.Popen(["sh", "-c", tidy], stdin=subprocess.PIPE, start_new_session=True)
        self._children: dict[str, subprocess.Popen[bytes]] = {}

    def start(
        self, name: str, *command: object, env: dict[str, str] | None = None
    ) -> subprocess.Popen[bytes]:
        with self.log_of(name).open("ab") as log:
            child = subprocess.Popen(
                list(map(str, command)),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=_GO_SETTINGS | os.environ | (env or {}),
                process_group=self._group.pid,
            )
        self._children[name] = child
        return child

    @contextmanager
    def frozen(self, name: str) -> Iterator[None]:
        self._children[name].send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._children[name].send_signal(signal.SIGCONT)

    def log_of(self, name: str) -> Path:
        return self.directory / f"{name}.log"

    def wait_until_up(self, name: str, condition: Callable[[], object]) -> None:
        def up() -> object:
            if self._children[name].poll() is not None:
                raise SandboxError(f"{name} ended:\n{self.log_of(name).read_text()[-2000:]}")
            return condition()

        wait_for(up, f"{name} to start", 120)

    def close(self) -> None:
        self._watchdog.communicate()
        for child in (self._group, *self._children.values()):
            child.wait()

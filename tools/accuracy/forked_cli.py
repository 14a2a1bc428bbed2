"""The command line, in a fork of a process that has imported it already. Importing is most of what it costs."""

import multiprocessing
import os
import pkgutil
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import webhook
from tools.sandbox.space import SandboxNamespace
from webhook.cli.main import main

_LONGEST = 400
_FORKS = multiprocessing.get_context("forkserver")
_MODULES = [module.name for module in pkgutil.walk_packages(webhook.__path__, "webhook.")]
_FORKS.set_forkserver_preload([__name__, *(name for name in _MODULES if not name.endswith("__main__"))])


def shortfall(
    space: SandboxNamespace, *arguments: str, later: float = 0, killed_after: float | None = None
) -> subprocess.CompletedProcess[str]:
    """Runs the command with its clock `later` seconds ahead, since the API cannot backdate an object."""
    command = [*arguments, f"--kubeconfig={space.sandbox.plane.kubeconfig}", "-n", space.name]
    with TemporaryDirectory(dir=space.sandbox.plane.directory) as directory:
        outputs = [Path(directory, name) for name in ("stdout", "stderr")]
        for path in outputs:
            path.touch()
        process = _FORKS.Process(target=_run, args=(command, outputs, later), daemon=True)
        process.start()
        process.join(_LONGEST if killed_after is None else killed_after)
        if process.exitcode is None:
            process.kill()
            process.join()
            if killed_after is None:
                raise TimeoutError(f"shortfall {command}")
        return subprocess.CompletedProcess(
            command, process.exitcode or 0, *(path.read_text() for path in outputs)
        )


def _run(command: list[str], outputs: list[Path], later: float) -> None:
    for number, path in enumerate(outputs, 1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT), number)
    clock = time.time
    with patch("time.time", lambda: clock() + later):
        main(command, prog_name="shortfall")

"""Running a program on a pseudo-terminal."""

import os
import subprocess
import termios
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path


def in_terminal(
    command: Sequence[Path | str], environment: Mapping[str, str], columns: int = 80
) -> tuple[int, str]:
    """Runs the command, and returns its exit status and all that it wrote."""
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, columns))
    environment = {key: value for key, value in environment.items() if key not in ("COLUMNS", "LINES")}
    process = subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment | {"TERM": "xterm"}
    )
    os.close(theirs)
    output = b""
    with suppress(OSError):  # Linux ends a terminal's output with EIO.
        while chunk := os.read(ours, 65536):
            output += chunk
    os.close(ours)
    return process.wait(), output.decode()

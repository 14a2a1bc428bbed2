"""A home folder and an environment that hold one row of the table, and nothing of the developer's."""

import json
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from string import Template

PROMPT = "Token, please: "


class Home:
    def __init__(self, folder, row, values):
        self.folder, self._values = folder, values | {"home": folder}
        script = f"#!{sys.executable} -IS\n{Path(__file__).with_name('plugin.py').read_text()}"
        for name, content in (self.filled(row.files) | {"bin/plugin": script, "work/.keep": ""}).items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(content if isinstance(content, str) else json.dumps(content))
        (folder / "bin/plugin").chmod(0o755)
        self.environment = {"HOME": str(folder), "PATH": os.defpath, "TERM": "xterm"} | self.filled(row.env)

    def filled(self, value):
        if isinstance(value, dict):
            return {key: self.filled(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return list(map(self.filled, value))
        return Template(value).substitute(self._values) if isinstance(value, str) else value

    @property
    def plugin_runs(self):
        log = self.folder / "plugin-runs"
        return list(map(json.loads, log.read_text().splitlines())) if log.exists() else []

    def run(self, *command):
        """Returns the exit status, and both streams as one."""
        result = subprocess.run(
            command,
            cwd=self.folder / "work",
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=120,
        )
        return result.returncode, result.stdout

    def run_in_terminal(self, *command, typed=""):
        """Returns the exit status and the screen. It answers a plugin's prompt with alice's token once it shows."""
        ours, theirs = os.openpty()
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
        process = subprocess.Popen(command, cwd=self.folder / "work", env=self.environment, **streams)
        os.close(theirs)
        os.write(ours, typed.encode())
        screen, answered = b"", 0
        with suppress(OSError):  # Linux ends a terminal's output with EIO.
            while chunk := os.read(ours, 65536):
                screen += chunk
                if screen.count(PROMPT.encode()) > answered:
                    answered += 1
                    os.write(ours, f"{self._values['alice']}\n".encode())
        os.close(ours)
        return process.wait(), screen.decode()

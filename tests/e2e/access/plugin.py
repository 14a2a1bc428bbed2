"""A credential plugin. Each argument is the status for one run, and the last is repeated. It notes each run."""

import json
import os
import sys
from pathlib import Path

info, log = json.loads(os.environ["KUBERNETES_EXEC_INFO"]), Path(os.environ["HOME"], "plugin-runs")
with log.open("a") as file:
    print(json.dumps({"info": info, "terminal": os.isatty(0), "tenant": os.environ.get("TENANT")}), file=file)
status = json.loads(sys.argv[min(len(log.read_text().splitlines()), len(sys.argv) - 1)])
if status.pop("prompt", False) and info["spec"]["interactive"]:
    print("Token, please: ", end="", file=sys.stderr, flush=True)
    status["token"] = input()
    print("Thank you.", file=sys.stderr)
if failure := status.pop("fail", None):
    sys.exit(failure)
version = status.pop("apiVersion", info["apiVersion"])
print(json.dumps({"apiVersion": version, "kind": "ExecCredential", "status": status}))

import compileall
import os
import sys

from tools.bench import commands, compare, denials, drains, growth, large, page, stalls, through_api
from tools.sandbox.control_plane import ROOT
from tools.sandbox.install import NEWEST
from tools.sandbox.session import as_program

PARTS = {
    "api": through_api.main,
    "denials": denials.main,
    "memory": large.memory,
    "handler": large.handler,
    "pools": large.pools,
    "page": page.page,
    "commands": commands.on_a_cluster,
    "files": commands.on_files,
    "load": large.load,
    "audit": large.audit,
    "leak": large.leak,
    "drains": drains.main,
    "report": drains.report,
    "stalls": stalls.main,
    "growth": growth.main,
}


def main() -> None:
    os.environ["KUBERNETES_VERSION"] = os.environ.get("KUBERNETES_VERSION") or NEWEST
    # As an install does. Under PYTHONDONTWRITEBYTECODE, every command would otherwise be timed compiling itself.
    compileall.compile_dir(ROOT / "webhook", quiet=1)
    match sys.argv[1:]:
        case ["compare", revision]:
            compare.main(revision)
        case names if PARTS.keys() >= set(names):
            for name in names or PARTS:
                PARTS[name]()
        case _:
            sys.exit(f"The parts are: {' '.join(PARTS)}; or, on its own: compare REVISION")


if __name__ == "__main__":
    as_program(main)

"""`shortfall`, with a check that raises for the workload "raises" and overruns for the workload "overruns"."""

import time
from types import SimpleNamespace

from webhook.checks import registry
from webhook.cli.main import main

# Between 70% and all of a timeout of 10 s.
OVERRUN = 7.2


def run(context):
    if context.change.new.name == "raises":
        raise RuntimeError("on purpose")
    time.sleep(OVERRUN if context.change.new.name == "overruns" else 0)
    return ()


if __name__ == "__main__":
    registry.CHECKS.insert(0, SimpleNamespace(ID="faulty", run=run))
    main()

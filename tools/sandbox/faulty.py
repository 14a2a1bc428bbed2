"""`shortfall`, with a check that raises for the workload "raises" and overruns for the workload "overruns"."""

import time

from webhook.checks import registry
from webhook.checks.base.change import Change
from webhook.checks.base.check import ChangeCheck, CheckDoc
from webhook.checks.base.finding import Finding
from webhook.checks.base.target import Target
from webhook.cli.main import main
from webhook.model.labelled import Labelled

# Between 70% and all of a timeout of 10 s.
OVERRUN = 7.2


def run(change: Change, _: Target) -> list[Finding]:
    if change.new.name == "raises":
        raise RuntimeError("on purpose")
    time.sleep(OVERRUN if change.new.name == "overruns" else 0)
    return []


if __name__ == "__main__":
    registry.CHECKS.insert(
        0, ChangeCheck(id="faulty", doc=CheckDoc("", "", ""), applies_to=Labelled, reads=(), run=run)
    )
    main()

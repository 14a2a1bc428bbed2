"""shortfall audit"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from webhook.cli.options import examples, namespace_option, probe_option, report_options, source_options
from webhook.kube.access.options import ConnectionOptions

if TYPE_CHECKING:
    from webhook.policy.schema import Policy
    from webhook.snapshot.probing import When


@click.command(
    epilog=examples(
        "shortfall audit -n shop", "shortfall audit -A --policy policy.yaml --fail-on deny -o junit"
    )
)
@namespace_option()
@click.option("-A", "--all-namespaces", is_flag=True, help="The whole cluster.")
@click.option(
    "--now", is_flag=True, help="Also list the workloads that are short now, before their deadline."
)
@probe_option
@report_options
@source_options
def audit(
    namespace: str | None,
    all_namespaces: bool,
    now: bool,
    probing: "When",
    policy: "Policy",
    connection: ConnectionOptions,
    baseline: Path | None,
    write_baseline: Path | None,
    write_fixes: Path | None,
    **report: Any,
) -> None:
    """List every finding that stands in a cluster."""
    from webhook.answers.audit import audit as answer
    from webhook.cli.baselines import Baselines
    from webhook.cli.connection import with_source
    from webhook.cli.fixing import after_writing, fixing_for, pinned, show_written
    from webhook.cli.render.report import finish

    baselines = Baselines(baseline, write_baseline)
    fixing = fixing_for(report["output"], write_fixes, baselines.accepts)
    script_connection = pinned(connection) if write_fixes else None
    found = with_source(
        lambda source, own: answer(
            source, None if all_namespaces else own, policy, probing, before_deadline=now, fixing=fixing
        ),
        namespace,
        connection,
    )
    found = after_writing(found, write_fixes, script_connection)
    baselines.apply(found)
    show_written(found, write_fixes, report["output"])
    finish(found, **report)

"""The answer of `headroom`, for people and for programs."""

import json
from collections.abc import Sequence

from webhook.audit.headroom import Headroom
from webhook.audit.results import Skipped, Subject
from webhook.cli.render.formats import not_checked_as_json
from webhook.cli.render.pages import Page, Section
from webhook.forecast.wording import counted

_HEADINGS = ("Namespace", "Workload", "Replicas", "HPA max", "Capacity", "Limited by")


def as_json(rows: Sequence[Headroom], skipped: Sequence[Skipped]) -> str:
    workloads = [
        {
            "kind": row.workload.kind,
            "namespace": row.workload.namespace,
            "name": row.workload.name,
            "replicas": row.workload.replicas,
            "maxReplicas": row.maximum,
            "capacity": row.capacity,
            "limitedBy": row.limited_by,
        }
        for row in rows
    ]
    return json.dumps({"workloads": workloads, **not_checked_as_json(skipped)}, indent=2)


def page_of(rows: Sequence[Headroom], skipped: Sequence[Skipped]) -> Page:
    def least_room_first(row: Headroom) -> tuple[bool, int]:
        return row.capacity is None, (row.capacity or 0) - row.workload.replicas

    cells = [
        (
            row.workload.namespace,
            str(Subject(row.workload)),
            *(
                "-" if count is None else str(count)
                for count in (row.workload.replicas, row.maximum, row.capacity)
            ),
            row.limited_by or "nothing known",
        )
        for row in sorted(rows, key=least_room_first)
    ]
    lead = f"The most replicas that could run, for {counted(len(rows), 'workload')}."
    notes = [
        "Each capacity is for that workload growing alone. For all the HPAs together, see `whatif peak`."
    ]
    return Page([lead], [Section("", _HEADINGS, cells)], notes if len(rows) > 1 else [], skipped)

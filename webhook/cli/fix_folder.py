"""--write-fixes: a file for each object, and a script that applies them.

Names are tenants' text, so the script has them only as quoted arguments.
"""

import json
import re
import shlex
from collections.abc import Iterator, Sequence
from functools import reduce
from pathlib import Path
from typing import Any

import yaml

from webhook.cli.errors import InputError
from webhook.cli.render.fixes import name_of
from webhook.forecast.fixes import Edit, patched
from webhook.kube.access.options import ConnectionOptions
from webhook.kube.resources import RESOURCES
from webhook.manifests.release import DELETION
from webhook.model.admission_objects import ResourceQuota
from webhook.model.budget import PodDisruptionBudget
from webhook.model.quantity import format_amount, parse_amount
from webhook.pipeline.report import Origin, Plan

SCRIPT = "apply.sh"
_OURS = re.compile(r"\d+-[a-z]+\.yaml")
_OF_A_BUDGET = [
    ("minAvailable",),
    ("maxUnavailable",),
    ("selector", "matchLabels"),
    ("selector", "matchExpressions"),
]
_HEAD = """\
#!/bin/sh
# Written by Shortfall. It changes nothing unless every object is still as it was then.
set -eu
case $0 in */*) here=${0%/*} ;; *) here=. ;; esac
"""
_STALE = """\
stale() {
  echo "Nothing was changed, as the object of $1 has changed, is fixed or is refused. Write the fixes again." >&2
  exit 1
}
"""


def require_free(folder: Path) -> None:
    """Raises InputError if the folder holds anything but earlier fixes, which `whatif -f` would read too."""
    try:
        script = folder / SCRIPT
        is_ours = script.is_file() and script.read_bytes().startswith(_HEAD.encode())
        names = [path.name for path in folder.iterdir()] if folder.exists() else []
    except OSError as error:
        raise InputError(f"cannot write the fixes to {folder}: {error.strerror}") from error
    if other := next(
        (n for n in sorted(names) if not (is_ours and (n == SCRIPT or _OURS.fullmatch(n)))), None
    ):
        raise InputError(f"cannot write the fixes to {folder}, as it holds {other}; name a new folder")


def write_fixes(plan: Plan, folder: Path, connection: ConnectionOptions | None) -> None:
    """Takes no connection for files that were judged offline. The script is then given its context."""
    # Quotas make the room, counts take it, and only then do budgets open.
    edits = sorted(
        plan.edits,
        key=lambda e: (e.target.kind is not ResourceQuota, e.target.kind is PodDisruptionBudget, e.deletes),
    )
    digits = max(2, len(str(len(edits))))
    files = {f"{n:0{digits}}-{edit.target.kind.kind.lower()}.yaml": edit for n, edit in enumerate(edits, 1)}
    lines = [_HEAD + _pinned(connection), _STALE]
    for file, edit in files.items():
        guarded = (edit, Edit(edit.rests_on)) if edit.rests_on else (edit,)
        lines += (f"{_guard(each, plan, file)} >/dev/null || stale {file}" for each in guarded)
    lines += ("", *(_step(edit, file) for file, edit in files.items()))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / SCRIPT).write_text(_HEAD + "exit 1\n", encoding="utf-8")  # Until all its files are there.
        for old in [path for path in folder.iterdir() if _OURS.fullmatch(path.name)]:
            old.unlink()
        for file, edit in files.items():
            text = yaml.safe_dump(manifest_of(edit, plan.origins.get(edit.target)), sort_keys=False)
            (folder / file).write_text(text, encoding="utf-8")
        (folder / SCRIPT).write_bytes("\n".join((*lines, "")).encode(errors="surrogateescape"))
    except OSError as error:
        raise InputError(f"cannot write the fixes to {folder}: {error.strerror}") from error


def manifest_of(edit: Edit, origin: Origin | None) -> dict[str, Any]:
    kind, namespace, name = edit.target
    head = {"apiVersion": RESOURCES[kind].api_version, "kind": kind.kind}
    spec = edit.spec
    if kind is ResourceQuota and origin:
        # With every key, so that no way of applying it removes one.
        spec = {
            "hard": {key: str(n) for key, n in patched(origin.body["spec"]["hard"], spec["hard"]).items()}
        }
    return (
        head
        | {"metadata": {"name": name, "namespace": namespace}}
        | (DELETION if edit.deletes else {"spec": spec})
    )


def _pinned(connection: ConnectionOptions | None) -> str:
    if connection is None:
        return 'context=${1:?give the name of the context to change}\nrun() { kubectl "--context=$context" "$@"; }'
    flags = {
        "--kubeconfig": connection.kubeconfig and Path(connection.kubeconfig).absolute(),
        "--context": connection.context,
        "--as": connection.as_user,
        "--as-uid": connection.as_uid,
    }
    words = [f"{flag}={value}" for flag, value in flags.items() if value]
    words += (f"--as-group={group}" for group in connection.as_groups)
    return f'run() {{ {shlex.join(["kubectl", *words])} "$@"; }}'


def _run(edit: Edit, verb: str, *more: str) -> str:
    return shlex.join(["run", verb, *more, f"--namespace={edit.target.namespace}"])


def _guard(edit: Edit, plan: Plan, file: str) -> str:
    """Returns a dry run that fails if the object has changed."""
    if edit.creates:
        return f'{_run(edit, "create", "--filename=-", "--dry-run=server")} <"$here/{file}"'
    tests = [
        {"op": "test", "path": path, "value": value}
        for path, value in _unchanged(edit, plan.origins.get(edit.target))
    ]
    return _run(
        edit, "patch", name_of(edit), "--type=json", f"--patch={json.dumps(tests)}", "--dry-run=server"
    )


def _unchanged(edit: Edit, origin: Origin | None) -> Iterator[tuple[str, object]]:
    if origin is None:
        # It was deleted while we looked.
        yield "/metadata/uid", ""
    elif origin.source is None:
        meta = origin.metadata
        yield "/metadata/uid", meta["uid"]
        yield (
            ("/metadata/generation", meta["generation"])
            if meta.get("generation")
            else ("/spec", origin.body["spec"])
        )
    else:
        # The fix is for the object as the files have it, of which the API server keeps no copy.
        yield "/metadata/name", edit.target.name
        for path in [path for path, _ in edit.values] or _OF_A_BUDGET:
            old: Any = reduce(lambda part, key: (part or {}).get(key), path, origin.body["spec"])
            if old not in (None, {}, []):
                yield (
                    _pointer(path),
                    format_amount(path[1], parse_amount(str(old))) if path[0] == "hard" else old,
                )


def _pointer(path: Sequence[str]) -> str:
    return "/".join(("/spec", *(key.replace("~", "~0").replace("/", "~1") for key in path)))


def _step(edit: Edit, file: str) -> str:
    if edit.creates:
        return f'{_run(edit, "create", "--filename=-")} <"$here/{file}"'
    if edit.deletes:
        return _run(edit, "delete", name_of(edit))
    return f'{_run(edit, "patch", name_of(edit), "--type=merge")} "--patch-file=$here/{file}"'

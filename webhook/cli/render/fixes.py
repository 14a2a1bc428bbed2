"""A fix in whole words, and as a command."""

import json

from webhook.forecast.fixes import Edit, Fix, together
from webhook.forecast.wording import kubectl, listed, printable, titled


def description_of(fix: Fix) -> str:
    text = ", and ".join(map(_described, together(fix.edits))) + ", which means downtime" * fix.downtime
    return printable(f"{text}; {fix.undone}" if fix.undone else text)


def command_of(fix: Fix) -> str:
    return " && ".join(map(_command, together(fix.edits)))


def name_of(edit: Edit) -> str:
    """Returns KIND/NAME, which no name can turn into a flag."""
    return f"{edit.target.kind.kind.lower()}/{edit.target.name}"


def _described(edit: Edit) -> str:
    title = f"{titled(edit.target.kind.kind, edit.target.name)} in {edit.target.namespace}"
    if edit.deletes:
        return f"delete {title}"
    values = [f"{'.'.join(path)}: {value}" for path, value in edit.values if value is not None]
    if edit.creates:
        return f"create {title} with {values[0]}"
    gone = [".".join(path) for path, value in edit.values if value is None]
    return f"set {listed(values, len(values))}{f' in place of {listed(gone)}' if gone else ''} on {title}"


def _command(edit: Edit) -> str:
    namespace, spec = edit.target.namespace, edit.spec
    if edit.deletes:
        return kubectl("delete", name_of(edit), namespace=namespace)
    if edit.creates:
        selector = ",".join(map("=".join, spec["selector"]["matchLabels"].items()))
        flags = (f"--selector={selector}", f"--max-unavailable={spec['maxUnavailable']}")
        return kubectl("create", "poddisruptionbudget", edit.target.name, *flags, namespace=namespace)
    patch = json.dumps({"spec": spec}, separators=(",", ":"))
    return kubectl("patch", name_of(edit), "--type=merge", "-p", patch, namespace=namespace)

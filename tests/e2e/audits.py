"""What the stories of the all-clear share."""

import json

from tests.wording import fits

ENFORCE = "pod-security.kubernetes.io/enforce"


def report_of(story, command="audit", **more):
    result = story.shortfall(f"{command} -o json", **more)
    assert (result.returncode in (0, 1), result.stderr) == (True, ""), result.stderr
    return json.loads(result.stdout)


def reports(story, *expected, command="audit", **more):
    """These findings, notes included, and no others."""
    report = report_of(story, command, **more)
    said = [finding["message"] for finding in report["findings"]]
    assert len(said) == len(expected), f"said {said}, expected {expected}"
    assert all(map(fits, said, expected)), f"said {said}, expected {expected}"
    return report


def left_out(report):
    return " ".join(entry["reason"] for entry in report["notChecked"])


def label(story, *labels):
    story.kubectl("label", "--overwrite", "namespace", story.name, *labels)

import json

import pytest

from tests.unit.world import deployed
from tools.sandbox import objects as o
from tools.sandbox.records import cluster_of, record
from webhook.admission.authorship import names_of_writer
from webhook.pipeline.verdict import restores_revision

HELM_MARK = {"f:metadata": {"f:annotations": {"f:meta.helm.sh/release-name": {}}}}
COUNT = {"f:spec": {"f:replicas": {}}}


def managed(*entries):
    fields = [
        {"manager": manager, "operation": "Update", "time": f"2026-01-01T00:00:0{second}Z", "fieldsV1": owned}
        for manager, second, owned in entries
    ]
    return json.dumps({"metadata": {"managedFields": fields}}).encode()


@pytest.mark.parametrize(
    ("sent", "old", "new", "names"),
    [
        ("our-operator", [], [("our-operator", 1, HELM_MARK)], ["our-operator", "helm"]),
        ("script", [], [("helm", 1, HELM_MARK), ("script", 2, COUNT)], ["script"]),
        (
            "kubectl-client-side-apply",
            [],
            [("kubectl-client-side-apply", 1, HELM_MARK)],
            ["kubectl-client-side-apply"],
        ),
        ("", [("argocd", 1, {}), ("z", 2, COUNT)], [("argocd", 3, COUNT), ("z", 2, {})], ["argocd"]),
        ("", [("argocd", 1, COUNT)], [("argocd", 1, {}), ("curl", 1, COUNT)], ["curl"]),
        ("", [], [], [""]),
    ],
)
def test_who_wrote(sent, old, new, names):
    assert names_of_writer(managed(*old), managed(*new), sent) == names


def test_only_a_template_that_a_deployment_has_had_is_a_rollback():
    first, second, third = (o.deployment(1, image=image) for image in "abc")
    cluster = cluster_of(*deployed(first)[1:], second)
    results = [restores_revision(record(new), record(second), cluster) for new in (first, second, third)]
    assert results == [True, False, False]

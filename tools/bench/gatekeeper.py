"""The real Gatekeeper, with one rule about budgets over the objects that it syncs."""

import json

import yaml

from tools.sandbox.api import Manifest
from tools.sandbox.control_plane import ControlPlane
from tools.sandbox.install import installed_program
from tools.sandbox.processes import free_port, wait_for

_HOME = "gatekeeper-system"
# A scale names no labels, so the rule needs the Deployment as well as the budgets.
_RULE = """
package budget

violation[{"msg": "its budget would let too few of these replicas go"}] {
    scale := input.review.object
    here := data.inventory.namespace[scale.metadata.namespace]
    labels := here["apps/v1"].Deployment[scale.metadata.name].spec.template.metadata.labels
    budget := here["policy/v1"].PodDisruptionBudget[_]
    wanted := budget.spec.selector.matchLabels
    count({key | wanted[key] == labels[key]}) == count(wanted)
    scale.spec.replicas > input.parameters.replicasForEach * budget.spec.maxUnavailable
}
"""


def _object(group: str, kind: str, name: str, spec: Manifest) -> Manifest:
    return {"apiVersion": group, "kind": kind, "metadata": {"name": name}, "spec": spec}


def start_gatekeeper(plane: ControlPlane, most_replicas: int) -> str:
    """Returns its URL. It warns of a scale past that count, of a Deployment whose budget lets one pod go."""

    def create(*manifests: Manifest) -> bool:
        listed = json.dumps({"apiVersion": "v1", "kind": "List", "items": manifests})
        flags = ("--server-side", f"--namespace={_HOME}", "--filename=-")
        return plane.run("kubectl", "apply", *flags, stdin=listed, check=False).returncode == 0

    program, port = installed_program("gatekeeper"), free_port()
    published = yaml.load_all(program.with_suffix(".yaml").read_text(), yaml.CSafeLoader)
    definitions = (each for each in published if each["kind"] == "CustomResourceDefinition")
    assert create(_object("v1", "Namespace", _HOME, {}), *definitions)
    kinds = (("apps", "Deployment"), ("policy", "PodDisruptionBudget"))
    synced = [{"group": group, "version": "v1", "kind": kind} for group, kind in kinds]
    config = _object("config.gatekeeper.sh/v1alpha1", "Config", "config", {"sync": {"syncOnly": synced}})
    wait_for(lambda: create(config), "Gatekeeper's CRDs")
    # It records its status under the pod that it takes itself to be.
    containers = [{"name": "manager", "image": "gatekeeper"}]
    own = _object("v1", "Pod", "gatekeeper", {"containers": containers, "schedulerName": "none"})
    wait_for(lambda: create(own), "Gatekeeper's pod")
    plane.supervisor.start(
        "gatekeeper",
        program,
        *("--operation=webhook", "--operation=generate", "--operation=status", "--log-level=ERROR"),
        *("--host=127.0.0.1", f"--port={port}", "--health-addr=0"),
        *("--disable-cert-rotation", f"--cert-dir={plane.pki}"),
        # Its Prometheus exporter would listen on every address.
        *(
            "--metrics-backend=opentelemetry",
            f"--otlp-endpoint=127.0.0.1:{port}",
            "--otlp-metric-interval=24h",
        ),
        env={"KUBECONFIG": str(plane.kubeconfig), "POD_NAMESPACE": _HOME, "POD_NAME": "gatekeeper"},
    )
    schema = {"type": "object", "properties": {"replicasForEach": {"type": "integer"}}}
    template = {
        "crd": {"spec": {"names": {"kind": "Budget"}, "validation": {"openAPIV3Schema": schema}}},
        "targets": [{"target": "admission.k8s.gatekeeper.sh", "rego": _RULE}],
    }
    assert create(_object("templates.gatekeeper.sh/v1", "ConstraintTemplate", "budget", template))
    spec = {"enforcementAction": "warn", "parameters": {"replicasForEach": most_replicas}}
    constraint = _object("constraints.gatekeeper.sh/v1beta1", "Budget", "budget", spec)
    plane.supervisor.wait_until_up("gatekeeper", lambda: create(constraint))
    return f"https://127.0.0.1:{port}"

"""make sandbox"""

import shlex
import signal

from tests.sandbox import objects
from tests.sandbox.session import as_program, running
from tests.sandbox.shortfall import Annotator


def main():
    with running() as sandbox:
        plane = sandbox.plane
        Annotator(plane)
        for node in objects.three_nodes():
            plane.api.create(node)
        print(
            f"Kubernetes {sandbox.version} is running with Shortfall, on three nodes. In another shell:\n\n"
            f"  export KUBECONFIG={shlex.quote(str(plane.kubeconfig))}\n"
            f'  export PATH={shlex.quote(str(plane.programs))}:"$PATH"\n\n'
            "Then try:\n\n"
            "  kubectl create quota team --hard=pods=10\n"
            "  kubectl create deployment web --image=nginx --replicas=12\n\n"
            f"Logs are in {plane.directory}. Ctrl-C stops it and removes everything.",
            flush=True,
        )
        signal.pause()


as_program(main)

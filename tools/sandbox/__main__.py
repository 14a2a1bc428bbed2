"""make sandbox"""

import shlex
import signal

from tools.sandbox.session import as_program, running_the_chart


def main() -> None:
    with running_the_chart() as sandbox:
        plane = sandbox.plane
        print(
            f"Kubernetes {sandbox.version} is running with the chart, on three nodes. In another shell:\n\n"
            f"  export KUBECONFIG={shlex.quote(str(plane.kubeconfig))}\n"
            f'  export PATH={shlex.quote(str(plane.programs))}:"$PATH"\n\n'
            "Then follow the README or a guide, or try:\n\n"
            "  kubectl create namespace trial\n"
            "  kubectl create quota team -n trial --hard=pods=10\n"
            "  kubectl create deployment web -n trial --image=nginx --replicas=12\n\n"
            f"Logs are in {plane.directory}. Ctrl-C stops it and removes everything.",
            flush=True,
        )
        signal.pause()


as_program(main)

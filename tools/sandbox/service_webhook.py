"""Somebody else's admission webhook, which the API server calls through a real Service."""

import threading
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from tools.sandbox import objects as o
from tools.sandbox.admission_server import Down, Respond, admission_server
from tools.sandbox.api import Manifest, path_of
from tools.sandbox.processes import free_port
from tools.sandbox.rest import is_ready
from tools.sandbox.space import SandboxNamespace
from webhook.runtime.tls.authority import issue, new_authority
from webhook.runtime.tls.files import write_directory


def refusal(message: str, code: int = 403) -> Manifest:
    return {"allowed": False, "status": {"code": code, "message": message}}


@contextmanager
def service_webhook(
    space: SandboxNamespace,
    app: str,
    respond: Respond = lambda _: None,
    *,
    resource: str = "pods",
    kind: str = "Validating",
    **settings: object,
) -> Iterator[None]:
    """Registers a webhook on creations in this namespace, which answers only while a pod of `app` is ready.

    One must be ready at the start. `settings` override fields of the webhook, whose policy is `Fail`.
    """
    name, port, called = f"{space.name}-{app}", free_port(), threading.Event()
    ports = [{"port": port, "targetPort": 8443}]
    service = space.create(o.manifest("Service", app, {"selector": {"app": app}, "ports": ports}))
    authority, pki = new_authority(timedelta(days=1)), space.sandbox.plane.directory / f"{name}-pki"
    write_directory(pki, authority, issue(authority, [f"{app}.{space.name}.svc"], timedelta(days=1)))

    def respond_if_up(request: Manifest) -> Manifest | None:
        if request["resource"]["resource"] == "podtemplates":
            called.set()
            return None
        if not any(map(is_ready, space.pods(app))):
            raise Down
        return respond(request)

    client = {
        "service": {"namespace": space.name, "name": app, "port": port},
        "caBundle": b64encode(authority.certificate_pem).decode(),
    }
    webhook = {
        "name": f"{app}.example.com",
        "clientConfig": client,
        "rules": [_creations_of(resource)],
        "namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": space.name}},
        "failurePolicy": "Fail",
        "sideEffects": "None",
        "admissionReviewVersions": ["v1"],
        "timeoutSeconds": 30,
    } | settings
    # A second entry shows when the API server has taken the configuration, whatever the first one matches.
    witness = webhook | {
        "name": f"witness.{app}.example.com",
        "rules": [_creations_of("podtemplates")],
        "objectSelector": None,
        "matchConditions": None,
    }
    trial = o.manifest("PodTemplate", "trial", template=o.template("trial"))

    def is_called() -> bool:
        space.api.send("POST", path_of("PodTemplate", space.name), trial, dryRun="All")
        return called.is_set()

    with admission_server((service["spec"]["clusterIP"], port), pki, respond_if_up):
        try:
            space.create(o.manifest(f"{kind}WebhookConfiguration", name, webhooks=[webhook, witness]))
            space.until(is_called)
            yield
        finally:
            space.delete(f"{kind}WebhookConfiguration", name)
            space.delete("Service", app)


def _creations_of(resource: str) -> Manifest:
    return {"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": [resource]}

"""The certificate that the API server shows to a webhook that asks for one, set up as docs/security.md says."""

import json
from datetime import timedelta
from pathlib import Path

from webhook.runtime.tls.authority import new_authority

# A user whom Pod Security does not judge.
EXEMPT = "exempt-from-pod-security"


def admission_configuration(directory: Path) -> Path:
    """Returns the file for --admission-control-config-file, which the first call writes.

    The certificate signs itself, so client.crt is also the CA to trust.
    """
    certificate, key, users, configuration = (
        directory / name for name in ("client.crt", "client.key", "webhook-users.json", "admission.json")
    )
    if not configuration.exists():
        pair = new_authority(timedelta(days=30))
        certificate.write_bytes(pair.certificate_pem)
        key.write_bytes(pair.key_pem)
        user = {"client-certificate": str(certificate), "client-key": str(key)}
        # The second is for webhooks that are registered by URL.
        named = [{"name": name, "user": user} for name in ("shortfall.shortfall.svc:8443", "*")]
        users.write_text(json.dumps({"apiVersion": "v1", "kind": "Config", "users": named}))
        version = {"apiVersion": "apiserver.config.k8s.io/v1"}
        settings = version | {"kind": "WebhookAdmissionConfiguration", "kubeConfigFile": str(users)}
        plugins: list[object] = [
            {"name": f"{sort}AdmissionWebhook", "configuration": settings}
            for sort in ("Validating", "Mutating")
        ]
        pod_security = {
            "apiVersion": "pod-security.admission.config.k8s.io/v1",
            "kind": "PodSecurityConfiguration",
            "exemptions": {"usernames": [EXEMPT]},
        }
        plugins.append({"name": "PodSecurity", "configuration": pod_security})
        configuration.write_text(json.dumps(version | {"kind": "AdmissionConfiguration", "plugins": plugins}))
    return configuration

"""Webhooks that do nothing: python -m tools.bench.peers aiohttp|kopf PORT CERTIFICATES"""

import ssl
import sys

from aiohttp import web


def with_aiohttp(port: int, certificate: str, key: str) -> None:
    async def allow(request: web.Request) -> web.Response:
        response = {"uid": (await request.json())["request"]["uid"], "allowed": True}
        return web.json_response(
            {"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "response": response}
        )

    app, tls = web.Application(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(certificate, key)
    app.router.add_post("/validate", allow)
    web.run_app(app, host="127.0.0.1", port=port, ssl_context=tls, access_log=None)


def with_kopf(port: int, certificate: str, key: str) -> None:
    import kopf

    async def allow(**_: object) -> None:
        pass

    kopf.on.validate("apps", "v1", "deployments", subresource="scale", id="validate")(allow)
    settings = kopf.OperatorSettings()
    settings.posting.enabled = False
    settings.admission.server = kopf.WebhookServer(
        addr="127.0.0.1", port=port, certfile=certificate, pkeyfile=key
    )
    kopf.on.login()(kopf.login_with_kubeconfig)
    kopf.run(settings=settings, standalone=True, clusterwide=True)


if __name__ == "__main__":
    serve = {"aiohttp": with_aiohttp, "kopf": with_kopf}[sys.argv[1]]
    serve(int(sys.argv[2]), f"{sys.argv[3]}/tls.crt", f"{sys.argv[3]}/tls.key")

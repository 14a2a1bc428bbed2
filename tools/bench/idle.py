"""A webhook that does nothing: python -m tools.bench.idle PORT CERTIFICATES"""

import ssl
import sys

from aiohttp import web


async def allow(request: web.Request) -> web.Response:
    response = {"uid": (await request.json())["request"]["uid"], "allowed": True}
    return web.json_response(
        {"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "response": response}
    )


if __name__ == "__main__":
    app, tls = web.Application(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(f"{sys.argv[2]}/tls.crt", f"{sys.argv[2]}/tls.key")
    app.router.add_post("/validate", allow)
    web.run_app(app, host="127.0.0.1", port=int(sys.argv[1]), ssl_context=tls, access_log=None)

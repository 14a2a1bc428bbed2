"""The frozen program's entry point. It hides the ways in which being frozen would show."""

import os
import ssl
import sys
from contextlib import suppress
from importlib.metadata import distribution
from pathlib import Path

_PLUGIN = "kubectl-shortfall"
# Where Debian, Red Hat, SUSE and Alpine keep their CAs.
_BUNDLES = (
    "/etc/ssl/certs/ca-certificates.crt",
    "/etc/pki/tls/certs/ca-bundle.crt",
    "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",
    "/etc/ssl/ca-bundle.pem",
    "/etc/ssl/cert.pem",
)


def trust_the_system(context: ssl.SSLContext) -> None:
    """Loads this machine's CAs. The bundled OpenSSL would look where it lay on the machine that built it."""
    bundle = os.environ.get("SSL_CERT_FILE") or next(filter(os.path.isfile, _BUNDLES), "")
    # As for OpenSSL's own defaults, a place that holds no CA is not an error.
    with suppress(OSError):
        context.load_verify_locations(cafile=bundle)
    with suppress(OSError):
        context.load_verify_locations(capath=os.environ.get("SSL_CERT_DIR") or "/etc/ssl/certs")


def restore_library_path() -> None:
    """Undoes PyInstaller's LD_LIBRARY_PATH, with which a credential plugin would load our libraries."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if (original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None)) is not None:
        os.environ["LD_LIBRARY_PATH"] = original


def main() -> None:
    """Runs the wheel's command of the name by which we were called, so a link gives each of the others."""
    restore_library_path()
    ssl.SSLContext.set_default_verify_paths = trust_the_system  # type: ignore[method-assign, assignment]
    commands, name = distribution(_PLUGIN).entry_points, Path(sys.argv[0]).name
    commands[name if name in commands.names else _PLUGIN].load()()


if __name__ == "__main__":
    main()

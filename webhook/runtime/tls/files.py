"""A certificate directory, laid out as a Secret of type kubernetes.io/tls is mounted."""

from pathlib import Path

from webhook.runtime.tls.authority import KeyPair


def write_directory(directory: Path, authority: KeyPair, serving: KeyPair) -> None:
    """Raises FileExistsError, having written nothing, rather than replace a key that may be in use."""
    files = {
        "ca.crt": authority.certificate_pem,
        "ca.key": authority.key_pem,
        "tls.crt": serving.certificate_pem,
        "tls.key": serving.key_pem,
    }
    for name in files:
        if (directory / name).exists():
            raise FileExistsError(f"{directory / name} already exists")
    directory.mkdir(parents=True, exist_ok=True)
    try:
        for name, content in files.items():
            (directory / name).touch(mode=0o600 if name.endswith(".key") else 0o644)
            (directory / name).write_bytes(content)
    except OSError:
        # What a full disk leaves would make the next try refuse.
        for name in files:
            (directory / name).unlink(missing_ok=True)
        raise

"""What a cluster's and a user's fields mean. One that cannot be honoured raises a ValueError that names it."""

import base64
import re
from urllib.parse import quote

from yarl import URL

from webhook.kube.access.kubeconfig import Cluster, User, read_file


def server_of(cluster: Cluster) -> URL:
    """Returns the URL before each API path. Without a scheme it is plain HTTP, even beside a CA."""
    if not cluster.server:
        raise ValueError("its cluster has no server")
    has_scheme = "://" in cluster.server
    url = parse_url("server", cluster.server, ("https", "http"), assume_http=True)
    if not has_scheme and url.path != "/":
        raise ValueError("server has a path, and so must start with https:// or http://")
    if url.user or url.password:
        raise ValueError("server holds a name and password, which belong in the user's username and password")
    return url.with_query(None).with_fragment(None)


def parse_url(field: str, text: str, schemes: tuple[str, ...], *, assume_http: bool) -> URL:
    """Returns the URL. An error leaves the text out, since it may hold a password."""
    try:
        url = URL(f"http://{text}" if assume_http and "://" not in text else text)
        host = (url.raw_host or "").encode("idna")
    except (ValueError, IndexError) as error:  # yarl raises the latter for brackets, an @ and no host.
        raise ValueError(f"{field} is not a URL") from error
    if url.scheme not in schemes or not host:
        raise ValueError(f"{field} must be a URL whose scheme is one of {', '.join(schemes)}")
    return url


def authority_of(cluster: Cluster) -> bytes:
    """Returns the certificates to trust, or nothing for those of the system."""
    pem = _file_or_data(
        "certificate-authority", cluster.certificate_authority, cluster.certificate_authority_data
    )
    if pem and cluster.insecure_skip_tls_verify:
        raise ValueError("insecure-skip-tls-verify and certificate-authority cannot both be set")
    return pem


def client_certificate_of(user: User) -> bytes:
    """Returns the certificate followed by its key, or nothing."""
    certificate = _file_or_data("client-certificate", user.client_certificate, user.client_certificate_data)
    if not certificate:
        return b""
    if not (key := _file_or_data("client-key", user.client_key, user.client_key_data)):
        raise ValueError("client-certificate needs a client-key")
    return certificate + b"\n" + key


def impersonation_of(user: User) -> list[tuple[str, str]]:
    """Returns the headers that ask to act as someone else."""
    others = {"as-uid": user.as_uid, "as-groups": user.as_groups, "as-user-extra": user.as_user_extra}
    if not user.as_user:
        if field := next((field for field, value in others.items() if value), None):
            raise ValueError(f"{field} needs a user to impersonate, from `as` or --as")
        return []
    headers = [("Impersonate-User", header_value("as", user.as_user))]
    if user.as_uid:
        headers.append(("Impersonate-Uid", header_value("as-uid", user.as_uid)))
    headers += [("Impersonate-Group", header_value("as-groups", group)) for group in user.as_groups]
    for key, values in user.as_user_extra.items():
        name = f"Impersonate-Extra-{quote(key, safe='')}"
        headers += [(name, header_value("as-user-extra", value)) for value in values]
    return headers


def header_value(field: str, value: str) -> str:
    """Returns the value, if a header can carry it."""
    if re.search(r"[\x00-\x08\x0a-\x1f\x7f\ud800-\udfff]", value):
        raise ValueError(f"{field} holds a line break or another character that cannot be sent")
    return value


def file_in(field: str, path: str) -> bytes:
    """Returns the content of the file that a field names, which may not be empty."""
    try:
        content = read_file(path)
    except ValueError as error:
        raise ValueError(f"cannot read {field} {path}: {error}") from error
    if not content.strip():
        raise ValueError(f"{field} {path} is empty")
    return content


def _file_or_data(field: str, path: str, data: str) -> bytes:
    if path and data:
        raise ValueError(f"{field} and {field}-data cannot both be set")
    if path:
        return file_in(field, path)
    try:
        return base64.b64decode(re.sub(r"[\r\n]", "", data), validate=True)
    except ValueError as error:
        raise ValueError(f"{field}-data is not base64") from error

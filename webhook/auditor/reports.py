"""A PolicyReport or Report in each namespace that has findings, wherever those kinds are served."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

import msgspec

from webhook.auditor.standing import identity
from webhook.kube.client import Api
from webhook.kube.discovery import as_served
from webhook.kube.events import reference_to
from webhook.kube.resources import Resource
from webhook.kube.trust import remove
from webhook.kube.watch import Key, Reflector, Timing
from webhook.model.sharing import fingerprint
from webhook.model.wire import Json, Meta, Wire, decode
from webhook.pipeline.report import Result
from webhook.telemetry.metrics import Metrics

NAME = "shortfall"
MOST_RESULTS = 500
# etcd takes 1.5 MiB in one request.
_MOST_BYTES = 2**20
_MESSAGE_LENGTHS = (4096, 2048, 1024, 512, 256)
OMITTED = "shortfall/omitted-results"
REPORTS = {
    "PolicyReport": Resource("wgpolicyk8s.io/v1alpha2", "policyreports", NAME, ("v1alpha2",)),
    "Report": Resource("openreports.io/v1alpha1", "reports", NAME, ("v1alpha1",)),
}
# The reports' own words: a result, and its severity.
_LEVELS = {"note": ("warn", "info"), "warn": ("fail", "medium"), "deny": ("fail", "high")}


class _Report(Wire, frozen=True):
    metadata: Meta
    results: list[dict[str, Any]] = []


class _Stored(NamedTuple):
    digest: bytes
    # The check of each result, by its identity.
    checks: dict[str, str]


def _stored(results: list[dict[str, Any]], omitted: str) -> _Stored:
    return _Stored(fingerprint((results, omitted)), {_identity_of(r): r.get("policy", "") for r in results})


def _identity_of(entry: dict[str, Any]) -> str:
    return str(entry.get("properties", {}).get("id", ""))


class Reports:
    """The reports of one kind. It is the sink of its own watch, so that it writes only what differs."""

    def __init__(
        self, api: Api, kind: str, metrics: Metrics, timing: Timing, on_change: Callable[[str | None], None]
    ) -> None:
        """Takes `on_change`, to call with a namespace whose report someone else has changed, or None for all."""
        self._api, self._kind, self._metrics, self._on_change = api, kind, metrics, on_change
        self._stored: dict[str, _Stored] = {}
        self._omitted: dict[str, int] = {}
        self._broken = False
        self.watch = Reflector(api, REPORTS[kind], self, metrics, timing)

    def listed_in(self, namespace: str) -> frozenset[str]:
        """Returns the identities of the findings in the stored report."""
        return frozenset(self._stored[namespace].checks if namespace in self._stored else ())

    async def publish(self, namespace: str, results: Sequence[Result], unchecked: Collection[str]) -> None:
        """Makes the namespace's report hold these, the worst first. Without any, it has no report.

        What another leader reported of the `unchecked` checks stays in it.
        """
        if self.watch.fault or self.watch.absent:
            return
        path = REPORTS[self._kind].path(namespace, NAME)
        entries = list(map(_entry, results))
        stored, own = self._stored.get(namespace), set(map(identity, results))
        if (
            kept := {key for key, check in (stored.checks if stored else {}).items() if check in unchecked}
            - own
        ):
            if stored and stored.checks.keys() == kept | own:
                return
            earlier = decode(await self._api.call("GET", path), _Report).results
            entries += [entry for entry in earlier if _identity_of(entry) in kept]
        listed = _fitting(entries)
        self._omitted[namespace] = omitted = len(entries) - len(listed)
        if not omitted:
            del self._omitted[namespace]
        wanted = _stored(listed, str(omitted or "")) if entries else None
        if wanted == stored:
            return
        if wanted:
            body = self._body(listed, entries)
            query = {"fieldManager": NAME, "force": "true"}
            await self._api.call(
                "PATCH", path, query=query, body=body, content_type="application/apply-patch+yaml"
            )
            self._stored[namespace] = wanted
        else:
            await remove(self._api, path)
            self._stored.pop(namespace, None)
        self._metrics.report_writes.labels("written" if wanted else "deleted").inc()

    @property
    def omitted(self) -> int:
        """Returns how many findings the reports that we last published leave out."""
        return sum(self._omitted.values())

    def _body(self, listed: list[dict[str, Any]], entries: list[dict[str, Any]]) -> dict[str, object]:
        counts, omitted = Counter(entry.get("result") for entry in entries), entries[len(listed) :]
        metadata = {"name": NAME, "labels": {"app.kubernetes.io/managed-by": NAME}}
        return {
            "apiVersion": REPORTS[self._kind].api_version,
            "kind": self._kind,
            "metadata": metadata | ({"annotations": {OMITTED: str(len(omitted))}} if omitted else {}),
            "summary": {word: counts[word] for word in ("pass", "fail", "warn", "error", "skip")},
            "results": listed,
        }

    def put(self, data: Json) -> Key:
        report = decode(data, _Report)
        namespace, stored = (
            report.metadata.namespace,
            _stored(report.results, report.metadata.annotations.get(OMITTED, "")),
        )
        if self._stored.get(namespace) != stored:
            self._stored[namespace] = stored
            self._on_change(namespace)
        return namespace, NAME

    def remove(self, key: Key) -> None:
        self._omitted.pop(key[0], None)
        if self._stored.pop(key[0], None):
            self._on_change(key[0])

    def skip(self, key: Key) -> None:
        self._stored[key[0]] = _Stored(b"", {})
        self._on_change(key[0])

    def keys(self) -> Iterable[Key]:
        return [(namespace, NAME) for namespace in self._stored]

    def count(self) -> int:
        return len(self._stored)

    def set_fault(self, fault: str) -> None:
        mended, self._broken = self._broken and not fault, bool(fault)
        if not fault:
            self._on_change(None)
        # A finding may have been cured meanwhile, and left its report behind.
        for namespace in self._stored if mended else ():
            self._on_change(namespace)


def _entry(result: Result) -> dict[str, Any]:
    """Returns one result. It has no time in it, so that every replica would write the same."""
    finding, (outcome, severity) = result.finding, _LEVELS[result.severity]
    return {
        "source": NAME,
        "policy": finding.check,
        "category": "Availability",
        "result": outcome,
        "severity": severity,
        "message": finding.full_message,
        "resources": [msgspec.to_builtins(reference_to(result.subject.record))],
        "properties": {"id": identity(result), "level": result.severity},
    }


def _fitting(entries: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Returns as many of the entries as one object holds. Long messages are cut before an entry is left out."""
    listed = entries[:MOST_RESULTS]
    for length in _MESSAGE_LENGTHS:
        if sum(map(_size, listed)) <= _MOST_BYTES:
            return listed
        listed = [e | {"message": _cut(str(e.get("message", "")), length)} for e in entries[:MOST_RESULTS]]
    return listed[: bisect_right(list(accumulate(map(_size, listed))), _MOST_BYTES)]


def _size(entry: dict[str, Any]) -> int:
    """Returns its bytes as the API server stores it, which escapes three characters that we do not."""
    data = msgspec.json.encode(entry)
    return len(data) + 5 * sum(map(data.count, (b"<", b">", b"&")))


def _cut(message: str, length: int) -> str:
    """Takes out the middle, as the remedy and the check's id come last."""
    return message if len(message) <= length else f"{message[: length // 2 - 3]}...{message[-length // 2 :]}"


async def remove_reports(api: Api) -> int:
    """Deletes every report of ours, and returns how many there were."""
    paths = []
    for resource in REPORTS.values():
        if await as_served(api, resource):
            async for page in api.pages(resource.path(), resource.query):
                paths += [
                    resource.path(decode(item, _Report).metadata.namespace, NAME) for item in page.items or ()
                ]
    for path in paths:
        await remove(api, path)
    return len(paths)

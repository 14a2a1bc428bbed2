"""Whether the cluster serves the API versions that a set of manifests uses."""

from contextlib import suppress

from webhook.manifests.errors import ManifestError, ManifestErrors
from webhook.manifests.release import Release
from webhook.pipeline.report import Skipped
from webhook.snapshot.source import ApiError, Source


async def require_served(release: Release, source: Source) -> list[Skipped]:
    """Raises ManifestErrors for a built-in kind that kubectl could not apply. Returns a word on each custom one."""
    errors, skipped = [], []
    served: dict[str, dict[str, bool]] = {}
    for (api_version, kind), location in release.kinds.items():
        group = api_version.rpartition("/")[0]
        # An aggregated API that is down says nothing about the files.
        with suppress(ApiError):
            if api_version not in served:
                served[api_version] = await source.served_kinds(api_version)
            if kind in served[api_version] or (group, kind) in release.defined:
                continue
            problem = f"the cluster does not serve {kind} in {api_version}"
            if advice := release.advice_on(api_version, kind):
                errors.append(ManifestError(location, f"{problem}; {advice}"))
            else:
                skipped.append(Skipped((), f"{location}: {problem}, so kubectl would refuse it"))
    if errors:
        raise ManifestErrors(errors)
    return skipped

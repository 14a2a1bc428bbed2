"""What several commands read: manifests, and a namespace that has to exist."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from webhook.cli.errors import InputError
from webhook.forecast.wording import titled
from webhook.manifests.errors import ManifestError
from webhook.manifests.files import Manifest, manifests_in
from webhook.manifests.folders import KUSTOMIZATIONS, advice_on, files_at, kustomization_over
from webhook.manifests.kustomize import rendered
from webhook.manifests.release import Release, release_of


class Files(NamedTuple):
    """What the flags of a command ask it to read."""

    paths: Sequence[str]
    recursive: bool = False
    excluded: Sequence[str] = ()
    kustomizations: Sequence[str] = ()
    # The command's own files, which are no manifests.
    own: Sequence[Path] = ()
    enable_helm: bool = False

    def manifests(self) -> list[Manifest]:
        """Returns their objects, of which there must be some, or raises ManifestErrors with every fault."""
        files, errors = files_at(self.paths, recursive=self.recursive, excluded=self.excluded)
        own = {path.absolute() for path in self.own}
        manifests = list(manifests_in([file for file in files if Path(file).absolute() not in own], errors))
        for folder in self.kustomizations:
            try:
                manifests += rendered(folder, enable_helm=self.enable_helm)
            except ManifestError as error:
                errors.append(error)
        if errors:
            release_of(manifests, "default", errors=errors)
        if not manifests:
            hint = self._unread_folders()
            raise InputError(
                f"there is no object in {', '.join((*self.paths, *self.kustomizations))}{hint and f'; {hint}'}"
            )
        return manifests

    def caveats(self, release: Release) -> Iterator[str]:
        """Yields each way in which what was judged may differ from what will be applied."""
        yield from filter(None, [self._unread_folders()])
        yield from release.unread
        for (record, _, later), earlier in release.replaced:
            where = f" in {record.namespace}" if record.namespace else ""
            both = f"both {earlier} and {later.source} define {titled(record.kind, record.name)}{where}"
            yield f"{both}, and only the later was judged; check each environment on its own"
        folders = (kustomization_over(Path(path)) for path in self.paths if path != "-")
        for folder in dict.fromkeys(filter(None, folders)):
            yield f"{folder}: {advice_on(str(folder), KUSTOMIZATIONS)}"

    def _unread_folders(self) -> str:
        """Returns a hint if there are files that only -R would read."""
        if self.recursive:
            return ""
        every, read = (files_at(self.paths, recursive=deep, excluded=self.excluded) for deep in (True, False))
        if deeper := set(every.files) - set(read.files):
            return f"files in deeper folders, such as {min(deeper)}, need -R"
        return str(every.errors[0]) if every.errors else ""

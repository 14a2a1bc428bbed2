"""KIND/NAME, in each of kubectl's spellings."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

import click

from webhook.cli.errors import Failure, InputError
from webhook.cli.options import F, connection_in

if TYPE_CHECKING:
    from webhook.model.wire import Record

_BUDGET = "poddisruptionbudget"
_COMPLETION_SECONDS = 3
_SUBDOMAIN = r"[a-z0-9]([-.a-z0-9]*[a-z0-9])?"
# The API server asks no more of a budget's name, so My_PDB is legal.
_PATH_SEGMENT = r"(?!\.\.?$)[^/%]+"


class ObjectName(NamedTuple):
    kind: str
    name: str

    @property
    def record(self) -> "type[Record]":
        from webhook.model.budget import PodDisruptionBudget
        from webhook.model.node import Node
        from webhook.model.pod import Pod
        from webhook.model.workloads.kinds import POD_OWNERS

        kinds: tuple[type[Record], ...] = (*POD_OWNERS, PodDisruptionBudget, Node, Pod)
        return next(kind for kind in kinds if kind.kind.lower() == self.kind)


def _short_names(*, every_kind: bool) -> dict[str, str]:
    """Returns the kinds that can be named. It is asked late, so that --help does not load the model."""
    from webhook.model.workloads.kinds import POD_OWNERS, WORKLOADS

    names = {kind.kind.lower(): kind.short_name for kind in (POD_OWNERS if every_kind else WORKLOADS)}
    return names | ({_BUDGET: "pdb", "node": "no", "pod": "po"} if every_kind else {})


def target_argument(*, every_kind: bool = False, required: bool = True) -> Callable[[F], F]:
    def parse(
        context: click.Context, _: click.Parameter, words: tuple[str, ...]
    ) -> ObjectName | tuple[str, ...] | None:
        if context.resilient_parsing:
            return words
        return _target(words, _short_names(every_kind=every_kind)) if words or required else None

    def complete(context: click.Context, _: click.Parameter, typed: str) -> list[str]:
        return [
            word
            for word in _completions(context, typed, _short_names(every_kind=every_kind))
            if word.startswith(typed)
        ]

    return click.argument(
        "target",
        nargs=-1,
        required=required,
        metavar="KIND/NAME" if required else "[KIND/NAME]",
        callback=parse,
        shell_complete=complete,
    )


def _kind_of(word: str, kinds: Mapping[str, str]) -> str | None:
    stem = re.sub(r"(\.v1(alpha1)?)?\.(apps|batch|policy|argoproj\.io)$", "", word.lower())
    return next((kind for kind in kinds if stem in (kind, f"{kind}s", kinds[kind])), None)


def _target(words: Sequence[str], kinds: Mapping[str, str]) -> ObjectName:
    if len(words) > (1 if words and "/" in words[0] else 2):
        raise InputError(f"name one object at a time, as KIND/NAME or KIND NAME, and not: {' '.join(words)}")
    word, _, name = "/".join(words).partition("/")
    kind = _kind_of(word, kinds)
    if kind == "node" and "/".join(words) == word:
        return ObjectName(kind, "")
    if kind is None or not name:
        raise click.UsageError(f"expected KIND/NAME or KIND NAME, where KIND is one of {', '.join(kinds)}")
    if not re.fullmatch(_PATH_SEGMENT if kind == _BUDGET else _SUBDOMAIN, name):
        raise click.UsageError(f"{name!r} cannot be the name of one {kind}")
    return ObjectName(kind, name)


def _completions(context: click.Context, typed: str, kinds: Mapping[str, str]) -> list[str]:
    word, slash, _ = typed.partition("/")
    earlier = context.params.get("target") or ()
    kind = _kind_of(earlier[0] if earlier else word if slash else "", kinds)
    if kind is None:
        return [] if earlier else list(kinds)
    import asyncio

    from webhook.cli.connection import with_cluster
    from webhook.kube.client import Api
    from webhook.snapshot.live import LiveSource

    async def names(api: Api) -> list[str]:
        listing = LiveSource(api).listing(
            ObjectName(kind, "").record,
            "" if kind == "node" else context.params.get("namespace") or api.namespace,
        )
        prefix = f"{word}/" if slash else ""
        async with asyncio.timeout(_COMPLETION_SECONDS):
            return [prefix + record.name for record in (await listing).records]

    with context, suppress(Failure, TimeoutError):
        # The shell is reading the terminal, so a plugin may not.
        return with_cluster(names, connection_in(context.params)._replace(stdin_in_use=True))
    return []

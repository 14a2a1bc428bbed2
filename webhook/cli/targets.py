"""KIND/NAME, in each of kubectl's spellings."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

import click

from webhook.cli.errors import Failure, InputError
from webhook.cli.options import F, connection_in

if TYPE_CHECKING:
    from webhook.model.labelled import Labelled

_SHORT = {"deployment": "deploy", "statefulset": "sts", "replicaset": "rs", "poddisruptionbudget": "pdb"}
WORKLOAD_KINDS = ("deployment", "statefulset", "replicaset")
_COMPLETION_SECONDS = 3
_SUBDOMAIN = r"[a-z0-9]([-.a-z0-9]*[a-z0-9])?"
# The API server asks no more of a budget's name, so My_PDB is legal.
_PATH_SEGMENT = r"(?!\.\.?$)[^/%]+"


class Target(NamedTuple):
    kind: str
    name: str

    @property
    def record(self) -> "type[Labelled]":
        from webhook.cluster.index import WORKLOADS
        from webhook.model.budget import Budget

        return next(kind for kind in (*WORKLOADS, Budget) if kind.kind.lower() == self.kind)


def target_argument(kinds: Sequence[str]) -> Callable[[F], F]:
    def parse(context: click.Context, _: click.Parameter, words: tuple[str, ...]) -> Target | tuple[str, ...]:
        return words if context.resilient_parsing else _target(words, kinds)

    def complete(context: click.Context, _: click.Parameter, typed: str) -> list[str]:
        return [word for word in _completions(context, typed, kinds) if word.startswith(typed)]

    return click.argument(
        "target", nargs=-1, required=True, metavar="KIND/NAME", callback=parse, shell_complete=complete
    )


def _kind_of(word: str, kinds: Sequence[str]) -> str | None:
    stem = re.sub(r"(\.v1)?\.(apps|policy)$", "", word.lower())
    return next((kind for kind in kinds if stem in (kind, f"{kind}s", _SHORT[kind])), None)


def _target(words: Sequence[str], kinds: Sequence[str]) -> Target:
    if len(words) > (1 if words and "/" in words[0] else 2):
        raise InputError(f"name one object at a time, as KIND/NAME or KIND NAME, and not: {' '.join(words)}")
    word, _, name = "/".join(words).partition("/")
    kind = _kind_of(word, kinds)
    if kind is None or not name:
        raise click.UsageError(f"expected KIND/NAME or KIND NAME, where KIND is one of {', '.join(kinds)}")
    if not re.fullmatch(_PATH_SEGMENT if kind == "poddisruptionbudget" else _SUBDOMAIN, name):
        raise click.UsageError(f"{name!r} cannot be the name of one {kind}")
    return Target(kind, name)


def _completions(context: click.Context, typed: str, kinds: Sequence[str]) -> list[str]:
    word, slash, _ = typed.partition("/")
    earlier = context.params.get("target") or ()
    kind = _kind_of(earlier[0] if earlier else word if slash else "", kinds)
    if kind is None:
        return [] if earlier else list(kinds)
    import asyncio

    from webhook.cli.connection import with_cluster
    from webhook.kube.client import Api
    from webhook.kube.mirror import read_all

    async def names(api: Api) -> list[str]:
        listing = read_all(api, Target(kind, "").record, context.params.get("namespace") or api.namespace)
        prefix = f"{word}/" if slash else ""
        return [prefix + record.name for record in await asyncio.wait_for(listing, _COMPLETION_SECONDS)]

    with suppress(Failure, TimeoutError):
        # The shell is reading the terminal, so a plugin may not.
        return with_cluster(names, connection_in(context.params)._replace(stdin_in_use=True))
    return []

"""Layers to compiled rules, from the cache if it has them."""

import dataclasses
import functools
import os
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING

from houserule import cache
from houserule.diagnostics import Source
from houserule.errors import Unreadable
from houserule.game.ruleset import Addon, Compiled
from houserule.linker.files import Files, Place
from houserule.linker.layers import Layers

if TYPE_CHECKING:
    from houserule.linker.linker import Linked
    from houserule.runtime.bytecode import Code

# Compiled rules hold bytecode, which only this version of Python can run.
_PYTHON = sys.version_info[:2], sys.implementation.name


def compiled(read: Layers, linked: "Linked | None" = None) -> Compiled:
    """Raises `CheckFailed`, with every mistake and warning."""

    is_saved = all(file.saved for each in read.layers for file in each.rule_files)

    def compile_now() -> Compiled:
        from houserule.linker.linker import link
        from houserule.loader.pipeline import compile_rules

        return compile_rules(linked or link(read), read.files.has_edits and not is_saved)

    if read.diagnostics:
        made = compile_now()
    else:
        key = "compiled", read.fingerprint(), _PYTHON
        look_up = functools.partial(cache.remember, key, compile_now, read.texts, keep=is_saved)
        made = cache.remember(("played", key), look_up, read.texts, keep=False)
        if made.is_draft and is_saved:
            made = dataclasses.replace(made, keep=functools.partial(_keep, key, read.texts, made))
    addons = [(layer.about.name, layer.place) for layer in read.addons if layer.place]
    origin = read.files, read.rules, [at for _, at in addons]
    return dataclasses.replace(
        made,
        addons=tuple(Addon(name, at.source) for name, at in addons),
        extended=functools.partial(_extended, *origin),
        migrating=functools.partial(_migrating, *origin),
    )


def _keep(key: object, texts: list[Source], draft: Compiled, code: "Code") -> None:
    """A draft that has been played is kept again, whole: its code points into its program."""
    whole = dataclasses.replace(draft, code=code, is_draft=False)
    cache.remember(("played", key), lambda: whole, texts)


def _migrating(files: Files, rules: Place | Source, addons: list[Place]) -> Compiled:
    read = Layers(files.afresh(), rules, addons)

    def compile_now() -> Compiled:
        from houserule.linker.linker import link
        from houserule.loader.pipeline import compile_migrations

        return compile_migrations(link(read, read.layers), compiled(read))

    key = "migrating", read.fingerprint(), _PYTHON
    return cache.remember(key, compile_now, read.texts, keep=not files.has_edits)


def _extended(
    files: Files, rules: Place | Source, addons: list[Place], more: Iterable[str | os.PathLike[str]]
) -> Compiled:
    """`more` may come from a stranger's save or scenario, so it gets no more reach than `rules`."""
    files = files.afresh()
    found = files.find_all(more)
    for place in found:
        if isinstance(rules, Source) and not place.bundled:
            files.beside(None, place.name)
        if not place.is_ruleset:
            raise Unreadable(f"`{place.name}` is not a ruleset", cure="name a .house file")
    return compiled(Layers(files, rules, [*addons, *found]))

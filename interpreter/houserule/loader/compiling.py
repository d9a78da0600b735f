"""Layers to compiled rules, from the cache if it has them."""

import dataclasses
import functools
import os
import threading
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

from houserule import cache
from houserule.diagnostics import Source
from houserule.errors import CheckFailed, Error, Unreadable
from houserule.game.ruleset import Addon, Compiled
from houserule.ir.declarations import declarations
from houserule.linker.files import Files, Place
from houserule.linker.layers import Layers
from houserule.runtime.bytecode import PYTHON

if TYPE_CHECKING:
    from houserule.linker.linker import Linked

_MOST_IN_MEMORY = 4
_latest: dict[object, Compiled | Error] = {}
_remembering = threading.Lock()
_compiling: "WeakValueDictionary[object, threading.Lock]" = WeakValueDictionary()


def compiled(read: Layers, linked: "Linked | None" = None) -> Compiled:
    """Raises `CheckFailed`, with every mistake and warning."""

    def compile_now() -> Compiled:
        from houserule.checker.checker import check_ruleset
        from houserule.linker.linker import link
        from houserule.loader.pipeline import compile_rules

        made = compile_rules(check_ruleset(linked or link(read), read.files.limits))
        declared = [*read.texts, *declarations(made.program)]
        return dataclasses.replace(made, declared=declared, is_saved=read.is_saved)

    def look_up() -> Compiled:
        key = "compiled", read.fingerprint(), PYTHON
        keep = read.is_saved and cache.is_lasting
        return cache.remember(key, compile_now, read.texts, keep=keep)

    if read.diagnostics:
        made = compile_now()
    else:
        made = look_up() if isinstance(read.rules, Source) else _from_memory(read, look_up)
    addons = [(layer.about.name, layer.place) for layer in read.addons if layer.place]
    origin = read.files, read.rules, [at for _, at in addons]
    return dataclasses.replace(
        made,
        addons=tuple(Addon(name, at.source) for name, at in addons),
        extended=functools.partial(_extended, *origin),
        migrating=functools.partial(_migrating, *origin),
    )


def _from_memory(read: Layers, look_up: Callable[[], Compiled]) -> Compiled:
    """The views of a page, and the scenarios of a suite, all ask for the same few rules."""
    key = read.fingerprint(), *read.texts, *(layer.manifest for layer in read.layers)
    with _remembering:
        compiling = _compiling.setdefault(key, threading.Lock())
    with compiling:
        try:
            found = _latest.pop(key, None) or look_up()
        except CheckFailed as error:
            found = CheckFailed.of(error.diagnostics)
        with _remembering:
            _latest[key] = found
            for old in list(_latest)[:-_MOST_IN_MEMORY]:
                _latest.pop(old, None)
    if isinstance(found, Error):
        raise CheckFailed.of(found.diagnostics)
    return found


def _migrating(files: Files, rules: Place | Source, addons: list[Place]) -> Compiled:
    read = Layers(files.afresh(), rules, addons)

    def compile_now() -> Compiled:
        from houserule.linker.linker import link
        from houserule.loader.pipeline import compile_migrations

        return compile_migrations(link(read, read.layers), compiled(read))

    key = "migrating", read.fingerprint(), PYTHON
    return cache.remember(key, compile_now, read.texts, keep=read.is_saved)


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

"""Takes rules that are not in the cache through reading, linking, checking and compiling."""

import dataclasses
import hashlib
from collections.abc import Iterable
from typing import Any

from houserule.checker.checker import check_ruleset, has_errors
from houserule.codegen.play import PlayCompiler
from houserule.diagnostics import Source
from houserule.errors import CheckFailed
from houserule.game.ruleset import Compiled
from houserule.limits import DEFAULT_LIMITS, Limits
from houserule.linker.about import LANGUAGE_VERSION
from houserule.linker.files import Files, Place
from houserule.linker.layers import Layers
from houserule.linker.linker import Linked, link
from houserule.loader.compiling import compiled
from houserule.loader.presets import presets_of


def read_rules(files: Files, place: Place, addons: Iterable[Place] = ()) -> Linked:
    return link(Layers(files, place, list(addons)))


def read_text(files: Files, text: str, name: str) -> Linked:
    return link(Layers(files, files.given(text, name)))


def build(linked: Linked, limits: Limits) -> Compiled:
    """Raises `CheckFailed`, with every mistake and warning."""
    assert linked.read and linked.read.files.limits == limits
    return compiled(linked.read, linked)


def compile_rules(linked: Linked) -> Compiled:
    assert linked.read
    limits = linked.read.files.limits
    checked = check_ruleset(linked, limits)
    if has_errors(checked.diagnostics):
        raise CheckFailed.of(checked.diagnostics)
    top = linked.top
    if limits.steps == DEFAULT_LIMITS.steps:
        # A stranger's manifest cannot raise a limit.
        wanted = (layer.about.steps for layer in linked.layers if layer.bundled)
        limits = dataclasses.replace(limits, steps=max([limits.steps, *wanted]))
    try:
        code = PlayCompiler(checked.program, limits).whole()
    except (RecursionError, SyntaxError):
        # Only under limits that a host has raised past what Python itself can compile.
        span = top.files[0].span.source.line(1)
        raise CheckFailed("these rules are nested too deeply to be compiled", span) from None
    warnings = tuple(checked.diagnostics)
    names = frozenset(layer.about.name for layer in linked.layers)
    hashes = _digest(linked), linked.read.fingerprint()
    gaps = tuple(sorted({layer.about.not_modelled for layer in linked.layers} - {""}))
    bare = Compiled(top.about, checked.program, limits, code, {}, warnings, *hashes, names, gaps)
    presets, mistakes = presets_of(bare, linked.layers)
    if mistakes:
        raise CheckFailed.of([*mistakes, *warnings])
    return dataclasses.replace(bare, presets=presets)


def as_json(linked: Linked) -> dict[str, Any]:
    """The AST of every file, bases first, as `schemas/ruleset.schema.json` describes it."""
    from houserule.syntax.export import to_json

    about = {key: text for key, text in dataclasses.asdict(linked.top.about).items() if text}
    files = [to_json(file) for layer in linked.layers for file in layer.files]
    return {"language": LANGUAGE_VERSION, **about, "files": files}


def _digest(linked: Linked) -> str:
    """A bundled ruleset counts by its name, so that a save outlives a reworded release of it."""
    digest = hashlib.sha256()
    for layer in linked.layers:
        sources: list[Source] = [] if layer.bundled else layer.sources
        for text in layer.about.name * layer.bundled, *(source.text for source in sources):
            digest.update(text.encode(errors="replace") + b"\0")
    return digest.hexdigest()

"""Checks and compiles linked rules that are not in the cache."""

import dataclasses
import hashlib

from houserule.checker.checker import check_ruleset, has_errors
from houserule.checker.context import Context
from houserule.codegen.play import PlayCompiler
from houserule.diagnostics import Source
from houserule.errors import CheckFailed
from houserule.game.dialect import Dialect
from houserule.game.ruleset import Compiled
from houserule.limits import DEFAULT_LIMITS
from houserule.linker.layers import Layer
from houserule.linker.linker import Linked
from houserule.linker.migrations import migrations_of
from houserule.loader.presets import presets_of
from houserule.loader.privacy import private_in
from houserule.names import fold
from houserule.runtime.bytecode import Code


def compile_rules(checked: Context, to_play: bool = True) -> Compiled:
    """Unless they are `to_play`, they get only the code that can show more mistakes."""
    linked, limits = checked.linked, checked.limits
    assert linked.read
    if has_errors(checked.diagnostics):
        raise CheckFailed.of(checked.diagnostics)
    top = linked.top
    dialects = {each: _dialect_of(checked, each) for each in linked.layers}
    screens = ((each.about, dialects[each]) for each in linked.layers if each.table)
    checked.program.private = private_in(checked.program, screens)
    clocks = (each.about.clock for each in reversed(linked.layers))
    checked.program.clock = next(filter(None, clocks), None)
    is_raised = limits != DEFAULT_LIMITS
    if limits.steps == DEFAULT_LIMITS.steps:
        # A stranger's manifest cannot raise a limit.
        wanted = (layer.about.steps for layer in linked.layers if layer.bundled)
        limits = dataclasses.replace(limits, steps=max([limits.steps, *wanted]))
    try:
        compiler = PlayCompiler(checked.program, limits)
        code = compiler.start_up() if to_play else compiler.first_values()
        played: dict[object, Code] = {}
        if is_raised and to_play:
            played[None] = PlayCompiler(checked.program, limits).events()
    except (RecursionError, SyntaxError):
        # Only under limits that a host has raised past what Python itself can compile.
        span = top.files[0].span.source.line(1)
        raise CheckFailed("these rules are nested too deeply to be compiled", span) from None
    warnings = tuple(checked.diagnostics)
    names = frozenset(layer.about.name for layer in linked.layers)
    hashes = _digest(linked), linked.read.fingerprint()
    abouts = tuple(dict.fromkeys(layer.about for layer in linked.layers))
    bare = Compiled(top.about, checked.program, limits, code, {}, warnings, *hashes, names, abouts)
    presets, mistakes = presets_of(bare, dialects)
    if mistakes:
        raise CheckFailed.of([*mistakes, *warnings])
    tables = tuple((each.table, dialects[each]) for each in linked.layers if each.table)
    return dataclasses.replace(
        bare,
        presets=presets,
        tables=tables,
        guides=tuple((each.about.name, each.odds) for each in linked.layers if each.odds),
        bundled=_bundled_digests(linked),
        is_bundled=all(each.bundled for each in linked.layers),
        played=played,
        migrated=frozenset(each.about.name for each in linked.layers if migrations_of(each)),
    )


def compile_migrations(linked: Linked, rules: Compiled) -> Compiled:
    """The rules again, with only their migrations' events to send, and with no presets."""
    assert linked.read
    checked = check_ruleset(linked, linked.read.files.limits)
    if errors := [each for each in checked.diagnostics if each.severity == "error"]:
        raise CheckFailed.of(errors)
    program = checked.program
    for event in program.inputs.values():
        event.kind = "internal"
    for migration in program.migrations:
        migration.event.kind = "input"
    # These are run for those who have left, and only so that their durations end.
    for event in program.heard.values():
        event.rules.clear()
    changed = rules.with_program(program, PlayCompiler(program, rules.limits).start_up())
    return dataclasses.replace(changed, presets={}, extended=None, migrating=None)


def _bundled_digests(linked: Linked) -> dict[str, str]:
    return {
        " with ".join(each.about.name for each in layer.joins or [layer]): hashlib.sha256(
            "\0".join(source.text for source in layer.sources).encode()
        ).hexdigest()[:16]
        for layer in linked.layers
        if layer.bundled
    }


def _digest(linked: Linked) -> str:
    """A bundled ruleset counts by its name, so that a save outlives a reworded release of it."""
    digest = hashlib.sha256()
    for layer in linked.layers:
        sources: list[Source] = [] if layer.bundled else layer.sources
        for text in layer.about.name * layer.bundled, *(source.text for source in sources):
            digest.update(text.encode(errors="replace") + b"\0")
    return digest.hexdigest()


def _dialect_of(checked: Context, layer: Layer) -> Dialect:
    program, linked = checked.program, checked.linked
    first = checked.first_entity(layer)
    dialect = Dialect(first.name if first else None)
    for word in linked.shadowed:
        found = (linked.find(layer, namespace, word) for namespace in ("value", "event"))
        dialect.words[word] = [each.node.name.text for each in found if each]
        for shape in *program.entities.values(), *program.records.values():
            if (meant := checked.lookup(layer, word, shape.fields)) and meant.name != word:
                dialect.fields[shape.name, fold(word)] = meant.name
                dialect.words[word].append(meant.name)
        for kind in program.kinds.values():
            if (member := checked.lookup(layer, word, kind.members)) and member.name != word:
                dialect.members[kind.name, word] = member.key
                dialect.words[word].append(member.name)
    for (space, word), removal in linked.removed.items():
        if space.startswith("member of ") and removal.layer not in layer.sees:
            dialect.members[space.removeprefix("member of "), word] = None
    return dialect

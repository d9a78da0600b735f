"""What `houserule check` looks at beyond loading: catalogues, glue and migrations."""

import contextlib
import functools
from collections.abc import Iterator

from houserule import bundled, cache
from houserule.diagnostics import Diagnostic, in_order
from houserule.errors import CheckFailed, Unreadable
from houserule.game.ruleset import Compiled
from houserule.linker.files import Place
from houserule.linker.layers import Layer, Layers
from houserule.loader.compiling import compiled
from houserule.names import closest, fold


def examine(read: Layers, rules: Compiled) -> list[Diagnostic]:
    """The warnings of rules that load. Raises `CheckFailed`."""
    cache.remember(("sound", rules.fingerprint), lambda: _examine(read, rules))
    warnings = {str(each): each for each in rules.warnings}
    more: list[Diagnostic] = []
    for joined in with_partners(read, more):
        glued = compiled(joined)
        cache.remember(("fits", glued.fingerprint), functools.partial(_fits, joined, glued))
        # What only glue uses is not unused.
        still = set(map(str, glued.warnings))
        warnings = {text: each for text, each in warnings.items() if text in still}
        glue = [file.source for layer in joined.own if layer.joins for file in layer.rule_files]
        more += (each for each in glued.warnings if each.span and each.span.source in glue)
    return in_order({str(each): each for each in [*warnings.values(), *more]}.values())


def with_partners(read: Layers, warnings: list[Diagnostic]) -> Iterator[Layers]:
    """The rules again for each of their idle glue entries, with what brings it into force."""
    addons = [each.place for each in read.addons if each.place]
    present = {fold(each.about.name) for each in read.layers}
    for owner, glue in read.idle:
        if owner in read.own:
            absent = [(name, span) for name, span in glue.partners if fold(name) not in present]
            found = [_partner(read, owner, name) for name, _ in absent]
            for (name, span), place in zip(absent, found, strict=True):
                if place is None:
                    near = closest(name, bundled.rulesets())
                    text = f"this glue is not checked: `{name}` is neither bundled nor beside it"
                    cure = f"did you mean `{near}`?" if near else "give its path with `--with`"
                    warnings.append(Diagnostic(text, span, cure, "warning"))
            if all(found):
                yield Layers(read.files.afresh(), read.rules, [*addons, *filter(None, found)])


def _partner(read: Layers, owner: Layer, name: str) -> Place | None:
    assert owner.place
    for each in bundled.rulesets():
        if fold(each) == fold(name):
            return read.files.bundled(each)
    with contextlib.suppress(Unreadable):
        return read.files.base(read.files.inside(owner.place, "_"), f"../{name}")
    return None


def _examine(read: Layers, rules: Compiled) -> None:
    from houserule.loader.presets import catalogue_mistakes

    _fits(read, rules)
    own = [source for layer in read.own for source in layer.catalogue]
    if mistakes := catalogue_mistakes(rules.presets, own):
        raise CheckFailed.of([*mistakes, *rules.warnings])


def _fits(read: Layers, rules: Compiled) -> None:
    if any(each.about.name in rules.migrated for each in read.own):
        from houserule.linker.linker import link
        from houserule.loader.pipeline import compile_migrations

        compile_migrations(link(read, read.own), rules)

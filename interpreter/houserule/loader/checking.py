"""`houserule check`: rules alone, and beside each partner of their glue, through the cache."""

import contextlib
import functools
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from houserule import bundled, cache
from houserule.diagnostics import Diagnostic, in_order
from houserule.errors import Unreadable
from houserule.linker.files import Place
from houserule.linker.layers import Layer, Layers
from houserule.names import closest, fold

if TYPE_CHECKING:
    from houserule.game.ruleset import Ruleset
    from houserule.loader.examining import Examination

Warnings = tuple[Diagnostic, ...]


def examine(read: Layers, further: "Callable[[Ruleset], None]") -> list[Diagnostic]:
    """The warnings of rules that are sound. Raises `CheckFailed`.

    `further` looks at the `table` keys of their manifests.
    """

    @functools.cache
    def examination() -> "Examination":
        from houserule.loader.examining import Examination

        return Examination(read)

    def remembered(what: str, layers: Layers, find: Callable[[], Warnings]) -> Warnings:
        if layers.diagnostics:
            return find()
        return cache.remember((what, layers.fingerprint()), find, layers.texts)

    alone = remembered("examined", read, lambda: examination().alone(further))
    warnings = {str(each): each for each in alone}
    more: list[Diagnostic] = []
    for joined in with_partners(read, more):
        glued = remembered("glued", joined, lambda: examination().beside(joined))  # noqa: B023
        # What only glue uses is not unused.
        still = set(map(str, glued))
        warnings = {text: each for text, each in warnings.items() if text in still}
        glue = [file.source for layer in joined.own if layer.joins for file in layer.rule_files]
        more += (each for each in glued if each.span and each.span.source in glue)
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

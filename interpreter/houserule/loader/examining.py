"""Finds the mistakes in rules, without the work of making them ready to play."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from houserule import cache
from houserule.checker.checker import check_ruleset, has_errors
from houserule.checker.context import Blank, Context
from houserule.checker.soundness import Soundness
from houserule.diagnostics import Diagnostic, Source
from houserule.errors import CheckFailed
from houserule.ir.risks import starts_safely
from houserule.linker.layers import Layer, Layers
from houserule.linker.linker import Linked, link
from houserule.linker.migrations import migrations_of
from houserule.names import slug

if TYPE_CHECKING:
    from houserule.game.ruleset import Ruleset


def diagnosed(linked: Linked, blank: Blank | None = None, *, with_values: bool = True) -> Context:
    """All that a full check would report. The program lacks most rules of the bases."""
    assert linked.read
    limits, bases = linked.read.files.limits, linked.read.bases()
    # Checking the bases alone pays only if that is done once.
    if not (bases and bases.is_saved and cache.is_on()) or linked.incomplete:
        return check_ruleset(linked, limits, blank)
    # That key of a manifest can name a roll in any rule of a base.
    if any(each.about.tells for each in linked.own):
        return check_ruleset(linked, limits, blank)

    def soundness() -> Soundness | None:
        return _soundness(check_ruleset(link(bases), limits))

    known = cache.remember(("soundness", bases.fingerprint()), soundness)
    if known and with_values:
        known = known.of_rules_alone()
    return check_ruleset(linked, limits, blank, known, bases.layers)


def started(checked: Context) -> "Ruleset":
    """Works out the first values and reads the presets. Raises `CheckFailed`."""
    from houserule.game.ruleset import Ruleset
    from houserule.loader.pipeline import compile_rules

    if checked.reuse and checked.reuse.lacks_values:
        checked = diagnosed(checked.linked)
    return Ruleset(compile_rules(checked, to_play=False))


def check_migrations(checked: Context) -> None:
    """Those of its own layers. Raises `CheckFailed`."""
    linked = checked.linked
    if linked.read and any(map(migrations_of, linked.own)):
        found = _beyond(checked, link(linked.read, linked.own), linked.layers).diagnostics
        if has_errors(found):
            raise CheckFailed.of([each for each in found if each.severity == "error"])


class Examination:
    """Each method gives the warnings, or raises `CheckFailed`."""

    def __init__(self, read: Layers) -> None:
        self._read = read

    @cached_property
    def _checked(self) -> Context:
        has_data = any(map(_data, self._read.own))
        return _sound(diagnosed(link(self._read), with_values=has_data))

    def alone(self, further: "Callable[[Ruleset], None]") -> tuple[Diagnostic, ...]:
        read, checked = self._read, self._checked

        def start() -> None:
            from houserule.loader.presets import catalogue_mistakes

            rules = started(checked)
            own = [source for layer in read.own for source in layer.catalogue]
            if mistakes := catalogue_mistakes(rules.compiled.presets, own):
                raise CheckFailed.of([*mistakes, *rules.warnings])
            further(rules)

        if (bases := read.bases()) and _starts_like_its_bases(checked):
            cache.remember(("starts", bases.fingerprint()), start)
        else:
            start()
        check_migrations(checked)
        return tuple(checked.diagnostics)

    def beside(self, joined: Layers) -> tuple[Diagnostic, ...]:
        """`joined` begins with the same layers."""
        same = joined.layers[: len(self._read.layers)]
        checked = _sound(_beyond(self._checked, link(joined), same, with_values=True))
        started(checked)
        check_migrations(checked)
        return tuple(checked.diagnostics)


def _starts_like_its_bases(checked: Context) -> bool:
    """Whether no first value can fail, and the only presets and `table` keys are untouched."""
    reuse = checked.reuse
    assert reuse
    return starts_safely(checked.program) and all(
        reuse.is_untouched(layer, "" if source in layer.catalogue else slug(source.text))
        for layer in checked.linked.layers
        for source in _data(layer)
    )


def _data(layer: Layer) -> list[Source]:
    return [*layer.preset_files, *layer.catalogue, *filter(None, [layer.table])]


def _beyond(
    checked: Context, linked: Linked, layers: Sequence[Layer], *, with_values: bool = False
) -> Context:
    """A check of more than has just been checked, as these `layers`."""
    known = _soundness(checked)
    if known and with_values:
        known = known.of_rules_alone()
    return check_ruleset(linked, checked.limits, None, known, layers)


def _sound(checked: Context) -> Context:
    if has_errors(checked.diagnostics):
        raise CheckFailed.of(checked.diagnostics)
    return checked


def _soundness(checked: Context) -> Soundness | None:
    is_sound = not has_errors(checked.diagnostics)
    return checked.reuse.soundness() if is_sound and checked.reuse else None

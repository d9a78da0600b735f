"""What the builder can offer under some rules: fields, events, settings, prompts and presets.

It all comes from their declarations. A manifest's `table` key only says what to show first.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from houserule import cache
from houserule.documents.reading import read_document
from houserule.errors import Error
from houserule.game.roster import Presets
from houserule.game.ruleset import Ruleset
from houserule.ir.effects import changed_fields
from houserule.ir.types import Enum
from houserule.linker.layers import Layer, Layers
from houserule.literals import read_flag
from houserule.session.controls import (
    Control,
    Filled,
    as_filled,
    control_of,
    controls_of,
    prompt_control,
)
from houserule.session.plan import CharacterSheet, Plan, plan_of
from houserule.web.encounters.members import entered
from houserule.web.encounters.stat_blocks import file_of

NUMBERED = re.compile(r"(.+)_(\d+)")
_SOME = {"number": "10", "dice": "1d6", "flag": "no", "text": "it"}
# For what a scenario gives that no rule declares.
_CONTROLS = {
    "title": Control("title", "Title", "text"),
    "name": Control("name", "Name", "text"),
    "count": Control("count", "How many", "number", usual="1"),
}


@dataclass(frozen=True)
class ReadyMade:
    """A preset, with a few of its figures."""

    key: str
    is_player: bool
    facts: Filled
    is_pasted: bool = False


@dataclass(frozen=True)
class EventKind:
    doc: str
    fields: list[Control]
    some: Filled


@dataclass(frozen=True)
class Palette:
    """`player`, `side` and `steps` are the manifests'. `choices` are fields for everyone's row.

    `newcomer` stands for one with no preset. `file` keeps pasted stat blocks, if any are taken.
    A record's rows and fields are given once, in `records`, and left out of every other control.
    """

    player: str | None
    side: str | None
    steps: list[str]
    choices: list[str]
    entities: dict[str, list[Control]]
    events: dict[str, EventKind]
    settings: list[Control]
    prompts: list[Control]
    controls: dict[str, Control]
    presets: list[ReadyMade]
    newcomer: ReadyMade
    families: dict[str, list[str]]
    addons: list[str]
    editions: dict[str, str]
    file: str
    sheet: CharacterSheet | None
    records: dict[str, Control]


def palette_of(read: Layers, rules: Ruleset, pasted: Presets, addons: list[str]) -> Palette:
    program, plan = rules.program, plan_of(rules)
    entities = {name: _fields(controls_of(e, {}), plan) for name, e in program.entities.items()}
    first = next(iter(entities.values()), [])
    declared = next(iter(program.entities.values())).fields if first else {}
    flag = next((each for each in first if each.name == plan.player), None)
    is_player = bool(flag and flag.usual == "yes")
    wanted = [replace(e, needed=e.needed or declared[e.name].may_be_needed) for e in first]
    forms = {name: controls_of(each.view, {}) for name, each in program.inputs.items()}
    settings = [control_of(each, {}) for each in program.settings.values()]
    values = as_filled(settings, rules.settings)
    names = [*plan.listed, *(each.name for each in first if each.needed and each.name != "name")]

    def listed(presets: Presets, is_pasted: bool = False) -> dict[str, ReadyMade]:
        found = {}
        for key, fields in presets.items():
            facts = {name: str(fields[name]) for name in names if name in fields}
            said = fields.get(plan.player or "", is_player)
            if flag and not flag.usual and flag.name not in fields:
                # Its side follows from its other fields, so the rules must work that out.
                with suppress(Error):
                    said = entered(rules, {"event": "enter", "id": "it", "from": key})[flag.name]
            found[key] = ReadyMade(key, bool(read_flag(str(said))), facts, is_pasted)
        return found

    # Reading a catalogue whole is slow.
    texts = [each.text for layer in read.layers for each in (*layer.catalogue, *layer.preset_files)]
    key = "listing", texts, names, flag
    bundled = cache.remember(key, lambda: listed(rules.compiled.presets))
    records: dict[str, Control] = {}

    def brief(controls: Iterable[Control]) -> list[Control]:
        return [_brief(each, records) for each in controls]

    return Palette(
        plan.player,
        plan.side,
        list(plan.steps),
        list(_choices_added(read, rules)),
        {name: brief(each) for name, each in entities.items()},
        {n: EventKind(program.inputs[n].doc, brief(e), some(e)) for n, e in forms.items()},
        brief(replace(e, usual=v) if isinstance(v := values[e.name], str) else e for e in settings),
        [prompt_control(each) for each in program.prompts.values() if each.options],
        _CONTROLS,
        list((bundled | listed(rules.added_presets) | listed(pasted, True)).values()),
        ReadyMade("", is_player, some(wanted)),
        families_of(rules.presets),
        addons,
        plan.editions,
        file_of(rules),
        plan.sheet,
        records,
    )


def _brief(control: Control, records: dict[str, Control]) -> Control:
    """Less its record's rows and fields, which go into `records`."""
    if control.item:
        return replace(control, item=_brief(control.item, records))
    if not control.record:
        return control
    if control.record not in records:
        # It is there before its fields are looked at, since it may hold its own kind.
        records[control.record] = control
        records[control.record] = replace(
            control, fields=[_brief(each, records) for each in control.fields]
        )
    return replace(control, choices=[], fields=[])


def some(controls: list[Control]) -> Filled:
    """A value for each field that has no default, but for entities, which only a cast can give."""
    needed = (each for each in controls if each.needed and each.kind != "entity")
    return {each.name: _some(each) for each in needed if each.name != "name"}


def _some(control: Control) -> object:
    if control.choices:
        return control.choices[0].value
    return [] if control.item else _SOME.get(control.kind) or some(control.fields)


def families_of(presets: Iterable[str]) -> dict[str, list[str]]:
    """Keys such as `fighter-1` to `fighter-10` are one kind, at several levels."""
    found: dict[str, list[str]] = {}
    for match in filter(None, map(NUMBERED.fullmatch, presets)):
        found.setdefault(match[1], []).append(match[2])
    return {name: sorted(found[name], key=int) for name in sorted(found) if len(found[name]) > 2}


def _fields(controls: list[Control], plan: Plan) -> list[Control]:
    """Those are main that the manifests ask for, or that have no default. Lists come last."""
    asked = {*plan.tactics, *plan.newcomer}
    marked = (replace(each, main=each.needed or each.name in asked) for each in controls)
    return sorted(
        marked, key=lambda e: (e.item is not None, not e.main, e.name not in plan.tactics)
    )


def _has_its_say(layer: Layer) -> bool:
    """Buttons alone say nothing of which fields to show."""
    if (source := layer.table) is None:
        return False
    keys = cache.remember(("table", source.text), lambda: [*read_document(source).data["table"]])
    return keys != ["actions"]


def _choices_added(read: Layers, rules: Ruleset) -> Iterator[str]:
    """An enum that no rule sets is the player's to choose, unless a manifest has had its say."""
    silent = (layer for layer in read.layers if not (layer.joins or _has_its_say(layer)))
    paths = {file.source.path for layer in silent for file in layer.rule_files}
    changing = changed_fields(rules.program)
    for entity in rules.program.entities.values():
        for field in entity.fields.values():
            is_choice = isinstance(field.type, Enum) and field not in changing
            if is_choice and not field.internal and field.span.source.path in paths:
                yield field.name

"""A sweep: one scenario under each of several values of a setting, a prompt's answer or a field."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from houserule.errors import Invalid
from houserule.game import roster
from houserule.ir.program import Prompt
from houserule.ir.types import Entity, Enum, Record, present
from houserule.names import fold, suggestion
from houserule.runtime import reading
from houserule.scenarios.reading import note_type
from houserule.scenarios.scenario import Answer, Cue, Loop, Scenario

_WHOLE = r"([-+]?\d{1,16})"
_RANGE = re.compile(rf"{_WHOLE}\s*(?:\.\.|[-–]|to)\s*{_WHOLE}(?:\s*:\s*{_WHOLE})?")
MOST_SWEPT = 1_000


def read_sweep(text: str) -> tuple[str, list[str]]:
    """`ID.FIELD=10..60:10` or `SETTING=yes,no`: the name, and each value."""
    name, _, listed = text.partition("=")
    values: list[str] = []
    for item in filter(None, map(str.strip, listed.split(","))):
        if ends := _RANGE.fullmatch(item):
            first, last, step = (int(each) for each in ends.groups("1"))
            if not step:
                raise Invalid(f"the range `{item}` has a step of 0", cure="give 1 or more")
            sign = 1 if first <= last else -1
            values += map(str, range(first, last + sign, sign * abs(step))[: MOST_SWEPT + 1])
        else:
            values.append(item)
        if len(values) > MOST_SWEPT:
            raise Invalid(f"a sweep has at most {MOST_SWEPT:,} values")
    if not name.strip() or not values:
        cure = "write `SETTING=yes,no`, `PROMPT=one,other` or `ID.FIELD=10..20`"
        raise Invalid(f"the sweep `{text}` needs a name and values", cure=cure)
    return name.strip(), list(dict.fromkeys(values))


def can_change(scenario: Scenario, name: str) -> bool:
    """Whether these rules have what the name is of."""
    id, dot, key = name.rpartition(".")
    if not dot:
        settings = scenario.rules.program.settings
        return bool(reading.match_name(name, settings) or _prompt(scenario, name))
    kinds = [scenario.rules.entity_type(each.event) for each in _entering(scenario, id)]
    known = (name for kind in kinds for name in (*kind.fields, "count", "from"))
    return reading.match_name(key, list(known)) is not None


def changed(scenario: Scenario, name: str, value: Any) -> Scenario:
    """With a setting, a prompt's standing answer, or a field of one who enters, changed."""
    rules = scenario.rules
    id, dot, key = name.rpartition(".")
    if dot:
        return _with_field(scenario, id, key, value)
    if reading.match_name(name, rules.program.settings):
        return replace(scenario, rules=rules.with_settings({name: value}))
    if prompt := _prompt(scenario, name):
        _check_answer(scenario, prompt, value)
        return replace(scenario, answers=scenario.answers | {fold(prompt.name): Answer(value)})
    cure = suggestion(name, [*rules.program.settings, *rules.program.prompts])
    raise Invalid(f"these rules have no setting or prompt {reading.quoted(name)}", cure=cure)


def as_written(scenario: Scenario, name: str) -> Any:
    """The value that the scenario, a preset or a setting gives to what is swept, if any does."""
    rules = scenario.rules
    id, dot, key = name.rpartition(".")
    values: dict[Any, Any] = rules.settings
    if dot:
        cues = _entering(scenario, id)
        parts = roster.with_preset(rules.program, rules.presets, cues[0].event)[1:] if cues else ()
        values = {"count": 1} | {each: value for part in parts for each, value in part.items()}
    return next((value for each, value in values.items() if fold(str(each)) == fold(key)), None)


def cues_of(scenario: Scenario, event: str) -> Iterator[Cue]:
    return _sending((*scenario.cast, *scenario.events), event)


def _prompt(scenario: Scenario, name: str) -> Prompt | None:
    """`prompt NAME` tells one from a setting of the same name."""
    prompts = scenario.rules.program.prompts
    found = reading.match_name(name, prompts) or reading.match_name(
        name.removeprefix("prompt "), prompts
    )
    return prompts[found] if found else None


def _check_answer(scenario: Scenario, prompt: Prompt, value: Any) -> None:
    """An answer that is never on offer would quietly be the default."""
    options = Enum("option", prompt.span, {each.name: each.span for each in prompt.options})
    type = prompt.answer.variable.type if prompt.answer else options
    g = scenario.rules.machine.new_world()
    try:
        if isinstance(present(type), Entity):
            if not reading.match_name(str(value), scenario.types):
                cure = suggestion(str(value), scenario.types)
                raise Invalid(f"nobody has the id {reading.quoted(value)}", cure=cure)
        elif not isinstance(present(type), Record):
            g.reader.value(g, type, value)
    except Invalid as error:
        raise reading.about(prompt.name, error) from None


def _with_field(scenario: Scenario, id: str, key: str, value: Any) -> Scenario:
    cues = _entering(scenario, id)
    if not cues:
        ids = [str(each.event.get("id")) for each in cues_of(scenario, "enter")]
        cure = suggestion(id, ids)
        if reading.match_name(id, scenario.types):
            cure = "it is one of a crowd: change the whole crowd, or give it an entry of its own"
        raise Invalid(f"there is no `{id}` in the cast", cure=cure)

    def edited(entries: Iterable[Any]) -> Iterator[Any]:
        for entry in entries:
            if isinstance(entry, Loop):
                yield replace(entry, events=tuple(edited(entry.events)))
            elif any(entry is cue for cue in cues):
                yield replace(entry, event=_entry_with(scenario, entry, key, value))
            else:
                yield entry

    cast, events = tuple(edited(scenario.cast)), tuple(edited(scenario.events))
    types: dict[str, Entity] = {}
    for cue in _sending((*cast, *events), "enter"):
        note_type(cue.event, scenario.rules, types)
    return replace(scenario, cast=cast, events=events, types=types)


def _entry_with(scenario: Scenario, cue: Cue, key: str, value: Any) -> dict[str, Any]:
    rules, id = scenario.rules, cue.event["id"]
    if fold(key) in ("id", "event"):
        raise Invalid(f"`{id}` has no field `{key}` to change")
    event = {each: cue.event[each] for each in cue.event if fold(each) != fold(key)} | {key: value}
    g = rules.machine.new_world()
    try:
        declared, fields, _ = roster.newcomers(rules, g, event)
        if declared is not rules.entity_type(cue.event):
            raise Invalid("it cannot become another kind of entity")
        g.reader.fields(g, declared, {key: value} if key in fields else {})
    except Invalid as error:
        # Whom a field refers to can be known only when the cast has entered.
        if reading.match_name(value, scenario.types) is None:
            raise Invalid(f"for `{id}`, {error.text}", cure=error.cure) from None
    return event


def _entering(scenario: Scenario, id: str) -> list[Cue]:
    cues = cues_of(scenario, "enter")
    return [each for each in cues if fold(str(each.event.get("id"))) == fold(id)]


def _sending(entries: Iterable[Cue | Loop], event: str) -> Iterator[Cue]:
    for entry in entries:
        if isinstance(entry, Loop):
            yield from _sending(entry.events, event)
        elif fold(str(entry.event.get("event"))) == event:
            yield entry

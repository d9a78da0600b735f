"""A sweep: one scenario under each of several values of a setting or a field."""

import re
from dataclasses import replace

from houserule.errors import Invalid
from houserule.game import roster
from houserule.names import fold, suggestion
from houserule.runtime import reading
from houserule.scenarios.scenario import Scenario

_RANGE = re.compile(r"([-+]?\d{1,16})\s*\.\.\s*([-+]?\d{1,16})")
_MOST_SWEPT = 1_000


def read_sweep(text: str) -> tuple[str, list[str]]:
    """`ID.FIELD=10..20` or `SETTING=yes,no`: the name, and each value."""
    name, _, listed = text.partition("=")
    values: list[str] = []
    for item in filter(None, map(str.strip, listed.split(","))):
        if ends := _RANGE.fullmatch(item):
            first, last = map(int, ends.groups())
            step = 1 if first <= last else -1
            values += map(str, range(first, last + step, step)[: _MOST_SWEPT + 1])
        else:
            values.append(item)
        if len(values) > _MOST_SWEPT:
            raise Invalid(f"a sweep has at most {_MOST_SWEPT:,} values")
    if not name.strip() or not values:
        cure = "write `SETTING=yes,no` or `ID.FIELD=10..20`"
        raise Invalid(f"the sweep `{text}` needs a name and values", cure=cure)
    return name.strip(), list(dict.fromkeys(values))


def swept(scenario: Scenario, name: str, value: str) -> Scenario:
    """With a setting, or a field of one of the cast, changed."""
    rules = scenario.rules
    id, dot, key = name.rpartition(".")
    if not dot:
        return replace(scenario, rules=rules.with_settings({name: value}))
    cast = {str(cue.event["id"]): cue for cue in scenario.cast}
    if (member := reading.match_name(id, cast)) is None:
        raise Invalid(f"there is no `{id}` in the cast", cure=suggestion(id, cast))
    g, cue = rules.machine.new_world(), cast[member]
    others = {each: given for each, given in cue.event.items() if fold(each) != fold(key)}
    event = {**others, key: value}
    try:
        declared, fields, _ = roster.newcomers(rules, g, event)
        g.reader.fields(g, declared, {key: value} if key in fields else {})
        if declared is not rules.entity_type(cue.event):
            raise Invalid(f"`{member}` cannot become another kind of entity")
    except Invalid as error:
        # Whom a field refers to can be known only when the cast has entered.
        if reading.match_name(value, cast) is None:
            raise Invalid(f"in the sweep, {error.text}", cure=error.cure) from None
    cast[member] = replace(cue, event=event)
    return replace(scenario, cast=tuple(cast.values()))

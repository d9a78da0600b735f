"""A resumed game keeps the value of every setting, also of one whose default has changed since."""

import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from houserule import bundled
from houserule.errors import CheckFailed, Invalid, Unreadable
from houserule.ir.program import Setting
from houserule.runtime.faults import FAILURES, as_error
from houserule.runtime.reading import quoted

if TYPE_CHECKING:
    from houserule.game.ruleset import Ruleset


class Settled(NamedTuple):
    rules: "Ruleset"
    # Chosen values that the rules can no longer take.
    lost: list[str]
    # Saved values that give way to those which the resuming rules were loaded with.
    overruled: list[str]
    # What became of settings whose defaults have changed.
    notes: list[str]


def as_played(rules: "Ruleset", saved: Mapping[str, Any]) -> Settled:
    """The rules with a save's settings, but for those that they were themselves loaded with."""
    defaults = saved["defaults"] if "defaults" in saved else _unrecorded_defaults(rules)
    if rules.chosen == saved["settings"] and rules.settings == defaults | rules.chosen:
        return Settled(rules, [], [], [])
    kept, lost = {}, []
    for name, value in saved["settings"].items():
        if misfit := _misfit(rules, name, value):
            lost.append(f"the setting {quoted(name)}: {misfit}")
        else:
            kept[name] = value
    try:
        as_saved, notes = _with_defaults(rules, kept, defaults)
        resumed = as_saved.with_settings(rules.chosen) if rules.chosen else as_saved
    except (CheckFailed, Invalid) as error:
        raise Unreadable(f"the save's settings cannot be used: {error.text}") from None
    then = as_saved.settings
    overruled = [
        f"the setting `{name}` was {_shown(then[name])} when saved, and is now {_shown(value)}"
        for name, value in rules.chosen.items()
        if value != then[name]
    ]
    return Settled(resumed, lost, overruled, notes)


def _with_defaults(
    rules: "Ruleset", chosen: dict[str, Any], defaults: Mapping[str, Any]
) -> tuple["Ruleset", list[str]]:
    """One at a time, so that a default which is worked out from another still follows it."""
    as_saved, notes = type(rules)(rules.compiled, chosen, rules.added_presets), []
    now = as_saved.settings
    for name in (each.name for each in rules.program.start_up if isinstance(each, Setting)):
        if name in chosen or (then := defaults.get(name, now[name])) == now[name]:
            continue
        note = f"the default of the setting `{name}` is now {_shown(now[name])}"
        if misfit := _misfit(rules, name, then):
            note += f", and this game cannot keep its own: {misfit}"
        else:
            note += f", but this game keeps {_shown(then)} until you set it"
            as_saved = as_saved.with_settings({name: then})
            now = as_saved.settings
        notes += [note] * (name not in rules.chosen)
    return as_saved, notes


def _unrecorded_defaults(rules: "Ruleset") -> dict[str, Any]:
    """For a save that lists no defaults: the bundled ones of its day, unless a variant sets one."""
    return {
        name: value
        for ruleset, defaults in bundled.unrecorded()["defaults"].items()
        for name, value in defaults.items()
        if ruleset in rules.compiled.bundled
        and (setting := rules.program.settings.get(name))
        and setting.value.span.source == setting.span.source
    }


def _misfit(rules: "Ruleset", name: str, value: Any) -> str | None:
    if name not in rules.program.settings:
        return "the rules have no such setting"
    g = rules.machine.new_world()
    g.steps = g.limits.steps
    try:
        g.reader.value(g, rules.program.settings[name].type, value)
    except FAILURES as failure:
        return as_error(g, failure).text
    return None


def _shown(value: Any) -> str:
    return f"`{json.dumps(value, ensure_ascii=False)}`"

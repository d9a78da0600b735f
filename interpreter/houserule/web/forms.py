"""The controls for any event, and the event that they stand for once they are filled in.

Choices and blows come from the game, so a form offers only what can be sent as things stand.
"""

import json
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from houserule.diagnostics import Source
from houserule.documents.reading import read_document
from houserule.errors import Invalid, Refused
from houserule.game.game import Game
from houserule.game.inputs import tidy_event
from houserule.ir import code
from houserule.ir.types import DICE, FLAG, NUMBER, TEXT, Entity, Enum, Record, present
from houserule.names import spoken
from houserule.scenarios.descriptions import Describer
from houserule.session.forms import Blank, Form, blanks_of

# What a form's controls hold: a text, or the ticked names of a list. A blank one is left out.
Filled = dict[str, str | list[str]]

_BUILT_IN = {"enter": "someone enters", "leave": "someone leaves", "override": "change someone"}


def events(game: Game) -> list[dict[str, Any]]:
    """Each event that can be sent, the likeliest first. A `bare` one needs no form."""
    own = list(game.rules.program.inputs.values())
    own.sort(key=lambda each: (not each.blows, -sum(map(_is_party, blanks_of(each)))))
    found = [
        {"name": each.name, "label": spoken(each.name), "bare": not blanks_of(each)} for each in own
    ]
    return found + [{"name": name, "label": _BUILT_IN[name], "bare": False} for name in _BUILT_IN]


def controls(game: Game, name: str, filled: Filled) -> dict[str, Any]:
    """What was filled in stays where it is still on offer. `plain`: it can go with no blow."""
    form = _form(game, name)
    declared = game.rules.program.inputs.get(form.name)
    blows, describer = declared.blows if declared else {}, Describer(game.rules)
    found = []
    for blank in _blanks(form):
        if not (blows and blank.name == "blow") and (control := _control(form, blank, filled)):
            doc = declared.fields[blank.name].doc if declared else ""
            found.append(control | {"doc": doc})
    try:
        legal = game.blows(event(game, name, {each["name"]: each["value"] for each in found}))
        plain = not (declared and blows and isinstance(declared.fields["blow"].type, Enum))
    except (Invalid, Refused):
        # The form is not filled in yet, and sending it will say what is wrong.
        legal, plain = [], True
    return {
        "doc": declared.doc if declared else "",
        "controls": found,
        "blows": [
            {"name": each, "label": spoken(each), "doc": describer.for_players(blows[each].doc)}
            for each in legal
        ],
        "plain": plain,
    }


def asked(game: Game, given: Mapping[str, Any], names: Collection[str]) -> list[dict[str, Any]]:
    """The controls for just some fields of an event that is partly filled in."""
    form = _form(game, given["event"])
    form.event |= given
    declared = game.rules.program.inputs.get(form.name)
    fields = declared.fields if declared else {}
    if form.name == "enter" and game.rules.program.entities:
        fields = game.rules.entity_type(form.event).fields
    found = []
    for name in names:
        if (blank := form.blank(name)) and (control := _control(form, blank, {})):
            default = fields[name].default
            usual = default.value if isinstance(default, code.Constant) else None
            found.append(control | {"usual": _as_text(usual) if usual is not None else ""})
    return found


def correction(game: Game, id: str, main: Collection[str | None]) -> list[dict[str, Any]]:
    """A control for each of an entity's fields, with its value filled in."""
    form, filled = _form(game, "override"), as_filled(game.state["entities"][id])
    form.event["id"] = id
    found = (_control(form, blank, filled) for blank in form.blanks[1:])
    return [each | {"main": each["name"] in main} for each in found if each]


def corrected(game: Game, id: str, filled: Filled) -> dict[str, Any] | None:
    """The `override` for what differs from `correction`'s controls. An emptied one is emptied."""
    if id not in game.state["entities"]:
        raise Invalid(f"`{id}` has left the game")
    before = {each["name"]: each["value"] for each in correction(game, id, ())}
    changed = {name: value for name, value in filled.items() if value != before.get(name)}
    if not changed:
        return None
    form = _form(game, "override")
    form.event |= event(game, "override", changed | {"id": id})
    for blank in form.blanks[1:]:
        if blank.name in changed and not changed[blank.name]:
            form.event[blank.name] = [] if blank.is_list else "" if blank.type == TEXT else None
    return form.event


def as_filled(values: Mapping[str, Any]) -> Filled:
    """An event or an entity's fields as controls hold them: the other way round from `event`."""
    return {
        name: value if isinstance(value, list) and _are_words(value) else _as_text(value)
        for name, value in values.items()
        if name not in ("event", "rolls", "answers") and value is not None
    }


def event(game: Game, name: str, filled: Filled) -> dict[str, Any]:
    """Lists and records are typed as in a scenario, and a list may go without its brackets."""
    form = _form(game, name)
    form.event |= {key: value for key, value in filled.items() if value}
    for blank in form.blanks:
        text = form.event.get(blank.name)
        if isinstance(text, str) and (
            blank.is_list or (isinstance(blank.item, Record) and "{" in text)
        ):
            text = f"[{text}]" if blank.is_list and text[0] != "[" else text
            form.event[blank.name] = read_document(Source(spoken(blank.name), text)).data
    return form.event


def _are_words(values: list[Any]) -> bool:
    return all(isinstance(each, str) for each in values)


def _as_text(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else str(value)


def _form(game: Game, name: str) -> Form:
    return Form(game, tidy_event(game.rules.program, {"event": name})[0])


def _blanks(form: Form) -> Iterator[Blank]:
    """One at a time, because each that is filled can change those below it."""
    seen = set()
    while blank := next((each for each in form.blanks if each.name not in seen), None):
        seen.add(blank.name)
        yield blank


def _control(form: Form, blank: Blank, filled: Filled) -> dict[str, Any] | None:
    """Also fills the blank in, if the control has a value."""
    choices = ["yes", "no"] if blank.item == FLAG else form.choices(blank)
    is_framing = form.name in _BUILT_IN and blank.listed
    if is_framing and blank.name != "id" and len(choices) < (2 if blank.name == "entity" else 1):
        return None
    value = filled.get(blank.name, "")
    kind = "several" if blank.is_list else "choice"
    if not choices or (blank.is_list and isinstance(blank.item, Record)):
        kind, choices = "text", []
        value = ", ".join(value) if isinstance(value, list) else value
    elif blank.is_list:
        value = [each for each in choices if isinstance(value, list) and each in value]
    elif isinstance(value, str) and value.startswith("{"):
        kind, choices = "text", []
    elif value not in choices:
        # The second party to an event is seldom the first one again.
        unused = [each for each in choices if each not in form.event.values()] or choices
        value = unused[0] if blank.required else ""
    if value:
        form.event[blank.name] = value
    is_main = blank.required or blank.listed or (_is_party(blank) and blank.is_list)
    return {
        "name": blank.name,
        "label": "preset" if blank.name == "from" else spoken(blank.name),
        "kind": kind,
        "choices": choices,
        "value": value,
        "needed": blank.required,
        "main": is_main or (form.name == "enter" and _opens_entity(form, blank)),
        "hint": _hint(blank),
        "numeric": present(blank.type) == NUMBER,
    }


def _hint(blank: Blank) -> str:
    if blank.is_list:
        return "with commas between"
    return "such as 2d6" if blank.item == DICE else ""


def _opens_entity(form: Form, blank: Blank) -> bool:
    """Its name and, without a preset, the fields that have no default."""
    if blank.name == "name" or "from" in form.event:
        return blank.name == "name"
    field = form.game.rules.entity_type(form.event).fields.get(blank.name)
    return field is not None and field.default is None


def _is_party(blank: Blank) -> bool:
    return isinstance(blank.item, Entity)

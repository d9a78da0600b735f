"""Reads a short command, such as `swing osk bram haymaker`, as an event.

The language is the ruleset's own declarations: each word goes to the first blank that it fits.
Whether a value is any good is for the game to say, as with any event.
"""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

from houserule import dice
from houserule.diagnostics import Source
from houserule.documents.reading import read_document, read_json_line
from houserule.errors import Invalid, Unreadable
from houserule.game.game import Game
from houserule.ir import effects
from houserule.ir.types import DICE, FLAG, NUMBER, Entity, described
from houserule.literals import read_flag, read_number
from houserule.names import closest, fold, listed, suggestion
from houserule.repl.words import Word, joined, leading, run_of, split
from houserule.runtime.reading import match_name, quoted
from houserule.session.actions import Button, offers
from houserule.session.controls import as_text
from houserule.session.forms import Blank, Form, event_names
from houserule.session.rolls import read_dice
from houserule.session.scene import Scene

Words = Sequence[Word]
Given = dict[str, Any] | None

# With so many words that fit nowhere, a line is a paste gone astray, and is read no further.
_MOST_STRAYS = 20


def read_command(
    game: Game, line: str | Words, given: Given = None, *, players: bool = False
) -> dict[str, Any]:
    """The event that a line stands for, with any fields that are `given`. Raises `Invalid`."""
    if isinstance(line, str) and line.lstrip().startswith("{"):
        try:
            return dict(read_json_line(Source("<line>", line), game.rules.limits).data)
        except Unreadable as error:
            raise Invalid(error.text, cure=error.cure) from None
    words = split(line) if isinstance(line, str) else line
    form, strays = fill(game, words, given, players=players)
    if strays:
        raise _stray(form, strays, _loose_id(form, words, strays))
    if form.name == "enter":
        _infer_preset(form)
    if form.lacking:
        raise _lacking(form)
    if form.name == "override" and set(form.event) <= {"event", "id"}:
        raise Invalid("`override` needs something to change", cure=f"write `{usage(form)}`")
    return form.event


def written(button: Button, blow: str = "") -> str:
    """The command that a button stands for, but for its targets and whatever it asks."""

    def word(value: Any) -> str:
        text = as_text(value) if isinstance(value, str) else json.dumps(value)
        return text if not isinstance(value, str) or re.fullmatch(r"[\w-]+", text) else f'"{text}"'

    filled = button.filled | ({"blow": blow} if blow else {})
    return " ".join([button.event, *(f"{key}={word(each)}" for key, each in filled.items())])


def check_aim(scene: Scene, event: Mapping[str, Any]) -> None:
    """Raises if a command that would spend something has left out its targets."""
    name, actions = event["event"], scene.plan.actions
    action = next((each for each in actions if each.event == name and each.least), None)
    if not action or action.to in event:
        return
    id = match_name(event.get(action.by or ""), scene.entities)
    same = [
        each
        for each, button in (offers(scene, id, name) if id else ())
        if all(fold(str(event.get(key))) == fold(str(held)) for key, held in button.filled.items())
    ]
    if same and all(each.least for each in same):
        cure = f"name them, or write `{action.to}=none`"
        raise Invalid(f"`{name}` has no {action.to}", cure=cure)


def fill(
    game: Game, words: Words, given: Given = None, *, players: bool = False
) -> tuple[Form, list[Word]]:
    """The event that the words begin with, as far as they fill it in, and those left over."""
    names = event_names(game.rules.program)
    found = leading(words, names) if words and words[0].is_plain else None
    if found is None:
        first = words[0].key or words[0].text if words else ""
        raise Invalid(f"there is no event {quoted(first)}", cure=suggestion(first, names))
    form = Form(game, found[0], players=players)
    form.event |= given or {}
    left = words[found[1] :]
    # A word that came before the one that its choices depend on fits the second time round.
    return form, _bare(form, _bare(form, left))


def usage(form: Form) -> str:
    """`swing ATTACKER TARGET`: the least that must be said."""
    tail = {"enter": " [PRESET] [FIELD=VALUE …]", "override": " [ID] FIELD=VALUE …"}
    required = "".join(f" {each.name.upper()}" for each in form.blanks if each.required)
    return form.name + required + tail.get(form.name, "")


def _bare(form: Form, words: Words) -> list[Word]:
    left: list[Word] = []
    at = 0
    while at < len(words) and len(left) < _MOST_STRAYS:
        rest = words[at:]
        used = _keyed(form, rest) if rest[0].key is not None else _placed(form, rest)
        if not used:
            left.append(rest[0])
        at += used or 1
    return [*left, *words[at:]]


def _keyed(form: Form, words: Words) -> int:
    """`field=value`, or a roll's or a prompt's name in place of the field."""
    word, program = words[0], form.game.rules.program
    assert word.key is not None
    if blank := form.blank(word.key):
        if blank.listed and form.lacking and not form.choices(blank) and not blank.required:
            return 0
        return _value(form, blank, [replace(word, key=None), *words[1:]])
    if name := match_name(word.key, effects.roll_names(program)):
        form.event.setdefault("rolls", {}).setdefault(name, []).append(read_dice(word.text))
    elif name := match_name(word.key, program.prompts):
        form.event.setdefault("answers", {}).setdefault(name, []).append(word.text)
    return int(name is not None)


def _placed(form: Form, words: Words) -> int:
    """Give the first words to a blank. The result is how many were used.

    A text that is all that is lacking takes the rest of the line.
    """
    blanks, word = form.open, words[0]
    texts = [each for each in blanks if each.is_text and each.bare and each.name not in form.event]
    if texts and texts[0].required and form.lacking == texts[:1]:
        count = 1 if word.quoted or form.name == "enter" else _up_to_a_key(words)
        _put(form, texts[0], joined(words[:count]))
        return count
    chosen = [
        (found[1], found[0], each)
        for each in blanks
        if each.bare and (found := _choice(form, each, words))
    ]
    named = leading(words, [each.name for each in blanks]) if word.is_plain else None
    if chosen and (best := max(chosen, key=lambda each: each[0]))[0] >= (named or ("", 0))[1]:
        _put(form, best[2], best[1])
        return best[0]
    if named and (used := _after_name(form, named[0], words[named[1] :])) is not None:
        return named[1] + used
    if word.is_plain and (used := _denial(form, words) or _amount(form, words)):
        return used
    if texts and (word.quoted or (texts[0].required and form.lacking[0] == texts[0])):
        _put(form, texts[0], word.text)
        return 1
    if word.text[:1] in ("[", "{"):
        lists = (each for each in blanks if each.bare and each.is_list == (word.text[0] == "["))
        return _value(form, blank, words) if (blank := next(lists, None)) else 0
    return 0


def _up_to_a_key(words: Words) -> int:
    return next((at for at, word in enumerate(words) if word.key is not None), len(words))


def _choice(form: Form, blank: Blank, words: Words) -> tuple[Any, int] | None:
    """The choice that the words begin with, or for a list several, and how many words that is."""
    meanings = form.meanings(blank)
    if blank.is_list and meanings:
        folded = {fold(key): value for key, value in meanings.items()}
        for count in range(run_of(words), 0, -1):
            items = [folded.get(fold(each)) for each in joined(words[:count]).split(",")]
            if None not in items:
                return items, count
    found = leading(words, meanings)
    return found and (meanings[found[0]], found[1])


def _after_name(form: Form, name: str, words: Words) -> int | None:
    """A flag's name alone says yes. Any other's is followed by its value."""
    blank = form.blank(name)
    assert blank is not None
    follows = bool(words) and words[0].key is None
    if blank.item == FLAG and not blank.is_list:
        # In `hit no critical`, the `no` belongs to the next flag.
        said = read_flag(words[0].text) if follows and not _denied(form, words) else None
        _put(form, blank, said is not False)
        return int(said is not None)
    return _value(form, blank, words) if follows else None


def _denied(form: Form, words: Words) -> tuple[str, int] | None:
    flags = [each.name for each in form.open if each.item == FLAG and not each.is_list]
    is_denial = fold(words[0].text) in ("no", "not") and words[1:] and words[1].is_plain
    return leading(words[1:], flags) if is_denial else None


def _denial(form: Form, words: Words) -> int:
    if found := _denied(form, words):
        form.event[found[0]] = False
    return found[1] + 1 if found else 0


def _amount(form: Form, words: Words) -> int:
    """A number or dice: before its field's name, as in `3 days`, or else alone."""
    text = words[0].text
    is_number = all(read_number(each) is not None for each in text.split(","))
    if not is_number and not _is_dice(form, text):
        return 0
    kinds = (NUMBER, DICE) if is_number else (DICE,)
    fitting = [each for each in form.open if each.item in kinds and not each.listed]
    # Dice go to a number only where no blank for dice must be filled first.
    if not is_number and not any(each.required for each in fitting):
        numbers = [each for each in form.open if each.takes_dice]
        fitting = [*(each for each in numbers if each.required), *fitting, *numbers]
    if unit := _unit(fitting, words):
        _put(form, unit, text)
        return 2
    # Optional dice, such as a bonus, are not filled by what may be a die that was typed too early.
    fitting = [
        each
        for each in fitting
        if each.bare and (each.item == NUMBER or each.required or not is_number)
    ]
    return _value(form, fitting[0], words[:1]) if fitting else 0


def _unit(blanks: Sequence[Blank], words: Words) -> Blank | None:
    """In `2 hours 5 minutes` a name follows its number; in `2 slot 3` it leads the next one."""
    units = {fold(each.name).removesuffix("s"): each for each in blanks}
    found = []
    for at, word in enumerate(words):
        unit = units.get(fold(word.text).removesuffix("s"))
        if not word.is_plain or (unit is None if at % 2 else not word.text[-1:].isdigit()):
            break
        found.append(unit)
    return found[1] if found and len(found) % 2 == 0 else None


def _is_dice(form: Form, text: str) -> bool:
    try:
        dice.parse(text, form.game.rules.limits)
    except Invalid:
        return False
    return True


def _value(form: Form, blank: Blank, words: Words) -> int:
    """Fill a blank that is already known. The result is how many words were used."""
    word, value = words[0], None
    if not word.quoted and word.text[:1] in ("[", "{"):
        try:
            value = read_document(Source("<value>", word.text), form.game.rules.limits).data
        except Unreadable as error:
            raise Invalid(f"`{blank.name}`: {error.text}", cure=error.cure) from None
    elif found := _choice(form, blank, words):
        _put(form, blank, found[0])
        return found[1]
    elif blank.is_list and not word.quoted:
        count = next((at for at, each in enumerate(words[: run_of(words)]) if not each.comma), 0)
        items = [each.strip() for each in joined(words[: count + 1]).split(",")]
        _put(form, blank, [] if items in ([""], ["none"]) else items)
        return count + 1
    _put(form, blank, word.text if value is None else value)
    return 1


def _put(form: Form, blank: Blank, value: Any) -> None:
    is_nobody = value == "none" and isinstance(blank.item, Entity) and not blank.required
    if is_nobody and not blank.is_list and value not in form.choices(blank):
        value = None
    if blank.item == NUMBER:
        value = [_number(each) for each in value] if isinstance(value, list) else _number(value)
    if blank.is_list:
        items = value if isinstance(value, list) else [value]
        form.event[blank.name] = [*form.event.get(blank.name, ()), *items]
    elif blank.name in form.event:
        raise Invalid(f"`{blank.name}` is given twice", cure="keep one of them")
    else:
        form.event[blank.name] = value


def _number(value: Any) -> Any:
    number = read_number(value) if isinstance(value, str) else None
    return value if number is None else number


def _infer_preset(form: Form) -> None:
    """`enter goblin2` means a goblin, unless its own fields are enough."""
    rules, event = form.game.rules, form.event
    preset = re.sub(r"_?\d+$", "", fold(str(event.get("id", ""))))
    if "from" not in event and preset in rules.presets:
        fields = rules.entity_type(event).fields.values()
        if any(each.is_needed and each.name not in (*event, "name") for each in fields):
            event["from"] = preset


def _lacking(form: Form) -> Invalid:
    names = listed((f"`{each.name}`" for each in form.lacking), "and")
    return Invalid(f"`{form.name}` needs {names}", cure=f"write `{usage(form)}`")


def _loose_id(form: Form, words: Words, strays: Words) -> str:
    """`Old Tam`, where `enter Old Tam bandit` took only the first word for the id."""
    if form.name != "enter" or not words[1].is_plain or words[1].text != form.event.get("id"):
        return ""
    rest = list(takewhile(lambda word: word.is_plain and word in strays, words[2:]))
    return joined([words[1], *rest]) if rest else ""


def _stray(form: Form, words: Words, loose_id: str) -> Invalid:
    bare = [each for each in words if each.key is None]
    if bare:
        text = f"{quoted(bare[0].text)} fits nowhere in `{form.name}`"
        return Invalid(text, cure=_cure(form, bare, loose_id))
    key, program = words[0].key or "", form.game.rules.program
    if form.blank(key):
        return _lacking(form)
    names = [each.name for each in form.blanks]
    near = closest(key, [*names, *sorted(effects.roll_names(program)), *program.prompts])
    cure = f"did you mean `{near}`?" if near else suggestion(key, names)
    if form.name == "override" and "id" not in form.event:
        cure = f"to change an entity, name it: `override ID {key}=…`"
    return Invalid(f"`{form.name}` has no {quoted(key)}", cure=cure)


def _cure(form: Form, words: Words, loose_id: str) -> str:
    text, blanks = words[0].text, form.blanks
    quoting = f'put an id of several words in quotes, as in `enter "{loose_id}"`'
    if loose_id and "from" in form.event:
        return quoting
    if blank := form.blank(text):
        given = blank.name in form.event
        return "it is given twice" if given else f"give it a value, as in `{blank.name}=…`"
    if owner := next(
        (each for each in blanks if not each.bare and _choice(form, each, words)), None
    ):
        return f"name its field, as in `{owner.name}={text}`"
    if read_number(text) is not None and not form.lacking:
        return f"name its field or its roll, as in `NAME={text}`"
    known = [choice for each in form.open if each.bare for choice in form.choices(each)]
    known += [each.name for each in form.open]
    for count in range(run_of(words), 0, -1):
        if near := closest(joined(words[:count]), known):
            return f"did you mean `{near}`?"
    if loose_id:
        return f"it is no preset; {quoting}"
    if form.lacking or (form.name == "override" and "id" not in form.event):
        wanted = (form.lacking or blanks)[0]
        offer = suggestion("", form.choices(wanted))
        if not offer and (wanted.listed or isinstance(wanted.item, Entity)):
            return f"nothing here can be its `{wanted.name}`; `enter` brings somebody in"
        return f"for `{wanted.name}`, {offer or f'give {described(wanted.type)}'}"
    if any(each.is_text and each.name in form.event and each.name != "id" for each in blanks):
        return 'put a text of several words in "quotes"'
    return f"`help {form.name}` lists what it takes"

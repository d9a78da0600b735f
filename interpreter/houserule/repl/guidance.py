"""What `help` says. All that it knows of a game comes from the ruleset's declarations."""

import textwrap

from houserule.columns import columns
from houserule.diagnostics import printable
from houserule.game.game import Game
from houserule.ir.types import FLAG, written
from houserule.names import listed
from houserule.repl.commands import usage
from houserule.scenarios.descriptions import Describer
from houserule.session.forms import Form, event_names
from houserule.session.plan import plan_of

# The words that are the table's own, each with what may follow it and what it does.
TABLE_WORDS = {
    "state": ("[ID]", "Everyone at a glance, or all about one."),
    "next": ("", "Pass the turn."),
    "auto": ("[all]", "Have this turn played for you, or all up to a player's."),
    "undo": ("", "Take back the last event, or the one that waits."),
    "back": ("", "Take back the last roll or answer."),
    "redo": ("", "Put back what was taken back."),
    "why": ("[all]", "Which rules fired in the last event, and why others did not."),
    "roll": ("", "Have the rest of this event's dice rolled."),
    "dice": ("ask|roll|players", "Be asked for every roll, for none, or for the players'."),
    "help": ("[EVENT]", "This list, or all that an event takes."),
    "quit": ("", "Stop. A journal keeps everything, also a prompt that waits."),
}
ALIASES = {"?": "help", "exit": "quit", "q": "quit", "r": "roll"}

_BUILT_IN = {
    "enter": "Somebody joins. A preset gives the fields that you leave out, and `count=3` a crowd.",
    "leave": "Somebody goes, or a whole crowd.",
    "override": "Set an entity's fields, or without ID a track. No rule runs.",
}
_LONGEST_SUMMARY = 64
_DICE = (
    "At a roll, type its total (9, or 4+3+2) or its faces (4 3, or [4]), or press Enter.",
    "Where the rules will add a bonus to a die, `total 17` gives the roll with that bonus in it.",
    "At a prompt, type a number or a name, and any description. Enter takes the default.",
)


def overview(game: Game) -> list[str]:
    events = event_names(game.rules.program)
    rows = [(usage(Form(game, name)), summary(game, name)) for name in events]
    for word, (rest, job) in TABLE_WORDS.items():
        if word not in ("next", "auto") or plan_of(game.rules).next:
            rows.append((f"{'/' * (word in events)}{word} {rest}", job))
    lines = [f"  {line}" for line in columns(rows)]
    return ["Events", *lines[: len(events)], "The table", *lines[len(events) :], *_DICE]


def about(game: Game, name: str) -> list[str]:
    form, declared = Form(game, name), game.rules.program.inputs.get(name)
    doc = declared.doc if declared else _BUILT_IN[name]
    rows = []
    for blank in form.blanks:
        field = declared.fields[blank.name] if declared else None
        choices = form.choices(blank)
        kind = "yes or no" if blank.item == FLAG else listed(choices) or written(blank.type)
        if field and field.default and (default := " ".join(field.default.span.text.split())):
            kind += f" (by default {textwrap.shorten(default, 40, placeholder=' …')})"
        rows.append((blank.name, kind + (f". {field.doc}" if field and field.doc else "")))
    describe = Describer(game.rules).filled
    blows = declared.blows.values() if declared else ()
    rows += [(blow.name, describe(blow.doc)) for blow in blows if blow.doc]
    told = textwrap.wrap(printable(doc), 96)
    return [usage(form), *(f"  {line}" for line in [*told, *columns(rows)])]


def summary(game: Game, name: str) -> str:
    doc = _BUILT_IN.get(name) or game.rules.program.events[name].doc
    first = " ".join(doc.split()).partition(". ")[0].removesuffix(".")
    return textwrap.shorten(f"{first}.", _LONGEST_SUMMARY, placeholder=" …") if first else ""

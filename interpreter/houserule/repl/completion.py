"""What could come next in a line that is being typed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from houserule.errors import Error
from houserule.game.game import Game
from houserule.ir.types import FLAG
from houserule.names import fold
from houserule.repl import guidance
from houserule.repl.commands import fill
from houserule.repl.words import LONGEST_NAME, Word, joined, split
from houserule.session.forms import Blank, Form, event_names

# Something that could be typed, and a few words about it.
Offer = tuple[str, str]


@dataclass(frozen=True)
class Completion:
    """`text` takes the place of the line from `start` on."""

    text: str
    start: int
    hint: str = ""


def complete(game: Game, line: str) -> list[Completion]:
    """A name of several words is completed whole, from wherever it began."""
    try:
        words = split(line)
    except Error:
        return []
    ended = not line or (line[-1].isspace() and not line.rstrip().endswith("="))
    found: dict[str, Completion] = {}
    for count in range(min(len(words), LONGEST_NAME), 0, -1):
        before, typed = words[:-count], words[-count:]
        if typed[0].quoted or not all(each.is_plain for each in typed[1:]):
            continue
        key, begun = typed[0].key, joined(typed)
        start = typed[0].start if key is None else line.index("=", typed[0].start) + 1
        if key is not None and "," in begun:
            begun, start = begun.rpartition(",")[2].lstrip(), line.rindex(",") + 1
        prefix = fold(begun) + "_" * ended
        for text, hint in _offers(game, before, key, everything=True):
            if fold(text).startswith(prefix):
                found.setdefault(text, Completion(text, start, hint))
    if ended:
        for text, hint in _offers(game, words, None, everything=False):
            found.setdefault(text, Completion(text, len(line), hint))
    return [each for each in found.values() if each.text.isprintable()]


def _offers(game: Game, before: Sequence[Word], key: str | None, everything: bool) -> list[Offer]:
    events = event_names(game.rules.program)
    if not before:
        own = [
            ("/" * (word in events) + word, job) for word, (_, job) in guidance.TABLE_WORDS.items()
        ]
        if game.prompt is None:
            return [*((name, guidance.summary(game, name)) for name in events), *own]
        options = [(each.name, each.text) for each in game.prompt.options]
        return options + own * everything
    if len(before) == 1 and before[0].text not in events:
        following = {"state": game.state["entities"], "help": events, "dice": ("ask", "roll")}
        if (word := before[0].text.removeprefix("/")) in following:
            return [(each, "") for each in following[word]]
    if game.prompt is not None:
        return []
    try:
        form, strays = fill(game, before)
    except Error:
        return []
    if key is not None:
        return list(_values(form, replace(blank, bare=True))) if (blank := form.blank(key)) else []
    return [] if strays else list(_next(form))


def _next(form: Form) -> Iterator[Offer]:
    blanks = form.open
    if form.name == "enter" and len(form.game.rules.program.entities) == 1:
        blanks = [each for each in blanks if each.name != "entity"]
    if form.lacking:
        yield from _values(form, form.lacking[0])
        return
    for blank in blanks:
        if blank.item != FLAG:
            yield from _values(form, blank)
    for blank in blanks:
        if blank.item == FLAG:
            yield blank.name, ""
        elif not blank.required and not (blank.bare and form.choices(blank)):
            yield f"{blank.name}=", ""


def _values(form: Form, blank: Blank) -> Iterator[Offer]:
    choices = form.choices(blank) if blank.bare else []
    declared = form.game.rules.program.inputs.get(form.name)
    if blank.item == FLAG:
        choices = ["yes", "no"]
    elif blank.name == "blow" and declared and declared.blows:
        try:
            choices = form.game.blows(form.event)
        except Error:
            choices = []
    return ((choice, blank.name) for choice in choices)

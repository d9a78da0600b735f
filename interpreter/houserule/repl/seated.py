"""What a typed line means when a player types it. Whether it is allowed is for the seat to say."""

from collections.abc import Iterator
from typing import Any

from houserule.columns import columns
from houserule.diagnostics import Diagnostic
from houserule.errors import Invalid
from houserule.ir.types import Entity
from houserule.names import fold
from houserule.repl import guidance
from houserule.repl.commands import check_aim, read_command, written
from houserule.repl.replies import give, leading_option, offer, takes_text
from houserule.repl.state import glance
from houserule.repl.words import Word, leading, split
from houserule.session import turns
from houserule.session.actions import actor_field
from houserule.session.forms import Form, event_names
from houserule.session.seats import Seat
from houserule.transcript.transcript import Line

_OWN_WORDS = {
    "state": "Everyone at a glance.",
    "next": "End your turn.",
    "roll": "Have the rest of your dice rolled.",
    "help": "This list.",
}


def take(seat: Seat, line: str) -> Iterator[Line | Diagnostic]:
    """Act on one line. It gives only what is for this player alone, and not the transcript."""
    session, text, prompt = seat.session, line.strip(), seat.prompt
    first = text.split()[0] if text else ""
    word = guidance.ALIASES.get(word := fold(first.removeprefix("/")), word)
    begun = [Word(each, 0) for each in text.split(maxsplit=8)]
    is_event = text.startswith("{") or leading(begun, event_names(session.rules.program))
    is_reply = prompt and (leading_option(prompt, text) or takes_text(prompt))
    if word in guidance.TABLE_WORDS and (first.startswith("/") or not (is_event or is_reply)):
        if word not in _OWN_WORDS:
            raise Invalid(f"`{word}` is for the game master", cure="`help` lists what you can do")
        if text != first:
            raise Invalid(f"`{word}` takes nothing after it", cure=f"write `{word}` alone")
        if word in ("state", "help"):
            told = glance(session, seat) if word == "state" else _help(seat)
            yield from (Line(each, "say") for each in told)
            return
        _obey(seat, word)
    elif is_event and not is_reply:
        seat.check_is_free()
        seat.send(_event(seat, text))
        for section, name in seat.unused:
            what = f"the {section.removesuffix('s')} `{name}`"
            yield Diagnostic(f"nothing used {what}", severity="warning")
    elif prompt is None and session.prompt is None:
        raise Invalid("that is no command, and nothing is waiting", cure="`help` lists them")
    else:
        yield from (each for each in give(seat, text) if isinstance(each, Diagnostic))
    if session.plays_all is not None:
        list(turns.carry_on(session, all_monsters=session.plays_all))
    yield from offer(seat.prompt)


def _obey(seat: Seat, word: str) -> None:
    if word == "roll":
        if seat.asked().kind != "roll":
            raise Invalid("no roll is waiting")
        seat.answer(roll_rest=True)
    elif seat.session.plan.next is None:
        raise Invalid("these rules keep no turn order")
    else:
        seat.send({"event": seat.session.plan.next})


def _event(seat: Seat, text: str) -> dict[str, Any]:
    """It is read as the player's own from the start, so that no mistake tells of anyone else."""
    game, scene = seat.session.game, seat.scene
    words = [] if text.startswith("{") else split(text)
    if not (found := leading(words, event_names(game.rules.program))):
        return read_command(game, text, players=True)
    (name, count), by = found, actor_field(scene, found[0])
    if by is None:
        return {"event": name}
    form, rest = Form(game, name, players=True), words[count:]
    parties = [each for each in form.blanks if isinstance(each.item, Entity)]
    meanings = form.meanings(next(each for each in parties if each.name == by))
    at = next((at for at, each in enumerate(rest) if fold(each.key or "") == fold(by)), 0)
    is_named = bool(rest) and (rest[at].key is not None) == (fold(rest[at].key or "") == fold(by))
    if (
        is_named
        and (rest[at].key or parties[0].name == by)
        and (who := leading(rest[at:], meanings))
    ):
        others = [*rest[:at], *rest[at + who[1] :]]
        if meanings[who[0]] == seat.id:
            rest = others
        elif rest[at].key or not _lacks_target(form, by, meanings, others):
            raise Invalid("a player acts only for their own character")
    event = read_command(game, [*words[:count], *rest], {by: seat.id}, players=True)
    check_aim(scene, event)
    return event


def _lacks_target(form: Form, by: str, names: dict[str, str], words: list[Word]) -> bool:
    """Whether the event needs someone else, whom these words do not name."""
    needs = any(e.required and e.name != by and isinstance(e.item, Entity) for e in form.blanks)
    return needs and not any(leading(words[at:], names) for at in range(len(words)))


def _help(seat: Seat) -> list[str]:
    scene = seat.scene
    rows = [
        (written(each, blow) + (f" {each.aim.field}=…" if each.aim else ""), each.label_of(blow))
        for each in seat.buttons(scene)
        for blow in each.blows
    ]
    words = [each for each in _OWN_WORDS.items() if each[0] != "next" or seat.can_pass(scene)]
    return columns([*rows, *words])

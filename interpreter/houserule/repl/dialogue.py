"""What each typed line means at the table: an event, a reply, or one of the table's own words.

A person sees what waits, and is held to it. A script cannot see, so what it passes over is settled
for it: dice are rolled, and before a new event any prompt takes its default.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from houserule.columns import columns, one_line
from houserule.diagnostics import Diagnostic
from houserule.errors import Invalid, Refused
from houserule.game.game import Game
from houserule.game.roster import BUILT_IN
from houserule.names import closest, fold, spoken, suggestion
from houserule.repl import guidance
from houserule.repl.commands import check_aim, read_command
from houserule.repl.replies import TOTAL, give, leading_option, offer, read_reply, takes_text
from houserule.repl.state import all_about, glance
from houserule.repl.words import Word, leading, unquoted
from houserule.runtime.outputs import Prompt
from houserule.runtime.reading import match_name, quoted
from houserule.scenarios.expectations import refusal_text
from houserule.session import reasons, turns
from houserule.session.forms import Form, event_names
from houserule.session.history import Dice
from houserule.session.rolls import Roll, purpose
from houserule.session.scene import Scene
from houserule.session.seats import Seat
from houserule.session.session import Session
from houserule.transcript.transcript import Line

Said = Iterator[Line | Diagnostic]

# Where any text would be an answer, these need their `/`.
_EVERYDAY = ("next", "auto", "back", "redo")
_MODES: dict[Dice, str] = {
    "ask": "Every roll will be asked for.",
    "roll": "All dice will be rolled.",
    "players": "Only the players' rolls will be asked for.",
}
_DICE = re.compile(r"[\[(]?\s*[-+−]?[0-9]")


class Dialogue:
    def __init__(self, session: Session, *, scripted: bool) -> None:
        self.session, self._scripted = session, scripted
        self.is_over, self._seat = False, Seat(session, None)

    def take(self, line: str) -> Said:
        """Act on one line. What it gives is in the journal by then. A bad line raises."""
        text, session = line.strip(), self.session
        if (self._scripted and text.startswith("#")) or not (text or session.prompt):
            return
        word, rest = self._table_word(text)
        if word is not None and not self._is_option(text):
            yield from self._obey(word, rest)
        elif session.prompt is None or self._is_event(text):
            yield from self._send(text)
        else:
            yield from self._reply(session.prompt, text)

    def finish(self) -> Said:
        """The input has ended. A script's dice are rolled, but a choice is left waiting."""
        if self._scripted:
            yield from self._roll_rest()

    def offer(self) -> list[Line]:
        return offer(self.session.prompt)

    def question(self) -> str:
        """What stands before the cursor."""
        prompt = self.session.prompt
        if prompt is None:
            acting = self.session.scene.acting if self.session.plan.order else None
            return one_line(f"{self.session.name(acting)}> ") if acting else "> "
        who = "Game master" if prompt.to is None else self.session.name(prompt.to)
        secret = ", in secret" * prompt.secret
        high = "or more" if prompt.high is None else f"to {prompt.high}"
        span = "" if prompt.low is None else f"{prompt.low} {high}"
        if prompt.kind == "roll":
            roll = Roll.of(self.session, prompt)
            what = "the die" if roll.is_face else "total"
            asked = f"{purpose(self.session, prompt, self.session.name)} {roll.words}"
            asked += f" ({what} {span})" * bool(span)
            return one_line(f"  {who}{secret}: {asked} › ")
        span = f" ({span})" if span and not prompt.options else ""
        return one_line(f"  {who}{secret}{span} [{_default(prompt)}] › ")

    def _table_word(self, text: str) -> tuple[str | None, str]:
        """A ruleset's event wins over a word of ours, which then needs a `/`."""
        first, *rest = text.split(maxsplit=1) or [""]
        word = fold(first.removeprefix("/"))
        word = guidance.ALIASES.get(word, word)
        if first.startswith("/") and word not in guidance.TABLE_WORDS:
            cure = suggestion(word, [f"/{each}" for each in guidance.TABLE_WORDS])
            raise Invalid(f"there is no command {quoted(first)}", cure=cure)
        is_ours = word in guidance.TABLE_WORDS and not self._event_in(text)
        prompt = self.session.prompt
        if word in _EVERYDAY and prompt and takes_text(prompt) and not first.startswith("/"):
            is_ours = False
        return word if is_ours else None, "".join(rest)

    def _event_in(self, text: str) -> str | None:
        words = [Word(each, 0) for each in text.split(maxsplit=8)]
        found = leading(words, event_names(self.session.rules.program))
        return found and found[0]

    def _is_option(self, text: str) -> bool:
        """An option with a command's name counts alone, or before a colon or a quote."""
        prompt = self.session.prompt
        if self._scripted and self._waits_for_dice():
            prompt = self._ahead("roll").prompt
        found = leading_option(prompt, text) if prompt else None
        if found is None:
            return False
        note = found[1]
        return not note or unquoted(note) != note or ":" in text.removesuffix(note)

    def _is_event(self, text: str) -> bool:
        if text.startswith("{"):
            return True
        return self._event_in(text) is not None and not self._is_option(text)

    def _send(self, text: str) -> Said:
        session = self.session
        if (prompt := session.prompt) and not self._scripted:
            what = "roll" if prompt.kind == "roll" else "prompt"
            raise Invalid(f"the {what} `{prompt.name}` is waiting", cure=self._cure(prompt, text))
        if prompt is None and not text.startswith("{") and not self._event_in(text):
            raise self._unknown(text)
        if prompt is not None:
            # A line that makes no sense must not settle what waits.
            ahead = self._ahead("roll", "choice", "value")
            with suppress(Refused):
                ahead.send(self._command(ahead, text))
        try:
            while session.prompt:
                yield from session.answer(roll_rest=True)
        except (Invalid, Refused) as error:
            yield Diagnostic(f"the event before this one was refused: {refusal_text(error)}")
        session.plays_all = None
        # A line of JSON is sent as it is.
        send = session.send if text.startswith("{") else self._seat.send
        yield from send(self._command(session.game, text))
        yield from self._after()

    def _command(self, game: Game, text: str) -> dict[str, Any]:
        """Whoever is acting does an action, unless the line makes sense without that."""
        if text.startswith("{"):
            return read_command(game, text)
        scene = Scene(game, self.session.plan)
        try:
            event = read_command(game, text)
        except Invalid as error:
            name = self._event_in(text)
            by = next((e.by for e in scene.plan.actions if e.event == name and e.by), None)
            if not (by and scene.acting):
                raise
            try:
                event = read_command(game, text, {by: scene.acting})
            except Invalid:
                raise error from None
        check_aim(scene, event)
        # What befalls one on their own turn is seldom their own doing.
        named = [e for each in event.values() for e in (each if isinstance(each, list) else [each])]
        if scene.acting and scene.acting not in named and event["event"] not in BUILT_IN:
            blanks = (
                e.name for e in Form(game, event["event"]).blanks if e.name in scene.plan.actor
            )
            return dict.fromkeys(blanks, scene.acting) | event
        return event

    def _reply(self, prompt: Prompt, text: str) -> Said:
        if (
            self._scripted
            and prompt.kind == "roll"
            and text
            and not (_DICE.match(text) or TOTAL.match(text))
        ):
            yield from self._reply_later(text)
            return
        yield from give(self._seat, text)
        yield from self._after()

    def _reply_later(self, text: str) -> Said:
        """A script has left out the dice, and gone on to the prompt that follows them."""
        if (coming := self._ahead("roll").prompt) is None:
            raise self._unknown(text)
        reply = read_reply(coming, text)
        yield from self.session.answer(roll_rest=True)
        yield from self.session.answer(reply.choice, reply.note)
        yield from self._after()

    def _ahead(self, *kinds: str) -> Game:
        """A copy of the game, in which prompts of these kinds have been settled for the script."""
        game = self.session.rules.resume(self.session.game.save())
        with suppress(Invalid, Refused):
            while game.prompt and game.prompt.kind in kinds:
                game.answer()
        return game

    def _after(self) -> Said:
        for section, name, *_ in dict.fromkeys(path[:2] for path in self.session.unused):
            text = f"nothing used the {section.removesuffix('s')} `{name}`"
            yield Diagnostic(text, severity="warning")
        session = self.session
        if session.plays_all is not None:
            yield from turns.carry_on(session, all_monsters=session.plays_all)
        if session.prompt is None and session.scene.is_over:
            end = f" `{spoken(session.plan.end)}` closes it." if session.plan.end else ""
            yield Line(turns.standing(session, session.scene) + end, "prompt")
        yield from self.offer()

    def _pass_turn(self, word: str, rest: str) -> Said:
        session, plan = self.session, self.session.plan
        if plan.next is None or (word == "auto" and plan.auto is None):
            cure = f"add `--with {plan.suggests}`" if plan.suggests else ""
            raise Invalid("these rules keep no turn order", cure=cure)
        if rest not in ("", "all"):
            raise Invalid("`auto` takes `all`, or nothing")
        while self._scripted and session.prompt:
            yield from session.answer(roll_rest=True)
        acting = session.scene.acting
        session.plays_all = None if word == "next" else rest == "all"
        if word == "next" or acting is None or (rest and not session.scene.is_game_masters(acting)):
            yield from session.send({"event": plan.next})
        else:
            yield from turns.play_turn(session)
        yield from self._after()

    def _waits_for_dice(self) -> bool:
        return self.session.prompt is not None and self.session.prompt.kind == "roll"

    def _roll_rest(self) -> Said:
        if self._waits_for_dice():
            yield from self.session.answer(roll_rest=True)
            yield from self._after()

    def _obey(self, word: str, rest: str) -> Said:
        session = self.session
        if rest and not guidance.TABLE_WORDS[word][0]:
            is_text = session.prompt is not None and takes_text(session.prompt)
            cure = (
                'put an answer that begins so in "quotes"' if is_text else f"write `{word}` alone"
            )
            raise Invalid(f"`{word}` takes nothing after it", cure=cure)
        match word:
            case "quit":
                self.is_over = True
            case "undo":
                undone = session.undo()
                heading = f": {undone.lines[0].text}" if undone and undone.lines else "."
                yield Line(f"Undone{heading}", "refused")
            case "back":
                session.take_back()
                yield Line("Taken back.", "refused")
                if session.prompt and session.prompt.kind != "roll":
                    yield Line(f"  {one_line(session.prompt.text)}", "prompt")
                yield from self.offer()
            case "redo":
                yield from session.redo()
                yield from self.offer()
            case "next" | "auto":
                yield from self._pass_turn(word, fold(rest))
            case "roll":
                if not self._waits_for_dice():
                    cure = "`dice roll` has all dice rolled from now on"
                    raise Invalid("no roll is waiting", cure=cure)
                yield from self._roll_rest()
            case "dice":
                yield from self._choose_dice(fold(rest))
            case "why":
                if fold(rest) not in ("", "all"):
                    raise Invalid("`why` takes only `all`", cure="write `why` or `why all`")
                yield from self.finish()
                yield from reasons.of_last(session, bool(rest)) or [Line("  No rule ran.", "why")]
            case "state":
                id = self._entity(rest) if rest else None
                yield from self.finish()
                lines = glance(session) if id is None else all_about(session, id)
                yield from (Line(each, "say") for each in lines or ["Nobody is here yet."])
            case "help":
                yield from (Line(each, "say") for each in self._help(rest))

    def _choose_dice(self, mode: str) -> Said:
        if (chosen := next((each for each in _MODES if each == mode), None)) is None:
            cure = f"it is `{self.session.dice}` now"
            raise Invalid("`dice` takes `ask`, `roll` or `players`", cure=cure)
        # A script's earlier event was written for the dice as they were.
        if mode == "roll" or self._scripted:
            yield from self._roll_rest()
        self.session.set_dice(chosen)
        yield Line(_MODES[chosen], "why")

    def _entity(self, text: str) -> str:
        form = Form(self.session.game, "override")
        meanings = form.meanings(form.blanks[0])
        if (name := match_name(unquoted(text), meanings)) is None:
            raise Invalid(f"nobody here is called {quoted(text)}", cure=suggestion(text, meanings))
        return meanings[name]

    def _help(self, topic: str) -> list[str]:
        game = self.session.game
        events = event_names(game.rules.program)
        if name := match_name(topic, events):
            return guidance.about(game, name)
        if word := match_name(topic.removeprefix("/"), guidance.TABLE_WORDS):
            rest, job = guidance.TABLE_WORDS[word]
            return columns([(f"{word} {rest}".strip(), job)])
        if topic:
            raise Invalid(f"there is no event {quoted(topic)}", cure=suggestion(topic, events))
        return guidance.overview(game)

    def _unknown(self, text: str) -> Invalid:
        first = text.split()[0]
        if _DICE.match(text):
            return Invalid(f"nothing is waiting for {quoted(text)}")
        near = closest(first, [*event_names(self.session.rules.program), *guidance.TABLE_WORDS])
        cure = f"did you mean `{near}`?" if near else "`help` lists them"
        return Invalid(f"there is no event or command {quoted(first)}", cure=cure)

    def _cure(self, prompt: Prompt, text: str) -> str:
        if found := leading_option(prompt, text):
            return f"to choose `{found[0]}` with a description, write `{found[0]}: …`; or `undo`"
        if takes_text(prompt):
            return 'put an answer that begins like a command in "quotes"; or `undo`'
        how = "has it rolled" if prompt.kind == "roll" else "takes the default"
        return f"answer it first (Enter {how}), or `undo`"


def _default(prompt: Prompt) -> str:
    default = prompt.default
    return ("yes" if default else "no") if isinstance(default, bool) else str(default)

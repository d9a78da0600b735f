"""Plays a story again under other rules, with the same dice and choices wherever they still fit."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from houserule import dice
from houserule.diagnostics import Source
from houserule.documents.reading import read_document
from houserule.errors import Invalid, Refused
from houserule.game.game import follow
from houserule.game.ruleset import Ruleset
from houserule.ir.types import Entity
from houserule.names import fold
from houserule.runtime.outputs import Prompt
from houserule.scenarios.expectations import refusal_text
from houserule.scenarios.plan_reading import Vocabulary, read_plans
from houserule.scenarios.plans import held
from houserule.scenarios.reading import note_type
from houserule.session.export import bare_event, carried_state
from houserule.session.history import Episode, Story
from houserule.session.plan import Plan
from houserule.session.session import Session
from houserule.transcript.transcript import Transcript

# What each kind of output tells. Which rule made it, and who chose, are no part of the story.
_TOLD = {
    "roll": ("name", "dice", "total", "plus"),
    "change": ("entity", "field", "new"),
    "prompt": ("name", "text", "options"),
    "answer": ("name", "choice"),
    "say": ("text",),
}


@dataclass(frozen=True)
class Pair:
    """One event as it was played, and as it goes now. A refused one has lines but no outputs."""

    number: int
    then: Episode
    now: Episode

    @property
    def is_told_alike(self) -> bool:
        return self.ends_alike and _told(self.then) == _told(self.now)

    @property
    def ends_alike(self) -> bool:
        return bool(self.now.outputs) and self.then.outcome == self.now.outcome


def replay(story: Story, rules: Ruleset) -> Iterator[Pair]:
    session = Session(rules, seed=story.seed)
    # With no plan no turn is played for anyone, so every roll and choice comes here.
    session.plan = Plan()
    follow(session.game, _planned(story, rules))
    for number, then in enumerate(story.episodes, start=1):
        if then.waiting:
            return
        if story.carried and story.carried["accepted"] == number - 1:
            session.adopt(carried_state(story.carried, rules))
        event = bare_event(story, then, rules)
        try:
            _play(session, event, then)
            yield Pair(number, then, session.story.episodes[-1])
        except (Invalid, Refused) as error:
            transcript = Transcript(rules)
            transcript.know(session.game.state)
            lines = transcript.refusal(event, refusal_text(error))
            yield Pair(number, then, Episode(event, lines=tuple(lines)))


def _planned(story: Story, rules: Ruleset) -> tuple[Any, ...]:
    """The story's plans, less any line that these rules cannot follow."""
    ids: dict[str, Entity] = {}
    for episode in story.episodes if story.plans else ():
        note_type(bare_event(story, episode, rules), rules, ids)
    document = read_document(Source("journal.json", json.dumps({"plans": story.plans})))
    return held(read_plans(document, Vocabulary(rules, ids, ()))[0], ids)


def _play(session: Session, event: dict[str, Any], then: Episode) -> None:
    # Nobody is asked for a roll among a list, so a script is the only way to give one.
    among = {fold(roll["name"]) for roll in then.of("roll") if roll["form"] == "among"}
    script = {
        key: each for key, each in (then.event.get("rolls") or {}).items() if fold(key) in among
    }
    # Nor for a plain number, even if a script gave it the first time.
    thrown = (roll for roll in then.of("roll") if roll["faces"] != [] and "d" in roll["dice"])
    left = [*(roll for roll in thrown if roll["form"] != "among"), *then.of("answer")]
    session.send(event | {"rolls": script} if script else event)
    while prompt := session.prompt:
        kind = "roll" if prompt.kind == "roll" else "answer"
        given = next(
            (each for each in left if (each["kind"], each["name"]) == (kind, prompt.name)), None
        )
        if given is not None:
            left.remove(given)
        _answer(session, prompt, given)


def _answer(session: Session, prompt: Prompt, given: dict[str, Any] | None) -> None:
    if given is not None:
        choice = _same_dice(prompt, given) if prompt.kind == "roll" else given["choice"]
        try:
            session.answer(None if given.get("default") else choice, given.get("note"))
            return
        except Invalid:
            if session.prompt is None:
                raise
    session.answer()


def _same_dice(prompt: Prompt, roll: dict[str, Any]) -> Any:
    """The dice that lay on the table, with any new bonus. None if other dice are needed now."""
    if roll["dice"] == prompt.dice:
        return roll["total"] if roll["faces"] is None else {"faces": roll["faces"]}
    with suppress(Invalid):
        old, new = dice.parse(roll["dice"]).plain, dice.parse(prompt.dice or "").plain
        if old and new and old[:2] == new[:2]:
            return {"faces": roll["faces"]} if roll["faces"] else roll["total"] - old[2] + new[2]
    return None


def _told(episode: Episode) -> list[list[Any]]:
    return [
        [each[key] for key in _TOLD[each["kind"]]]
        for each in episode.outputs
        if each["kind"] in _TOLD
    ]

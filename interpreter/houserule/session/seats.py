"""Who may do what at the table. Every front end moves through a `Seat`, and nothing else decides.

The game master may do anything. A player may answer what is asked of their own entity, press the
buttons that it has, and end its turn.
"""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from houserule.errors import WITHHELD, Error, Invalid, Refused
from houserule.game.game import trying
from houserule.game.inputs import tidy_event
from houserule.names import fold, spoken, suggestion
from houserule.runtime.outputs import AnswerOutput, Prompt, RollOutput
from houserule.runtime.privacy import has_private_terms, public_prompt
from houserule.runtime.reading import match_name, quoted
from houserule.runtime.script import SECTIONS
from houserule.session.actions import Button, actor_field, offers
from houserule.session.controls import as_text
from houserule.session.corrections import corrected
from houserule.session.plan import Action
from houserule.session.scene import Scene
from houserule.session.session import Session
from houserule.transcript.transcript import Line

# The seat of those who only watch.
ONLOOKERS = ""
# The code of an error that will pass once someone else has answered.
WAITS = "waits"


class Seat:
    """`id` is an entity's, or None for the game master. It holds for one move or one view."""

    def __init__(self, session: Session, id: str | None) -> None:
        self.session, self.id, self.is_master = session, id, id is None
        # The rolls and answers that a player gave in advance, and that were not taken.
        self.unused: list[tuple[str, str]] = []
        if id is not None and id != ONLOOKERS:
            ids = session.scene.entities
            self.id = match_name(id, ids) if isinstance(id, str) else None
            if self.id is None:
                cure = suggestion(str(id), ids) or "a seat is the id of someone who has entered"
                raise Invalid(f"there is no seat {quoted(id)}", cure=cure)

    @property
    def scene(self) -> Scene:
        return Scene(self.session.game, self.session.plan, players=not self.is_master)

    @property
    def prompt(self) -> Prompt | None:
        """The question that waits, if this seat may answer it."""
        prompt = self.session.prompt
        if prompt is None or self.is_master:
            return prompt
        is_own = prompt.to == self.id and not has_private_terms(prompt)
        return public_prompt(prompt) if is_own else None

    @property
    def waiting_for(self) -> str | None:
        """Who must answer. Players are told only of a player who is asked in the open."""
        if (prompt := self.session.prompt) is None:
            return None
        if self.prompt is None and (prompt.secret or has_private_terms(prompt)):
            return "the game master"
        if not prompt.to or (self.prompt is None and self.scene.is_game_masters(prompt.to)):
            return "the game master"
        return self.session.name(prompt.to) if self.is_master else self.session.open_name(prompt.to)

    def buttons(self, scene: Scene) -> list[Button]:
        """What a player could do, once nothing waits."""
        return [button for _, button in self._offers(scene)]

    def can_pass(self, scene: Scene) -> bool:
        return bool(scene.plan.next and scene.order) and scene.acting == self.id

    def send(self, event: Mapping[str, Any]) -> list[Line]:
        name, data = tidy_event(self.session.rules.program, event)
        if not self.is_master:
            data = self._allowed(name, data)
        if name == "override":
            return self.session.send(corrected(self.session, event))
        declared = self.session.rules.program.inputs.get(name)
        unsaid = self.session.plan.unsaid.items() if declared else ()
        usual = {key: each for key, each in unsaid if declared and key in declared.fields}
        return self.session.send({"event": name, **usual, **data}, seat=self.id)

    def answer(
        self, choice: Any = None, note: str | None = None, *, roll_rest: bool = False
    ) -> list[Line]:
        self.asked()
        return self.session.answer(choice, note, roll_rest=roll_rest, seat=self.id)

    def asked(self) -> Prompt:
        if prompt := self.prompt:
            return prompt
        if self.waiting_for is None:
            raise Invalid("no prompt is waiting for an answer")
        raise Invalid(f"that is for {self.waiting_for} to answer")

    def check_is_free(self) -> None:
        """Raises unless a player may begin something now."""
        if self.id == ONLOOKERS:
            raise Invalid("those who only watch cannot act", cure="take a seat")
        if self.prompt:
            raise Invalid("a question is waiting for you", cure="answer it first")
        if self.waiting_for:
            raise Invalid(f"the table is waiting for {self.waiting_for}", code=WAITS)

    def _offers(self, scene: Scene, event: str | None = None) -> list[tuple[Action, Button]]:
        is_free = not scene.order or scene.acting in (self.id, None)
        return list(offers(scene, self.id, event)) if self.id and is_free else []

    def _allowed(self, name: str, data: Mapping[str, Any]) -> dict[str, Any]:
        """A player's event, if one of their buttons could have made it."""
        self.check_is_free()
        assert self.id
        scene, who = self.scene, self.session.open_name(self.id)
        fields = {key: data[key] for key in data if key not in (*SECTIONS, "event")}
        if name != scene.plan.next and actor_field(scene, name) is None:
            raise Invalid(f"`{spoken(name)}` is for the game master")
        if scene.order and scene.acting not in (self.id, None):
            raise Invalid(f"it is not {who}'s turn")
        if name == scene.plan.next and self.can_pass(scene) and not fields:
            return {}
        offered, cure = self._offers(scene, name), "only the game master can allow it"
        actions = [action for action, button in offered if _is_meant(action, button, fields)]
        if not actions:
            chosen = (fields.get(action.each[0]) for action, _ in offered if action.each)
            what = next((each for each in chosen if isinstance(each, str)), spoken(name))
            raise Invalid(f"{quoted(what)} is not among what {who} can do now", cure=cure)
        problems = [_problem(each, fields, self.id, scene) for each in actions]
        if None not in problems:
            raise Invalid(str(problems[0]), cure=cure)
        action = actions[problems.index(None)]
        own = {**action.given, **fields, str(action.by): self.id}
        return own | self._own_script({"event": name, **own}, data)

    def _own_script(self, event: dict[str, Any], data: Mapping[str, Any]) -> dict[str, Any]:
        """The rolls and answers that are used before anything waits, which must be the player's."""
        script = {key: data[key] for key in SECTIONS if data.get(key)}
        if not script:
            return {}
        if not all(isinstance(each, Mapping) for each in script.values()):
            raise Invalid("`rolls` and `answers` go by name", cure="write them as {name: value}")
        left = Counter[tuple[str, str]]()
        for section, given in script.items():
            for key, each in given.items():
                left[section, fold(str(key))] += len(each) if isinstance(each, list) else 1
        used = left.copy()
        self.session.take_up_dice()
        with trying(self.session.game, event | script) as step:
            for output in step.outputs:
                if isinstance(output, RollOutput | AnswerOutput):
                    key = "rolls" if output.kind == "roll" else "answers", fold(output.name)
                    if left[key] and (output.by != self.id or output.secret):
                        raise Invalid(f"`{output.name}` is not for you to give")
                    left -= Counter([key])
        used -= left
        self.unused = list(left)
        return {
            section: {
                key: each[:count] if isinstance(each, list) else each
                for key, each in given.items()
                if (count := used[section, fold(str(key))])
            }
            for section, given in script.items()
        }


def _is_meant(action: Action, button: Button, fields: Mapping[str, Any]) -> bool:
    """Where there is a button for each weapon or spell, whether this is for the one named."""
    if action.each is None or (key := action.each[0]) not in fields:
        return True
    return fold(as_text(fields[key])) == fold(as_text(button.filled.get(key)))


def _problem(action: Action, fields: Mapping[str, Any], id: str, scene: Scene) -> str | None:
    free = {action.to, "blow", *action.asks, *action.more, action.each and action.each[0]}
    for key, value in fields.items():
        items = value if isinstance(value, list) else [value]
        if key == action.by:
            if match_name(value, scene.entities) != id:
                return "a player acts only for their own character"
        elif key in action.given:
            if fold(as_text(value)) != fold(as_text(action.given[key])):
                return f"a player cannot change `{key}`"
        elif key not in free:
            return f"a player cannot give `{key}`"
        elif any(isinstance(each, Mapping | list) for each in items):
            return f"a player gives `{key}` by its name"
    return None


def for_players(error: Error) -> Error:
    """The same error, without its place in the rules or anything secret."""
    kind = next((each for each in (Invalid, Refused) if isinstance(error, each)), Error)
    if error.secret or kind is Error:
        return kind(WITHHELD)
    if isinstance(error, Invalid):
        return Invalid(error.text, cure=error.cure, code=error.code).under(*error.path)
    return Refused(error.text, cure=error.cure)

"""The one seam for chance and choice: an event's own `rolls` and `answers`, then people's replies.

With neither, a prompt raises `Waiting`. The game then rolls back, and runs the event again from
its start with one more reply, so that a waiting game is only data.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from houserule import dice
from houserule.errors import Invalid, Refused
from houserule.ir.types import FLAG, NUMBER, TEXT
from houserule.names import fold, spoken
from houserule.runtime import reading
from houserule.runtime.faults import out_of_steps, past_limit
from houserule.runtime.operations import spend
from houserule.runtime.outputs import Option, Prompt
from houserule.runtime.privacy import veiled
from houserule.runtime.questions import Question, RollQuestion, options_for, read_roll
from houserule.runtime.sites import Asked, Private, Rolled, is_veiled
from houserule.runtime.world import Entity, World

SECTIONS = ("rolls", "answers")

# Beyond so many steps for each question, all the runs of an event share a few times its limit.
_USUAL_STEPS = 50
_MOST_RERUNS = 4


@dataclass(frozen=True)
class Reply:
    """A `choice` of None takes the default, or has the dice rolled."""

    choice: Any
    note: str | None = None
    # The name of the question, where a person was asked it.
    prompt: str | None = None


class Waiting(Exception):
    def __init__(self, question: Question | RollQuestion) -> None:
        self.question = question


class Script:
    # How much of the log people have seen: up to their latest reply, and that too.
    shown = 0

    def __init__(
        self, g: World, event: Mapping[str, Any], replies: Sequence[Reply], ask_dice: bool
    ) -> None:
        # What has not been used yet, last first, each with its path in the event.
        self._left: dict[tuple[str, str], list[tuple[tuple[Any, ...], Any]]] = {}
        self._replies = list(reversed(replies))
        self._ask_dice = ask_dice
        self._asked = self._rerun = 0
        self._answered: Counter[str] = Counter()
        for section in SECTIONS:
            given = event.get(section)
            if given is not None and not isinstance(given, Mapping):
                message = f"`{section}` goes by name, so it cannot be {reading.quoted(given)}"
                raise Invalid(message, cure="write it as {name: value}").under(section)
            for name, value in (given or {}).items():
                self._add(g, section, name, value)

    @property
    def unused(self) -> tuple[tuple[Any, ...], ...]:
        return tuple(path for left in self._left.values() for path, _ in reversed(left))

    @property
    def given(self) -> dict[tuple[str, str], tuple[Any, ...]]:
        """The unused rolls and replies in order, by section and folded name."""
        return {key: tuple(each for _, each in reversed(left)) for key, left in self._left.items()}

    def roll(
        self, g: World, site: Rolled, rolled: dice.Dice, by: Entity | None
    ) -> int | dice.Rolled | None:
        """Real dice, if anyone has given them."""
        node = site.node
        name, needs_faces = node.result.name, node.form == "each"
        given = self._take("rolls", name)
        if given is None and self._ask_dice and rolled.count and node.form != "among":
            text = f"Roll {rolled} ({spoken(name)})."
            if g.log and type(g.log[-1][0]) is Private:
                text = veiled(text, f"Roll for {spoken(name)}.", hides_terms=True)
            prompt = Prompt(
                "roll", name, by.id if by else None, text, low=rolled.lowest, high=rolled.highest,
                dice=str(rolled), secret=node.secret,
            )  # fmt: skip
            given = self._reply(g, RollQuestion(prompt, rolled, needs_faces, site)).choice
        if given is None:
            return g.throw(node, rolled) if g.throw else None
        try:
            return read_roll(g, name, rolled, needs_faces, given)
        except Invalid as error:
            raise Refused(str(error)) from None

    def answer(self, g: World, question: Question) -> Reply:
        """The reply, with its choice read; or with None, if it is the default that nobody chose."""
        reply: Reply | None = self._take("answers", question.prompt.name)
        if reply is None:
            reply = self._unscripted(g, question)
        else:
            self._count(g)
        self._answered[question.prompt.name] += 1
        try:
            return (
                reply if reply.choice is None else Reply(question.read(g, reply.choice), reply.note)
            )
        except Invalid as error:
            raise Refused(str(error)) from None

    def _unscripted(self, g: World, question: Question) -> Reply:
        if g.standing is None:
            return self._reply(g, question)
        self._count(g)
        self.shown = len(g.log) + 1
        if standing := g.standing(question.prompt.name, self._answered[question.prompt.name]):
            # A standing answer gives way to the default if it is not on offer, or a plan says so.
            with suppress(Invalid):
                if question.allows(question.read(g, standing.choice)):
                    return Reply(standing.choice, read_note(g, standing.note))
        return Reply(question.prompt.default if question.allowed else None)

    def _count(self, g: World) -> None:
        self._asked += 1
        if self._asked > g.limits.prompts:
            past_limit(g, "prompts", "one event asks too many questions")

    def _reply(self, g: World, question: Question | RollQuestion) -> Reply:
        self._count(g)
        # Each reply has run the event from its start to here, and those runs add up.
        self._rerun += max(0, g.limits.steps - g.steps - _USUAL_STEPS * self._asked)
        if self._rerun > _MOST_RERUNS * g.limits.steps:
            out_of_steps(g)
        if self._replies:
            reply = self._replies.pop()
            # Only a saved reply can meet another question, and only if the rules have changed.
            if reply.prompt not in (None, question.prompt.name):
                raise Refused(f"the answer to `{reply.prompt}` came to `{question.prompt.name}`")
            self.shown = len(g.log) + 1
            return reply
        if is_veiled(g.log):
            question = replace(question, prompt=replace(question.prompt, secret=True))
        raise Waiting(question)

    def _take(self, section: str, name: str) -> Any:
        left = self._left and self._left.get((section, fold(name)))
        return left.pop()[1] if left else None

    def _add(self, g: World, section: str, name: Any, value: Any) -> None:
        key = section, fold(str(name))
        if key in self._left:
            raise Invalid(f"`{name}` is given twice", cure="put both in one list").under(
                section, name
            )
        several = isinstance(value, list | tuple)
        self._left[key] = []
        for index, each in reversed(list(enumerate(value if several else [value]))):
            path = (section, name, index) if several else (section, name)
            try:
                given = _roll(g, each) if section == "rolls" else _answer(g, each)
            except Invalid as error:
                raise Invalid(f"`{name}`: {error.text}", cure=error.cure).under(*path) from None
            self._left[key].append((path, given))


def _roll(g: World, given: Any) -> Any:
    """Only its shape can be judged before the dice are known."""
    if not isinstance(given, Mapping):
        return reading.number(g, given)
    if set(given) != {"faces"}:
        raise Invalid("a roll is a total or a list of faces", cure='write 12 or {"faces": [17, 4]}')
    faces = given["faces"] if isinstance(given["faces"], list | tuple) else [given["faces"]]
    return {"faces": [reading.number(g, face) for face in faces]}


def _answer(g: World, given: Any) -> Reply:
    choice, note = given, None
    if isinstance(given, Mapping) and given and set(given) <= {"choice", "note"}:
        choice, note = given.get("choice"), read_note(g, given.get("note"))
    if not isinstance(choice, str | int | float) and (choice is not None or given is None):
        cure = 'write an option, a value, or {"choice": …, "note": …}'
        raise Invalid(f"{reading.quoted(given)} is not an answer", cure=cure)
    return Reply(choice, note)


def read_note(g: World, note: Any) -> str | None:
    return None if note is None else g.reader.value(g, TEXT, note) or None


def choose(
    g: World,
    site: Asked,
    to: Entity | None,
    text: str,
    default: str,
    allowed: tuple[str, ...] | None,
    *offers: Option | None,
) -> tuple[str, str | None]:
    """Ask for one of a prompt's options. None stands for one that is not on offer."""
    offered = tuple(filter(None, offers))
    name, id = site.prompt.name, to.id if to else None
    prompt = Prompt("choice", name, id, text, offered, default, secret=site.secret)
    values = {option.name: option.name for option in offered}
    return _ask(g, site, Question(prompt, values, allowed=allowed or ()))


def request(
    g: World,
    site: Asked,
    to: Entity | None,
    text: str,
    default: Any,
    allowed: tuple[str, ...] | None,
    *terms: Any,
) -> tuple[Any, str | None]:
    """Ask for a value. `terms` are the low end, the high end and the choices."""
    assert site.prompt.answer is not None
    type, (low, high, choices) = site.prompt.answer.variable.type, terms
    spend(g, 8 * len(choices or ()))
    options = options_for(g, type, choices or ())
    spend(g, sum(len(option.text) for _, option in options.values()))
    if options and type not in (NUMBER, FLAG):
        default = next(name for name, (value, _) in options.items() if value == default)
    prompt = Prompt(
        "value", site.prompt.name, to.id if to else None, text,
        tuple(option for _, option in options.values()), default, low, high, secret=site.secret,
    )  # fmt: skip
    values = {name: pair[0] for name, pair in options.items()}
    return _ask(g, site, Question(prompt, values, type, allowed or ()))


def _ask(g: World, site: Asked, question: Question) -> tuple[Any, str | None]:
    texts = (option.text for option in question.prompt.options)
    spend(g, (len(question.prompt.text) + sum(map(len, texts))) // 16)
    g.log.append((site, question.prompt))
    g.script = g.script or Script(g, {}, (), ask_dice=False)
    reply = g.script.answer(g, question)
    g.log.append((site, question.prompt, reply))
    choice = question.prompt.default if reply.choice is None else reply.choice
    return question.value(choice), reply.note

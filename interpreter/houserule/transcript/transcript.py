"""Tells a game's outputs as play: a heading for each event, and under it what happened.

Give a `Transcript` each step's trace in turn. Its lines are plain text that is safe to print.
"""

from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, Literal, Protocol, TypeGuard

from houserule.diagnostics import printable
from houserule.ir import expiry
from houserule.ir.program import Field, Program, Track
from houserule.ir.secrecy import has_secret_names
from houserule.ir.types import DICE, NUMBER, Entity, Shape, Type, innermost, present
from houserule.names import fold, spoken
from houserule.runtime.outputs import (
    AnswerOutput,
    ChangeOutput,
    DurationOutput,
    EventOutput,
    Output,
    PromptOutput,
    Reason,
    RefusedOutput,
    RollOutput,
    SayOutput,
    ThresholdOutput,
)
from houserule.transcript import reasons
from houserule.transcript.wording import Wording, mentions, type_of

Style = Literal["title", "heading", "roll", "change", "say", "prompt", "answer", "refused", "why"]

_GAME_MASTER = "Game master"
# How many outputs the rules that hear a member start or end may put around that change.
_HOOKS_SPAN = 60
# How many outputs away from a change its own rule's `say` may stand, and still tell of it.
_EARSHOT = 4
# As in a play's script, which suits "the guards" as well as "Ann".
_BUILT_IN = {
    "enter": "Enter {}.",
    "leave": "Exit {}.",
    "override": "The game master changes {}.",
}


class Rules(Protocol):
    @property
    def program(self) -> Program: ...


@dataclass(frozen=True)
class Line:
    """One line, with its indent. `style` is for a host that wants colour."""

    text: str
    style: Style


class Transcript:
    """`why` adds the reasons in a trace, and `players` leaves out all that is secret.

    What the rules do to the `untold` tracks is left out too.
    """

    def __init__(
        self,
        rules: Rules,
        *,
        why: bool = False,
        players: bool = False,
        wording: type[Wording] = Wording,
        untold: Container[Track] = (),
    ) -> None:
        self._program, self._untold = rules.program, untold
        # The rules by which a member joins a list or leaves it, within an event of its own.
        events = (
            each for kind in rules.program.kinds.values() for each in (kind.starts, kind.ends)
        )
        self._implied = {each.name for each in events if each}
        self._why = why
        self._players = players
        self._wording = wording(self.name)
        self._names: dict[str, str] = {}
        self._bearers: Counter[str] = Counter()
        self._types: dict[str, Entity] = {}
        self._actor: str | None = None
        self._asked: PromptOutput | None = None

    def know(self, state: Mapping[str, Any]) -> None:
        """Learn the names in `Game.state`, for a game that was resumed or had an event undone."""
        self._names.clear()
        self._bearers.clear()
        is_secret = self._players and has_secret_names(self._program)
        for id, fields in state["entities"].items():
            self.rename(id, id if is_secret else fields["name"])

    def name(self, id: str) -> str:
        """An entity's name, and also its id where two have the same name."""
        name = self._names.get(id, id)
        return f"{name} ({id})" if self._bearers[name] > 1 and name != id else name

    def title(self, text: str) -> list[Line]:
        return [*_lines(text, "title", ""), Line("", "title")]

    def lines(
        self, trace: Sequence[Output | Reason], given: Mapping[str, Any] | None = None
    ) -> list[Line]:
        """The lines of one step, or of one whole event.

        With `given`, the event as it was sent, a heading also has the optional fields in it.
        """
        outputs = [
            each
            for each in trace
            if isinstance(each, Output) and not (self._players and each.secret)
        ]
        starts = [at for at, each in enumerate(outputs) if _is_input(each)]
        # Each of a crowd has a heading. Dice that were given for a number come under theirs.
        cuts = pairwise([0, *starts[1:], len(outputs)])
        told = [
            line for start, end in cuts for line in self._event(outputs[start:end], given or {})
        ]
        return told + self.reasons(trace)

    def _event(self, outputs: list[Output], given: Mapping[str, Any]) -> list[Line]:
        if groups := self._groups(outputs):
            outputs = [
                replace(each, text=self._wording.sentence(each.text, groups))
                if isinstance(each, SayOutput)
                else each
                for each in outputs
            ]
        # Worked out first, since the heading may take one of the `say` lines away.
        said = {
            id(each): (_said_around if each.rule in self._implied else _said_beside)(outputs, at)
            for at, each in enumerate(outputs)
            if isinstance(each, ChangeOutput)
        }
        lines: list[Line] = []
        if first := next(filter(_is_input, outputs), None):
            lines += _lines(self._heading(first, outputs, given), "heading", "")
        last_words = max(
            (at for at, each in enumerate(outputs) if isinstance(each, SayOutput | PromptOutput)),
            default=-1,
        )
        for at, output in enumerate(outputs):
            # Where the rules go on to tell of a crossing in their own words, ours are not needed.
            if isinstance(output, ThresholdOutput) and at < last_words:
                continue
            if _is_told_by_duration(outputs, at) or self._is_timed_member(outputs, at):
                continue
            if self._wording.is_brief and _is_overlap(outputs, at):
                continue
            for text, style in self._told(output, said.get(id(output), [])):
                told = _lines(text + " (secret)" * output.secret, style)
                is_echo = isinstance(output, DurationOutput) and output.ends and told == lines[-1:]
                lines += [] if is_echo and self._wording.is_brief else told
        # A heading alone would tell players that something was put right behind the screen.
        is_unseen = self._players and first and first.name == "override" and len(lines) == 1
        return [] if is_unseen else lines

    def _groups(self, outputs: list[Output]) -> list[tuple[str, ...]]:
        """The names in each list of entities that an event has, with and without repeats."""
        lists = (
            value
            for each in outputs
            if isinstance(each, EventOutput)
            for value in each.fields.values()
            if isinstance(value, list) and len(value) > 1
            if all(isinstance(id, str) and id in self._names for id in value)
        )
        groups = (ids for each in lists for ids in (each, dict.fromkeys(each)) if len(ids) > 1)
        return list(dict.fromkeys(tuple(self._names[id] for id in ids) for ids in groups))

    def _is_timed_member(self, outputs: list[Output], at: int) -> bool:
        """Whether a duration tells of this change. The member's own rules may speak in between."""
        change = outputs[at]
        if not (isinstance(change, ChangeOutput) and change.rule in self._implied):
            return False
        type = self._field(change.entity or "", change.field).type
        old, new = change.taken or change.old or [], change.added or change.new or []
        ends = len(new) < len(old)
        items = Counter(self._wording.value(each, type) for each in (old if ends else new))
        items -= Counter(self._wording.value(each, type) for each in (new if ends else old))
        near = outputs[max(0, at - 2) : at + 2] if ends else outputs[at : at + _HOOKS_SPAN]
        return any(
            isinstance(each, DurationOutput)
            and (each.entity, each.ends) == (change.entity, ends)
            and each.what in items
            for each in near
        )

    def refusal(self, given: Mapping[str, Any], text: str) -> list[Line]:
        """An event that was turned down, and so has no outputs to be told from."""
        name = given.get("event")
        events = {fold(event.name): event for event in self._program.events.values()}
        view = event.view if (event := events.get(fold(str(name)))) else None
        framing = "event", "rolls", "answers"
        fields = {key: given[key] for key in given if fold(str(key)) not in framing}
        if self._players and fold(str(name)) in _BUILT_IN:
            fields = {key: fields[key] for key in fields if fold(str(key)) == "id"}
        heading = self._described(name if isinstance(name, str) else "event", fields, view)
        return _lines(heading, "heading", "") + _lines(f"Refused: {text}", "refused")

    def reasons(self, trace: Sequence[Output | Reason]) -> list[Line]:
        if not self._why:
            return []
        found = [each for each in trace if isinstance(each, Reason)]
        told = reasons.told(found, players=self._players)
        return [line for text in told for line in _lines(text, "why")]

    def _heading(self, event: EventOutput, outputs: list[Output], given: Mapping[str, Any]) -> str:
        """If the rules open with a `say`, that is the heading, and it is taken out of `outputs`."""
        if event.name in _BUILT_IN:
            id = event.fields.get("id")
            if id is None:
                return _BUILT_IN[event.name].format("the tracks")
            if event.name == "enter":
                self.rename(id, event.fields.get("name", id))
                self._types[id] = self._program.entities[event.fields["entity"]]
            return _BUILT_IN[event.name].format(self.name(id))
        view = self._program.events[event.name].view
        self._actor = next(
            (
                event.fields.get(name)
                for name, field in view.fields.items()
                if isinstance(field.type, Entity)
            ),
            None,
        )
        for at, output in enumerate(outputs):
            match output:
                case SayOutput(secret=False):
                    del outputs[at]
                    return output.text
                case RollOutput(form="among") | RollOutput(rule=None):
                    pass
                case RollOutput() | ThresholdOutput() | PromptOutput():
                    break
        named = {fold(str(key)) for key in given}
        shown = {
            name: value
            for name, value in event.fields.items()
            if fold(name) in named or _is_required(view, name)
        }
        return self._described(event.name, shown, view)

    def _described(self, name: str, fields: Mapping[str, Any], view: Shape | None) -> str:
        """`Swing: attacker Osk, target Bram`, or `Turn: Osk` where there is one entity alone."""
        words = spoken(name)
        parts = []
        for key, value in fields.items():
            type = type_of(view, key)
            # What the game master types in may be a figure of theirs.
            if self._players and self._program.private and _has_figures(value, type):
                continue
            text = self._wording.value(value, type)
            alone = len(fields) == 1 and type is not None and isinstance(innermost(type), Entity)
            parts.append(
                text if alone else spoken(key) if value is True else f"{spoken(key)} {text}"
            )
        return words[:1].upper() + words[1:] + (f": {', '.join(parts)}" if parts else "")

    def _field(self, id: str, name: str) -> Field:
        shapes = [self._types[id]] if id in self._types else self._program.entities.values()
        return next(shape.fields[name] for shape in shapes if name in shape.fields)

    def _told(self, output: Output, said: list[str]) -> Iterator[tuple[str, Style]]:
        match output:
            case SayOutput():
                yield output.text, "say"
            case RollOutput() if output.form != "among":
                yield self._roll(output), "roll"
            case ChangeOutput():
                for text in self._change(output, said):
                    yield text, "change"
            case DurationOutput(entity=id):
                text = self._wording.duration(output, self._program.clock)
                yield f"{self.name(id)}: {text}" if id else text, "change"
            case ThresholdOutput():
                yield self._crossing(output), "say"
            case PromptOutput():
                self._asked = output
                yield output.text, "prompt"
            case AnswerOutput():
                yield self._answer(output), "answer"
            case RefusedOutput():
                yield f"Refused: {output.text}", "refused"

    def _roll(self, roll: RollOutput) -> str:
        faces = roll.faces or []
        if roll.form == "each":
            result = ", ".join(map(str, faces)) or str(roll.total)
        elif len(faces) > 1:
            result = f"{roll.total} ({', '.join(map(str, faces))})"
        else:
            result = str(roll.total)
        text = result if roll.dice == result else f"{roll.dice} → {result}"
        if roll.plus:
            text += f", {roll.plus:+} = {roll.total + roll.plus}"
        if roll.table:
            text += f" on {spoken(roll.table)}"
        if roll.by is not None and (roll.table or roll.by != self._actor):
            text += f", rolled by {self.name(roll.by)}"
        return f"{spoken(roll.name):7}  {text}"

    def _change(self, change: ChangeOutput, said: list[str]) -> Iterator[str]:
        if change.entity is None:
            track = self._program.tracks[change.field]
            # A track that points at someone, such as whose turn it is, repeats the headings.
            echo = isinstance(present(track.type), Entity) and change.new in (self._actor, None)
            if not (echo or track.internal or track in self._untold) or change.rule is None:
                yield from self._worded(None, change, track.type, said)
            return
        field = self._field(change.entity, change.field)
        if not field.internal or change.rule is None:
            owner, name = self.name(change.entity), self._names.get(change.entity, change.entity)
            about = [text for text in said if mentions(text, name)]
            yield from self._worded(owner, change, field.type, about)
        if change.field == "name":
            self.rename(change.entity, change.new)

    def _worded(
        self, owner: str | None, change: ChangeOutput, type: Type, said: list[str]
    ) -> Iterator[str]:
        if change.added or change.taken:
            return self._wording.adjustment(owner, change, type, said)
        return self._wording.change(owner, change.field, change.old, change.new, type, said)

    def _crossing(self, threshold: ThresholdOutput) -> str:
        view = self._program.events[threshold.name].view
        subjects = (
            {field.name: threshold.fields[field.name]}
            for event in self._program.events.values()
            for declared in event.thresholds
            if declared.name == threshold.name
            for _, fixed in declared.fixed
            for field in view.fields.values()
            if fixed.span.text == field.name and isinstance(field.type, Entity)
            if field.name in threshold.fields
        )
        return self._described(threshold.name, next(subjects, {}), view)

    def _answer(self, answer: AnswerOutput) -> str:
        options = self._asked.options if self._asked and self._asked.name == answer.name else ()
        choice = self._wording.value(answer.choice, None)
        text = next((each.text for each in options if fold(each.name) == fold(choice)), choice)
        if answer.default:
            text += " (by default)"
        if answer.note:
            text += f'{"" if text.endswith((".", "!", "?")) else "."} "{answer.note}"'
        return f"› {_GAME_MASTER if answer.by is None else self.name(answer.by)}: {text}"

    def rename(self, id: str, name: str) -> None:
        if id in self._names:
            self._bearers -= Counter([self._names[id]])
        self._names[id] = name
        self._bearers[name] += 1


def _said_beside(outputs: list[Output], at: int) -> list[str]:
    """The `say` lines next to a change, and those of its own rule a little further off."""
    near = range(max(0, at - _EARSHOT), min(len(outputs), at + _EARSHOT + 1))
    return [
        each.text
        for place in near
        if isinstance(each := outputs[place], SayOutput)
        and outputs[at].rule is not None
        and (abs(place - at) == 1 or each.rule == outputs[at].rule)
    ]


def _said_around(outputs: list[Output], at: int) -> list[str]:
    """The nearest `say` lines on each side, where only the starts of events come between."""
    sides = outputs[max(0, at - _HOOKS_SPAN) : at][::-1], outputs[at + 1 : at + _HOOKS_SPAN]
    nearest = (next((e for e in side if not isinstance(e, EventOutput)), None) for side in sides)
    return [each.text for each in nearest if isinstance(each, SayOutput)]


def _is_told_by_duration(outputs: list[Output], at: int) -> bool:
    """What is added for a while is named as its duration begins, and as it ends."""
    change = outputs[at]
    if not isinstance(change, ChangeOutput):
        return False
    if change.added or change.taken:
        ends = change.rule == expiry.RULE
    elif isinstance(change.new, list):
        ends = len(change.new) < len(change.old or ())
    else:
        return False
    return any(
        isinstance(each, DurationOutput)
        and (each.entity, each.ends, each.delayed) == (change.entity, ends, False)
        for each in (outputs[max(0, at - 1) : at] if ends else outputs[at + 1 : at + 2])
    )


def _is_overlap(outputs: list[Output], at: int) -> bool:
    """Whether a list gets a spare copy of an item for a while, or loses one and then the next.

    So a condition with three causes begins once and ends once.
    """
    change = outputs[at]
    if not (isinstance(change, ChangeOutput) and isinstance(change.old, list) and change.new):
        return False
    old, new = Counter(map(repr, change.old)), Counter(map(repr, change.new))
    if old.keys() != new.keys() or old.total() == new.total() or isinstance(change.new[0], int):
        return False
    for later in outputs[at + 1 : at + _HOOKS_SPAN]:
        match later:
            case DurationOutput(entity=change.entity, ends=False) if new > old:
                return True
            case ChangeOutput(entity=change.entity, field=change.field) if new < old:
                if (old - new).keys() <= (new - Counter(map(repr, later.new or ()))).keys():
                    return True
    return False


def _is_input(output: Output) -> TypeGuard[EventOutput]:
    return isinstance(output, EventOutput) and output.depth == 0


def _has_figures(value: Any, type: Type | None) -> bool:
    if isinstance(value, list):
        return any(_has_figures(each, type) for each in value)
    is_figure = type is not None and innermost(type) in (NUMBER, DICE)
    return is_figure or (isinstance(value, int | dict) and not isinstance(value, bool))


def _is_required(view: Shape, name: str) -> bool:
    field = view.fields.get(name)
    return field is not None and field.default is None and not field.internal


def _lines(text: str, style: Style, indent: str = "  ") -> list[Line]:
    """A text's later lines are indented further, so that none can pass for a heading."""
    first, *rest = printable(text).split("\n")
    later = [f"{indent}  {line}" for line in rest]
    return [Line(line.rstrip(), style) for line in [indent + first, *later]]

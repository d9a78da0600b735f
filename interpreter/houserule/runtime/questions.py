"""What a game can ask of people, and how it reads their replies."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from houserule import dice
from houserule.errors import Invalid
from houserule.ir.types import FLAG, NUMBER, TEXT, Entity, Enum, Record, Type, has_name
from houserule.names import closest, fold, listed
from houserule.runtime import reading
from houserule.runtime.outputs import Option, Prompt
from houserule.runtime.showing import shown
from houserule.runtime.sites import Rolled
from houserule.runtime.world import World


@dataclass(frozen=True)
class Question:
    """A prompt, with the value behind each option. With no options, `type` says what it takes."""

    prompt: Prompt
    values: dict[str, Any] = field(default_factory=dict)
    type: Type = TEXT
    # The choices that a plan leaves, if one has a say. The default is among them.
    allowed: tuple[str, ...] = ()

    def allows(self, choice: Any) -> bool:
        """Whether no plan overrules a choice that has been read."""
        name = shown(FLAG, choice, 0) if isinstance(choice, bool) else str(choice)
        return not self.allowed or fold(name) in map(fold, self.allowed)

    def read(self, g: World, choice: Any) -> Any:
        """A choice as the transcript gives it. None is the default. Raises `Invalid`."""
        prompt = self.prompt
        if choice is None:
            return prompt.default
        if prompt.options:
            return self._option(g, choice)
        value = g.reader.value(g, self.type, choice)
        too_low = prompt.low is not None and value < prompt.low
        if too_low or (prompt.high is not None and value > prompt.high):
            cure = f"it takes a number from {prompt.low} to {prompt.high}"
            raise Invalid(f"{value} is not on offer for `{prompt.name}`", cure=cure)
        return value

    def value(self, choice: Any) -> Any:
        """What the rules get for a choice that has been read."""
        return self.values[choice] if isinstance(choice, str) and self.values else choice

    def _option(self, g: World, choice: Any) -> Any:
        if self.type in (NUMBER, FLAG):
            value = g.reader.value(g, self.type, choice)
            if value in self.values.values():
                return value
        elif isinstance(choice, str | int):
            is_flag = isinstance(choice, bool)
            word = shown(FLAG, choice, 0) if is_flag else reading.word(g, choice, "an option")
            by_key = {fold(name): name for name in self.values}
            if name := word if word in self.values else by_key.get(fold(word)):
                return name
            if word == "" and word in self.values:
                return word
        near = closest(choice, self.values) if isinstance(choice, str) else None
        offer = f"choose from {listed(f'`{name}`' for name in self.values)}"
        raise Invalid(
            f"{reading.quoted(choice)} is not on offer for `{self.prompt.name}`",
            cure=f"did you mean `{near}`? Or {offer}" if near else offer,
        )


@dataclass(frozen=True)
class RollQuestion:
    prompt: Prompt
    dice: dice.Dice
    needs_faces: bool
    site: Rolled

    def read(self, g: World, choice: Any) -> Any:
        """A total, or `{"faces": […]}`. None has the dice rolled. Raises `Invalid`."""
        if choice is None:
            return None
        given = read_roll(g, self.prompt.name, self.dice, self.needs_faces, choice)
        return given if isinstance(given, int) else {"faces": list(given.faces)}


def read_roll(
    g: World, name: str, rolled: dice.Dice, needs_faces: bool, given: Any
) -> int | dice.Rolled:
    """Real dice: their total, or the roll that their faces make."""
    try:
        if isinstance(given, Mapping) and set(given) == {"faces"}:
            faces = given["faces"] if isinstance(given["faces"], list | tuple) else [given["faces"]]
            return dice.from_faces(rolled, [reading.number(g, face) for face in faces], g.limits)
        total = reading.number(g, given)
    except Invalid as error:
        cure = error.cure if isinstance(given, Mapping) and "faces" in given else ""
        cure = cure or f'give its total, {_range(rolled)}, or {{"faces": […]}}'
        raise Invalid(f"the roll `{name}` is {rolled}, but {error.text}", cure=cure) from None
    if not dice.can_total(rolled, total):
        raise Invalid(f"the roll `{name}` cannot be {total}: {rolled} gives {_range(rolled)}")
    if needs_faces and rolled.plain and rolled.plain[0] == 1:
        return dice.from_faces(rolled, [total - rolled.plain[2]], g.limits)
    if needs_faces:
        cure = 'give each die, as in {"faces": [4, 2]}'
        raise Invalid(f"the roll `{name}` needs the faces of {rolled}, not a total", cure=cure)
    return total


def options_for(g: World, type: Type, choices: Sequence[Any]) -> dict[str, tuple[Any, Option]]:
    """A name and words for each different value that can be chosen."""
    found: dict[str, tuple[Any, Option]] = {}
    taken: set[str] = set()
    for position, value in enumerate(dict.fromkeys(choices), start=1):
        name, text = _name_and_text(g, type, value)
        while fold(name) in taken and type not in (NUMBER, TEXT):
            name = f"{name} {position}"
        taken.add(fold(name))
        found[name] = value, Option(name, text)
    return found


def _name_and_text(g: World, type: Type, value: Any) -> tuple[str, str]:
    text = shown(type, value, g.limits.text)
    if isinstance(type, Entity):
        return value.id, text
    if isinstance(type, Enum):
        return value, text
    if isinstance(type, Record) and not (has_name(type) and value[type.fields["name"].index]):
        texts = (value[each.index] for each in type.fields.values() if each.type == TEXT)
        return next(filter(None, texts), text), text
    return text, text


def _range(rolled: dice.Dice) -> str:
    ranges = dice.totals(rolled)
    if rolled.highest is None:
        words = f"{rolled.lowest} or more"
    else:
        words = f"{rolled.lowest} to {rolled.highest}"
    return words if len(ranges) == 1 else f"{words}, with gaps"

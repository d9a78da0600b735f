"""A scenario's plans: as they are written, in words, and as the rules' hidden track holds them."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from houserule.ir.program import Program
from houserule.names import fold, listed, spoken

# The key for the choices that fall to no entity. Its lines have an empty `who`.
GAME_MASTER = "game master"
NOT = "not "


class Line(NamedTuple):
    """`who` uses an option, or `never` does, while all the situations in `when` hold.

    `who` and `option` may be a crowd's id. With no `choice`, it is for any that has the option.
    A situation that must not hold starts with `NOT`.
    """

    who: str
    option: str
    choice: str = ""
    never: bool = False
    when: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = {"never" if self.never else "use": self.option}
        data |= {"for": self.choice} if self.choice else {}
        return data | (
            {"when": list(self.when) if self.when[1:] else self.when[0]} if self.when else {}
        )


def to_json(lines: Iterable[Line]) -> dict[str, list[dict[str, Any]]]:
    """As a scenario's `plans` takes them."""
    data: dict[str, list[dict[str, Any]]] = {}
    for line in lines:
        data.setdefault(line.who or GAME_MASTER, []).append(line.to_json())
    return data


def in_words(line: Line, program: Program) -> str:
    """Such as "when it is bloodied, use second wind"."""
    prompt, option = program.prompts.get(line.choice), spoken(line.option)
    what = f"use {option}"
    if prompt and not prompt.internal:
        what = f'answer {option} to "{spoken(prompt.name)}"'
    elif prompt and prompt.asks_for_entity:
        what = f"pick {line.option} as {spoken(prompt.name)}"
    if line.when:
        return f"{situations_in_words(line.when, program)}, {'never ' * line.never}{what}"
    return f"{'never' if line.never else 'always'} {what}"


def situations_in_words(when: Collection[str], program: Program) -> str:
    """Such as "when it is dark, unless it is raining"."""
    holding = [program.situations[each].title for each in when if not each.startswith(NOT)]
    barring = [program.situations[e.removeprefix(NOT)].title for e in when if e.startswith(NOT)]
    parts = ("when", holding, "and"), ("unless", barring, "or")
    return ", ".join(f"{word} {listed(titles, joint)}" for word, titles, joint in parts if titles)


def members(name: str, ids: Collection[str]) -> list[str]:
    """The one who has this id, or else the crowd."""
    crowd = re.compile(re.escape(fold(name)) + r"\d+")
    own = [id for id in ids if fold(id) == fold(name)]
    return own or [id for id in ids if crowd.fullmatch(fold(id))]


def held(lines: Iterable[Line], ids: Mapping[str, Any]) -> tuple[Any, ...]:
    """The value of the track that `ir.plans` declares, for a game that has these ids."""
    return tuple(each for line in lines for each in _records(line, ids))


def _records(line: Line, ids: Collection[str]) -> Iterator[tuple[Any, ...]]:
    when = tuple(each for each in line.when if not each.startswith(NOT))
    unless = tuple(each.removeprefix(NOT) for each in line.when if each.startswith(NOT))
    number = int(line.option) if re.fullmatch(r"-?[0-9]{1,15}", line.option) else None
    for who in members(line.who, ids) if line.who else [""]:
        for option in dict.fromkeys([line.option, *members(line.option, ids)]):
            yield who, line.choice, option, number, line.never, when, unless

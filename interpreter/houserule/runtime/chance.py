"""Every roll in play: from the script if it has one, and otherwise from the keyed hash.

A die's face depends only on the seed, the count of accepted input events, the tries refused since
the last, the rule, the roll's name, its occurrence and the die's place in the roll. The manual
states the hash, and saved games depend on it: it must never change.
"""

import hashlib
import re
from dataclasses import replace
from itertools import count
from typing import Any

from houserule import dice
from houserule.ir import code
from houserule.ir.program import Field
from houserule.ir.types import DICE, NUMBER, present
from houserule.runtime import reading
from houserule.runtime.faults import Fault
from houserule.runtime.operations import spend
from houserule.runtime.sites import Rolled
from houserule.runtime.world import Entity, Table, World

EVENT_STRIDE = 0xA0761D6478BD642F
TRY_STRIDE = 0x1D8E4E27C47D124F
_ROLL_STRIDE = 0x8EBC6AF09C88C6E3
DIE_STRIDE = 0x589965CC75374CC3
MIXER = 0xE7037ED1A0B428DB
# The step that a `roll` costs as a statement covers this many dice, however they are rolled.
_FREE_DICE = 2
# The steps for each term of dice that are not just NdM+k.
_TERM = 8
# What tells dice from any other text that is given for a number.
DIE = r"[dD]\s*[0-9%fF]"


def key_of(text: str) -> int:
    digest = hashlib.blake2b(text.encode(errors="replace"), digest_size=8).digest()
    return int.from_bytes(digest, "big")


def face(point: int, sides: int) -> int:
    mixed = point * (point ^ MIXER)
    return (mixed ^ mixed >> 64) % sides + 1


def has_thrown(g: World) -> bool:
    """Whether the event in progress has rolled any die. Totals from a script do not count."""
    return g.thrown_in is g.log or any(type(entry[0]) is Rolled and entry[2] for entry in g.log)


def takes_dice(field: Field) -> bool:
    """Whether an event's field can be given as dice, which are then rolled."""
    return present(field.type) == NUMBER and field.choices is None


def dice_for(g: World, field: Field, given: Any) -> dice.Dice | None:
    """The dice that were given in place of a number, if any were."""
    if not (isinstance(given, str) and takes_dice(field) and re.search(DIE, given)):
        return None
    rolled: dice.Dice = reading.read_field(g, replace(field, type=DICE), given)
    return rolled


def roll_for(field: Field, rolled: dice.Dice) -> code.Roll:
    """The roll that stands for such dice. It has the field's name, and belongs to no rule."""
    source = code.Constant(rolled, type=DICE, span=field.span)
    return code.Roll(field.variable, "total", source, None, None, False, span=field.span)


def read_or_roll(g: World, field: Field, given: Any) -> Any:
    if (rolled := dice_for(g, field, given)) is None:
        return reading.read_field(g, field, given)
    site = Rolled(roll_for(field, rolled), None, key_of(f" {field.name}"))
    return total(g, site, rolled, None)


def total(g: World, site: Rolled, rolled: dice.Dice, by: Entity | None) -> int:
    return _roll(g, site, rolled, by)[0]


def each(g: World, site: Rolled, rolled: dice.Dice, by: Entity | None) -> tuple[int, ...]:
    return _roll(g, site, rolled, by)[1]


def on(g: World, site: Rolled, table: Table, by: Entity | None, plus: int) -> Any:
    assert table.dice is not None
    return row_for(g, table, total(g, site, table.dice, by), plus)


def row_for(g: World, table: Table, result: int, plus: int) -> Any:
    """The row for the roll that has just been logged."""
    g.log[-1] += (table, plus)
    return table.row(result + plus)


def among(g: World, site: Rolled, items: tuple[Any, ...], by: Entity | None) -> Any:
    return items[total(g, site, die_for(items), by) - 1]


def die_for(items: tuple[Any, ...]) -> dice.Dice:
    if not items:
        raise Fault("there is no rolling among the items of an empty list")
    return dice.single(len(items))


def _roll(
    g: World, site: Rolled, rolled: dice.Dice, by: Entity | None
) -> tuple[int, tuple[int, ...]]:
    """The total and the kept faces. A scripted roll still counts as an occurrence."""
    if g.rolled_in is not g.log:
        g.rolled, g.rolled_in = {}, g.log
    key = site.key
    point = g.rolled[key] = g.rolled[key] + _ROLL_STRIDE if key in g.rolled else g.key + key
    if rolled.count > _FREE_DICE:
        spend(g, rolled.count)
    given = g.script.roll(g, site, rolled, by) if g.script else None
    if given is None and rolled.plain:
        number, sides, result = rolled.plain
        faces: tuple[int, ...] = (face(point, sides),) if number else ()
        if number > 1:
            faces += tuple([face(point + die * DIE_STRIDE, sides) for die in range(1, number)])
        result += sum(faces)
        g.log.append((site, rolled, faces, result, by))
        return result, faces
    if isinstance(given, int):
        g.log.append((site, rolled, None, given, by))
        return given, ()
    if given is None:
        points = count(point, DIE_STRIDE)
        given = dice.roll(rolled, lambda sides: face(next(points), sides), g.limits)
        spend(g, max(0, len(given.faces) - rolled.count) + _TERM * rolled.size)
    g.log.append((site, rolled, given.faces, given.total, by))
    return given.total, given.kept

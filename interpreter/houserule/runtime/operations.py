"""The operations on values that generated code calls. Each pays in steps for the work it does."""

from collections.abc import Callable
from typing import Any

from houserule import dice
from houserule.ir.types import Type
from houserule.names import fold, suggestion
from houserule.runtime.faults import Fault, out_of_steps, past_limit
from houserule.runtime.showing import shown
from houserule.runtime.world import Entity, Table, World

Items = tuple[Any, ...]

# Copying or scanning this many items, or holding this many characters, counts as one.
_BULK = 16
_REMEMBERED_WEIGHTS = 32
_SHORT = 64
# Writing out this many items of a trace or a state counts as one step.
_WRITTEN = 4


def spend(g: World, steps: int) -> None:
    g.steps -= steps
    if g.steps < 0:
        out_of_steps(g)


def passes(g: World, items: Items, steps: int) -> Items:
    """Pay for going through a list, at so many steps an item."""
    g.steps -= len(items) * steps
    if g.steps < 0:
        out_of_steps(g)
    return items


def large(g: World, number: int) -> int:
    if abs(number) > g.limits.number:
        past_limit(g, "number", "a number has grown too large")
    return number


def text(g: World, *parts: str) -> str:
    size = sum(map(len, parts))
    if size > g.limits.text:
        past_limit(g, "text", "a text has grown too long")
    spend(g, size)
    return "".join(parts)


def show(g: World, type: Type, value: Any) -> str:
    words = shown(type, value, g.limits.text)
    spend(g, len(words))
    return words


def key(g: World, name: str) -> str:
    if len(name) > _SHORT:
        spend(g, len(name))
    return fold(name)


def same_name(g: World, one: str | None, other: str | None) -> bool:
    if one is None or other is None:
        return one is other
    return (len(one) <= _SHORT and one == other) or key(g, one) == key(g, other)


def weight(g: World, value: Items) -> int:
    """The size of a list or a record, counted deep."""
    if known := g.weights.get(id(value)):
        return known[1]
    spend(g, 1 + len(value) // 4)
    total = len(value)
    for each in value:
        if type(each) is tuple:
            total += weight(g, each) if each else 0
        elif type(each) is str:
            total += len(each) // _BULK
        elif type(each) is dice.Dice:
            total += each.size // 4
    if total > _SHORT:
        _remember(g, value, total)
    return total


def _remember(g: World, value: Items, total: int) -> None:
    if len(g.weights) >= _REMEMBERED_WEIGHTS:
        g.weights.clear()
    # Holding the value keeps its identity from passing to another.
    g.weights[id(value)] = value, total


def _within_limit(g: World, size: int) -> None:
    if size > g.limits.list:
        past_limit(g, "list", "a list has grown too long")


def weighed(g: World, value: Items) -> Items:
    _within_limit(g, weight(g, value))
    return value


def join(g: World, one: Items, other: Items) -> Items:
    size = len(one) + len(other)
    _within_limit(g, size)
    spend(g, size // _BULK)
    return one + other


def join_deep(g: World, one: Items, other: Items) -> Items:
    total = weight(g, one) + weight(g, other)
    _within_limit(g, total)
    joined = join(g, one, other)
    if total > _SHORT:
        _remember(g, joined, total)
    return joined


def _index(items: Items, position: int) -> int:
    if not 1 <= position <= len(items):
        raise Fault(f"there is no item {position} in a list of {len(items)}")
    return position - 1


def item(items: Items, position: int) -> Any:
    return items[_index(items, position)]


def with_item(g: World, items: Items, position: int, value: Any) -> Items:
    index = _index(items, position)
    spend(g, len(items) // _BULK)
    return (*items[:index], value, *items[index + 1 :])


def scanned(g: World, items: Items) -> Items:
    """Pay for one quick pass over a flat list."""
    if len(items) >= _BULK:
        spend(g, len(items) // _BULK)
    return items


def scanned_deep(g: World, value: Items | str | None) -> Items | str | None:
    if value:
        spend(g, (len(value) // _BULK if isinstance(value, str) else weight(g, value)) // _BULK)
    return value


def recorded(g: World, value: Any) -> None:
    """Pay for a value in the trace or the state. Sharing it is free, but writing it out is not."""
    if type(value) is tuple:
        spend(g, weight(g, value) // _WRITTEN)
    elif isinstance(value, str | dice.Dice):
        spend(g, len(str(value)) // _BULK)


def without(items: Items, value: Any) -> Items:
    if value not in items:
        return items
    index = items.index(value)
    return items[:index] + items[index + 1 :]


def in_order(g: World, items: Items, *keys: Items) -> Items:
    spend(g, len(items))
    ranked = sorted(zip(*keys, range(len(items)), strict=True))
    return tuple([items[each[-1]] for each in ranked])


def take(g: World, items: Items, number: int) -> Items:
    return scanned(g, items[: max(0, number)])


def unique(g: World, items: Items) -> Items:
    spend(g, len(items) // _WRITTEN)
    return tuple(dict.fromkeys(items))


def extreme(pick: Callable[[Items], int], items: Items) -> int:
    if not items:
        raise Fault(f"an empty list has no item for `{pick.__name__}` to give")
    return pick(items)


def find(g: World, items: Items, index: int, name: str) -> Any:
    """The first entity or record whose name, which is its field `index`, matches; or None."""
    spend(g, len(items) // 2)
    wanted = key(g, name)
    for each in items:
        if key(g, each.f0 if isinstance(each, Entity) else each[index]) == wanted:
            return each
    return None


def named(g: World, items: Items, index: int, name: str) -> Any:
    if (found := find(g, items, index, name)) is None:
        raise Fault(f"nothing in the list is called `{name}`")
    return found


def keyed_row(g: World, table: Table, name: str) -> Any:
    found = table.by_key.get(key(g, name))
    if found is None:
        cure = suggestion(name, (row.key for row in table.declared.rows))
        raise Fault(f"`{table.declared.name}` has no row `{name}` ({cure})")
    return found


def expect(value: Any, otherwise: str) -> Any:
    if value is None:
        raise Fault(otherwise)
    return value


def as_dice(number: int | None) -> dice.Dice | None:
    return None if number is None else dice.constant(number)


def built(g: World, value: dice.Dice) -> dice.Dice:
    """Pay for making dice, which may have taken a look at every total that they can reach."""
    g.steps -= _BULK if value.plain else 4 * _BULK * value.size
    if g.steps < 0:
        out_of_steps(g)
    return value


def average(g: World, value: dice.Dice) -> int:
    found, work = dice.floor_of_mean(value, g.limits)
    spend(g, work)
    return found


def highest(value: dice.Dice) -> int:
    if value.highest is None:
        raise Fault(f"`{value}` can go on exploding, so it has no highest total")
    return value.highest

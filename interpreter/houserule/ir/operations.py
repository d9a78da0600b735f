"""The operations on values, and all that an analysis or a back end may assume about each."""

from typing import Literal, NamedTuple

Operation = Literal[
    "+", "-", "*", "/", "negate", "divide_up", "abs", "min", "max", "<", "<=", ">", ">=",
    "remainder", "rank",
    "is", "not", "and", "or", "if", "otherwise", "expect",
    "as_dice", "dice+", "dice-", "dice*", "dice/", "counted", "more_dice", "highest",
    "average", "die", "dice_of", "exploding",
    "text", "same_name", "id",
    "list", "join", "item", "with_item", "without", "contains", "named", "has_named",
    "count", "sum", "any", "all", "first", "least", "greatest", "sorted", "take", "unique",
    "rows", "row",
]  # fmt: skip


class Facts(NamedTuple):
    """In a signature, `T` is any type, `[T]` a list, `T?` may be none, and `…` means more."""

    signature: str
    # Some operands make it refuse its event. Limits on size and steps do not count.
    fails: bool = False
    # It works out only the operands that it needs.
    lazy: bool = False
    # What it does with a number past the limit. Any other operation refuses one as an operand.
    # It `makes` one, `passes` one on as its result, or `takes` one and gives a result in range.
    large: Literal["makes", "passes", "takes"] | None = None
    # The order of the list that it is given makes no difference.
    orderless: bool = False
    # It looks at every field of a record, only at its `name`, or at both and an entity's name.
    reads: Literal["fields", "name", "shown"] | None = None


OPERATIONS: dict[Operation, Facts] = {
    "+": Facts("number, number -> number", large="makes"),
    "-": Facts("number, number -> number", large="makes"),
    "*": Facts("number, number -> number", large="takes"),
    "/": Facts("number, number -> number", fails=True, large="passes"),
    "divide_up": Facts("number, number -> number", fails=True, large="passes"),
    # `a - a / b * b`, which has the sign of `b`.
    "remainder": Facts("number, number -> number", fails=True),
    # A value's place among those of its enum, from 0.
    "rank": Facts("enum -> number"),
    "negate": Facts("number -> number", large="passes"),
    "abs": Facts("number -> number", large="passes"),
    "min": Facts("number, number, … -> number", large="passes"),
    "max": Facts("number, number, … -> number", large="passes"),
    "<": Facts("number, number -> flag", large="takes"),
    "<=": Facts("number, number -> flag", large="takes"),
    ">": Facts("number, number -> flag", large="takes"),
    ">=": Facts("number, number -> flag", large="takes"),
    "is": Facts("T, T -> flag", large="takes", reads="fields"),
    "not": Facts("flag -> flag"),
    "and": Facts("flag, flag -> flag", lazy=True),
    "or": Facts("flag, flag -> flag", lazy=True),
    "if": Facts("flag, T, T -> T", lazy=True, large="passes"),
    "otherwise": Facts("T?, T -> T", lazy=True, large="passes"),
    # The value, or else a failure with those words.
    "expect": Facts("T?, text -> T", fails=True),
    "as_dice": Facts("number? -> dice?"),
    "dice+": Facts("dice, dice -> dice"),
    "dice-": Facts("dice, dice -> dice"),
    "dice*": Facts("dice, dice -> dice"),
    "dice/": Facts("dice, dice -> dice", fails=True),
    # `(n)d6`, from the number and the dice `1d6`.
    "counted": Facts("number, dice -> dice", fails=True),
    "more_dice": Facts("dice, number -> dice", fails=True),
    "highest": Facts("dice -> number", fails=True),
    # The mean, rounded down.
    "average": Facts("dice -> number", fails=True),
    # One die with that many sides.
    "die": Facts("number -> dice", fails=True),
    "dice_of": Facts("dice -> dice"),
    "exploding": Facts("dice -> dice", fails=True),
    # Shows its operands one after another.
    "text": Facts("… -> text", reads="shown"),
    # Compares two texts as keys.
    "same_name": Facts("text?, text? -> flag"),
    # What scenarios and plans know an entity by.
    "id": Facts("entity -> text"),
    "list": Facts("… -> [T]"),
    "join": Facts("[T], [T] -> [T]"),
    # Positions count from 1.
    "item": Facts("[T], number -> T", fails=True),
    "with_item": Facts("[T], number, T -> [T]", fails=True),
    # Drops the first equal item, if there is one.
    "without": Facts("[T], T -> [T]", reads="fields"),
    "contains": Facts("[T], T -> flag", orderless=True, reads="fields"),
    "named": Facts("[T], text -> T", fails=True, reads="name"),
    "has_named": Facts("[T], text -> flag", reads="name"),
    "count": Facts("[T] -> number", orderless=True),
    "sum": Facts("[number] -> number", large="makes", orderless=True),
    "any": Facts("[flag] -> flag", orderless=True),
    "all": Facts("[flag] -> flag", orderless=True),
    "first": Facts("[T] -> T?"),
    "least": Facts("[number] -> number", fails=True, orderless=True),
    "greatest": Facts("[number] -> number", fails=True, orderless=True),
    # Each further list has a key for each item. Lowest first, by the first keys and then the next;
    # ties keep their order.
    "sorted": Facts("[T], [number], … -> [T]"),
    # The first so many: all of them if there are fewer, and no items for a number under 1.
    "take": Facts("[T], number -> [T]"),
    # The first of each set of equal items.
    "unique": Facts("[T] -> [T]", reads="fields"),
    "rows": Facts("table? -> [T]?"),
    # By a total, which takes the nearest row, or by a name, which can fail.
    "row": Facts("table, T -> T", fails=True),
}

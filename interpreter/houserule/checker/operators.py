"""The types of arithmetic, comparisons and logic."""

from dataclasses import replace
from typing import Literal, assert_never

from houserule import dice
from houserule.checker import expressions
from houserule.checker.coercion import (
    apply,
    as_list,
    certain,
    common,
    converted,
    fitted,
    is_mistake,
    item_of,
    quoted,
)
from houserule.checker.context import mistake
from houserule.checker.scope import Scope
from houserule.diagnostics import Span
from houserule.errors import Invalid
from houserule.ir import code, members
from houserule.ir.program import Field
from houserule.ir.types import (
    DICE,
    FLAG,
    MISTAKE,
    NONE,
    NOTHING,
    NUMBER,
    TEXT,
    Entity,
    Enum,
    EventView,
    ListOf,
    OrNone,
    Record,
    Shape,
    TableOf,
    Type,
    described,
    has_name,
    innermost,
    or_none,
    present,
)
from houserule.names import listed
from houserule.syntax import nodes

Sign = Literal["+", "-", "*", "/"]

_ON_DICE: dict[Sign, code.Operation] = {"+": "dice+", "-": "dice-", "*": "dice*", "/": "dice/"}


def unary(scope: Scope, node: nodes.Unary) -> code.Expression:
    if node.operator == "not":
        return apply("not", FLAG, node.span, expressions.check(scope, node.operand, FLAG, "`not`"))
    value = certain(scope, expressions.infer(scope, node.operand))
    if value.type == DICE:
        zero = code.Constant(0, type=NUMBER, span=node.span)
        return arithmetic(scope, "-", zero, value, node.span)
    value = fitted(scope, value, NUMBER, "`-`")
    if isinstance(value, code.Constant) and value.type == NUMBER:
        return code.Constant(-value.value, type=NUMBER, span=node.span)
    return apply("negate", NUMBER, node.span, value)


def binary(scope: Scope, node: nodes.Binary, expected: Type | None) -> code.Expression:
    operator, span = node.operator, node.span
    match operator:
        case "and" | "or":
            left = expressions.check(scope, node.left, FLAG, f"`{operator}`")
            onward = scope.given(left, operator == "and")
            right = expressions.check(onward, node.right, FLAG, f"`{operator}`")
            return apply(operator, FLAG, span, left, right)
        case "+" | "-" | "*" | "/":
            hint = expected if expected and isinstance(present(expected), ListOf) else None
            left, right = _sides(scope, node, hint)
            if operator == "*":
                _warn_of_fraction(scope, left, right)
                _warn_of_fraction(scope, right, left)
            return arithmetic(scope, operator, left, right, span)
        case "<" | "<=" | ">" | ">=":
            return apply(operator, FLAG, span, *_in_order(scope, node))
        case "is" | "is not":
            test = _same(scope, node)
        case "in" | "not in":
            test = _within(scope, node)
        case "otherwise":
            return _otherwise(scope, node, expected)
        case _:
            assert_never(operator)
    return apply("not", FLAG, span, test) if "not" in operator else test


def arithmetic(
    scope: Scope, sign: Sign, left: code.Expression, right: code.Expression, span: Span
) -> code.Expression:
    left, right = certain(scope, left), certain(scope, right)
    if is_mistake(left.type, right.type):
        return mistake(span)
    if sign == "+" and left.type == TEXT:
        return apply("text", TEXT, span, left, fitted(scope, right, TEXT, "adding to text"))
    if sign == "+" and isinstance(left.type, ListOf | TableOf):
        own = ListOf(item_of(left.type))
        type = present(common(own, right.type) or own)
        right = fitted(scope, right, type, "adding to this list")
        return apply("join", type, span, converted(left, type), right)
    if DICE not in (left.type, right.type):
        left = fitted(scope, left, NUMBER, f"`{sign}`")
        if is_mistake(left.type):
            return left
        return apply(sign, NUMBER, span, left, fitted(scope, right, NUMBER, f"`{sign}`"))
    left, right = (fitted(scope, side, DICE, f"`{sign}`") for side in (left, right))
    if is_mistake(left.type, right.type):
        return mistake(span)
    if not (isinstance(left, code.Constant) and isinstance(right, code.Constant)):
        return apply(_ON_DICE[sign], DICE, span, left, right)
    try:
        value = dice.combine(sign, left.value, right.value, scope.context.limits)
    except Invalid as error:
        return scope.context.error(error.text, span, error.cure)
    return code.Constant(value, type=DICE, span=span)


def name_of(scope: Scope, value: code.Expression, where: str) -> code.Expression:
    """The text that an enum value, a row or an entity is looked up by."""
    shape = present(value.type)
    if isinstance(shape, Record | Entity) and has_name(shape):
        type = or_none(TEXT) if isinstance(value.type, OrNone) else TEXT
        return code.FieldOf(value, shape.fields["name"], type=type, span=value.span)
    if isinstance(value.type, Enum):
        return apply("text", TEXT, value.span, value)
    return fitted(scope, value, TEXT, where)


def comparable(scope: Scope, type: Type, span: Span) -> bool:
    if innermost(type) == DICE:
        cure = "roll them first, with `roll result = …`, and compare the result"
        scope.context.error("dice cannot be compared", span, cure)
    elif isinstance(innermost(type), EventView):
        scope.context.error("events cannot be compared", span, "compare one of their fields")
    else:
        return True
    return False


def _warn_of_fraction(scope: Scope, factor: code.Expression, other: code.Expression) -> None:
    match factor:
        case code.Apply("/", (code.Constant(int(top)), code.Constant(int(bottom)))) if bottom > 0:
            if top % bottom:
                message = f"numbers are whole, so `{top} / {bottom}` is {top // bottom}"
                cure = f"multiply first: `{quoted(other.span)} * {top} / {bottom}`"
                scope.context.warn(message, factor.span, cure)


def _sides(
    scope: Scope, node: nodes.Binary, expected: Type | None = None
) -> tuple[code.Expression, code.Expression]:
    """Both operands, the clearer first, so that its type can explain a bare word in the other."""
    swap = expressions.needs_context(scope, node.left)
    swap = swap and not expressions.needs_context(scope, node.right)
    first, second = (node.right, node.left) if swap else (node.left, node.right)
    one = expressions.infer(scope, first, expected)
    hint = ListOf(one.type.row) if isinstance(one.type, TableOf) else one.type
    # After a mistake on one side, only a word that might have leant on it is excused.
    leans = hint != MISTAKE or node.operator in ("is", "is not")
    other = expressions.infer(scope, second, expected or (hint if leans else None))
    return (other, one) if swap else (one, other)


def _in_order(scope: Scope, node: nodes.Binary) -> tuple[code.Expression, code.Expression]:
    """The two sides of `<` or its kin, as numbers."""
    where = f"`{node.operator}`"
    left, right = _sides(scope, node)
    if isinstance(enum := present(left.type), Enum):
        left, right = (fitted(scope, side, enum, where) for side in (left, right))
        return rank(left), rank(right)
    left = fitted(scope, left, NUMBER, where)
    return left, fitted(scope, right, MISTAKE if is_mistake(left.type) else NUMBER, where)


def rank(value: code.Expression) -> code.Expression:
    """An enum value's place in declared order."""
    if isinstance(value, code.Constant) and isinstance(value.type, Enum):
        place = list(value.type.values).index(value.value)
        return code.Constant(place, type=NUMBER, span=value.span)
    return apply("rank", NUMBER, value.span, value)


def _same(scope: Scope, node: nodes.Binary) -> code.Expression:
    left, right = _sides(scope, node)
    span = node.span
    if NONE in (left.type, right.type):
        return apply("is", FLAG, span, left, right)
    left, right = (
        expressions.as_member(scope, a, b.type) for a, b in ((left, right), (right, left))
    )
    for thing, member in (left, right), (right, left):
        if (key := members.named(member)) and present(thing.type) is member.type:
            return replace(members.is_member(thing, key), span=span)
    for thing, text in (left, right), (right, left):
        if has_name(present(thing.type)) and present(text.type) == TEXT:
            expressions.warn_of_near_member(scope, text, thing.type)
            return apply("same_name", FLAG, span, name_of(scope, thing, "`is`"), text)
    if (type := common(left.type, right.type)) is None:
        enum = present(left.type)
        cure = "both sides must be the same kind of value"
        if isinstance(enum, Enum):
            cure = f"write {listed(f'`{value}`' for value in enum.values)}, with no quotes"
        elif holder := _field_for(left.type, right.type):
            place = f"{quoted(left.span)}.{holder.name}"
            is_list = isinstance(holder.type, ListOf)
            sought = quoted(right.span)
            cure = f"write `{sought} in {place}`" if is_list else f"write `{place} is {sought}`"
        elif DICE in (present(left.type), present(right.type)):
            cure = "roll the dice first, with `roll result = …`"
        message = f"{described(left.type)} is never {described(right.type)}"
        return scope.context.error(message, span, cure)
    if not comparable(scope, type, span):
        return mistake(span)
    return apply("is", FLAG, span, converted(left, type), converted(right, type))


def _field_for(owner: Type, value: Type) -> Field | None:
    """The field that someone who wrote `tam is disarmed` had in mind."""
    if not (isinstance(owner := present(owner), Shape) and isinstance(value, Enum)):
        return None
    return next((each for each in owner.fields.values() if innermost(each.type) is value), None)


def _within(scope: Scope, node: nodes.Binary) -> code.Expression:
    if isinstance(node.right, nodes.List) and not expressions.needs_context(scope, node.left):
        sought = expressions.infer(scope, node.left)
        found = expressions.infer(scope, node.right, ListOf(sought.type))
        source, item = as_list(scope, found, "`in`")
    else:
        source, item = as_list(scope, expressions.infer(scope, node.right), "`in`")
        sought = expressions.infer(scope, node.left, item)
    if not isinstance(item, OrNone):
        sought = certain(scope, sought)
    sought = expressions.as_member(scope, sought, item)
    if (key := members.named(sought)) and item is sought.type:
        return replace(members.has_member(source, key), span=node.span)
    match source:
        case code.Apply("list", items) if items and all(keys := [*map(members.named, items)]):
            if sought.type is item:
                names = code.Constant(tuple(keys), type=ListOf(TEXT), span=source.span)
                return apply("contains", FLAG, node.span, names, members.key_of(sought))
    if has_name(item) and sought.type == TEXT:
        expressions.warn_of_near_member(scope, sought, item)
        return apply("has_named", FLAG, node.span, source, sought)
    if (type := common(sought.type, item)) is None:
        message = f"{described(sought.type)} is never in {described(source.type)}"
        cure = f"`{quoted(sought.span)}` and the items must be the same kind of value"
        return scope.context.error(message, node.span, cure)
    if not comparable(scope, type, node.span):
        return mistake(node.span)
    source, sought = converted(source, ListOf(type)), converted(sought, type)
    return apply("contains", FLAG, node.span, source, sought)


def _otherwise(scope: Scope, node: nodes.Binary, expected: Type | None) -> code.Expression:
    left = expressions.infer(scope, node.left, expected)
    have = NOTHING if left.type == NONE else present(left.type)
    right = expressions.infer(scope, node.right, expected if have == NOTHING else have)
    type = common(have, right.type)
    if type is None:
        return fitted(scope, right, have, "`otherwise`")
    return apply("otherwise", type, node.span, converted(left, type), converted(right, type))

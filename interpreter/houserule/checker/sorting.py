"""Checks `by lowest …` and `by highest …`, and lowers them to the operation `sorted`."""

from houserule.checker import expressions, operators
from houserule.checker.coercion import apply, is_mistake, quoted
from houserule.checker.scope import Scope
from houserule.ir import code
from houserule.ir.types import DICE, FLAG, NONE, NUMBER, Enum, ListOf, OrNone, described, present
from houserule.syntax import nodes


def sorted_list(
    scope: Scope, each: code.Comprehension, order: tuple[nodes.SortKey, ...]
) -> code.Expression:
    """The comprehension's items in that order. `scope` knows its variable."""
    span, variable, source = each.span, each.variable, each.source
    keys = [number for key in order for number in _numbers(scope, key)]
    if each.where:
        item = code.Read(variable, type=variable.type, span=span)
        source = code.Comprehension(item, variable, source, each.where, type=source.type, span=span)
    is_plain = isinstance(source, code.Read | code.Every)
    picked = code.Variable("picked", source.type, span)
    items = source if is_plain else code.Read(picked, type=source.type, span=span)
    lists = (
        code.Comprehension(value, variable, items, None, type=ListOf(value.type), span=span)
        for value in (each.item, *keys)
    )
    result = apply("sorted", each.type, span, *lists)
    if is_plain:
        return result
    # A list of one item names the source, so that it is worked out once for all the keys.
    alone = apply("list", ListOf(source.type), span, source)
    named = code.Comprehension(result, picked, alone, None, type=ListOf(each.type), span=span)
    found = apply("first", OrNone(each.type), span, named)
    return apply("otherwise", each.type, span, found, apply("list", each.type, span))


def _numbers(scope: Scope, key: nodes.SortKey) -> list[code.Expression]:
    """The numbers that stand for a key, lowest first. A key that is none comes last."""
    value, span = expressions.infer(scope, key.value), key.value.span
    type = present(value.type)
    zero, one = (code.Constant(number, type=NUMBER, span=span) for number in (0, 1))
    numbers = []
    if isinstance(value.type, OrNone) and (spare := _any_value(value)):
        is_none = apply("is", FLAG, span, value, code.Constant(None, type=NONE, span=span))
        numbers.append(apply("if", NUMBER, span, is_none, one, zero))
        value = apply("otherwise", type, span, value, spare)
    if isinstance(type, Enum):
        value = operators.rank(value)
    elif type == FLAG:
        value = apply("if", NUMBER, span, value, one, zero)
    elif type != NUMBER and not is_mistake(type):
        cure = "order by a number, an enum value, or yes or no"
        if type == DICE:
            cure = f"roll them first, or order by `highest({quoted(span)})`"
        scope.context.error(f"{described(type)} cannot put a list in order", span, cure)
    return [*numbers, value if key.first == "lowest" else apply("negate", NUMBER, span, value)]


def _any_value(key: code.Expression) -> code.Expression | None:
    type = present(key.type)
    if isinstance(type, Enum):
        return code.Constant(next(iter(type.values)), type=type, span=key.span)
    if type in (NUMBER, FLAG):
        return code.Constant(0 if type == NUMBER else False, type=type, span=key.span)
    return None

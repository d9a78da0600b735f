"""When a value of one type can stand where another is needed, and what to say when it cannot."""

import dataclasses

from houserule import dice
from houserule.checker.scope import Scope
from houserule.diagnostics import Span
from houserule.ir import code
from houserule.ir.types import (
    DICE,
    FLAG,
    MISTAKE,
    NONE,
    NOTHING,
    NUMBER,
    TEXT,
    Enum,
    ListOf,
    OrNone,
    TableOf,
    Type,
    described,
    has_name,
    innermost,
    or_none,
    present,
    written,
)
from houserule.names import listed

_LONGEST_QUOTED = 40


def apply(
    operation: code.Operation, type: Type, span: Span, *operands: code.Expression
) -> code.Expression:
    return code.Apply(operation, operands, type=type, span=span)


def quoted(span: Span) -> str:
    """A piece of source, short enough for a message."""
    text = " ".join(span.source.text[span.start : min(span.end, span.start + 200)].split())
    return text if len(text) <= _LONGEST_QUOTED else "…"


def is_mistake(*types: Type) -> bool:
    return any(innermost(type) == MISTAKE for type in types)


def common(one: Type, other: Type) -> Type | None:
    """The narrowest type that both fit."""
    if one == other or other == NOTHING:
        return one
    if one == NOTHING:
        return other
    if MISTAKE in (one, other):
        return MISTAKE
    if NONE in (one, other):
        return or_none(other if one == NONE else one)
    if isinstance(one, OrNone) or isinstance(other, OrNone):
        inner = common(present(one), present(other))
        return inner and or_none(inner)
    if {one, other} == {NUMBER, DICE}:
        return DICE
    if isinstance(one, ListOf | TableOf) and isinstance(other, ListOf | TableOf):
        item = common(item_of(one), item_of(other))
        return item and ListOf(item)
    return None


def item_of(type: ListOf | TableOf) -> Type:
    return type.item if isinstance(type, ListOf) else type.row


def fits(type: Type, needed: Type) -> bool:
    return type is needed or is_mistake(type, needed) or common(type, needed) == needed


def converted(value: code.Expression, needed: Type) -> code.Expression:
    """A value that fits `needed`, in the form that such values are held in."""
    if value.type is needed:
        return value
    have, want, span = present(value.type), present(needed), value.span
    keep = or_none if isinstance(value.type, OrNone) else present
    if have == NUMBER and want == DICE:
        if isinstance(value, code.Constant) and value.value is not None:
            return code.Constant(dice.constant(value.value), type=DICE, span=span)
        return apply("as_dice", keep(DICE), span, value)
    if isinstance(have, TableOf) and isinstance(want, ListOf):
        return apply("rows", keep(ListOf(have.row)), span, value)
    if isinstance(have, ListOf) and isinstance(want, ListOf):
        variable = code.Variable("item", have.item, span)
        item = code.Read(variable, type=have.item, span=span)
        if (new_item := converted(item, want.item)) is not item:
            each = code.Comprehension(new_item, variable, value, None, type=want, span=span)
            if not isinstance(value.type, OrNone):
                return each
            # The value is named once, or else nested conversions would double in size each time.
            whole = code.Variable("whole", value.type, span)
            none = code.Constant(None, type=NONE, span=span)
            is_none = apply("is", FLAG, span, code.Read(whole, type=value.type, span=span), none)
            each = dataclasses.replace(each, source=code.Read(whole, type=have, span=span))
            alone = apply("list", ListOf(value.type), span, value)
            there = apply("not", FLAG, span, is_none)
            found = code.Comprehension(each, whole, alone, there, type=ListOf(want), span=span)
            return apply("first", or_none(want), span, found)
    return value


def fitted(scope: Scope, value: code.Expression, needed: Type, where: str) -> code.Expression:
    """`value` as a `needed`. `where` names the place, to go before "needs"."""
    if fits(value.type, needed):
        return converted(value, needed)
    if isinstance(value.type, OrNone) and fits(value.type.type, needed):
        return converted(certain(scope, value), needed)
    return scope.context.error(
        f"{where} needs {described(needed)}, but this is {described(value.type)}",
        value.span,
        _cure(value, present(needed)),
    )


def certain(scope: Scope, value: code.Expression, shown: bool = False) -> code.Expression:
    """`value`, where none will not do. It is `shown` if it stands in a text's braces."""
    if not isinstance(value.type, OrNone):
        return value
    if isinstance(value, code.Read) and value.what is scope.note:
        blank = code.Constant("", type=TEXT, span=value.span)
        return apply("otherwise", TEXT, value.span, value, blank)
    if scope.after_mistake:
        return dataclasses.replace(value, type=value.type.type)
    text = quoted(value.span)
    spare: dict[Type, str] = {NUMBER: "0", DICE: "0", FLAG: "no", TEXT: '""'}
    fallback = "[]" if isinstance(value.type.type, ListOf) else spare.get(value.type.type, "…")
    mended = f"{text} otherwise {fallback}"
    if shown and has_name(value.type.type):
        mended = f'{text}.name otherwise "someone"'
    scope.context.error(
        f"{f'`{text}`' if text != '…' else 'this'} may be none here",
        value.span,
        f"write `{mended}`, or test `{text} is not none` first",
    )
    return dataclasses.replace(value, type=value.type.type)


def as_list(scope: Scope, value: code.Expression, where: str) -> tuple[code.Expression, Type]:
    """A list or a table as a list, and the type of its items."""
    value = certain(scope, value)
    if isinstance(value.type, ListOf | TableOf):
        item = item_of(value.type)
        return converted(value, ListOf(item)), item
    if value.type == MISTAKE:
        return value, MISTAKE
    message = f"{where} needs a list, but this is {described(value.type)}"
    return scope.context.error(message, value.span, "a list is written `[a, b]`"), MISTAKE


def _cure(value: code.Expression, needed: Type) -> str:
    have, text = present(value.type), quoted(value.span)
    if have == DICE:
        return f"roll the dice first, on a line of their own: `roll result = {text}`"
    if isinstance(value, code.FieldOf) and value.field.is_untyped and needed != TEXT:
        return f"give the column its type: head it `{value.field.name}: {written(needed)}`"
    if needed == FLAG:
        if isinstance(value.type, OrNone):
            return f"write `{text} is not none`"
        if isinstance(have, ListOf):
            return f"write `count({text}) > 0`"
        return f"compare it, as in `{text} {'> 0' if have == NUMBER else 'is …'}`"
    if needed == TEXT:
        return f'put it in a text: `"{{{text}}}"`'
    if isinstance(needed, Enum):
        return f"write {listed(f'`{each}`' for each in needed.values)}"
    if isinstance(needed, ListOf) and fits(have, needed.item):
        return f"make a list of it: `[{text}]`"
    if needed == NUMBER and isinstance(have, ListOf):
        return f"write `count({text})` for its length"
    if needed == NUMBER and have == FLAG:
        return f"write `1 if {text} else 0`"
    if value.type == NONE:
        return "give it a value, or declare it with `or none`"
    return f"write {described(needed)} here"

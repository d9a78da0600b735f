"""Checks `roll`, and `natural` of a roll on a table."""

from houserule.checker import expressions
from houserule.checker.coercion import apply, as_list, certain, is_mistake, quoted
from houserule.checker.scope import Scope
from houserule.diagnostics import Span
from houserule.ir import code
from houserule.ir.program import Table
from houserule.ir.types import (
    DICE,
    MISTAKE,
    NONE,
    NUMBER,
    Entity,
    ListOf,
    TableOf,
    Type,
    described,
    present,
)
from houserule.syntax import nodes


def roll(scope: Scope, node: nodes.Roll) -> code.Block:
    type: Type
    if node.form == "on":
        source, type = _table(scope, node)
    elif node.form == "among":
        source, type = as_list(scope, expressions.infer(scope, node.source), "`among`")
    else:
        source = expressions.check(scope, node.source, DICE, "`roll`")
        type = NUMBER if node.form == "total" else ListOf(NUMBER)
    plus = expressions.check_if_given(scope, node.plus, NUMBER, "`plus`")
    by = someone(scope, node.by, "by")
    result = scope.declare(node.name, MISTAKE if is_mistake(source.type) else type)
    rolled = code.Roll(result, node.form, source, plus, by, node.secretly, span=node.span)
    if node.form != "on" or is_mistake(source.type):
        return (rolled,)
    total = scope.context.naturals[result] = code.Variable(result.name, NUMBER, result.span)
    is_read = result.span in scope.context.naturals_read
    return _in_two_steps(scope, rolled, total) if is_read else (rolled,)


def natural(scope: Scope, row: code.Expression, span: Span) -> code.Expression:
    if is_mistake(row.type):
        return row
    total = scope.context.naturals.get(row.what) if isinstance(row, code.Read) else None
    if total is None:
        message = "`natural` needs the name that a roll on a table was given"
        cure = "write `roll x on TABLE` first; other dice can be rolled before a bonus is added"
        return scope.context.error(message, row.span, cure)
    scope.context.naturals_read.add(total.span)
    return code.Read(total, type=NUMBER, span=span)


def someone(scope: Scope, node: nodes.Expression | None, word: str) -> code.Expression | None:
    """Whom a `by` or a `to` names: an entity, or none for the game master."""
    if node is None:
        return None
    who = expressions.infer(scope, node)
    if isinstance(present(who.type), Entity) or who.type in (NONE, MISTAKE):
        return who
    message = f"`{word}` needs an entity, but this is {described(who.type)}"
    return scope.context.error(message, node.span, f"leave `{word}` out for the game master")


def _table(scope: Scope, node: nodes.Roll) -> tuple[code.Expression, Type]:
    table = certain(scope, expressions.infer(scope, node.source))
    if isinstance(table.type, TableOf) and table.type.key == "dice":
        if node.plus:
            scope.context.used.add(table.type.row)
        return table, table.type.row
    if is_mistake(table.type):
        return table, MISTAKE
    name, text = node.name.text, quoted(table.span)
    cure = f"write `roll {name} = {text}` for dice"
    if isinstance(table.type, TableOf | ListOf):
        cure = f"look a row up with `{text}[…]`, or pick one with `roll {name} among {text}`"
    message = "`roll … on` needs a table that is declared `on` some dice"
    return scope.context.error(message, table.span, cure), MISTAKE


def _in_two_steps(scope: Scope, on: code.Roll, total: code.Variable) -> code.Block:
    """A roll on a table as a roll of its dice, and a look-up."""
    span, table, row = on.span, on.source, on.result
    plus = on.plus or code.Constant(0, type=NUMBER, span=span)
    dice = _dice_of(scope, table)
    key = apply("+", NUMBER, span, code.Read(total, type=NUMBER, span=span), plus)
    place = code.Read(row, type=row.type, span=row.span)
    return (
        code.Roll(total, "total", dice, None, on.by, on.secret, (table, plus), span=span),
        code.Set(place, apply("row", row.type, span, table, key), span=span),
    )


def _dice_of(scope: Scope, table: code.Expression) -> code.Expression:
    match table:
        case code.Read(Table() as known):
            return code.Constant(known.dice, type=DICE, span=table.span)
        case code.Apply("if", (test, *tables)):
            return apply("if", DICE, table.span, test, *(_dice_of(scope, each) for each in tables))
        case code.Call(define, ()):
            return _dice_of(scope, define.value)
    message = "`natural` needs to see which table is rolled on"
    return scope.context.error(message, table.span, "name it here, as `a` or `(a if c else b)`")

"""Gives every expression its type. The type expected at a place lets a bare word be understood."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import assert_never

from houserule import dice
from houserule.checker import calls, operators, questions, sorting
from houserule.checker.coercion import (
    apply,
    as_list,
    certain,
    common,
    converted,
    fits,
    fitted,
    is_mistake,
    quoted,
)
from houserule.checker.context import Context, mistake
from houserule.checker.resolution import (
    every_member,
    meaning,
    member_named,
    row_keys,
    row_named,
    word,
)
from houserule.checker.scope import Scope
from houserule.errors import Invalid
from houserule.ir import build, code, members
from houserule.ir.program import Computed, Define, Field, Table
from houserule.ir.types import (
    DICE,
    FLAG,
    MISTAKE,
    NONE,
    NOTHING,
    NUMBER,
    TEXT,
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
    kind_of,
    or_none,
    present,
)
from houserule.names import fold, slug
from houserule.syntax import nodes


def check(scope: Scope, node: nodes.Expression, needed: Type, where: str) -> code.Expression:
    """An expression that must be a `needed`. `where` names the place in a message."""
    record = present(needed)
    is_keyed = isinstance(record, Record) and any(table.key == "name" for table in record.tables)
    if isinstance(record, Record) and is_keyed and (key := _plain_text(node)) is not None:
        return row_named(scope, record, key, node.span) or scope.context.error(
            f"`{key}` is not {described(record)}",
            node.span,
            scope.context.suggestion(key, row_keys(scope, record, node.span)),
        )
    return fitted(scope, as_member(scope, infer(scope, node, needed), needed), needed, where)


def as_member(scope: Scope, value: code.Expression, other: Type) -> code.Expression:
    """A plain text beside a kind's member, as the member that it names. Anything else, as it is."""
    if isinstance(value, code.Constant) and value.type == TEXT and (kind := kind_of(other)):
        return member_named(scope, kind, value.value, value.span) or value
    return value


def warn_of_near_member(scope: Scope, value: code.Expression, other: Type) -> None:
    """A text that names no member can still match a copy that was given that name."""
    if isinstance(value, code.Constant) and value.type == TEXT and (kind := kind_of(other)):
        is_gone = (f"member of {kind.name}", slug(value.value)) in scope.context.linked.removed
        if kind.table and not is_gone and fold(value.value) not in kind.table.keys:
            cure = scope.context.suggestion(value.value, kind.table.keys.values())
            if cure.startswith("did you mean"):
                scope.context.warn(f"no {kind.name} is called `{value.value}`", value.span, cure)


def check_if_given(
    scope: Scope, node: nodes.Expression | None, needed: Type, where: str
) -> code.Expression | None:
    return None if node is None else check(scope, node, needed, where)


def infer(scope: Scope, node: nodes.Expression, expected: Type | None = None) -> code.Expression:
    span = node.span
    match node:
        case nodes.Name():
            value = word(scope, node, expected)
        case nodes.Constant():
            value = _constant(scope, node, expected)
        case nodes.FieldOf():
            value = _field(scope, node)
        case nodes.EntryOf():
            value = _entry(scope, node)
        case nodes.Binary():
            value = operators.binary(scope, node, expected)
        case nodes.Unary():
            value = operators.unary(scope, node)
        case nodes.Call():
            value = calls.call(scope, node, expected)
        case nodes.Times():
            value = questions.times(scope, node.event, node.where, span)
        case nodes.Total():
            value = questions.total(scope, node.value, node.where, span)
        case nodes.With():
            value = calls.changed_copy(scope, node, expected)
        case nodes.Text():
            value = _text(scope, node)
        case nodes.Dice():
            value = _dice(scope, node)
        case nodes.This():
            value = _this(scope, node)
        case nodes.Every():
            value = _every(scope, node)
        case nodes.List(items):
            values, item = alike(scope, [(scope, each) for each in items], _item_of(expected))
            value = apply("list", ListOf(item), span, *values)
        case nodes.Comprehension():
            value = _comprehension(scope, node, expected)
        case nodes.ItemOf():
            value = _item(scope, node)
        case nodes.Conditional():
            test = check(scope, node.condition, FLAG, "`if`")
            arms = [(scope.given(test), node.then), (scope.given(test, False), node.otherwise)]
            values, type = alike(scope, arms, expected)
            value = apply("if", type, span, test, *values)
        case _:
            assert_never(node)
    # Locals can put lists inside lists without end, and comparing two such types is quadratic.
    if isinstance(value.type, ListOf | OrNone):
        scope.context.spend(_depth(value.type) ** 2 // 8, span)
    return scope.narrowed(value)


def needs_context(scope: Scope, node: nodes.Expression) -> bool:
    """Whether only an expected type can say what this means."""
    match node:
        case nodes.Name(text):
            return meaning(scope, text) is None and not (scope.held and scope.held[0] == text)
        case nodes.Constant(None | bool()):
            return True
        case nodes.With(record):
            return needs_context(scope, record)
        case nodes.List(items):
            return all(needs_context(scope, item) for item in items)
        case nodes.Conditional(then, _, otherwise):
            return needs_context(scope, then) and needs_context(scope, otherwise)
    return False


def alike(
    scope: Scope, items: list[tuple[Scope, nodes.Expression]], expected: Type | None
) -> tuple[list[code.Expression], Type]:
    """Expressions that must share a type, each in its own scope, and that type."""
    type: Type = NOTHING
    values: dict[int, code.Expression] = {}
    for index in sorted(range(len(items)), key=lambda index: needs_context(*items[index])):
        hint = expected or (type if type not in (NOTHING, NONE) else None)
        value = values[index] = infer(*items[index], hint)
        if (wider := common(type, value.type)) is None:
            scope.context.error(
                f"this is {described(value.type)}, but it goes with {described(type)}",
                value.span,
                "declare both tables `of` one record"
                if isinstance(type, TableOf) and isinstance(value.type, TableOf)
                else "make them the same kind of value",
            )
        type = wider or MISTAKE
    if expected and not is_mistake(type) and innermost(expected) == DICE and fits(type, expected):
        type = expected if isinstance(type, OrNone) or type == NONE else present(expected)
    return [converted(values[index], type) for index in range(len(items))], type


def field_named(scope: Scope, shape: Shape, name: nodes.Name) -> Field | None:
    context = scope.context
    if field := context.find(scope.layer, name, shape.fields):
        return field
    if not context.linked.excuses(shape.name):
        known = context.visible(scope.layer, shape.fields)
        context.unknown(f"{described(shape)} has no `{name.text}`", name, known)
    return None


def _depth(type: Type) -> int:
    depth = 0
    while isinstance(type := present(type), ListOf):
        depth, type = depth + 1, type.item
    return depth


def _plain_text(node: nodes.Expression) -> str | None:
    if isinstance(node, nodes.Text) and all(isinstance(part, str) for part in node.parts):
        return "".join(map(str, node.parts))
    return None


def _item_of(expected: Type | None) -> Type | None:
    want = expected and present(expected)
    return want.item if isinstance(want, ListOf) else MISTAKE if want == MISTAKE else None


def _constant(scope: Scope, node: nodes.Constant, expected: Type | None) -> code.Expression:
    limits, value = scope.context.limits, node.value
    # `none`, `yes` and `no` make good enum values and options, as in `enum cover: none, half`.
    enum = expected if value is None or expected is None else present(expected)
    if isinstance(enum, Enum) and node.span.text in enum.values:
        return code.Constant(node.span.text, type=enum, span=node.span)
    type = NONE if value is None else FLAG if isinstance(value, bool) else NUMBER
    if type == NUMBER and abs(value or 0) > limits.number:
        return scope.context.error(limits.passed("number", "this number is too large"), node.span)
    return code.Constant(value, type=type, span=node.span)


def _text(scope: Scope, node: nodes.Text) -> code.Expression:
    limits = scope.context.limits
    if (plain := _plain_text(node)) is not None:
        if len(plain) > limits.text:
            return scope.context.error(limits.passed("text", "this text is too long"), node.span)
        return code.Constant(plain, type=TEXT, span=node.span)
    shown: list[code.Expression] = []
    for part in node.parts:
        if isinstance(part, str):
            shown.append(code.Constant(part, type=TEXT, span=node.span))
            continue
        value = certain(scope, infer(scope, part), shown=True)
        if isinstance(value.type, TableOf):
            value = converted(value, ListOf(value.type.row))
        if isinstance(part, nodes.Text) and isinstance(value, code.Apply):
            # By this, `ir.privacy` tells an aside from texts that are joined with `+`.
            value = apply("text", TEXT, value.span, value)
        shown.append(value)
    return apply("text", TEXT, node.span, *shown)


_parsed_dice = lru_cache(256)(dice.parse_word)


def _dice(scope: Scope, node: nodes.Dice) -> code.Expression:
    count = check_if_given(scope, node.count, NUMBER, "a count of dice")
    if count and node.sides:
        sides = check(scope, node.sides, NUMBER, "a number of sides")
        return apply("counted", DICE, node.span, count, apply("die", DICE, node.span, sides))
    try:
        value = _parsed_dice(node.notation, scope.context.limits)
    except Invalid as error:
        return scope.context.error(error.text, node.span, error.cure)
    one = code.Constant(value, type=DICE, span=node.span)
    return apply("counted", DICE, node.span, count, one) if count else one


def _this(scope: Scope, node: nodes.This) -> code.Expression:
    if scope.event is None:
        cure = "only a rule, a blow or a threshold has one; pass the event in as a value"
        return scope.context.error("there is no running event here", node.span, cure)
    values = tuple(
        code.Read(field.variable, type=field.type, span=node.span)
        for field in scope.event.fields.values()
    )
    scope.context.spell_out(len(values), node.span)
    return code.Build(scope.event.view, values, type=scope.event.view, span=node.span)


def _every(scope: Scope, node: nodes.Every) -> code.Expression:
    context, entities = scope.context, scope.context.program.entities
    if entity := context.find(scope.layer, node.entity, entities):
        return code.Every(entity, type=ListOf(entity), span=node.span)
    if (type := context.lookup(scope.layer, node.entity.text, *_kind_types(context))) and type.kind:
        return every_member(scope, type.kind, node.span)
    known = list(context.visible(scope.layer, entities))
    cure = None if known else "declare it with `entity`"
    return context.unknown(f"there is no entity `{node.entity.text}`", node.entity, known, cure)


def _kind_types(context: Context) -> tuple[Mapping[str, Enum | Record], ...]:
    return context.program.enums, context.program.records


def _comprehension(
    scope: Scope, node: nodes.Comprehension, expected: Type | None
) -> code.Expression:
    source, item_type = as_list(scope, infer(scope, node.source), "`for`")
    inner = scope.inner()
    variable = inner.declare(node.variable, item_type)
    where = check_if_given(inner, node.where, FLAG, "`where`")
    item = infer(inner.given(where), node.item, _item_of(expected))
    each = code.Comprehension(item, variable, source, where, type=ListOf(item.type), span=node.span)
    return sorting.sorted_list(inner.given(where), each, node.order) if node.order else each


def _field(scope: Scope, node: nodes.FieldOf) -> code.Expression:
    owner = infer(scope, node.owner)
    shape = present(owner.type)
    if shape == MISTAKE:
        return mistake(node.span)
    if shape == NOTHING:
        message = f"this comes from a list that is always empty, so it has no `{node.name.text}`"
        return scope.context.error(message, node.span, "add something to the list first")
    if (kind := kind_of(shape)) and (
        entry := scope.context.find(scope.layer, node.name, kind.computed)
    ):
        if len(entry.parameters.fields) == 1:
            return _called(scope, entry, node, owner)
        cure = f"say whose: `{quoted(node.span)}({kind.holder.name})`"
        return scope.context.error(f"`{entry.name}` depends on who holds it", node.span, cure)
    if not isinstance(shape, Shape):
        cure = "only entities, records, rows and events have fields"
        if isinstance(shape, ListOf | TableOf):
            cure = f"take one item, as in `{quoted(owner.span)}[1]`, or go through them with `for`"
        message = f"this is {described(owner.type)}, which has no `{node.name.text}`"
        return scope.context.error(message, node.span, cure)
    if (field := field_named(scope, shape, node.name)) is None:
        return mistake(node.span)
    if isinstance(node.owner, nodes.This) and isinstance(shape, EventView):
        return code.Read(field.variable, type=field.type, span=node.span)
    if field.modified:
        return _called(scope, field.modified, node, owner)
    type = or_none(field.type) if isinstance(owner.type, OrNone) else field.type
    return code.FieldOf(owner, field, type=type, span=node.span)


def _entry(scope: Scope, node: nodes.EntryOf) -> code.Expression:
    context, member = scope.context, infer(scope, node.member)
    kind = kind_of(member.type)
    entry = kind and context.find(scope.layer, node.name, kind.computed)
    holder = check(scope, node.holder, kind.holder.type if kind else MISTAKE, "a holder")
    if entry and len(entry.parameters.fields) == 2:
        return _called(scope, entry, node, member, holder)
    if is_mistake(member.type):
        return mistake(node.span)
    message = f"{described(member.type)} has no `{node.name.text}(…)`"
    if kind is None:
        cure = f"a function stands before its values: `{node.name.text}({quoted(member.span)}, …)`"
        return context.error(message, node.span, cure)
    if entry or node.name.text in getattr(kind.type, "fields", ()):
        return context.error(
            message, node.span, "it is the same for everyone: leave the brackets out"
        )
    return context.unknown(message, node.name, context.visible(scope.layer, kind.computed))


def _called(
    scope: Scope, define: Define, node: nodes.Node, owner: code.Expression, *rest: code.Expression
) -> code.Expression:
    """A field that is worked out. Like any other, it is none if it is read through none."""
    if not scope.context.need(define, node.span):
        return mistake(node.span)
    type = define.type if isinstance(define, Computed) else define.value.type
    sure = replace(owner, type=present(owner.type))
    call = code.Call(define, (sure, *rest), type=type, span=node.span)
    if not isinstance(owner.type, OrNone):
        return call
    return apply("if", or_none(type), node.span, build.is_none(owner), build.none(node.span), call)


def _item(scope: Scope, node: nodes.ItemOf) -> code.Expression:
    owner, span = certain(scope, infer(scope, node.owner)), node.span
    if isinstance(owner.type, TableOf):
        return _row(scope, node, owner, owner.type)
    owner, item = as_list(scope, owner, "`[…]`")
    index = infer(scope, node.index, MISTAKE if item == MISTAKE else None)
    if has_name(item) and present(index.type) == TEXT:
        return apply("named", item, span, owner, certain(scope, index))
    return apply("item", item, span, owner, fitted(scope, index, NUMBER, "a place in a list"))


def _row(
    scope: Scope, node: nodes.ItemOf, table: code.Expression, type: TableOf
) -> code.Expression:
    if type.key != "name":
        scope.context.used.add(type.row)
        total = check(scope, node.index, NUMBER, "a look-up in this table")
        return apply("row", type.row, node.span, table, total)
    key = certain(scope, infer(scope, node.index, type.row))
    if key.type == NUMBER:
        return apply("item", type.row, node.span, converted(table, ListOf(type.row)), key)
    if key.type not in (TEXT, MISTAKE):
        key = operators.name_of(scope, key, "a look-up in this table")
    if named := members.named(as_member(scope, key, type.row)):
        key = code.Constant(named, type=TEXT, span=key.span)
    match table, key:
        case code.Read(Table() as known), code.Constant(str() as text):
            if fold(text) not in known.keys:
                cure = scope.context.suggestion(text, (row.key for row in known.rows))
                scope.context.warn(f"`{known.name}` has no row `{text}`", key.span, cure)
    return apply("row", type.row, node.span, table, key)

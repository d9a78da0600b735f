"""The types of calls: built-in functions, defines, and anything that takes `name: value`."""

from dataclasses import replace

from houserule.checker import expressions, operators, questions, rolls
from houserule.checker.coercion import apply, as_list, certain, fitted, is_mistake, quoted
from houserule.checker.context import mistake
from houserule.checker.scope import Scope
from houserule.diagnostics import Span
from houserule.ir import code, plans
from houserule.ir.program import Define, Field
from houserule.ir.types import (
    DICE,
    FLAG,
    MISTAKE,
    NUMBER,
    TEXT,
    Entity,
    Enum,
    ListOf,
    Record,
    Shape,
    Type,
    described,
    or_none,
    present,
)
from houserule.names import listed
from houserule.syntax import nodes

_FIXED: dict[str, tuple[code.Operation, tuple[Type, ...], Type]] = {
    "abs": ("abs", (NUMBER,), NUMBER),
    "sum": ("sum", (ListOf(NUMBER),), NUMBER),
    "any": ("any", (ListOf(FLAG),), FLAG),
    "all": ("all", (ListOf(FLAG),), FLAG),
    "divide_up": ("divide_up", (NUMBER, NUMBER), NUMBER),
    "more_dice": ("more_dice", (DICE, NUMBER), DICE),
    "highest": ("highest", (DICE,), NUMBER),
    "average": ("average", (DICE,), NUMBER),
    "remainder": ("remainder", (NUMBER, NUMBER), NUMBER),
    "dice_of": ("dice_of", (DICE,), DICE),
    "exploding": ("exploding", (DICE,), DICE),
    "d": ("die", (NUMBER,), DICE),
}

# Each built-in function, and how a call of it is written.
FUNCTIONS = {
    "min": "min(a, b)",
    "max": "max(a, b)",
    "abs": "abs(number)",
    "sum": "sum(list)",
    "count": "count(list)",
    "any": "any(list)",
    "all": "all(list)",
    "first": "first(list)",
    "divide_up": "divide_up(a, b)",
    "more_dice": "more_dice(dice, times)",
    "highest": "highest(dice)",
    "average": "average(dice)",
    "unique": "unique(list)",
    "remainder": "remainder(a, b)",
    "dice_of": "dice_of(dice)",
    "exploding": "exploding(dice)",
    "d": "d(sides)",
    "natural": "natural(roll)",
    "plan_forbids": "plan_forbids(who, thing)",
    "times": questions.TIMES,
    "total": questions.TOTAL,
}
# A record that shares one of these names is made only by `name: value`. Any other record wins.
_AHEAD_OF_RECORDS = (
    "min", "max", "abs", "sum", "count", "any", "all", "first", "divide_up", "more_dice", "highest",
)  # fmt: skip


def call(scope: Scope, node: nodes.Call, expected: Type | None) -> code.Expression:
    context, program, name = scope.context, scope.context.program, node.name
    is_by_name = any(argument.name for argument in node.arguments)
    define = context.find(scope.layer, name, program.defines)
    record = context.find(scope.layer, name, program.records)
    if define and node.arguments and not define.parameters.fields and name.text in FUNCTIONS:
        define = None
    if record and (is_by_name or not (define or name.text in _AHEAD_OF_RECORDS)):
        values = arguments(scope, record, node.arguments, name.span)
        return code.Build(record, values, type=record, span=node.span)
    if define:
        return _define(scope, node, define)
    if situation := context.find(scope.layer, name, program.situations):
        return _define(scope, node, situation)
    if name.text == "plan_forbids":
        return _plan_forbids(scope, node)
    if name.text == "times":
        return _times(scope, node)
    if name.text == "total":
        return _total(scope, node)
    if name.text == "natural":
        return _natural(scope, node)
    if name.text in FUNCTIONS:
        return _function(scope, node, expected)
    _check_alone(scope, node.arguments)
    known = (
        *FUNCTIONS,
        *context.visible(scope.layer, program.defines),
        *context.visible(scope.layer, program.records),
    )
    cure = f"the built-in ones are {listed(FUNCTIONS, 'and')}; `define` makes another"
    if name.text in program.events or name.text in program.prompts:
        verb = "do" if name.text in program.events else "ask"
        cure, known = f"write `{verb} {name.text}(…)` on a line of its own", ()
    elif name.text in ("len", "length", "size"):
        cure, known = "write `count`", ()
    return context.unknown(f"there is no function `{name.text}`", name, known, cure)


def arguments(
    scope: Scope, shape: Shape, given: tuple[nodes.Argument, ...], span: Span
) -> tuple[code.Expression | None, ...]:
    """A value for each of the shape's fields, or None where its default applies."""
    context = scope.context
    values, understood = by_name(scope, shape, given)
    context.spell_out(len(shape.fields) - len(values), span)
    missing = [field for field in shape.fields.values() if field not in values]
    needed = [f"`{field.name}`" for field in missing if field.default is None]
    if needed and understood:
        cure = f"add {listed((f'{name[:-1]}: …`' for name in needed), 'and')}"
        context.error(f"`{shape.name}` needs {listed(needed, 'and')}", span, cure)
    if isinstance(shape, Record):
        for field in missing:
            context.need(field, span)
    return tuple(values.get(field) for field in shape.fields.values())


def changed_copy(scope: Scope, node: nodes.With, expected: Type | None) -> code.Expression:
    record = certain(scope, expressions.infer(scope, node.record, expected))
    if isinstance(record.type, Record):
        changes, _ = by_name(scope, record.type, node.arguments)
        scope.context.spell_out(2 * (len(record.type.fields) - len(changes)), node.span)
        return code.With(record, tuple(changes.items()), type=record.type, span=node.span)
    _check_alone(scope, node.arguments)
    if record.type == MISTAKE:
        return record
    message = f"`with` copies a record, but this is {described(record.type)}"
    return scope.context.error(message, record.span, "change an entity's field with `set`")


def by_name(
    scope: Scope, shape: Shape, given: tuple[nodes.Argument, ...]
) -> tuple[dict[Field, code.Expression], bool]:
    """The values by field, and whether every argument found its field."""
    context = scope.context
    values: dict[Field, code.Expression] = {}
    for index, argument in enumerate(given):
        name = argument.name or argument.value
        if not isinstance(name, nodes.Name):
            likely = [*shape.fields, *["name"] * len(given)][index]
            cure = f"write `{likely}: {quoted(argument.span)}`"
            context.error(f"say which part of `{shape.name}` this is", argument.span, cure)
        elif not argument.name and (meant := _taking(shape, name.text)):
            cure = f"write `{meant.name}: {name.text}`"
            context.error(f"say which part of `{shape.name}` this is", name.span, cure)
        elif (field := expressions.field_named(scope, shape, name)) is None:
            _check_alone(scope, (argument,))
        elif field in values:
            context.error(f"`{name.text}` is given twice", name.span, "keep one of them")
        else:
            values[field] = expressions.check(scope, argument.value, field.type, f"`{field.name}`")
    return values, len(values) == len(given)


def _taking(shape: Shape, word: str) -> Field | None:
    """The field that a bare word is a value for, if it is not the name of one."""
    if word in shape.fields:
        return None
    enums = ((field, present(field.type)) for field in shape.fields.values())
    return next((field for field, type in enums if word in getattr(type, "values", ())), None)


def _check_alone(scope: Scope, given: tuple[nodes.Argument, ...]) -> None:
    """Find the mistakes inside arguments whose call is itself a mistake."""
    for argument in given:
        expressions.infer(scope, argument.value, MISTAKE)


def _by_position(scope: Scope, node: nodes.Call, count: int, usage: str) -> bool:
    name = node.name.text
    if named := next((argument for argument in node.arguments if argument.name), None):
        message = f"`{name}` takes its values in order, without names"
        scope.context.error(message, named.span, f"write `{usage}`")
    elif len(node.arguments) != count:
        message = f"`{name}` takes {count} value{'s' * (count != 1)}, not {len(node.arguments)}"
        scope.context.error(message, node.span, f"write `{usage}`")
    else:
        return True
    _check_alone(scope, node.arguments)
    return False


def _define(scope: Scope, node: nodes.Call, define: Define) -> code.Expression:
    parameters = define.parameters.fields
    usage = f"{define.name}({', '.join(parameters)})"
    if not _by_position(scope, node, len(parameters), usage):
        return mistake(node.span)
    values = tuple(
        expressions.check(scope, argument.value, field.type, f"`{field.name}`")
        for argument, field in zip(node.arguments, parameters.values(), strict=True)
    )
    if not scope.context.need(define, node.name.span):
        return mistake(node.span)
    return code.Call(define, values, type=define.value.type, span=node.span)


def _only_name(node: nodes.Call) -> nodes.Name | None:
    match node.arguments:
        case [nodes.Argument(None, nodes.Name() as name)]:
            return name
    return None


def _times(scope: Scope, node: nodes.Call) -> code.Expression:
    if event := _only_name(node):
        return questions.times(scope, event, None, node.span)
    cure = f"write `times(event)` or `{questions.TIMES}`"
    return scope.context.error("`times` counts an event, by its name", node.span, cure)


def _total(scope: Scope, node: nodes.Call) -> code.Expression:
    if not _by_position(scope, node, 1, questions.TOTAL):
        return mistake(node.span)
    return questions.total(scope, node.arguments[0].value, None, node.span)


def _natural(scope: Scope, node: nodes.Call) -> code.Expression:
    if not _by_position(scope, node, 1, FUNCTIONS["natural"]):
        return mistake(node.span)
    return rolls.natural(scope, expressions.infer(scope, node.arguments[0].value), node.span)


def _plan_forbids(scope: Scope, node: nodes.Call) -> code.Expression:
    context, program = scope.context, scope.context.program
    if not _by_position(scope, node, 2, FUNCTIONS["plan_forbids"]):
        return mistake(node.span)
    who, thing = (certain(scope, expressions.infer(scope, each.value)) for each in node.arguments)
    if is_mistake(who.type, thing.type):
        return mistake(node.span)
    if not isinstance(who.type, Entity):
        message = f"only an entity has a plan, and this is {described(who.type)}"
        return context.error(message, who.span, f"write `{FUNCTIONS['plan_forbids']}`")
    if not (isinstance(thing.type, Entity | Enum | Record) or thing.type == TEXT):
        cure = "give a text, an enum value, an entity, a member or a row"
        return context.error(f"a plan cannot name {described(thing.type)}", thing.span, cure)
    if not all(context.need(each, node.span) for each in program.situations.values()):
        return mistake(node.span)
    return replace(plans.forbids(program, who, thing), span=node.span)


def _function(scope: Scope, node: nodes.Call, expected: Type | None) -> code.Expression:
    name, span, where = node.name.text, node.span, f"`{node.name.text}`"
    given = [argument.value for argument in node.arguments]
    if name in _FIXED:
        operation, needs, result = _FIXED[name]
    elif name in ("min", "max") and len(given) == 1:
        operation, needs = "least" if name == "min" else "greatest", (ListOf(NUMBER),)
        result = NUMBER
    elif name in ("min", "max"):
        operation, needs = "min" if name == "min" else "max", (NUMBER,) * max(2, len(given))
        result = NUMBER
    else:
        return _on_any_list(scope, node, expected)
    if not _by_position(scope, node, len(needs), FUNCTIONS[name]):
        return mistake(span)
    values = [
        fitted(scope, expressions.infer(scope, value, type), type, where)
        for value, type in zip(given, needs, strict=True)
    ]
    if is_mistake(*(value.type for value in values)):
        return mistake(span)
    return apply(operation, result, span, *values)


def _on_any_list(scope: Scope, node: nodes.Call, expected: Type | None) -> code.Expression:
    name, span, given = node.name.text, node.span, [each.value for each in node.arguments]
    takes_some = name == "first" and len(given) == 2
    if not _by_position(scope, node, 2 if takes_some else 1, FUNCTIONS[name]):
        return mistake(span)
    hint = expected if takes_some or name == "unique" else None
    if expected and name == "first" and not takes_some:
        hint = ListOf(expected)
    source, item = as_list(scope, expressions.infer(scope, given[0], hint), f"`{name}`")
    if name == "count":
        return apply("count", NUMBER, span, source)
    if name == "unique":
        operators.comparable(scope, item, span)
        return apply("unique", source.type, span, source)
    if takes_some:
        number = expressions.check(scope, given[1], NUMBER, "`first`")
        return apply("take", source.type, span, source, number)
    return apply("first", or_none(item), span, source)

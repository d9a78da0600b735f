"""Checks `spelling`: the ways in which a record can be given from outside as one text."""

from houserule.checker.calls import by_name
from houserule.checker.context import Context
from houserule.checker.declarations.shapes import resolve
from houserule.checker.expressions import field_named
from houserule.checker.scope import Scope
from houserule.ir import code
from houserule.ir.program import Field, Spelling
from houserule.ir.types import MISTAKE, NUMBER, TEXT, Enum, OrNone, Record, described, has_name
from houserule.syntax import nodes


def check_spellings(context: Context) -> None:
    for layer in context.linked.layers:
        for node in (each for each in layer.declarations if isinstance(each, nodes.Spelling)):
            record, scope = resolve(context, layer, node.name), Scope(context, layer)
            if not isinstance(record, Record):
                if record != MISTAKE:
                    message = f"{described(record)} cannot have a spelling"
                    context.error(message, node.name.span, "name a record or a kind")
            elif node.near:
                _open_up(scope, record, node.near)
            elif isinstance(node.pattern, nodes.Text):
                _pattern(scope, record, node, node.pattern)


def _open_up(scope: Scope, record: Record, name: nodes.Name) -> None:
    needed = [each.name for each in record.fields.values() if not each.default]
    if (field := field_named(scope, record, name)) and field.type != OrNone(TEXT):
        scope.context.error("this is to hold a name", name.span, "declare it as `text or none`")
    elif needed != ["name"] * len(needed) or not has_name(record):
        cure = "give the record a `name`, and every other field a default"
        scope.context.error(f"a name alone is not enough for {described(record)}", name.span, cure)
    else:
        record.near = field


def _pattern(scope: Scope, record: Record, node: nodes.Spelling, text: nodes.Text) -> None:
    context, parts = scope.context, list[str | Field]()
    for part in text.parts:
        if isinstance(part, str):
            parts.append(part)
        elif not isinstance(part, nodes.Name):
            context.error("only a field's name can stand here", part.span, "write the name alone")
        elif field := field_named(scope, record, part):
            is_word = isinstance(field.type, Enum) or has_name(field.type)
            if not (is_word or field.type in (NUMBER, TEXT, MISTAKE)):
                message = f"{described(field.type)} cannot be part of a spelling"
                context.error(message, part.span, "use numbers, texts, enum values and rows")
            parts.append(field)
    fixed = by_name(scope, record, node.arguments)[0]
    for value in (each for each in fixed.values() if not isinstance(each, code.Constant)):
        context.error("a spelling's values are fixed", value.span, "write a plain value")
    if not any(isinstance(each, str) for each in parts) and len(parts) < 2:
        context.error("this spelling would match anything", text.span, "add words to it")
    values = tuple((field, getattr(value, "value", None)) for field, value in fixed.items())
    record.spellings.append(Spelling(tuple(parts), values))

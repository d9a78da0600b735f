"""Declares settings, tracks, defines and questions."""

from functools import partial

from houserule.checker.coercion import converted
from houserule.checker.context import Context, mistake
from houserule.checker.declarations.shapes import parameters, stored
from houserule.checker.expressions import check, infer
from houserule.checker.scope import Scope
from houserule.ir import code
from houserule.ir.program import Define, Question, Setting, Table, Track
from houserule.ir.types import Entity, ListOf, Record, Shape, TableOf, innermost
from houserule.linker.layers import Layer
from houserule.linker.linker import Entry
from houserule.syntax import nodes


def declare_values(context: Context) -> None:
    program = context.program
    for entry in context.linked.entries.values():
        node, layer = entry.node, entry.layer
        name, span = node.name.text, node.name.span
        made: Setting | Track | Define
        match node:
            case nodes.Setting():
                type = stored(context, layer, node.type)
                made = program.settings[name] = Setting(name, span, type, mistake(span))
                context.later(made, partial(_first_value, context, made, entry))
            case nodes.Track():
                type = stored(context, layer, node.type)
                made = program.tracks[name] = Track(name, span, type, mistake(span), node.internal)
                context.later(made, partial(_first_value, context, made, entry))
            case nodes.Define():
                for default in filter(None, (each.default for each in node.parameters)):
                    cure = "take it out, and give the value in each call"
                    context.error("a define's values have no defaults", default.span, cure)
                shape = parameters(context, layer, node.name, node.parameters)
                made = program.defines[name] = Define(name, span, shape, mistake(span))
                context.later(made, partial(_define, context, made, layer, node))
            case nodes.Question():
                made = Question(name, span, Shape(name, span), mistake(span))
                program.questions[name] = made
                context.later(made, partial(_question, context, made, layer, node))
            case _:
                continue
        made.doc = node.doc
        if isinstance(made, Question):
            # One that replaces another keeps its title, unless it has its own.
            made.doc = next((each.doc for each in (node, *entry.replaced[::-1]) if each.doc), "")
        context.house(made, entry)


def refuse_changing_constants(context: Context) -> None:
    """Settings and tables are worked out once, before there is any game to read."""
    for declared in context.program.start_up:
        values: list[code.Expression] = []
        if isinstance(declared, Setting):
            values = [declared.value]
        elif isinstance(declared, Table):
            values = [row.value for row in declared.rows]
        for value in values:
            causes = (each for each in context.reads(value) if isinstance(each, Track | Entity))
            if changing := min((cause.name for cause in causes), default=None):
                message = f"`{declared.name}` is fixed before play, so it cannot read `{changing}`"
                context.error(message, value.span, "use a `define` for a value that changes")
                break


def _first_value(
    context: Context, made: Setting | Track, entry: Entry[nodes.Setting | nodes.Track]
) -> None:
    # A value given from outside can name any row, so those tables are made first.
    record = innermost(made.type)
    for table in record.tables if isinstance(record, Record) else ():
        context.need(table, made.span)
    said = [(entry.layer, entry.node), *((each.layer, each.node) for each in entry.amendments)]
    for layer, node in said:
        assert node is not None
        made.value = check(Scope(context, layer), node.value, made.type, f"`{made.name}`")


def _question(context: Context, question: Question, layer: Layer, node: nodes.Question) -> None:
    value = infer(Scope(context, layer, is_question=True), node.value)
    if isinstance(value.type, TableOf):
        value = converted(value, ListOf(value.type.row))
    question.value = value


def _define(context: Context, define: Define, layer: Layer, node: nodes.Define) -> None:
    variables = (field.variable for field in define.parameters.fields.values())
    work = partial(infer, Scope(context, layer).inner(variables), node.value)
    # A table's dice, and `natural`, look into a define that has no parameters.
    reuse = context.reuse if node.parameters else None
    define.value = reuse.value(layer, node.value, work) if reuse else work()

"""Declares situations, and the hidden track that holds plans."""

from functools import partial

from houserule.checker.context import Context, mistake
from houserule.checker.declarations.shapes import parameters
from houserule.checker.expressions import check
from houserule.checker.scope import Scope
from houserule.ir import plans
from houserule.ir.program import Situation
from houserule.ir.types import FLAG, MISTAKE, Entity
from houserule.linker.linker import Entry
from houserule.syntax import nodes


def declare_situations(context: Context) -> None:
    context.program.planning = plans.declare()
    for entry in context.linked.each(nodes.Situation):
        node, name = entry.node, entry.node.name
        shape = parameters(context, entry.layer, name, node.parameters)
        for at, (written, field) in enumerate(
            zip(node.parameters, shape.fields.values(), strict=False)
        ):
            if (
                at
                or written.default
                or not (isinstance(field.type, Entity) or field.type == MISTAKE)
            ):
                message = "a situation is about the one who chooses, or about nobody"
                cure = f"write `situation {name.text}(who: ENTITY) = …`, or leave the brackets out"
                context.error(message, written.span, cure)
        made = Situation(name.text, name.span, shape, mistake(name.span), doc=node.doc)
        context.program.situations[name.text] = made
        context.later(made, partial(_check, context, made, entry))
        context.house(made, entry)


def hold_plans(context: Context) -> None:
    """The last of the tracks, so that no rule's mistake is ever offered it as a cure."""
    program = context.program
    lines = program.tracks[program.planning.lines.name] = program.planning.lines
    program.start_up.append(lines)
    for kind in dict.fromkeys([None, *(each.subject for each in program.situations.values())]):
        plans.in_force(program, kind)


def _check(context: Context, situation: Situation, entry: Entry[nodes.Situation]) -> None:
    variables = (field.variable for field in situation.parameters.fields.values())
    scope = Scope(context, entry.layer).inner(variables)
    situation.value = check(scope, entry.node.value, FLAG, "a situation")
